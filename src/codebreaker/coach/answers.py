"""What the coach answers, as plain data. Rows and holes count from 1, as the player sees them."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from codebreaker.core.colours import Code
from codebreaker.core.marks import Marks, Row
from codebreaker.engine.hint import Hint


class Kind(StrEnum):
    """What a deduction says of the secret, from the most telling to the least."""

    HOLE_IS = "hole-is"  # `hole` holds the one colour.
    ABSENT = "absent"  # None of the colours is in it.
    EXACTLY = "exactly"  # It has exactly `count` pegs of the one colour.
    AT_LEAST = "at-least"  # It has `count` or more pegs of the one colour.
    HOLE_IS_NOT = "hole-is-not"  # `hole` holds none of the colours.
    SOME_OF = "some-of"  # Exactly `count` of the colours are in it.
    AT_MOST = "at-most"  # It has no more than `count` pegs of the one colour.


@dataclass(frozen=True, slots=True)
class Deduction:
    """A fact that follows from `rows` alone. `hole` and `count` are 0 where the kind has none."""

    kind: Kind
    colours: str
    hole: int = 0
    count: int = 0
    rows: tuple[int, ...] = ()
    # In a puzzle's steps: fewer rows, maybe none, that are enough given the steps before.
    shortcut: tuple[int, ...] | None = None


@dataclass(frozen=True, slots=True)
class HoleColours:
    """The colours that each hole may still hold."""

    holes: tuple[str, ...]
    # If not exact, what is left out is proved impossible, but what is listed may be so too.
    exact: bool


@dataclass(frozen=True, slots=True)
class Recommendation:
    """The best row, and why. A fact is None where the board is too large to work it out."""

    hint: Hint
    can_be_secret: bool
    # The marks sort the candidates into this many parts, the largest of this size.
    parts: int | None = None
    largest_part: int | None = None
    # If the row is proved best but cannot be the secret: a strong one of those that can.
    best_candidate: Hint | None = None


@dataclass(frozen=True, slots=True)
class Puzzle:
    rows: tuple[Row, ...]
    solution: Code


class Correction(NamedTuple):
    """With these marks in this row, and no other change, some code would fit."""

    row: int
    marks: Marks


@dataclass(frozen=True, slots=True)
class Conflict:
    """A smallest set of rows that no code fits, and the corrections, smallest slip first."""

    rows: tuple[int, ...]
    corrections: tuple[Correction, ...]
