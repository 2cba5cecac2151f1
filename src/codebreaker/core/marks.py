"""How a guess is marked."""

from collections.abc import Iterable
from operator import eq
from typing import NamedTuple

from codebreaker.core.colours import Code
from codebreaker.core.errors import ImpossibleMarksError


class Marks(NamedTuple):
    black: int
    white: int

    def __str__(self) -> str:
        return f"{self.black}b{self.white}w"


NO_MARKS = Marks(0, 0)


class Row(NamedTuple):
    guess: Code
    marks: Marks

    def __str__(self) -> str:
        return f"{self.guess}={self.marks}"


def mark(secret: Code, guess: Code) -> Marks:
    """Each secret peg earns at most one mark, blacks first."""
    black = sum(map(eq, secret, guess))
    shared = sum(min(secret.count(colour), guess.count(colour)) for colour in set(guess))
    return Marks(black, shared - black)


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
    if min(marks) < 0 or black + white > pegs or marks == (pegs - 1, 1):
        raise ImpossibleMarksError(black, white, pegs)


def contradicted_rows(code: Code, rows: Iterable[Row]) -> tuple[int, ...]:
    """The numbers of the rows which show that this code is not the secret."""
    return tuple(number for number, row in enumerate(rows, 1) if mark(code, row.guess) != row.marks)
