"""Colours, codes and marks in words."""

from codebreaker.core.colours import DIGITS, Colour
from codebreaker.core.draft import EMPTY
from codebreaker.core.marks import Marks, Row
from codebreaker.desktop.words.language import listed, tr

_NAMES = (
    lambda: tr("red"),
    lambda: tr("yellow"),
    lambda: tr("green"),
    lambda: tr("blue"),
    lambda: tr("orange"),
    lambda: tr("purple"),
    lambda: tr("cyan"),
    lambda: tr("magenta"),
    lambda: tr("tan"),
    lambda: tr("silver"),
)


def colour_name(colour: Colour) -> str:
    return tr("empty") if colour == EMPTY else _NAMES[DIGITS.index(colour)]()


def code_text(code: str) -> str:
    return ", ".join(map(colour_name, code))


def colours_text(colours: str) -> str:
    """With their numbers, for those who go by number."""
    return listed(f"{colour_name(colour)}\N{NO-BREAK SPACE}({colour})" for colour in colours)


def marks_text(marks: Marks) -> str:
    return f"{tr('%Ln black', n=marks.black)}, {tr('%Ln white', n=marks.white)}"


def row_text(number: int, row: Row) -> str:
    return tr(
        "Row {number}: {code}. {marks}",
        number=number,
        code=code_text(row.guess),
        marks=marks_text(row.marks),
    )


def rows_text(numbers: tuple[int, ...]) -> str:
    if len(numbers) == 1:
        return tr("row {number}", number=numbers[0])
    return tr("rows {numbers}", numbers=listed(numbers))
