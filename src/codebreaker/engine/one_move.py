"""The strategies that look one move ahead. On a tie: a candidate, then the lowest code."""

from functools import cache, lru_cache

import numpy as np

from codebreaker.core.rules import Rules
from codebreaker.core.setup import Strategy
from codebreaker.engine.candidates import Codes
from codebreaker.engine.code_space import (
    Branch,
    CodeSpace,
    aligned_bytes,
    code_space,
    columns_of,
    profiles_of,
    room_for_counts,
)
from codebreaker.engine.kernels import measures
from codebreaker.engine.kernels.jit import ByteGrid, Longs, Words
from codebreaker.engine.kernels.lanes import LANES
from codebreaker.engine.kernels.marking import losing_kinds
from codebreaker.engine.kernels.measures import Measure, least_scoring
from codebreaker.engine.runner import KernelRunner

_FRACTION_BITS = 32
# With fewer candidates, scoring a guess is quicker than finding out whether it is mirrored.
_WORTH_MIRRORING = 100
_NEVER_ENOUGH = -1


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


def measure_with(scored: int, penalties: Longs, pegs: int, runner: KernelRunner) -> Measure:
    marks = aligned_bytes(measures.BATCH, LANES)
    kinds, lines = losing_kinds(pegs), np.arange(measures.BATCH, dtype=np.uint16)
    sizes, scores = aligned_bytes(kinds, 4 * LANES).view(np.uint32), np.empty(LANES, np.int64)
    counts = room_for_counts(kinds)
    return Measure(pegs, scored, penalties, runner.stop, lines, marks, counts, sizes, scores)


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
        [best] = runner.run([lambda: least_scoring(measure, profiles, columns, _NEVER_ENOUGH)])
    return np.asarray(guesses[best])


@lru_cache(maxsize=64)
def _guesses_without(space: CodeSpace, colours: tuple[int, ...]) -> tuple[Words, ByteGrid]:
    """Their numbers, and their columns."""
    counts = space.columns[space.rules.pegs :, : len(space.codes)].take(colours, axis=0)
    guesses = np.flatnonzero(~counts.any(axis=0)).astype(np.uint32)
    return guesses, columns_of(space.profiles.take(guesses, axis=0))


class OneMovePlayer:
    """Chooses for any position of one board, on one thread, skipping what cannot matter."""

    def __init__(self, space: CodeSpace, strategy: Strategy, runner: KernelRunner) -> None:
        self._space, self._runner = space, runner
        self._measure = _measure(strategy, space.rules.pegs, len(space.codes), runner)

    def choose(self, branch: Branch) -> int:
        space, size = self._space, len(branch.candidates)
        if (guess := space.separating_candidate(branch)) is not None:
            return guess
        # Failing that, nothing beats the first of the other codes that does so.
        enough = self._score_when_separated(size)
        profiles = space.profiles[branch.candidates]
        if size < _WORTH_MIRRORING:
            guesses, columns = _guesses_without(space, self._spare_colours(profiles))
        else:
            guesses = space.unmirrored(branch)
            columns = columns_of(space.profiles.take(guesses, axis=0))
        best = least_scoring(self._measure, profiles, columns, enough)
        self._runner.check()
        return int(guesses[best])

    def _spare_colours(self, profiles: ByteGrid) -> tuple[int, ...]:
        """Colours that no candidate has are alike, so with repeats the lowest stands for all."""
        rules = self._space.rules
        counts = profiles[:, rules.pegs :].max(axis=0).tolist()
        dead = tuple(colour for colour, count in enumerate(counts) if not count)
        return dead[1:] if rules.repeats else ()

    def _score_when_separated(self, size: int) -> int:
        kinds = len(self._measure.sizes) + 1
        if size > kinds:
            return _NEVER_ENOUGH
        match self._measure.scored:
            case measures.LARGEST_PART:
                return 1
            case measures.EMPTY_PARTS:
                return kinds - size
        return size * int(self._measure.penalties[1])
