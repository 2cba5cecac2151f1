"""Colours, codes, marks and the pieces of a board, in words."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from codebreaker.core.colours import DIGITS, Colour
from codebreaker.core.draft import EMPTY
from codebreaker.core.marks import UNKNOWN, Marks, Row
from codebreaker.core.peg_sets import BLANK, KNOWN_COLOURS, USUAL_PEGS, PegSet
from codebreaker.words.language import _, capitalised, listed, ngettext, said

# Characters for private use, which `printable` keeps out of any text from outside.
_SIGNS = "".join(chr(0xE000 + place) for place in range(len(DIGITS)))
_SIGN = re.compile(f"([{_SIGNS}])")


_in_use = USUAL_PEGS


def use_pegs(pegs: PegSet) -> None:
    """Name the colours by this set from now on."""
    global _in_use
    _in_use = pegs


def pegs_in_use() -> PegSet:
    return _in_use


@contextmanager
def worded_in(pegs: PegSet) -> Iterator[None]:
    before = _in_use
    use_pegs(pegs)
    try:
        yield
    finally:
        use_pegs(before)


def colour_name(colour: Colour) -> str:
    if colour == EMPTY:
        return _("empty")
    names = _in_use if DIGITS.index(colour) < len(_in_use.names) else USUAL_PEGS
    return peg_name(names.name(colour))


def peg_name(name: str) -> str:
    """A colour's English name is translated, and any other is the player's own."""
    return said(KNOWN_COLOURS[name].name) if name in KNOWN_COLOURS else name


def labels(code: str) -> str:
    """The code as it is typed: the digit or letter that is on each peg."""
    return "".join(BLANK if c == EMPTY else _in_use.looks[DIGITS.index(c)].label for c in code)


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
            yield capitalised(name) if starts_sentence and name[1:] else name, colour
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
    if marks.white == UNKNOWN:
        return ngettext("{n} in place", "{n} in place", marks.black)
    return f"{blacks_text(marks.black)}, {whites_text(marks.white)}"


def marks_explained() -> str:
    return _(
        "A black mark is a peg of the right colour in the right hole. A white mark is a right "
        "colour in a wrong hole. Each hidden peg earns one mark at most, and the order of the "
        "marks tells you nothing."
    )


def row_text(number: int, row: Row) -> str:
    code, marks = code_text(row.guess), marks_text(row.marks)
    return _("Row {number}: {code}. {marks}", number=number, code=code, marks=marks)


def rows_text(numbers: Sequence[int]) -> str:
    return ngettext("row {numbers}", "rows {numbers}", len(numbers), numbers=listed(numbers))


def palette_peg_name(colour: Colour, is_picked: bool = False, is_crossed_out: bool = False) -> str:
    name = _("Peg {digit}: {colour}", digit=labels(colour), colour=colour_name(colour))
    return ", ".join([name, *[_("picked")] * is_picked, *[_("crossed out")] * is_crossed_out])


def hole_name(row: int, hole: int, colour: Colour, is_held: bool = False) -> str:
    name = _("Row {row}, hole {hole}: {peg}", row=row, hole=hole, peg=colour_name(colour))
    return ", ".join([name, *[_("held")] * is_held])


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
