"""Perfect play, by branch and bound.

The *total* of a set of candidates is its size plus the least, over all guesses, of the summed
totals of the losing parts. Every search has a *budget*. A result under the budget is the total
itself; any other result is only a lower bound.
"""

from typing import NamedTuple

from codebreaker.engine.kernels.bounds import (
    IMPOSSIBLE,
    Known,
    Table,
    bound_by_width,
    bound_guesses,
    capacity,
    fewest_clashes,
    floor,
)
from codebreaker.engine.kernels.jit import (
    Bytes,
    LongGrid,
    Longs,
    ShortCube,
    Shorts,
    entry,
    kernel,
    signed,
)
from codebreaker.engine.kernels.memo import Key, Memo, recall, remember
from codebreaker.engine.kernels.parts import (
    NO_PART,
    PartGrid,
    next_part,
    raise_bound,
    start_round,
    take_nearest,
)
from codebreaker.engine.kernels.symmetry import Mirrors, colours_in, find_symmetries, is_mirrored

# No search goes anywhere near this deep, so in the memo all caps from CAPS - 1 up are the same.
DEPTH = 32
CAPS = 2 * DEPTH

# A shortlist holds *ranks*, which sort by a guess's bound, then its largest part, then its number.
BOUND_SHIFT, _LARGEST_SHIFT = 40, 24
GUESS_MASK = 2**_LARGEST_SHIFT - 1
_LAST_RANK = 2**62
# Trying a guess on one code takes about as long as reading so many marks in lanes.
_WORK_OF_A_GUESS = 500


class Search(NamedTuple):
    """All that one thread searches with."""

    table: Table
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
    # For each depth: its shortlist, and the parts of the guess being tried, with their members.
    shortlists: LongGrid
    parts: PartGrid
    members: ShortCube


class Node(NamedTuple):
    members: Shorts
    # How many of `Mirrors.played` led here.
    rows: int
    cap: int
    depth: int


@kernel
def _key(search: Search, members: Shorts, cap: int) -> Key:
    return Key(search.tag + min(cap, CAPS - 1), search.table.codes, members)


@kernel
def _must_stop(search: Search) -> bool:
    return bool(search.stop[0] != 0 or search.work_left[0] < 0)


@kernel
def _first_look(search: Search, members: Shorts, cap: int) -> Known:
    key = _key(search, members, cap)
    known = recall(search.memo, key)
    if known.bound == 0:
        search.work_left[0] -= len(members) * search.table.guesses
        known = bound_by_width(search.table, members, cap, search.strict, search.bounds)
        remember(search.memo, key, known)
    return known


@kernel
def _split(search: Search, node: Node, guess: int) -> None:
    parts, members = search.parts[node.depth], search.members[node.depth]
    for part in parts:
        part["size"] = 0
    for member in node.members:
        # The win goes to a spare part at the end.
        kind = min(search.table.marks[member, guess], search.table.kinds)
        members[kind, parts[kind]["size"]] = member
        parts[kind]["size"] += 1


@kernel
def _bound_parts(search: Search, node: Node, width: int, budget: int) -> int:
    """Bound the guess just split, ever more tightly, for as long as it stays under the budget."""
    parts, members = search.parts[node.depth, : search.table.kinds], search.members[node.depth]
    total, cap = len(node.members), node.cap - 1
    for part in parts:
        part["bound"] = floor(part["size"], 1, width, cap)
        part["settled"] = part["size"] <= 2
        total += part["bound"]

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
        known = _first_look(search, members[kind, : parts[kind]["size"]], cap)
        total += raise_bound(parts[kind], known.bound, known.settled)
    return total


@entry
def shortlist(search: Search, node: Node, budget: int) -> tuple[int, int]:
    """Rank the guesses that may come under the budget. Return how many, and a bound on the rest."""
    table, mirrors, ranks = search.table, search.mirrors, search.shortlists[node.depth]
    if node.depth == DEPTH - 1:
        search.stop[0] = True  # Out of room: better no answer than a wrong one.
    width = _first_look(search, node.members, node.cap).width
    search.work_left[0] -= len(node.members) * table.guesses * table.kinds
    bound_guesses(table, node.members, width, search.bounds, search.largest)
    # A guess must tell something, and leave no part that is too large for the cap.
    room = min(len(node.members) - 1, capacity(width, node.cap - 1))
    live = 0
    for member in node.members:
        live |= colours_in(mirrors.codes, table.codes[member])
    symmetries = find_symmetries(mirrors, node.rows, live)

    count, rest = 0, IMPOSSIBLE
    for place in range(len(node.members) if search.strict else table.guesses):
        guess = signed(table.codes[node.members[place]]) if search.strict else place
        bound, largest = signed(search.bounds[guess]), signed(search.largest[guess])
        if bound >= budget:
            rest = min(rest, bound)
        elif largest <= room and not is_mirrored(mirrors, symmetries, guess):
            ranks[count] = bound << BOUND_SHIFT | largest << _LARGEST_SHIFT | guess
            count += 1
    return count, rest


@kernel
def _next_rank(ranks: Longs, last: int) -> int:
    """Most searches end after a few guesses, so this beats sorting them all."""
    following = _LAST_RANK
    for place in range(len(ranks)):
        following = min(following, ranks[place] if ranks[place] > last else _LAST_RANK)
    return following


@entry
def least_total(search: Search, node: Node, budget: int, given: int) -> int:
    """The total of the set.

    If the caller has `given` so many ranks of its own in the shortlist, the result is that of the
    first to come under the budget, whose guess is left in `Mirrors.played`.
    """
    known = _first_look(search, node.members, node.cap)
    ranks = search.shortlists[node.depth]
    if given:
        count, best = given, IMPOSSIBLE
    elif known.settled or known.bound >= budget:
        return known.bound
    else:
        count, best = shortlist(search, node, budget)

    parts = search.parts[node.depth, : search.table.kinds]
    rank = -1
    for _ in range(count):
        rank = _next_rank(ranks[:count], rank)
        limit = min(best, budget)
        bound = max(known.bound, rank >> BOUND_SHIFT)
        if _must_stop(search) or bound >= limit:
            best = min(best, bound)
            break
        search.mirrors.played[node.rows] = rank & GUESS_MASK
        search.work_left[0] -= _WORK_OF_A_GUESS * len(node.members) + count
        _split(search, node, rank & GUESS_MASK)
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

    if _must_stop(search):
        return IMPOSSIBLE
    if not given:
        known = Known(best, best < budget, known.width)
        remember(search.memo, _key(search, node.members, node.cap), known)
    return best
