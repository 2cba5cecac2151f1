import pytest
from hypothesis import given
from hypothesis import strategies as st

from codebreaker.core.errors import BoardTooLargeError
from codebreaker.core.marks import mark
from codebreaker.core.rules import Rules
from codebreaker.engine.candidates import Candidates
from codebreaker.engine.code_arrays import (
    all_codes,
    from_code,
    marks_against,
    to_code,
)
from tests.examples import boards, codes, every_code, rows_of


@pytest.mark.parametrize("rules", [Rules(), Rules(3, 10), Rules(4, 10, repeats=False)])
def test_codes_are_listed_in_the_rules_order(rules):
    assert list(map(to_code, all_codes(rules))) == every_code(rules)


def test_a_huge_board_is_not_listed():
    with pytest.raises(BoardTooLargeError, match="10,000,000,000"):
        all_codes(Rules(10, 10))


@given(boards(), st.data())
def test_arrays_are_marked_like_single_codes(rules, data):
    secret, guess = data.draw(codes(rules)), data.draw(codes(rules))
    black, white = marks_against(from_code(secret)[None], guess)
    assert (black[0], white[0]) == mark(secret, guess)


def test_the_counts_of_a_worked_game():
    rows = rows_of("4683=0b1w 7558=0b1w 1614=1b0w 3217=0b4w 1372=2b2w")
    counts = [Candidates(Rules(), rows[:played]).count for played in range(6)]
    assert counts == [4096, 976, 238, 32, 2, 1]
