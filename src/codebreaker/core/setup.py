"""What defines a game before its first move. A game ID carries exactly this.

Seeds become secrets through SHA-256, never through `random`, whose streams may change between
Python versions. Nothing here may change: an ID or a date gives the same secret forever.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from hashlib import sha256
from typing import ClassVar, Self, TypeAlias

from codebreaker.core.colours import Code
from codebreaker.core.errors import RulesError
from codebreaker.core.message import Message
from codebreaker.core.rules import Rules

# As many as the largest board has codes.
SEEDS = 10**10

# Gives a whole number from 0 up to, but not including, its argument.
RandomBelow: TypeAlias = Callable[[int], int]


class Mode(StrEnum):
    STANDARD = "standard"
    PUZZLE = "puzzle"
    ADVERSARY = "adversary"
    KEEPER = "keeper"
    SOLVE = "solve"


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Strategy(StrEnum):
    """A way for the computer to choose its guesses."""

    PERFECT = "perfect"
    KNUTH = "knuth"
    MOST_PARTS = "most-parts"
    EXPECTED_SIZE = "expected-size"
    ENTROPY = "entropy"


class Opponent(StrEnum):
    """Who guesses when the player keeps the secret: a kind of person, or any `Strategy`."""

    BEGINNER = "beginner"
    CLUB = "club"
    PERFECT: ClassVar["Opponent"]
    vars().update(Strategy.__members__)


# The opponents on offer, with the mean guesses that benchmarks/opponents.py measures for them on
# the original board.
OPPONENT_MEANS = {Opponent.BEGINNER: 7.15, Opponent.CLUB: 5.33, Opponent.PERFECT: 5.0}


def day_number(day: date) -> int | None:
    """Daily games are numbered from 1 January 2026."""
    number = (day - date(2025, 12, 31)).days
    return number if number > 0 else None


def stable_hash(*parts: int | str) -> int:
    """SHA-256 of `codebreaker:part:part...`, as a big-endian number."""
    text = ":".join(map(str, ("codebreaker", *parts)))
    return int.from_bytes(sha256(text.encode()).digest())


@dataclass(frozen=True, slots=True)
class Setup:
    rules: Rules
    seed: int
    mode: Mode = Mode.STANDARD
    strict: bool = False
    level: Level | None = None

    def __post_init__(self) -> None:
        if not 0 <= self.seed < SEEDS:
            raise RulesError(Message("A seed is a whole number from 0 to {most}.", most=SEEDS - 1))
        if (self.mode is Mode.PUZZLE) != (self.level is not None):
            raise RulesError("A level belongs to a puzzle, and every puzzle has one.")
        if self.strict and self.mode is Mode.SOLVE:
            raise RulesError(Message("Solving cannot be strict: it takes any rows."))
        if self.strict and self.mode is Mode.PUZZLE:
            raise RulesError(
                Message("A puzzle cannot be strict: only its answer would be accepted.")
            )

    @property
    def secret(self) -> Code:
        """The secret that the seed stands for in a standard game."""
        codes = self.rules.code_count
        salt, offset = divmod(self.seed, codes)
        return self.rules.code_at((offset + self._mask(salt)) % codes)

    def with_random_seed(self, random_below: RandomBelow) -> Self:
        return replace(self, seed=random_below(self._fair_seeds))

    def with_secret(self, secret: Code, random_below: RandomBelow) -> Self:
        """One of the many seeds that stand for this secret."""
        codes = self.rules.code_count
        salt = random_below(SEEDS // codes)
        offset = (self.rules.index_of(secret) - self._mask(salt)) % codes
        return replace(self, seed=salt * codes + offset)

    def for_day(self, day: date) -> Self:
        digest = stable_hash("daily", self.mode, day.isoformat(), *self._board)
        return replace(self, seed=digest % self._fair_seeds)

    @property
    def _fair_seeds(self) -> int:
        """A whole multiple of the number of codes, so that every secret is as likely."""
        return SEEDS - SEEDS % self.rules.code_count

    @property
    def _board(self) -> tuple[int, int, int]:
        return self.rules.pegs, self.rules.colours, int(self.rules.repeats)

    def _mask(self, salt: int) -> int:
        return stable_hash("secret", *self._board, salt)
