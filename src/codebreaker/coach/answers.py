"""What the coach answers, as plain data. Rows and holes count from 1, as the player sees them."""

from dataclasses import dataclass
from typing import NamedTuple

from codebreaker.core.colours import Code, Colour
from codebreaker.core.marks import Marks, Row
from codebreaker.core.setup import Opponent


class Part(NamedTuple):
    """So many candidates would give a guess these marks."""

    marks: Marks
    size: int


@dataclass(frozen=True, slots=True)
class Split:
    """The parts of a guess, in order of marks. The win is one, if it can win."""

    parts: tuple[Part, ...]
    # If not exact, the sizes are scaled up from a sample, and rare marks may be missing.
    exact: bool

    @property
    def largest(self) -> int:
        return max(part.size for part in self.parts)


@dataclass(frozen=True, slots=True)
class RatedGuess:
    guess: Code
    # The mean number of guesses still needed, this one included. Unless `exact`, an estimate.
    expected: float
    exact: bool
    # Whether it could be the secret.
    fits: bool


@dataclass(frozen=True, slots=True)
class TriedGuess(RatedGuess):
    # In order of marks. The sizes are exact on any board.
    replies: tuple[Part, ...]


@dataclass(frozen=True, slots=True)
class Purpose:
    """The open questions that a guess's marks bear on."""

    # Whether these are in the code at all.
    colours: str
    # How many there are of these, which are in it.
    repeats: str
    # Whether these holes hold these colours, which are in it.
    places: tuple[tuple[int, Colour], ...]


@dataclass(frozen=True, slots=True)
class Puzzle:
    rows: tuple[Row, ...]
    solution: Code


class CodeList(NamedTuple):
    total: int
    first: tuple[Code, ...]


class Correction(NamedTuple):
    """With these marks in this row, and no other change, some code would fit."""

    row: int
    marks: Marks


@dataclass(frozen=True, slots=True)
class Conflict:
    """A smallest set of rows that no code fits, and the corrections, smallest slip first."""

    rows: tuple[int, ...]
    corrections: tuple[Correction, ...]


class Run(NamedTuple):
    """How an opponent plays one secret."""

    opponent: Opponent
    rows: tuple[Row, ...]
    is_won: bool
