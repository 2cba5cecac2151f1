"""Rows as a program gives them: one text, or a list of texts and pairs."""

from collections.abc import Iterable
from functools import partial
from itertools import islice
from operator import index
from typing import SupportsIndex

from codebreaker.core.errors import NotationError, wrong_type
from codebreaker.core.marks import Marks, Row, check_marks
from codebreaker.core.peg_sets import USUAL_PEGS
from codebreaker.core.rules import Rules
from codebreaker.core.sheet import MOST_ROWS
from codebreaker.notation.codes import parse_code
from codebreaker.notation.files import RowFile
from codebreaker.notation.finding import rows_in
from codebreaker.notation.reading import OtherBoardError, ReadRows, read_board, read_gathered
from codebreaker.notation.rows import Notation, blaming_row, check_room, check_told_marks


def read_values(given: object, rules: Rules, notation: Notation) -> ReadRows:
    if not isinstance(given, Iterable) or isinstance(given, bytes):
        raise wrong_type("a list of rows", given)
    try:
        if isinstance(given, str):
            return read_board(given, rules, notation)
        rows = list(islice(given, MOST_ROWS + 1))
        read = read_gathered(partial(_rows, rows), rules, notation)
        return read.written_as(row for row in rows if isinstance(row, str))
    except OtherBoardError as error:
        raise NotationError(f"{error} These rows can be read with: {_arguments(error)}") from None


def _arguments(fitting: OtherBoardError) -> str:
    pegs, style = fitting.notation.pegs, fitting.notation.marks
    others = {"peg_set": "" if pegs == USUAL_PEGS else pegs, "marks": style}
    given = (f"{name}='{value}'" for name, value in others.items() if value)
    return ", ".join((repr(fitting.rules), *given))


def _rows(given: list[object], rules: Rules, notation: Notation) -> RowFile:
    rows: list[Row] = []
    for number, row in enumerate(given, 1):
        with blaming_row(number):
            for found in _rows_of(row, rules, notation):
                check_room(rows)
                rows.append(found)
    return RowFile(tuple(rows))


def _rows_of(given: object, rules: Rules, notation: Notation) -> list[Row]:
    match given:
        case str():
            return rows_in(given, rules, notation)
        case (str(guess), str() | int() as text):
            marks = notation.parse_marks(str(text), pegs=rules.pegs)
            check_told_marks(marks, rules.pegs)
        case (str(guess), (SupportsIndex() as black, SupportsIndex() as white)):
            marks = Marks(index(black), index(white))
            check_marks(marks, rules.pegs)
        case _:
            raise NotationError("Expected '1123=1b2w', or a pair such as ('1123', (1, 2)).")
    return [Row(parse_code(guess, rules, notation.pegs, with_holes=True), marks)]
