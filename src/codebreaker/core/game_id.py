"""A set-up written as twelve characters. docs/formats.md specifies the layout."""

import re
from functools import lru_cache
from math import prod

from codebreaker.core.errors import GameIdError, RulesError, quoted
from codebreaker.core.message import Message
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Level, Mode, Setup
from codebreaker.core.text import normalise

# Crockford's base 32, which leaves out the letters that look like digits.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011", " -")
_LENGTH = 12
_PAIRS = [first + second for first in _ALPHABET for second in _ALPHABET]
# To the digits that `int` reads in base 32.
_PLAIN_DIGITS = bytes.maketrans(_ALPHABET.encode(), b"0123456789ABCDEFGHIJKLMNOPQRSTUV")
_AS_WRITTEN = re.compile("-".join([f"[{_ALPHABET}]{{4}}"] * 3))

# Every ID is a multiple of this prime, which no single wrong character or swap of two survives.
_CHECK_PRIME = 1021
_CHECK_SPAN = 32 * 32

_KINDS = (
    (Mode.STANDARD, None),
    (Mode.PUZZLE, Level.EASY),
    (Mode.PUZZLE, Level.MEDIUM),
    (Mode.PUZZLE, Level.HARD),
    (Mode.ADVERSARY, None),
    (Mode.KEEPER, None),
    (Mode.SOLVE, None),
)
# Kind (one is spare), strict, pegs, colours, attempts, repeats.
_RADIXES = (8, 2, 9, 9, 30, 2)
_FIELDS_SPAN = prod(_RADIXES)


def format_id(setup: Setup) -> str:
    rules = setup.rules
    kind = _KINDS.index((setup.mode, setup.level))
    fields = (
        kind,
        setup.strict,
        rules.pegs - 2,
        rules.colours - 2,
        rules.attempts - 1,
        rules.repeats,
    )
    number = setup.seed
    for value, radix in zip(fields, _RADIXES, strict=True):
        number = number * radix + value
    number *= _CHECK_SPAN
    number += -number % _CHECK_PRIME
    return "{}{}-{}{}-{}{}".format(*[_PAIRS[number >> bit & 1023] for bit in range(50, -1, -10)])


def parse_id(text: str) -> Setup:
    seed, fields = divmod(_checked_number(text) // _CHECK_SPAN, _FIELDS_SPAN)
    try:
        rules, mode, strict, level = _unpacked(fields)
        return Setup(rules, seed, mode, strict, level)
    except (IndexError, RulesError):
        raise GameIdError(
            Message(
                "The game ID {text} is mistyped, or comes from a newer Code Breaker.",
                text=quoted(text),
            )
        ) from None


@lru_cache
def _unpacked(number: int) -> tuple[Rules, Mode, bool, Level | None]:
    fields = []
    for radix in reversed(_RADIXES):
        number, value = divmod(number, radix)
        fields.append(value)
    repeats, attempts, colours, pegs, strict, kind = fields
    mode, level = _KINDS[kind]
    return Rules(pegs + 2, colours + 2, attempts + 1, bool(repeats)), mode, bool(strict), level


def find_id(text: str) -> Setup:
    """Read an ID alone, or the one at the end of a shared game."""
    found = re.search(r"\b\w{4}-\w{4}-\w{4}\b", text)
    return parse_id(found[0] if found else text)


def _checked_number(text: str) -> int:
    plain = text if isinstance(text, str) and _AS_WRITTEN.fullmatch(text) else _tidied(text)
    number = int(plain.encode().translate(_PLAIN_DIGITS, b"-"), 32)
    if number % _CHECK_PRIME or number % _CHECK_SPAN >= _CHECK_PRIME:
        raise GameIdError(
            Message("The game ID {text} has a typo. Check each character.", text=quoted(text))
        )
    return number


def _tidied(text: str) -> str:
    plain = normalise(text).upper().translate(_LOOKALIKES)
    if len(plain) != _LENGTH or not set(plain) <= set(_ALPHABET):
        raise GameIdError(
            Message(
                "{text} is not a game ID: an ID is 12 letters and digits, in three groups of four.",
                text=quoted(text),
            )
        )
    return plain
