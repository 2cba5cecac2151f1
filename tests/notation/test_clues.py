"""Clues in words: those of lock puzzles, and the game's own."""

import subprocess
import sys

import pytest

from codebreaker import solve
from codebreaker.core.errors import BadInputError
from codebreaker.core.marks import UNKNOWN, Marks, MarkStyle, possible_marks
from codebreaker.core.rules import Rules
from codebreaker.engine.candidates import Candidates
from codebreaker.notation.reading import read_board
from codebreaker.notation.rows import Notation
from codebreaker.notation.sheets import read_paste
from codebreaker.words.pegs import marks_text
from codebreaker.words.puzzles import lock_clue
from codebreaker.words.reading import told
from codebreaker.words.wording import Wording


def marks_of(line, pegs=4, style=None):
    (row,) = read_board(line, Rules(pegs, 10), Notation(marks=style)).rows
    return row.marks


@pytest.mark.parametrize(
    "shape", ["1234: {}", "Clue 2: 1 2 3 4 – {}.", "1234\n{}", "me: 1234 {} 🙂"]
)
@pytest.mark.parametrize(
    ("clue", "marks"),
    [
        ("just one of them is right, and it's in the right spot", (1, 0)),
        ("Two numbers are right and correctly positioned", (2, 0)),
        ("three correct digits, all in their places", (3, 0)),
        ("one is right but isn't in the correct place", (0, 1)),
        ("two are in the code, but neither is in place", (0, 2)),
        ("all four are right, but all are misplaced", (0, 4)),
        ("all digits are correct but out of order", (0, 4)),
        ("three are right, of which one is well placed", (1, 2)),
        ("two are right: one is in place and the other is not in place", (1, 1)),
        ("three right, one misplaced and the other two well placed", (2, 1)),
        ("one is right and well placed, two are right but badly placed", (1, 2)),
        ("One right and in place. Another right, but in a wrong place", (1, 1)),
        ("1 correct, 2 misplaced", (1, 2)),
        ("not one", None),
        ("no number here is right", (0, 0)),
        ("everything is wrong", (0, 0)),
        ("one is right", None),
        ("one is in the right place", None),
        ("2 correct, 1 misplaced", None),
        ("at least one is right and in place", None),
        ("one is right and in place, supposedly", None),
        ("one is right and in place (the first)", None),
        ("one is right and in place. Another is misplaced, I guess", None),
        ("one or two are right but misplaced", None),
        ("one is not right and in place", None),
        ("one is right, two are in place", None),
        ("three are right: one in place, one misplaced", None),
        ("two are wrong", None),
    ],
)
def test_a_clue_is_read_or_refused_by_its_line(shape, clue, marks):
    if marks:
        assert marks_of(shape.format(clue)) == marks
    else:
        with pytest.raises(BadInputError, match=r"^Line [12]: "):
            marks_of(shape.format(clue))


def test_the_word_that_is_not_understood_is_named():
    with pytest.raises(BadInputError, match="Line 2: The word 'odd' may change the clue"):
        solve("3x10", "738: all wrong\n682: one odd digit is right and in place")


@pytest.mark.parametrize("language", ["en", "de", "fr", "es"])
@pytest.mark.parametrize("wording", [lock_clue, told, marks_text])
def test_our_own_wording_reads_back(language, wording):
    say = Wording(language)
    for marks in (*possible_marks(5), *(Marks(black, UNKNOWN) for black in range(6))):
        style = MarkStyle.IN_PLACE if marks.white == UNKNOWN else None
        clue = wording(say, marks)
        line = say("Row {number}: {code}. {marks}", number=3, code="12345", marks=clue)
        assert marks_of(line, 5, style) == marks_of(f"1 2 3 4 5  {clue}", 5, style) == marks, clue


@pytest.mark.parametrize("options", ["--lock", "--lock --marks in-place", ""])
def test_a_printed_puzzle_can_be_pasted_whole(options):
    command = [sys.executable, "-m", "codebreaker", "puzzle", "--seed", "1992", *options.split()]
    pasted = read_paste(subprocess.check_output(command, text=True))
    assert Candidates(pasted.rules, pasted.rows).count == 1


@pytest.mark.parametrize("label", ["Clue {} ", "Hint {} ", "Row {}  "])
def test_a_number_that_counts_the_clues_is_no_digit_of_theirs(label):
    clues = "6 8 2 one is right and well placed", "6 1 4 one is right but wrongly placed"
    numbered = "\n".join(label.format(n) + clue for n, clue in enumerate(clues, 1))
    assert read_paste(numbered).rows == read_paste("\n".join(clues)).rows
    assert read_paste(numbered).rules.pegs == 3
