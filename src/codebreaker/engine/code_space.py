"""A board's codes in the forms that the kernels take. A code is known by its number."""

from functools import cached_property, lru_cache
from itertools import combinations, permutations
from typing import NamedTuple

import numpy as np

from codebreaker.core.marks import possible_marks
from codebreaker.core.rules import Rules
from codebreaker.engine.code_arrays import Codes, all_codes
from codebreaker.engine.kernels.counting import KINDS_AT_ONCE
from codebreaker.engine.kernels.jit import ByteGrid, Words
from codebreaker.engine.kernels.lanes import LANES
from codebreaker.engine.kernels.marking import WIN, kind_of, mark_members
from codebreaker.engine.kernels.measures import NO_GUESS, separating_member
from codebreaker.engine.kernels.symmetry import Mirrors, list_unmirrored

_MOST_PEGS_FOR_ALL_ORDERS = 6
_CACHE_LINE = 64


class Branch(NamedTuple):
    """A position: the numbers of its candidates in order, and of the guesses that led to it."""

    candidates: Words
    played: tuple[int, ...] = ()

    def after(self, guess: int, part: Words) -> "Branch":
        return Branch(part, (*self.played, guess))


def aligned_bytes(lines: int, length: int) -> ByteGrid:
    """An unfilled array that starts on a cache line, where lanes load fastest."""
    memory = np.empty(lines * length + _CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % _CACHE_LINE
    return memory[start : start + lines * length].reshape(lines, length)


def room_for_counts(kinds: int) -> ByteGrid:
    return aligned_bytes(kinds + -kinds % KINDS_AT_ONCE, LANES)


def profiles_of(codes: Codes, colours: int) -> ByteGrid:
    holes = np.ascontiguousarray(codes.T)
    counts = [(holes == colour).sum(axis=0, dtype=np.uint8) for colour in range(colours)]
    return np.ascontiguousarray(np.vstack([holes, *counts]).T, np.uint8)


def columns_of(profiles: ByteGrid) -> ByteGrid:
    """The padding repeats the last guess, so it can never beat a real one."""
    count, length = profiles.shape
    columns = aligned_bytes(length, count + -count % LANES)
    columns[:, :count] = profiles.T
    columns[:, count:] = profiles[-1, :, None]
    return columns


def hole_orders(pegs: int) -> list[tuple[int, ...]]:
    """With many pegs, only the most useful. A missed symmetry costs time, but changes no answer."""
    holes = tuple(range(pegs))
    if pegs <= _MOST_PEGS_FOR_ALL_ORDERS:
        return list(permutations(holes))
    swaps = [{one: other, other: one} for one, other in combinations(holes, 2)]
    return [holes, holes[::-1], *(tuple(swap.get(hole, hole) for hole in holes) for swap in swaps)]


class CodeSpace:
    def __init__(self, rules: Rules, codes: Codes | None = None) -> None:
        """Given only some `codes`, in order, it numbers them afresh and knows of no others."""
        self.rules = rules
        self.codes = all_codes(rules).copy() if codes is None else codes
        self.profiles = profiles_of(self.codes, rules.colours)
        self.columns = columns_of(self.profiles)
        self.marks_by_kind = {
            kind_of(marks.black, sum(marks), rules.pegs): marks
            for marks in possible_marks(rules.pegs)
        }
        self._hole_orders = np.array(hole_orders(rules.pegs), np.uint8)

    @cached_property
    def _values(self) -> Words:
        return self._value_of(self.codes)

    def _value_of(self, codes: Codes) -> Words:
        shape = (self.rules.colours,) * self.rules.pegs
        return np.asarray(np.ravel_multi_index(tuple(codes.T), shape), np.uint32)

    def numbers_of(self, codes: Codes) -> Words:
        return np.searchsorted(self._values, self._value_of(codes)).astype(np.uint32)

    def start(self) -> Branch:
        return Branch(np.arange(len(self.codes), dtype=np.uint32))

    def mirrors(self, most_rows: int) -> Mirrors:
        """Each thread needs its own."""
        orders, renamings = np.empty((2, len(self._hole_orders)), np.int64)
        played = np.empty(most_rows, np.uint32)
        colours, repeats = self.rules.colours, self.rules.repeats
        return Mirrors(self.codes, colours, repeats, self._hole_orders, played, orders, renamings)

    def unmirrored(self, branch: Branch) -> Words:
        """The guesses that no lower one mirrors."""
        mirrors = self.mirrors(len(branch.played))
        mirrors.played[:] = branch.played
        guesses = np.empty(len(self.codes), np.uint32)
        return guesses[: list_unmirrored(mirrors, len(branch.played), branch.candidates, guesses)]

    def parts(self, branch: Branch, guess: int) -> list[Branch]:
        """The positions that the guess can lead to, unless it wins."""
        split = self.split(branch.candidates, guess)
        return [branch.after(guess, part) for kind, part in split.items() if kind != WIN]

    def separating_candidate(self, branch: Branch) -> int | None:
        """The first candidate that tells all the others apart. Every strategy chooses that."""
        guess = separating_member(self.profiles, self.rules.pegs, branch.candidates)
        return None if guess == NO_GUESS else guess

    def split(self, candidates: Words, guess: int) -> dict[int, Words]:
        """The candidates left by each kind of marks, in order of kind."""
        kinds = np.empty(len(candidates), np.uint8)
        mark_members(self.profiles, self.rules.pegs, candidates, guess, kinds)
        return {
            kind: candidates[kinds == kind] for kind in np.bincount(kinds).nonzero()[0].tolist()
        }


@lru_cache(maxsize=2)
def code_space(rules: Rules) -> CodeSpace:
    return CodeSpace(rules)
