"""How many guesses a position still needs, where that cannot be proved in time."""

from collections import Counter
from functools import lru_cache, partial
from math import ceil

import numpy as np
from numpy.typing import NDArray

from codebreaker.core.colours import Code
from codebreaker.core.marks import Row, mark
from codebreaker.core.rules import Rules
from codebreaker.engine.candidates import Candidates
from codebreaker.engine.code_arrays import Codes, marks_against, to_code

_SAMPLE = 400
_GUESSES = 30
# The tiniest boards leave a second guess nothing to tell.
_LEAST_INFORMATION = 0.5
# Fitted to the boards whose depth can be proved.
_WORST_TO_MEAN = 1.12


def part_sizes(codes: Codes, guess: Code) -> NDArray[np.intp]:
    """How the guess splits the codes by their marks, leaving out the one that it wins against."""
    black, white = marks_against(codes, guess)
    sizes = np.bincount((black * (len(guess) + 1) + white)[black < len(guess)])
    return sizes.compress(sizes > 0)


def estimated_guesses(rules: Rules, codes: Codes, count: int, guess: Code) -> float:
    """The mean number of guesses needed, this one included. `codes` stand for `count` in all."""
    shares = part_sizes(codes, guess) / len(codes)
    return 1 + float(shares @ _mean_guesses(rules, shares * count))


def estimated_depth(rules: Rules, codes: Codes, count: int, guess: Code) -> int:
    """The guesses needed against the worst marks, this one included."""
    largest = int(part_sizes(codes, guess).max(initial=0)) / len(codes) * count
    if largest <= 2:
        return 1 + ceil(largest)
    return 1 + ceil(float(_mean_guesses(rules, np.array([largest]))[0]) * _WORST_TO_MEAN)


def _mean_guesses(rules: Rules, sizes: NDArray[np.floating]) -> NDArray[np.floating]:
    # Guesses needed grow with the logarithm of the candidates. The three constants are fitted to
    # games played by the entropy strategy, on boards of all sizes.
    growing = 1.15 + np.log(sizes) * (0.14 + 0.66 / _information(rules))
    at_best = 2 - 1 / sizes
    return np.where(sizes <= 2, at_best, np.maximum(at_best, growing))


@lru_cache(maxsize=16)
def _information(rules: Rules) -> float:
    """How much a good second guess tells, in nats. A first one can tell far more than the rest."""
    codes = Candidates(rules).sample(_SAMPLE)
    opening = max(_some_guesses(codes), key=partial(_entropy, codes))
    replies = Counter(mark(to_code(code), opening) for code in codes)
    [(likeliest, _)] = replies.most_common(1)
    codes = Candidates(rules, [Row(opening, likeliest)]).sample(_SAMPLE)
    return max(_LEAST_INFORMATION, *(_entropy(codes, guess) for guess in _some_guesses(codes)))


def _some_guesses(codes: Codes) -> list[Code]:
    return [to_code(code) for code in codes[:: len(codes) // _GUESSES + 1]]


def _entropy(codes: Codes, guess: Code) -> float:
    shares = part_sizes(codes, guess) / len(codes)
    return -float(shares @ np.log(shares))
