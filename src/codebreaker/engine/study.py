"""A request for a whole strategy. It is checked at once, before Numba is loaded."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from codebreaker.core.colours import Code
from codebreaker.core.errors import BadInputError, NoAnswerError
from codebreaker.core.rules import COLOURS, PEGS, Rules
from codebreaker.core.setup import Strategy
from codebreaker.engine.runner import KernelRunner
from codebreaker.engine.solver import compiled

# In codes. Perfect play keeps a table of marks that is this many bytes squared.
_LARGEST_FOR_PERFECT = 10_000
_LARGEST_FOR_ONE_MOVE = 300_000


@dataclass(frozen=True)
class Study:
    rules: Rules
    strategy: Strategy
    first: Code | None = None
    # The most guesses that any secret may take.
    cap: int | None = None

    def __post_init__(self) -> None:
        if self.cap is not None and self.strategy is not Strategy.PERFECT:
            raise BadInputError(
                f"Only perfect play can keep to a number of guesses, and {self.strategy} cannot."
            )
        if self.rules.code_count > self._limit:
            raise NoAnswerError(self._too_large())

    def run(
        self, threads: int = 1, report: Callable[[str], None] | None = None
    ) -> "compiled.WholeStrategy":
        """`report` is given a line of progress several times a second."""
        first = None if self.first is None else self.rules.index_of(self.first)
        with KernelRunner(threads, report=report) as runner:
            if self.strategy is not Strategy.PERFECT:
                return compiled.one_move_strategy(self.rules, first, self.strategy, runner)
            if result := compiled.perfect_strategy(self.rules, first, self.cap, runner):
                return result
        which = "No strategy" if self.first is None else f"No strategy that opens with {self.first}"
        guesses = "1 guess" if self.cap == 1 else f"{self.cap} guesses"
        raise NoAnswerError(f"{which} finds every secret within {guesses}: that is impossible.")

    @property
    def _limit(self) -> int:
        return _LARGEST_FOR_PERFECT if self.strategy is Strategy.PERFECT else _LARGEST_FOR_ONE_MOVE

    def _too_large(self) -> str:
        rules = self.rules
        fewer_pegs = [replace(rules, pegs=pegs) for pegs in range(PEGS[0], rules.pegs)]
        least_colours = COLOURS[0] if rules.repeats else rules.pegs
        fewer_colours = [replace(rules, colours=n) for n in range(least_colours, rules.colours)]
        advice = []
        for boards in (fewer_colours, fewer_pegs):
            fitting = [board for board in boards if board.code_count <= self._limit]
            advice += [f"{board.pegs}x{board.colours}" for board in fitting[-1:]]
        if rules.code_count <= _LARGEST_FOR_ONE_MOVE:
            advice.append(f"a one-move strategy such as {Strategy.ENTROPY}")
        return (
            f"The whole {self.strategy} strategy needs a board of at most {self._limit:,} codes, "
            f"and this one has {rules.code_count:,}. Try {' or '.join(advice)}. "
            "Hints work on any board."
        )
