from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from codebreaker.core.errors import ImpossibleMarksError
from codebreaker.core.marks import Marks, check_marks, contradicted_rows, mark, possible_marks
from codebreaker.core.rules import Rules
from tests.examples import boards, codes, every_code, rows_of


def mark_as_at_the_table(secret, guess):
    """Take away the pegs in place, then pair off the rest one at a time."""
    rest = [(hidden, peg) for hidden, peg in zip(secret, guess, strict=True) if hidden != peg]
    unmarked = [hidden for hidden, _ in rest]
    for _, peg in rest:
        if peg in unmarked:
            unmarked.remove(peg)
    return Marks(len(secret) - len(rest), len(rest) - len(unmarked))


@pytest.mark.parametrize(
    ("secret", "guess", "marks"),
    [
        ("1234", "1122", "1b1w"),
        ("1234", "1111", "1b0w"),
        ("12", "21", "0b2w"),
        ("1234", "1356", "1b1w"),
        ("1234", "5136", "1b1w"),
        ("1122", "2211", "0b4w"),
        ("2111", "1211", "2b2w"),
        ("1234", "5678", "0b0w"),
        ("1732", "1732", "4b0w"),
    ],
)
def test_known_marks(secret, guess, marks):
    assert str(mark(secret, guess)) == marks


@given(boards(), st.data())
def test_marks_are_those_of_the_table_either_way_round(rules, data):
    secret, guess = data.draw(codes(rules)), data.draw(codes(rules))
    assert mark(secret, guess) == mark(guess, secret) == mark_as_at_the_table(secret, guess)


@pytest.mark.parametrize("pegs", [2, 3, 4])
def test_possible_marks_are_just_those_that_occur(pegs):
    occurring = {mark(*pair) for pair in product(every_code(Rules(pegs, 4)), repeat=2)}
    assert set(possible_marks(pegs)) == occurring
    for marks in map(Marks._make, product(range(-1, pegs + 2), repeat=2)):
        if marks in occurring:
            check_marks(marks, pegs)
        else:
            with pytest.raises(
                ImpossibleMarksError, match=f"{marks.black} black and {marks.white} w"
            ):
                check_marks(marks, pegs)


def test_no_marks_rule_out_four_colours():
    rows = rows_of("1234=0")
    fitting = [code for code in every_code(Rules()) if not contradicted_rows(code, rows)]
    assert len(fitting) == 256
    assert set("".join(fitting)) == set("5678")


def test_a_wrongly_marked_row_is_named():
    assert contradicted_rows("1234", rows_of("1122=1b1w 1356=0b2w 5678=0 1111=2b")) == (2, 4)
