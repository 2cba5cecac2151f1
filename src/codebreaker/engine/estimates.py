"""How many guesses a position still needs, where that cannot be proved in time."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from codebreaker.core.colours import Code
from codebreaker.core.rules import Rules
from codebreaker.engine.candidates import Codes, marks_against, to_code
from codebreaker.engine.constraints import sample
from codebreaker.engine.fitting import FittingCodes


def part_sizes(codes: Codes, guess: Code) -> NDArray[np.intp]:
    """How the guess splits the codes by their marks, leaving out the one that it wins against."""
    black, white = marks_against(codes, guess)
    sizes = np.bincount((black * (len(guess) + 1) + white)[black < len(guess)])
    return sizes.compress(sizes > 0)


def estimated_guesses(rules: Rules, codes: Codes, count: int, guess: Code) -> float:
    """The mean number of guesses needed, this one included. `codes` stand for `count` in all."""
    shares = part_sizes(codes, guess) / len(codes)
    sizes = shares * count
    needed = np.maximum(2 - 1 / sizes, 0.8 + np.log(sizes) / _information(rules))
    return 1 + float(shares @ needed)


@lru_cache(maxsize=16)
def _information(rules: Rules) -> float:
    codes = sample(FittingCodes(rules, ()), 500)
    shares = [part_sizes(codes, to_code(guess)) / len(codes) for guess in codes[::25]]
    return max(-float(share @ np.log(share)) for share in shares)
