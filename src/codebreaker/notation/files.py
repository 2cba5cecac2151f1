"""Text with rows in it. Each line is taken, or left as plainly no row, or refused by its number."""

import re
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from codebreaker.core.errors import BadInputError, NotationError, quoted
from codebreaker.core.marks import Row
from codebreaker.core.message import Message
from codebreaker.core.rules import Rules
from codebreaker.core.text import LONGEST_TEXT
from codebreaker.notation.headers import (
    Header,
    comment_may_order_marks,
    has_cells_of,
    read_header,
    title_may_order_marks,
)
from codebreaker.notation.rows import USUAL, Notation, blaming, check_room, parse_row
from codebreaker.notation.titles import is_blank, may_be_row

LARGEST_FILE = 256 * 1024
MOST_TITLES = 100

# A # begins no comment in a cell that has lost its value (#N/A, #REF!, ####) or is a column's name.
_COMMENT = re.compile(r'(?<!#)#(?!(?:N/A|[A-Z/0]+[!?]|##+| *)"?[,;\t|])')
_NUMBERED = re.compile(r"#( ?)[0-9]{1,2}[.):]?[\s,;|]+(?=(\S+))")
_FIRST_NUMBER = re.compile(r"\s*(#?)[0-9]{1,2}\b")


@dataclass(frozen=True, slots=True)
class RowFile:
    rows: tuple[Row, ...]
    # What was skipped or assumed, for the user to check.
    notes: tuple[Message, ...]


class _Line(NamedTuple):
    number: int
    text: str


