"""A game as the guesser sees it: the rules and the rows, without the secret."""

from dataclasses import KW_ONLY, dataclass, replace
from enum import StrEnum
from typing import Self

from codebreaker.core.colours import Code
from codebreaker.core.errors import ContradictionError, GameOverError
from codebreaker.core.marks import Row, check_marks, contradicted_rows
from codebreaker.core.rules import ORIGINAL, Rules


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"
    REVEALED = "revealed"


@dataclass(frozen=True)
class Position:
    rules: Rules = ORIGINAL
    _: KW_ONLY
    rows: tuple[Row, ...] = ()
    strict: bool = False
    revealed: bool = False

    @property
    def status(self) -> Status:
        if self.rows and self.rows[-1].marks.black == self.rules.pegs:
            return Status.WON
        if len(self.rows) >= self.rules.attempts:
            return Status.LOST
        return Status.REVEALED if self.revealed else Status.PLAYING

    @property
    def is_over(self) -> bool:
        return self.status is not Status.PLAYING

    @property
    def attempts_left(self) -> int:
        return self.rules.attempts - len(self.rows)

    @property
    def is_last_attempt(self) -> bool:
        return self.attempts_left <= 1

    @property
    def needs_candidate(self) -> bool:
        """Whether a guess that cannot be the secret is illegal, or of no use."""
        return self.strict or self.is_last_attempt

    def check(self, guess: Code) -> None:
        """Raise unless this guess may be played next."""
        if self.is_over:
            raise GameOverError
        self.rules.check(guess)
        if self.strict and (contradicted := contradicted_rows(guess, self.rows)):
            raise ContradictionError(contradicted[0], guess)

    def with_row(self, row: Row) -> Self:
        self.check(row.guess)
        check_marks(row.marks, self.rules.pegs)
        return replace(self, rows=(*self.rows, row))

    def check_rows(self) -> None:
        """Raise unless `with_row` would have taken each row in turn. This is much quicker."""
        rules, is_won = self.rules, False
        for played, (guess, marks) in enumerate(self.rows):
            if is_won or played == rules.attempts:
                raise GameOverError
            rules.check(guess)
            if self.strict and (contradicted := contradicted_rows(guess, self.rows[:played])):
                raise ContradictionError(contradicted[0])
            check_marks(marks, rules.pegs)
            is_won = marks.black == rules.pegs

    def reveal(self) -> Self:
        """Give up. A game that is already over stays as it ended."""
        return self if self.is_over else replace(self, revealed=True)

    def before_row(self, number: int) -> "Position":
        return Position(self.rules, rows=self.rows[: number - 1], strict=self.strict)
