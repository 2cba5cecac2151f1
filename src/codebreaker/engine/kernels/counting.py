"""Counts the parts of a set, or their sizes, for LANES guesses at once. Most time is spent here.

`marks` has a line for each candidate and a column for each guess. The set is given as its
`members`, which are lines, and the guesses are the columns from `start`.
"""

import numpy as np

from codebreaker.engine.kernels.jit import ByteGrid, ShortGrid, Shorts, WordGrid, kernel
from codebreaker.engine.kernels.lanes import (
    LANES,
    Lanes,
    bit_count,
    load,
    look_up,
    prefetch,
    store,
    zeros,
)

# The most members that can be counted in bytes, and in half bytes.
BATCH, _HALF_BATCH = 255, 15
# Sizes are counted for so many kinds of marks at once: more would not fit in the registers.
KINDS_AT_ONCE = 4
# One look-up reaches so many kinds, which is all of them with up to four pegs.
_NEAR_KINDS = 16
# Eight bytes, each with another bit set.
_BITS = 0x0102040810204080
# Two bytes: one in the low half of the first, and one in the high half of the second.
_HALVES = 0x1001


@kernel
def _parts_from(marks: ByteGrid, members: Shorts, start: int, first: int, are_near: bool) -> Lanes:
    """Each member sets the bit of its marks, so the bits that are set are the losing parts."""
    low = high = zeros(np.uint8)
    for member in members:
        prefetch(marks[member], start + 2 * LANES)
        places = load(marks[member], start) - first
        low |= look_up(places, _BITS, 0, are_near)
        high |= look_up(places, 0, _BITS, are_near)
    return bit_count(low) + bit_count(high)


@kernel
def count_parts(marks: ByteGrid, members: Shorts, start: int, kinds: int) -> Lanes:
    if kinds <= _NEAR_KINDS:
        return _parts_from(marks, members, start, 0, True)
    parts = zeros(np.uint8)
    for first in range(0, kinds, _NEAR_KINDS):
        parts += _parts_from(marks, members, start, first, False)
    return parts


@kernel
def _add_halves(counts: ByteGrid, kind: int, halves: Lanes) -> None:
    store(counts[kind], 0, load(counts[kind], 0) + (halves & 15))
    store(counts[kind + 1], 0, load(counts[kind + 1], 0) + (halves >> 4))


@kernel
def _count_four(
    marks: ByteGrid,
    batch: Shorts,
    start: int,
    counts: ByteGrid,
    kind: int,
    low: int,
    high: int,
    are_near: bool,
) -> None:
    # Each of these counts two kinds, one in each half of its bytes.
    first = second = zeros(np.uint8)
    for member in batch:
        places = load(marks[member], start) - (0 if are_near else kind)
        first += look_up(places, low, high, are_near)
        second += look_up(places, low << 16, high << 16, are_near)
    _add_halves(counts, kind, first)
    _add_halves(counts, kind + 2, second)


@kernel
def count_batch(marks: ByteGrid, members: Shorts, start: int, counts: ByteGrid) -> None:
    """The size of each part of a batch. `counts` has lines for a multiple of KINDS_AT_ONCE."""
    for kind in range(len(counts)):
        store(counts[kind], 0, zeros(np.uint8))
    for begun in range(0, len(members), _HALF_BATCH):
        batch = members[begun : begun + _HALF_BATCH]
        for member in batch:
            prefetch(marks[member], start + 2 * LANES)
        if len(counts) == _NEAR_KINDS:
            # Moving the table is quicker than moving every mark, if it is a constant.
            _count_four(marks, batch, start, counts, 0, _HALVES, 0, True)
            _count_four(marks, batch, start, counts, 4, _HALVES << 32, 0, True)
            _count_four(marks, batch, start, counts, 8, 0, _HALVES, True)
            _count_four(marks, batch, start, counts, 12, 0, _HALVES << 32, True)
        else:
            for kind in range(0, len(counts), KINDS_AT_ONCE):
                _count_four(marks, batch, start, counts, kind, _HALVES, 0, False)


@kernel
def add_counts(counts: ByteGrid, sizes: ShortGrid | WordGrid, are_first: bool) -> None:
    for kind in range(len(sizes)):
        if are_first:
            store(sizes[kind], 0, load(counts[kind], 0))
        else:
            store(sizes[kind], 0, load(sizes[kind], 0) + load(counts[kind], 0))


@kernel
def count_sizes(
    marks: ByteGrid, members: Shorts, start: int, counts: ByteGrid, sizes: ShortGrid
) -> None:
    """Give each losing kind of marks its line of `sizes`."""
    for begun in range(0, len(members), BATCH):
        count_batch(marks, members[begun : begun + BATCH], start, counts)
        add_counts(counts, sizes, begun == 0)
