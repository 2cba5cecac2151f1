"""Good play where perfect play is out of reach: only the most promising guesses are searched.

A set's *value* is the total of the best strategy that is found for it. It depends on nothing but
the set and the width: not on the rows that led there, the memo or the threads. At width 0 it is
only an estimate. Values are in fractions of a guess, UNIT to the whole.
"""

from typing import NamedTuple

import numpy as np

from codebreaker.engine.kernels.bounds import IMPOSSIBLE, Known, Parts, fewest_clashes, take_nearest
from codebreaker.engine.kernels.counting import add_counts, count_batch
from codebreaker.engine.kernels.jit import Longs, Shorts, entry, kernel, signed
from codebreaker.engine.kernels.lanes import LANES, excess, least, lesser, load, store, zeros
from codebreaker.engine.kernels.measures import BATCH, mark_batch
from codebreaker.engine.kernels.memo import MemoKey, recall, remember
from codebreaker.engine.kernels.search import (
    GUESS_MASK,
    Node,
    SearchState,
    first_look,
    least_total,
    must_stop,
    split,
)
from codebreaker.engine.kernels.sifting import (
    Sieve,
    find_floors,
    next_guesses,
    next_members,
    start_sifting,
)

UNIT = 8
# A set of no more codes than this is solved exactly.
EXACT = 32
# A *rank* sorts by a guess's value, then by a digest of its parts' sizes, then by its number.
_VALUE_SHIFT, _DIGEST_SHIFT = 40, 24
_LAST_RANK = 2**62
_WIDTH_SHIFT = 17
_CODES_A_FINALIST, _ENTRANTS_A_FINALIST = 24, 8


class Outlook(NamedTuple):
    """The value that is expected of a part, from its size alone."""

    # The first code of a part costs one guess and each other two, and 1 / UNIT more for each knot
    # that it is beyond. The last knot is beyond every set.
    knots: Shorts
    # The same, added up, by size.
    costs: Longs
    # One thread's, with those costs as its penalties.
    sieve: Sieve


@kernel
def _estimate_guesses(search: SearchState, outlook: Outlook, size: int) -> int:
    """For the sieve's guesses, put the estimates in `bounds` and the digests in `largest`.

    To fit in its lane, each estimate lacks the number that is returned.
    """
    sieve, sizes, kinds = outlook.sieve, search.sizes, search.table.kinds
    search.work_left[0] -= size * LANES * kinds
    measure, won = sieve.measure, zeros(np.uint8)
    for first in range(0, size, BATCH):
        batch = sieve.candidates[first : min(first + BATCH, size)]
        won |= mark_batch(measure, batch, sieve.columns, 0)
        count_batch(measure.marks, measure.lines[: len(batch)], 0, measure.counts)
        add_counts(measure.counts, sizes, first == 0)
    knots = 0
    while outlook.knots[knots] < size:
        knots += 1
    parts = digest = zeros(np.uint16)
    estimate = zeros(np.uint16) + UNIT * (kinds + 2)
    for kind in range(kinds):
        part = load(sizes[kind], 0)
        parts += lesser(part, 1)
        digest = digest * 0x9E37 + part
        for knot in range(knots):
            estimate += excess(part, outlook.knots[knot])
    store(search.bounds, 0, estimate - (parts + won + won) * UNIT)
    store(search.largest, 0, digest)
    return UNIT * (3 * size - kinds - 2)


@kernel
def _rank(value: int, digest: int, guess: int) -> int:
    return value << _VALUE_SHIFT | digest << _DIGEST_SHIFT | guess


@kernel
def _insert(ranks: Longs, count: int, room: int, rank: int) -> int:
    """Keep the lowest ranks in order, and count them. Of twins, only the lowest is kept."""
    place = count
    while place and ranks[place - 1] >> _DIGEST_SHIFT >= rank >> _DIGEST_SHIFT:
        place -= 1
    if place < count and ranks[place] >> _DIGEST_SHIFT == rank >> _DIGEST_SHIFT:
        ranks[place] = min(ranks[place], rank)
        return count
    if place == room:
        return count
    for later in range(min(count, room - 1), place, -1):
        ranks[later] = ranks[later - 1]
    ranks[place] = rank
    return min(count + 1, room)


