"""Strict play guesses only candidates, so a set can be searched with a far smaller table."""

from typing import NamedTuple

import numpy as np

from codebreaker.engine.kernels.bounds import Table, column_of
from codebreaker.engine.kernels.jit import ByteCube, Shorts, WordGrid, kernel
from codebreaker.engine.kernels.lanes import LANES

# A table is narrowed to at most a half, and not below one set of lanes, so only so many times.
_MOST_LINES, _LEVELS = 12 * LANES, 5
_STAGGER = 64


class Narrows(NamedTuple):
    """Room for each level's marks and codes."""

    marks: ByteCube
    codes: WordGrid
    # The numbers of the lines.
    lines: Shorts


def room_to_narrow(candidates: int) -> Narrows:
    lines = min(candidates, _MOST_LINES)
    marks = np.zeros((_LEVELS, lines, lines + -lines % LANES + _STAGGER), np.uint8)
    return Narrows(marks, np.empty((_LEVELS, lines), np.uint32), np.arange(lines, dtype=np.uint16))


@kernel
def is_worth_narrowing(room: Narrows, table: Table, size: int) -> bool:
    return size <= len(room.lines) and table.guesses > max(LANES, 2 * size)


@kernel
def narrow(room: Narrows, table: Table, members: Shorts) -> Table:
    """The members become its lines, in order."""
    marks, codes = room.marks[table.narrowed], room.codes[table.narrowed]
    for line in range(len(members)):
        codes[line] = table.codes[members[line]]
        for column in range(len(members)):
            marks[line, column] = table.marks[members[line], column_of(table, members[column])]
    return Table(marks, codes, len(members), table.kinds, table.narrowed + 1)
