"""Whole strategies: the guess to play in every position that can arise."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias, TypedDict

from codebreaker.core.colours import Code
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Strategy
from codebreaker.engine.checkpoint import Checkpoint
from codebreaker.engine.code_space import Branch, CodeSpace, code_space
from codebreaker.engine.kernels.marking import WIN
from codebreaker.engine.kernels.memo import empty_memo
from codebreaker.engine.lookahead import LookaheadSearch
from codebreaker.engine.one_move import OneMovePlayer
from codebreaker.engine.perfect import Goal
from codebreaker.engine.runner import KernelRunner
from codebreaker.engine.whole_board import BOARD_MEMO_WORDS, BoardSearch

_Chooser: TypeAlias = Callable[[Branch], int]


class Tree(TypedDict):
    guess: Code
    # By marks, such as "0b1w". The win has no entry.
    replies: dict[str, "Tree"]


class WholeStrategy:
    def __init__(
        self, space: CodeSpace, opening: int, choosers: Sequence[_Chooser], runner: KernelRunner
    ):
        """Each thread has its own chooser, and takes whole parts of the opening."""
        self._space, self._runner = space, runner
        # The guess after each *path*: the kinds of the marks so far, a byte each.
        self._guesses: dict[bytes, int] = {}
        # For each secret placed so far, how many guesses find it.
        self._lengths: list[int] = []
        runner.progress = lambda: f"{len(self._lengths):,} of {len(space.codes):,} secrets placed"

        start = space.start()
        parts = self._play(b"", start, opening)
        # The largest are taken first, so that the threads finish together.
        waiting = iter(sorted(parts, key=lambda path: -len(parts[path])))

        def work(choose: _Chooser) -> None:
            for path in waiting:
                self._grow(path, start.after(opening, parts[path]), choose)

        runner.run(partial(work, choose) for choose in choosers)

    @property
    def first(self) -> Code:
        return self._space.rules.code_at(self._guesses[b""])

    @property
    def total(self) -> int:
        return sum(self._lengths)

    @property
    def worst(self) -> int:
        return max(self._lengths)

    @property
    def found_with(self) -> dict[int, int]:
        """How many secrets are found with each number of guesses, in order."""
        return dict(sorted(Counter(self._lengths).items()))

    def tree(self) -> Tree:
        trees: dict[bytes, Tree] = {}
        for path, guess in sorted(self._guesses.items()):
            trees[path] = Tree(guess=self._space.rules.code_at(guess), replies={})
            if path:
                trees[path[:-1]]["replies"][str(self._space.marks_by_kind[path[-1]])] = trees[path]
        return trees[b""]

    def _grow(self, path: bytes, branch: Branch, choose: _Chooser) -> None:
        self._runner.check()
        guess = int(branch.candidates[0]) if len(branch.candidates) <= 2 else choose(branch)
        for longer, part in self._play(path, branch, guess).items():
            self._grow(longer, branch.after(guess, part), choose)

    def _play(self, path: bytes, branch: Branch, guess: int) -> dict[bytes, list[int]]:
        """Note the guess and what it settles. Return the parts that are still open, by path."""
        self._guesses[path] = guess
        still_open = {}
        for kind, part in self._space.split(branch.candidates, guess).items():
            if kind == WIN:
                self._lengths.append(len(path) + 1)
            elif len(part) == 1:
                self._guesses[path + kind.to_bytes()] = part[0]
                self._lengths.append(len(path) + 2)
            else:
                still_open[path + kind.to_bytes()] = part
        return still_open


def perfect_strategy(
    rules: Rules, first: int | None, goal: Goal, runner: KernelRunner
) -> WholeStrategy | None:
    """`first` is the number of the opening, if that is given. None if the cap cannot be kept."""
    space = code_space(rules)
    search = BoardSearch(space, goal, runner)
    opening = search.opening(first)
    if opening is None:
        return None
    choosers = [partial(search.choose, thread) for thread in range(runner.threads)]
    return WholeStrategy(space, opening, choosers, runner)


def lookahead_strategy(
    rules: Rules,
    first: int | None,
    width: int,
    strict: bool,
    checkpoint: Checkpoint,
    runner: KernelRunner,
) -> WholeStrategy:
    space = code_space(rules)
    search = LookaheadSearch(space, strict, empty_memo(BOARD_MEMO_WORDS), runner, checkpoint)
    if first is None:
        first = search.best(space.start(), width).guess
    search.values_with(space.start(), [first], width)
    choosers = [partial(search.choose_for_tree, thread, width) for thread in range(runner.threads)]
    return WholeStrategy(space, first, choosers, runner)


def one_move_strategy(
    rules: Rules, first: int | None, strategy: Strategy, runner: KernelRunner
) -> WholeStrategy:
    space = code_space(rules)
    choosers = [OneMovePlayer(space, strategy, runner).choose for _ in range(runner.threads)]
    if first is None:
        runner.progress = lambda: "Choosing the opening"
        [first] = runner.run([partial(choosers[0], space.start())])
    return WholeStrategy(space, first, choosers, runner)
