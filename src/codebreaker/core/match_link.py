"""A whole match so far, written as one word for the other player. docs/formats.md specifies it.

It carries the codes and the guesses, so there is no mark or point to trust.
"""

import re
from base64 import b32decode, b32encode
from binascii import crc32
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from itertools import accumulate, islice
from typing import NamedTuple

from codebreaker.core.challenge import ChallengeError, tidy_name
from codebreaker.core.match import KEY_DIGITS, Leg, Match, check_legs
from codebreaker.core.message import Message
from codebreaker.core.rules import Rules
from codebreaker.core.text import normalise

# A version that knows no matches takes this for a newer challenge, and says so.
_HEAD = "CB2-M-"
_CHECK_BYTES = 4
# The longest match, in its message, has under half as many characters.
LONGEST_MESSAGE = 10_000
# Mail may break a long line.
_MOST_PIECES = 80
# Each of the two names may look like a link too.
_MOST_TRACES = 8
_TRACE = re.compile(r"\bcb2(?:-m-|(?:-m?)?$)")
# Sender, first, rounds, pegs, colours, attempts, repeats, legs.
_RADIXES = (2, 2, 10, 9, 9, 30, 2, 21)


class MatchLink(NamedTuple):
    key: str
    rules: Rules
    rounds: int
    names: tuple[str, str]
    first: int
    sender: int
    legs: tuple[Leg, ...]

    @classmethod
    def of(cls, it: Match) -> "MatchLink":
        return cls(it.key, it.rules, it.rounds, it.names, it.first, it.seat, it.legs)


def format_match(link: MatchLink) -> str:
    number = 0
    for value, radix in reversed(list(_fields(link))):
        number = number * radix + value
    body = b"".join(
        (
            bytes.fromhex(link.key),
            *(bytes([len(name)]) + name for name in map(str.encode, link.names)),
            number.to_bytes((number.bit_length() + 7) // 8),
        )
    )
    return _HEAD + _letters(body)


def _fields(link: MatchLink) -> Iterator[tuple[int, int]]:
    rules, codes = link.rules, link.rules.code_count
    board = rules.pegs - 2, rules.colours - 2, rules.attempts - 1, rules.repeats
    terms = link.sender, link.first, link.rounds - 1, *board, len(link.legs)
    yield from zip(terms, _RADIXES, strict=True)
    for leg in link.legs:
        yield rules.index_of(leg.secret), codes
        yield len(leg.guesses), rules.attempts + 1
        yield from ((rules.index_of(guess), codes) for guess in leg.guesses)
        yield leg.position.revealed, 2


def _letters(body: bytes) -> str:
    check = crc32(_HEAD.encode() + body).to_bytes(_CHECK_BYTES)
    return b32encode(body + check).decode().rstrip("=")


def find_match(text: str) -> MatchLink | None:
    """Read one alone, or in a link or a message. None if the text has no trace of one."""
    plain = normalise(text, LONGEST_MESSAGE) if "cb2" in text.casefold() else ""
    traces = list(islice(_TRACE.finditer(plain), _MOST_TRACES))
    for trace in traces:
        for joined in accumulate(plain[trace.end() :].split()[:_MOST_PIECES]):
            if found := re.match("[a-z2-7]+", joined):
                with suppress(ValueError):
                    return _unpacked(found[0].upper())
    if traces:
        raise damaged_match()
    return None


def damaged_match() -> ChallengeError:
    return ChallengeError(
        Message("This match link is cut short or damaged. Ask your friend to send it again.")
    )


def _unpacked(letters: str) -> MatchLink:
    body = b32decode(letters + "=" * (-len(letters) % 8))[:-_CHECK_BYTES]
    if letters != _letters(body):
        raise ValueError
    stream = BytesIO(body)

    def part(size: int) -> bytes:
        if len(read := stream.read(size)) < size:
            raise ValueError
        return read

    key = part(KEY_DIGITS // 2).hex()
    one, other = (tidy_name(part(part(1)[0]).decode()) for _seat in range(2))
    number = int.from_bytes(stream.read())

    def field(radix: int) -> int:
        nonlocal number
        number, value = divmod(number, radix)
        return value

    sender, first, rounds, pegs, colours, attempts, repeats, count = map(field, _RADIXES)
    rules, legs = Rules(pegs + 2, colours + 2, attempts + 1, bool(repeats)), []
    for _leg in range(count):
        secret = rules.code_at(field(rules.code_count))
        guesses = [rules.code_at(field(rules.code_count)) for _ in range(field(rules.attempts + 1))]
        legs.append(Leg.replayed(rules, secret, guesses, bool(field(2))))
    if number:
        raise ValueError
    check_legs(legs, rounds + 1)
    return MatchLink(key, rules, rounds + 1, (one, other), first, sender, tuple(legs))
