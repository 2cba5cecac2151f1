import pytest
from hypothesis import given, settings

from codebreaker.coach.answers import Purpose
from codebreaker.coach.habits import Habit
from codebreaker.coach.questions import BestRow, ReviewGame
from codebreaker.core.rules import Rules
from codebreaker.words import lessons
from codebreaker.words.pegs import plain
from codebreaker.words.wording import ENGLISH
from tests.coach.plain import SMALL_BOARDS, games, position
from tests.coach.test_habits import EXAMPLES, ONE_AT_A_TIME, review_of


def test_the_lesson_of_one_colour_a_row():
    assert plain(ENGLISH, lessons.lesson_text(ENGLISH, review_of("3547", ONE_AT_A_TIME))) == (
        "Row 1 tested only red. That can leave 2,401 codes. "
        "The best row, with 4 colours, leaves at most 976. "
        "The same habit cost you in rows 2, 3, 4, 5, 6, 7 and 8. "
        "Next time, put more different colours in each row, so that it tests them all at once."
    )


@pytest.mark.parametrize(
    ("secret", "guesses", "start"),
    [
        ("7242", "1234 5566 3138 8114", "Row 4 spent 3 pegs on magenta and red, already ruled out"),
        ("1732", "4683 7558 1614", "Row 3 had purple in hole 2, but you could tell from row 1 "),
        ("5271", "1234 1234", "Row 2 was the same as row 1. This row could tell you nothing new."),
        ("1238", "1234 1235", "Row 2 was row 1 with just one peg changed."),
        ("8525", "1234 5566 7788 6527 8525", "Row 5 tried for the win, with one chance in 7."),
        ("1732", "4683", "No row was better. Whatever its marks, at most 976 of the 4,096 codes"),
    ],
)
def test_a_row_says_what_it_wasted(secret, guesses, start):
    assert plain(
        ENGLISH, lessons.why_text(ENGLISH, review_of(secret, guesses).rows[-1])
    ).startswith(start)


def test_every_habit_has_an_example_that_names_its_row():
    rows = [review_of(secret, guesses).rows[-1] for secret, guesses, _ in EXAMPLES]
    assert {row.fault.habit for row in rows} == set(Habit)
    assert all(f"row {row.number} " in lessons.why_text(ENGLISH, row).lower() for row in rows)


@settings(max_examples=100)
@given(games(SMALL_BOARDS))
def test_any_game_has_a_lesson_in_whole_sentences(game):
    for with_luck in (True, False):
        review = ReviewGame(game, with_luck=with_luck).answer()
        assert lessons.lesson_title(ENGLISH, review.lesson)
        whys = (lessons.why_text(ENGLISH, row) for row in review.rows)
        for text in (lessons.lesson_text(ENGLISH, review), *whys):
            assert text[0].isupper()
            assert text.endswith(".")
            assert " 1 codes" not in text


def test_what_a_row_tests():
    assert plain(ENGLISH, lessons.purpose_text(ENGLISH, Purpose("56", "2", ((1, "1"),)))) == (
        "It tests which of orange and purple are in the code. "
        "It counts the pegs of yellow. It tries red in hole 1."
    )


def test_a_split_from_a_sample_is_not_given_as_exact():
    assert "about" in lessons.split_text(ENGLISH, BestRow(position("", Rules(8, 8))).answer().split)
    assert "about" not in lessons.split_text(ENGLISH, BestRow(position("")).answer().split)
