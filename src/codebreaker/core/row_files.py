"""Files of rows, as editors and spreadsheets save them."""

import codecs
import re
from dataclasses import dataclass
from typing import BinaryIO

from codebreaker.core.errors import BadInputError, NotationError, quoted
from codebreaker.core.marks import Row
from codebreaker.core.row_headers import Header, looks_like_row, read_header
from codebreaker.core.row_notation import blaming, check_room, parse_row
from codebreaker.core.rules import Rules

LARGEST_FILE = 256 * 1024

# UTF-32 comes first, since one of its marks begins with one of UTF-16's.
_BYTE_ORDER_MARKS = {
    (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE): "utf-32",
    (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE): "utf-16",
}
# A cell such as #N/A, #REF! or #### has lost its value, and must not pass for a comment.
_SPREADSHEET_ERROR = re.compile(r"#(?:N/A|[A-Z/0]+[!?]|##+)\"?[,;\t]")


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
        with blaming(f"Line {number}"):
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
