"""The strategies that look one move ahead. On a tie: a candidate, then the lowest code.

They score guesses by the sizes of their parts, and sift them. The lookahead does both as well.
"""

from functools import cache, lru_cache

import numpy as np

from codebreaker.core.rules import Rules
from codebreaker.core.setup import Strategy
from codebreaker.engine.code_arrays import Codes
from codebreaker.engine.code_space import (
    CodeSpace,
    aligned_bytes,
    code_space,
    columns_of,
    profiles_of,
    room_for_counts,
)
from codebreaker.engine.kernels import measures
from codebreaker.engine.kernels.growing import Subtree
from codebreaker.engine.kernels.jit import LongGrid, Longs
from codebreaker.engine.kernels.lanes import LANES
from codebreaker.engine.kernels.marking import losing_kinds
from codebreaker.engine.kernels.measures import Measure, least_scoring
from codebreaker.engine.kernels.sifting import CURSOR, Blends, Sieve, grow_by_picking
from codebreaker.engine.runner import KernelRunner

_FRACTION_BITS = 32

_ROUNDING_SHIFT = 24


def _log2(number: int) -> int:
    """In fixed point. Each squaring of the mantissa gives one more bit."""
    log = number.bit_length() - 1
    mantissa = number << (64 - log)
    for _ in range(_FRACTION_BITS):
        mantissa = mantissa * mantissa >> 64
        bit = mantissa >> 65
        log, mantissa = 2 * log + bit, mantissa >> bit
    return log


@cache
def entropy_penalties(limit: int) -> Longs:
    """n log n for each n under the limit, in whole numbers, so the same on every platform.

    A logarithm is the sum of those of its prime factors, so equal entropies tie exactly.
    """
    logs = np.zeros(limit, np.int64)
    for number in range(2, limit):
        if not logs[number]:
            log, power = _log2(number), number
            while power < limit:
                logs[power::power] += log
                power *= number
    return logs * np.arange(limit)


def _measure(strategy: Strategy, pegs: int, most_candidates: int, runner: KernelRunner) -> Measure:
    limit = 1 << most_candidates.bit_length()
    scored, penalties = measures.PENALTIES, np.empty(0, np.int64)
    match strategy:
        case Strategy.KNUTH:
            scored = measures.LARGEST_PART
        case Strategy.MOST_PARTS:
            scored = measures.EMPTY_PARTS
        case Strategy.EXPECTED_SIZE:
            penalties = np.arange(limit, dtype=np.int64) ** 2
        case Strategy.ENTROPY:
            penalties = entropy_penalties(limit)
        case _:
            raise ValueError(f"{strategy} is not a one-move strategy")
    return measure_with(scored, penalties, pegs, runner)


def choose_among(
    rules: Rules, candidates: Codes, strategy: Strategy, guesses: Codes | None
) -> Codes:
    """The pegs of the best guess. Without `guesses`, every code of the board is weighed."""
    if guesses is None:
        guesses, columns = code_space(rules).codes, code_space(rules).columns
    else:
        guesses = guesses[np.lexsort(guesses.T[::-1])]
        columns = columns_of(profiles_of(guesses, rules.colours))
    profiles = profiles_of(candidates, rules.colours)
    with KernelRunner() as runner:
        measure = _measure(strategy, rules.pegs, len(candidates), runner)
        [best] = runner.run([lambda: least_scoring(measure, profiles, columns)])
    return np.asarray(guesses[best])


def sieve_for(space: CodeSpace, strategy: Strategy, runner: KernelRunner) -> Sieve:
    """Each thread needs its own."""
    codes = len(space.codes)
    return sieve_with(space, _measure(strategy, space.rules.pegs, codes, runner), codes)


def grow_with(space: CodeSpace, sieve: Sieve, subtree: Subtree) -> None:
    grow_by_picking(sieve, space.mirrors(0)._replace(played=subtree.played), subtree)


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
