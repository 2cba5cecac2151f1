"""A board's codes as pairs of halves. 10x10 has ten billion codes, but only 100,000 halves.

A *bag* is how many pegs of each colour a code or a half has, whatever their order.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Side:
    """Every way to fill one half of the holes, in order."""

    holes: slice
    # Indexed [hole, half], so that work on one hole runs along memory.
    pegs: NDArray[np.uint8]
    # The number of each half's bag, among the bags of this side.
    bag: NDArray[np.intp]


@dataclass(frozen=True)
class Halves:
    left: Side
    right: Side
    # Indexed [colour, bag]: the bags of whole codes.
    bags: NDArray[np.uint8]
    # Indexed [left bag, right bag]: the number of the whole bag that the two make.
    joined: NDArray[np.intp]


@lru_cache(maxsize=8)
def sequences(length: int, colours: int, repeats: bool) -> NDArray[np.uint8]:
    """Every way to fill so many holes, in order. Shared, so never write to it."""
    codes = np.zeros((1, 0), np.uint8)
    for _ in range(length):
        free = np.ones((len(codes), colours), bool)
        if not repeats:
            np.put_along_axis(free, codes, False, axis=1)
        start, colour = np.nonzero(free)
        codes = np.column_stack((codes[start], colour.astype(np.uint8)))
    return codes


@lru_cache(maxsize=2)
def halves(pegs: int, colours: int, repeats: bool) -> Halves:
    # A bag is written as a number with one digit for each colour, so bags join by adding.
    base = pegs + 1
    places = base ** np.arange(colours, dtype=np.int64)

    def side(start: int, stop: int) -> tuple[Side, NDArray[np.int64]]:
        codes = sequences(stop - start, colours, repeats)
        bags, bag = np.unique(places[codes].sum(axis=1), return_inverse=True)
        return Side(slice(start, stop), np.ascontiguousarray(codes.T), bag), bags

    left, left_bags = side(0, pegs // 2)
    right, right_bags = side(pegs // 2, pegs)
    # Built a piece at a time: all pairs of bags at once would take far more memory and time.
    whole = right_bags
    for _ in range(pegs // 2):
        whole = np.unique(places[:, None] + whole)
    joined = np.empty((len(left_bags), len(right_bags)), np.intp)
    for number, bag in enumerate(left_bags):
        joined[number] = np.searchsorted(whole, bag + right_bags)
    return Halves(left, right, (whole // places[:, None] % base).astype(np.uint8), joined)
