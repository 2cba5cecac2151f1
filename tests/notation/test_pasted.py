"""What people paste: chats, other games' marks, and boards that must be worked out."""

import subprocess
import sys
from contextlib import suppress
from itertools import product

import pytest

from codebreaker import read_rows, solve
from codebreaker.core.errors import BadInputError
from codebreaker.core.marks import MarkStyle, mark
from codebreaker.core.rules import Rules
from codebreaker.core.sheet import Style
from codebreaker.engine.candidates import Candidates
from codebreaker.notation.codes import write_code
from codebreaker.notation.reading import read_board
from codebreaker.notation.rows import Notation
from codebreaker.notation.sets import parse_set
from codebreaker.notation.sheets import read_for_sheet, read_paste
from codebreaker.words.reading import doubt_choices, doubt_label
from codebreaker.words.wording import ENGLISH

BULLS = Rules.named("bulls-and-cows")
CHAT = [("1234", "1A1B"), ("5678", "0A2B"), ("1596", "1A1B")]
LOCK = """Hint 1: 5 7 1 - one digit is right and in its place
539: one number correct, but wrongly placed
790: two are correct, both in the wrong position
468: nothing is right
427: one right, wrong spot"""
OTHER_LOCK = """315: two digits are right, but only one is well placed
820: none correct
541: two right, both misplaced
967: all wrong"""


def count(pasted):
    return Candidates(pasted.rules, pasted.rows).count


@pytest.mark.parametrize("between", ["\n", " ", " / ", "\nsorry, I'm a bit slow 😅😅😅\n"])
@pytest.mark.parametrize(
    "shape",
    [
        *("{code} {marks}", "me: {code} {marks}", "[31/12/2026, 14:02] me: {code} {marks}"),
        *("> {code} {marks}", "Round {n}: {code} {marks}", "{n}. {code} {marks}"),
        *("{n}.{code} {marks}", "第{n}次 {code} {marks}", "第{n}次{code}\uff1a{marks}"),
        *("{code} {marks}.", "{code} {marks}😅", "{code} {marks} 😅", "{code} is {marks}"),
        *("{code}\n{marks}", "Ann: {code}?\nben1992: {marks}", "**{code}** → `{marks}`"),
        *("12/31/26, 2:02 PM - Ann Lee: I tried {code} and got {marks}", "{code} {marks} 14:02"),
        *("Guess {n} {code} ({marks})", "<ann> “{code}” - {marks}!", "{code} {marks} lol"),
        *("Guess: {code}, Result: {marks}", "12/31 14:02 {code} {marks}"),
    ],
)
def test_what_stands_around_a_row_does_not_matter(shape, between):
    rows = (shape.format(n=n, code=code, marks=marks) for n, (code, marks) in enumerate(CHAT, 1))
    if "\n" in shape and "\n" not in between:
        between += "\n"
    text = f"so far\n{between.join(rows)}\nwhat next?"
    read = read_board(text, BULLS, Notation())
    assert " ".join(map(str, read.rows)) == "1234=1b1w 5678=0b2w 1596=1b1w"
    assert (read.left[0].text, read.left[-1].text) == ("so far", "what next?")
    assert len(read.lines) == len([line for line in text.splitlines() if line.strip()])
    assert len(read.notes) == len(read.left)


@pytest.mark.parametrize(
    ("text", "rules", "codes"),
    [
        ("so far\n1234 1A1B\n5678 0A2B\n1596 1A1B\nwhat next?", BULLS, 32),
        (LOCK, Rules(3, 10), 1),
        (OTHER_LOCK, Rules(3, 10), 4),
        ("147 1S 1B\n258 1B", Rules(3, 9, repeats=False), 12),
        ("147 1 strike 1 ball\n258 1 ball", Rules(3, 9, repeats=False), 12),
        ("147 1 strike 1 ball\n258 1B", Rules(3, 9, repeats=False), 12),
        ("147 1S\n258 out", Rules(3, 9, repeats=False), 18),
        ("0369 one bull and two cows\n1258 Bulls: 0, Cows: 0", BULLS, 72),
        ("0\ufe0f\u20e3369 1A2B\n[1][2][5][8] 0A0B", BULLS, 72),
        ("0369 1H 2B\n1258 0H 0B", BULLS, 72),
        ("0369: 1 hit, 2 blows\n1258: 0 hits", BULLS, 72),
        ("🔴🔴🟡🟢 ⚫⚪\n🔵🔵🟠🟣 ⚪", Rules(4, 6), 56),
        ("Ann: 🟥 🟥 🟨 🟩 ⚫️ ⚪️\n🔵🔵🟠🟣\n⚪", Rules(4, 6), 56),
    ],
)
def test_with_the_board_given_and_without(text, rules, codes):
    assert solve(rules, text).codes_left == codes
    pasted = read_paste(text)
    assert (pasted.rules, count(pasted)) == (rules, codes)


