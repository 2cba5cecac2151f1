"""What the search has proved about sets of candidates, in a fixed amount of memory.

Entries are written round a ring, so the newest overwrite the oldest. A hash only says where to
look: an entry holds its whole set, and is used only if every code matches.
"""

from typing import NamedTuple

import numpy as np

from codebreaker.engine.kernels.bounds import Known
from codebreaker.engine.kernels.jit import Longs, Shorts, Words, kernel, signed

# The words of an entry, which the numbers of its codes follow.
_BOUND, _SETTLED, _WIDTH, _TAG, _SIZE, _HEADER = range(6)
_LONGEST_ENTRY = _HEADER + 2**16
_WORDS_A_SLOT = 16
_MISSING = -1
_MIX = 0x2545F4914F6CDD1D


class Memo(NamedTuple):
    ring: Words
    # For each hash, how many words had been written when its latest entry began.
    slots: Longs
    # One number: how many words have been written in all.
    written: Longs


class Key(NamedTuple):
    # Stands for everything else that the total depends on: the board, the cap, the kind of play.
    tag: int
    codes: Words
    members: Shorts


def empty_memo(words: int) -> Memo:
    """`words` is a power of two. The memory is only claimed as it fills."""
    # The spare end lets an entry run past the ring instead of wrapping round.
    ring = np.empty(words + _LONGEST_ENTRY, np.uint32)
    # Starting two turns on makes the empty slots look long overwritten.
    return Memo(ring, np.zeros(words // _WORDS_A_SLOT, np.int64), np.array([2 * words], np.int64))


@kernel
def _slot(memo: Memo, key: Key) -> int:
    digest = key.tag
    for member in key.members:
        digest = (digest + key.codes[member]) * _MIX
    return (digest >> 32) & (len(memo.slots) - 1)


@kernel
def _find(memo: Memo, slot: int, key: Key) -> int:
    """Where the entry for this key starts in the ring."""
    began, words = memo.slots[slot], _WORDS_A_SLOT * len(memo.slots)
    if memo.written[0] - began > words:
        return _MISSING
    start = began & (words - 1)
    if memo.ring[start + _TAG] != key.tag or memo.ring[start + _SIZE] != len(key.members):
        return _MISSING
    for place in range(len(key.members)):
        if memo.ring[start + _HEADER + place] != key.codes[key.members[place]]:
            return _MISSING
    return int(start)


@kernel
def recall(memo: Memo, key: Key) -> Known:
    """What is known of the set. The bound is 0 if nothing is."""
    start = _find(memo, _slot(memo, key), key)
    if start == _MISSING:
        return Known(0, False, 0)
    found = memo.ring[start:]
    return Known(signed(found[_BOUND]), found[_SETTLED] != 0, signed(found[_WIDTH]))


@kernel
def remember(memo: Memo, key: Key, known: Known) -> None:
    slot = _slot(memo, key)
    start = _find(memo, slot, key)
    if start == _MISSING:
        start = memo.written[0] & (_WORDS_A_SLOT * len(memo.slots) - 1)
        memo.slots[slot] = memo.written[0]
        memo.written[0] += _HEADER + len(key.members)
        memo.ring[start + _TAG], memo.ring[start + _SIZE] = key.tag, len(key.members)
        for place in range(len(key.members)):
            memo.ring[start + _HEADER + place] = key.codes[key.members[place]]
    memo.ring[start + _BOUND] = known.bound
    memo.ring[start + _SETTLED] = known.settled
    memo.ring[start + _WIDTH] = known.width
