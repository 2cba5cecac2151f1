"""Grows a strategy's tree from one position, depth first, and stops wherever a guess is wanted."""

from typing import Annotated, Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from codebreaker.engine.kernels.jit import ByteGrid, Bytes, Longs, Words, entry, kernel, signed
from codebreaker.engine.kernels.marking import WIN, losing_kinds, mark_members
from codebreaker.engine.kernels.measures import NO_GUESS, separating_member

# A position. It comes from its `parent` by marks of some `kind`, after so many `rows`, and its
# candidates are the members from `start` to `end`. `wins` says whether its `guess` is one of them.
FORK = np.dtype(
    [(field, np.int32) for field in ("parent", "kind", "rows", "start", "end", "guess", "wins")]
)
Forks: TypeAlias = Annotated[NDArray[Any], FORK, 1]

NO_FORK = -1
# The places in `Subtree.counts`.
FORKS, WAITING, PLACED = range(3)


class Subtree(NamedTuple):
    profiles: ByteGrid
    pegs: int
    # The candidates, which are sorted into their parts as the tree grows.
    members: Words
    # Each guess wins or splits its set, so there are fewer than two forks for each candidate.
    forks: Forks
    # The forks whose guess is not yet played. The last comes next.
    waiting: Words
    # The guesses that led to the fork in hand.
    played: Words
    # How many forks there are, how many are waiting, and how many secrets have been found.
    counts: Longs
    # Room to split in: for each candidate, its marks and a copy; for each kind of marks, a place.
    kinds: Bytes
    copies: Words
    places: Longs


@kernel
def _add_fork(subtree: Subtree, parent: int, kind: int, start: int, end: int) -> None:
    counts = subtree.counts
    fork = subtree.forks[counts[FORKS]]
    fork["parent"], fork["kind"], fork["rows"] = parent, kind, subtree.forks[parent]["rows"] + 1
    fork["start"], fork["end"], fork["guess"] = start, end, NO_GUESS
    subtree.waiting[counts[WAITING]] = counts[FORKS]
    counts[FORKS] += 1
    counts[WAITING] += 1


@kernel
def _play(subtree: Subtree, number: int) -> None:
    fork, places = subtree.forks[number], subtree.places
    start = fork["start"]
    members = subtree.members[start : fork["end"]]
    subtree.played[fork["rows"]] = fork["guess"]
    mark_members(subtree.profiles, subtree.pegs, members, signed(fork["guess"]), subtree.kinds)
    kinds = losing_kinds(subtree.pegs)
    for kind in range(kinds):
        places[kind] = 0
    places[WIN] = 0
    for index in range(len(members)):
        subtree.copies[index] = members[index]
        places[subtree.kinds[index]] += 1
    fork["wins"] = places[WIN]
    subtree.counts[PLACED] += places[WIN]
    end = places[WIN] = len(members) - places[WIN]
    for kind in range(kinds - 1, -1, -1):
        if places[kind]:
            _add_fork(subtree, number, kind, start + end - places[kind], start + end)
        end = places[kind] = end - places[kind]
    for index in range(len(members)):
        members[places[subtree.kinds[index]]] = subtree.copies[index]
        places[subtree.kinds[index]] += 1


@entry
def open_fork(subtree: Subtree) -> int:
    """Play on to the next fork that has no obvious guess. Give it one, and call this again."""
    while subtree.counts[WAITING]:
        number = signed(subtree.waiting[subtree.counts[WAITING] - 1])
        fork = subtree.forks[number]
        if fork["guess"] == NO_GUESS:
            members = subtree.members[fork["start"] : fork["end"]]
            fork["guess"] = separating_member(subtree.profiles, subtree.pegs, members)
        if fork["guess"] == NO_GUESS:
            return number
        subtree.counts[WAITING] -= 1
        _play(subtree, number)
    return NO_FORK
