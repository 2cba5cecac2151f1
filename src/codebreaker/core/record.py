"""One game as it is stored: its set-up and its moves."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from typing import NamedTuple

from codebreaker.core.challenge import Challenger
from codebreaker.core.colours import Code
from codebreaker.core.draft import Draft
from codebreaker.core.errors import IllegalMoveError
from codebreaker.core.marks import Row, contradicted_rows
from codebreaker.core.message import Message
from codebreaker.core.position import Position
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Mode, Opponent, Setup
from codebreaker.core.sheet import USUAL_STYLE, SheetPosition, Style, check_sheet, rows_shown

# A row that lost no more than this was good enough, and is not worth practising.
_SLIGHT_LOSS = 0.15


class CostlyRow(NamedTuple):
    """A row that lost guesses to a habit, which is named as in `coach.habits`."""

    number: int
    habit: str
    loss: float

    @property
    def is_practisable(self) -> bool:
        """A first row has no position to learn from."""
        return self.number > 1 and (self.loss > _SLIGHT_LOSS or self.habit == "missed-win")


class Repetition(NamedTuple):
    """How well a costly row has been learnt, by spaced repetition."""

    row: int
    stability: float
    difficulty: float
    practised: date
    # None once it is mastered.
    due: date | None


class Trail(NamedTuple):
    """How a game came to be as it is, by which its copies are merged. Only the store writes it."""

    # The revisions that this one replaces, where rows can be changed.
    past: frozenset[str] = frozenset()
    # How often each of its loose parts has been replaced: see `store.merging`.
    edits: Mapping[str, int] = {}
    # Its place among finished games, as a timestamp, if that is later than the clock said.
    place: float | None = None


NO_TRAIL = Trail()


@dataclass(frozen=True, slots=True)
class Record:
    # Tells this playing from any other of the same ID, on any computer: 32 hex digits.
    key: str
    setup: Setup
    # Times are local, with their offset from UTC.
    started: datetime
    draft: Draft
    # None while there is none to know: the player keeps it, or the adversary has not chosen.
    secret: Code | None = None
    rows: tuple[Row, ...] = ()
    # How many of the rows were there at the start: a puzzle's clues, or those before a retry.
    given: int = 0
    revealed: bool = False
    ended: datetime | None = None
    daily: date | None = None
    practice: bool = False
    assisted: bool = False
    # The best rows that hints have given away.
    suggested: frozenset[Code] = frozenset()
    # How the computer guesses, when the player keeps the secret.
    strategy: Opponent | None = None
    # Guesses lost to choices, once a review has worked that out exactly.
    loss: float | None = None
    # Whether a review has filled in the next two. Where `loss` is None, they are estimates.
    reviewed: bool = False
    # Out of 100, for a game that was won.
    score: int | None = None
    costly_rows: tuple[CostlyRow, ...] = ()
    cards: tuple[Repetition, ...] = ()
    # How long a puzzle was in view.
    seconds: float | None = None
    # The friend whose challenge this game answers.
    challenger: Challenger | None = None
    # The pegs and marks of a game that is written down to be solved.
    style: Style = USUAL_STYLE
    trail: Trail = field(default_factory=Trail, compare=False)

    @property
    def rules(self) -> Rules:
        """The board as played: a puzzle has room for its clues and one try."""
        if self.setup.mode is Mode.PUZZLE:
            return replace(self.setup.rules, attempts=self.given + 1)
        if self.setup.mode is Mode.SOLVE:
            return replace(self.setup.rules, attempts=rows_shown(len(self.rows)))
        return self.setup.rules

    @property
    def position(self) -> Position:
        if self.setup.mode is Mode.SOLVE:
            return SheetPosition(self.rules, rows=self.rows)
        return Position(
            self.rules, rows=self.rows, strict=self.setup.strict, revealed=self.revealed
        )

    @property
    def guesses(self) -> int:
        return len(self.rows) - self.given

    @property
    def hinted(self) -> tuple[int, ...]:
        """The numbers of the rows that were played from a hint. To repeat one is one's own idea."""
        guesses = [row.guess for row in self.rows]
        firsts = (guesses.index(guess) + 1 for guess in self.suggested if guess in guesses)
        return tuple(sorted(number for number in firsts if number > self.given))

    @property
    def is_retry(self) -> bool:
        """Whether it began from the rows of another game."""
        return self.given > 0 and self.setup.mode is not Mode.PUZZLE

    @property
    def is_touched(self) -> bool:
        """Whether the player has done anything that is worth coming back to."""
        has_begun = self.guesses or self.revealed or self.challenger
        return bool(has_begun) or self.draft != Draft.blank(self.rules.pegs)

    def check(self) -> None:
        """Replay the moves through the rules, and raise at the first that they refuse."""
        setup, rules = self.setup, self.rules
        if setup.mode is Mode.SOLVE:
            if (
                self.secret
                or self.given
                or self.revealed
                or self.ended
                or self.daily
                or self.challenger
            ):
                raise IllegalMoveError(Message("A game that is being solved has only its rows."))
            check_sheet(rules, self.style, self.rows)
            return
        # A keeper may correct old marks, which guesses that were legal then need not fit.
        strict = setup.strict and setup.mode is not Mode.KEEPER
        Position(rules, rows=self.rows, strict=strict).check_rows()
        if setup.mode is Mode.STANDARD and self.secret != setup.secret:
            raise IllegalMoveError(
                Message("The secret is not the one that the game ID stands for.")
            )
        if self.challenger:
            self.challenger.position(setup)
        if self.secret is not None:
            rules.check(self.secret)
            if wrong := contradicted_rows(self.secret, self.rows):
                raise IllegalMoveError(
                    Message("The marks of row {row} do not match the secret.", row=wrong[0])
                )
