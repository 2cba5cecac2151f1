"""The parts that one guess splits a set into, and the order in which they are worked on."""

from typing import Annotated, Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from codebreaker.engine.kernels.bounds import IMPOSSIBLE
from codebreaker.engine.kernels.jit import kernel

# A part is `settled` once its bound is its total, and `waiting` until its turn in this round.
PART = np.dtype([(field, np.int64) for field in ("size", "bound", "settled", "waiting")])
Parts: TypeAlias = NDArray[Any]
PartGrid: TypeAlias = Annotated[Parts, PART, 2]

NO_PART = -1


@kernel
def raise_bound(part: Any, bound: int, settled: bool) -> int:
    """Note what has been proved of a part, and return the gain."""
    gain: int = max(bound - part["bound"], 0)
    part["bound"] += gain
    part["settled"] = settled
    return gain


@kernel
def start_round(parts: Parts) -> None:
    for part in parts:
        part["waiting"] = not part["settled"]


@kernel
def take_nearest(parts: Parts, size: int) -> int:
    """Give its turn to the waiting part that is nearest to this size."""
    nearest, least = NO_PART, 2 * IMPOSSIBLE
    for kind in range(len(parts)):
        distance = abs(parts[kind]["size"] - size)
        if parts[kind]["waiting"] and distance < least:
            nearest, least = kind, distance
    if nearest != NO_PART:
        parts[nearest]["waiting"] = False
    return nearest


@kernel
def next_part(parts: Parts, slack: int) -> tuple[int, int]:
    """Which part to search next and with what budget, when `slack` more would rule the guess out.

    Proving a little about every part is far cheaper than settling any. So each is asked only for
    its share of the slack, by size. A round's last part is asked for all that is left, so every
    round either rules the guess out or settles a part.
    """
    kind = take_nearest(parts, IMPOSSIBLE)
    if kind == NO_PART:
        start_round(parts)
        kind = take_nearest(parts, IMPOSSIBLE)
    if kind == NO_PART:
        return kind, 0
    size = sharers = parts[kind]["size"]
    if slack < IMPOSSIBLE // 2:
        for part in parts:
            sharers += part["size"] * part["waiting"]
    return kind, parts[kind]["bound"] + (slack * size + sharers - 1) // sharers
