"""A few of the codes that fit the rows, on any board. The same seed always picks the same ones."""

from codebreaker.core.setup import stable_hash
from codebreaker.engine.candidates import Codes
from codebreaker.engine.fitting import FittingCodes


def sample(fitting: FittingCodes, size: int, seed: int = 0) -> Codes:
    """So many different candidates in order, fairly drawn; or all, if there are no more."""
    # Floyd's way to draw without repeats.
    places: set[int] = set()
    for last in range(max(fitting.count - size, 0), fitting.count):
        place = stable_hash("fitting", seed, last) % (last + 1)
        places.add(last if place in places else place)
    return fitting.at(sorted(places))
