"""A set of pegs, read as people type it."""

import re
import unicodedata

from codebreaker.core.errors import NotationError, quoted
from codebreaker.core.message import Message
from codebreaker.core.peg_sets import BLANK, PegSet
from codebreaker.core.rules import COLOURS
from codebreaker.core.text import normalise

LONGEST_NAME = 16


def parse_set(text: str) -> PegSet:
    """Read `ABCDEF`, or names between commas such as `black,white,pink`."""
    normalise(text)
    plain = unicodedata.normalize("NFKC", text).strip()
    if re.search("[,;]", plain):
        names = [name.strip() for name in re.split("[,;]", plain.rstrip(",;"))]
    else:
        names = plain.split() if " " in plain else list(plain)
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
        _check_name(name)
        if normalise(name) in seen:
            raise NotationError(Message("The set has {name} twice.", name=quoted(name)))
        seen.add(normalise(name))
    return PegSet(tuple(names))


def _check_name(name: str) -> None:
    """Any other sign could be part of a row, and one peg's digits could pass for several pegs."""
    is_picture = len(name) == 1 and unicodedata.category(name) == "So"
    is_word = name.isalnum() and (name[0].isalpha() if name[1:] else len(normalise(name)) == 1)
    if not (name == BLANK or is_picture or is_word) or len(name) > LONGEST_NAME:
        raise NotationError(
            Message(
                "{name} cannot name a peg. Use one letter or digit, or one word of at most "
                "{most} letters.",
                name=quoted(name),
                most=LONGEST_NAME,
            )
        )
