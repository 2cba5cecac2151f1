import pytest

from codebreaker.coach.answers import Purpose
from codebreaker.coach.judging import Splitter
from codebreaker.core.rules import Rules
from codebreaker.engine.conflicts import checked_candidates
from tests.coach.plain import position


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


def test_on_the_largest_board_nothing_is_claimed_about_parts():
    fitting = checked_candidates(position("1122334455=1b2w", Rules(10, 10)))
    split = Splitter(fitting).split("1234567890")
    assert not split.exact
    assert sum(size for _, size in split.parts) == pytest.approx(fitting.count, rel=0.01)
