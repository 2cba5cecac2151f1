"""The codes that fit some rows, counted and picked without ever being listed.

A code is a pair of *halves*: 10x10 has ten billion codes, but only 100,000 halves. A *bag* is how
many pegs of each colour a code or a half has, whatever their order.

A row makes two demands. Its blacks and whites together depend on the code's bag alone, and its
blacks are the sum of those in the two halves. So a left and a right half make a candidate
exactly when their bags join into one that suits every row, and the right half has just the
blacks that the left still needs. Nothing is tried and taken back, so no rows can make it slow.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from codebreaker.core.colours import DIGITS
from codebreaker.core.marks import UNKNOWN, Row
from codebreaker.core.rules import Rules
from codebreaker.engine.code_arrays import blacks_against, sequences

_Numbers: TypeAlias = NDArray[np.int64]
_Flags: TypeAlias = NDArray[np.bool_]

_WORD = 64


@dataclass(frozen=True)
class HalfCodes:
    """Every way to fill one half of the holes, in order."""

    holes: slice
    # Indexed [hole, half], so that work on one hole runs along memory.
    pegs: NDArray[np.uint8]
    # The number of each half's bag, among the bags of these halves.
    bag: NDArray[np.intp]


@dataclass(frozen=True)
class Halves:
    left: HalfCodes
    right: HalfCodes
    # Indexed [colour, bag]: the bags of whole codes.
    bags: NDArray[np.uint8]
    # Indexed [left bag, right bag]: the number of the whole bag that the two make.
    joined: NDArray[np.intp]


@lru_cache(maxsize=2)
def halves(pegs: int, colours: int, repeats: bool) -> Halves:
    # A bag is written as a number with one digit for each colour, so bags join by adding.
    base = pegs + 1
    places = base ** np.arange(colours, dtype=np.int64)

    def half(start: int, stop: int) -> tuple[HalfCodes, NDArray[np.int64]]:
        codes = sequences(stop - start, colours, repeats)
        bags, bag = np.unique(places[codes].sum(axis=1), return_inverse=True)
        return HalfCodes(slice(start, stop), np.ascontiguousarray(codes.T), bag), bags

    left, left_bags = half(0, pegs // 2)
    right, right_bags = half(pegs // 2, pegs)
    # Built a piece at a time: all pairs of bags at once would take far more memory and time.
    whole = right_bags
    for _ in range(pegs // 2):
        whole = np.unique(places[:, None] + whole)
    joined = np.empty((len(left_bags), len(right_bags)), np.intp)
    for number, bag in enumerate(left_bags):
        joined[number] = np.searchsorted(whole, bag + right_bags)
    return Halves(left, right, (whole // places[:, None] % base).astype(np.uint8), joined)


class PairedHalves:
    """All candidates, in the order of `Rules.code_at`, on any board.

    `allowed` narrows them further: for each hole, the colours that it may hold.
    """

    def __init__(
        self, rules: Rules, rows: Sequence[Row], allowed: Sequence[str] | None = None
    ) -> None:
        self._board = board = halves(rules.pegs, rules.colours, rules.repeats)
        # Indexed [left bag, right bag].
        self._partners = _suitable_bags(board, rows, rules.repeats).take(board.joined)
        lefts = _usable(board.left, self._partners, allowed)
        rights = _usable(board.right, self._partners.T, allowed)
        left_groups, right_groups = _group_by_blacks(board, lefts, rights, rows)

        matched = np.isin(left_groups, right_groups)
        self._lefts, self._left_groups = lefts[matched], left_groups[matched]
        needed = np.flatnonzero(np.isin(right_groups, self._left_groups))
        by_group = needed[np.argsort(right_groups[needed], kind="stable")]
        self._rights, self._right_groups = rights[by_group], right_groups[by_group]
        self._right_bags = board.right.bag[self._rights]

        # The place of each left half's first candidate, and at the end the number of all.
        self._starts = np.concatenate(([0], np.cumsum(self._count_completions())))
        self.count = int(self._starts[-1])

    def at(self, places: Sequence[int]) -> NDArray[np.uint8]:
        """The candidates at these places, each from 0 up to but not including `count`."""
        wanted = np.asarray(places, np.int64)
        owners = np.searchsorted(self._starts, wanted, side="right") - 1
        rights = np.empty_like(wanted)
        for owner in np.unique(owners):
            own = owners == owner
            rights[own] = self._completions(owner)[wanted[own] - self._starts[owner]]
        return np.hstack(
            (self._board.left.pegs.T[self._lefts[owners]], self._board.right.pegs.T[rights])
        )

    def _completions(self, left: int) -> _Numbers:
        """The right halves that make a candidate with one left half."""
        group = self._left_groups[left]
        same = slice(*np.searchsorted(self._right_groups, (group, group + 1)))
        partners = self._partners[self._board.left.bag[self._lefts[left]]]
        return self._rights[same].compress(partners.take(self._right_bags[same]))

    def _count_completions(self) -> _Numbers:
        """The length of `_completions` for every left half at once, 64 bags to a machine word."""
        if not len(self._lefts):
            return np.zeros(0, np.int64)
        left_bags, right_bags = self._partners.shape
        groups, left_group = np.unique(self._left_groups, return_inverse=True)
        right_group = np.searchsorted(groups, self._right_groups)
        # Places have only 32 bits in a browser.
        left_group, right_group = left_group.astype(np.int64), right_group.astype(np.int64)
        # Halves of one group and one bag are of a kind: they have the same completions.
        left_kinds, kind = np.unique(
            left_group * left_bags + self._board.left.bag[self._lefts], return_inverse=True
        )
        right_kinds, sizes = np.unique(
            right_group * right_bags + self._right_bags, return_counts=True
        )
        left_group, left_bag = np.divmod(left_kinds, left_bags)
        right_group, right_bag = np.divmod(right_kinds, right_bags)
        word, bit = np.divmod(right_bag, _WORD)

        partners = _packed(self._partners)[left_bag]
        counts = np.zeros(len(left_kinds), np.int64)
        # Counting bits adds up ones, so the sizes are added one binary digit at a time.
        for digit in range(int(sizes.max()).bit_length()):
            present = np.zeros((len(groups), partners.shape[1]), np.uint64)
            ones = (sizes >> digit & 1).astype(np.uint64) << bit.astype(np.uint64)
            np.add.at(present, (right_group, word), ones)
            shared = np.bitwise_count(partners & present[left_group])
            counts += shared.sum(axis=1, dtype=np.int64) << digit
        return counts[kind]


def _suitable_bags(board: Halves, rows: Sequence[Row], repeats: bool) -> _Flags:
    """Which whole bags share with each guess as many pegs as it has marks."""
    suitable = np.full(board.bags.shape[1], True) if repeats else board.bags.max(axis=0) < 2
    for guess, marks in rows:
        if marks.white == UNKNOWN:
            continue
        bag = np.array([guess.count(colour) for colour in DIGITS[: len(board.bags)]], np.uint8)
        suitable &= np.minimum(board.bags, bag[:, None]).sum(axis=0, dtype=np.uint8) == sum(marks)
    return suitable


def _usable(half: HalfCodes, partners: _Flags, allowed: Sequence[str] | None) -> _Numbers:
    usable = partners.any(axis=1).take(half.bag)
    if allowed is not None:
        for pegs, colours in zip(half.pegs, allowed[half.holes], strict=True):
            usable &= np.array([colour in colours for colour in DIGITS]).take(pegs)
    return np.flatnonzero(usable)


def _group_by_blacks(
    board: Halves, lefts: _Numbers, rights: _Numbers, rows: Sequence[Row]
) -> tuple[_Numbers, _Numbers]:
    """Number the halves, so that a left and a right agree just when all their blacks add up."""
    left_pegs, right_pegs = board.left.pegs.take(lefts, 1), board.right.pegs.take(rights, 1)
    # One digit for each row. The highest says that the right half cannot give what is needed.
    base = len(right_pegs) + 2
    groups = np.zeros(len(lefts) + len(rights), np.int64)
    for guess, marks in rows:
        if groups.max(initial=0) > 2**62 // base:
            groups = np.unique(groups, return_inverse=True)[1].astype(np.int64)
        # A need below zero wraps round to a high one.
        needed = np.uint8(marks.black) - blacks_against(left_pegs, guess[board.left.holes])
        given = blacks_against(right_pegs, guess[board.right.holes])
        groups *= base
        groups += np.concatenate((np.minimum(needed, base - 1), given))
    return groups[: len(lefts)], groups[len(lefts) :]


def _packed(flags: _Flags) -> NDArray[np.uint64]:
    """Each line of flags as the bits of a few words."""
    octets = np.packbits(flags, axis=1, bitorder="little")
    return np.pad(octets, ((0, 0), (0, -octets.shape[1] % 8))).view("<u8")
