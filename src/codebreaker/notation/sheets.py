"""Rows for a sheet that is already set up: pasted onto it, or carried to another set of pegs."""

from collections.abc import Sequence
from typing import NamedTuple

from codebreaker.core.colours import EMPTY, Colour
from codebreaker.core.errors import NotationError, quoted
from codebreaker.core.marks import UNKNOWN, MarkStyle, Row
from codebreaker.core.message import Message
from codebreaker.core.peg_sets import USUAL_PEGS, PegSet
from codebreaker.core.rules import Rules
from codebreaker.core.sheet import Style, check_sheet
from codebreaker.core.text import normalise
from codebreaker.notation.codes import peg_words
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
    check_sheet(read.rules, style, (*rows, *read.rows))
    return Pasted(read.rules, style, (*rows, *read.rows), read, misfit)


def carry_rows(rows: Sequence[Row], old: PegSet, new: PegSet) -> tuple[Row, ...]:
    """The same rows in another set. Each peg keeps its name, wherever that set has it."""
    colours = peg_words(new).names

    def carried(colour: Colour) -> Colour:
        name = normalise(old.name(colour))
        if colour == EMPTY or name in colours:
            return colour if colour == EMPTY else colours[name]
        # The usual pegs are known by their numbers too.
        if old == USUAL_PEGS and colour in colours:
            return colours[colour]
        if new == USUAL_PEGS and name in colours.values():
            return name
        raise NotationError(
            Message(
                "Your rows have the peg {name}, and that set does not.",
                name=quoted(old.name(colour)),
            )
        )

    return tuple(Row("".join(map(carried, guess)), marks) for guess, marks in rows)
