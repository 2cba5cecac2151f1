"""Lower bounds on the total of a set of candidates, from the cheapest to the tightest.

They rest on one fact. A set's *width* is the most losing parts that any guess splits it into, and
no subset is wider. So the first guess finds at most 1 code, the second `width`, the third `width`
squared, and so on, and each guess adds to the total every code that is not yet found.

A set is given as its `members`: lines of the table, in order. `cap` is the guesses still allowed.
"""

from typing import NamedTuple

import numpy as np

from codebreaker.engine.kernels.jit import ByteGrid, Shorts, Words, kernel, signed
from codebreaker.engine.kernels.lanes import (
    LANES,
    SHORT_PLACES,
    Lanes,
    bit_count,
    excess,
    greater,
    greatest,
    load,
    one_hot,
    store,
    zeros,
)
from codebreaker.engine.kernels.marking import WIN

# The total of a set that cannot be solved under the cap: far more than any real total.
IMPOSSIBLE = 2**24
_LARGEST_BYTE = 2**8 - 1
_LARGEST_SHORT = 2**16 - 1


class Table(NamedTuple):
    # A line for each candidate, and a column for each code of the board.
    marks: ByteGrid
    # The number of the code on each line.
    codes: Words
    guesses: int
    # How many kinds of losing marks there are.
    kinds: int


class Known(NamedTuple):
    bound: int
    # Whether the bound is the total itself.
    settled: bool
    width: int


@kernel
def floor(size: int, parts: int, width: int, cap: int) -> int:
    """The least total for `size` codes that lie in so many separate parts."""
    total, found = 0, parts
    while size > 0:
        if cap <= 0:
            return IMPOSSIBLE
        total += size
        size -= found
        found *= width
        cap -= 1
    return total


@kernel
def capacity(width: int, guesses: int) -> int:
    """The most codes that so many guesses can find, or more than any set has."""
    codes = 0
    while guesses > 0 and codes < _LARGEST_SHORT:
        codes = 1 + width * codes
        guesses -= 1
    return min(codes, _LARGEST_SHORT)


@kernel
def fewest_clashes(table: Table, members: Shorts) -> int:
    """Guess each member, and count the others whose marks are not new: 0, 1, or 2 for more.

    With no clash the total is 2n - 1, and nothing else gets below 2n. With one it is 2n.
    """
    fewest = 2
    for guess in members:
        column = table.codes[guess]
        seen = clashes = 0
        for member in members:
            kind = table.marks[member, column]
            bit = (kind != WIN) << (kind & 63)
            clashes += bit & seen != 0
            seen |= bit
        fewest = min(fewest, clashes)
        if fewest == 0:
            break
    return fewest


@kernel
def _count_parts(table: Table, members: Shorts, start: int) -> Lanes:
    """Each member sets the bit of its marks, so the bits that are set are the losing parts."""
    parts = zeros(np.uint16)
    for first_kind in range(0, table.kinds, SHORT_PLACES):
        seen = zeros(np.uint16)
        for member in members:
            seen |= one_hot(load(table.marks[member], start) - first_kind, np.uint16)
        parts += bit_count(seen)
    return parts


@kernel
def bound_by_width(table: Table, members: Shorts, cap: int, strict: bool, parts: Shorts) -> Known:
    """Measure the set's own width. `parts` is room for a number for each guess."""
    most = zeros(np.uint16)
    for start in range(0, table.guesses, LANES):
        counted = _count_parts(table, members, start)
        store(parts, start, counted)
        most = greater(most, counted)
    by_a_member = 0
    for member in members:
        by_a_member = max(by_a_member, parts[table.codes[member]])

    size = len(members)
    width = by_a_member if strict else signed(greatest(most))
    if_it_can_win = floor(size - 1, by_a_member, width, cap - 1)
    if_it_cannot = floor(size, width, width, cap - 1)
    bound = size + min(if_it_can_win, if_it_cannot) if cap > 0 else IMPOSSIBLE
    # So low a bound means parts of one code, and at most one pair: these meet their floors.
    return Known(bound, bound <= 2 * size, width)


@kernel
def _part_size(table: Table, members: Shorts, start: int, kind: int) -> Lanes:
    size = zeros(np.uint16)
    # Bytes make the most of a vector, so count in them for as long as they cannot overflow.
    for first in range(0, len(members), _LARGEST_BYTE):
        count = zeros(np.uint8)
        for member in members[first : first + _LARGEST_BYTE]:
            count += load(table.marks[member], start) == kind
        size += count
    return size


@kernel
def bound_guesses(
    table: Table, members: Shorts, width: int, bounds: Shorts, largest: Shorts
) -> None:
    """For each guess, add up the floors of its parts, and find its largest part.

    The floors stop at a part's fourth guess, so a bound is at most five times the set's size.
    """
    in_two, in_three = capacity(width, 2), capacity(width, 3)
    for start in range(0, table.guesses, LANES):
        bound, most = zeros(np.uint16) + len(members), zeros(np.uint16)
        for kind in range(table.kinds):
            size = _part_size(table, members, start, kind)
            bound += size + excess(size, 1) + excess(size, in_two) + excess(size, in_three)
            most = greater(most, size)
        store(bounds, start, bound)
        store(largest, start, most)
