"""Files of rows, as editors and spreadsheets save them."""

import codecs
import csv
import re
from contextlib import suppress
from dataclasses import dataclass
from typing import BinaryIO

from codebreaker.core.colours import NAMES
from codebreaker.core.errors import BadInputError, NotationError, quoted
from codebreaker.core.marks import Row
from codebreaker.core.message import Message
from codebreaker.core.rules import PEGS, Rules
from codebreaker.core.text import LONGEST_TEXT, normalise
from codebreaker.notation.codes import parse_marks
from codebreaker.notation.rows import blaming, check_room, parse_row, plain_row

LARGEST_FILE = 256 * 1024

# UTF-32 comes first, since one of its marks begins with one of UTF-16's.
_BYTE_ORDER_MARKS = {
    (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE): "utf-32",
    (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE): "utf-16",
}
# A cell such as #N/A, #REF! or #### has lost its value, and must not pass for a comment.
_SPREADSHEET_ERROR = re.compile(r"#(?:N/A|[A-Z/0]+[!?]|##+)\"?[,;\t]")
_DELIMITERS = "\t;,|"
_GAPS = " ,;:=>→"
_UNIT = r"(?: ?(?:pegs?|pins?|marks?|count))?"
_BLACK = f"(?:b|blacks?|bulls?){_UNIT}"
_WHITE = f"(?:w|whites?|cows?){_UNIT}"
_GUESS = r"guess(?:es)?|codes?|(?:peg|hole) ?[0-9]+"
_MARKS = "marks|feedback|result|score"
_DATE = r"[0-9]{4}[-/.][0-9]{2}[-/.][0-9]{2}|[0-9]{1,2}[-/.][0-9]{1,2}[-/.][0-9]{4}"


@dataclass(frozen=True, slots=True)
class RowFile:
    rows: tuple[Row, ...]
    # What was skipped or assumed, for the user to check.
    notes: tuple[str, ...]


def read_rows(file: BinaryIO, rules: Rules) -> RowFile:
    data = file.read(LARGEST_FILE + 1)
    _check_size(len(data))
    return parse_rows(_decoded(data), rules)


def parse_rows(text: str, rules: Rules) -> RowFile:
    """Read one row from each line. Only titles and a header, above the first, are skipped."""
    _check_size(len(text))
    rows: list[Row] = []
    notes: list[str] = []
    header: Header | None = None
    for number, line in enumerate(text.splitlines(), 1):
        content, comment = _without_comment(line)
        with blaming(Message("Line {number}", number=number)):
            heading = content if _has_words(content) else comment
            if heading and not rows and (found := read_header(heading, rules)):
                header = found
                order = ", which puts white before black" if header.white_first else ""
                notes.append(f"Line {number}: read {quoted(line.strip())} as a header{order}.")
            elif _has_words(content):
                try:
                    row = header.parse_row(content, rules) if header else parse_row(content, rules)
                except BadInputError:
                    in_table = rows or (header and header.has_columns_for(content))
                    if in_table or looks_like_row(content, rules):
                        raise
                    notes.append(f"Line {number}: skipped {quoted(line.strip())} as a title.")
                else:
                    check_room(rows)
                    rows.append(row)
    if notes and not rows and not header:
        raise NotationError(f"No line is a row such as 1123=1b2w. {notes[0]}")
    return RowFile(tuple(rows), tuple(notes))


def _check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise NotationError(f"A file of rows may hold at most {LARGEST_FILE // 1024} KiB.")


def _without_comment(line: str) -> tuple[str, str]:
    content, sign, comment = line.partition("#")
    return (line, "") if _SPREADSHEET_ERROR.match(sign + comment) else (content, comment)


def _has_words(text: str) -> bool:
    """Empty cells and ruled lines count as blank."""
    return re.search(r"[^\W_]", text) is not None


def _decoded(data: bytes) -> str:
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        # Old Windows text. In a damaged file, the line that holds the damage is reported.
        text = data.decode("cp1252" if encoding == "utf-8" else encoding, errors="replace")
    if "\0" in text:
        raise NotationError("This is not a text file. Save the rows as plain text or CSV.")
    # DOS ends a file with Ctrl+Z.
    return text.removesuffix("\x1a")