@kernel
def _rank_guesses(search: SearchState, outlook: Outlook, node: Node, room: int) -> int:
    """Shortlist the guesses with the lowest estimates, and count them."""
    sieve, ranks, size = outlook.sieve, search.shortlists[node.depth], len(node.members)
    for index in range(size):
        sieve.members[index] = search.table.codes[node.members[index]]
    mirrors = search.mirrors
    found = start_sifting(sieve, mirrors, size, node.rows)
    if not search.strict:
        find_floors(sieve, size)
    # No guess may leave the set whole.
    count, highest = signed(0), outlook.costs[size] + UNIT * size - 1
    while True:
        lanes = next_members(sieve, mirrors, found, size)
        if not lanes and not search.strict:
            lanes = next_guesses(sieve, mirrors, found, highest - UNIT * size, signed(GUESS_MASK))
        if not lanes:
            return count
        base = _estimate_guesses(search, outlook, size)
        if base + signed(least(load(search.bounds, 0))) > highest:
            continue
        for lane in range(lanes):
            value, digest = base + signed(search.bounds[lane]), signed(search.largest[lane])
            if value <= highest:
                count = _insert(
                    ranks, count, room, _rank(value, digest, signed(sieve.numbers[lane]))
                )
        if count == room:
            highest = ranks[room - 1] >> _VALUE_SHIFT


@kernel
def _exact_total(search: SearchState, node: Node) -> int:
    if len(node.members) <= 8:
        clashes = fewest_clashes(search.table, node.members)
        if clashes < 2:
            return 2 * len(node.members) - 1 + clashes
    known = first_look(search, node)
    total, budget = known.bound, 0 if not known.settled else IMPOSSIBLE
    # It is nearly always close to its bound, and a tight budget rules out nearly every guess.
    while budget <= total < IMPOSSIBLE:
        budget = total + 2
        total = least_total(search, node, budget, signed(0))
    return total


@kernel
def _open_parts(parts: Parts, settled: int) -> int:
    """Mark the parts that are larger than `settled` as waiting, and add up their sizes."""
    codes = 0
    for part in parts:
        part["waiting"] = part["size"] > settled
        codes += part["size"] * part["waiting"]
    return codes


@entry
def look_ahead(search: SearchState, outlook: Outlook, node: Node, width: int) -> int:
    """The value of the set. Unless it is solved exactly, its guess is left in `Mirrors.played`.

    There are two heats. In the first, `width` guesses have each part estimated by its own best
    guess. In the second, the best few have each part searched. A guess drops out as soon as it is
    unlikely to catch up.
    """
    size = len(node.members)
    if size <= EXACT:
        return UNIT * _exact_total(search, node)
    key = MemoKey(search.tag + ((width + 1) << _WIDTH_SHIFT), search.table.codes, node.members)
    known = recall(search.memo, key)
    if known.settled:
        search.mirrors.played[node.rows] = known.width
        return known.bound

    ranks, parts = search.shortlists[node.depth], search.parts[node.depth, : search.table.kinds]
    count = _rank_guesses(search, outlook, node, max(1, min(width, len(ranks))))
    for heat in range(2 if width else 0):
        room = 1 if heat else max(1, min(size // _CODES_A_FINALIST, width // _ENTRANTS_A_FINALIST))
        # How far the guesses that have finished came from their estimates, and on how many codes.
        kept = drift = 0
        seen = 1
        for place in range(count):
            guess, value = ranks[place] & GUESS_MASK, ranks[place] >> _VALUE_SHIFT
            limit = (ranks[room - 1] if kept == room else _LAST_RANK) >> _VALUE_SHIFT
            split(search, node, guess)
            codes = _open_parts(parts, EXACT if heat else 2)
            while codes and not must_stop(search):
                lag = value + drift * codes // seen - limit + UNIT // 2
                # Luck grows as the root of the codes, and the second heat's estimates are better.
                if lag > 0 and lag * lag * (8 if heat else 2) > width * codes:
                    break
                # In the first heat, small parts tell most for what they cost.
                kind = take_nearest(parts, heat * IMPOSSIBLE)
                members = search.members[node.depth, kind, : parts[kind]["size"]]
                search.mirrors.played[node.rows] = guess
                part = Node(members, node.rows + 1, node.cap, node.depth + 1)
                gain = look_ahead(search, outlook, part, heat * width)
                if heat:
                    gain -= look_ahead(search, outlook, part, signed(0))
                else:
                    gain -= outlook.costs[len(members)]
                value, codes = value + gain, codes - len(members)
            if not codes:
                drift, seen = drift + value - (ranks[place] >> _VALUE_SHIFT), seen + size
                kept = _insert(ranks, kept, room, _rank(value, place, guess))
        count = kept

    if must_stop(search):
        return IMPOSSIBLE
    value, guess = ranks[0] >> _VALUE_SHIFT, ranks[0] & GUESS_MASK
    remember(search.memo, key, Known(value, True, guess))
    search.mirrors.played[node.rows] = guess
    return int(value)
