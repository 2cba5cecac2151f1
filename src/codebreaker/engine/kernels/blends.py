"""Finds a one-move strategy's guess without scoring most of the guesses.

A *blend* is all the codes that have the same pegs, in any order. Each gets as many marks in all
from a candidate, so only the blacks can split the candidates further. At best they split them
evenly, which puts a floor under the score of the whole blend.
"""

from typing import NamedTuple

import numpy as np

from codebreaker.engine.kernels.counting import KINDS_AT_ONCE, count_batch
from codebreaker.engine.kernels.growing import NO_FORK, Sapling, open_fork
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
from codebreaker.engine.kernels.lanes import LANES, load, store, zeros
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
# The places in `Picker.state`.
_GATHERED, _SCORE, _BEST, STATE = range(4)


class Blends(NamedTuple):
    """A board's codes, by blend. The blends, and the codes of each, go from the lowest up."""

    profiles: ByteGrid
    numbers: Words
    columns: ByteGrid
    # For each blend: where its codes start, its colours as a bit mask, and its first column.
    starts: Longs
    colours: Longs
    firsts: ByteGrid
    # By marks in all, and how many candidates give them: the least that those can score.
    least: LongGrid


class Picker(NamedTuple):
    """All that one thread picks guesses with."""

    blends: Blends
    measure: Measure
    mirrors: Mirrors
    # Room for a profile for each candidate, and a floor for each blend.
    candidates: ByteGrid
    floors: Longs
    # The guesses that are gathered to be scored. Every lane always holds some code of the board.
    numbers: Words
    columns: ByteGrid
    # How many are gathered, and the best score and guess so far.
    state: Longs


@kernel
def _find_floors(picker: Picker, candidates: ByteGrid) -> None:
    blends, measure = picker.blends, picker.measure
    totals = measure.pegs + 1
    counts = measure.counts[: totals + -totals % KINDS_AT_ONCE]
    for start in range(0, blends.firsts.shape[1], LANES):
        for first in range(0, len(candidates), BATCH):
            batch = candidates[first : first + BATCH]
            for line in range(len(batch)):
                shared = shared_lanes(batch[line], blends.firsts, measure.pegs, start)
                store(measure.marks[line], 0, shared)
            count_batch(measure.marks, measure.lines[: len(batch)], 0, counts)
            for total in range(totals):
                so_far = load(measure.sizes[total], 0) if first else zeros(np.uint32)
                store(measure.sizes[total], 0, so_far + load(counts[total], 0))
        for lane in range(LANES):
            largest = summed = 0
            for total in range(totals):
                least = blends.least[total, measure.sizes[total, lane]]
                largest, summed = max(largest, least), summed + least
            picker.floors[start + lane] = largest if measure.scored == LARGEST_PART else summed


@subroutine
def _score_gathered(picker: Picker, candidates: ByteGrid) -> None:
    state, scores = picker.state, picker.measure.scores
    state[_GATHERED] = 0
    if picker.measure.stop[0]:
        return
    least = score_lanes(picker.measure, candidates, picker.columns, 0)
    if least < state[_SCORE]:
        state[_SCORE], state[_BEST] = least, len(picker.blends.profiles)
    if least == state[_SCORE]:
        for lane in range(LANES):
            if scores[lane] == least:
                state[_BEST] = min(state[_BEST], picker.numbers[lane])


@kernel
def _gather_unmirrored(picker: Picker, candidates: ByteGrid, found: Found, guesses: Words) -> None:
    for guess in guesses:
        if is_mirrored(picker.mirrors, found, signed(guess)):
            continue
        lane = picker.state[_GATHERED]
        picker.numbers[lane] = guess
        for line in range(len(picker.columns)):
            picker.columns[line, lane] = picker.blends.profiles[guess, line]
        picker.state[_GATHERED] += 1
        if lane == LANES - 1:
            _score_gathered(picker, candidates)


@kernel
def _gather_run(picker: Picker, candidates: ByteGrid, start: int, end: int) -> None:
    while start < end:
        lane = picker.state[_GATHERED]
        store(picker.numbers, lane, load(picker.blends.numbers, start))
        for line in range(len(picker.columns)):
            store(picker.columns[line], lane, load(picker.blends.columns[line], start))
        picker.state[_GATHERED] += end - start
        start += LANES - lane
        if picker.state[_GATHERED] >= LANES:
            _score_gathered(picker, candidates)


@entry
def pick_guess(picker: Picker, members: Words, rows: int) -> int:
    """The lowest of the best guesses, after the first `rows` of `Mirrors.played`."""
    blends, mirrors, state = picker.blends, picker.mirrors, picker.state
    candidates, live = picker.candidates[: len(members)], 0
    for index in range(len(members)):
        live |= colours_in(mirrors.codes, members[index])
        for place in range(candidates.shape[1]):
            candidates[index, place] = blends.profiles[members[index], place]
    found = find_symmetries(mirrors, rows, live)
    if len(members) < _WORTH_MIRRORING:
        found = Found(0, found.free, found.dead)
    # Dead colours are all alike, so with repeats the lowest stands for the rest.
    spare = found.dead & (found.dead - 1) if mirrors.repeats else 0

    state[_GATHERED], state[_SCORE], state[_BEST] = 0, 2**62, members[0]
    _gather_unmirrored(picker, candidates, found, members)
    _score_gathered(picker, candidates)

    _find_floors(picker, candidates)
    for blend in range(len(blends.colours)):
        # The guesses that are left cannot win.
        floor = 2 * picker.floors[blend] + 1
        if floor > state[_SCORE] or blends.colours[blend] & spare:
            continue
        start, end = blends.starts[blend], blends.starts[blend + 1]
        if floor == state[_SCORE] and blends.numbers[start] > state[_BEST]:
            continue
        if found.symmetries:
            _gather_unmirrored(picker, candidates, found, blends.numbers[start:end])
        else:
            _gather_run(picker, candidates, start, end)
    _score_gathered(picker, candidates)
    return int(state[_BEST])


@entry
def grow_by_picking(picker: Picker, sapling: Sapling) -> None:
    """`Sapling.played` must be the picker's own `Mirrors.played`."""
    number = open_fork(sapling)
    while number != NO_FORK and not picker.measure.stop[0]:
        fork = sapling.forks[number]
        members = sapling.members[fork["start"] : fork["end"]]
        fork["guess"] = pick_guess(picker, members, signed(fork["rows"]))
        number = open_fork(sapling)
