"""Hands out, a set of lanes at a time, the few guesses that may score well, and picks the best.

A *blend* is all the codes that have the same pegs, in any order. Each gets as many marks in all
from a candidate, so only the blacks can split the candidates further. At best they split them
evenly, which puts a floor under the score of the whole blend.
"""

from typing import NamedTuple

from codebreaker.engine.kernels.counting import KINDS_AT_ONCE, add_counts, count_batch
from codebreaker.engine.kernels.growing import NO_FORK, Subtree, open_fork
from codebreaker.engine.kernels.jit import (
    ByteGrid,
    LongGrid,
    Longs,
    Words,
    entry,
    kernel,
    signed,
    subroutine,
)
from codebreaker.engine.kernels.lanes import LANES, load, store
from codebreaker.engine.kernels.marking import shared_lanes
from codebreaker.engine.kernels.measures import BATCH, LARGEST_PART, Measure, score_lanes
from codebreaker.engine.kernels.symmetry import (
    Found,
    Mirrors,
    colours_in,
    find_symmetries,
    is_mirrored,
)

# With fewer candidates, scoring a guess is quicker than finding out whether it is mirrored.
_WORTH_MIRRORING = 100
# The places in `Sieve.cursor`: of the next member, of the next blend, and of the next code.
_MEMBER, _BLEND, _CODE, CURSOR = range(4)


class Blends(NamedTuple):
    """A board's codes, by blend. The blends, and the codes of each, go from the lowest up."""

    profiles: ByteGrid
    numbers: Words
    columns: ByteGrid
    # For each blend: where its codes start, its colours as a bit mask, and its first column.
    starts: Longs
    colours: Longs
    firsts: ByteGrid


class Sieve(NamedTuple):
    """All that one thread sifts guesses with."""

    blends: Blends
    measure: Measure
    # By marks in all, and how many candidates give them: the least that those can score.
    least: LongGrid
    # Room for the number and the profile of each candidate, and a floor for each blend.
    members: Words
    candidates: ByteGrid
    floors: Longs
    # The guesses that are handed out. The lanes after them hold other codes of the board.
    numbers: Words
    columns: ByteGrid
    cursor: Longs


@subroutine
def start_sifting(sieve: Sieve, mirrors: Mirrors, size: int, rows: int) -> Found:
    """The position is the first `size` of `members`, after so many rows of `Mirrors.played`."""
    live = 0
    for index in range(size):
        live |= colours_in(mirrors.codes, sieve.members[index])
        for place in range(sieve.candidates.shape[1]):
            sieve.candidates[index, place] = sieve.blends.profiles[sieve.members[index], place]
    sieve.cursor[_MEMBER] = sieve.cursor[_BLEND] = sieve.cursor[_CODE] = 0
    found = find_symmetries(mirrors, rows, live)
    return Found(found.symmetries * (size >= _WORTH_MIRRORING), found.free, found.dead)


@kernel
def _take(sieve: Sieve, mirrors: Mirrors, found: Found, guess: int, lane: int) -> int:
    """Return how many lanes it fills."""
    if is_mirrored(mirrors, found, guess):
        return 0
    sieve.numbers[lane] = guess
    for line in range(len(sieve.columns)):
        sieve.columns[line, lane] = sieve.blends.profiles[guess, line]
    return 1


@subroutine
def next_members(sieve: Sieve, mirrors: Mirrors, found: Found, size: int) -> int:
    """Hand out more of the candidates themselves, and count them."""
    lanes, cursor = 0, sieve.cursor
    while lanes < LANES and cursor[_MEMBER] < size:
        lanes += _take(sieve, mirrors, found, signed(sieve.members[cursor[_MEMBER]]), lanes)
        cursor[_MEMBER] += 1
    return lanes


@subroutine
def find_floors(sieve: Sieve, size: int) -> None:
    """They hold for guesses that cannot win."""
    measure, firsts, totals = sieve.measure, sieve.blends.firsts, sieve.measure.pegs + 1
    counts = measure.counts[: totals + -totals % KINDS_AT_ONCE]
    for start in range(0, firsts.shape[1], LANES):
        for first in range(0, size, BATCH):
            batch = sieve.candidates[first : min(first + BATCH, size)]
            for line in range(len(batch)):
                shared = shared_lanes(batch[line], firsts, measure.pegs, start)
                store(measure.marks[line], 0, shared)
            count_batch(measure.marks, measure.lines[: len(batch)], 0, counts)
            add_counts(counts, measure.sizes[:totals], first == 0)
        for lane in range(LANES):
            largest = summed = 0
            for total in range(totals):
                least = sieve.least[total, measure.sizes[total, lane]]
                largest, summed = max(largest, least), summed + least
            sieve.floors[start + lane] = largest if measure.scored == LARGEST_PART else summed


@subroutine
def next_guesses(sieve: Sieve, mirrors: Mirrors, found: Found, highest: int, last: int) -> int:
    """Hand out more guesses, and count them.

    They are those that may score under `highest` or, up to the code `last`, just that.
    """
    blends, lanes = sieve.blends, 0
    blend, place = sieve.cursor[_BLEND], sieve.cursor[_CODE]
    # Dead colours are all alike, so with repeats the lowest stands for the rest.
    spare = found.dead & (found.dead - 1) if mirrors.repeats else 0
    while lanes < LANES and blend < len(blends.colours):
        guess, end = signed(blends.numbers[place]), blends.starts[blend + 1]
        if sieve.floors[blend] + (guess > last) > highest or blends.colours[blend] & spare:
            place = end
        elif found.symmetries:
            lanes += _take(sieve, mirrors, found, guess, lanes)
            place += 1
        else:
            store(sieve.numbers, lanes, load(blends.numbers, place))
            for line in range(len(sieve.columns)):
                store(sieve.columns[line], lanes, load(blends.columns[line], place))
            taken = min(end - place, LANES - lanes)
            lanes, place = lanes + taken, place + taken
        blend += place == end
    sieve.cursor[_BLEND], sieve.cursor[_CODE] = blend, place
    return lanes


@entry
def pick_guess(sieve: Sieve, mirrors: Mirrors, members: Words, rows: int) -> int:
    """The lowest of the best guesses, after the first `rows` of `Mirrors.played`."""
    size, stop = len(members), sieve.measure.stop
    for index in range(size):
        sieve.members[index] = members[index]
    found = start_sifting(sieve, mirrors, size, rows)
    find_floors(sieve, size)
    score, guess, scores = signed(2**62), signed(members[0]), sieve.measure.scores
    while not stop[0]:
        lanes = next_members(sieve, mirrors, found, size)
        if not lanes:
            # The last bit of a score says that its guess cannot win. If it can, these cannot tie.
            lanes = next_guesses(sieve, mirrors, found, score >> 1, guess if score & 1 else -1)
        if not lanes:
            break
        if score_lanes(sieve.measure, sieve.candidates[:size], sieve.columns, 0) > score:
            continue
        for lane in range(lanes):
            if scores[lane] < score + (sieve.numbers[lane] < guess):
                score, guess = scores[lane], signed(sieve.numbers[lane])
    return guess


@entry
def grow_by_picking(sieve: Sieve, mirrors: Mirrors, subtree: Subtree) -> None:
    """`Mirrors.played` must be the subtree's."""
    number = open_fork(subtree)
    while number != NO_FORK and not sieve.measure.stop[0]:
        fork = subtree.forks[number]
        members = subtree.members[fork["start"] : fork["end"]]
        fork["guess"] = pick_guess(sieve, mirrors, members, signed(fork["rows"]))
        number = open_fork(subtree)
