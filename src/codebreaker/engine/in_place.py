"""The next guess in a game whose clues count only the pegs in place."""

import numpy as np
from numpy.typing import NDArray

from codebreaker.core.position import Position
from codebreaker.core.setup import Strategy
from codebreaker.engine.candidates import Codes, to_code
from codebreaker.engine.fitting import FittingCodes, sample
from codebreaker.engine.hint import Hint

# So many guesses that cannot win are weighed beside the candidates.
_OTHER_GUESSES = 1500
# Later guesses tell a little more than early ones. Fitted to games played by these hints.
_PACE = 0.9


def in_place_hint(position: Position, codes: Codes, count: int, strategy: Strategy) -> Hint:
    """The best for one move. `codes` are the `count` candidates, or a sample of them."""
    guesses = codes
    if not position.needs_candidate and count > 2:
        guesses = np.vstack((codes, sample(FittingCodes(position.rules, ()), _OTHER_GUESSES)))
    blacks = np.zeros((len(guesses), len(codes)), np.uint8)
    for guessed, held in zip(guesses.T, codes.T, strict=True):
        blacks += guessed[:, None] == held
    sizes = np.stack([(blacks == black).sum(axis=1) for black in range(position.rules.pegs + 1)])
    # Candidates come first, so a tie goes to one.
    best = int(_costs(sizes, strategy).round(9).argmin())
    parts = sizes[:-1, best].compress(sizes[:-1, best] > 0)
    # No guess does better than a candidate that tells all the others apart.
    is_exact = bool(len(codes) == count and sizes[-1, best] and parts.max(initial=0) <= 1)
    return Hint(count, to_code(guesses[best]), _estimate(parts, len(codes), count), is_exact)


def _costs(sizes: NDArray[np.intp], strategy: Strategy) -> NDArray[np.floating]:
    """For each guess, from the sizes of its parts. The least is best."""
    measures = {
        Strategy.KNUTH: sizes.max(axis=0),
        Strategy.MOST_PARTS: (sizes == 0).sum(axis=0),
        Strategy.EXPECTED_SIZE: (sizes**2).sum(axis=0),
    }
    entropy = (sizes * np.log(np.maximum(sizes, 1))).sum(axis=0)
    return np.asarray(measures.get(strategy, entropy), float)


def _estimate(parts: NDArray[np.intp], sampled: int, count: int) -> float:
    """Each later guess is taken to tell about as much as this one."""
    shares = parts / sampled
    left = shares * count
    information = max(-float(shares @ np.log(shares)), np.log(2))
    at_best = 2 - 1 / left
    growing = 0.6 + _PACE * np.log(left) / information
    return 1 + float(shares @ np.where(left <= 2, at_best, np.maximum(at_best, growing)))
