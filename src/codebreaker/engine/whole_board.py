"""Perfect play on a whole board, with the work shared between threads.

The openings and their parts are taken one after another, just as the kernel would take them. The
threads share out the second guesses of each part: there are dozens or more, all of a similar cost.
"""

from collections.abc import Callable
from functools import partial
from threading import Lock
from typing import NamedTuple

import numpy as np

from codebreaker.engine.code_space import Branch, CodeSpace
from codebreaker.engine.kernels.bounds import IMPOSSIBLE, NO_PART, PART, next_part, raise_bound
from codebreaker.engine.kernels.jit import Longs, Words
from codebreaker.engine.kernels.marking import WIN
from codebreaker.engine.kernels.memo import Memo, empty_memo
from codebreaker.engine.kernels.search import BOUND_SHIFT, GUESS_MASK
from codebreaker.engine.lookahead import LookaheadSearch
from codebreaker.engine.perfect import Goal, PerfectPlayer, table_for, tie_ranks
from codebreaker.engine.runner import KernelRunner

_MOST_MEMO_WORDS, _MEMO_WORDS_A_CODE = 2**24, 2**10
_NO_WINNER = -1
_WIDTH_FOR_OPENINGS = 8


def memo_for(space: CodeSpace) -> Memo:
    return empty_memo(
        min(_MEMO_WORDS_A_CODE << (len(space.codes) - 1).bit_length(), _MOST_MEMO_WORDS)
    )


class SharedGuesses:
    """The guesses of one position, and the best so far. Several threads can work through it.

    The least total wins, and `tie_ranks` settles the rest, so the winner does not depend on which
    thread tried what.
    """

    def __init__(self, branch: Branch, ranks: Longs, budget: int) -> None:
        ties = tie_ranks(branch, ranks & GUESS_MASK)
        self._waiting = zip((ranks >> BOUND_SHIFT).tolist(), ties.tolist(), strict=True)
        self._lock = Lock()
        self.branch, self.count, self.tried = branch, len(ranks), 0
        # With no winner, the total stays the budget, and nothing can tie with it.
        self.total, self._tie_rank = budget, _NO_WINNER

    @property
    def winner(self) -> int | None:
        return None if self._tie_rank == _NO_WINNER else self._tie_rank & GUESS_MASK

    def work(self, total_with: Callable[[Branch, int, int], int]) -> None:
        while following := self._next_guess():
            tie_rank, budget = following
            total = total_with(self.branch, tie_rank & GUESS_MASK, budget)
            with self._lock:
                if total < budget and (total, tie_rank) < (self.total, self._tie_rank):
                    self.total, self._tie_rank = total, tie_rank

    def _next_guess(self) -> tuple[int, int] | None:
        """The next guess that can still win, and the budget that it must come under."""
        with self._lock:
            for bound, tie_rank in self._waiting:
                self.tried += 1
                budget = self.total + (tie_rank < self._tie_rank)
                if bound < budget:
                    return tie_rank, budget
        return None


class _Team(NamedTuple):
    """Players who share a table. They know only some codes, by their places among `numbers`."""

    numbers: Words
    new_player: Callable[[], PerfectPlayer]

    def renumbered(self, branch: Branch) -> Branch:
        candidates = np.searchsorted(self.numbers, branch.candidates).astype(np.uint32)
        return Branch(candidates, tuple(np.searchsorted(self.numbers, branch.played).tolist()))


