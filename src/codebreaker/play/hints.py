"""The hint for one position, in steps that each give away a little more."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any

from codebreaker.coach.answers import Deduction, HoleColours, Recommendation
from codebreaker.coach.questions import (
    Answer,
    BestRow,
    CountCodes,
    Deduce,
    PossibleColours,
    Question,
)
from codebreaker.core.colours import Code
from codebreaker.core.position import Position
from codebreaker.play.pending import PendingQuestions


class Step(Enum):
    COUNT = auto()
    DEDUCTION = auto()
    COLOURS = auto()
    BEST_ROW = auto()


class Hints:
    """`shown` lists the steps whose answers have come; the answers are in the other fields."""

    def __init__(
        self, position: Position, pending: PendingQuestions, place: Callable[[Code], None]
    ) -> None:
        self.shown: list[Step] = []
        self.count = 0
        self.deductions: tuple[Deduction, ...] = ()
        self.colours: HoleColours | None = None
        self.best: Recommendation | None = None
        self._position, self._pending, self._place = position, pending, place
        self._asked: Question[Any] | None = None

    @property
    def next_step(self) -> Step | None:
        return next((step for step in Step if step not in self.shown), None)

    @property
    def is_waiting(self) -> bool:
        return self._asked in self._pending.questions

    @property
    def shown_deductions(self) -> tuple[Deduction, ...]:
        return self.deductions[: self.shown.count(Step.DEDUCTION)]

    def take_step(self) -> None:
        if self.is_waiting:
            return
        match self.next_step:
            case Step.COUNT:
                self._ask(CountCodes(self._position), self._show_count)
            case Step.DEDUCTION:
                self._ask(Deduce(self._position), self._show_deduction)
            case Step.COLOURS:
                self._ask(PossibleColours(self._position), self._show_colours)
            case Step.BEST_ROW:
                self._ask(BestRow(self._position), self._show_best_row)
            case None if self.best:
                self._place(self.best.hint.guess)

    def _ask(self, question: Question[Answer], show: Callable[[Answer], None]) -> None:
        self._asked = question
        self._pending.ask(question, show)

    def _show_count(self, count: int) -> None:
        self.count = count
        self.shown.append(Step.COUNT)

    def _show_deduction(self, deductions: tuple[Deduction, ...]) -> None:
        self.deductions = deductions
        self.shown.append(Step.DEDUCTION)

    def _show_colours(self, colours: HoleColours) -> None:
        self.colours = colours
        self.shown.append(Step.COLOURS)

    def _show_best_row(self, best: Recommendation) -> None:
        self.best = best
        self.shown.append(Step.BEST_ROW)
        self._place(best.hint.guess)


class PuzzleHints(Hints):
    """One deduction after another: the other steps would say nothing, or everything."""

    @property
    def next_step(self) -> Step | None:
        return Step.DEDUCTION if len(self.shown) < max(len(self.deductions), 1) else None
