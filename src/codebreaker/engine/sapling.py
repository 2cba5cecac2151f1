"""The part of a strategy's tree that grows from one position."""

from collections.abc import Callable

import numpy as np

from codebreaker.engine.code_space import Branch, CodeSpace
from codebreaker.engine.kernels.growing import (
    FORK,
    FORKS,
    NO_FORK,
    WAITING,
    Sapling,
    open_fork,
)
from codebreaker.engine.kernels.marking import WIN
from codebreaker.engine.kernels.measures import NO_GUESS


def planted(space: CodeSpace, branch: Branch) -> Sapling:
    size, rows = len(branch.candidates), len(branch.played)
    forks = np.zeros(2 * size, FORK)
    forks[0] = (NO_FORK, 0, rows, 0, size, NO_GUESS, False)
    played, counts = np.empty(rows + size, np.uint32), np.zeros(3, np.int64)
    played[:rows], counts[[FORKS, WAITING]] = branch.played, 1
    return Sapling(
        space.profiles,
        space.rules.pegs,
        branch.candidates.copy(),
        forks,
        np.zeros(size, np.uint32),
        played,
        counts,
        kinds=np.empty(size, np.uint8),
        copies=np.empty(size, np.uint32),
        places=np.empty(WIN + 1, np.int64),
    )


def grow_by_asking(choose: Callable[[Branch], int], sapling: Sapling) -> None:
    while (number := open_fork(sapling)) != NO_FORK:
        fork = sapling.forks[number]
        played = tuple(sapling.played[: fork["rows"]].tolist())
        candidates = sapling.members[fork["start"] : fork["end"]].copy()
        fork["guess"] = choose(Branch(candidates, played))
