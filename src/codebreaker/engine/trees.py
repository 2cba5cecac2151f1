"""Whole strategies: the guess to play in every position that can arise."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from operator import itemgetter
from typing import TypeAlias, TypedDict

import numpy as np

from codebreaker.core.colours import Code
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Strategy
from codebreaker.engine.checkpoint import Checkpoint
from codebreaker.engine.code_space import Branch, CodeSpace, code_space
from codebreaker.engine.kernels.growing import (
    FORK,
    FORKS,
    NO_FORK,
    PLACED,
    WAITING,
    Subtree,
    open_fork,
)
from codebreaker.engine.kernels.marking import WIN
from codebreaker.engine.kernels.measures import NO_GUESS
from codebreaker.engine.kernels.sifting import pick_guess
from codebreaker.engine.lookahead import LookaheadSearch
from codebreaker.engine.one_move import grow_with, sieve_for
from codebreaker.engine.perfect import Goal
from codebreaker.engine.runner import KernelRunner
from codebreaker.engine.whole_board import BoardSearch, memo_for

_Grower: TypeAlias = Callable[[Subtree], None]


class Tree(TypedDict):
    guess: Code
    # By marks, such as "0b1w". The win has no entry.
    replies: dict[str, "Tree"]


class WholeStrategy:
    def __init__(
        self, space: CodeSpace, opening: int, growers: Sequence[_Grower], runner: KernelRunner
    ):
        """Each thread has its own grower, and takes whole parts of the opening."""
        self._space, self._opening = space, opening
        start = space.start()
        # By the kind of the opening's marks.
        self._subtrees = {
            kind: _new_subtree(space, start.after(opening, part))
            for kind, part in space.split(start.candidates, opening).items()
            if kind != WIN
        }
        runner.progress = self._progress
        # The largest are taken first, so that the threads finish together.
        waiting = iter(sorted(self._subtrees.values(), key=lambda each: -len(each.members)))

        def work(grow: _Grower) -> None:
            for subtree in waiting:
                grow(subtree)
                runner.check()

        runner.run(partial(work, grow) for grow in growers)
        forks = np.concatenate([each.forks for each in self._subtrees.values()])
        # How many guesses find each secret. The opening is one of them.
        self._lengths = Counter([1, *(forks["rows"][forks["wins"] > 0] + 1).tolist()])

    @property
    def first(self) -> Code:
        return self._space.rules.code_at(self._opening)

    @property
    def total(self) -> int:
        return sum(guesses * secrets for guesses, secrets in self._lengths.items())

    @property
    def worst(self) -> int:
        return max(self._lengths)

    @property
    def found_with(self) -> dict[int, int]:
        """How many secrets are found with each number of guesses, in order."""
        return dict(sorted(self._lengths.items()))

    def tree(self) -> Tree:
        replies = {self._marks(kind): self._tree(each) for kind, each in self._subtrees.items()}
        return Tree(guess=self.first, replies=replies)

    def _tree(self, subtree: Subtree) -> Tree:
        forks, code_at = subtree.forks[: subtree.counts[FORKS]], self._space.rules.code_at
        trees = [Tree(guess=code_at(guess), replies={}) for guess in forks["guess"].tolist()]
        links = sorted(enumerate(forks[["kind", "parent"]].tolist()), key=itemgetter(1))
        for number, (kind, parent) in links:
            if parent != NO_FORK:
                trees[parent]["replies"][self._marks(kind)] = trees[number]
        return trees[0]

    def _marks(self, kind: int) -> str:
        return str(self._space.marks_by_kind[kind])

    def _progress(self) -> str:
        placed = 1 + sum(int(each.counts[PLACED]) for each in self._subtrees.values())
        return f"{placed:,} of {len(self._space.codes):,} secrets placed"


def _asking(choose: Callable[[int, Branch], int], runner: KernelRunner) -> list[_Grower]:
    """`choose` is also given the number of its thread."""
    return [partial(_grow_by_asking, partial(choose, thread)) for thread in range(runner.threads)]


def perfect_strategy(
    rules: Rules, first: int | None, goal: Goal, runner: KernelRunner
) -> WholeStrategy | None:
    """`first` is the number of the opening, if that is given. None if the cap cannot be kept."""
    space = code_space(rules)
    search = BoardSearch(space, goal, runner)
    opening = search.opening(first)
    if opening is None:
        return None
    return WholeStrategy(space, opening, _asking(search.choose, runner), runner)


def lookahead_strategy(
    rules: Rules,
    first: int | None,
    width: int,
    strict: bool,
    checkpoint: Checkpoint,
    runner: KernelRunner,
) -> WholeStrategy:
    space = code_space(rules)
    search = LookaheadSearch(space, strict, memo_for(space), runner, checkpoint)
    if first is None:
        first = search.best_guess(space.start(), width)
    search.values_with(space.start(), [first], width)
    growers = _asking(partial(search.choose_for_tree, width), runner)
    return WholeStrategy(space, first, growers, runner)


def one_move_strategy(
    rules: Rules, first: int | None, strategy: Strategy, runner: KernelRunner
) -> WholeStrategy:
    space = code_space(rules)
    sieves = [sieve_for(space, strategy, runner) for _ in range(runner.threads)]
    if first is None:
        runner.progress = lambda: "Choosing the opening"
        everything = space.start().candidates
        [first] = runner.run([partial(pick_guess, sieves[0], space.mirrors(0), everything, 0)])
    return WholeStrategy(space, first, [partial(grow_with, space, each) for each in sieves], runner)


def _new_subtree(space: CodeSpace, branch: Branch) -> Subtree:
    size, rows = len(branch.candidates), len(branch.played)
    forks = np.zeros(2 * size, FORK)
    forks[0] = (NO_FORK, 0, rows, 0, size, NO_GUESS, False)
    played, counts = np.empty(rows + size, np.uint32), np.zeros(3, np.int64)
    played[:rows], counts[[FORKS, WAITING]] = branch.played, 1
    return Subtree(
        space.profiles,
        space.rules.pegs,
        branch.candidates.copy(),
        forks,
        np.zeros(size, np.uint32),
        played,
        counts,
        kinds=np.empty(size, np.uint8),
        copies=np.empty(size, np.uint32),
        places=np.empty(WIN + 1, np.int64),
    )


def _grow_by_asking(choose: Callable[[Branch], int], subtree: Subtree) -> None:
    while (number := open_fork(subtree)) != NO_FORK:
        fork = subtree.forks[number]
        played = tuple(subtree.played[: fork["rows"]].tolist())
        candidates = subtree.members[fork["start"] : fork["end"]].copy()
        fork["guess"] = choose(Branch(candidates, played))
