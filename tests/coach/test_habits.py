from collections import Counter
from operator import ne

import pytest
from hypothesis import given, settings

from codebreaker.coach.habits import Fault, Habit, Strength
from codebreaker.coach.questions import ReviewGame
from codebreaker.coach.review import Grade
from codebreaker.core.marks import mark
from codebreaker.core.rules import Rules
from tests.coach.plain import SMALL_BOARDS, games, played, rows_numbered
from tests.engine.oracle import fitting

ONE_AT_A_TIME = "1111 2222 3333 4444 5555 6666 7777 8888 3457 3547"
EXAMPLES = [
    ("3547", "1111", Fault(Habit.FEW_COLOURS, "1")),
    ("3547", "1122 1111", Fault(Habit.FEW_COLOURS, "1", rows=(1,))),
    ("6163", "1234 7788", Fault(Habit.FEW_COLOURS, "78")),
    ("7242", "1234 5566 3138 8114", Fault(Habit.RULED_OUT_COLOUR, "81", (1, 2, 3), (3,))),
    ("1732", "4683 7558 1614", Fault(Habit.WRONG_HOLE, "6", (2,), (1,))),
    ("5271", "1234 1234", Fault(Habit.RETESTING, "1234", (1, 2, 3, 4), (1,))),
    ("5271", "1234 2143", Fault(Habit.RETESTING, "2143", rows=(1,))),
    ("5271", "1234 1235", Fault(Habit.SMALL_CHANGE, "5", (4,), (1,))),
    ("1732", "4683 7558 1614 3217 7132", Fault(Habit.MISSED_WIN, rows=(2, 3))),
    ("6448", "1122 5567 3348", Fault(Habit.IGNORED_MARKS, rows=(2,), surveyed_past=1)),
    ("8525", "1234 5566 7788 6527 8525", Fault(Habit.GUESSING)),
    ("6163", "1122 3344 5566 7788 1366", Fault(Habit.UNEVEN_SPLIT, codes=("1456", "1465"))),
]


def review_of(secret, guesses, **options):
    return ReviewGame(played(secret, guesses), **options).answer()


@pytest.mark.parametrize(("secret", "guesses", "fault"), EXAMPLES)
def test_the_fault_of_a_row(secret, guesses, fault):
    assert review_of(secret, guesses).rows[-1].fault == fault


def is_true(fault, row, game):
    """By the codes that fit the cited rows alone."""
    guess, cited = row.guess, rows_numbered(game, fault.rows)
    codes, pegs = fitting(game.rules, cited), [(h - 1, guess[h - 1]) for h in fault.holes]
    match fault.habit:
        case Habit.FEW_COLOURS:
            is_out = not any(fault.colours in code for code in codes)
            return len(set(guess)) < len(set(row.best_guess)) and is_out == bool(cited)
        case Habit.RULED_OUT_COLOUR:
            return pegs and not any(colour in code for _, colour in pegs for code in codes)
        case Habit.WRONG_HOLE:
            return pegs and not any(code[h] == colour for h, colour in pegs for code in codes)
        case Habit.RETESTING:
            return sorted(guess) == sorted(cited[0].guess)
        case Habit.SMALL_CHANGE:
            return sum(map(ne, guess, cited[0].guess)) == len(pegs) == 1
        case Habit.MISSED_WIN | Habit.IGNORED_MARKS:
            return cited and all(mark(guess, earlier) != marks for earlier, marks in cited)
        case Habit.GUESSING:
            codes = fitting(game.rules, game.rows[: row.number - 1])
            return guess in codes and row.best_guess not in codes
        case Habit.UNEVEN_SPLIT:
            own, best = ({mark(x, each) for x in fault.codes} for each in (guess, row.best_guess))
            codes = fitting(game.rules, game.rows[: row.number - 1])
            return (len(own), len(best)) == (1, 2) and set(fault.codes) <= set(codes)


@settings(max_examples=150)
@given(games([*SMALL_BOARDS, Rules(4, 5)]))
def test_a_habit_is_named_only_if_it_is_true_and_it_cost(game):
    review = ReviewGame(game).answer()
    for row in review.rows:
        codes = fitting(game.rules, game.rows[: row.number - 1])
        for split, guess in ((row.split, row.guess), (row.best_split, row.best_guess)):
            assert dict(split.parts) == Counter(mark(code, guess) for code in codes)
        if row.fault:
            assert row.loss >= 0.05
            assert is_true(row.fault, row, game)
            assert all(number < row.number for number in row.fault.rows)


def test_one_colour_a_row_is_one_lesson():
    review = review_of("3547", ONE_AT_A_TIME)
    assert (review.lesson.kind, review.lesson.rows) == (Habit.FEW_COLOURS, tuple(range(1, 9)))
    assert review.lesson.loss == pytest.approx(5.83, abs=0.01)


def test_the_lesson_is_the_habit_that_cost_most_in_all_its_rows():
    review = review_of("2635", "1111 2222 1625 1625")
    assert review.costliest_row.fault.habit is Habit.RETESTING
    assert (review.lesson.kind, review.lesson.rows) == (Habit.FEW_COLOURS, (1, 2))


@pytest.mark.parametrize(
    ("secret", "guesses", "score"),
    [("1234", "1234", 100), ("1732", "4683 7558 1614 3217 1372 1732", 96), ("1732", "1234", None)],
)
def test_the_score(secret, guesses, score):
    assert review_of(secret, guesses).score == score


def test_luck_does_not_move_the_score():
    # An opening of one colour needs 22814 guesses over all secrets, and the best 20471.
    assert review_of("1111", "1111").score == 100 * 20471 // 22814


@pytest.mark.parametrize(
    ("secret", "guesses", "given", "strength", "rows"),
    [
        ("1123", "1123", 0, Strength.NARROWED, (1,)),
        ("1238", "1234 1235 1236 1172", 3, Strength.GOOD_TEST, (4,)),
        ("1732", "4683 7558 1614 3217 1372 1732", 5, Strength.WORKED_IT_OUT, (6,)),
        ("1732", "4683 7558 1317", 0, Strength.USED_MARKS, (1, 2, 3)),
    ],
)
def test_a_game_without_fault_is_told_what_it_did_well(secret, guesses, given, strength, rows):
    lesson = review_of(secret, guesses, given=given).lesson
    assert (lesson.kind, lesson.rows) == (strength, rows)


def test_a_row_from_a_hint_is_neither_perfect_nor_praised():
    review = review_of("1732", "4683 7558", hinted=(2,))
    assert [row.grade for row in review.rows] == [Grade.PERFECT, Grade.HINTED]
    assert review.lesson.rows == (1,)
    assert review_of("1732", "4683", hinted=(1,)).lesson.kind is Strength.FOLLOWED_HINTS


def test_habits_are_proved_on_a_board_too_large_to_list():
    game = played("12345678", "99990000 12349900", Rules(8, 10))
    row = ReviewGame(game).answer().rows[1]
    assert not row.split.exact
    assert row.fault == Fault(Habit.RULED_OUT_COLOUR, "90", (5, 6, 7, 8), (1,))
