"""Perfect play from one position: sets up the search, and picks between equally good guesses."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, partial
from threading import Lock
from typing import TypeVar

import numpy as np

from codebreaker.core.colours import Code
from codebreaker.core.position import Position
from codebreaker.engine.book import GuessTotal
from codebreaker.engine.code_arrays import Codes, to_code
from codebreaker.engine.code_space import (
    Branch,
    CodeSpace,
    aligned_bytes,
    code_space,
    hole_orders,
    room_for_counts,
)
from codebreaker.engine.kernels.bounds import IMPOSSIBLE, PART, MarksMatrix, room_to_narrow
from codebreaker.engine.kernels.calling import with_first
from codebreaker.engine.kernels.jit import ByteGrid, Longs
from codebreaker.engine.kernels.lanes import LANES
from codebreaker.engine.kernels.marking import fill_table, losing_kinds
from codebreaker.engine.kernels.memo import Memo, empty_memo
from codebreaker.engine.kernels.search import (
    BOUND_SHIFT,
    CAPS,
    DEPTH,
    GUESS_MASK,
    Node,
    SearchState,
    least_total,
    shortlist,
)
from codebreaker.engine.mirroring import MirrorImages
from codebreaker.engine.runner import KernelRunner, StoppedError

# Lines whose length is a power of two would all compete for one place in the processor's cache.
_STAGGER = 64
_MEMO_WORDS = 2**22
_turn = Lock()

_Answer = TypeVar("_Answer")


@dataclass(frozen=True)
class Goal:
    # Guess only candidates.
    strict: bool = False
    # The most guesses that a whole game may take, those already played included.
    cap: int | None = None
    # Ask only whether the cap can be kept.
    any_will_do: bool = False


def room_for_table(space: CodeSpace, lines: int) -> ByteGrid:
    return aligned_bytes(lines, space.columns.shape[1] + _STAGGER)


def table_for(space: CodeSpace, branch: Branch, room: ByteGrid | None = None) -> MarksMatrix:
    """Serves this position and all that follow from it."""
    lines = len(branch.candidates)
    marks = room_for_table(space, lines) if room is None else room[:lines]
    fill_table(space.profiles[branch.candidates], space.columns, space.rules.pegs, marks)
    return MarksMatrix(
        marks, branch.candidates, len(space.codes), losing_kinds(space.rules.pegs), 0
    )


def tie_ranks(branch: Branch, guesses: Longs) -> Longs:
    """Of guesses with the same total, a candidate comes first, and then the lowest code."""
    nearest = branch.candidates.take(np.searchsorted(branch.candidates, guesses), mode="clip")
    return np.where(nearest == guesses, guesses, guesses + GUESS_MASK + 1)


class PerfectPlayer:
    """Searches the positions of one table, on one thread."""

    def __init__(
        self,
        space: CodeSpace,
        table: MarksMatrix,
        goal: Goal,
        memo: Memo,
        runner: KernelRunner,
        rows: int = 0,
        numbering: int = 0,
    ) -> None:
        """`rows` is how many guesses led to the table's position.

        Spaces that number their codes differently need a `numbering` each, to share a memo.
        """
        self._goal, self._runner = goal, runner
        rules = space.rules
        tag = (numbering << 4 | rules.pegs) << 4 | rules.colours
        for flag in (rules.repeats, goal.strict, goal.any_will_do):
            tag = tag << 1 | flag
        bounds, largest = np.empty((2, space.columns.shape[1]), np.uint16)
        self._search = SearchState(
            table,
            space.mirrors(rows + 2 * DEPTH),
            memo,
            tag * CAPS,
            goal.strict,
            goal.any_will_do,
            runner.stop,
            np.zeros(1, np.int64),
            bounds,
            largest,
            widths=np.empty(space.columns.shape[1], np.uint8),
            kinds=np.empty(len(table.codes), np.uint8),
            counts=room_for_counts(table.kinds),
            sizes=aligned_bytes(table.kinds, 2 * LANES).view(np.uint16),
            shortlists=np.empty((DEPTH, table.guesses), np.int64),
            parts=np.zeros((DEPTH, table.kinds + 1), PART),
            members=np.empty((DEPTH, table.kinds + 1, len(table.codes) + _STAGGER), np.uint16),
            narrows=room_to_narrow(len(table.codes) if goal.strict else 0),
        )
        self._shortlist = with_first(shortlist, self._search)
        self._search_for_total = with_first(least_total, self._search)
        self._branch: Branch | None = None

    def total(self, branch: Branch, budget: int = IMPOSSIBLE) -> int:
        """The total if that is under the budget, or else a lower bound that is not."""
        return self._least_total(branch, budget, ())

    def total_with(self, branch: Branch, guess: int, budget: int = IMPOSSIBLE) -> int:
        return self._least_total(branch, budget, (guess,))

    def ranks(self, branch: Branch, budget: int) -> Longs:
        """The guesses that may come under the budget, the most promising first."""
        count, _ = self._shortlist(self._node_of(branch), budget)
        return np.sort(self._search.shortlists[0, :count])

    def best(self, branch: Branch) -> tuple[int, int]:
        """The best guess and its total, in a position that can be solved under the cap."""
        total = self.total(branch)
        guesses = self.ranks(branch, total + 1) & GUESS_MASK
        self._least_total(branch, total + 1, tie_ranks(branch, guesses))
        return int(self._search.mirrors.played[len(branch.played)]), total

    def best_few(
        self, branch: Branch, count: int, must_fit: bool, key: Callable[[int], object]
    ) -> list[tuple[int, int]]:
        """Guesses that tell something, one for each key, with their totals. Ties go as usual."""
        ranks = self.ranks(branch, IMPOSSIBLE)
        if must_fit:
            ranks = ranks[np.isin(ranks & GUESS_MASK, branch.candidates)]
        totals: dict[object, tuple[int, int]] = {}
        budget, untried = IMPOSSIBLE, ranks
        while found := self._first_under(branch, budget, untried):
            guess, total, untried = found
            totals.setdefault(key(guess), (guess, total))
            if len(totals) >= count:
                budget = sorted(total for _, total in totals.values())[count - 1]
        # Which of those that tie for last place are listed is settled by a second pass.
        totals = {each: pair for each, pair in totals.items() if pair[1] < budget}
        untried = np.sort(tie_ranks(branch, ranks[ranks >> BOUND_SHIFT <= budget] & GUESS_MASK))
        while len(totals) < count and (found := self._first_under(branch, budget + 1, untried)):
            guess, total, untried = found
            totals.setdefault(key(guess), (guess, total))
        return sorted(totals.values(), key=lambda x: (x[1], x[0] not in branch.candidates, x[0]))

    def _first_under(
        self, branch: Branch, budget: int, ranks: Longs
    ) -> tuple[int, int, Longs] | None:
        """Of sorted ranks: the guess, its total, and the ranks after it."""
        if not len(ranks) or (total := self._least_total(branch, budget, ranks)) >= budget:
            return None
        guess = int(self._search.mirrors.played[len(branch.played)])
        return guess, total, ranks[np.argmax(ranks & GUESS_MASK == guess) + 1 :]

    def any_that_will_do(self, branch: Branch) -> int | None:
        """A guess that keeps under the cap, if there is one."""
        if self.total(branch) >= IMPOSSIBLE:
            return None
        self._least_total(branch, IMPOSSIBLE, self.ranks(branch, IMPOSSIBLE))
        return int(self._search.mirrors.played[len(branch.played)])

    def _least_total(self, branch: Branch, budget: int, ranks: Sequence[int] | Longs) -> int:
        self._search.shortlists[0, : len(ranks)] = ranks
        return self._finished(
            partial(self._search_for_total, self._node_of(branch), budget, len(ranks))
        )

    def _finished(self, search: Callable[[], int]) -> int:
        for allowance in self._runner.allowances():
            self._search.work_left[0] = allowance
            result = search()
            self._runner.check()
            if self._search.work_left[0] >= 0:
                return result
        raise StoppedError

    def _node_of(self, branch: Branch) -> Node:
        if branch is not self._branch:
            rows = len(branch.played)
            self._search.mirrors.played[:rows] = branch.played
            members = np.searchsorted(self._search.table.codes, branch.candidates)
            cap = 2 * CAPS if self._goal.cap is None else self._goal.cap - rows
            self._branch, self._node = branch, Node(members.astype(np.uint16), rows, cap, 0)
        return self._node


@cache
def _memo() -> Memo:
    """Searches take turns with one memo, which is kept between them."""
    return empty_memo(_MEMO_WORDS)


def forget() -> None:
    _memo.cache_clear()


def best_choice(position: Position, codes: Codes, seconds: float | None) -> GuessTotal:
    """Here and below, `codes` are the candidates, and StoppedError means that time ran out."""
    guess, total = _search(position, codes, Goal(position.strict), seconds, PerfectPlayer.best)
    return GuessTotal(position.rules.code_at(guess), total)


def best_choices(
    position: Position, codes: Codes, count: int, seconds: float | None
) -> list[GuessTotal]:
    rules, live = position.rules, set(to_code(np.unique(codes)))
    images = MirrorImages(position.rows, live, hole_orders(rules.pegs))

    def ask(player: PerfectPlayer, branch: Branch) -> list[tuple[int, int]]:
        must_fit = position.needs_candidate
        return player.best_few(branch, count, must_fit, lambda x: images.key(rules.code_at(x)))

    found = _search(position, codes, Goal(position.strict), seconds, ask)
    return [GuessTotal(rules.code_at(guess), total) for guess, total in found]


def total_with(position: Position, codes: Codes, guess: Code, seconds: float | None) -> int:
    ask = partial(PerfectPlayer.total_with, guess=position.rules.index_of(guess))
    return _search(position, codes, Goal(position.strict), seconds, ask)


def sure_guess(
    position: Position, codes: Codes, guesses: int, seconds: float | None
) -> Code | None:
    """A guess that is sure to win within so many guesses, itself included, if any is."""
    goal = Goal(position.strict, cap=len(position.rows) + guesses, any_will_do=True)
    guess = _search(position, codes, goal, seconds, PerfectPlayer.any_that_will_do)
    return None if guess is None else position.rules.code_at(guess)


def _search(
    position: Position,
    codes: Codes,
    goal: Goal,
    seconds: float | None,
    ask: Callable[[PerfectPlayer, Branch], _Answer],
) -> _Answer:
    with turn_at(position, codes, seconds) as (space, branch, memo, runner):
        table = table_for(space, branch)
        player = PerfectPlayer(space, table, goal, memo, runner, len(branch.played))
        [answer] = runner.run([lambda: ask(player, branch)])
    return answer


@contextmanager
def turn_at(
    position: Position, codes: Codes, seconds: float | None
) -> Iterator[tuple[CodeSpace, Branch, Memo, KernelRunner]]:
    """All that a search of this position needs, once no other has the memo."""
    with _turn, KernelRunner(seconds=seconds) as runner:
        space = code_space(position.rules)
        played = tuple(position.rules.index_of(row.guess) for row in position.rows)
        yield space, Branch(space.numbers_of(codes), played), _memo(), runner
