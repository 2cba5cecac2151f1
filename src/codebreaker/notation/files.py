"""Text with rows in it. Each line is taken, or left as plainly no row, or refused by its number."""

import re
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from codebreaker.core.colours import Code
from codebreaker.core.errors import BadInputError, NotationError, quoted
from codebreaker.core.marks import MarkStyle, Row
from codebreaker.core.message import Message
from codebreaker.core.rules import Rules
from codebreaker.core.text import LONGEST_TEXT
from codebreaker.notation.chatter import is_blank, may_be_row
from codebreaker.notation.finding import Finder, Found
from codebreaker.notation.headers import (
    Header,
    comment_may_order_marks,
    has_cells_of,
    names_marks,
    read_header,
    title_may_order_marks,
)
from codebreaker.notation.rows import USUAL, Notation, blaming, check_room, no_marks_error

LARGEST_FILE = 256 * 1024
# Of different lines that are neither rows nor comments: each is looked at on every board tried.
MOST_LEFT = 500
MOST_CHARACTERS_LEFT = 30_000
_MOST_NOTES = 20

# A # begins no comment in a cell that has lost its value (#N/A, #REF!, ####) or is a column's name.
_COMMENT = re.compile(r'(?<!#)#(?!(?:N/A|[A-Z/0]+[!?]|##+| *)"?[,;\t|])')
_BARE_NUMBER = re.compile(r"(?i)\s{0,9}(?:row|clue|hint|round|turn|move) ([0-9]{1,2})(?= {1,2}\w )")
_NUMBERED = re.compile(r"#( ?)[0-9]{1,2}[.):]?[\s,;|]+(?=(\S+))")
_FIRST_NUMBER = re.compile(r"\s*(#?)[0-9]{1,2}\b")


class Line(NamedTuple):
    number: int
    text: str
    # As a row, a part of one, or the header.
    is_taken: bool = False


@dataclass(frozen=True, slots=True)
class RowFile:
    rows: tuple[Row, ...]
    # What was left or assumed, for the user to check.
    notes: tuple[Message, ...] = ()
    # All but the blank ones.
    lines: tuple[Line, ...] = ()


def parse_rows(text: str, rules: Rules, notation: Notation = USUAL) -> RowFile:
    check_size(len(text))
    comments, others = split_lines(text)
    reader = _Reader(rules, notation, lines=list(comments), comments=list(comments))
    for line in others:
        reader.read(line)
    return reader.finish()


@lru_cache(1)
def split_lines(text: str) -> tuple[list[Line], list[Line]]:
    """The lines that are comments on any board, and the others that are not blank."""
    comments: list[Line] = []
    others: list[Line] = []
    for number, line in enumerate(text.splitlines(), 1):
        start = line.lstrip(' "\ufeff')
        if _COMMENT.match(start) and not _NUMBERED.match(start):
            comments.append(Line(number, line))
        elif not is_blank(line):
            others.append(Line(number, line))
    return comments, _with_plain_numbers(others)


