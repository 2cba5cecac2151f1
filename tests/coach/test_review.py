from dataclasses import replace
from decimal import Decimal
from math import inf

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from codebreaker import Game
from codebreaker.coach import judging
from codebreaker.coach.questions import AdversaryReply, ReviewGame
from codebreaker.coach.review import Grade
from codebreaker.core.errors import ConflictError
from codebreaker.core.marks import Row, contradicted_rows
from codebreaker.core.position import Position, Status
from codebreaker.core.rules import ORIGINAL, Rules
from codebreaker.engine import solver
from tests.coach.plain import games, played, position
from tests.engine.oracle import brute_force, fitting
from tests.examples import codes as codes_of

WORKED_GAME = "4683 7558 1614 3217 1372 1732"
TINY_BOARDS = [Rules(2, 5), Rules(3, 3), Rules(4, 2), Rules(3, 4, repeats=False)]
SHORT_BOARDS = [replace(rules, attempts=3) for rules in TINY_BOARDS]


def review_of(game, **options):
    return ReviewGame(game, **options).answer()


def check_against_brute_force(game, review):
    oracle = brute_force(game.rules, game.strict)

    def mean(rows):
        codes = fitting(game.rules, rows)
        return oracle.total(codes, inf) / len(codes)

    for row in review.rows:
        earlier, later = game.rows[: row.number - 1], game.rows[: row.number]
        codes = fitting(game.rules, earlier)
        played, best = (oracle.total_with(codes, guess) for guess in (row.guess, row.best_guess))
        assert (row.codes_before, row.codes_after) == (len(codes), len(fitting(game.rules, later)))
        assert row.expected == pytest.approx(played / len(codes))
        if row.is_last_attempt:
            assert best == min(oracle.total_with(codes, guess) for guess in codes)
            assert row.best_guess in codes
        else:
            assert best == oracle.total(codes, inf)
        assert row.loss == pytest.approx(max(played - best, 0) / len(codes))
        if row.number + 1 != game.rules.attempts:
            following = 0 if row.marks.black == game.rules.pegs else mean(later)
            assert row.luck == pytest.approx(played / len(codes) - 1 - following)
    assert review.exact
    assert review.par == pytest.approx(mean(()))
    assert review.still_needed == (0 if game.status is Status.WON else mean(game.rows))


def test_the_worked_game():
    review = review_of(played("1732", WORKED_GAME))
    totals = [
        (row.codes_before, row.best_expected * row.codes_before, row.expected * row.codes_before)
        for row in review.rows
    ]
    known = [(4096, 20471, 20471), (976, 4103, 4103), (238, 823, 855), (32, 81, 83), (2, 3, 3)]
    assert totals == [pytest.approx(row) for row in [*known, (1, 1, 1)]]
    assert [row.codes_after for row in review.rows] == [976, 238, 32, 2, 1, 1]
    assert [round(row.luck, 2) for row in review.rows] == [-0.21, -0.25, 0.06, 0.09, -0.5, 0]
    assert [row.grade for row in review.rows] == ["perfect"] * 2 + ["good"] * 2 + ["perfect"] * 2
    assert review.rounded_sum == tuple(map(Decimal, ("5.00", "0.20", "0.80", "6")))
    assert (review.exact, review.costliest_row.number) == (True, 3)
    assert [len(row.candidates) for row in review.rows] == [0, 0, 0, 0, 2, 1]
    assert review.rows[4].candidates == ("1372", "1732")


@settings(max_examples=60)
@given(games(TINY_BOARDS))
def test_a_won_game_has_the_figures_of_brute_force(game):
    game = game if game.is_over else game.play(game.secret)
    check_against_brute_force(game, review_of(game))


@settings(max_examples=80)
@given(games(SHORT_BOARDS))
def test_so_has_a_game_that_is_lost_or_given_up(game):
    check_against_brute_force(game, review_of(game.reveal()))


@settings(max_examples=30)
@given(st.data())
def test_a_strict_game_is_offered_only_rows_that_fit(data):
    rules = data.draw(st.sampled_from(TINY_BOARDS))
    game = Game(rules, data.draw(codes_of(rules)), strict=True)
    while not game.is_over:
        game = game.play(data.draw(st.sampled_from(fitting(rules, game.rows))))
    review = review_of(game)
    check_against_brute_force(game, review)
    for row in review.rows:
        assert not contradicted_rows(row.best_guess, game.rows[: row.number - 1])


