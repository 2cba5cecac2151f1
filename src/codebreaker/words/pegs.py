"""Colours, codes, marks and the pieces of a board, in words."""

import re
from collections.abc import Iterator, Sequence

from codebreaker.core.colours import DIGITS, NAME_MESSAGES, Colour
from codebreaker.core.draft import EMPTY
from codebreaker.core.marks import Marks, Row
from codebreaker.words.language import _, listed, ngettext, said

# Characters for private use, which `printable` keeps out of any text from outside.
_SIGNS = "".join(chr(0xE000 + place) for place in range(len(DIGITS)))
_SIGN = re.compile(f"([{_SIGNS}])")


def colour_name(colour: Colour) -> str:
    return _("empty") if colour == EMPTY else said(NAME_MESSAGES[colour])


def peg(colour: Colour) -> str:
    """A colour in a sentence. A screen draws it as a peg, and `plain` gives it its name."""
    return _SIGNS[DIGITS.index(colour)]


def pegs(colours: str) -> str:
    return listed(map(peg, colours))


def code_pegs(code: str) -> str:
    return " ".join(map(peg, code))


def parts(sentence: str) -> Iterator[tuple[str, Colour]]:
    """Each run of words with no colour, and each peg as its name and colour."""
    starts_sentence = True
    for part in filter(None, _SIGN.split(sentence)):
        if _SIGN.fullmatch(part):
            name = colour_name(colour := DIGITS[_SIGNS.index(part)])
            yield name.capitalize() if starts_sentence else name, colour
        else:
            yield part, ""
        starts_sentence = part.endswith((". ", "\n"))


def plain(sentence: str) -> str:
    return "".join(text for text, _colour in parts(sentence))


def code_text(code: str) -> str:
    return ", ".join(map(colour_name, code))


def blacks_text(count: int) -> str:
    return ngettext("{n} black", "{n} black", count)


def whites_text(count: int) -> str:
    return ngettext("{n} white", "{n} white", count)


def marks_text(marks: Marks) -> str:
    return f"{blacks_text(marks.black)}, {whites_text(marks.white)}"


def row_text(number: int, row: Row) -> str:
    code, marks = code_text(row.guess), marks_text(row.marks)
    return _("Row {number}: {code}. {marks}", number=number, code=code, marks=marks)


def rows_text(numbers: Sequence[int]) -> str:
    return ngettext("row {numbers}", "rows {numbers}", len(numbers), numbers=listed(numbers))


def palette_peg_name(colour: Colour, is_picked: bool = False, is_crossed_out: bool = False) -> str:
    name = _("Peg {digit}: {colour}", digit=colour, colour=colour_name(colour))
    return ", ".join([name, *[_("picked")] * is_picked, *[_("crossed out")] * is_crossed_out])


def hole_name(row: int, hole: int, colour: Colour, is_held: bool = False) -> str:
    name = _("Row {row}, hole {hole}: {peg}", row=row, hole=hole, peg=colour_name(colour))
    return f"{name}, {_('held')}" if is_held else name


def note_name(hole: int, colour: Colour, is_confirmed: bool, is_crossed_out: bool) -> str:
    name = _("Hole {hole}: {colour}", hole=hole, colour=colour_name(colour))
    return ", ".join([name, *[_("confirmed")] * is_confirmed, *[_("crossed out")] * is_crossed_out])


def marks_name(number: int, row: Row | None) -> str:
    if row:
        return row_text(number, row)
    marks = marks_text(Marks(0, 0))
    return _("Row {number} is not marked yet: {marks}", number=number, marks=marks)


def secret_peg_name(hole: int, colour: Colour | None) -> str:
    shown = colour_name(colour) if colour else _("hidden")
    return _("Secret peg {hole}: {peg}", hole=hole, peg=shown)