def test_a_program_can_see_what_was_taken_and_left():
    read = read_rows("classic", "hello\n\nme: ABCD 1b2w\n# note", peg_set="ABCDEF")
    assert read == ((("ABCD", (1, 2)),), ((1, "hello"), (4, "# note")))
    assert solve(BULLS, ["me: 1234 1A1B, 5678 0A2B", "1596 is 1A1B"]).codes_left == 32


@pytest.mark.parametrize(
    "line", ["me: 1234 1A2B", "2. 1234 is 1b2w!", "[14:02] 1234: one in place, two misplaced"]
)
def test_no_single_slip_makes_a_row_into_talk(line):
    for place, slip, lost in product(range(len(line)), ["", *"x9 .:"], (0, 1)):
        text = f"{line[:place]}{slip}{line[place + lost :]}\n5678 0"
        with suppress(BadInputError):
            assert len(read_rows(BULLS, text).rows) == 2, text


def test_the_reader_is_not_loaded_to_start_a_game():
    program = "import sys, codebreaker.session.session; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert {name for name in loaded if "notation." in name} <= {
        "codebreaker.notation.codes",
        "codebreaker.notation.sets",
    }


def test_the_lock_opens():
    assert solve("3x10", LOCK).codes == ("073",)


def test_a_total_includes_those_in_place():
    assert solve(BULLS, "7061: 3 correct, 2 in the right place").codes_left == 72
    for text in ("7061 3,2", "guess,right place,right colour\n7061,2,3", "guess,w,b\n7061,1,2"):
        assert solve(BULLS, text, marks="total-first").codes_left == 72
    with pytest.raises(BadInputError, match="3 cannot be in place where 2 are right"):
        solve(BULLS, "7061 2,3", marks="total-first")


def test_fermi_is_in_place_and_pico_is_not():
    codes = map("".join, product("0123456789", repeat=3))
    fitting = {code for code in codes if (mark(code, "123"), mark(code, "456")) == ((1, 1), (0, 0))}
    assert set(solve("3x10", "123 Pico Fermi\n456 Bagels", most_codes=999).codes) == fitting
    assert str(read_paste("123 Fermi Fermi").rows[0]) == "234=2b0w"


@pytest.mark.parametrize(
    "line",
    [
        *("1234 is not 1A1B", "if 1234 is 1A1B", "1234 1A1B or 1A2B", "~~1234 1A1B~~", "1A1B"),
        *("1A1B 1234", "me: 1234 1A1B 5678", "me: 123 1A1B", "me: 12345 1A1B", "me: 1234 1A 2"),
        *(
            "me: 1234 0 idea",
            "1234 - what next",
            "1234 out of ideas",
            "AB CD out",
            "me: 1234 1A and one cow",
        ),
        *("31/12/2026 1A1B", "12:34 1A1B", "2026/1/2 1A1B", "2026年 1A1B", "Dec 2026 1A1B"),
        *("me: 1 2 3 1 0", "3 1234 1 0", "me: 1234 1A1B was wrong", "🟤🔴🔴🟡🟢 ⚫", "I got 1A1B"),
        *(
            "1234 🟩🟨⬜⬜",
            "🍎🍌🍇🍒 ⚫⚪",
            "two are right, but misplaced",
            "me: 1234 1A 2 bianchi",
        ),
    ],
)
def test_a_line_in_doubt_is_refused_by_its_number(line):
    with pytest.raises(BadInputError, match=r"^Line 2: "):
        solve(BULLS, f"5678 0A2B\n{line}\n1596 1A1B")


