"""A finished game, written as one word for a friend to beat. docs/formats.md specifies it.

It carries the guesses and nothing that follows from them, so there is no mark or score to trust.
"""

import re
from base64 import b32decode, b32encode
from binascii import crc32
from contextlib import suppress
from datetime import date
from io import BytesIO
from itertools import accumulate
from typing import NamedTuple

from codebreaker.core.colours import Code
from codebreaker.core.errors import BadInputError
from codebreaker.core.game_id import format_id, parse_id
from codebreaker.core.marks import Row, mark
from codebreaker.core.message import Message
from codebreaker.core.position import Position
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Mode, Setup
from codebreaker.core.text import normalise

VERSION = 1
LONGEST_NAME = 20

_HELPED, _DAILY = 1, 2
_DAY_BYTES, _CHECK_BYTES = 3, 4
# Either end of a challenge gives it away, so that a damaged one is not taken for a plain game ID.
_TRACE = re.compile(r"\bcb(\d)(?:-|$)|\w{4}-\w{4}-\w{4}-\w{12}")
_WHOLE = re.compile(r"cb1-(\w{4}-\w{4}-\w{4})-([a-z2-7]+)")
# Mail may break a long line.
_MOST_PIECES = 8


class ChallengeError(BadInputError):
    """Text that is not a whole challenge."""


class Challenger(NamedTuple):
    """How a friend played. Unless the guesses end the game, the friend gave up."""

    name: str
    guesses: tuple[Code, ...]
    # Whether the friend had hints, or knew the secret.
    helped: bool = False

    def position(self, setup: Setup) -> Position:
        """Raises unless the rules allow these guesses."""
        if setup.mode is not Mode.STANDARD or not self.guesses:
            raise ChallengeError(Message("A challenge needs a standard game and a guess."))
        position, secret = Position(setup.rules, strict=setup.strict), setup.secret
        for guess in self.guesses:
            position.check(guess)
            position = position.with_row(Row(guess, mark(secret, guess)))
        return position.reveal()


class Challenge(NamedTuple):
    setup: Setup
    challenger: Challenger
    # The day whose daily code this is.
    daily: date | None = None


def tidy_name(text: str) -> str:
    """One short line, with nothing invisible in it."""
    visible = "".join(char for char in text if char.isprintable() or char.isspace())
    return " ".join(visible.split())[:LONGEST_NAME].rstrip()


def format_challenge(challenge: Challenge) -> str:
    setup, challenger, daily = challenge
    head, rules = f"CB{VERSION}-{format_id(setup)}-", setup.rules
    name = tidy_name(challenger.name).encode()
    body = b"".join(
        (
            bytes([_HELPED * challenger.helped + _DAILY * bool(daily), len(challenger.guesses)]),
            *(rules.index_of(guess).to_bytes(_code_bytes(rules)) for guess in challenger.guesses),
            daily.toordinal().to_bytes(_DAY_BYTES) if daily else b"",
            name,
        )
    )
    return head + b32encode(body + _check(head, body)).decode().rstrip("=")


def find_challenge(text: str) -> Challenge | None:
    """Read one alone, or in a link or a message. None if the text has no trace of one."""
    plain = normalise(text)
    if not (trace := _TRACE.search(plain)):
        return None
    for joined in accumulate(plain[trace.start() :].split()[:_MOST_PIECES]):
        if found := _WHOLE.match(joined):
            with suppress(ValueError):
                return _unpacked(parse_id(found[1]), found[2])
    if trace[1] and int(trace[1]) > VERSION:
        raise ChallengeError(
            Message("This challenge comes from a newer Code Breaker. Update yours to open it.")
        )
    raise damaged_challenge()


def damaged_challenge() -> ChallengeError:
    return ChallengeError(
        Message("This challenge is cut short or damaged. Ask your friend to send it again.")
    )


def _unpacked(setup: Setup, letters: str) -> Challenge:
    data, rules = b32decode(letters + "=" * (-len(letters) % 8), casefold=True), setup.rules
    body, check = data[:-_CHECK_BYTES], data[-_CHECK_BYTES:]
    if check != _check(f"CB1-{format_id(setup)}-", body):
        raise ValueError
    stream = BytesIO(body)

    def number(size: int, limit: int) -> int:
        part = stream.read(size)
        if len(part) < size or int.from_bytes(part) >= limit:
            raise ValueError
        return int.from_bytes(part)

    flags, count = number(1, (_HELPED | _DAILY) + 1), number(1, rules.attempts + 1)
    guesses = [rules.code_at(number(_code_bytes(rules), rules.code_count)) for _ in range(count)]
    daily = date.fromordinal(number(_DAY_BYTES, date.max.toordinal())) if flags & _DAILY else None
    challenger = Challenger(
        tidy_name(stream.read().decode()), tuple(guesses), bool(flags & _HELPED)
    )
    challenger.position(setup)
    return Challenge(setup, challenger, daily if daily and setup == setup.for_day(daily) else None)


def _code_bytes(rules: Rules) -> int:
    return ((rules.code_count - 1).bit_length() + 7) // 8


def _check(head: str, body: bytes) -> bytes:
    return crc32(head.encode() + body).to_bytes(_CHECK_BYTES)
