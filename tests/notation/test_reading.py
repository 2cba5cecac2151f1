"""Other people's boards, in their own pegs and marks."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from codebreaker.core.errors import BadInputError
from codebreaker.core.marks import NAMED_STYLES, UNKNOWN, Marks, MarkStyle
from codebreaker.core.peg_sets import READY_MADE, USUAL_PEGS
from codebreaker.core.rules import Rules
from codebreaker.engine.candidates import Candidates
from codebreaker.notation.codes import parse_code
from codebreaker.notation.marks import A_B, SPELLINGS, parse_marks
from codebreaker.notation.reading import LoneBError, OtherBoardError, read_board
from codebreaker.notation.rows import Notation
from codebreaker.notation.sets import parse_set

BOXED = "black,white,red,green,blue,yellow"


def read(text="", arguments=(), rules="original", pegs=None, marks=None):
    notation = Notation(parse_set(pegs) if pegs else USUAL_PEGS, marks and NAMED_STYLES[marks])
    return read_board(
        text, Rules.named(rules), notation, arguments=arguments, any_length=bool(pegs)
    )


@pytest.mark.parametrize(
    ("rows", "board", "codes"),
    [
        ("0123=0A2B|4567=0A1B|2890=2A1B", {"rules": "bulls-and-cows"}, 15),
        ("5678=2B", {"rules": "bulls-and-cows", "marks": "black-white"}, 180),
        ("1234 2B|5678 1b0w", {"rules": "bulls-and-cows"}, 24),
        ("1234 2B|5678 1 bull", {"rules": "bulls-and-cows"}, 24),
        ("1234 2B|5678 0A1B", {"rules": "bulls-and-cows"}, 504),
        ("1122 1A0B|5678 0A2B", {"rules": "bulls-and-cows"}, 336),
        ("5678=2B", {"rules": "bulls-and-cows", "marks": "a-b"}, 1260),
        ("1357: 2 bulls 1 cow|2468: 0 bulls 0 cows", {"rules": "bulls-and-cows"}, 24),
        ("1357=2B1C|2468=0", {"rules": "bulls-and-cows"}, 24),
        ("571=1b|539=1w|790=2w|468=0|427=1w", {"rules": "3x10"}, 1),
        ("123 -1|456 -1|789 -1|581 +1 -2", {"rules": "3x10"}, 1),
        ("0011=1b1w|2233=0|4505=2b1w", {"pegs": "012345"}, 5),
        ("pink white red green = 1-1", {"pegs": "red,pink,white,green,blue,brown"}, 252),
        (
            "black black white white = 2 red 1 white|red green blue yellow = 1 white"
            "|white black red blue = 1 red 2 white",
            {"pegs": BOXED},
            4,
        ),
        ("11__=1b|_7_3=1b1w", {}, 25),
        ("1122=1b|__34=2b1w", {"pegs": "123456_"}, 10),
        ("1234=0|4567=1|8901=1|4009=2|0072=2|5571=2", {"rules": "4x10", "marks": "in-place"}, 1),
    ],
)
def test_a_board_reads_alike_from_a_file_and_from_a_shell(rows, board, codes):
    rows = rows.split("|")
    reading = read("\n".join(("Sunday", *rows)), **board)
    assert Candidates(reading.rules, reading.rows).count == codes
    assert read(arguments=rows, **board).rows == reading.rows
    assert read(arguments=" ".join(rows).split(), **board).rows == reading.rows


@pytest.mark.parametrize(
    "text",
    [
        *(each.example for each in (*SPELLINGS, *A_B)),
        "2 cows, 1 bull",
        "2b 1a",
        "1-2",
        "RWW",
        "−2+1",
    ],
)
def test_every_spelling(text):
    assert parse_marks(text) == (1, 2)


def test_an_a_in_any_row_makes_every_b_a_white():
    reading = read("5678=2B\n", ["1234=1A"])
    assert [row.marks for row in reading.rows] == [(0, 2), (1, 0)]
    assert (reading.is_plain, reading.lone_b) == (False, None)


@pytest.mark.parametrize(
    ("text", "is_plain", "may_be_a_b"),
    [("5678=2B", True, True), ("5678=2b\n1234=1w", True, False), ("5678=2 bulls", False, False)],
)
def test_a_reading_that_could_surprise_is_flagged(text, is_plain, may_be_a_b):
    assert (read(text).is_plain, bool(read(text).lone_b)) == (is_plain, may_be_a_b)


@pytest.mark.parametrize(
    "board", [{"rules": "bulls-and-cows"}, {"rules": "4x10"}, {"pegs": "123456789"}]
)
@pytest.mark.parametrize("first", ["1234 0", "1234 +1 -1", "1234 none", "1234 0b"])
def test_a_lone_b_in_a_number_game_is_refused_with_both_readings(board, first):
    with pytest.raises(LoneBError, match=r"^Row 2: 2B may mean .* 2b0w .* 0A2B"):
        read(f"{first}\n5678 2B", **board)


@pytest.mark.parametrize(
    ("line", "marks"),
    [
        ("1123=0 red red yellow green=1b", [(0, 0), (1, 0)]),
        ("1123 0 red red yellow green 1 0", [(0, 0), (1, 0)]),
        ("1123 = 0 red red yellow green = 1 red", [(0, 0), (1, 0)]),
        ("1123 = 1 white 1 red red red yellow green = 1 red", [(1, 1), (1, 0)]),
    ],
)
def test_a_red_peg_is_not_taken_for_a_red_key(line, marks):
    assert [row.marks for row in read(arguments=line.split()).rows] == marks


@pytest.mark.parametrize(
    ("text", "board", "marks"),
    [
        ("guess,B,A\n1234,2,1", {}, Marks(1, 2)),
        ("guess,correct\n1234,2", {"marks": "in-place"}, Marks(2, UNKNOWN)),
        ("guess;white;red\nblack white red green;2;1", {"pegs": BOXED}, Marks(1, 2)),
        ("black,white,red,green,1,2", {"pegs": BOXED}, Marks(1, 2)),
        ("A,B,C,D,1,2", {"pegs": "ABCDEF"}, Marks(1, 2)),
        ("Round 1-2\nClass 4a\n1234=1b2w", {}, Marks(1, 2)),
    ],
)
def test_headers_and_titles(text, board, marks):
    assert read(text, **board).rows == (("1234", marks),)


@pytest.mark.parametrize(
    ("text", "board", "cause"),
    [
        ("black whte red green = 1-1\nred red red red = 0", {"pegs": BOXED}, "Line 1: 'whte'"),
        ("RRXG 1 bull\n1234=0", {}, "Line 1: 'rrxg'"),
        ("ABC=1b\nABCD=0", {"pegs": "ABCDEF"}, "Line 2: A code has 3 pegs, and 'ABCD' has 4"),
        ("ABX=1b", {"pegs": "ABCDEF"}, "'abx' is not made of this board’s pegs, which are A B C"),
        ("BBWW=1b", {"pegs": BOXED}, "'bbww' is not made of"),
        ("1234=1b2w", {"marks": "in-place"}, "not a count of the pegs in place"),
        ("1234=5", {"marks": "in-place"}, "cannot occur"),
        ("1234=BB", {"marks": "a-b"}, "is not marks"),
    ],
)
def test_a_bad_row_names_its_cause(text, board, cause):
    with pytest.raises(BadInputError, match=cause):
        read(text, **board)


@pytest.mark.parametrize(
    ("text", "rules", "pegs", "marks"),
    [
        ("571=1b\n790=2w", Rules(3, 10), USUAL_PEGS, None),
        ("12345=1b", Rules(5, 8), USUAL_PEGS, None),
        ("FACE=1b", Rules(4, 6), READY_MADE["letters"], None),
        ("pink white red green = 1-1", Rules(4, 6), READY_MADE["with-pink"], None),
        ("1234=0\n4567=1", Rules(), USUAL_PEGS, MarkStyle.IN_PLACE),
    ],
)
def test_rows_of_another_board_say_which(text, rules, pegs, marks):
    with pytest.raises(OtherBoardError) as raised:
        read(text)
    assert (raised.value.rules, *raised.value.notation[:2]) == (rules, pegs, marks)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("A", "2 to 10 pegs"),
        ("ABCDEFGHIJK", "has 11"),
        ("ABa", "'a' twice"),
        ("red,,blue", "'' cannot name"),
        ("blue,green,blue green", "two pegs"),
        ("T-Rex,t rex", "twice"),
        ("red," + "x" * 17, "at most 16"),
        ("AB=", "'=' cannot name"),
        ("1,12", "'12' cannot name"),
        ("a,\x1b[2J", r"\\x1b"),
    ],
)
def test_a_bad_set_names_its_cause(text, cause):
    with pytest.raises(BadInputError, match=cause):
        parse_set(text)


@given(
    st.text(max_size=12) | st.lists(st.text("abß_10İ🔴❤\ufe0f\u200d→ -", max_size=3)).map(",".join)
)
def test_any_set_is_refused_or_reads_back_what_it_writes(text):
    pegs = None
    with suppress(BadInputError):
        pegs = parse_set(text)
    if pegs:
        palette = Rules(colours=len(pegs.names)).palette
        assert parse_set(str(pegs)) == pegs
        assert parse_code(pegs.write(palette), None, pegs) == palette
        assert len({look.paint for look in pegs.looks}) == 10
