"""Sets of codes as the bits of one integer, so that trying a choice of rows is a few ANDs."""

from collections.abc import Iterable
from functools import reduce
from operator import and_
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from codebreaker.coach.answers import Deduction, Kind
from codebreaker.core.marks import Row
from codebreaker.engine.candidates import Codes, fits, from_code, marks_against

CodeSet: TypeAlias = int


class CodeSets:
    """Bit n of a set says whether the nth of these codes is in it."""

    def __init__(self, codes: Codes) -> None:
        # Hole by hole in memory, which is how all the work runs.
        self._codes = np.asfortranarray(codes)
        self._obeying: dict[Deduction, CodeSet] = {}
        self.everything: CodeSet = (1 << len(codes)) - 1

    def fitting(self, row: Row) -> CodeSet:
        return _packed(fits(self._codes, row))

    def fitting_in_total(self, row: Row) -> CodeSet:
        """The codes that earn as many marks as the row has, black or white."""
        black, white = marks_against(self._codes, row.guess)
        return _packed(black + white == sum(row.marks))

    def obeying(self, fact: Deduction) -> CodeSet:
        if fact not in self._obeying:
            self._obeying[fact] = _packed(self._is_true(fact))
        return self._obeying[fact]

    def in_all(self, sets: Iterable[CodeSet]) -> CodeSet:
        return reduce(and_, sets, self.everything)

    def all_obey(self, codes: CodeSet, fact: Deduction) -> bool:
        return codes & self.obeying(fact) == codes

    def members(self, codes: CodeSet) -> Codes:
        octets = np.frombuffer(codes.to_bytes(len(self._codes) // 8 + 1, "little"), np.uint8)
        return self._codes[np.flatnonzero(np.unpackbits(octets, bitorder="little"))]

    def _is_true(self, fact: Deduction) -> NDArray[np.bool_]:
        holes = self._codes.T[[fact.hole - 1]] if fact.hole else self._codes.T
        # Indexed [colour of the fact, code].
        counts = np.array(
            [(holes == colour).sum(axis=0, dtype=np.uint8) for colour in from_code(fact.colours)]
        )
        match fact.kind:
            case Kind.HOLE_IS:
                is_true = counts[0] == 1
            case Kind.ABSENT | Kind.HOLE_IS_NOT:
                is_true = ~counts.any(axis=0)
            case Kind.EXACTLY:
                is_true = counts[0] == fact.count
            case Kind.AT_LEAST:
                is_true = counts[0] >= fact.count
            case Kind.AT_MOST:
                is_true = counts[0] <= fact.count
            case Kind.SOME_OF:
                is_true = np.count_nonzero(counts, axis=0) == fact.count
        return np.asarray(is_true)


def _packed(flags: NDArray[np.bool_]) -> CodeSet:
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")
