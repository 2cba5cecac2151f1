"""Codes, read as people type them."""

import re
from collections import Counter
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from codebreaker.core.colours import DIGITS, EMPTY, Code, Colour
from codebreaker.core.errors import IllegalMoveError, NotationError, RepeatedColourError, quoted
from codebreaker.core.message import Message
from codebreaker.core.peg_sets import BLANK, KNOWN_AS, USUAL_PEGS, PegSet, known_colour
from codebreaker.core.rules import Rules
from codebreaker.core.text import normalise


class PegCountError(IllegalMoveError):
    """A code of the wrong length for its board."""


class PegWords(NamedTuple):
    """What stands for each colour: its whole name, and single letters that can be run together."""

    names: dict[str, Colour]
    letters: dict[str, Colour]


def name_key(name: str) -> str:
    """`Light blue`, `light-blue` and `lightblue` are one name."""
    return re.sub("[ -]", "", normalise(name))


@lru_cache(32)
def peg_words(pegs: PegSet) -> PegWords:
    names = dict(zip(map(name_key, pegs.names), DIGITS, strict=False))
    initials = Counter(name[0] for name in names)
    letters = {name[0]: colour for name, colour in names.items() if initials[name[0]] == 1}
    if not pegs.has_characters:
        # A peg that is named by a word has its number on it.
        if "10" in names or not any(map(str.isdecimal, names)):
            letters |= {colour: colour for colour in names.values()}
        painted = {known_colour(name): colour for name, colour in names.items()}
        signs = ((sign, known) for sign, known in KNOWN_AS.items() if not sign[1:])
        letters |= {sign: painted[known] for sign, known in signs if known in painted}
    return PegWords(names, letters | {name: names[name] for name in names if len(name) == 1})


def joined_names(plain: str, pegs: PegSet) -> str:
    """The text with each peg's name as one word."""
    for name in _parted_names(pegs):
        plain = name.sub(lambda found: re.sub("[ -]", "", found[0]), plain)
    return plain


@lru_cache(32)
def _parted_names(pegs: PegSet) -> list[re.Pattern[str]]:
    names = (re.split("[ -]+", normalise(name)) for name in sorted(pegs.names, key=len)[::-1])
    patterns = ("[ -]".join(map(re.escape, words)) for words in names if words[1:])
    return [re.compile(rf"\b{pattern}\b", re.IGNORECASE) for pattern in patterns]


def board_for(rules: Rules, pegs: PegSet) -> Rules:
    return rules if pegs == USUAL_PEGS else replace(rules, colours=len(pegs.names))


def parse_code(
    text: str, rules: Rules | None = None, pegs: PegSet = USUAL_PEGS, *, with_holes: bool = False
) -> Code:
    """Read `1123`, `1 1 2 3`, `RRYG` or `red red yellow green`, and check it against the rules.

    `with_holes` allows empty ones, unless the set has a blank among its colours.
    """
    words = re.findall(r"[^ ,;-]+", joined_names(normalise(text), pegs))
    if not words:
        raise NotationError(
            Message("The code is empty. Write one digit for each peg, such as 1123.")
        )
    if rules and len(words) == rules.pegs and not pegs.has_characters:
        words = ["0" if word == "10" else word for word in words]
    code = "".join(_colours_in(word, pegs, with_holes) for word in words)
    if rules and pegs == USUAL_PEGS and EMPTY not in code:
        rules.check(code)
    elif rules:
        _check(code, rules, pegs)
    return code


def write_code(code: Code, pegs: PegSet) -> str:
    return code.replace(EMPTY, BLANK) if pegs == USUAL_PEGS else pegs.write(code)


def _colours_in(word: str, pegs: PegSet, with_holes: bool) -> str:
    names, letters = peg_words(pegs)
    if with_holes:
        letters = {BLANK: EMPTY} | letters
    if word in names:
        return names[word]
    if all(letter in letters for letter in word):
        return "".join(letters[letter] for letter in word)
    if pegs != USUAL_PEGS:
        raise _not_in_set(word, pegs.names)
    raise NotationError(
        Message(
            "{word} is not a colour or a code. Use digits (1123), initials (RRYG) "
            "or names (red red yellow green).",
            word=quoted(word),
        )
    )


def _check(code: Code, rules: Rules, pegs: PegSet) -> None:
    """As the rules would, but in the set's own names."""
    if len(code) != rules.pegs:
        raise PegCountError(
            Message(
                "A code has {pegs} pegs, and {code} has {count}.",
                pegs=rules.pegs,
                code=quoted(write_code(code, pegs)),
                count=len(code),
            )
        )
    placed = code.replace(EMPTY, "")
    for colour in placed:
        if colour not in rules.palette:
            raise _not_in_set(pegs.name(colour), pegs.names[: rules.colours])
    if not rules.repeats and len(set(placed)) < len(placed):
        raise RepeatedColourError(write_code(code, pegs))


def _not_in_set(word: str, names: tuple[str, ...]) -> NotationError:
    return NotationError(
        Message(
            "{word} is not made of this board’s pegs, which are {pegs}.",
            word=quoted(word),
            pegs=" ".join(names),
        )
    )
