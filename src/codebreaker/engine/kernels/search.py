"""Perfect play, by branch and bound.

The *total* of a set of candidates is its size plus the least, over all guesses, of the summed
totals of the losing parts. Every search has a *budget*. A result under the budget is the total
itself; any other result is only a lower bound.
"""

from typing import NamedTuple

import numpy as np

from codebreaker.engine.kernels.bounds import (
    IMPOSSIBLE,
    NO_PART,
    Known,
    MarksMatrix,
    NarrowedTables,
    PartGrid,
    bound_lanes,
    capacity,
    code_of,
    column_of,
    fewest_clashes,
    floor,
    is_worth_narrowing,
    narrow,
    next_part,
    raise_bound,
    start_round,
    take_nearest,
)
from codebreaker.engine.kernels.counting import count_parts, count_sizes
from codebreaker.engine.kernels.jit import (
    ByteGrid,
    Bytes,
    LongGrid,
    Longs,
    ShortCube,
    ShortGrid,
    Shorts,
    entry,
    kernel,
    signed,
    subroutine,
)
from codebreaker.engine.kernels.lanes import LANES, greatest, least, load, store, zeros
from codebreaker.engine.kernels.memo import Memo, MemoKey, recall, remember
from codebreaker.engine.kernels.symmetry import (
    Mirrors,
    all_start_with,
    colours_in,
    find_symmetries,
    is_mirrored,
    spare_colours,
)

# No search goes anywhere near this deep, so in the memo all caps from CAPS - 1 up are the same.
DEPTH = 32
CAPS = 2 * DEPTH

# A shortlist holds *ranks*, which sort by a guess's bound, then its largest part, then its column.
BOUND_SHIFT, _LARGEST_SHIFT = 40, 24
GUESS_MASK = 2**_LARGEST_SHIFT - 1
# Trying a guess on one code, and copying a mark, take as long as reading so many marks in lanes.
_WORK_OF_A_GUESS, _WORK_OF_A_COPY = 500, 50
# The bound of a mirrored guess whose parts are not counted: no other is higher.
_UNCOUNTED = 2**16 - 1
# So many of the widest guesses are tried on a small set, before it is searched.
_QUICK_TRIES = 12


class SearchState(NamedTuple):
    """All that one thread searches with."""

    table: MarksMatrix
    mirrors: Mirrors
    memo: Memo
    # A multiple of CAPS that stands for the board and the two flags.
    tag: int
    strict: bool
    # Take the first strategy that keeps under the cap. Its total is then not the least.
    any_will_do: bool
    # One byte, which another thread sets to end the search.
    stop: Bytes
    # One number, counted down by the marks that are read. The search ends when it is negative.
    work_left: Longs
    # Room for a number for each guess.
    bounds: Shorts
    largest: Shorts
    widths: Bytes
    # Room for the marks of each candidate.
    kinds: Bytes
    # Room for lanes, for each kind of marks.
    counts: ByteGrid
    sizes: ShortGrid
    # For each depth: its shortlist, and the parts of the guess being tried, with their members.
    shortlists: LongGrid
    parts: PartGrid
    members: ShortCube
    narrows: NarrowedTables


class Node(NamedTuple):
    members: Shorts
    # How many of `Mirrors.played` led here.
    rows: int
    cap: int
    depth: int


@kernel
def _sink(heap: Longs, place: int) -> None:
    rank, child = heap[place], 2 * place + 1
    while child < len(heap):
        child += heap[min(child + 1, len(heap) - 1)] < heap[child]
        if rank < heap[child]:
            break
        heap[place], place, child = heap[child], child, 2 * child + 1
    heap[place] = rank


