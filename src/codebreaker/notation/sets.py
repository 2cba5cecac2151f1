"""A set of pegs, read as people type it, and rows carried from one set to another."""

import re
import unicodedata
from collections.abc import Sequence

from codebreaker.core.colours import EMPTY, Colour
from codebreaker.core.errors import NotationError, quoted
from codebreaker.core.marks import Row
from codebreaker.core.message import Message
from codebreaker.core.peg_sets import BLANK, USUAL_PEGS, PegSet
from codebreaker.core.rules import COLOURS
from codebreaker.core.text import normalise
from codebreaker.notation.codes import name_key, peg_words

LONGEST_NAME = 16

_SPAN = re.compile(r"([0-9])(?:, ?[0-9])*,? ?(?:\.\.\.?|-|to),? ?([0-9]|10)")
_ARROWS = frozenset("←↑→↓↔⇒⇔")
_ONE_TO_TEN = [str(number) for number in range(1, 11)]
# One character as it is seen: an emoji may have a skin tone, be a flag, or join several.
_PART = ".[\ufe0f\U0001f3fb-\U0001f3ff]*"
_SIGN = re.compile(f"[\U0001f1e6-\U0001f1ff]{{2}}|{_PART}(?:\u200d{_PART})*", re.DOTALL)


def parse_set(text: str) -> PegSet:
    """Read `ABCDEF`, or names between commas such as `black,white,pink`."""
    normalise(text)
    plain = unicodedata.normalize("NFKC", text).strip()
    if span := _SPAN.fullmatch(plain):
        names = list(map(str, range(int(span[1]), int(span[2]) + 1)))
    elif re.search("[,;]", plain):
        names = [" ".join(name.split()) for name in re.split("[,;]", plain.rstrip(",;"))]
    else:
        names = plain.split() if " " in plain else _SIGN.findall(plain)
    if len(names) not in COLOURS:
        raise NotationError(
            Message(
                "A set has {least} to {most} pegs, and this has {count}. Write it like ABCDEF or "
                "black,white,pink.",
                least=COLOURS[0],
                most=COLOURS[-1],
                count=len(names),
            )
        )
    seen = set()
    for name in names:
        if names != _ONE_TO_TEN:
            _check_name(name)
        if name_key(name) in seen:
            raise NotationError(Message("The set has {name} twice.", name=quoted(name)))
        seen.add(name_key(name))
    for name in names:
        first, *others = re.split("[ -]", normalise(name))
        if others and first in seen and any(key.startswith(others[0]) for key in seen):
            raise NotationError(Message("{name} could be read as two pegs.", name=quoted(name)))
    return PegSet(tuple(names))


def _check_name(name: str) -> None:
    """Any other sign could be part of a row, and one peg's digits could pass for several pegs."""
    key = name_key(name)
    is_picture = _SIGN.fullmatch(name) and (unicodedata.category(name[0]) == "So" or key in _ARROWS)
    is_word = all(map(str.isalnum, re.split("[ -]", name))) and (
        name[0].isalpha() if name[1:] else len(key) == 1
    )
    if not (name == BLANK or is_picture or is_word) or len(name) > LONGEST_NAME:
        raise NotationError(
            Message(
                "{name} cannot name a peg. Use one letter, digit, arrow or emoji, or a name of at "
                "most {most} letters.",
                name=quoted(name),
                most=LONGEST_NAME,
            )
        )


def carry_rows(rows: Sequence[Row], old: PegSet, new: PegSet) -> tuple[Row, ...]:
    """The same rows in another set. Each peg keeps its name, wherever that set has it."""
    colours = peg_words(new).names

    def carried(colour: Colour) -> Colour:
        name = name_key(old.name(colour))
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
