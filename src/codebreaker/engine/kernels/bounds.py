"""Lower bounds on the total of a set of candidates, from the cheapest to the tightest.

With them are the matrix of marks that they read, and the parts that one guess splits a set into.

Bounds rest on one fact. A set's *width* is the most losing parts that any guess splits it into, and
no subset is wider. So the first guess finds at most 1 code, the second `width`, the third `width`
squared, and so on, and each guess adds to the total every code that is not yet found.

A set is given as its `members`: lines of the table, in order. `cap` is the guesses still allowed.
"""

from typing import Annotated, Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from codebreaker.engine.kernels.jit import (
    ByteCube,
    ByteGrid,
    ShortGrid,
    Shorts,
    WordGrid,
    Words,
    kernel,
    signed,
)
from codebreaker.engine.kernels.lanes import LANES, excess, greater, load, store, zeros
from codebreaker.engine.kernels.marking import WIN

# The total of a set that cannot be solved under the cap: far more than any real total.
IMPOSSIBLE = 2**24
_LARGEST_SHORT = 2**16 - 1

# A part is `settled` once its bound is its total, and `waiting` until its turn in this round.
PART = np.dtype([(field, np.int64) for field in ("size", "bound", "settled", "waiting")])
Parts: TypeAlias = NDArray[Any]
PartGrid: TypeAlias = Annotated[Parts, PART, 2]

NO_PART = -1

# A table is narrowed to at most a half, and not below one set of lanes, so only so many times.
_MOST_LINES, _LEVELS = 12 * LANES, 5
_STAGGER = 64


class MarksMatrix(NamedTuple):
    # A line for each candidate, and a column for each code of the board.
    marks: ByteGrid
    # The number of the code on each line.
    codes: Words
    guesses: int
    # How many kinds of losing marks there are.
    kinds: int
    # How often it has been narrowed. A narrowed table has a column only for each of its lines.
    narrowed: int


class Known(NamedTuple):
    bound: int
    # Whether the bound is the total itself.
    settled: bool
    width: int


@kernel
def column_of(table: MarksMatrix, member: int) -> int:
    return signed(member) if table.narrowed else signed(table.codes[member])


@kernel
def code_of(table: MarksMatrix, column: int) -> int:
    return signed(table.codes[column]) if table.narrowed else column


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
def fewest_clashes(table: MarksMatrix, members: Shorts) -> int:
    """Guess each member, and count the others whose marks are not new: 0, 1, or 2 for more.

    With no clash the total is 2n - 1, and nothing else gets below 2n. With one it is 2n.
    """
    fewest = 2
    for guess in members:
        column = column_of(table, guess)
        seen = clashes = 0
        for member in members:
            kind = table.marks[member, column]
            bit = (kind != WIN) << (kind & 63)
            clashes += bit & seen != 0
            seen |= bit
            if clashes == fewest:
                break
        fewest = min(fewest, clashes)
        if fewest == 0:
            break
    return fewest


@kernel
def bound_lanes(sizes: ShortGrid, width: int, start: int, bounds: Shorts, largest: Shorts) -> None:
    """For each guess, add up the floors of its parts, and find its largest part.

    The floors stop at a part's fourth guess, so they come to at most four times the set's size.
    """
    in_two, in_three = capacity(width, 2), capacity(width, 3)
    bound = most = zeros(np.uint16)
    for kind in range(len(sizes)):
        size = load(sizes[kind], 0)
        bound += size + excess(size, 1) + excess(size, in_two) + excess(size, in_three)
        most = greater(most, size)
    store(bounds, start, bound)
    store(largest, start, most)


@kernel
def raise_bound(part: Any, bound: int, settled: bool) -> int:
    """Note what has been proved of a part, and return the gain."""
    gain: int = max(bound - part["bound"], 0)
    part["bound"] += gain
    part["settled"] = settled
    return gain


@kernel
def start_round(parts: Parts) -> None:
    for part in parts:
        part["waiting"] = not part["settled"]


@kernel
def take_nearest(parts: Parts, size: int) -> int:
    """Give its turn to the waiting part that is nearest to this size."""
    nearest, least = NO_PART, 2 * IMPOSSIBLE
    for kind in range(len(parts)):
        distance = abs(parts[kind]["size"] - size)
        if parts[kind]["waiting"] and distance < least:
            nearest, least = kind, distance
    if nearest != NO_PART:
        parts[nearest]["waiting"] = False
    return nearest


@kernel
def next_part(parts: Parts, slack: int) -> tuple[int, int]:
    """Which part to search next and with what budget, when `slack` more would rule the guess out.

    Proving a little about every part is far cheaper than settling any. So each is asked only for
    its share of the slack, by size. A round's last part is asked for all that is left, so every
    round either rules the guess out or settles a part.
    """
    kind = take_nearest(parts, IMPOSSIBLE)
    if kind == NO_PART:
        start_round(parts)
        kind = take_nearest(parts, IMPOSSIBLE)
    if kind == NO_PART:
        return kind, 0
    size = sharers = parts[kind]["size"]
    if slack < IMPOSSIBLE // 2:
        for part in parts:
            sharers += part["size"] * part["waiting"]
    return kind, parts[kind]["bound"] + (slack * size + sharers - 1) // sharers


class NarrowedTables(NamedTuple):
    """Room for each level's marks and codes.

    Strict play guesses only candidates, so a set can be searched with a far smaller table.
    """

    marks: ByteCube
    codes: WordGrid
    # The numbers of the lines.
    lines: Shorts


def room_to_narrow(candidates: int) -> NarrowedTables:
    lines = min(candidates, _MOST_LINES)
    marks = np.zeros((_LEVELS, lines, lines + -lines % LANES + _STAGGER), np.uint8)
    return NarrowedTables(
        marks, np.empty((_LEVELS, lines), np.uint32), np.arange(lines, dtype=np.uint16)
    )


@kernel
def is_worth_narrowing(room: NarrowedTables, table: MarksMatrix, size: int) -> bool:
    return size <= len(room.lines) and table.guesses > max(LANES, 2 * size)


@kernel
def narrow(room: NarrowedTables, table: MarksMatrix, members: Shorts) -> MarksMatrix:
    """The members become its lines, in order."""
    marks, codes = room.marks[table.narrowed], room.codes[table.narrowed]
    for line in range(len(members)):
        codes[line] = table.codes[members[line]]
        for column in range(len(members)):
            marks[line, column] = table.marks[members[line], column_of(table, members[column])]
    return MarksMatrix(marks, codes, len(members), table.kinds, table.narrowed + 1)