@pytest.mark.parametrize("stamp", ["14:02", "10:00", "2026-01-02", "31.12.2026", "1/2/26"])
@pytest.mark.parametrize("board", ["2x10", "4x10"])
def test_a_time_or_a_date_is_never_a_guess(stamp, board):
    guess = "1234"[: int(board[0])]
    read = read_board(f"{stamp}\n{guess}=1", Rules.named(board), Notation(marks=MarkStyle.IN_PLACE))
    assert [row.guess for row in read.rows] == [guess]


@pytest.mark.parametrize(
    ("pegs", "code"),
    [
        ("↑↓←→", "→↑→←"),
        ("1,2,…,10", "10 1 2 10"),
        ("1,2,3,4,5,6,7,8,9,10", "1 10 10 3"),
        ("light blue,blue,dark red,T-Rex", "T-Rex light blue blue dark red"),
        ("❤️,⭐,🍀", "❤️⭐❤️🍀"),
        ("❤️👍🏽🇩🇪", "❤️ 👍🏽 🇩🇪 ❤️"),
    ],
)
def test_sets(pegs, code):
    assert parse_set(str(parse_set(pegs))) == parse_set(pegs)
    for text in (f"{code} = 4,0", f"{code} 4b0w", f"me: {code} → 4 black!"):
        assert solve("original", text, peg_set=pegs).codes == (code,)


def test_the_same_rows_pasted_twice_add_only_the_new_ones():
    first = read_paste("1234 1A1B\n> 1234 1A1B\n5678 0A2B")
    again = read_for_sheet("1234 1A1B\n5678 0A2B\n1596 1A1B", first.rules, first.style, first.rows)
    assert (len(first.rows), len(again.read.rows), again.read.repeated) == (2, 1, 2)
    assert count(again) == 32


@pytest.mark.parametrize(
    ("text", "board", "marking", "guess", "topics"),
    [
        ("1356=1b2w", Rules(), "keys", "1356", "pegs repeats"),
        ("1356,1,2", Rules(), "keys", "1356", "pegs repeats"),
        ("1356,2,1", Rules(), "keys", "1356", "pair pegs repeats"),
        ("guess,black,white\n1356,2,1", Rules(), "keys", "1356", "pegs repeats"),
        ("7061 3,2", Rules(4, 10), "keys", "7061", "pair pegs repeats"),
        ("RRYG BWW", Rules(), "keys", "1123", "pegs repeats"),
        ("1290 2B\n5678 1B", BULLS, "bulls", "1290", "lone-b repeats"),
        ("FACED 1b1w", Rules(5, 6), "keys", "FACED", "pegs repeats"),
        ("↑↓←→ 1b1w", Rules(4, 4), "keys", "↑↓←→", "repeats"),
        ("pink white red red = 1b1w", Rules(4, 6), "keys", "pink white red red", "repeats"),
        ("rot gelb grün rosa 1b1w", Rules(4, 4), "keys", "rot gelb grün rosa", "repeats"),
        ("90342 2\n70794 0", Rules(5, 10), "in-place", "90342", "repeats"),
        ("All different!\n082: all wrong", Rules(3, 10, repeats=False), "words", "082", "repeats"),
    ],
)
def test_the_board_is_worked_out_and_the_rest_is_asked(text, board, marking, guess, topics):
    pasted = read_paste(text)
    assert (pasted.rules, pasted.style.marking) == (board, marking)
    assert write_code(pasted.rows[0].guess, pasted.style.pegs) == guess
    assert [doubt.topic for doubt in pasted.doubts] == topics.split()
    for doubt in pasted.doubts:
        assert doubt_label(ENGLISH, doubt)
        outcomes = {read_paste(text, {doubt.topic: each})[:3] for each in doubt.choices}
        assert len(outcomes) == len(set(doubt_choices(ENGLISH, doubt).values()))


def test_the_players_answers_are_obeyed():
    text, ten = "1234 2B\n5678 1B", {"pegs": "0-9", "repeats": "no"}
    assert count(read_paste(text)) == 504
    assert count(read_paste(text, {"lone-b": MarkStyle.BLACK_WHITE, **ten})) == 24
    assert read_paste(text, {"pegs": "A-F", "length": "7"}) == read_paste(text)


def test_nothing_pasted_is_no_error_and_a_slip_names_its_line():
    assert read_paste(" \n")[:3] == (Rules(), Style(), ())
    with pytest.raises(BadInputError, match=r"^Line 3: "):
        read_paste("hello\n123 1A1B\n45 0A2B\n789 0A1B")