class BoardSearch:
    def __init__(self, space: CodeSpace, goal: Goal, runner: KernelRunner) -> None:
        self._space, self._goal, self._runner = space, goal, runner
        self._memo = memo_for(space)
        # By reply to the opening in hand, or under 0 where one serves them all.
        self._teams: dict[int, _Team] = {}
        # A thread keeps only its latest, since each takes tens of megabytes.
        self._players: dict[int, tuple[_Team, PerfectPlayer]] = {}
        self._opening: int | None = None
        self._numberings: dict[tuple[int, int], int] = {}
        self._lock = Lock()
        self._second_guesses: dict[bytes, int] = {}

    def opening(self, first: int | None) -> int | None:
        """The best opening, or `first` if given. None if that cannot keep under the cap."""
        start = self._space.start()
        if first is not None:
            return first if self._total_with(start, first, IMPOSSIBLE) < IMPOSSIBLE else None
        guesses = SharedGuesses(start, self._openings(start), IMPOSSIBLE)
        guesses.work(self._total_with)
        return guesses.winner

    def choose(self, thread: int, branch: Branch) -> int:
        """The best guess in a position that perfect play reaches from the opening."""
        if len(branch.played) == 1 and (key := branch.candidates.tobytes()) in self._second_guesses:
            return self._second_guesses[key]
        team = self._team(branch)
        return int(team.numbers[self._player(thread, team).best(team.renumbered(branch))[0]])

    def _openings(self, start: Branch) -> Longs:
        """As ranks, the most promising first."""
        if not self._goal.strict:
            return self._player(0, self._team(start)).ranks(start, IMPOSSIBLE)
        # Ruling an opening out is far cheaper than solving it, so the best should come first.
        guesses = self._space.unmirrored(start).tolist()
        search = LookaheadSearch(self._space, True, memo_for(self._space), self._runner)
        values = search.values_with(start, guesses, _WIDTH_FOR_OPENINGS)
        return np.array([guess for _, guess in sorted(zip(values, guesses, strict=True))], np.int64)

    def _team(self, branch: Branch) -> _Team:
        """Strict play guesses only candidates, so each reply gets a far smaller table."""
        with self._lock:
            if not self._goal.strict:
                if not self._teams:
                    self._teams[0] = self._new_team(self._space, self._space.start().candidates, 0)
                return self._teams[0]
            opening, start = branch.played[0], self._space.start()
            if opening != self._opening:
                self._opening, self._teams, self._players = opening, {}, {}
            [kind] = self._space.split(branch.candidates[:1], opening)
            if kind not in self._teams:
                reply = self._space.split(start.candidates, opening)[kind]
                numbers = np.sort(np.append(reply, opening)).astype(np.uint32)
                space = CodeSpace(self._space.rules, self._space.codes[numbers])
                numbering = self._numberings.setdefault((opening, kind), len(self._numberings))
                self._teams[kind] = self._new_team(space, numbers, numbering)
            return self._teams[kind]

    def _new_team(self, space: CodeSpace, numbers: Words, numbering: int) -> _Team:
        table, runner = table_for(space, space.start()), self._runner
        player = partial(PerfectPlayer, space, table, self._goal, self._memo, runner, 0, numbering)
        return _Team(numbers, player)

    def _player(self, thread: int, team: _Team) -> PerfectPlayer:
        if thread not in self._players or self._players[thread][0] is not team:
            self._players[thread] = team, team.new_player()
        return self._players[thread][1]

    def _floor(self, branch: Branch) -> int:
        team = self._team(branch)
        return self._player(0, team).total(team.renumbered(branch), budget=0)

    def _total_with(self, start: Branch, guess: int, budget: int) -> int:
        split = self._space.split(start.candidates, guess)
        kinds = [kind for kind in split if kind != WIN]
        branches = [start.after(guess, split[kind]) for kind in kinds]
        parts = np.zeros(len(kinds), PART)
        parts["size"] = [len(branch.candidates) for branch in branches]
        parts["bound"] = list(map(self._floor, branches))
        parts["settled"] = parts["size"] <= 2
        total = len(start.candidates) + int(parts["bound"].sum())
        while total < budget:
            part, share = next_part(parts, budget - total)
            if part == NO_PART:
                break
            found = self._total_of_part(kinds[part], branches[part], int(share))
            total += int(raise_bound(parts[part], found, found < share))
        return total

    def _total_of_part(self, kind: int, branch: Branch, budget: int) -> int:
        team = self._team(branch)
        own = team.renumbered(branch)
        players = [self._player(thread, team) for thread in range(self._runner.threads)]
        guesses = SharedGuesses(own, players[0].ranks(own, budget), budget)
        self._runner.progress = partial(self._describe, branch.played[0], kind, guesses)
        self._runner.run(partial(guesses.work, player.total_with) for player in players)
        if guesses.winner is not None:
            self._second_guesses[branch.candidates.tobytes()] = int(team.numbers[guesses.winner])
        return guesses.total

    def _describe(self, first: int, kind: int, guesses: SharedGuesses) -> str:
        opening = self._space.rules.code_at(first)
        marks = self._space.marks_by_kind[kind]
        return f"After {opening}={marks}, trying guess {guesses.tried:,} of {guesses.count:,}"
