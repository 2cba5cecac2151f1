import pytest

from codebreaker.core.errors import BadInputError
from codebreaker.core.marks import MarkStyle
from codebreaker.core.peg_sets import READY_MADE, USUAL_PEGS
from codebreaker.core.rules import Rules
from codebreaker.core.sheet import Style
from codebreaker.engine.candidates import Candidates
from codebreaker.notation.codes import write_code
from codebreaker.notation.reading import LoneBError
from codebreaker.notation.sets import carry_rows, parse_set
from codebreaker.notation.sheets import read_for_sheet

DIGITS = READY_MADE["ten-digits"]
BULLS = Rules.named("bulls-and-cows")
A_B = Style(DIGITS, MarkStyle.A_B)


def count(pasted):
    return Candidates(pasted.rules, pasted.rows).count


def test_a_guess_may_repeat_where_the_secret_does_not():
    whole = read_for_sheet("1122 1A0B\n5678 0A2B", BULLS, A_B)
    assert (whole.rules, whole.style, whole.misfit, count(whole)) == (BULLS, A_B, None, 336)
    first = read_for_sheet("5678 0A2B", BULLS, A_B)
    added = read_for_sheet("1122 1A0B", BULLS, A_B, first.rows)
    assert (added.rules, added.rows) == (BULLS, whole.rows[::-1])


@pytest.mark.parametrize(
    ("text", "marking", "answer", "codes"),
    [
        ("1234 2B\n5678 1B", MarkStyle.A_B, None, 504),
        ("1234 2B\n5678 1B", MarkStyle.BLACK_WHITE, None, 24),
        ("1234 2B\n5678 1B", MarkStyle.WORDS, MarkStyle.A_B, 504),
        ("1234 2B\n5678 1B", MarkStyle.A_B, MarkStyle.BLACK_WHITE, 24),
        ("1234 2B\n5678 1B0C", MarkStyle.A_B, None, 24),
        ("1234 2B\n5678 0A1B", MarkStyle.BLACK_WHITE, None, 504),
    ],
)
def test_a_lone_b_is_settled_by_the_rows_the_player_or_the_marking(text, marking, answer, codes):
    assert count(read_for_sheet(text, BULLS, Style(DIGITS, marking), lone_b=answer)) == codes


def test_a_lone_b_among_clues_in_words_is_a_question():
    with pytest.raises(LoneBError):
        read_for_sheet("1234 2B", BULLS, Style(DIGITS, MarkStyle.WORDS))


def test_rows_of_another_board_make_a_new_sheet_that_still_has_no_repeats():
    there = read_for_sheet("5678 0A2B", BULLS, A_B).rows
    pasted = read_for_sheet("112 1A0B", BULLS, A_B, there)
    assert (pasted.rules.pegs, pasted.rules.repeats, len(pasted.rows)) == (3, False, 1)
    assert "'112' has 3" in str(pasted.misfit)


def test_a_full_sheet_takes_no_more():
    full = read_for_sheet("\n".join(f"{1200 + n}=0" for n in range(30)), BULLS, A_B).rows
    with pytest.raises(BadInputError, match="more than 30 rows"):
        read_for_sheet("5678=0", BULLS, A_B, full)


def carried(guess, old, new):
    old, new = (parse_set(each) if each else USUAL_PEGS for each in (old, new))
    rows = read_for_sheet(f"{guess}=1b1w", Rules(), Style(old)).rows
    ((code, marks),) = carry_rows(rows, old, new)
    assert marks == (1, 1)
    return write_code(code, new)


@pytest.mark.parametrize(
    ("guess", "old", "new", "written"),
    [
        ("1234", "0123456789", "123456789", "1234"),
        ("5_78", "0123456789", "123456789", "5_78"),
        ("FACE", "ABCDEF", "fedcba", "face"),
        ("1234", None, "0123456789", "1234"),
        ("1230", "0123456789", None, "1230"),
        ("1234", None, "blue,green,pink,red,yellow", "red yellow green blue"),
    ],
)
def test_pegs_keep_their_names_in_another_set(guess, old, new, written):
    assert carried(guess, old, new) == written


@pytest.mark.parametrize(
    ("guess", "old", "new", "peg"),
    [
        ("1230", "0123456789", "123456789", "0"),
        ("BBCC", "ABCDEF", None, "B"),
        ("1125", None, "red,yellow,black,white,pink", "orange"),
        ("12__", "123456_", "123456", "_"),
    ],
)
def test_a_set_that_lacks_a_peg_is_refused(guess, old, new, peg):
    with pytest.raises(BadInputError, match=f"the peg '{peg}'"):
        carried(guess, old, new)
