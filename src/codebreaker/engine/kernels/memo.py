"""What the search has proved about sets of candidates, in a fixed amount of memory.

A hash only says where to look: an entry holds its whole set, and is used only if every code
matches. Entries are written round a ring, so the newest overwrite the oldest.

Threads share the memo. It is cut into shards, each with a ring and a lock. A thread that finds a
shard locked does without it, which can cost time but never changes an answer.
"""

from typing import NamedTuple

import numpy as np

from codebreaker.engine.kernels.bounds import Known
from codebreaker.engine.kernels.jit import LongGrid, Longs, Shorts, WordGrid, Words, kernel, signed
from codebreaker.engine.kernels.locks import try_lock, unlock

# The words of an entry, which the numbers of its codes follow.
_BOUND, _SETTLED, _WIDTH, _TAG, _SIZE, _HEADER = range(6)
# A shard's state: its lock, and how many words it has written in all. The rest fills a cache line.
_LOCK, _WRITTEN, _STATE = 0, 1, 8
_SHARDS = 64
_WORDS_A_SLOT = 16
_LONGEST_ENTRY = _HEADER + 2**16
_MISSING = -1
_MIX = 0x2545F4914F6CDD1D


class Memo(NamedTuple):
    """Each array has a line for each shard."""

    rings: WordGrid
    # For each hash, how many words had been written when its latest entry began.
    slots: LongGrid
    states: LongGrid


class MemoKey(NamedTuple):
    # Stands for everything else that the total depends on: the board, the cap, the kind of play.
    tag: int
    codes: Words
    members: Shorts


class _Place(NamedTuple):
    """A key's shard, and its slot there."""

    ring: Words
    slots: Longs
    state: Longs
    slot: int


def empty_memo(words: int) -> Memo:
    """`words` is a power of two. Most of the memory is only claimed as it fills."""
    words //= _SHARDS
    # The spare end lets an entry run past the ring instead of wrapping round.
    rings = np.empty((_SHARDS, words + _LONGEST_ENTRY), np.uint32)
    states = np.zeros((_SHARDS, _STATE), np.int64)
    # Starting two turns on makes the empty slots look long overwritten.
    states[:, _WRITTEN] = 2 * words
    return Memo(rings, np.zeros((_SHARDS, words // _WORDS_A_SLOT), np.int64), states)


@kernel
def _place_of(memo: Memo, key: MemoKey) -> _Place:
    digest = key.tag
    for member in key.members:
        digest = (digest + key.codes[member]) * _MIX
    shard, slot = (digest >> 56) & (_SHARDS - 1), (digest >> 32) & (memo.slots.shape[1] - 1)
    return _Place(memo.rings[shard], memo.slots[shard], memo.states[shard], slot)


@kernel
def _find(place: _Place, key: MemoKey) -> int:
    """Where the entry for this key starts in the ring."""
    began, words = place.slots[place.slot], _WORDS_A_SLOT * len(place.slots)
    if place.state[_WRITTEN] - began > words:
        return _MISSING
    start = began & (words - 1)
    if place.ring[start + _TAG] != key.tag or place.ring[start + _SIZE] != len(key.members):
        return _MISSING
    for index in range(len(key.members)):
        if place.ring[start + _HEADER + index] != key.codes[key.members[index]]:
            return _MISSING
    return signed(start)


@kernel
def _add(place: _Place, key: MemoKey) -> int:
    start = place.state[_WRITTEN] & (_WORDS_A_SLOT * len(place.slots) - 1)
    place.slots[place.slot] = place.state[_WRITTEN]
    place.state[_WRITTEN] += _HEADER + len(key.members)
    place.ring[start + _TAG], place.ring[start + _SIZE] = key.tag, len(key.members)
    for index in range(len(key.members)):
        place.ring[start + _HEADER + index] = key.codes[key.members[index]]
    return signed(start)


@kernel
def recall(memo: Memo, key: MemoKey) -> Known:
    """What is known of the set. The bound is 0 if nothing is."""
    place, known = _place_of(memo, key), Known(0, False, 0)
    if try_lock(place.state[_LOCK:]):
        start = _find(place, key)
        if start != _MISSING:
            found = place.ring[start:]
            known = Known(signed(found[_BOUND]), found[_SETTLED] != 0, signed(found[_WIDTH]))
        unlock(place.state[_LOCK:])
    return known


@kernel
def remember(memo: Memo, key: MemoKey, known: Known) -> None:
    place = _place_of(memo, key)
    if try_lock(place.state[_LOCK:]):
        start = _find(place, key)
        if start == _MISSING:
            start = _add(place, key)
        entry = place.ring[start:]
        entry[_BOUND], entry[_SETTLED], entry[_WIDTH] = known
        unlock(place.state[_LOCK:])
