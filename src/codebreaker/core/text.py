"""Typed or pasted text, made plain before a game ID or a row is read from it."""

import unicodedata

from codebreaker.core.errors import NotationError, quoted, wrong_type
from codebreaker.core.message import Message

LONGEST_TEXT = 1000
# Follows a sign such as the heart, to ask for it in colour.
AS_EMOJI = "\ufe0f"


def normalise(text: str, limit: int = LONGEST_TEXT) -> str:
    """Lower case, plain digits and dashes, single spaces, and nothing invisible."""
    return " ".join(plain_characters(text, limit).casefold().split())


def plain_characters(text: str, limit: int = LONGEST_TEXT) -> str:
    if not isinstance(text, str):
        raise wrong_type("text such as '1123'", text)
    if len(text) > limit:
        raise NotationError(
            Message("{text} is longer than {limit:,} characters.", text=quoted(text), limit=limit)
        )
    plain = unicodedata.normalize("NFKC", text)
    return plain if plain.isascii() else "".join(map(_plain_character, plain))


def _plain_character(char: str) -> str:
    category = unicodedata.category(char)
    if category == "Pd" or char == "−":
        return "-"
    return "" if category == "Cf" or char == AS_EMOJI else char


def parse_number(typed: str) -> int:
    if not (typed.isdecimal() and len(typed) < 10 and int(typed)):
        raise NotationError(Message("{text} is not a number from 1 up.", text=quoted(typed)))
    return int(typed)


def usage_error(usage: str) -> NotationError:
    return NotationError(Message("Type it like this: {usage}", usage=usage))
