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
# Eight bytes, each with another bit set.
_BITS = 0x0102040810204080
# Two bytes: one in the low half of the first, and one in the high half of the second.
_HALVES = 0x1001


@kernel
def count_parts(marks: ByteGrid, members: Shorts, start: int, kinds: int) -> Lanes:
    """Each member sets the bit of its marks, so the bits that are set are the losing parts."""
    parts = zeros(np.uint8)
    for first in range(0, kinds, 16):
        low = high = zeros(np.uint8)
        for member in members:
            prefetch(marks[member], start + 2 * LANES)
            places = load(marks[member], start) - first
            low |= look_up(places, _BITS, 0)
            high |= look_up(places, 0, _BITS)
        parts += bit_count(low) + bit_count(high)
    return parts


@kernel
def _add_halves(counts: ByteGrid, kind: int, halves: Lanes) -> None:
    store(counts[kind], 0, load(counts[kind], 0) + (halves & 15))
    store(counts[kind + 1], 0, load(counts[kind + 1], 0) + (halves >> 4))


@kernel
def count_batch(marks: ByteGrid, members: Shorts, start: int, counts: ByteGrid) -> None:
    """The size of each part of a batch. `counts` has lines for a multiple of KINDS_AT_ONCE."""
    for kind in range(len(counts)):
        store(counts[kind], 0, zeros(np.uint8))
    for begun in range(0, len(members), _HALF_BATCH):
        batch = members[begun : begun + _HALF_BATCH]
        for member in batch:
            prefetch(marks[member], start + 2 * LANES)
        for kind in range(0, len(counts), KINDS_AT_ONCE):
            # Each of these counts two kinds, one in each half of its bytes.
            first = second = zeros(np.uint8)
            for member in batch:
                places = load(marks[member], start) - kind
                first += look_up(places, _HALVES, 0)
                second += look_up(places, _HALVES << 16, 0)
            _add_halves(counts, kind, first)
            _add_halves(counts, kind + 2, second)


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
