import pickle
from dataclasses import FrozenInstanceError

import pytest

from codebreaker import Game, score
from codebreaker.core.errors import ContradictionError, GameOverError, IllegalMoveError
from codebreaker.core.marks import Marks
from codebreaker.core.position import Position, Status
from codebreaker.core.rules import Rules
from tests.examples import every_code, rows_of

WORKED_GAME = rows_of("4683=0b1w 7558=0b1w 1614=1b0w 3217=0b4w 1372=2b2w 1732=4b0w")


def test_a_game_played_to_a_win():
    game = Game(Rules(), secret="1732")
    for row in WORKED_GAME:
        assert game.status is Status.PLAYING
        game = game.play(row.guess)
    assert (game.rows, game.status, game.attempts_left) == (WORKED_GAME, Status.WON, 6)
    assert game.before_row(3) == Position(rows=WORKED_GAME[:2])


def test_a_move_leaves_the_old_game_as_it_was():
    game = Game(secret="1732")
    later = game.play("red red yellow green")
    assert (game.rows, later.rows) == ((), rows_of("1123=1b2w"))
    assert pickle.loads(pickle.dumps(later)) == later
    with pytest.raises(FrozenInstanceError):
        game.secret = "1111"


def test_the_last_attempt_can_win_or_lose():
    game = Game(Rules(attempts=2), "1732").play("1111")
    assert game.play("1732").status is Status.WON
    assert game.play("1733").status is Status.LOST


@pytest.mark.parametrize(
    ("game", "status"),
    [
        (Game(secret="1732").play("1732"), Status.WON),
        (Game(Rules(attempts=1), "1732").play("1111"), Status.LOST),
        (Game(secret="1732").reveal(), Status.REVEALED),
    ],
)
def test_a_finished_game_stays_as_it_ended(game, status):
    assert game.reveal().status is status
    with pytest.raises(GameOverError):
        game.play("1732")


def test_a_strict_game_cites_the_row_that_a_guess_contradicts():
    game = Game(secret="5678", strict=True).play("1234")
    with pytest.raises(ContradictionError, match="row 1"):
        game.play("1567")
    assert game.play("5567").attempts_left == 10


def test_secret_and_guess_both_obey_the_rules():
    rules = Rules(repeats=False)
    with pytest.raises(IllegalMoveError, match="repeats"):
        Game(rules, "1123")
    with pytest.raises(IllegalMoveError, match="repeats"):
        Game(rules, "1234").play("1123")


def test_a_position_refuses_marks_that_cannot_occur():
    with pytest.raises(IllegalMoveError, match="3 black and 1 white"):
        Position().with_row(*rows_of("1234=3b1w"))


def test_any_code_may_be_picked_as_the_secret():
    rules = Rules(2, 3, repeats=False)
    assert {Game(rules).secret for _ in range(300)} == set(every_code(rules))


def test_printing_a_game_keeps_the_secret():
    assert "1732" not in repr(Game(secret="1732"))


def test_score_needs_no_rules_but_two_codes_of_one_length():
    assert score("1234567890", "0234567891") == Marks(8, 2)
    for secret, guess in [("1234", "123"), ("1", "1"), ("1" * 11, "1" * 11)]:
        with pytest.raises(IllegalMoveError, match="pegs"):
            score(secret, guess)
