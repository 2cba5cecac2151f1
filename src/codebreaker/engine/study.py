"""A request for a whole strategy. It is checked at once, before the kernels are loaded."""

import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from codebreaker.core.colours import Code
from codebreaker.core.errors import BadInputError, NoAnswerError
from codebreaker.core.position import Position
from codebreaker.core.rules import COLOURS, PEGS, Rules
from codebreaker.core.setup import Strategy
from codebreaker.core.version import __version__
from codebreaker.engine.book import section_name
from codebreaker.engine.checkpoint import opened_checkpoint
from codebreaker.engine.runner import KernelRunner
from codebreaker.engine.solver import searches

MOST_THREADS = 64
USUAL_WIDTH, MOST_WIDTH = 48, 1024
# In codes. Perfect play keeps a table of marks that is this many bytes squared.
_LARGEST_FOR_PERFECT = 10_000
# Strict play needs one only for each reply to the opening.
_LARGEST_FOR_STRICT = 32_768
_LARGEST_FOR_OTHERS = 300_000
# Each thread of the lookahead or of strict play has tables of its own, and these fit in a gibibyte.
_USUAL_LOOKAHEAD_THREADS, _USUAL_STRICT_THREADS = 8, 4


@dataclass(frozen=True)
class Lookahead:
    """A strategy for whole boards alone: no game is played with it."""

    # The most guesses that are tried in one position.
    width: int = USUAL_WIDTH
    checkpoint: Path | None = None

    def __str__(self) -> str:
        return "lookahead"


@dataclass(frozen=True)
class Study:
    rules: Rules
    strategy: Strategy | Lookahead
    first: Code | None = None
    # The most guesses that any secret may take.
    cap: int | None = None
    # Guess only candidates.
    strict: bool = False

    def __post_init__(self) -> None:
        if self.cap is not None and self.strategy is not Strategy.PERFECT:
            raise BadInputError(
                f"Only perfect play can keep to a number of guesses, and {self.strategy} cannot."
            )
        if self.strict and not (self.strategy is Strategy.PERFECT or self._looks_ahead):
            raise BadInputError(
                f"Only perfect play and lookahead can be strict, and {self.strategy} cannot."
            )
        if self.rules.code_count > self._limit:
            raise NoAnswerError(self._too_large())

    @property
    def usual_threads(self) -> int:
        most = _USUAL_LOOKAHEAD_THREADS if self._looks_ahead else MOST_THREADS
        return min(os.cpu_count() or 1, _USUAL_STRICT_THREADS if self.strict else most)

    @property
    def _looks_ahead(self) -> bool:
        return isinstance(self.strategy, Lookahead)

    def run(
        self, threads: int = 1, report: Callable[[str], None] | None = None
    ) -> "searches.WholeStrategy":
        """`report` is given a line of progress several times a second."""
        rules, strategy = self.rules, self.strategy
        first = None if self.first is None else rules.index_of(self.first)
        if isinstance(strategy, Lookahead):
            search = f"{section_name(Position(rules, strict=self.strict))} in version {__version__}"
            with (
                opened_checkpoint(strategy.checkpoint, search) as checkpoint,
                KernelRunner(threads, report=report) as runner,
            ):
                return searches.lookahead_strategy(
                    rules, first, strategy.width, self.strict, checkpoint, runner
                )
        with KernelRunner(threads, report=report) as runner:
            if strategy is not Strategy.PERFECT:
                return searches.one_move_strategy(rules, first, strategy, runner)
            goal = searches.Goal(self.strict, self.cap)
            if result := searches.perfect_strategy(rules, first, goal, runner):
                return result
        which = "No strategy" if self.first is None else f"No strategy that opens with {self.first}"
        guesses = "1 guess" if self.cap == 1 else f"{self.cap} guesses"
        raise NoAnswerError(f"{which} finds every secret within {guesses}: that is impossible.")

    @property
    def _limit(self) -> int:
        if self.strategy is not Strategy.PERFECT:
            return _LARGEST_FOR_OTHERS
        return _LARGEST_FOR_STRICT if self.strict else _LARGEST_FOR_PERFECT

    def _too_large(self) -> str:
        rules = self.rules
        fewer_pegs = [replace(rules, pegs=pegs) for pegs in range(PEGS[0], rules.pegs)]
        least_colours = COLOURS[0] if rules.repeats else rules.pegs
        fewer_colours = [replace(rules, colours=n) for n in range(least_colours, rules.colours)]
        advice = []
        for boards in (fewer_colours, fewer_pegs):
            fitting = [board for board in boards if board.code_count <= self._limit]
            advice += [f"{board.pegs}x{board.colours}" for board in fitting[-1:]]
        if rules.code_count <= _LARGEST_FOR_OTHERS:
            advice.append(f"{Lookahead()}, or a one-move strategy such as {Strategy.ENTROPY}")
        return (
            f"The whole {self.strategy} strategy needs a board of at most {self._limit:,} codes, "
            f"and this one has {rules.code_count:,}. Try {' or '.join(advice)}. "
            "Hints work on any board."
        )
