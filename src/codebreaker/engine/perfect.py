"""Perfect play from one position: sets up the search, and picks between equally good guesses."""

from collections.abc import Callable
from dataclasses import dataclass
from threading import Lock

import numpy as np

from codebreaker.engine.code_space import Branch, CodeSpace, aligned_bytes
from codebreaker.engine.crew import Crew
from codebreaker.engine.kernels.bounds import IMPOSSIBLE, Table
from codebreaker.engine.kernels.marking import fill_table, losing_kinds
from codebreaker.engine.kernels.memo import Memo
from codebreaker.engine.kernels.parts import PART
from codebreaker.engine.kernels.search import (
    ANY_GUESS,
    BOUND_SHIFT,
    CAPS,
    DEPTH,
    GUESS_MASK,
    Node,
    Search,
    least_total,
    shortlist,
)

# Lines whose length is a power of two would all compete for one place in the processor's cache.
_STAGGER = 64


@dataclass(frozen=True)
class Goal:
    # Guess only candidates.
    strict: bool = False
    # The most guesses that a whole game may take, those already played included.
    cap: int | None = None
    # Ask only whether the cap can be kept.
    any_will_do: bool = False


def table_for(space: CodeSpace, branch: Branch) -> Table:
    """Serves this position and all that follow from it."""
    marks = aligned_bytes(len(branch.candidates), space.columns.shape[1] + _STAGGER)
    fill_table(space.profiles[branch.candidates], space.columns, space.rules.pegs, marks)
    return Table(marks, branch.candidates, len(space.codes), losing_kinds(space.rules.pegs))


class Contest:
    """The guesses of one position, and the best so far. Several threads can work through it.

    The least total wins, then a candidate, then the lowest code. That is a strict order, so the
    winner does not depend on which thread tried what.
    """

    def __init__(self, branch: Branch, ranks: list[int], budget: int) -> None:
        self.branch = branch
        self.entrants, self.tried = len(ranks), 0
        # With no winner, this stays the budget.
        self.total = budget
        self.winner: int | None = None
        self._ranks = ranks
        self._candidates = set(branch.candidates.tolist())
        self._lock = Lock()

    def work(self, total_after: Callable[[Branch, int, int], int]) -> None:
        while (rank := self._next_rank()) is not None:
            guess = rank & GUESS_MASK
            with self._lock:
                budget = self._budget_for(guess)
            if rank >> BOUND_SHIFT < budget:
                total = total_after(self.branch, guess, budget)
                with self._lock:
                    if total < min(budget, self._budget_for(guess)):
                        self.total, self.winner = total, guess

    def _next_rank(self) -> int | None:
        with self._lock:
            if self.tried == self.entrants or self._ranks[self.tried] >> BOUND_SHIFT > self.total:
                return None
            self.tried += 1
            return self._ranks[self.tried - 1]

    def _budget_for(self, guess: int) -> int:
        wins_a_tie = self.winner is not None and self._place(guess) < self._place(self.winner)
        return self.total + wins_a_tie

    def _place(self, guess: int) -> tuple[bool, int]:
        return guess not in self._candidates, guess


class PerfectPlayer:
    """Searches the positions of one table, on one thread."""

    def __init__(
        self, space: CodeSpace, table: Table, goal: Goal, memo: Memo, crew: Crew, rows: int = 0
    ) -> None:
        """`rows` is how many guesses led to the table's position."""
        self._goal, self._crew = goal, crew
        rules = space.rules
        tag = rules.pegs << 4 | rules.colours
        for flag in (rules.repeats, goal.strict, goal.any_will_do):
            tag = tag << 1 | flag
        bounds, largest = np.empty((2, space.columns.shape[1]), np.uint16)
        self._search = Search(
            table,
            space.mirrors(rows + 2 * DEPTH),
            memo,
            tag * CAPS,
            goal.strict,
            goal.any_will_do,
            crew.stop,
            bounds,
            largest,
            shortlists=np.empty((DEPTH, table.guesses), np.int64),
            parts=np.zeros((DEPTH, table.kinds + 1), PART),
            members=np.empty((DEPTH, table.kinds + 1, len(table.codes)), np.uint16),
        )
        self._branch: Branch | None = None

    def total(self, branch: Branch, first: int = ANY_GUESS, budget: int = IMPOSSIBLE) -> int:
        """The total if that is under the budget, or else a lower bound that is not."""
        total = least_total(self._search, self._node_of(branch), budget, first)
        self._crew.check()
        return total

    def contest(self, branch: Branch, budget: int = IMPOSSIBLE) -> Contest:
        count, _ = shortlist(self._search, self._node_of(branch), budget)
        return Contest(branch, np.sort(self._search.shortlists[0, :count]).tolist(), budget)

    def best(self, branch: Branch, budget: int = IMPOSSIBLE) -> tuple[int, int]:
        """The best guess and its total, which must be under the budget."""
        contest = self.contest(branch, budget)
        contest.work(self.total)
        assert contest.winner is not None
        return contest.winner, contest.total

    def _node_of(self, branch: Branch) -> Node:
        if branch is not self._branch:
            rows = len(branch.played)
            self._search.mirrors.played[:rows] = branch.played
            members = np.searchsorted(self._search.table.codes, branch.candidates)
            cap = 2 * CAPS if self._goal.cap is None else self._goal.cap - rows
            self._branch, self._node = branch, Node(members.astype(np.uint16), rows, cap, 0)
        return self._node
