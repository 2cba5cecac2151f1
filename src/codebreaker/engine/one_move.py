"""The strategies that look one move ahead. On a tie: a candidate, then the lowest code."""

from functools import cache

import numpy as np

from codebreaker.core.rules import Rules
from codebreaker.core.setup import Strategy
from codebreaker.engine.candidates import Codes
from codebreaker.engine.code_space import (
    CodeSpace,
    code_space,
    columns_of,
    profiles_of,
)
from codebreaker.engine.kernels import measures
from codebreaker.engine.kernels.growing import Sapling
from codebreaker.engine.kernels.jit import Longs
from codebreaker.engine.kernels.measures import Measure, least_scoring
from codebreaker.engine.kernels.picking import grow_by_picking
from codebreaker.engine.kernels.sifting import Sieve
from codebreaker.engine.runner import KernelRunner
from codebreaker.engine.sieves import measure_with, sieve_with

_FRACTION_BITS = 32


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


def grow_with(space: CodeSpace, sieve: Sieve, sapling: Sapling) -> None:
    grow_by_picking(sieve, space.mirrors(0)._replace(played=sapling.played), sapling)
