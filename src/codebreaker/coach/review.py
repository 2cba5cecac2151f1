"""A game measured against perfect play. All figures are in guesses."""

from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from math import fsum, inf
from typing import NamedTuple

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


# The most that a row of each grade may lose.
GRADE_LIMITS = {
    Grade.PERFECT: 0.0,
    Grade.GOOD: 0.15,
    Grade.FAIR: 0.4,
    Grade.MISTAKE: 0.8,
    Grade.BLUNDER: inf,
}


@dataclass(frozen=True, slots=True)
class ReviewedRow:
    number: int
    guess: Code
    marks: Marks
    codes_before: int
    codes_after: int
    # The mean number of guesses still needed, this one included, with perfect play after it.
    expected: float
    best_guess: Code
    best_expected: float
    # Guesses that the marks saved; negative if they cost some. None against the adversary.
    luck: float | None
    exact: bool
    # The earlier rows which showed that this guess could not be the secret.
    contradicts: tuple[int, ...]
    # The codes that fitted before this row, if they were few. Else empty.
    candidates: tuple[Code, ...]
    is_last_attempt: bool

    @property
    def loss(self) -> float:
        return self.expected - self.best_expected

    @property
    def wasted_last_attempt(self) -> bool:
        return self.is_last_attempt and bool(self.contradicts)

    @property
    def grade(self) -> Grade:
        if self.wasted_last_attempt:
            return Grade.BLUNDER
        grade = next(grade for grade, most in GRADE_LIMITS.items() if round(self.loss, 9) <= most)
        # Only proof earns the top grade.
        return Grade.GOOD if grade is Grade.PERFECT and not self.exact else grade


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
    def costliest_row(self) -> ReviewedRow | None:
        """The row with most to learn from, unless none lost anything."""
        flawed = [row for row in self.rows if row.loss > 0 or row.wasted_last_attempt]
        return max(flawed, key=lambda row: (row.wasted_last_attempt, row.loss), default=None)

    @property
    def rounded_sum(self) -> RoundedSum:
        par, choices, total = (
            Decimal(f"{figure:.2f}")
            for figure in (self.par, self.loss, len(self.rows) + self.still_needed)
        )
        return RoundedSum(par, choices, total - par - choices, total)
