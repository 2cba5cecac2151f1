"""Files of rows, as editors and spreadsheets save them."""

import re
from contextlib import AbstractContextManager
from dataclasses import dataclass

from codebreaker.core.errors import BadInputError, NotationError, quoted
from codebreaker.core.marks import Row
from codebreaker.core.message import Message
from codebreaker.core.rules import Rules
from codebreaker.notation.headers import Header, looks_like_row, may_be_header, read_header
from codebreaker.notation.rows import USUAL, Notation, blaming, check_room, parse_row, plain_row

LARGEST_FILE = 256 * 1024

# A cell such as #N/A, #REF! or #### has lost its value, and must not pass for a comment.
_SPREADSHEET_ERROR = re.compile(r"#(?:N/A|[A-Z/0]+[!?]|##+)\"?[,;\t]")
_BARE_PAIR = re.compile(r"(?<![0-9])[0-9]{1,2}[ ,;/-]+[0-9]{1,2}$")


@dataclass(frozen=True, slots=True)
class RowFile:
    rows: tuple[Row, ...]
    # What was skipped or assumed, for the user to check.
    notes: tuple[Message, ...]


def parse_rows(text: str, rules: Rules, notation: Notation = USUAL) -> RowFile:
    """Read one row from each line. Only titles and a header, above the first, are skipped."""
    check_size(len(text))
    rows: list[Row] = []
    notes: list[Message] = []
    header: Header | None = None
    titles: dict[int, str] = {}
    row_lines: list[str] = []
    for number, line in enumerate(text.splitlines(), 1):
        content, comment = _without_comment(line)
        with _blaming_line(number):
            heading = content if _has_words(content) else comment
            if heading and not rows and (found := read_header(heading, rules, notation)):
                header = found
                notes.append(_header_note(header, number, quoted(line.strip())))
            elif _has_words(content):
                try:
                    row = (header.parse_row if header else parse_row)(content, rules, notation)
                except BadInputError:
                    in_table = rows or (header and header.has_columns_for(content))
                    if in_table or looks_like_row(content, rules, notation):
                        raise
                    titles[number] = content
                    notes.append(
                        Message(
                            "Line {number}: skipped {text} as a title.",
                            number=number,
                            text=quoted(line.strip()),
                        )
                    )
                else:
                    check_room(rows)
                    rows.append(row)
                    row_lines.append(content)
    if notes and not rows and not header:
        raise NotationError(Message("No line is a row such as 1123=1b2w. {note}", note=notes[0]))
    if not header:
        _check_titles(titles, row_lines)
    return RowFile(tuple(rows), tuple(notes))


def _header_note(header: Header, number: int, text: str) -> Message:
    if header.white_first:
        return Message(
            "Line {number}: read {text} as a header, which puts white before black.",
            number=number,
            text=text,
        )
    return Message("Line {number}: read {text} as a header.", number=number, text=text)


def _check_titles(titles: dict[int, str], row_lines: list[str]) -> None:
    """Marks such as `1,0` do not say which is black, and a line that was skipped might."""
    bare = [line for line in row_lines if _BARE_PAIR.search(plain_row(line))]
    for number, title in reversed(titles.items()):
        if bare and may_be_header(title, bare[0]):
            with _blaming_line(number):
                raise NotationError(
                    Message(
                        "{text} may be a header, but it does not say which marks "
                        "are black and which are white. Name the columns as in guess,black,white, "
                        "or put # before a title.",
                        text=quoted(title.strip()),
                    )
                )


def _blaming_line(number: int) -> AbstractContextManager[None]:
    return blaming(Message("Line {number}", number=number), number)


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise NotationError(
            Message("A file of rows may hold at most {limit} KiB.", limit=LARGEST_FILE // 1024)
        )


def _without_comment(line: str) -> tuple[str, str]:
    content, sign, comment = line.partition("#")
    return (line, "") if _SPREADSHEET_ERROR.match(sign + comment) else (content, comment)


def _has_words(text: str) -> bool:
    """Empty cells and ruled lines count as blank."""
    return re.search(r"[^\W_]", text) is not None
