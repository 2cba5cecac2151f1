"""Perfect play on a whole board, with the work shared between threads.

The openings and their parts are taken one after another, just as the kernel would take them. The
threads share out the second guesses of each part: there are hundreds, all of a similar cost.
"""

from functools import partial

import numpy as np

from codebreaker.engine.code_space import Branch, CodeSpace
from codebreaker.engine.crew import Crew
from codebreaker.engine.kernels.bounds import IMPOSSIBLE
from codebreaker.engine.kernels.marking import WIN
from codebreaker.engine.kernels.memo import empty_memo
from codebreaker.engine.kernels.parts import NO_PART, PART, next_part, raise_bound
from codebreaker.engine.perfect import Contest, Goal, PerfectPlayer, table_for

# For all the threads together, at 4.5 bytes a word.
_MEMO_WORDS = 2**26


class Proof:
    def __init__(self, space: CodeSpace, goal: Goal, crew: Crew) -> None:
        self._space, self._crew = space, crew
        table = table_for(space, space.start())
        words = _MEMO_WORDS >> (crew.threads - 1).bit_length()
        self._players = [
            PerfectPlayer(space, table, goal, empty_memo(words), crew) for _ in range(crew.threads)
        ]
        self._second_guesses: dict[bytes, int] = {}

    def opening(self, first: int | None) -> int | None:
        """The best opening, or `first` if given. None if that cannot keep under the cap."""
        start = self._space.start()
        if first is not None:
            return first if self._total_after(start, first, IMPOSSIBLE) < IMPOSSIBLE else None
        contest = self._players[0].contest(start)
        contest.work(self._total_after)
        return contest.winner

    def choose(self, thread: int, branch: Branch) -> int:
        """The best guess in a position that perfect play reaches from the opening."""
        if len(branch.played) == 1 and (key := branch.candidates.tobytes()) in self._second_guesses:
            return self._second_guesses[key]
        player = self._players[thread]
        return player.best(branch, player.total(branch) + 1)[0]

    def _total_after(self, start: Branch, guess: int, budget: int) -> int:
        split = self._space.split(start.candidates, guess)
        kinds = [kind for kind in split if kind != WIN]
        branches = [start.after(guess, split[kind]) for kind in kinds]
        parts = np.zeros(len(kinds), PART)
        parts["size"] = [len(branch.candidates) for branch in branches]
        parts["bound"] = [self._players[0].total(branch, budget=0) for branch in branches]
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
        contest = self._players[0].contest(branch, budget)
        self._crew.progress = partial(self._describe, kind, contest)
        self._crew.run(partial(contest.work, player.total) for player in self._players)
        if contest.winner is not None:
            self._second_guesses[branch.candidates.tobytes()] = contest.winner
        return contest.total

    def _describe(self, kind: int, contest: Contest) -> str:
        opening = self._space.rules.code_at(contest.branch.played[0])
        marks = self._space.marks_by_kind[kind]
        return f"After {opening}={marks}, trying guess {contest.tried:,} of {contest.entrants:,}"
