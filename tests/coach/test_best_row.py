from collections import Counter

import pytest
from hypothesis import given, settings

from codebreaker.coach.answers import Purpose
from codebreaker.coach.judging import Splitter
from codebreaker.coach.questions import BestRow
from codebreaker.core.marks import mark
from codebreaker.core.rules import Rules
from codebreaker.engine.conflicts import checked_candidates
from tests.coach.plain import SMALL_BOARDS, fitting, games, position
from tests.engine.oracle import brute_force

# The codes that fit differ only in the last hole, so none of them tells the others apart.
NEARLY = "1234=3b0w 1222=2b0w 5535=1b0w"


@settings(max_examples=40)
@given(games(SMALL_BOARDS, most_rows=2))
def test_the_reasons_describe_the_row(game):
    best, codes = BestRow(game).answer(), fitting(game.rules, game.rows)
    assert best.can_be_secret == (best.hint.guess in codes)
    assert dict(best.split.parts) == Counter(mark(code, best.hint.guess) for code in codes)


@pytest.mark.parametrize(
    ("rows", "guess", "purpose"),
    [
        ("", "1234", Purpose("1234", "", ())),
        ("1111=1b0w 2222=0b0w", "1233", Purpose("3", "", ((1, "1"),))),
        ("1234=0b0w 5678=1b3w", "5768", Purpose("", "", tuple(enumerate("5768", 1)))),
        ("1222=1b0w 2222=0b0w", "1122", Purpose("", "1", ((2, "1"),))),
    ],
)
def test_what_a_row_tests(rows, guess, purpose):
    seen = position(rows)
    assert Splitter(checked_candidates(seen)).purpose(guess) == purpose


@settings(max_examples=40)
@given(games(SMALL_BOARDS, most_rows=2))
def test_against_the_adversary_the_best_row_never_costs_a_guess(game):
    oracle, codes = brute_force(game.rules, False), tuple(fitting(game.rules, game.rows))
    guess = BestRow(game, with_luck=False).answer().hint.guess
    assert oracle.depth_with(codes, guess) == oracle.depth(codes)


def test_the_row_that_is_best_on_average_can_cost_a_guess_against_the_adversary():
    seen = position("5115=0b2w 3374=0b0w 5865=0b1w")
    usual, surest = (BestRow(seen, luck).answer().hint.guess for luck in (True, False))
    oracle, codes = brute_force(seen.rules, False), tuple(fitting(seen.rules, seen.rows))
    assert (oracle.depth_with(codes, usual), oracle.depth_with(codes, surest)) == (3, 2)


def test_a_row_that_cannot_win_can_be_the_best():
    assert not BestRow(position(NEARLY)).answer().can_be_secret


def test_a_strict_game_and_a_last_attempt_get_a_row_that_fits():
    assert BestRow(position(NEARLY, strict=True)).answer().can_be_secret
    assert BestRow(position(NEARLY, Rules(attempts=4))).answer().can_be_secret


def test_on_the_largest_board_nothing_is_claimed_about_parts():
    best = BestRow(position("1122334455=1b2w", Rules(10, 10))).answer()
    assert (best.can_be_secret, best.hint.exact) == (True, False)
    assert not best.split.exact
    assert sum(size for _, size in best.split.parts) == pytest.approx(
        best.hint.codes_left, rel=0.01
    )
