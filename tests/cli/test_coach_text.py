import pytest

from codebreaker.cli.coach_text import best_row_text, colours_text, conflict_text, deduction_text
from codebreaker.coach.answers import (
    Conflict,
    Correction,
    Deduction,
    HoleColours,
    Kind,
    Part,
    Purpose,
    Recommendation,
    Split,
)
from codebreaker.core.marks import Marks
from codebreaker.engine.hint import Hint


@pytest.mark.parametrize(
    ("deduction", "text"),
    [
        (Deduction(Kind.ABSENT, "3", rows=(1, 3)), "Rows 1 and 3 rule out green (3)."),
        (Deduction(Kind.HOLE_IS, "4", 2, rows=(2,)), "Row 2 shows that hole 2 must be blue (4)."),
        (
            Deduction(Kind.AT_LEAST, "1", count=2, rows=(1,)),
            "Row 1 shows that at least 2 pegs are red (1).",
        ),
        (
            Deduction(Kind.SOME_OF, "12", count=1, rows=(1,)),
            "Row 1 shows that exactly 1 of the colours red (1) and yellow (2) is in the code.",
        ),
        (
            Deduction(Kind.HOLE_IS_NOT, "12", 1, rows=(1, 2, 3), shortcut=(3,)),
            "With the steps so far, row 3 shows that hole 1 is not red (1) or yellow (2).",
        ),
        (
            Deduction(Kind.HOLE_IS, "1", 4, rows=(1, 2), shortcut=()),
            "It follows from the steps so far that hole 4 must be red (1).",
        ),
    ],
)
def test_a_deduction_is_one_sentence(deduction, text):
    assert deduction_text(deduction) == text


def test_a_row_that_cannot_win_says_why_it_is_best():
    split = Split(tuple(Part(Marks(0, white), 1) for white in range(5)), exact=True)
    hint, candidate = Hint(5, "1678", 2.0, True), Hint(5, "1231", 2.4, True)
    best = Recommendation(hint, False, split, Purpose("678", "", ()), candidate)
    assert best_row_text(best) == (
        "The best row is 1678. It cannot win, but its marks will tell you which code it is. "
        "Counting this row, you need 2.00 more guesses on average. "
        "With 1231, which could win at once, you would need 2.40."
    )


def test_what_is_not_proved_is_not_claimed():
    hint, split = Hint(10**9, "1234567890", 8.123, False), Split((), exact=False)
    text = best_row_text(Recommendation(hint, True, split, Purpose("", "", ())))
    assert text.startswith("A good row")
    assert "an estimated 8.1 " in text
    assert colours_text(HoleColours(("12", "3"), False)).startswith("Colours not yet ruled out")


def test_a_conflict_offers_its_corrections():
    assert conflict_text(Conflict((1, 2), (Correction(2, Marks(1, 3)),))) == (
        "No code fits: rows 1 and 2 conflict. Any one of these would mend it:\n  row 2 marked 1b3w"
    )
    assert "More than one row" in conflict_text(Conflict((1, 2), ()))
