from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from codebreaker.core.errors import BadInputError, NotationError
from codebreaker.core.marks import Marks, possible_marks
from codebreaker.core.rules import Rules
from codebreaker.notation.codes import parse_code
from codebreaker.notation.marks import parse_marks


def full_width(text):
    return "".join(chr(ord(char) + 0xFEE0) for char in text)


@pytest.mark.parametrize(
    "text",
    [
        *("1123", " 1123\n", "1 1 2 3", "1,1,2,3", "1, 1, 2, 3", "1-1-2-3", "1–1–2–3", "11 23"),
        *("RRYG", "rryg", "R R Y G", "red red yellow green", "Red, RED, Yellow, 3"),
        *(full_width("1123"), "\ufeff11\u200b23", "1\xa01\xa02\xa03"),
    ],
)
def test_ways_to_write_a_code(text):
    assert parse_code(text, Rules()) == "1123"


@pytest.mark.parametrize("text", ["9012", "TSRY", "tan silver red yellow", "9 10 1 2"])
def test_ways_to_write_the_tenth_colour(text):
    assert parse_code(text, Rules(4, 10)) == "9012"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        (" , ", "empty"),
        ("12x4", "'12x4' is not a colour"),
        ("red red yelow green", "'yelow'"),
        ("123", "4 pegs"),
        ("1" * 1001, "longer than 1,000"),
        (1123, "not int"),
    ],
)
def test_a_bad_code_names_its_cause(text, cause):
    with pytest.raises(BadInputError, match=cause):
        parse_code(text, Rules())


@pytest.mark.parametrize(
    ("marks", "texts"),
    [
        (
            (1, 2),
            ["1b2w", "2w1b", "1B 2W", "BWW", "w b w", "1,2", "1/2", "1 2", "1 black, 2 whites"],
        ),
        ((1, 2), [full_width("1b2w"), " 1 , 2 "]),
        ((1, 0), ["1b", "B", "1b0w", "1,0"]),
        ((0, 2), ["2w", "WW"]),
        ((0, 0), ["0", "-", "–", "0b0w", "0,0", "None"]),
        ((10, 0), ["10b", "10,0"]),
    ],
)
def test_ways_to_write_marks(marks, texts):
    assert {parse_marks(text) for text in texts} == {marks}


def test_white_first_turns_only_a_bare_pair():
    texts = ["2,1", "1b2w", "BWW"]
    assert {parse_marks(text, white_first=True) for text in texts} == {Marks(1, 2)}


@pytest.mark.parametrize("text", ["", "1", "12", "1b1b", "1b2", "-1,2", "1,2,3", "1.5,2", "bx"])
def test_doubtful_marks_are_refused(text):
    with pytest.raises(NotationError, match="is not marks"):
        parse_marks(text)


def test_printed_marks_are_read_back():
    assert [parse_marks(str(marks)) for marks in possible_marks(10)] == possible_marks(10)


@given(st.text() | st.text("0123456789rygbw ,-\x1b"))
def test_any_text_is_a_legal_code_or_gets_a_printable_message(text):
    with suppress(BadInputError):
        Rules().check(parse_code(text, Rules()))
    with pytest.raises(BadInputError) as refusal:
        parse_code(text + "?")
    assert str(refusal.value).isprintable()
