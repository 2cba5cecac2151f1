"""A one-move strategy's guess in one position, and in all that follow from it."""

from codebreaker.engine.kernels.growing import NO_FORK, Sapling, open_fork
from codebreaker.engine.kernels.jit import Words, entry, signed
from codebreaker.engine.kernels.measures import score_lanes
from codebreaker.engine.kernels.sifting import (
    Sieve,
    find_floors,
    next_guesses,
    next_members,
    start_sifting,
)
from codebreaker.engine.kernels.symmetry import Mirrors


@entry
def pick_guess(sieve: Sieve, mirrors: Mirrors, members: Words, rows: int) -> int:
    """The lowest of the best guesses, after the first `rows` of `Mirrors.played`."""
    size, stop = len(members), sieve.measure.stop
    for index in range(size):
        sieve.members[index] = members[index]
    found = start_sifting(sieve, mirrors, size, rows)
    find_floors(sieve, size)
    score, guess, scores = signed(2**62), signed(members[0]), sieve.measure.scores
    while not stop[0]:
        lanes = next_members(sieve, mirrors, found, size)
        if not lanes:
            # The last bit of a score says that its guess cannot win. If it can, these cannot tie.
            lanes = next_guesses(sieve, mirrors, found, score >> 1, guess if score & 1 else -1)
        if not lanes:
            break
        if score_lanes(sieve.measure, sieve.candidates[:size], sieve.columns, 0) > score:
            continue
        for lane in range(lanes):
            if scores[lane] < score + (sieve.numbers[lane] < guess):
                score, guess = scores[lane], signed(sieve.numbers[lane])
    return guess


@entry
def grow_by_picking(sieve: Sieve, mirrors: Mirrors, sapling: Sapling) -> None:
    """`Mirrors.played` must be the sapling's."""
    number = open_fork(sapling)
    while number != NO_FORK and not sieve.measure.stop[0]:
        fork = sapling.forks[number]
        members = sapling.members[fork["start"] : fork["end"]]
        fork["guess"] = pick_guess(sieve, mirrors, members, signed(fork["rows"]))
        number = open_fork(sapling)
