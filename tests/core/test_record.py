from dataclasses import replace
from datetime import UTC, datetime
from functools import reduce

import pytest
from hypothesis import given
from hypothesis import strategies as st

from codebreaker.core.draft import Draft
from codebreaker.core.errors import IllegalMoveError
from codebreaker.core.marks import Marks, Row
from codebreaker.core.position import Position, Status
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


@given(st.data())
def test_checking_rows_at_once_agrees_with_playing_them_in_turn(data):
    rules, strict = Rules(2, 3, 3, data.draw(st.booleans())), data.draw(st.booleans())
    marks = st.builds(Marks, st.integers(0, 2), st.integers(0, 1))
    guesses = st.sampled_from(["11", "12", "21", "23", "31", "14", "1"])
    rows = data.draw(st.lists(st.builds(Row, guesses, marks), max_size=4))

    def refusal(play):
        try:
            play()
        except IllegalMoveError as error:
            return str(error)

    in_turn = refusal(lambda: reduce(Position.with_row, rows, Position(rules, strict=strict)))
    assert refusal(Position(rules, rows=tuple(rows), strict=strict).check_rows) == in_turn
