"""The row being filled in, and the player's notes."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cache
from typing import Self

from codebreaker.core.colours import EMPTY as EMPTY
from codebreaker.core.colours import Code, Colour
from codebreaker.core.marks import NO_MARKS, Marks
from codebreaker.core.notes import NO_NOTES, Cell, Notes


@dataclass(frozen=True, slots=True)
class Draft:
    """`pegs` has a colour or EMPTY for each hole. Holes count from 0."""

    pegs: str
    held: frozenset[int] = frozenset()
    crossed_out: frozenset[Colour] = frozenset()
    # What the player has marked so far, when the player keeps the secret.
    marks: Marks = NO_MARKS
    notes: Notes = NO_NOTES

    @classmethod
    @cache
    def blank(cls, holes: int) -> Self:
        return cls(EMPTY * holes)

    @property
    def code(self) -> Code | None:
        return None if EMPTY in self.pegs else self.pegs

    @property
    def all_notes(self) -> Notes:
        """With the colours that are crossed out as a whole."""
        holes = range(1, len(self.pegs) + 1)
        cells = frozenset((hole, colour) for hole in holes for colour in self.crossed_out)
        return self.notes | Notes(cells)

    def free_hole(self, start: int = 0) -> int | None:
        """The first empty hole from `start`, going round the end."""
        holes = [*range(start, len(self.pegs)), *range(start)]
        return next((hole for hole in holes if self.pegs[hole] == EMPTY), None)

    def place(self, hole: int, colour: Colour) -> Self:
        return replace(self, pegs=self.pegs[:hole] + colour + self.pegs[hole + 1 :])

    def clear(self, hole: int) -> Self:
        return replace(self.place(hole, EMPTY), held=self.held - {hole})

    def swap(self, first: int, second: int) -> Self:
        other = {first: second, second: first}
        swapped = self.place(first, self.pegs[second]).place(second, self.pegs[first])
        return replace(swapped, held=frozenset(other.get(hole, hole) for hole in self.held))

    def fill(self, code: Code) -> Self:
        return replace(self, pegs=code)

    def toggle_hold(self, hole: int) -> Self:
        return self if self.pegs[hole] == EMPTY else replace(self, held=self.held ^ {hole})

    def toggle_crossed_out(self, colour: Colour) -> Self:
        return replace(self, crossed_out=self.crossed_out ^ {colour})

    def cycle_note(self, cell: Cell) -> Self:
        return self.with_notes(self.all_notes.cycled(cell))

    def with_notes(self, notes: Notes) -> Self:
        """A colour that is crossed out of every hole is crossed out as a whole."""
        counts = Counter(colour for _hole, colour in notes.crossed_out)
        whole = frozenset(colour for colour, holes in counts.items() if holes == len(self.pegs))
        rest = frozenset(cell for cell in notes.crossed_out if cell[1] not in whole)
        return replace(self, crossed_out=whole, notes=Notes(rest, notes.confirmed))

    def with_marks(self, marks: Marks) -> Self:
        return replace(self, marks=marks)

    def after(self, guess: Code) -> Self:
        """The draft of the next row, in which only the held pegs stay."""
        pegs = "".join(peg if hole in self.held else EMPTY for hole, peg in enumerate(guess))
        return replace(self, pegs=pegs, marks=NO_MARKS)
