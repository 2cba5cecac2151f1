"""Pencil notes: which colours the player has crossed out of each hole, or confirmed in it."""

from dataclasses import dataclass
from typing import TypeAlias

from codebreaker.core.colours import Colour

# One square of the notes: a hole, counting from 1, and a colour.
Cell: TypeAlias = tuple[int, Colour]


@dataclass(frozen=True, slots=True)
class Notes:
    crossed_out: frozenset[Cell] = frozenset()
    confirmed: frozenset[Cell] = frozenset()

    def __bool__(self) -> bool:
        return bool(self.crossed_out or self.confirmed)

    def __or__(self, other: "Notes") -> "Notes":
        """Where the two disagree about a square, the other stands."""
        return Notes(
            self.crossed_out - other.confirmed | other.crossed_out,
            self.confirmed - other.crossed_out | other.confirmed,
        )

    def __sub__(self, other: "Notes") -> "Notes":
        return Notes(self.crossed_out - other.crossed_out, self.confirmed - other.confirmed)

    def cycled(self, cell: Cell) -> "Notes":
        """A square goes from plain to crossed out, to confirmed in place of any other, and back."""
        if cell in self.confirmed:
            return Notes(self.crossed_out, self.confirmed - {cell})
        if cell in self.crossed_out:
            elsewhere = frozenset(each for each in self.confirmed if each[0] != cell[0])
            return Notes(self.crossed_out - {cell}, elsewhere | {cell})
        return self | Notes(frozenset({cell}))


NO_NOTES = Notes()
