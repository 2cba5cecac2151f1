"""Pasted text, as a new sheet or as more rows for one."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from codebreaker.core.marks import UNKNOWN, MarkStyle, Row
from codebreaker.core.message import Message
from codebreaker.core.rules import Rules
from codebreaker.core.sheet import Style, check_sheet
from codebreaker.notation.boards import Doubt, work_out_board
from codebreaker.notation.reading import OtherBoardError, ReadRows, read_board
from codebreaker.notation.rows import Notation


class Pasted(NamedTuple):
    """The sheet as it would be, and what was read."""

    rules: Rules
    style: Style
    rows: tuple[Row, ...]
    read: ReadRows
    # Why the text does not fit the given sheet. If set, the rest describes a new one.
    misfit: Message | None = None
    # What the text did not settle, where no sheet was given.
    doubts: tuple[Doubt, ...] = ()


def read_for_sheet(
    text: str,
    rules: Rules,
    style: Style,
    rows: Sequence[Row] = (),
    lone_b: MarkStyle | None = None,
) -> Pasted:
    """Add the text's rows to these. `lone_b` is the player's answer to a `LoneBError`."""
    marks = MarkStyle.IN_PLACE if style.marking is MarkStyle.IN_PLACE else None
    lone_b, misfit = lone_b or style.marking, None
    try:
        read = read_board(text, rules, Notation(style.pegs, marks), lone_b=lone_b)
    except OtherBoardError as error:
        read = read_board(text, error.rules, error.notation, lone_b=lone_b)
        rows, misfit, marking = (), error.message, style.marking
        if read.rows[0].marks.white == UNKNOWN:
            marking = MarkStyle.IN_PLACE
        elif marking is MarkStyle.IN_PLACE:
            marking = MarkStyle.BLACK_WHITE
        style = Style(read.notation.pegs, marking)
    return _added(read, style, rows)._replace(misfit=misfit)


def read_paste(text: str, answers: Mapping[str, str] | None = None) -> Pasted:
    """A new sheet, on the board that the text suggests. `answers` are by each doubt's topic."""
    read, style, doubts = work_out_board(text, answers or {})
    return _added(read, style, ())._replace(doubts=doubts)


def _added(read: ReadRows, style: Style, rows: Sequence[Row]) -> Pasted:
    """A row says nothing new the second time, and chats quote each other."""
    new = tuple(row for row in dict.fromkeys(read.rows) if row not in rows)
    check_sheet(read.rules, style, (*rows, *new))
    read = read._replace(rows=new, repeated=len(read.rows) - len(new))
    return Pasted(read.rules, style, (*rows, *new), read)
