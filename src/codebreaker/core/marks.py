"""How a guess is marked."""

from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from codebreaker.core.colours import EMPTY, Code
from codebreaker.core.errors import ImpossibleMarksError

# The whites of a clue that counts only the pegs in place. No game played here has such marks.
UNKNOWN = -1


class Marks(NamedTuple):
    black: int
    white: int

    def __str__(self) -> str:
        return f"{self.black}b{'?' if self.white == UNKNOWN else self.white}w"

    @property
    def drawn(self) -> "Marks":
        """Whites that are unknown are not drawn."""
        return Marks(self.black, 0) if self.white == UNKNOWN else self


NO_MARKS = Marks(0, 0)
# By the number of blacks, then the number of marks in all.
_MARKS = [[Marks(black, marks - black) for marks in range(11)] for black in range(11)]


class MarkStyle(StrEnum):
    """How a game gives its marks. The values are those of stored sheets and of links."""

    BLACK_WHITE = "keys"
    # Bulls and cows: A counts the blacks, and B the whites.
    A_B = "bulls"
    # As a lock puzzle does: "one is right, but in the wrong place".
    WORDS = "words"
    # Only the blacks are told.
    IN_PLACE = "in-place"
    # A bare pair is all the marks, and then the blacks. Rows are read so, but no sheet is kept so.
    TOTAL_FIRST = "total-first"

    def told(self, marks: Marks) -> Marks:
        return Marks(marks.black, UNKNOWN) if self is MarkStyle.IN_PLACE else marks


# What `--marks` and the library call them.
NAMED_STYLES = {
    "black-white": MarkStyle.BLACK_WHITE,
    "a-b": MarkStyle.A_B,
    "in-place": MarkStyle.IN_PLACE,
    "total-first": MarkStyle.TOTAL_FIRST,
}


class Row(NamedTuple):
    guess: Code
    marks: Marks

    def __str__(self) -> str:
        return f"{self.guess}={self.marks}"


def mark(secret: Code, guess: Code) -> Marks:
    """Each secret peg earns at most one mark, blacks first."""
    (placed, held), (guess_placed, guess_held) = _bits(secret), _bits(guess)
    return _MARKS[(placed & guess_placed).bit_count()][(held & guess_held).bit_count()]


@lru_cache(maxsize=10_000)
def _bits(code: Code) -> tuple[int, int]:
    """Each peg as a bit for its colour and hole, and as one for being the nth of its colour.

    Two codes share a bit of the first kind for each black, and of the second for each mark.
    """
    placed = held = 0
    for hole, colour in enumerate(code):
        placed |= 1 << 10 * ord(colour) + hole
        held |= 1 << 10 * ord(colour) + code.count(colour, 0, hole)
    return placed, held


def would_earn(secret: Code, row: Row) -> Marks:
    """What the row's marks would be with this secret, leaving unknown what they leave unknown."""
    marks = mark(secret, row.guess)
    return Marks(marks.black, UNKNOWN) if row.marks.white == UNKNOWN else marks


def is_usual(row: Row) -> bool:
    """Whether a game played here could have it: no hole is empty, and the whites are known."""
    return EMPTY not in row.guess and row.marks.white != UNKNOWN


def possible_marks(pegs: int) -> list[Marks]:
    # With all pegs but one in place, the last has no other hole to belong in.
    return [
        Marks(black, white)
        for black in range(pegs + 1)
        for white in range(pegs + 1 - black)
        if (black, white) != (pegs - 1, 1)
    ]


def check_marks(marks: Marks, pegs: int) -> None:
    black, white = marks
    if black < 0 or white < 0 or black + white > pegs or (black == pegs - 1 and white == 1):
        raise ImpossibleMarksError(black, white, pegs)


class Contradiction(NamedTuple):
    """A row's number, its marks, and those that it would have got had some code been the secret."""

    row: int
    marks: Marks
    would_be: Marks


def against(code: Code, rows: Iterable[Row]) -> tuple[Contradiction, ...]:
    """Why this code is not the secret."""
    marked = (Contradiction(n, row.marks, would_earn(code, row)) for n, row in enumerate(rows, 1))
    return tuple(each for each in marked if each.would_be != each.marks)


def contradicted_rows(code: Code, rows: Iterable[Row]) -> tuple[int, ...]:
    """The numbers of the rows which show that this code is not the secret."""
    return tuple([n for n, row in enumerate(rows, 1) if would_earn(code, row) != row.marks])
