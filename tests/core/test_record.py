from dataclasses import replace
from datetime import UTC, datetime

import pytest

from codebreaker.core.draft import Draft
from codebreaker.core.errors import IllegalMoveError
from codebreaker.core.position import Status
from codebreaker.core.record import Record
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Level, Mode, Setup
from tests.examples import rows_of

SETUP = Setup(Rules(attempts=3), 0).with_secret("1732", lambda _: 0)
NEW = Record("0" * 32, SETUP, datetime(2026, 3, 8, tzinfo=UTC), Draft.blank(4), "1732")


def record(rows="", **fields):
    setup = {name: fields.pop(name) for name in ("mode", "strict", "level") if name in fields}
    return replace(NEW, rows=rows_of(rows), setup=replace(SETUP, **setup), **fields)


@pytest.mark.parametrize(
    ("game", "status"),
    [
        (record(), Status.PLAYING),
        (record("4683=1w 1732=4b"), Status.WON),
        (record("4683=1w 4683=1w 4683=1w"), Status.LOST),
        (record("4683=1w", revealed=True), Status.REVEALED),
        (record("1234=0", mode=Mode.ADVERSARY, secret=None), Status.PLAYING),
        # The keeper has corrected the first row since the second was played.
        (record("1234=0 1567=1b", mode=Mode.KEEPER, strict=True, secret=None), Status.PLAYING),
        (record("4683=1w 1111=1b", mode=Mode.PUZZLE, level=Level.EASY, given=1), Status.LOST),
    ],
)
def test_a_true_record_passes_its_check(game, status):
    game.check()
    assert game.position.status is status


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        (record("4683=1w 7558=1b"), "row 2 do not match"),
        (record(secret="1733"), "not the one that the game ID"),
        (record(secret=None), "not the one that the game ID"),
        (record("1732=4b 1732=4b"), "over"),
        (record("4683=1w " * 4), "over"),
        (record("468=1w"), "4 pegs"),
        (record("4683=1w 4683=1w", strict=True), "contradicts row 1"),
        (record("1234=3b1w", mode=Mode.KEEPER, secret=None), "cannot occur"),
        (record(mode=Mode.KEEPER, secret="9999"), "not on this board"),
    ],
)
def test_a_false_record_fails_its_check(game, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        game.check()


def test_only_the_players_own_doing_touches_a_game():
    assert not record("4683=1w", given=1).is_touched
    assert record("4683=1w").is_touched
    assert record(revealed=True).is_touched
    assert record(draft=Draft("1...")).is_touched
