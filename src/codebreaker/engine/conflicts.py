"""Which rows are to blame when no code fits.

Rows conflict when every code contradicts one of them. The search keeps a stock of codes, each
known only by the set of rows that it contradicts, and looks for a few rows that rule out the
whole stock. Either those rows conflict, or the codes that fit them join the stock.
Sets of rows are the bits of a number.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from codebreaker.core.errors import ConflictError
from codebreaker.core.marks import Row
from codebreaker.core.position import Position
from codebreaker.core.rules import Rules
from codebreaker.engine.candidates import Candidates
from codebreaker.engine.code_arrays import fits
from codebreaker.engine.runner import Deadline

SECONDS = 1.2
_CODES_AT_A_TIME = 256


def checked_candidates(position: Position) -> Candidates:
    """Raises ConflictError if there are none."""
    candidates = Candidates(position.rules, position.rows)
    if not candidates.count:
        raise ConflictError(smallest_conflict(position.rules, position.rows))
    return candidates


def smallest_conflict(rules: Rules, rows: Sequence[Row]) -> tuple[int, ...]:
    """The numbers of a smallest set of rows that no code fits, or none if some code fits all.

    Should time run out, as it can on the largest boards, the set may not be the smallest, but
    none of its rows can be spared.
    """
    search = _ConflictSearch(rules, rows)
    conflict = (1 << len(rows)) - 1
    if not search.is_conflict(conflict):
        return ()
    for row in reversed(range(len(rows))):
        if search.is_conflict(conflict ^ 1 << row):
            conflict ^= 1 << row
    with suppress(TimeoutError):
        smaller = (search.extend(0, 0, size) for size in range(1, conflict.bit_count()))
        conflict = next(filter(None, smaller), conflict)
    return tuple(row + 1 for row in _members(conflict))


class _ConflictSearch:
    def __init__(self, rules: Rules, rows: Sequence[Row]) -> None:
        self._rules, self._rows = rules, rows
        self._stock = np.zeros(0, np.int64)
        self._deadline = Deadline(SECONDS)

    def is_conflict(self, chosen: int) -> bool:
        """If the answer is no, the stock now holds a code that fits the chosen rows."""
        if len(self._fitting(chosen)):
            return False
        fitting = Candidates(self._rules, [self._rows[row] for row in _members(chosen)])
        if not fitting.count:
            return True
        codes = fitting.sample(_CODES_AT_A_TIME)
        contradicted = np.zeros(len(codes), np.int64)
        for number, row in enumerate(self._rows):
            contradicted[~fits(codes, row)] |= 1 << number
        self._stock = np.concatenate((self._stock, np.unique(contradicted)))
        return False

    def extend(self, chosen: int, barred: int, room: int) -> int | None:
        """A conflict made of the chosen rows and at most `room` more, none of them barred."""
        if self._deadline.has_passed:
            raise TimeoutError
        if self.is_conflict(chosen):
            return chosen
        if not room:
            return None
        # Each code that still fits needs a row to rule it out. Start with the least choice.
        choices = self._fitting(chosen) & ~barred
        if room == 1:
            choice = np.bitwise_and.reduce(choices)
        else:
            choice = choices[np.bitwise_count(choices).argmin()]
        for row in _members(int(choice)):
            if found := self.extend(chosen | 1 << row, barred, room - 1):
                return found
            barred |= 1 << row
        return None

    def _fitting(self, chosen: int) -> NDArray[np.int64]:
        return self._stock.compress(self._stock & chosen == 0)


def _members(rows: int) -> Iterator[int]:
    return (row for row in range(rows.bit_length()) if rows >> row & 1)
