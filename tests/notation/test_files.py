import io
from contextlib import suppress
from itertools import product

import pytest

from codebreaker.core.errors import BadInputError
from codebreaker.core.rules import Rules
from codebreaker.notation.decoding import read_text
from codebreaker.notation.files import LARGEST_FILE, parse_rows
from tests.examples import rows_of

ROWS = rows_of("4683=0b1w 1614=2b0w")


def read(data):
    return parse_rows(read_text(io.BytesIO(data)), Rules())


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_any_encoding_and_line_ending(encoding, ending):
    lines = ["# Café", "", "“4683=0b1w”  # a poor start", ",,", "1614=2b"]
    found = read(ending.join(lines).encode(encoding))
    assert (found.rows, found.notes) == (ROWS, ())


@pytest.mark.parametrize(
    "text",
    [
        "guess,black,white\n4683,0,1\n1614,2,0",
        '"Guess";"White";"Black"\n4683;1;0\n1614;0;2',
        "guess white black\n4683 1 0\n1614 0 2",
        "guess,w,b\n4683,1,0\n1614=2b0w",
        "guess\tcows\tbulls\n4683\t1\t0\n1614\t0\t2",
        "white_pegs,guess,black_pegs\n1,4683,0\n0,1614,2",
        "white,black\n4683,1,0\n1614,0,2",
        "guess,white/black\n4683,1/0\n1614,0/2",
        "guess,marks (white/black)\n4683,1/0\n1614,0/2",
        ',guess,marks,note\n0,4683,0b1w,"so, so"\n1,1614,2b,',
        "#,guess,black,white\n1,4683,0,1\n2,1614,2,0",
        "peg1,peg2,peg3,peg4,black,white\n4,6,8,3,0,1\nred,purple,red,blue,2,0",
        "| Guess | Marks |\n|---|---|\n| 4683 | W |\n| 1614 | BB |",
        "Guess,White (right colour),Black (right place)\n4683,1,0\n1614,0,2",
        "guess,white,red\n4683,1,0\n1614,0,2",
        "Versuch;Weiß;Schwarz\n4683;1;0\n1614;0;2",
        "Versuch;Code;Weiß;Schwarz\n1;4683;1;0\n2;1614;0;2",
        "Essai;Mal placés;Bien placés\n4683;1;0\n1614;0;2",
        "Intento;Blancas;Negras\n4683;1;0\n1614;0;2",
        "guess,wrong position,correct position\n4683,1,0\n1614,0,2",
        "my try,No. of whites,No. of blacks\n4683,1,0\n1614,0,2",
        "Round one, Ann, Ben\nguess,white,black\n4683,1,0\n1614,0,2",
        "sep=;\nguess;black;white\n4683;0;1\n1614;2;0\n\x1a",
    ],
)
def test_a_header_is_obeyed_and_noted(text):
    found = read(text.encode())
    assert found.rows == ROWS
    assert "as a header" in str(found.notes[-1])


@pytest.mark.parametrize(
    "title",
    [
        *("My game", "Game 3", "Top secret", "Red team", "Mastermind 4x8", "Table 1,,", "Échecs"),
        *("2026-12-25", "25/12/2026", "Exported: 2026-01-05 12:30", "Game 12: Sunday"),
    ],
)
def test_a_title_is_skipped_with_a_note(title):
    found = parse_rows(f"{title}\n\n4683=0b1w\n1614=2b", Rules())
    assert found.rows == ROWS
    assert list(map(str, found.notes)) == [f"Line 1: skipped '{title}' as a title."]


@pytest.mark.parametrize(
    "line",
    [
        *("112=1b2w", "11x3=1b2w", "1123=1x2w", "1123", "l123", "1123 one blak", "1193=0"),
        *("RRYG", "RRYX BWW", "RRYX B W", "RRYG white black", "rde red yellow green", "1 1 2 3"),
        *("abcd,1,2", ",0,1", "#DIV/0!,0,1", "#N/A,0,1", "x=1b2w!", "1123=3b1w", "1123=1b 4567"),
        *("abcd=1x2y", "RRYX=1x"),
    ],
)
def test_a_mistyped_first_row_is_never_skipped(line):
    with pytest.raises(BadInputError, match=r"^Line 2: "):
        parse_rows(f"My game\n{line}\n1614=2b", Rules())


