"""Codes that fit the rows, on any board. The same seed always picks the same ones."""

from collections.abc import Sequence

from codebreaker.core.colours import Code
from codebreaker.core.marks import Row
from codebreaker.core.rules import Rules
from codebreaker.core.setup import stable_hash
from codebreaker.engine.candidates import Codes, to_code
from codebreaker.engine.fitting import FittingCodes


def find_fitting(
    rules: Rules, rows: Sequence[Row], allowed: Sequence[str] | None = None, seed: int = 0
) -> Code | None:
    """One candidate, each as likely as any other. `allowed` gives the colours for each hole."""
    found = sample(FittingCodes(rules, rows, allowed), 1, seed)
    return to_code(found[0]) if len(found) else None


def sample(fitting: FittingCodes, size: int, seed: int = 0) -> Codes:
    """So many different candidates in order, fairly drawn; or all, if there are no more."""
    # Floyd's way to draw without repeats.
    places: set[int] = set()
    for last in range(max(fitting.count - size, 0), fitting.count):
        place = stable_hash("fitting", seed, last) % (last + 1)
        places.add(last if place in places else place)
    return fitting.at(sorted(places))
