"""A game measured against perfect play. All figures are in guesses."""

from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from math import floor, fsum, inf
from typing import NamedTuple

from codebreaker.coach.answers import Purpose, Split
from codebreaker.coach.habits import Fault, Habit, Lesson, Strength
from codebreaker.core.colours import Code
from codebreaker.core.marks import Marks
from codebreaker.core.position import Status

# A row lists its candidates when there are no more than this.
FEW_CANDIDATES = 12


class Grade(StrEnum):
    PERFECT = "perfect"
    GOOD = "good"
    FAIR = "fair"
    MISTAKE = "mistake"
    BLUNDER = "blunder"
    # Not the player's own choice.
    HINTED = "hinted"


# The most that a row of each grade may lose.
GRADE_LIMITS = {
    Grade.PERFECT: 0.0,
    Grade.GOOD: 0.15,
    Grade.FAIR: 0.4,
    Grade.MISTAKE: 0.8,
    Grade.BLUNDER: inf,
}


@dataclass(frozen=True, slots=True)
class JudgedGuess:
    """A guess beside the best one, before its marks are known."""

    number: int
    guess: Code
    codes_before: int
    # The mean number of guesses still needed, this one included, with perfect play after it.
    expected: float
    best_guess: Code
    best_expected: float
    exact: bool
    # The earlier rows which showed that this guess could not be the secret.
    contradicts: tuple[int, ...]
    # The codes that fitted before this row, if they were few. Else empty.
    candidates: tuple[Code, ...]
    is_last_attempt: bool
    split: Split
    best_split: Split
    best_purpose: Purpose
    hinted: bool
    # None if it cost next to nothing, or if no habit explains the cost.
    fault: Fault | None

    @property
    def loss(self) -> float:
        return self.expected - self.best_expected

    @property
    def wasted_last_attempt(self) -> bool:
        return self.is_last_attempt and bool(self.contradicts)

    @property
    def had_a_better(self) -> bool:
        return self.loss > 0 or self.wasted_last_attempt

    @property
    def is_good(self) -> bool:
        return self.grade in (Grade.PERFECT, Grade.GOOD) or (
            self.is_last_attempt and not self.contradicts
        )

    @property
    def grade(self) -> Grade:
        if self.hinted:
            return Grade.HINTED
        if self.wasted_last_attempt:
            return Grade.BLUNDER
        grade = next(grade for grade, most in GRADE_LIMITS.items() if round(self.loss, 9) <= most)
        # To play a row that fits is the method, so it is not marked down for missing the best.
        if not self.contradicts and grade not in (Grade.PERFECT, Grade.GOOD):
            return Grade.FAIR if self.fault else Grade.GOOD
        # Only proof earns the top grade.
        return Grade.GOOD if grade is Grade.PERFECT and not self.exact else grade


@dataclass(frozen=True, slots=True)
class ReviewedRow(JudgedGuess):
    marks: Marks
    codes_after: int
    # Guesses that the marks saved; negative if they cost some. None against the adversary.
    luck: float | None


class RoundedSum(NamedTuple):
    """Figures to two places that add up: par + choices + marks = total."""

    par: Decimal
    choices: Decimal
    # Lost to luck, or to the adversary's replies. Negative when the marks saved guesses.
    marks: Decimal
    # The guesses used, and those still needed if the code was not found.
    total: Decimal


@dataclass(frozen=True, slots=True)
class Review:
    """len(rows) + still_needed = par + loss - luck.

    Without luck, which is against the adversary, each mean is replaced by the worst case.
    """

    status: Status
    # The mean number of guesses that perfect play needs, from where the player began.
    par: float
    # The player's own rows. Those that were given are left out.
    rows: tuple[ReviewedRow, ...]
    # The mean number of guesses that perfect play would need from the end. 0 once won.
    still_needed: float
    # The codes that fit at the end, if they are few. Else empty.
    candidates: tuple[Code, ...]
    with_luck: bool
    # Whether every figure is proved.
    exact: bool

    @property
    def loss(self) -> float:
        return fsum(row.loss for row in self.rows)

    @property
    def luck(self) -> float | None:
        return fsum(row.luck or 0 for row in self.rows) if self.with_luck else None

    @property
    def score(self) -> int | None:
        """Out of 100, for a game that was won."""
        if self.status is not Status.WON:
            return None
        return floor(round(100 * self.par / (self.par + self.loss), 9)) if self.loss else 100

    @property
    def loss_by_habit(self) -> dict[Habit, float]:
        """Each row's loss is charged to one habit at most."""
        losses: dict[Habit, float] = {}
        for row in self.rows:
            if row.fault:
                losses[row.fault.habit] = losses.get(row.fault.habit, 0) + row.loss
        return losses

    @property
    def lesson(self) -> Lesson | None:
        """The habit that cost most, or else what was done well. None if no row was played."""
        if losses := self.loss_by_habit:
            habit = max(losses, key=losses.__getitem__)
            faults = {x.number: x.fault for x in self.rows if x.fault and x.fault.habit is habit}
            is_survey = all(fault.surveyed_past for fault in faults.values())
            return Lesson(habit, tuple(faults), losses[habit], is_survey)
        return _strength(self.rows) if self.rows else None

    @property
    def costliest_row(self) -> ReviewedRow | None:
        """The row with most to learn from, unless none of the player's own lost anything."""
        flawed = [row for row in self.rows if row.had_a_better and not row.hinted]
        return max(
            flawed,
            key=lambda row: (row.wasted_last_attempt, not row.is_good, row.loss),
            default=None,
        )

    @property
    def rounded_sum(self) -> RoundedSum:
        par, choices, total = (
            Decimal(f"{figure:.2f}")
            for figure in (self.par, self.loss, len(self.rows) + self.still_needed)
        )
        return RoundedSum(par, choices, total - par - choices, total)


def _strength(rows: tuple[ReviewedRow, ...]) -> Lesson:
    own = [row for row in rows if not row.hinted]
    if not own:
        return Lesson(Strength.FOLLOWED_HINTS, tuple(row.number for row in rows))
    least_loss = min(row.loss for row in own)
    finest = [row for row in own if row.loss == least_loss]
    if tests := [row for row in finest if row.contradicts and not row.loss]:
        return Lesson(Strength.GOOD_TEST, (tests[-1].number,))
    if len(own) == len(rows) > 2 and not any(row.contradicts for row in rows):
        return Lesson(Strength.USED_MARKS, tuple(row.number for row in rows))
    narrowest = max(finest, key=lambda row: row.codes_before / row.split.largest)
    kind = Strength.NARROWED if narrowest.codes_before > 1 else Strength.WORKED_IT_OUT
    return Lesson(kind, (narrowest.number,))