def _with_plain_numbers(lines: list[Line]) -> list[Line]:
    """In "Clue 1 7 4 9" the 1 could be a peg. It is not, where such lines count up from 1."""
    labels = [_BARE_NUMBER.match(line.text) for line in lines]
    numbers = [int(label[1]) for label in labels if label]
    if len(numbers) < 2 or numbers != list(range(1, len(numbers) + 1)):
        return lines
    return [
        line._replace(text=f"{label[0]}:{line.text[label.end() :]}") if label else line
        for line, label in zip(lines, labels, strict=True)
    ]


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
    lines: list[Line] = field(default_factory=list)
    header: Header | None = None
    header_line: Line | None = None
    # A guess whose marks are still to come.
    waiting: tuple[Line, Code] | None = None
    # What was left: whole lines, comments, and words beside a row. Any may yet prove a header.
    titles: list[Line] = field(default_factory=list)
    comments: list[Line] = field(default_factory=list)
    chatter: list[Line] = field(default_factory=list)
    # The first row, and the first whose marks do not say which is black, without their chatter.
    first: Line | None = None
    bare: Line | None = None
    lines_left: int = 0
    characters_left: int = 0
    # Lines that were left, to know them again at once.
    talk: set[str] = field(default_factory=set)
    number_signs: set[str] = field(default_factory=set)

    def read(self, line: Line) -> None:
        if line.text in self.talk and not self.waiting:
            self._leave(line)
            self.lines.append(line)
            return
        waiting = self.waiting
        with _blaming(line):
            content, comment = self._cut(line.text)
            found = self._take_or_leave(line, content, comment)
            for row, text in found.rows if found else ():
                self._add(row, Line(line.number, text))
            self._count_left(found.chatter if found else line.text)
        if found and waiting and not found.completes:
            self._refuse_waiting(line)
        if found:
            self.waiting = (line, found.waiting) if found.waiting else None
            self.chatter.append(Line(line.number, found.chatter))
        elif comment:
            self.comments.append(Line(line.number, comment))
        self.lines.append(line._replace(is_taken=bool(found) or line is self.header_line))

    def finish(self) -> RowFile:
        self._refuse_waiting()
        if self.titles and not self.rows and not self.header:
            note = self.notes[0]
            raise NotationError(Message("No line is a row such as 1123=1b2w. {note}", note=note))
        is_said = self.header and self.header.white_first is not None
        self._check_left(None if is_said else self.bare)
        if (more := len(self.titles) - _MOST_NOTES) > 0:
            self.notes.append(Message("Other lines that are no rows: {count}.", count=more))
        return RowFile(tuple(self.rows), tuple(self.notes), tuple(sorted(self.lines)))

    def _cut(self, text: str) -> tuple[str, str]:
        """Into what counts and its comment."""
        for sign in _COMMENT.finditer(text, 0, LONGEST_TEXT):
            numbered = _NUMBERED.match(text, sign.start())
            if numbered and numbered[1] and self._may_be_row(numbered[2]):
                raise _number_or_comment(text)
            if not numbered or numbered[1] or not self._may_be_row(text[numbered.end() :]):
                return text[: sign.start()], text[sign.start() :]
        return text, ""

    def _take_or_leave(self, line: Line, content: str, comment: str) -> Found | None:
        if not content.strip().strip('"\ufeff'):
            return None
        if self.rows and is_blank(content) and not self._may_be_row(comment):
            return None
        header = self.header or Header(None)
        finder = Finder(self.rules, header.applied(self.notation), bool(header.white_first))
        if self.waiting and (found := finder.marks_for(self.waiting[1], content)):
            return found
        try:
            return Found(((self._whole_row(header, content), content),))
        except BadInputError:
            if self._take_header(line, content, comment):
                return None
            if header.has_columns_for(content):
                raise
            if found := finder.find(content):
                return found
            if self._may_be_row(line.text):
                raise finder.fault(content) from None
        self._leave(line)
        return None

    def _whole_row(self, header: Header, content: str) -> Row:
        row = header.parse_row(content, self.rules, self.notation)
        # Among rows numbered 1 and 3, `#2` may have been struck out.
        if number := _FIRST_NUMBER.match(content):
            self.number_signs.add(number[1])
        return row

    def _add(self, row: Row, written: Line) -> None:
        check_room(self.rows)
        if len(self.number_signs) > 1:
            raise _number_or_comment(written.text)
        self.rows.append(row)
        self.first = self.first or written
        if not self.bare and self._depends_on_order(written.text, row):
            self.bare = written

    def _count_left(self, text: str) -> None:
        self.lines_left += bool(text.strip())
        self.characters_left += len(text)
        if self.lines_left > MOST_LEFT or self.characters_left > MOST_CHARACTERS_LEFT:
            raise NotationError(
                Message(
                    "More than {lines} lines or {characters:,} characters are no rows. Paste less.",
                    lines=MOST_LEFT,
                    characters=MOST_CHARACTERS_LEFT,
                )
            )

    def _leave(self, line: Line) -> None:
        self.talk.add(line.text)
        self.titles.append(line)
        if len(self.titles) > _MOST_NOTES:
            return
        number, text = line.number, quoted(line.text.strip())
        self.notes.append(
            Message("Line {number}: left {text}, which is no row.", number=number, text=text)
            if self.rows
            else Message("Line {number}: skipped {text} as a title.", number=number, text=text)
        )

    def _refuse_waiting(self, reached: Line | None = None) -> None:
        if self.waiting:
            line, guess = self.waiting
            with _blaming(line, reached):
                raise no_marks_error(line.text, guess, self.notation)

    def _take_header(self, line: Line, content: str, comment: str) -> bool:
        """In `Guess,# White,# Black` the # is part of the names."""
        if self.header_line and line.text == self.header_line.text:
            return True
        found = None
        if not is_blank(comment[1:]) and not re.search(r'[,;\t|] *"?$', content):
            with suppress(NotationError):
                found = read_header(content, self.rules, self.notation)
        if not (found := found or read_header(line.text, self.rules, self.notation)):
            return False
        text = quoted(line.text.strip())
        if self.header:
            raise NotationError(Message("{text} is a second header. Keep only one.", text=text))
        if self.rows:
            raise NotationError(Message("{text} is a header. Put it above the rows.", text=text))
        self.header, self.header_line = found, line
        self.notes.append(_header_note(found, line.number, text))
        return True

    def _check_left(self, bare: Line | None) -> None:
        """Refuse what was left, if it could be the header of the first row or of a bare pair."""
        first, doubted = self.first, []
        titles = {each.text: each for each in reversed(self.titles)}.values()
        if first and not self.header and re.match(r'\W*\w+[ "]*[,;\t|]', first.text):
            above = (each for each in titles if each.number < first.number)
            doubted += [each for each in above if has_cells_of(first.text, each.text)]
        if bare:
            for each in titles:
                is_above = each.number < bare.number
                if (title_may_order_marks if is_above else _may_be_legend)(
                    each.text, bare.text
                ) or (is_above and not self.header and has_cells_of(bare.text, each.text)):
                    doubted.append(each)
            doubted += [each for each in self.chatter if names_marks(each.text)]
            if self.header and self.header.is_vague and self.header_line:
                doubted.append(self.header_line)
        if doubted:
            with _blaming(max(doubted), self.lines[-1]):
                raise NotationError(
                    Message(
                        "{text} may be a header, but it does not say which marks "
                        "are black and which are white. Name the columns as in guess,black,white, "
                        "or put # before a title.",
                        text=quoted(max(doubted).text.strip()),
                    )
                )
        if bare and (comment := _like_header(tuple(self.comments), bare)):
            with _blaming(comment, self.lines[-1]):
                raise NotationError(
                    Message(
                        "{text} may name the columns, but a comment is never a header. "
                        "Add a line such as guess,black,white.",
                        text=quoted(comment.text.strip()),
                    )
                )

    def _depends_on_order(self, content: str, row: Row) -> bool:
        """Marks such as `1,0` do not say which is black."""
        if self.notation.marks is MarkStyle.TOTAL_FIRST:
            return False
        turned = replace(self.header or Header(None), white_first=True)
        with suppress(BadInputError):
            return turned.parse_row(content, self.rules, self.notation) != row
        return re.search(r"[0-9][ ,;/|-]+[0-9]+\W*$", content) is not None

    def _may_be_row(self, text: str) -> bool:
        return may_be_row(text, self.rules, self.notation)


@lru_cache(4)
def _like_header(comments: tuple[Line, ...], bare: Line) -> Line | None:
    above = {each.text: each for each in comments if each.number < bare.number}
    return next((above[text] for text in above if comment_may_order_marks(text, bare.text)), None)


def _may_be_legend(line: str, row: str) -> bool:
    """Below the rows, talk is likelier than a header."""
    return names_marks(line) or comment_may_order_marks(line, row)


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


def _blaming(line: Line, reached: Line | None = None) -> AbstractContextManager[None]:
    return blaming(Message("Line {number}", number=line.number), (reached or line).number)