def parse_rows(text: str, rules: Rules, notation: Notation = USUAL) -> RowFile:
    check_size(len(text))
    reader = _Reader(rules, notation)
    for number, line in enumerate(text.splitlines(), 1):
        reader.read(_Line(number, line))
    if reader.titles and not reader.rows and not reader.header:
        note = reader.notes[0]
        raise NotationError(Message("No line is a row such as 1123=1b2w. {note}", note=note))
    return RowFile(tuple(reader.rows), tuple(reader.notes))


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise NotationError(
            Message("A file of rows may hold at most {limit} KiB.", limit=LARGEST_FILE // 1024)
        )


@dataclass
class _Reader:
    rules: Rules
    notation: Notation
    rows: list[Row] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)
    header: Header | None = None
    # What stands above the first row. A later row can show that one of these was a header.
    titles: list[_Line] = field(default_factory=list)
    comments: list[_Line] = field(default_factory=list)
    header_line: _Line | None = None
    number_signs: set[str] = field(default_factory=set)

    def read(self, line: _Line) -> None:
        if is_blank(line.text):
            return
        with _blaming(line):
            content, comment = self._cut(line.text)
            row = self._take_or_leave(line, content, comment)
        if row:
            self._check_above(line, content, row)
            self.rows.append(row)
        elif comment and not self.rows:
            self.comments.append(_Line(line.number, comment))

    def _cut(self, text: str) -> tuple[str, str]:
        """Into what counts and its comment."""
        for sign in _COMMENT.finditer(text, 0, LONGEST_TEXT):
            numbered = _NUMBERED.match(text, sign.start())
            if numbered and numbered[1] and self._may_be_row(numbered[2]):
                raise _number_or_comment(text)
            if not numbered or numbered[1] or not self._may_be_row(text[numbered.end() :]):
                return text[: sign.start()], text[sign.start() :]
        return text, ""

    def _take_or_leave(self, line: _Line, content: str, comment: str) -> Row | None:
        if not content.strip().strip('"\ufeff'):
            return None
        if self.rows and is_blank(content) and not self._may_be_row(comment):
            return None
        try:
            return self._row(content)
        except BadInputError as error:
            if not self.rows and self._take_header(line, content, comment):
                return None
            if self.header and self.header.has_columns_for(content):
                raise
            if self.rows or len(self.titles) == MOST_TITLES or self._may_be_row(line.text):
                if type(error) is not NotationError or self._may_be_row(
                    content.lstrip().partition(" ")[0]
                ):
                    raise
                advice = Message(
                    "{problem} If this line is no row, put # before it.", problem=error.message
                )
                raise NotationError(advice) from error
        self.titles.append(line)
        skipped = Message(
            "Line {number}: skipped {text} as a title.",
            number=line.number,
            text=quoted(line.text.strip()),
        )
        self.notes.append(skipped)
        return None

    def _row(self, content: str) -> Row:
        row = (self.header.parse_row if self.header else parse_row)(
            content, self.rules, self.notation
        )
        check_room(self.rows)
        # Among rows numbered 1 and 3, `#2` may have been struck out.
        if number := _FIRST_NUMBER.match(content):
            self.number_signs.add(number[1])
            if len(self.number_signs) > 1:
                raise _number_or_comment(content)
        return row

    def _take_header(self, line: _Line, content: str, comment: str) -> bool:
        """In `Guess,# White,# Black` the # is part of the names."""
        found = None
        if not is_blank(comment[1:]) and not re.search(r'[,;\t|] *"?$', content):
            with suppress(NotationError):
                found = read_header(content, self.rules, self.notation)
        if not (found := found or read_header(line.text, self.rules, self.notation)):
            return False
        if self.header:
            raise NotationError(
                Message("{text} is a second header. Keep only one.", text=quoted(line.text.strip()))
            )
        self.header, self.header_line = found, line
        self.notes.append(_header_note(found, line.number, quoted(line.text.strip())))
        return True

    def _check_above(self, line: _Line, content: str, row: Row) -> None:
        """Refuse a line that was left, if it could be this row's header."""
        doubted = (
            []
            if self.header
            else [each for each in self.titles if has_cells_of(content, each.text)]
        )
        is_said = self.header and self.header.white_first is not None
        if not is_said and self._depends_on_order(content, row):
            doubted += [each for each in self.titles if title_may_order_marks(each.text, content)]
            if self.header and self.header.is_vague and self.header_line:
                doubted.append(self.header_line)
            for each in [] if doubted else self.comments:
                if comment_may_order_marks(each.text, content):
                    with _blaming(each, line):
                        raise NotationError(
                            Message(
                                "{text} may name the columns, but a comment is never a header. "
                                "Add a line such as guess,black,white.",
                                text=quoted(each.text.strip()),
                            )
                        )
            self.comments.clear()
        if doubted:
            with _blaming(max(doubted), line):
                raise NotationError(
                    Message(
                        "{text} may be a header, but it does not say which marks "
                        "are black and which are white. Name the columns as in guess,black,white, "
                        "or put # before a title.",
                        text=quoted(max(doubted).text.strip()),
                    )
                )

    def _depends_on_order(self, content: str, row: Row) -> bool:
        """Marks such as `1,0` do not say which is black."""
        turned = replace(self.header or Header(None), white_first=True)
        with suppress(BadInputError):
            return turned.parse_row(content, self.rules, self.notation) != row
        return True

    def _may_be_row(self, text: str) -> bool:
        return may_be_row(text, self.rules, self.notation)


def _number_or_comment(text: str) -> BadInputError:
    return BadInputError(
        Message(
            "{text}: a # before a number may number a row, or begin a comment. "
            "Remove it, or write ## for a comment.",
            text=quoted(text.strip()),
        )
    )


def _header_note(header: Header, number: int, text: str) -> Message:
    if header.white_first:
        return Message(
            "Line {number}: read {text} as a header, which puts white before black.",
            number=number,
            text=text,
        )
    return Message("Line {number}: read {text} as a header.", number=number, text=text)


def _blaming(line: _Line, reached: _Line | None = None) -> AbstractContextManager[None]:
    return blaming(Message("Line {number}", number=line.number), (reached or line).number)
