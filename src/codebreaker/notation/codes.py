"""Codes and marks, read as people type them."""

import re

from codebreaker.core.colours import DIGITS, NAMES, Code
from codebreaker.core.errors import NotationError, quoted
from codebreaker.core.marks import NO_MARKS, Marks
from codebreaker.core.message import Message
from codebreaker.core.rules import Rules
from codebreaker.core.text import normalise

_BY_NAME = {name: digit for digit, name in NAMES.items()}
_BY_LETTER = {name[0]: digit for digit, name in NAMES.items()} | {digit: digit for digit in DIGITS}

_MARKS_PAIR = r"([0-9]{1,2})(?: ?[,/;] ?| )([0-9]{1,2})"
_MARKS_COUNT = r"([0-9]{1,2}) ?(b|w)(?:lacks?|hites?)?"


def parse_code(text: str, rules: Rules | None = None) -> Code:
    """Read `1123`, `1 1 2 3`, `RRYG` or `red red yellow green`, and check it against the rules."""
    words = re.findall(r"[^ ,;-]+", normalise(text))
    if not words:
        raise NotationError(
            Message("The code is empty. Write one digit for each peg, such as 1123.")
        )
    if rules and len(words) == rules.pegs:
        words = ["0" if word == "10" else word for word in words]
    code = "".join(_colours_in(word) for word in words)
    if rules:
        rules.check(code)
    return code


def _colours_in(word: str) -> str:
    if word in _BY_NAME:
        return _BY_NAME[word]
    if all(letter in _BY_LETTER for letter in word):
        return "".join(_BY_LETTER[letter] for letter in word)
    raise NotationError(
        Message(
            "{word} is not a colour or a code. Use digits (1123), initials (RRYG) "
            "or names (red red yellow green).",
            word=quoted(word),
        )
    )


def parse_marks(text: str, *, white_first: bool = False) -> Marks:
    """Read `1b2w`, `BWW`, `1,2` or `-`. `white_first` applies to a bare pair of numbers."""
    plain = normalise(text)
    if plain in ("0", "-", "none"):
        return NO_MARKS
    if pair := re.fullmatch(_MARKS_PAIR, plain):
        first, second = int(pair[1]), int(pair[2])
        return Marks(second, first) if white_first else Marks(first, second)
    if re.fullmatch(r"[bw][bw ,;]*", plain):
        return Marks(plain.count("b"), plain.count("w"))
    counts = re.fullmatch(f"{_MARKS_COUNT}(?:[ ,/;]*{_MARKS_COUNT})?", plain)
    if counts and counts[2] != counts[4]:
        by_letter = {counts[2]: int(counts[1]), counts[4]: int(counts[3] or 0)}
        return Marks(by_letter.get("b", 0), by_letter.get("w", 0))
    raise NotationError(
        Message(
            "{text} is not marks. Write them like 1b2w, BWW or 1,2, and 0 for none.",
            text=quoted(text.strip()),
        )
    )
