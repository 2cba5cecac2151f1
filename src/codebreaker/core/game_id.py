"""A set-up written as twelve characters. docs/formats.md specifies the layout."""

import re

from codebreaker.core.errors import GameIdError, RulesError, quoted
from codebreaker.core.message import Message
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Level, Mode, Setup
from codebreaker.core.text import normalise

# Crockford's base 32, which leaves out the letters that look like digits.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011", " -")
_LENGTH = 12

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
)
# Kind (two are spare), strict, pegs, colours, attempts, repeats.
_RADIXES = (8, 2, 9, 9, 30, 2)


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
    text = "".join(_ALPHABET[number >> 5 * place & 31] for place in reversed(range(_LENGTH)))
    return f"{text[:4]}-{text[4:8]}-{text[8:]}"


def parse_id(text: str) -> Setup:
    number = _checked_number(text) // _CHECK_SPAN
    fields = []
    for radix in reversed(_RADIXES):
        number, value = divmod(number, radix)
        fields.append(value)
    repeats, attempts, colours, pegs, strict, kind = fields
    try:
        mode, level = _KINDS[kind]
        rules = Rules(pegs + 2, colours + 2, attempts + 1, bool(repeats))
        return Setup(rules, number, mode, bool(strict), level)
    except (IndexError, RulesError):
        raise GameIdError(
            Message(
                "The game ID {text} is mistyped, or comes from a newer Code Breaker.",
                text=quoted(text),
            )
        ) from None


def find_id(text: str) -> Setup:
    """Read an ID alone, or the one at the end of a shared game."""
    found = re.search(r"\b\w{4}-\w{4}-\w{4}\b", text)
    return parse_id(found[0] if found else text)


def _checked_number(text: str) -> int:
    plain = normalise(text).upper().translate(_LOOKALIKES)
    if len(plain) != _LENGTH or not set(plain) <= set(_ALPHABET):
        raise GameIdError(
            Message(
                "{text} is not a game ID: an ID is 12 letters and digits, in three groups of four.",
                text=quoted(text),
            )
        )
    number = 0
    for char in plain:
        number = number * 32 + _ALPHABET.index(char)
    if number % _CHECK_PRIME or number % _CHECK_SPAN >= _CHECK_PRIME:
        raise GameIdError(
            Message("The game ID {text} has a typo. Check each character.", text=quoted(text))
        )
    return number