@kernel
def _make_heap(ranks: Longs) -> None:
    """The least goes on top. A kernel cannot use `heapq`, which allocates."""
    for place in range(len(ranks) // 2 - 1, -1, -1):
        _sink(ranks, place)


@kernel
def _take_least(heap: Longs) -> int:
    """It is moved to the end. Many searches end after a few guesses, so a heap beats sorting."""
    least: int = heap[0]
    heap[0], heap[len(heap) - 1] = heap[len(heap) - 1], least
    _sink(heap[: len(heap) - 1], signed(0))
    return least


@kernel
def _key(search: SearchState, members: Shorts, cap: int) -> MemoKey:
    return MemoKey(search.tag + min(cap, CAPS - 1), search.table.codes, members)


@kernel
def must_stop(search: SearchState) -> bool:
    return bool(search.stop[0] != 0 or search.work_left[0] < 0)


@kernel
def split(search: SearchState, node: Node, guess: int) -> None:
    parts, members = search.parts[node.depth], search.members[node.depth]
    for part in parts:
        part["size"] = 0
    # The marks are fetched first, so that the waits for memory overlap.
    for place in range(len(node.members)):
        search.kinds[place] = search.table.marks[node.members[place], guess]
    for place in range(len(node.members)):
        # The win goes to a spare part at the end.
        kind = min(search.kinds[place], search.table.kinds)
        members[kind, parts[kind]["size"]] = node.members[place]
        parts[kind]["size"] += 1


@kernel
def _reaches(search: SearchState, node: Node, guess: int, bound: int) -> bool:
    """Whether the guess comes to the bound, with one code of each part telling the rest apart."""
    split(search, node, guess)
    total = len(node.members)
    for kind in range(search.table.kinds):
        size = search.parts[node.depth, kind]["size"]
        if size > 2 and fewest_clashes(search.table, search.members[node.depth, kind, :size]):
            return False
        total += max(2 * size - 1, 0)
    return total == bound


@kernel
def _live_colours(search: SearchState, members: Shorts) -> int:
    live = 0
    for member in members:
        live |= colours_in(search.mirrors.codes, search.table.codes[member])
    return live


@kernel
def _are_lanes_mirrored(search: SearchState, spare: int, start: int) -> bool:
    first, last = start, min(start + LANES, search.table.guesses) - 1
    return all_start_with(
        search.mirrors, spare, code_of(search.table, first), code_of(search.table, last)
    )


@kernel
def _measure_width(search: SearchState, node: Node) -> tuple[int, int]:
    """The set's width, and where the lanes start that first reach it.

    Each guess's count of losing parts is left in `widths`, up to the first that tells all apart.
    A mirrored guess may get 0.
    """
    table, width, widest = search.table, 0, 0
    spare = spare_colours(search.mirrors, node.rows, _live_colours(search, node.members))
    for start in range(0, table.guesses, LANES):
        if _are_lanes_mirrored(search, spare, start):
            store(search.widths, start, zeros(np.uint8))
            continue
        counted = count_parts(table.marks, node.members, start, table.kinds)
        store(search.widths, start, counted)
        most = signed(greatest(counted))
        if most > width:
            width, widest = most, start
            if width == len(node.members):
                break
    return width, widest


@subroutine
def _bound_by_width(search: SearchState, node: Node) -> Known:
    table, members, widths = search.table, node.members, search.widths
    size = len(members)
    search.work_left[0] -= size * table.guesses
    width, widest = _measure_width(search, node)
    if width == size and not search.strict and node.cap > 1:
        return Known(2 * size - (fewest_clashes(table, members) == 0), True, width)
    by_a_member = best_member = 0
    for member in members:
        guess = column_of(table, member)
        parts = _losing_parts(table, members, guess) if width == size else signed(widths[guess])
        if parts > by_a_member:
            by_a_member, best_member = parts, guess
    if search.strict:
        width = by_a_member
    if_it_can_win = size + floor(size - 1, by_a_member, width, node.cap - 1)
    if_it_cannot = size + floor(size, width, width, node.cap - 1)
    bound = min(if_it_can_win, if_it_cannot) if node.cap > 0 else IMPOSSIBLE
    # So low a bound means parts of one code, and at most one pair: these meet their floors.
    settled = bound <= 2 * size
    if not settled and size <= 3 * width and node.cap > 2:
        guess, tries = (best_member, 1) if bound == if_it_can_win else (widest, _QUICK_TRIES)
        while tries and not settled and guess < table.guesses:
            if guess % LANES == 0 and tries > 1 and greatest(load(widths, guess)) < width:
                guess += LANES
                continue
            if bound == if_it_can_win or widths[guess] == width:
                settled, tries = _reaches(search, node, guess, bound), tries - 1
            guess += 1
    return Known(bound, settled, width)


@kernel
def _losing_parts(table: MarksMatrix, members: Shorts, guess: int) -> int:
    seen = parts = 0
    for member in members:
        kind = table.marks[member, guess]
        bit = (kind < table.kinds) << (kind & 63)
        parts += bit & ~seen != 0
        seen |= bit
    return parts


@kernel
def first_look(search: SearchState, node: Node) -> Known:
    key = _key(search, node.members, node.cap)
    known = recall(search.memo, key)
    if known.bound == 0:
        known = _bound_by_width(search, node)
        remember(search.memo, key, known)
    return known


@kernel
def _bound_parts(search: SearchState, node: Node, width: int, budget: int) -> int:
    """Bound the guess just split, ever more tightly, for as long as it stays under the budget."""
    parts, members = search.parts[node.depth, : search.table.kinds], search.members[node.depth]
    total, cap = len(node.members), node.cap - 1
    for each in parts:
        each["bound"] = floor(each["size"], 1, width, cap)
        each["settled"] = each["size"] <= 2
        total += each["bound"]

    for kind in range(len(parts)):
        size = parts[kind]["size"]
        if total < budget and 2 < size <= width + 2:
            clashes = fewest_clashes(search.table, members[kind, :size])
            settled = clashes == 0 or (clashes == 1 and cap > 2)
            total += raise_bound(parts[kind], 2 * size - (clashes == 0), settled)

    start_round(parts)
    while total < budget:
        # Parts of about the width gain the most for what they cost.
        kind = take_nearest(parts, width + 2)
        if kind == NO_PART:
            break
        part = members[kind, : parts[kind]["size"]]
        known = first_look(search, Node(part, node.rows + 1, cap, node.depth + 1))
        total += raise_bound(parts[kind], known.bound, known.settled)
    return total


@entry
def shortlist(search: SearchState, node: Node, budget: int) -> tuple[int, int]:
    """Rank the guesses that may come under the budget. Return how many, and a bound on the rest."""
    table, mirrors, ranks = search.table, search.mirrors, search.shortlists[node.depth]
    if node.depth == DEPTH - 2:
        search.stop[0] = True  # Out of room: better no answer than a wrong one.
    width = first_look(search, node).width
    search.work_left[0] -= len(node.members) * table.guesses * table.kinds
    live = _live_colours(search, node.members)
    spare = spare_colours(mirrors, node.rows, live)
    for start in range(0, table.guesses, LANES):
        if _are_lanes_mirrored(search, spare, start):
            store(search.bounds, start, zeros(np.uint16) + _UNCOUNTED)
            continue
        count_sizes(table.marks, node.members, start, search.counts, search.sizes)
        bound_lanes(search.sizes, width, start, search.bounds, search.largest)
    # A guess must tell something, and leave no part that is too large for the cap.
    room = min(len(node.members) - 1, capacity(width, node.cap - 1))
    symmetries = find_symmetries(mirrors, node.rows, live)

    size, count, rest = len(node.members), 0, IMPOSSIBLE
    choices = size if search.strict else table.guesses
    for start in range(0, choices, LANES):
        if not search.strict:
            lowest = size + signed(least(load(search.bounds, start)))
            if lowest >= budget:
                rest = min(rest, lowest)
                continue
        for place in range(start, min(start + LANES, choices)):
            guess = column_of(table, node.members[place]) if search.strict else place
            bound, largest = size + signed(search.bounds[guess]), signed(search.largest[guess])
            if bound >= budget:
                rest = min(rest, bound)
            elif largest <= room and not is_mirrored(mirrors, symmetries, code_of(table, guess)):
                ranks[count] = bound << BOUND_SHIFT | largest << _LARGEST_SHIFT | guess
                count += 1
    return count, rest


@entry
def least_total(search: SearchState, node: Node, budget: int, given: int) -> int:
    """The total of the set.

    If the caller has `given` so many ranks of its own in the shortlist, the result is that of the
    first to come under the budget, whose guess is left in `Mirrors.played`.
    """
    known = first_look(search, node)
    ranks = search.shortlists[node.depth]
    count, best = given, IMPOSSIBLE
    if not given:
        if known.settled or known.bound >= budget:
            return known.bound
        if is_worth_narrowing(search.narrows, search.table, len(node.members)):
            search.work_left[0] -= _WORK_OF_A_COPY * len(node.members) ** 2
            search = SearchState(narrow(search.narrows, search.table, node.members), *search[1:])
            node = Node(search.narrows.lines[: len(node.members)], node.rows, node.cap, node.depth)
        count, best = shortlist(search, node, budget)

    parts = search.parts[node.depth, : search.table.kinds]
    _make_heap(ranks[:count])
    for left in range(count, 0, -1):
        rank = _take_least(ranks[:left])
        limit = min(best, budget)
        bound = max(known.bound, rank >> BOUND_SHIFT)
        if must_stop(search) or bound >= limit:
            best = min(best, bound)
            break
        search.mirrors.played[node.rows] = code_of(search.table, rank & GUESS_MASK)
        search.work_left[0] -= _WORK_OF_A_GUESS * len(node.members)
        split(search, node, rank & GUESS_MASK)
        total = _bound_parts(search, node, known.width, limit)
        while total < limit:
            kind, share = next_part(parts, limit - total)
            if kind == NO_PART:
                break
            members = search.members[node.depth, kind, : parts[kind]["size"]]
            part = Node(members, node.rows + 1, node.cap - 1, node.depth + 1)
            found = least_total(search, part, share, signed(0))
            total += raise_bound(parts[kind], found, found < share)
        best = min(best, total)
        if best < budget and (given or search.any_will_do):
            break

    if not given and not must_stop(search):
        known = Known(best, best < budget, known.width)
        remember(search.memo, _key(search, node.members, node.cap), known)
    return IMPOSSIBLE if must_stop(search) else best
