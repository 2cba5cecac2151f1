"""The one-move strategies: each scores a guess by the sizes of its parts, and the least wins."""

from typing import NamedTuple

import numpy as np

from codebreaker.engine.kernels.jit import (
    ByteGrid,
    Bytes,
    Longs,
    WordGrid,
    Words,
    entry,
    kernel,
)
from codebreaker.engine.kernels.lanes import (
    LANES,
    Lanes,
    greater,
    least,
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
    # Room for lanes: of each candidate in a batch, of each kind of marks with the win last, and
    # of scores.
    marks: ByteGrid
    sizes: WordGrid
    scores: Longs


@kernel
def _count_sizes(measure: Measure, candidates: ByteGrid, columns: ByteGrid, start: int) -> None:
    kinds = losing_kinds(measure.pegs)
    for first in range(0, len(candidates), BATCH):
        batch = min(BATCH, len(candidates) - first)
        for line in range(batch):
            marks = mark_lanes(candidates[first + line], columns, measure.pegs, start)
            store(measure.marks[line], 0, marks)
        for part in range(kinds + 1):
            kind = WIN if part == kinds else part
            count = zeros(np.uint8)
            for line in range(batch):
                count += load(measure.marks[line], 0) == kind
            so_far = load(measure.sizes[part], 0) if first else zeros(np.uint32)
            store(measure.sizes[part], 0, so_far + count)


@kernel
def _largest_part(sizes: WordGrid) -> Lanes:
    largest = zeros(np.uint32)
    for part in range(len(sizes)):
        largest = greater(largest, load(sizes[part], 0))
    return largest


@kernel
def _score(measure: Measure, candidates: ByteGrid, columns: ByteGrid, start: int) -> None:
    sizes, scores = measure.sizes, measure.scores
    _count_sizes(measure, candidates, columns, start)
    if measure.scored == LARGEST_PART:
        store(scores, 0, _largest_part(sizes))
    if measure.scored == PENALTIES:
        for lane in range(LANES):
            score = 0
            for part in range(len(sizes)):
                score += measure.penalties[sizes[part, lane]]
            scores[lane] = score
    # A guess that cannot win loses a tie.
    store(scores, 0, load(scores, 0) * 2 + (load(sizes[-1], 0) == 0))


@entry
def least_scoring(measure: Measure, candidates: ByteGrid, columns: ByteGrid, enough: int) -> int:
    """The first column with the least score, or the first whose score is as low as `enough`."""
    best, best_score = NO_GUESS, 2**62
    for start in range(0, columns.shape[1], LANES):
        if measure.stop[0] or best_score // 2 <= enough:
            break
        _score(measure, candidates, columns, start)
        if least(load(measure.scores, 0)) < best_score:
            for lane in range(LANES):
                if measure.scores[lane] < best_score:
                    best, best_score = start + lane, measure.scores[lane]
    return best


@entry
def score_all(measure: Measure, candidates: ByteGrid, columns: ByteGrid, scores: Longs) -> None:
    for start in range(0, columns.shape[1], LANES):
        if not measure.stop[0]:
            _score(measure, candidates, columns, start)
            store(scores, start, load(measure.scores, 0))


@entry
def separating_member(profiles: ByteGrid, pegs: int, members: Words) -> int:
    """The first member that tells all the others apart, which no measure can improve on."""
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
