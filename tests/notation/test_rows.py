import pytest
from hypothesis import given
from hypothesis import strategies as st

from codebreaker.core.colours import NAMES
from codebreaker.core.errors import BadInputError
from codebreaker.core.rules import Rules
from codebreaker.notation.rows import parse_arguments, parse_row
from tests.examples import any_rows, boards, rows_of


@pytest.mark.parametrize(
    "text",
    [
        *("1123=1b2w", "1123 : BWW", "1123->1,2", "1123 → 1/2", "1123\t1\t2", "1123   2W 1B"),
        *("1123,1,2", "1123;1;2", "1,1,2,3,1,2", "1 1 2 3 1 2", "RRYG BWW", "1123 - 1b2w"),
        *(
            '"1123","1","2"',
            '"1123","1,2"',
            "“1123=1b2w”",
            "'1123,1,2",
            '="1123",1,2',
            "1123 (1, 2)",
        ),
        *(",1123,1,2,,", "| 1123 | 1 | 2 |", "3. 1123=1b2w", "Row 3: 1123 1b2w", "- 1123=1b2w"),
        *("1123.0,1.0,2.0", "1.123E+03,1E+00,2", '"1,123",1,2', "1.123;1;2", "1\xa0123;1;2"),
    ],
)
def test_ways_to_write_a_row(text):
    assert str(parse_row(text, Rules())) == "1123=1b2w"


@given(boards(), st.data())
def test_every_code_separator_and_marks_go_together(rules, data):
    row = data.draw(any_rows(rules))
    black, white = row.marks
    names = [NAMES[colour] for colour in row.guess]
    initials = "".join(name[0] for name in names).upper()
    codes = [gap.join(pegs) for gap in ("", " ", ",", "-", ", ") for pegs in (row.guess, initials)]
    separators = ["=", " = ", ":", "->", " -> ", "\t", " ", "   ", ",", ";"]
    marks = [str(row.marks), f"{white}W {black}B", f"{black},{white}", f"{black}/{white}"]
    marks += ["B" * black + "W" * white] if black + white else ["0", "-"]
    parts = ([*codes, " ".join(names)], separators, marks)
    text = "".join(data.draw(st.sampled_from(choices)) for choices in parts)
    assert parse_row(text, rules) == row


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1123", "has no marks"),
        ("1123=", "has no marks"),
        ("=1b2w", "code is empty"),
        ("1123=3b1w", "3 black and 1 white cannot occur with 4 pegs"),
        ("1123=2b3w", "2 black and 3 white cannot occur"),
        ("1123=12", "'12' is not marks"),
        ("1123,-1,2", "is not marks"),
        ("1123,1.5,2", "is not marks"),
        ("1193=0", "tan"),
        ("red red yelow green 1b", "'yelow'"),
        ("1.12E+03,1,2", "not a colour or a code"),
        # A lost peg must not be made up from the marks.
        ("123 1 0", "'123' has 3"),
        ("123,1,0", "'123' has 3"),
        ("1-2-3 1 0", "'123' has 3"),
        ("1 2 3\t1\t0", "'123' has 3"),
        ("RYG B W", "'123' has 3"),
    ],
)
def test_a_bad_row_names_its_cause(text, cause):
    with pytest.raises(BadInputError, match=cause):
        parse_row(text, Rules())


@pytest.mark.parametrize(
    "line",
    [
        "1123=1b2w 4444=0",
        "1123 1b 2w 4444 -",
        "1123 = 1 2 4444 = 0 0",
        "red red yellow green BWW BBBB 0",
    ],
)
def test_rows_cut_apart_by_the_shell_are_joined(line):
    assert tuple(parse_arguments(line.split(), Rules())) == rows_of("1123=1b2w 4444=0")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("1123=1b 4567", "Row 2: '4567' has no marks"),
        ("1123 1b 4567 3b 1w", "Row 2: 3 black and 1 white"),
        ("1123=0 " * 31, "Row 31: No board has more than 30 rows"),
    ],
)
def test_a_bad_argument_names_its_row(line, cause):
    with pytest.raises(BadInputError, match=cause):
        parse_arguments(line.split(), Rules())
