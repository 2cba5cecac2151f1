"""What a technique is given, and what it finds."""

from collections.abc import Iterable
from typing import NamedTuple

from codebreaker.coach.reasoning.board import Atoms, Board, Claims, Count
from codebreaker.coach.reasoning.steps import Technique

# In place of a conclusion: no code fits.
IMPOSSIBLE = Claims()


class Clues(NamedTuple):
    """The rows as counts: of all their marks, where the whites are known, and of their blacks."""

    board: Board
    marks: list[Count]
    blacks: list[Count]


class Finding(NamedTuple):
    technique: Technique
    claims: Claims
    given: Claims
    counts: tuple[Count, ...] = ()
    about: Atoms = 0


class Reading(NamedTuple):
    """A count, less what is known: it needs so many of the atoms that are still open."""

    of: Count
    open: Atoms
    need: int


class View:
    """The rows in the light of what is known."""

    def __init__(self, clues: Clues, known: Claims) -> None:
        board, marks, blacks = clues
        self.board, self.clues, self.known = board, clues, known
        self.true, self.false = known
        self.open = ~(known.true | known.false)
        self.marks, self.blacks = self._read(marks), self._read(blacks)
        self.pegs_left = board.rules.pegs - (self.true & board.copies).bit_count()

    def _read(self, counts: Iterable[Count]) -> list[Reading]:
        """Leaves out those that have nothing more to say."""
        readings = []
        for count in counts:
            need = count.total - (count.atoms & self.true).bit_count()
            if (still_open := count.atoms & self.open) or need:
                readings.append(Reading(count, still_open, need))
        return readings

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
