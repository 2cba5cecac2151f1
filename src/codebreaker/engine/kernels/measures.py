"""The one-move strategies: each scores a guess by the sizes of its parts, and the least wins."""

from typing import NamedTuple

import numpy as np

from codebreaker.engine.kernels.counting import add_counts, count_batch, count_parts
from codebreaker.engine.kernels.jit import (
    ByteGrid,
    Bytes,
    Longs,
    Shorts,
    WordGrid,
    Words,
    entry,
    kernel,
    signed,
    subroutine,
)
from codebreaker.engine.kernels.lanes import (
    LANES,
    Lanes,
    greater,
    least,
    lesser,
    load,
    store,
    zeros,
)
from codebreaker.engine.kernels.marking import WIN, losing_kinds, mark_lanes, mark_pair

# What is scored: the largest part, the kinds of marks that get no code, or a penalty on each part.
LARGEST_PART, EMPTY_PARTS, PENALTIES = range(3)
NO_GUESS = -1
# Few enough candidates to count in bytes, and for their marks to stay in the nearest cache.
BATCH = 120


class Measure(NamedTuple):
    """All that one thread scores guesses with."""

    pegs: int
    scored: int
    # By the size of a part.
    penalties: Longs
    # One byte, which another thread sets to end the work.
    stop: Bytes
    # The numbers up to BATCH.
    lines: Shorts
    # Room for lanes: of each candidate in a batch; of each losing kind of marks, in a batch and in
    # all; and of scores.
    marks: ByteGrid
    counts: ByteGrid
    sizes: WordGrid
    scores: Longs


@kernel
def mark_batch(measure: Measure, batch: ByteGrid, columns: ByteGrid, start: int) -> Lanes:
    """Return which guesses can win."""
    won = zeros(np.uint8)
    for line in range(len(batch)):
        marks = mark_lanes(batch[line], columns, measure.pegs, start)
        store(measure.marks[line], 0, marks)
        won |= marks == WIN
    return won


@kernel
def _score_sizes(measure: Measure, won: Lanes) -> None:
    sizes, scores = measure.sizes, measure.scores
    if measure.scored == PENALTIES:
        store(scores, 0, won)
        for lane in range(LANES):
            score = measure.penalties[scores[lane]]
            for kind in range(len(sizes)):
                score += measure.penalties[sizes[kind, lane]]
            scores[lane] = score
    else:
        largest = parts = zeros(np.uint32) + won
        for kind in range(len(sizes)):
            largest = greater(largest, load(sizes[kind], 0))
            parts += lesser(load(sizes[kind], 0), 1)
        empty = zeros(np.uint32) + len(sizes) + 1 - parts
        store(scores, 0, largest if measure.scored == LARGEST_PART else empty)


@subroutine
def score_lanes(measure: Measure, candidates: ByteGrid, columns: ByteGrid, start: int) -> int:
    """Return the least of the scores. A guess that cannot win loses a tie."""
    kinds, won = len(measure.sizes), zeros(np.uint8)
    # Most positions are a single batch, and these two measures then fit in bytes.
    in_bytes = len(candidates) <= BATCH and measure.scored != PENALTIES
    score = zeros(np.uint8)
    for first in range(0, len(candidates), BATCH):
        batch = candidates[first : first + BATCH]
        lines = measure.lines[: len(batch)]
        won |= mark_batch(measure, batch, columns, start)
        if in_bytes and measure.scored == EMPTY_PARTS:
            score = score + kinds + 1 - won - count_parts(measure.marks, lines, 0, kinds)
            break
        count_batch(measure.marks, lines, 0, measure.counts)
        if in_bytes:
            for kind in range(kinds):
                score = greater(greater(score, won), load(measure.counts[kind], 0))
        else:
            add_counts(measure.counts, measure.sizes, first == 0)
    if in_bytes:
        score = score + score + (won == 0)
        store(measure.scores, 0, score)
        return signed(least(score))
    _score_sizes(measure, won)
    store(measure.scores, 0, load(measure.scores, 0) * 2 + (won == 0))
    return signed(least(load(measure.scores, 0)))


@entry
def least_scoring(measure: Measure, candidates: ByteGrid, columns: ByteGrid) -> int:
    """The first column with the least score."""
    best, best_score = NO_GUESS, 2**62
    for start in range(0, columns.shape[1], LANES):
        if measure.stop[0]:
            break
        if score_lanes(measure, candidates, columns, start) < best_score:
            for lane in range(LANES):
                if measure.scores[lane] < best_score:
                    best, best_score = start + lane, measure.scores[lane]
    return best


@entry
def score_all(measure: Measure, candidates: ByteGrid, columns: ByteGrid, scores: Longs) -> None:
    for start in range(0, columns.shape[1], LANES):
        if not measure.stop[0]:
            score_lanes(measure, candidates, columns, start)
            store(scores, start, load(measure.scores, 0))


@entry
def separating_member(profiles: ByteGrid, pegs: int, members: Words) -> int:
    """The first member that tells all the others apart, which no measure can improve on."""
    if len(members) > losing_kinds(pegs) + 1:
        return NO_GUESS
    for guess in members:
        seen = 0
        for member in members:
            if member != guess:
                bit = 1 << mark_pair(profiles[member], profiles[guess], pegs)
                if seen & bit:
                    break
                seen |= bit
        else:
            return int(guess)
    return NO_GUESS
