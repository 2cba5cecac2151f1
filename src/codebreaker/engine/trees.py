"""Whole strategies: the guess to play in every position that can arise."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias, TypedDict

import numpy as np

from codebreaker.core.colours import DIGITS, Code
from codebreaker.core.errors import NoAnswerError
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Strategy
from codebreaker.engine.code_space import Branch, CodeSpace, code_space
from codebreaker.engine.crew import Crew
from codebreaker.engine.one_move import OneMovePlayer
from codebreaker.engine.perfect import Goal
from codebreaker.engine.proof import Proof

_Chooser: TypeAlias = Callable[[Branch], int]


class Tree(TypedDict):
    guess: Code
    # By marks, such as "0b1w". The win has no entry.
    replies: dict[str, "Tree"]


@dataclass(frozen=True)
class WholeStrategy:
    tree: Tree
    # How many secrets are found with each number of guesses, in order.
    found_with: dict[int, int]

    @property
    def total(self) -> int:
        return sum(guesses * secrets for guesses, secrets in self.found_with.items())

    @property
    def worst(self) -> int:
        return max(self.found_with)


def perfect_strategy(rules: Rules, first: Code | None, goal: Goal, crew: Crew) -> WholeStrategy:
    space = code_space(rules)
    proof = Proof(space, goal, crew)
    opening = proof.opening(None if first is None else rules.index_of(first))
    if opening is None:
        which = "No strategy" if first is None else f"No strategy that opens with {first}"
        guesses = "1 guess" if goal.cap == 1 else f"{goal.cap} guesses"
        raise NoAnswerError(f"{which} finds every secret within {guesses}: it is impossible.")
    choosers = [partial(proof.choose, thread) for thread in range(crew.threads)]
    return _Grower(space, crew).grow(opening, choosers)


def one_move_strategy(
    rules: Rules, first: Code | None, strategy: Strategy, crew: Crew
) -> WholeStrategy:
    space = code_space(rules)
    choosers = [OneMovePlayer(space, strategy, crew).choose for _ in range(crew.threads)]
    if first is None:
        crew.progress = lambda: "Choosing the opening"
        [opening] = crew.run([partial(choosers[0], space.start())])
    else:
        opening = rules.index_of(first)
    return _Grower(space, crew).grow(opening, choosers)


class _Grower:
    """Grows one tree. Each thread has its own chooser, and takes whole parts of the opening."""

    def __init__(self, space: CodeSpace, crew: Crew) -> None:
        self._space, self._crew = space, crew
        digits = np.array(list(DIGITS))[space.codes]
        self._codes: list[Code] = digits.view(f"U{space.rules.pegs}").ravel().tolist()
        self._marks = {kind: str(marks) for kind, marks in space.marks_by_kind.items()}
        # For each secret placed so far, the guesses that find it.
        self._lengths: list[int] = []

    def grow(self, opening: int, choosers: Sequence[_Chooser]) -> WholeStrategy:
        self._crew.progress = lambda: f"{len(self._lengths):,} of {len(self._codes):,} secrets"
        self._lengths.append(1)
        parts = self._space.split(self._space.start(), opening)
        # The largest are taken first, so that the threads finish together.
        waiting = iter(sorted(parts, key=lambda kind: -len(parts[kind].candidates)))
        grown = {}

        def work(choose: _Chooser) -> None:
            for kind in waiting:
                grown[kind] = self._subtree(parts[kind], choose)

        self._crew.run(partial(work, choose) for choose in choosers)
        replies = {self._marks[kind]: grown[kind] for kind in parts}
        tree = Tree(guess=self._codes[opening], replies=replies)
        return WholeStrategy(tree, dict(sorted(Counter(self._lengths).items())))

    def _subtree(self, branch: Branch, choose: _Chooser) -> Tree:
        size = len(branch.candidates)
        guess = int(branch.candidates[0]) if size <= 2 else choose(branch)
        parts = self._space.split(branch, guess) if size > 1 else {}
        if sum(len(part.candidates) for part in parts.values()) < size:
            self._lengths.append(len(branch.played) + 1)
        replies = {self._marks[kind]: self._subtree(part, choose) for kind, part in parts.items()}
        return {"guess": self._codes[guess], "replies": replies}
