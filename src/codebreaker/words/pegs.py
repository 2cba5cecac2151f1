"""Colours, codes, marks and the pieces of a board, in words."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from codebreaker.core.colours import DIGITS, Colour
from codebreaker.core.draft import EMPTY
from codebreaker.core.marks import UNKNOWN, Marks, Row
from codebreaker.core.peg_sets import BLANK, KNOWN_COLOURS, USUAL_PEGS, PegSet
from codebreaker.words.wording import Wording, capitalised

# Characters for private use, which `printable` keeps out of any text from outside.
_SIGNS = "".join(chr(0xE000 + place) for place in range(len(DIGITS)))
_SIGN = re.compile(f"([{_SIGNS}])")


def colour_name(say: Wording, colour: Colour) -> str:
    if colour == EMPTY:
        return say("empty")
    names = say.pegs if DIGITS.index(colour) < len(say.pegs.names) else USUAL_PEGS
    return peg_name(say, names.name(colour))


def peg_name(say: Wording, name: str) -> str:
    """A colour's English name is translated, and any other is the player's own."""
    known = KNOWN_COLOURS.get(name)
    # A black peg is no black mark.
    return Wording(say.language).message(known.name) if known else name


def labels(say: Wording, code: str) -> str:
    """The code as it is typed: the digit or letter that is on each peg."""
    return "".join(BLANK if c == EMPTY else say.pegs.looks[DIGITS.index(c)].label for c in code)


def peg(colour: Colour) -> str:
    """A colour in a sentence. A screen draws it as a peg, and `plain` gives it its name."""
    return _SIGNS[DIGITS.index(colour)]


def pegs(say: Wording, colours: str) -> str:
    return say.listed(map(peg, colours))


def code_pegs(code: str) -> str:
    return " ".join(map(peg, code))


def parts(say: Wording, sentence: str) -> Iterator[tuple[str, Colour]]:
    """Each run of words with no colour, and each peg as its name and colour."""
    starts_sentence = True
    for part in filter(None, _SIGN.split(sentence)):
        if _SIGN.fullmatch(part):
            name = colour_name(say, colour := DIGITS[_SIGNS.index(part)])
            yield capitalised(name) if starts_sentence and name[1:] else name, colour
        else:
            yield part, ""
        starts_sentence = part.endswith((". ", "\n"))


def plain(say: Wording, sentence: str) -> str:
    return "".join(text for text, _colour in parts(say, sentence))


def code_text(say: Wording, code: str) -> str:
    return ", ".join(map(partial(colour_name, say), code))


def blacks_text(say: Wording, count: int) -> str:
    if say.is_lock:
        return say.plural("{n} well-placed digit", "{n} well-placed digits", count)
    return say.plural("{n} black", "{n} black", count)


def whites_text(say: Wording, count: int) -> str:
    if say.is_lock:
        return say.plural("{n} misplaced digit", "{n} misplaced digits", count)
    return say.plural("{n} white", "{n} white", count)


def marks_text(say: Wording, marks: Marks) -> str:
    if marks.white == UNKNOWN:
        return say.plural("{n} in place", "{n} in place", marks.black)
    return f"{blacks_text(say, marks.black)}, {whites_text(say, marks.white)}"


def marks_in_short(say: Wording, marks: Marks) -> str:
    """Without the kind that there is none of."""
    if marks.white == UNKNOWN:
        return marks_text(say, marks)
    black, white = blacks_text(say, marks.black), whites_text(say, marks.white)
    if marks.black and marks.white:
        return say("{others} and {last}", others=black, last=white)
    return black if marks.black else white if marks.white else say("no marks")


def marks_explained(say: Wording) -> str:
    return say(
        "A black mark is a peg of the right colour in the right hole. A white mark is a right "
        "colour in a wrong hole. Each hidden peg earns one mark at most, and the order of the "
        "marks tells you nothing."
    )


def row_text(say: Wording, number: int, row: Row) -> str:
    code, marks = code_text(say, row.guess), marks_text(say, row.marks)
    return say("Row {number}: {code}. {marks}", number=number, code=code, marks=marks)


def rows_text(say: Wording, numbers: Sequence[int]) -> str:
    return say.plural("row {numbers}", "rows {numbers}", len(numbers), numbers=say.listed(numbers))


def palette_peg_name(
    say: Wording, colour: Colour, is_picked: bool = False, is_crossed_out: bool = False
) -> str:
    name = say("Peg {digit}: {colour}", digit=labels(say, colour), colour=colour_name(say, colour))
    return ", ".join([name, *[say("picked")] * is_picked, *[say("crossed out")] * is_crossed_out])


def hole_name(say: Wording, row: int, hole: int, colour: Colour, is_held: bool = False) -> str:
    name = say("Row {row}, hole {hole}: {peg}", row=row, hole=hole, peg=colour_name(say, colour))
    return ", ".join([name, *[say("held")] * is_held])


def note_name(
    say: Wording, hole: int, colour: Colour, is_confirmed: bool, is_crossed_out: bool
) -> str:
    name = say("Hole {hole}: {colour}", hole=hole, colour=colour_name(say, colour))
    return ", ".join(
        [name, *[say("confirmed")] * is_confirmed, *[say("crossed out")] * is_crossed_out]
    )


def marks_name(say: Wording, number: int, row: Row | None) -> str:
    if row:
        return row_text(say, number, row)
    marks = marks_text(say, Marks(0, 0))
    return say("Row {number} is not marked yet: {marks}", number=number, marks=marks)


def secret_peg_name(say: Wording, hole: int, colour: Colour | None) -> str:
    shown = colour_name(say, colour) if colour else say("hidden")
    return say("Secret peg {hole}: {peg}", hole=hole, peg=shown)


def set_name(say: Wording, pegs: PegSet) -> str:
    """Its pegs, since those are what a player can compare with the board in front of them."""
    if pegs == USUAL_PEGS:
        return say("The usual colours")
    return (
        " ".join(pegs.names)
        if pegs.has_characters
        else ", ".join(map(partial(peg_name, say), pegs.names))
    )


def colours_line(say: Wording, palette: str) -> str:
    named = ", ".join(
        " ".join(dict.fromkeys((labels(say, c), colour_name(say, c)))) for c in palette
    )
    return say("Colours: {colours}", colours=named)


def codes_left(say: Wording, count: int) -> str:
    return say.plural("{n} code still fits.", "{n} codes still fit.", count)