def _encoding(data: bytes) -> str:
    for marks, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(marks):
            return encoding
    # With no mark, UTF-16 shows by the zero that it puts beside each plain character.
    even, odd = data[::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"


@dataclass(frozen=True, slots=True)
class Header:
    white_first: bool
    delimiter: str = ","
    # A line with this many cells is read by these columns, and any others are ignored.
    width: int | None = None
    guess_columns: tuple[int, ...] = ()
    marks_columns: tuple[int, ...] = ()

    def has_columns_for(self, line: str) -> bool:
        return len(_cells(line, self.delimiter)) == self.width

    def parse_row(self, line: str, rules: Rules) -> Row:
        if self.has_columns_for(line):
            cells = _cells(line, self.delimiter)
            guess, marks = (
                [cells[column].strip() for column in columns]
                for columns in (self.guess_columns, self.marks_columns)
            )
            if not all(guess + marks):
                raise NotationError(
                    f"{quoted(line)} has an empty cell. A row needs its guess and all its marks."
                )
            line = f"{' '.join(guess)}={','.join(marks)}"
        return parse_row(line, rules, white_first=self.white_first)


def read_header(line: str, rules: Rules) -> Header | None:
    """The header that this line is, if it is one."""
    if len(line) > LONGEST_TEXT:
        return None
    words = _words(line)
    white_first = bool(re.search(rf"\b{_WHITE} {_BLACK}\b", words))
    delimiter = max(_DELIMITERS, key=line.count)
    names = [_words(cell) for cell in _cells(line, delimiter)]
    guess, black, white, marks = (
        tuple(column for column, name in enumerate(names) if re.fullmatch(pattern, name))
        for pattern in (_GUESS, _BLACK, _WHITE, _MARKS)
    )
    if len(black) == len(white) == 1:
        white_first, marks = white < black, tuple(sorted(black + white))
    if guess and marks:
        return Header(white_first, delimiter, len(names), guess, marks)
    both = rf"\b(?:{_BLACK} {_WHITE}|{_WHITE} {_BLACK})\b"
    # `RRYG B W` names both kinds of marks too.
    if re.fullmatch(f"(?:(?:{_GUESS}) )*{both}", words) or (
        re.search(both, words) and not looks_like_row(line, rules)
    ):
        return Header(white_first)
    return None


def looks_like_row(line: str, rules: Rules) -> bool:
    """Whether a line that is no row was meant as one: it starts like a code or ends like marks."""
    plain = re.sub(_DATE, "date", plain_row(line))
    words = re.split(f"[{_GAPS}-]+", plain)
    first, joined = words[0], "".join(words)
    initials = {NAMES[colour][0] for colour in rules.palette}
    is_code_long = abs(len(first) - rules.pegs) <= 1
    strays = [char for char in joined if not (char.isdigit() or char in {*initials, "w"})]
    signs = (
        len(first) > 1 and 2 * sum(map(str.isdigit, first)) > len(first),  # 11x3
        is_code_long and set(first) <= initials,  # RRYG one black
        is_code_long and re.match(r"\w+ ?(?:=|->) ?[0-9]", plain),  # abcd=1x
        len(joined) >= rules.pegs and len(strays) <= 1,  # RRYGxBWW
        sum(map(_is_peg, words[: rules.pegs])) >= max(rules.pegs - 1, 2),  # rde red yellow green
        any(_is_marks(plain[gap.end() :]) for gap in re.finditer(f"^|[{_GAPS}]", plain)),  # x,1,2
        re.search("[0-9]b[0-9]w|[0-9]w[0-9]b", plain),  # x 1b2w!
    )
    return any(signs)


def _is_peg(word: str) -> bool:
    return word in NAMES.values() or (len(word) == 1 and word.isalnum())


def _is_marks(text: str) -> bool:
    with suppress(NotationError):
        return sum(parse_marks(text)) <= PEGS[-1]
    return False


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", normalise(text)))


def _cells(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line[:LONGEST_TEXT]], delimiter=delimiter, skipinitialspace=True))
