"""How hard a puzzle is: the most rows that a solver must weigh at once.

The solver keeps pencil notes of two sorts: the colours that each hole cannot hold, and the least
and the most pegs of each colour. A step looks at a few rows and at the notes, and notes all that
they force.

Nothing here may change: it decides which puzzle a seed gives.
"""

from collections.abc import Sequence
from itertools import combinations

from codebreaker.coach.answers import Deduction, Kind
from codebreaker.coach.code_sets import CodeSet, CodeSets
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Level

# So many rows at once are enough for these levels. A hard puzzle needs more.
ROWS_AT_ONCE = {Level.EASY: 1, Level.MEDIUM: 2}
_EASY_READINGS = 2


class PencilSolver:
    def __init__(self, rules: Rules, sets: CodeSets) -> None:
        self._sets = sets
        notes = []
        for colour in rules.palette:
            for number in range(1, rules.pegs + 1):
                notes += [
                    Deduction(Kind.HOLE_IS_NOT, colour, hole=number),
                    Deduction(Kind.AT_LEAST, colour, count=number),
                    Deduction(Kind.AT_MOST, colour, count=number - 1),
                ]
        # For each note that could be made, the codes that it would rule out.
        self._ruled_out = [sets.everything ^ sets.obeying(note) for note in notes]

    def level(self, rows: Sequence[CodeSet]) -> Level | None:
        """The level of rows that one code fits. Each row is given as the codes that fit it.

        Rows that can be taken singly, but only by going over them again and again, have none.
        That gap keeps easy well apart from medium.
        """
        left = self._sets.everything
        for _ in range(_EASY_READINGS):
            left = self._read(left, rows)
        if left.bit_count() == 1:
            return Level.EASY
        left = self.narrow(left, rows, 1)
        if left.bit_count() == 1:
            return None
        return Level.MEDIUM if self.narrow(left, rows, 2).bit_count() == 1 else Level.HARD

    def narrow(self, left: CodeSet, rows: Sequence[CodeSet], at_once: int) -> CodeSet:
        """Take steps until none is left. `left` is the codes that the notes still allow."""
        groups = [self._sets.in_all(some) for some in combinations(rows, min(at_once, len(rows)))]
        while (narrowed := self._read(left, groups)) != left:
            left = narrowed
        return left

    def _read(self, left: CodeSet, groups: Sequence[CodeSet]) -> CodeSet:
        """Take one step with each row, or group of rows, in turn."""
        unmade = [ruled_out for ruled_out in self._ruled_out if ruled_out & left]
        for group in groups:
            possible = left & group
            for ruled_out in unmade:
                if not ruled_out & possible:
                    left ^= left & ruled_out
        return left