def test_par_in_a_strict_game_is_that_of_strict_play():
    review = review_of(played("1123", "1123", Rules.named("classic"), strict=True))
    assert (review.par * 1296, review.exact) == (pytest.approx(5660), True)


def test_a_repeated_row_costs_a_whole_guess():
    row = review_of(played("1732", "4683 7558 7558")).rows[2]
    assert (row.loss, row.luck) == (pytest.approx(1), pytest.approx(0))
    assert (row.grade, row.contradicts) == (Grade.BLUNDER, (2,))


def test_a_last_attempt_that_cannot_win_is_a_blunder_even_if_it_splits_well():
    review = review_of(played("1238", "1234 1222 5535 6711", Rules(attempts=4)))
    assert (review.status, review.costliest_row) == (Status.LOST, review.rows[-1])
    assert (review.rows[-1].loss, review.rows[-1].grade) == (0, Grade.BLUNDER)


def test_a_revealed_game_tells_what_was_still_needed():
    review = review_of(played("1732", "4683 7558 1614 3217").reveal())
    assert (review.status, review.still_needed) == (Status.REVEALED, 1.5)
    assert review.candidates == ("1372", "1732")
    assert review.rounded_sum.total == Decimal("5.5")


def test_a_game_revealed_at_once_has_par_and_no_rows():
    review = review_of(Game().reveal())
    assert (review.rows, review.par, review.still_needed) == ((), 20471 / 4096, 20471 / 4096)


def test_given_rows_are_not_graded():
    review = review_of(played("1732", WORKED_GAME), given=3)
    assert ([row.number for row in review.rows], review.par) == ([4, 5, 6], 81 / 32)


def against_the_adversary(guesses, rules=ORIGINAL, strict=False):
    """Plays these guesses, and then those that the review calls best."""
    seen, guesses = Position(rules, strict=strict), guesses.split()
    while not seen.is_over:
        guess = guesses.pop(0) if guesses else solver.depth(seen).guess
        seen = seen.with_row(Row(guess, AdversaryReply(seen, guess, 0).answer()))
    return review_of(seen, with_luck=False)


def test_par_against_the_adversary_is_six_and_can_be_reached():
    review = against_the_adversary("")
    assert (review.par, len(review.rows), review.loss, review.exact) == (6, 6, 0, True)
    assert {review.luck, *(row.luck for row in review.rows)} == {None}


def test_an_opening_that_gives_the_adversary_a_row_costs_that_row():
    review = against_the_adversary("1111")
    assert review.rounded_sum == (6, 1, 0, 7)
    assert review.costliest_row.number == 1


@settings(max_examples=40)
@given(games(TINY_BOARDS))
def test_without_luck_the_figures_are_the_worst_cases_of_brute_force(game):
    oracle = brute_force(game.rules, False)
    for row in review_of(game.reveal(), with_luck=False).rows:
        codes = fitting(game.rules, game.rows[: row.number - 1])
        assert row.expected == oracle.depth_with(codes, row.guess)
        assert row.best_expected == oracle.depth_with(codes, row.best_guess) == oracle.depth(codes)


def test_on_a_large_board_par_against_the_adversary_is_an_estimate_in_whole_rows():
    review = review_of(played("12345", "11223 12354 12345", Rules(5, 8)), with_luck=False)
    assert (review.par, review.exact) == (7, False)


def test_on_the_largest_board_early_rows_are_estimates():
    guesses = "1111122222 1212343456 1234567809 1234567809 2134567890 1234567890"
    review = review_of(played("1234567890", guesses, Rules(10, 10)))
    assert min(row.loss for row in review.rows) == 0
    assert review.rows[3].loss == pytest.approx(1)
    assert (review.exact, review.rows[0].exact, review.rows[-1].exact) == (False, False, True)
    assert review.rows[0].codes_before == 10**10
    assert all(row.exact for row in review.rows if row.grade is Grade.PERFECT)


def test_when_time_is_up_a_large_board_is_estimated_but_the_original_never(monkeypatch):
    monkeypatch.setattr(judging, "_SECONDS", -1)
    review = review_of(played("12345", "11223 12354 12345", Rules.named("super")))
    assert not any(row.exact for row in review.rows)
    assert review_of(played("1732", WORKED_GAME)).exact


def test_a_game_whose_marks_conflict_has_no_review():
    with pytest.raises(ConflictError, match="rows 1 and 2"):
        review_of(position("1234=0b0w 1555=4b0w"))
