"""What a technique is given, and what it finds.

Atoms are the bits of an integer, and rows are counts of atoms.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from codebreaker.coach.reasoning.steps import Atom, Claim, Technique
from codebreaker.core.colours import EMPTY
from codebreaker.core.marks import Row
from codebreaker.core.rules import Rules

Atoms: TypeAlias = int


def each(atoms: Atoms) -> Iterator[Atoms]:
    while atoms:
        yield (lowest := atoms & -atoms)
        atoms ^= lowest


class Claims(NamedTuple):
    true: Atoms = 0
    false: Atoms = 0

    def __or__(self, other: "Claims") -> "Claims":
        return Claims(self.true | other.true, self.false | other.false)

    def __and__(self, other: "Claims") -> "Claims":
        return Claims(self.true & other.true, self.false & other.false)

    def __sub__(self, other: "Claims") -> "Claims":
        return Claims(self.true & ~other.true, self.false & ~other.false)

    def __bool__(self) -> bool:
        return bool(self.true or self.false)

    @property
    def opposite(self) -> "Claims":
        return Claims(self.false, self.true)

    @property
    def size(self) -> int:
        return self.true.bit_count() + self.false.bit_count()

    def singly(self) -> Iterator["Claims"]:
        yield from (Claims(atom, 0) for atom in each(self.true))
        yield from (Claims(0, atom) for atom in each(self.false))


# In place of a conclusion: no code fits.
IMPOSSIBLE = Claims()


class Count(NamedTuple):
    """So many of these atoms are true, says this row."""

    row: int
    atoms: Atoms
    total: int


class ColourAtoms(NamedTuple):
    # That it is in the first hole, the second hole, and so on.
    places: Atoms
    # That the code has a first peg of it, a second, and so on: a run of bits from `first` up.
    copies: Atoms
    first: Atoms

    def at_least(self, count: int) -> Atoms:
        """All that is true if the code has so many pegs of the colour."""
        return self.first * ((1 << count) - 1) & self.copies


class AtomLayout:
    """A spare bit follows each hole and each colour, so a shift never runs into the next."""

    def __init__(self, rules: Rules) -> None:
        self.rules, pegs = rules, rules.pegs
        self.bit: dict[Atom, Atoms] = {}
        for hole in range(pegs):
            for place, colour in enumerate(rules.palette):
                self.bit[Atom(colour, hole=hole + 1)] = 1 << hole * (rules.colours + 1) + place
        for place, colour in enumerate(rules.palette):
            start = pegs * (rules.colours + 1) + place * (pegs + 1)
            for copy in range(pegs):
                self.bit[Atom(colour, count=copy + 1)] = 1 << start + copy
        self.atom = {bit: atom for atom, bit in self.bit.items()}

        self.holes = [
            self.bits(Atom(colour, hole=hole + 1) for colour in rules.palette)
            for hole in range(pegs)
        ]
        self.colours = [
            ColourAtoms(
                self.bits(Atom(colour, hole=hole + 1) for hole in range(pegs)),
                self.bits(Atom(colour, count=copy + 1) for copy in range(pegs)),
                self.bit[Atom(colour, count=1)],
            )
            for colour in rules.palette
        ]
        self.colour_of = {
            bit: colour for colour in self.colours for bit in each(colour.places | colour.copies)
        }
        self.hole_of = {bit: hole for hole in self.holes for bit in each(hole)}
        self.places = sum(self.holes)
        self.copies = sum(colour.copies for colour in self.colours)
        self.firsts = sum(colour.first for colour in self.colours)
        # The claims that a player would note: all but limits on how often a colour comes.
        self.notable = Claims(self.places | self.copies, self.places | self.firsts)
        # What the rules say before any row is played.
        self.start = Claims(0, 0 if rules.repeats else self.copies & ~self.firsts)

    def bits(self, atoms: Iterable[Atom]) -> Atoms:
        return sum({self.bit[atom] for atom in atoms})

    def atoms(self, bits: Atoms) -> tuple[Atom, ...]:
        return tuple(self.atom[bit] for bit in each(bits))

    def packed(self, claims: Iterable[Claim]) -> Claims:
        listed = list(claims)
        return Claims(
            self.bits(atom for atom, holds in listed if holds),
            self.bits(atom for atom, holds in listed if not holds),
        )

    def unpacked(self, claims: Claims) -> tuple[Claim, ...]:
        return (
            *(Claim(atom, True) for atom in self.atoms(claims.true)),
            *(Claim(atom, False) for atom in self.atoms(claims.false)),
        )

    def learn(self, known: Claims, new: Claims) -> Claims:
        """Both, and what goes without saying: a colour that is out is in no hole, and the like."""
        true, false = known.true | new.true, known.false | new.false
        for atom in each(new.false & self.copies):
            colour = self.colour_of[atom]
            false |= colour.copies & -atom | (colour.places if atom == colour.first else 0)
        for atom in each(new.true):
            colour = self.colour_of[atom]
            if atom & self.copies:
                true |= colour.copies & atom - 1
                continue
            true |= colour.at_least((true & colour.places).bit_count()) & ~false
            false |= (self.hole_of[atom] | (0 if self.rules.repeats else colour.places)) & ~true
        return Claims(true, false)

    def sources(self, claim: Claims) -> Claims:
        """The claims from each of which `learn` gets this one."""
        atom = claim.true | claim.false
        colour = self.colour_of[atom]
        if atom & self.copies:
            if claim.false:
                return Claims(0, colour.copies & 2 * atom - 1)
            return Claims(colour.copies & -atom | (colour.places if atom == colour.first else 0), 0)
        if claim.true:
            return claim
        rivals = self.hole_of[atom] | (0 if self.rules.repeats else colour.places)
        return Claims(rivals ^ atom, atom | colour.first)

    def strongest(self, claims: Claims) -> Claims:
        """Without those that go without saying, given the others."""
        return sum_of(one for one in claims.singly() if not self.sources(one) & claims - one)

    def blacks(self, number: int, row: Row) -> Count:
        atoms = (Atom(atom.colour, hole=hole) for hole, atom in copies_in(row).items())
        return Count(number, self.bits(atoms), row.marks.black)

    def marks(self, number: int, row: Row) -> Count:
        return Count(number, self.bits(copies_in(row).values()), row.marks.black + row.marks.white)


def copies_in(row: Row) -> dict[int, Atom]:
    """By hole, which peg of its colour is there: 1213 has a first 1, a 2, a second 1 and a 3."""
    return {
        hole: Atom(colour, count=row.guess[:hole].count(colour))
        for hole, colour in enumerate(row.guess, 1)
        if colour != EMPTY
    }


def sum_of(claims: Iterable[Claims]) -> Claims:
    true = false = 0
    for some in claims:
        true, false = true | some.true, false | some.false
    return Claims(true, false)


@lru_cache(maxsize=4)
def layout_of(rules: Rules) -> AtomLayout:
    return AtomLayout(rules)


class Clues(NamedTuple):
    """The rows as counts: of all their marks, where the whites are known, and of their blacks."""

    layout: AtomLayout
    marks: list[Count]
    blacks: list[Count]


class Finding(NamedTuple):
    technique: Technique
    claims: Claims
    given: Claims
    counts: tuple[Count, ...] = ()
    about: Atoms = 0


class OpenCount(NamedTuple):
    """A count, less what is known: it needs so many of the atoms that are still open."""

    of: Count
    open: Atoms
    need: int


class KnownFacts:
    """The rows in the light of what is known."""

    def __init__(self, clues: Clues, known: Claims) -> None:
        layout, marks, blacks = clues
        self.layout, self.clues, self.known = layout, clues, known
        self.true, self.false = known
        self.open = ~(known.true | known.false)
        self.marks, self.blacks = self._read(marks), self._read(blacks)
        self.pegs_left = layout.rules.pegs - (self.true & layout.copies).bit_count()

    def _read(self, counts: Iterable[Count]) -> list[OpenCount]:
        """Leaves out those that have nothing more to say."""
        open_counts = []
        for count in counts:
            need = count.total - (count.atoms & self.true).bit_count()
            if (still_open := count.atoms & self.open) or need:
                open_counts.append(OpenCount(count, still_open, need))
        return open_counts

    def known_of(self, atoms: Atoms) -> Claims:
        return Claims(self.true & atoms, self.false & atoms)

    def true_of(self, atoms: Atoms) -> Claims:
        return Claims(self.true & atoms, 0)

    def false_of(self, atoms: Atoms) -> Claims:
        return Claims(0, self.false & atoms)


def true_if_at_least(atoms: Atoms, least: int) -> Atoms:
    """A second red needs a first: two of red, a second red and green make sure of red."""
    for _ in range(atoms.bit_count() - least):
        if not (atoms := atoms & atoms >> 1):
            break
    return atoms


def false_if_at_most(atoms: Atoms, most: int) -> Atoms:
    """One of red, a second red and green rules out the second red."""
    for _ in range(most):
        if not (atoms := atoms & atoms << 1):
            break
    return atoms