@pytest.mark.parametrize(
    "row", ["1123=1b2w", "1123,1,2", "1 1 2 3 -", "RRYG BWW", "RRYG 0", "red red yellow green: 1b"]
)
def test_no_single_slip_turns_a_row_into_a_title(row):
    for place, slip, lost in product(range(len(row)), ["", *"x9 .=?"], (0, 1)):
        line = row[:place] + slip + row[place + lost :]
        with suppress(BadInputError):
            assert len(parse_rows(f"{line}\n1614=2b", Rules()).rows) == 2, line


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"4683=0b1w\nguess,white,black\n1614,0,2", "Line 2: .* Put it above the rows"),
        (b"4683,1,0\nwhites first", "Line 2: .* may be a header"),
        (b"whites first: 4683,1,0", "Line 1: .* may be a header"),
        (b"guess,black,white\n4683,,1", "Line 2: '4683,,1' has an empty cell"),
        (b"guess,black,white\nlost,,\n4683,0,1", "Line 2: 'lost,,' has an empty cell"),
        (b"# guess, white, black\n4683,1,0", "Line 1: .* a comment is never a header"),
        (b"#prova,bianchi,neri\n4683,1,0", "Line 1: .* a comment is never a header"),
        (b"# guess near hit\n4683 1 0", "Line 1: .* a comment is never a header"),
        (b"# white first\nguess,marks\n4683,1/0", "Line 1: .* a comment is never a header"),
        (b"guess,white,black\nguess,black,white", "Line 2: .* a second header"),
        (b"guess,turn,black,white\n4683,1,0", "Line 2: .* as many cells as the header"),
        (b"# 1 4683 0b1w", "Line 1: .* may number a row, or begin a comment"),
        (b"n,guess,marks\n1,4683,0\n#2,1614,0", "Line 3: .* may number a row, or begin"),
        (b"Christmas 2026\n4683=0", "Line 1: .* put # before it"),
        (b"Dear Sir,\nthank you.", "No line is a row"),
        (b"PK\x03\x04\x14\x00\x06\x00\x08\x00\x00\x00", "not a text file"),
        (b"1123=0\n" * 31, "Line 31: No board has more than 30 rows"),
        (b"1" * 2000, "Line 1: .* longer than 1,000"),
        ("4683=0b1w\n1614=2b".encode("utf-16")[:-1], "not a text file"),
        (b"guess,black\n4683,1", "Line 1: .* no column for the white marks"),
        (b"guess,white\n4683,0", "Line 1: .* no column for the black marks"),
        (b"guess,right colour,right place\n4683,1,0", "no column for the white marks"),
        (b"guess,white,note,white,,x,black\n4683,1,,1,,,0", "twice"),
        (b"guess,white (right place),black\n4683,1,0", "two meanings"),
    ],
)
def test_a_bad_file_names_its_line_and_cause(data, cause):
    with pytest.raises(BadInputError, match=cause):
        read(data)


@pytest.mark.parametrize(
    "text",
    [
        "Prova;Bianchi;Neri\n4683;1;0",
        "guess,near,hit\n4683,1,0",
        "guess,near,hit\n4,6,8,3,1,0",
        "prova,bianchi/neri\n4683,1/0",
        "prova bianchi neri\n4683 1 0",
        "Prova   Solo colore   Posto giusto\n4683 1 0",
        "guess near ones and hits\n4683 1 0",
        "Whites first\n4683,1,0",
        "Marks are white, then black\n4683 1 0",
        "Cows and bulls\n4683 1 0",
        "Cows & Bulls\n4683,1,0",
        "near,hit\n4683,1,0",
        ",◇,◆\n4683,1,0",
        "Try 1,near,hit\n4683,1,0",
        "prova,esito\n4683,0b1w",
        "guess,result (near/hit)\n4683,1/0",
        "guess,near,hit\n1614=2b\n4683,1,0",
    ],
)
def test_a_header_that_is_not_understood_is_never_skipped(text):
    with pytest.raises(BadInputError, match=r"^Line 2: '.*' may be a header.*guess,black,white"):
        parse_rows(f"Sunday\n{text}", Rules())


@pytest.mark.parametrize(
    "text",
    [
        "My first game,,\n4683,0,1\n1614,2,0",
        "Hey, can you help?\n4683 0,1\n1614 2,0\nthanks a lot",
        "Sunday, with Ann\n4683,0,1\n1614,2,0",
        "Game 12: Sunday\n4683 0 1\n1614 2 0",
        "prova,esito,nota\n4683,0b1w\n1614,2b",
    ],
)
def test_a_title_that_cannot_change_the_marks_is_skipped(text):
    assert parse_rows(text, Rules()).rows == ROWS


def test_much_talk_is_left_with_few_notes_up_to_a_limit():
    found = parse_rows("hello\n# note\n" * 5000 + "4683=0b1w\n1614=2b", Rules())
    assert (found.rows, len(found.lines), len(found.notes)) == (ROWS, 10_002, 21)
    with pytest.raises(BadInputError, match=r"^Line 501: More than 500 lines"):
        parse_rows("\n".join(f"hello {chr(0x4E00 + n)}" for n in range(600)), Rules())


def test_a_file_with_no_rows_yet_is_fine():
    assert read(b"").rows == read(b"guess,black,white\n").rows == ()


def test_a_large_file_is_refused_without_being_read_to_its_end():
    file = io.BytesIO(b"\n" * LARGEST_FILE * 2)
    with pytest.raises(BadInputError, match="at most 256 KiB"):
        read_text(file)
    assert file.tell() == LARGEST_FILE + 1
