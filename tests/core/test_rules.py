from itertools import permutations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from codebreaker.core.errors import IllegalMoveError, RepeatedColourError, RulesError
from codebreaker.core.rules import Rules
from tests.examples import boards, every_code


@pytest.mark.parametrize(
    ("name", "rules", "count"),
    [
        ("original", Rules(4, 8, 12), 4096),
        ("classic", Rules(4, 6, 10), 1296),
        (" SUPER ", Rules(5, 8, 12), 32768),
        ("Bulls and_Cows", Rules(4, 10, 12, repeats=False), 5040),
        ("5x6", Rules(5, 6, 12), 7776),
        ("2 × 2", Rules(2, 2, 12), 4),
        ("10X10", Rules(10, 10, 12), 10**10),
    ],
)
def test_named_boards(name, rules, count):
    assert Rules.named(name) == rules
    assert rules.code_count == count


@pytest.mark.parametrize(
    "name", ["", "4x", "x8", "4x8x12", "-4x8", "4.0x8", "²x8", "9" * 5000 + "x2"]
)
def test_an_unknown_name_lists_the_choices(name):
    with pytest.raises(RulesError, match="Choose original, classic"):
        Rules.named(name)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"pegs": 1}, "2 to 10 pegs"),
        ({"pegs": 11}, "2 to 10 pegs"),
        ({"pegs": 4.0}, "2 to 10 pegs"),
        ({"colours": 1}, "2 to 10 colours"),
        ({"colours": "8"}, "2 to 10 colours"),
        ({"attempts": 0}, "1 to 30 attempts"),
        ({"attempts": 31}, "1 to 30 attempts"),
        ({"attempts": True}, "1 to 30 attempts"),
        ({"repeats": "no"}, "True or False"),
        ({"colours": 3, "repeats": False}, "at least 4 colours"),
    ],
)
def test_unplayable_rules_are_refused(fields, cause):
    with pytest.raises(RulesError, match=cause):
        Rules(**fields)


def test_a_title_is_the_name_or_a_description():
    assert Rules().title == "original"
    assert Rules(4, 8, 9, repeats=False).title == "4x8, 9 attempts, no repeats"


def test_codes_are_in_colour_order_with_the_tenth_last():
    colours = "1234567890"
    assert every_code(Rules(3, 10)) == list(map("".join, product(colours, repeat=3)))
    assert every_code(Rules(3, 10, repeats=False)) == list(map("".join, permutations(colours, 3)))


@given(boards(), st.data())
def test_every_index_is_a_legal_code_and_back(rules, data):
    index = data.draw(st.integers(0, rules.code_count - 1))
    rules.check(rules.code_at(index))
    assert rules.index_of(rules.code_at(index)) == index


@pytest.mark.parametrize(
    ("code", "cause"), [("123", "has 3"), ("12345", "has 5"), ("1239", "tan"), ("12.4", r"'\.'")]
)
def test_a_code_must_suit_the_board(code, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        Rules().check(code)


def test_a_repeat_is_refused_in_words_where_repeats_are_off():
    with pytest.raises(RepeatedColourError, match="1123 repeats a colour"):
        Rules(repeats=False).check("1123")
