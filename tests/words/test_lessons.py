import re

import pytest
from hypothesis import given, settings

from codebreaker.coach.answers import Purpose
from codebreaker.coach.habits import Habit
from codebreaker.coach.questions import JudgeGuess, ReviewGame
from codebreaker.core.rules import Rules
from codebreaker.words import lessons
from codebreaker.words.pegs import plain
from codebreaker.words.praise import praise_text
from codebreaker.words.wording import ENGLISH, is_short
from tests.coach.plain import SMALL_BOARDS, games, position
from tests.coach.test_habits import EXAMPLES, ONE_AT_A_TIME, review_of

SIX_ROWS = "4683 7558 1614 3217 1372 1732"


def why(secret, guesses):
    return plain(ENGLISH, lessons.why_text(ENGLISH, review_of(secret, guesses).rows[-1]))


def test_the_lesson_of_one_colour_a_row():
    assert lessons.lesson_text(ENGLISH, review_of("3547", ONE_AT_A_TIME)) == (
        "Make each row one that could be the secret, with as many different colours as you can."
    )


@pytest.mark.parametrize(
    ("secret", "guesses", "start"),
    [
        ("7242", "1234 5566 3138 8114", "Row 4 used magenta and red, already ruled out by row 3."),
        ("1732", "4683 7558 1614", "You could tell from row 1 that purple does not go in hole 2."),
        ("5271", "1234 1234", "Row 2 was the same as row 1, so it told you nothing new."),
        ("5271", "1234 1235", "Row 2 was row 1 with just one peg changed."),
        ("1238", "1234 1235", "This row fitted every mark"),
        ("8525", "1234 5566 7788 6527 8525", "Row 5 fitted, but so did several others."),
        ("1732", "4683", "No first row is better."),
    ],
)
def test_a_row_says_what_it_wasted(secret, guesses, start):
    assert why(secret, guesses).startswith(start)


def test_trying_every_colour_is_a_plan_and_not_forgetting():
    review = review_of("1363", "1234 5678")
    said = "Trying every colour works. It is quicker to keep 2 from row 1."
    assert why("1363", "1234 5678") == lessons.lesson_text(ENGLISH, review) == said
    assert lessons.lesson_title(ENGLISH, review.lesson) == "Trying every colour"


def test_every_habit_has_an_example_and_short_advice():
    rows = [review_of(secret, guesses).rows[-1] for secret, guesses, _ in EXAMPLES]
    assert {row.fault.habit for row in rows} == set(Habit)
    for row in rows:
        assert is_short(lessons.why_text(ENGLISH, row))
        assert is_short(lessons.habit_advice(ENGLISH, row.fault.habit))


@settings(max_examples=100)
@given(games(SMALL_BOARDS))
def test_any_game_is_reviewed_in_short_sentences_that_never_mark_down_a_row_that_fits(game):
    for with_luck in (True, False):
        review = ReviewGame(game, with_luck=with_luck).answer()
        assert lessons.lesson_title(ENGLISH, review.lesson)
        whys = (lessons.why_text(ENGLISH, row) for row in review.rows)
        for text in (lessons.lesson_text(ENGLISH, review), *whys):
            assert text[0].isupper()
            assert text.endswith(".")
            assert is_short(text)
            assert not re.search(r"\d codes", text)
        assert bool(praise_text(ENGLISH, review)) == (game.status == "won")
        for row in (row for row in review.rows if not row.contradicts):
            assert row.grade not in ("mistake", "blunder")
            assert not row.fault or row.fault.habit in (Habit.FEW_COLOURS, Habit.GUESSING)


@pytest.mark.parametrize(
    ("secret", "guesses", "hinted", "praise"),
    [
        ("1234", "1234", (), "A lucky win: the very first row was the secret!"),
        ("1536", "1234 1536", (), "A lucky win: your last row was a long shot."),
        ("1732", SIX_ROWS, (1, 2, 3, 4, 5, 6), "The hints led you home."),
        ("1732", SIX_ROWS, (1, 2, 3, 4, 5), "You took a hint, and then finished on your own."),
        ("1732", SIX_ROWS, (2, 3, 4, 5, 6), "You made a start, and a hint brought you home."),
    ],
)
def test_praise_fits_the_game(secret, guesses, hinted, praise):
    assert praise_text(ENGLISH, review_of(secret, guesses, hinted=hinted)).startswith(praise)


def test_what_a_row_tests():
    assert plain(ENGLISH, lessons.purpose_text(ENGLISH, Purpose("56", "2", ((1, "1"),)))) == (
        "It tests which of orange and purple are in the code. "
        "It counts the pegs of yellow. It tries red in hole 1."
    )


def test_a_split_from_a_sample_is_not_given_as_exact():
    assert "about" in lessons.split_text(
        ENGLISH, JudgeGuess(position("", Rules(8, 8)), "12345678").answer().split
    )
    assert "about" not in lessons.split_text(
        ENGLISH, JudgeGuess(position(""), "1234").answer().split
    )
