"""A match as it is stored: its terms and its games. The turn and the points follow from those."""

from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from codebreaker.core.colours import Code
from codebreaker.core.draft import Draft
from codebreaker.core.errors import BadInputError, IllegalMoveError
from codebreaker.core.marks import Row, mark
from codebreaker.core.message import Message
from codebreaker.core.position import Position, Status
from codebreaker.core.rules import Rules

ROUNDS = range(1, 11)
USUAL_ROUNDS = 3
KEY_DIGITS = 16


class Against(StrEnum):
    """The last three are the computer, as the `Opponent` of that name."""

    HERE = "here"
    LINK = "link"
    BEGINNER = "beginner"
    CLUB = "club"
    PERFECT = "perfect"

    @property
    def is_computer(self) -> bool:
        return self not in (Against.HERE, Against.LINK)


class Turn(StrEnum):
    HIDE = "hide"
    BREAK = "break"
    # For a link.
    WAIT = "wait"
    OVER = "over"


class Leg(NamedTuple):
    """One game of a match: a code, and the other player's attack on it."""

    secret: Code
    position: Position

    @classmethod
    def replayed(cls, rules: Rules, secret: Code, guesses: list[Code], gave_up: bool) -> "Leg":
        """Raises unless the rules allow it."""
        rules.check(secret)
        leg = cls(secret, Position(rules))
        for guess in guesses:
            leg = leg.with_guess(guess)
        return cls(secret, leg.position.reveal()) if gave_up else leg

    def with_guess(self, guess: Code) -> "Leg":
        self.position.check(guess)
        return Leg(self.secret, self.position.with_row(Row(guess, mark(self.secret, guess))))

    @property
    def guesses(self) -> list[Code]:
        return [row.guess for row in self.position.rows]

    @property
    def points(self) -> int:
        """Its maker's, so far."""
        is_unbroken = self.position.status in (Status.LOST, Status.REVEALED)
        return self.position.rules.attempts + 1 if is_unbroken else len(self.position.rows)


def check_rounds(rounds: int) -> None:
    if rounds not in ROUNDS:
        raise BadInputError(
            Message("A match has 1 to {most} rounds, not {value}.", most=ROUNDS[-1], value=rounds)
        )


def check_legs(legs: list[Leg], rounds: int) -> None:
    if len(legs) > 2 * rounds or not all(leg.position.is_over for leg in legs[:-1]):
        raise IllegalMoveError(Message("Its games do not follow each other as in a match."))


@dataclass(frozen=True)
class Match:
    """The players have the seats 0 and 1. Legs count from 0."""

    # The same on both players' devices.
    key: str
    rules: Rules
    rounds: int
    against: Against
    started: datetime
    # The row being filled in, which may be a code that is not hidden yet.
    draft: Draft
    names: tuple[str, str] = ("", "")
    # Whose device this is, and who hides the first code.
    seat: int = 0
    first: int = 0
    legs: tuple[Leg, ...] = ()
    # How often the draft has changed since the last move, by which the later of two is known.
    edits: int = 0

    @cached_property
    def finished(self) -> int:
        """How many legs are over, and so the number of the one in play."""
        return sum(leg.position.is_over for leg in self.legs)

    @property
    def is_over(self) -> bool:
        return self.finished == 2 * self.rounds

    @property
    def is_hidden(self) -> bool:
        """Whether the leg in play has its code."""
        return len(self.legs) > self.finished

    @property
    def round(self) -> int:
        return min(self.finished // 2 + 1, self.rounds)

    def maker(self, leg: int) -> int:
        return (self.first + leg) % 2

    @property
    def mover(self) -> int:
        """The seat whose turn it is."""
        return self.maker(self.finished + self.is_hidden)

    def is_here(self, seat: int) -> bool:
        """Whether that player is a person at this device."""
        return self.against is Against.HERE or seat == self.seat

    @property
    def turn(self) -> Turn:
        if self.is_over:
            return Turn.OVER
        if self.against is Against.LINK and self.mover != self.seat:
            return Turn.WAIT
        return Turn.BREAK if self.is_hidden else Turn.HIDE

    @property
    def points(self) -> tuple[int, int]:
        one, other = (sum(leg.points for leg in self.legs[self.maker(x) :: 2]) for x in (0, 1))
        return one, other

    @property
    def leader(self) -> int | None:
        one, other = self.points
        return None if one == other else int(other > one)

    @cached_property
    def moves(self) -> tuple[str, ...]:
        """Every code that was hidden or guessed, and "" where a player gave up."""
        legs = ((x.secret, *x.guesses, *[""] * x.position.revealed) for x in self.legs)
        return tuple(move for leg in legs for move in leg)

    @property
    def is_touched(self) -> bool:
        """Whether it is worth coming back to. A rematch may be waiting for its first code."""
        return bool(self.legs or self.edits or self.first)

    def continues(self, earlier: "Match") -> bool:
        """Whether it is that match, with all of its moves."""
        return self._terms == earlier._terms and self.moves[: len(earlier.moves)] == earlier.moves

    @property
    def _terms(self) -> tuple[object, ...]:
        return self.key, self.rules, self.rounds, self.against, self.first

    def with_legs(self, legs: tuple[Leg, ...]) -> "Match":
        """Nothing of the row that was being filled in is left."""
        return replace(self, legs=legs, draft=Draft.blank(self.rules.pegs), edits=0)
