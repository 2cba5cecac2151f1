"""Sets up the kernels that score guesses by the sizes of their parts, and that sift them."""

from functools import lru_cache

import numpy as np

from codebreaker.engine.code_space import CodeSpace, aligned_bytes, columns_of, room_for_counts
from codebreaker.engine.kernels import measures
from codebreaker.engine.kernels.jit import LongGrid, Longs
from codebreaker.engine.kernels.lanes import LANES
from codebreaker.engine.kernels.marking import losing_kinds
from codebreaker.engine.kernels.measures import Measure
from codebreaker.engine.kernels.sifting import CURSOR, Blends, Sieve
from codebreaker.engine.runner import KernelRunner

_ROUNDING_SHIFT = 24


def measure_with(scored: int, penalties: Longs, pegs: int, runner: KernelRunner) -> Measure:
    marks = aligned_bytes(measures.BATCH, LANES)
    kinds, lines = losing_kinds(pegs), np.arange(measures.BATCH, dtype=np.uint16)
    sizes, scores = aligned_bytes(kinds, 4 * LANES).view(np.uint32), np.empty(LANES, np.int64)
    counts = room_for_counts(kinds)
    return Measure(pegs, scored, penalties, runner.stop, lines, marks, counts, sizes, scores)


def sieve_with(space: CodeSpace, measure: Measure, most_candidates: int) -> Sieve:
    blends, numbers = _blends(space), np.zeros(2 * LANES, np.uint32)
    return Sieve(
        blends,
        measure,
        _least_scores(measure, most_candidates),
        members=np.empty(most_candidates, np.uint32),
        candidates=np.empty((most_candidates, space.profiles.shape[1]), np.uint8),
        floors=np.empty(blends.firsts.shape[1], np.int64),
        numbers=numbers,
        columns=columns_of(space.profiles[numbers]),
        cursor=np.empty(CURSOR, np.int64),
    )


def _least_scores(measure: Measure, most_candidates: int) -> LongGrid:
    """As `Sieve.least`: the scores of parts that are as even as can be."""
    pegs, counts = measure.pegs, np.arange(most_candidates + 1)
    least = np.empty((pegs + 1, len(counts)), np.int64)
    for total in range(pegs + 1):
        # With every peg marked, all blacks would win, and one white alone cannot be.
        parts = total + 1 if total < pegs else pegs - 1
        size, larger = np.divmod(counts, parts)
        if measure.scored == measures.LARGEST_PART:
            least[total] = size + (larger > 0)
        elif measure.scored == measures.EMPTY_PARTS:
            least[total] = np.maximum(parts - counts, 0) + (total == pegs)
        else:
            usual, more = measure.penalties[size], measure.penalties[size + (larger > 0)]
            even = larger * more + (parts - larger) * usual
            # Rounding could let large parts that are not quite even score a shade less.
            least[total] = even - (even >> _ROUNDING_SHIFT)
    return least


@lru_cache(maxsize=2)
def _blends(space: CodeSpace) -> Blends:
    rules = space.rules
    lowest = space.numbers_of(np.sort(space.codes, axis=1))
    numbers = np.argsort(lowest, kind="stable").astype(np.uint32)
    firsts, starts = np.unique(lowest[numbers], return_index=True)
    # Whole lanes are read from any place.
    padded = np.pad(numbers, (0, LANES), "edge")
    has_colour = space.profiles[firsts, rules.pegs :] > 0
    return Blends(
        space.profiles,
        padded,
        columns_of(space.profiles[padded]),
        np.append(starts, len(numbers)).astype(np.int64),
        (has_colour << np.arange(rules.colours)).sum(axis=1, dtype=np.int64),
        columns_of(space.profiles[firsts]),
    )
