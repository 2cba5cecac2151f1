"""A chain of reasoning, as plain data. Rows, holes and steps count from 1."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from codebreaker.core.colours import Code, Colour
from codebreaker.core.notes import Notes

# The most that a step may cite.
MOST_ROWS = 3


class Technique(StrEnum):
    """From the plainest to the hardest."""

    NO_MARKS = "no-marks"
    ONLY_COLOUR = "only-colour"
    ALL_NEEDED = "all-needed"
    MARKS_EXPLAINED = "marks-explained"
    NO_BLACKS = "no-blacks"
    BLACKS_NEEDED = "blacks-needed"
    BLACKS_EXPLAINED = "blacks-explained"
    ONLY_PLACE = "only-place"
    NO_PLACE = "no-place"
    ALL_PLACED = "all-placed"
    COUNT_PEGS = "count-pegs"
    REPEATED_COLOUR = "repeated-colour"
    WHITES_EXPLAINED = "whites-explained"
    COMPARE_ROWS = "compare-rows"
    COMPARE_BLACKS = "compare-blacks"
    BLACKS_GAINED = "blacks-gained"
    ADD_ROWS = "add-rows"
    ADD_BLACKS = "add-blacks"
    RESERVED_HOLES = "reserved-holes"
    MARK_TAKEN = "mark-taken"
    BLACK_TAKEN = "black-taken"
    RECALL = "recall"
    SUPPOSE = "suppose"
    TRY_ALL = "try-all"


@dataclass(frozen=True, slots=True)
class Atom:
    """With a `hole`: it holds the colour. With a `count`: at least so many pegs have the colour."""

    colour: Colour
    hole: int | None = None
    count: int | None = None


class Claim(NamedTuple):
    atom: Atom
    holds: bool


# Some colour is there twice, though it is not known which.
A_REPEAT = Claim(Atom("", count=2), True)


@dataclass(frozen=True, slots=True)
class Fact:
    """So many of these atoms are true."""

    of: tuple[Atom, ...]
    least: int
    most: int


@dataclass(frozen=True, slots=True)
class Tally:
    """How a step reads one row: its blacks, or else all its marks, and the pegs that earn them."""

    row: int
    of_blacks: bool
    count: int
    # The row's pegs that are known to earn one, known not to, and still in doubt.
    found: tuple[Atom, ...]
    lost: tuple[Atom, ...]
    open: tuple[Atom, ...]

    @property
    def need(self) -> int:
        return self.count - len(self.found)


@dataclass(frozen=True, slots=True)
class Step:
    """`facts` are true of every code that fits `rows` and the facts of the steps in `uses`."""

    number: int
    technique: Technique
    rows: tuple[int, ...]
    uses: tuple[int, ...]
    facts: tuple[Fact, ...]
    # A supposition's own steps lead from `suppose` to one that is `impossible`.
    suppose: Fact | None = None
    steps: tuple["Step", ...] = ()
    impossible: bool = False

    # What its sentence is made of: the size of a code, what it takes from earlier steps, how it
    # reads its rows, what else it looks at, and what it concludes.
    holes: int = 0
    given: tuple[Claim, ...] = ()
    tallies: tuple[Tally, ...] = ()
    about: tuple[Atom, ...] = ()
    settles: tuple[Claim, ...] = ()

    # What to light on the board: pegs as (row, hole), and marks by their row.
    pegs: tuple[tuple[int, int], ...] = ()
    marks: tuple[int, ...] = ()

    def settled(self, holds: bool) -> list[Atom]:
        return [claim.atom for claim in self.settles if claim.holds == holds]

    @property
    def colours_in(self) -> str:
        return "".join(dict.fromkeys(atom.colour for atom, holds in self.settles if holds))

    @property
    def colours_out(self) -> str:
        return "".join(atom.colour for atom, holds in self.settles if atom.count == 1 and not holds)

    @property
    def notes(self) -> Notes:
        cells = [((atom.hole, atom.colour), holds) for atom, holds in self.settles if atom.hole]
        out = {(hole, colour) for colour in self.colours_out for hole in range(1, self.holes + 1)}
        return Notes(
            frozenset(out | {cell for cell, holds in cells if not holds}),
            frozenset(cell for cell, holds in cells if holds),
        )


@dataclass(frozen=True, slots=True)
class WrongNote:
    """A note that the rows refute, or do not yet justify."""

    colour: Colour
    # One, or all of them for a colour that is crossed out as a whole.
    holes: tuple[int, ...]
    is_confirmed: bool
    is_refuted: bool
    # If it is not refuted: a code that fits every row and goes against the note.
    example: Code | None = None
    # If it is: a few steps that show it. Or else rows that do so together, and a near miss, which
    # is a code that agrees with the note and fits all of those rows but the last.
    steps: tuple[Step, ...] = ()
    rows: tuple[int, ...] = ()
    near_miss: Code | None = None

    @property
    def notes(self) -> Notes:
        cells = frozenset((hole, self.colour) for hole in self.holes)
        return Notes(confirmed=cells) if self.is_confirmed else Notes(cells)
