"""The hints for one position. Each gives away a little more, and none says a thing twice."""

from collections.abc import Callable
from enum import Enum, auto
from functools import reduce
from operator import or_
from typing import Any, NamedTuple, Protocol

from codebreaker.coach.answers import Recommendation
from codebreaker.coach.questions import Answer, BestRow, NextSteps, Question
from codebreaker.coach.reasoning.steps import Claim, Step
from codebreaker.core.colours import Code
from codebreaker.core.notes import NO_NOTES, Notes
from codebreaker.core.position import Position
from codebreaker.play.entry import Entry
from codebreaker.play.pending import PendingQuestions


class Rung(Enum):
    WHERE_TO_LOOK = auto()
    REASON = auto()
    NOTES = auto()
    BEST_ROW = auto()


class Hint(NamedTuple):
    """With no steps below the best row, it says that nothing more follows."""

    rung: Rung
    steps: tuple[Step, ...] = ()
    best: Recommendation | None = None


class Pupil(Protocol):
    """What hints may use of the table."""

    entry: Entry
    pending: PendingQuestions
    # What hints have said in this game. It stays true as rows are added.
    told: set[Claim]

    @property
    def position(self) -> Position: ...
    def suggest(self, guess: Code) -> None: ...


class Hints:
    """Where to look, the step with its reason, the notes filled in, and then the best row."""

    def __init__(self, pupil: Pupil, with_luck: bool) -> None:
        self.given: list[Hint] = []
        self._pupil, self._with_luck = pupil, with_luck
        self._asked: Question[Any] | None = None

    @property
    def is_waiting(self) -> bool:
        return self._asked in self._pupil.pending.questions

    @property
    def next_rung(self) -> Rung | None:
        if not self.given:
            return Rung.WHERE_TO_LOOK
        rung, steps, best = self.given[-1]
        if best:
            return None
        if steps and rung is Rung.WHERE_TO_LOOK:
            return Rung.REASON
        if rung is not Rung.NOTES and self._notes_to_write():
            return Rung.NOTES
        return self._after_the_notes() if steps else Rung.BEST_ROW

    @property
    def can_reason_on(self) -> bool:
        """Whether a further step may follow the last."""
        rung, steps, _best = self.given[-1] if self.given else Hint(Rung.WHERE_TO_LOOK)
        return bool(steps) and rung is not Rung.WHERE_TO_LOOK

    @property
    def writes_notes(self) -> bool:
        """Once the notes have been filled in, each further step is noted as it is given."""
        return any(hint.rung is Rung.NOTES for hint in self.given)

    def climb(self, rung: Rung | None = None) -> None:
        """Give the hint of this rung, or else of the next."""
        if self.is_waiting:
            return
        last = self.given[-1] if self.given else None
        match rung or self.next_rung:
            case Rung.REASON if last and last.rung is Rung.WHERE_TO_LOOK:
                self.given.pop()
                self._tell(Rung.REASON, last.steps)
            case Rung.WHERE_TO_LOOK | Rung.REASON as wanted:
                pupil = self._pupil
                question = NextSteps(
                    pupil.position, frozenset(pupil.told), pupil.entry.draft.all_notes
                )
                self._ask(question, lambda steps: self._tell(wanted, steps))
            case Rung.NOTES if last:
                self._write_notes()
                self.given.append(Hint(Rung.NOTES, last.steps))
            case Rung.BEST_ROW:
                self._ask(BestRow(self._pupil.position, self._with_luck), self._suggest)
            case None if last and last.best:
                self._pupil.suggest(last.best.hint.guess)

    def _after_the_notes(self) -> Rung:
        return Rung.BEST_ROW

    def _ask(self, question: Question[Answer], then: Callable[[Answer], None]) -> None:
        self._asked = question
        self._pupil.pending.ask(question, then)

    def _tell(self, rung: Rung, steps: tuple[Step, ...]) -> None:
        self.given.append(Hint(rung, steps))
        if rung is Rung.REASON:
            self._pupil.told.update(claim for step in steps for claim in step.settles)
            if self.writes_notes:
                self._write_notes()

    def _notes_to_write(self) -> Notes | None:
        told = [hint for hint in self.given if hint.rung is Rung.REASON]
        now = self._pupil.entry.draft.all_notes
        notes = now | notes_of(tuple(step for hint in told for step in hint.steps))
        return None if notes == now else notes

    def _write_notes(self) -> None:
        if notes := self._notes_to_write():
            self._pupil.entry.write_notes(notes)

    def _suggest(self, best: Recommendation) -> None:
        self.given.append(Hint(Rung.BEST_ROW, best=best))
        self._pupil.suggest(best.hint.guess)


class PuzzleHints(Hints):
    """The best row would be the answer, so the steps go on for as long as there are any."""

    def _after_the_notes(self) -> Rung:
        return Rung.REASON


def notes_of(steps: tuple[Step, ...]) -> Notes:
    return reduce(or_, (step.notes for step in steps), NO_NOTES)
