"""A keeper with no secret, who gives whichever marks keep the player furthest from winning.

A position's *depth* is the fewest guesses that are sure to win it. If it is d, and d > 1, then
every guess has a reply that is not a win and leaves a depth of at least d - 1: otherwise that
guess would be sure to win sooner. The original board has depth 6. So taking the deepest part,
with depths told apart up to 5, leaves 5, 4, 3, 2 and 1, and the sixth row is the first that can
win. A lucky guess is no way round it, for a depth of 2 means that another code still fits.
"""

from codebreaker.core.colours import Code
from codebreaker.core.marks import Marks, Row
from codebreaker.core.position import Position
from codebreaker.core.rules import ORIGINAL, Rules
from codebreaker.core.setup import stable_hash
from codebreaker.engine.code_arrays import split
from codebreaker.engine.conflicts import checked_candidates
from codebreaker.engine.solver import solvable_within


def reply(position: Position, guess: Code, seed: int) -> Marks:
    """The deepest part, then the largest, then the seed's choice. No clock plays a part."""
    position.check(guess)
    sizes = split(checked_candidates(position).listed, guess)
    win = Marks(position.rules.pegs, 0)
    replies = sorted(
        sizes.keys() - {win},
        key=lambda marks: (-sizes[marks], stable_hash("adversary", seed, guess, *marks)),
    )
    if len(replies) < 2:
        return replies[0] if replies else win

    deepest, depth, horizon = replies[0], 1, _horizon(position.rules)
    for marks in replies:
        after = position.with_row(Row(guess, marks))
        # Trying each code in turn is sure to win, so no part is deeper than it is large.
        while depth < min(horizon, sizes[marks]) and not solvable_within(after, depth):
            deepest, depth = marks, depth + 1
    return deepest


def _horizon(rules: Rules) -> int:
    """Depths are told apart up to this. On larger boards a deep search would take too long.

    The solver can always tell a depth of 2 from 3: a part too large to search is too large for 2.
    """
    is_small = rules.pegs <= ORIGINAL.pegs and rules.code_count <= ORIGINAL.code_count
    return 5 if is_small else 3
