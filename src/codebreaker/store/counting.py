"""What counts: which game is a daily, whose secret had been seen, and what is counted together.

All of it follows from what happened, and nothing from the way in which a game was opened.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple, Self

from codebreaker.core.game_id import format_id
from codebreaker.core.record import Record
from codebreaker.core.rules import ORIGINAL, Rules
from codebreaker.core.setup import Level, Mode, Setup

DAILY_MODES = (Mode.STANDARD, Mode.PUZZLE)
# The copies of a game differ in this many digits at the start of their keys, and in no others.
BRANCH_DIGITS = 8

# Clocks are at most 26 hours apart, so a friend's date may be two ahead.
_DAYS_AHEAD = 2


class Standing(StrEnum):
    OWN = "own"
    ASSISTED = "assisted"
    PRACTICE = "practice"


class Scope(NamedTuple):
    rules: Rules = ORIGINAL
    mode: Mode = Mode.STANDARD
    strict: bool = False
    level: Level | None = None
    standing: Standing = Standing.OWN

    @classmethod
    def of(cls, record: Record) -> Self:
        unless_practice = Standing.ASSISTED if record.assisted else Standing.OWN
        return cls.like(record.setup, Standing.PRACTICE if record.practice else unless_practice)

    @classmethod
    def like(cls, setup: Setup, standing: Standing = Standing.OWN) -> Self:
        return cls(setup.rules, setup.mode, setup.strict, setup.level, standing)

    @property
    def kind(self) -> str:
        """All but the standing, as the database holds it: the game ID with a seed of 0."""
        return _kind(self)


@lru_cache
def _kind(scope: Scope) -> str:
    return format_id(Setup(scope.rules, 0, scope.mode, scope.strict, scope.level))


def dated(record: Record, days_back: int = 0) -> Record:
    """With the day whose daily game it is: the one that it names, or one near its start.

    A seed is a hash of its day, which can be found only by trying.
    """
    setup, start = record.setup, record.started.toordinal()
    near = map(date.fromordinal, range(start + _DAYS_AHEAD, max(start - days_back - 1, 0), -1))
    days = filter(None, (record.daily, *near)) if setup.mode in DAILY_MODES else ()
    day = next((day for day in days if setup == setup.for_day(day)), None)
    return record if day == record.daily else replace(record, daily=day)


def streak_day(record: Record) -> date | None:
    """The day that a win adds to the streak: that of an own daily game, not begun late."""
    is_in_time = record.daily and record.started.date() <= record.daily
    return record.daily if is_in_time and Scope.of(record).standing is Standing.OWN else None


def secret_id(record: Record) -> str:
    """The same for all playings of one secret, however strict and with however many attempts."""
    setup, rules = record.setup, record.setup.rules
    if setup.mode in (Mode.KEEPER, Mode.SOLVE):
        # The seed stands for no secret, so only the game's own copies share one.
        return record.key[BRANCH_DIGITS:]
    kind = setup.level or setup.mode
    return f"{setup.seed} {kind} {rules.pegs} {rules.colours} {rules.repeats:d}"


def has_begun(record: Record) -> bool:
    """Whether it has told the player anything of its secret."""
    return bool(record.guesses or record.revealed or record.assisted)


def is_seen(record: Record, others: Iterable[Record]) -> bool:
    """Whether these other playings of its secret keep what is played from now on from counting.

    Two that were begun apart, on different computers, are equals until one of them ends.
    """
    return any(
        other.ended
        or (has_begun(other) and (other.practice or not has_begun(record)))
        # The player has chosen this secret, and so knows it.
        or (other.practice and not has_begun(record))
        for other in others
        if record.setup.mode is not Mode.SOLVE
    )


def place(record: Record) -> float | None:
    """Where a finished game stands in the order in which games ended."""
    if not record.position.is_over:
        return None
    return record.trail.place or (record.ended or record.started).timestamp()


def first_playing(playings: Sequence[Record]) -> Record:
    """Of one secret: the first to end, or else the one that can still count. Every computer
    chooses the same."""

    def order(record: Record) -> tuple[object, ...]:
        ended = place(record)
        tie = record.started, record.key[BRANCH_DIGITS:], record.rows, record.revealed
        return ended is None, ended, record.practice, not has_begun(record), *tie

    return min(playings, key=order)
