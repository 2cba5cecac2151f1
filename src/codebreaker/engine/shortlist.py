"""The best guess by a one-move measure, within a fixed amount of work."""

import numpy as np

from codebreaker.core.colours import Code
from codebreaker.core.position import Position
from codebreaker.core.setup import Strategy
from codebreaker.engine import solver
from codebreaker.engine.candidates import Codes, can_list, candidates, from_code, to_code

# How many pairs of a guess and a candidate may be marked.
_MOST_PAIRS = 600_000_000
# When there are more, this many candidates and guesses stand for the rest.
_SAMPLED_CANDIDATES = 4000
_SAMPLED_GUESSES = 4000


def one_move_guess(position: Position, codes: Codes, strategy: Strategy) -> Code:
    """`codes` are the candidates, or a fair sample of them."""
    rules = position.rules
    if len(codes) <= 2:
        return to_code(codes[0])
    if not can_list(rules):
        return solver.one_move_choice(rules, codes, strategy, codes)
    guesses = _unlike(
        candidates(rules, position.rows if position.needs_candidate else ()), position
    )
    if len(guesses) * len(codes) > _MOST_PAIRS:
        codes = at_most(codes, _SAMPLED_CANDIDATES)
    if len(guesses) * len(codes) > _MOST_PAIRS:
        guesses = np.unique(np.vstack((codes, at_most(guesses, _SAMPLED_GUESSES))), axis=0)
    return solver.one_move_choice(rules, codes, strategy, guesses)


def _unlike(guesses: Codes, position: Position) -> Codes:
    """Leave out guesses that are a lower one in disguise, and so can never be chosen.

    The rows cannot tell apart two holes that always held the same, nor two unplayed colours.
    """
    played = [row.guess for row in position.rows]
    pegs = np.ascontiguousarray(guesses.T)
    keep = np.ones(len(guesses), bool)

    last_alike: dict[str, int] = {}
    for hole in range(len(pegs)):
        history = "".join(guess[hole] for guess in played)
        if history in last_alike:
            keep &= pegs[last_alike[history]] <= pegs[hole]
        last_alike[history] = hole

    # Unplayed colours must first appear in their order. Played ones have rank 0.
    unplayed = [colour for colour in position.rules.palette if colour not in "".join(played)]
    ranks = np.zeros(position.rules.colours, np.uint8)
    ranks[from_code("".join(unplayed))] = range(1, len(unplayed) + 1)
    highest = np.zeros(len(guesses), np.uint8)
    for rank in map(ranks.take, pegs):
        keep &= rank <= highest + 1
        highest = np.maximum(highest, rank)
    return guesses.compress(keep, axis=0)


def at_most(codes: Codes, size: int) -> Codes:
    """A fair sample, in order, if there are more."""
    if len(codes) <= size:
        return codes
    return codes[np.sort(np.random.default_rng(0).choice(len(codes), size, replace=False))]
