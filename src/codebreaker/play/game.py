"""A game and its moves.

A move takes the record as it was last stored, and returns the next with what happened. Or it
raises, and changes nothing.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from enum import Flag, auto
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, Self, TypeAlias

from codebreaker.core.colours import Code
from codebreaker.core.deferred import DeferredModule
from codebreaker.core.draft import Draft
from codebreaker.core.errors import IllegalMoveError, LaterRowsError
from codebreaker.core.marks import Marks, Row, check_marks, contradicted_rows, mark
from codebreaker.core.message import Message
from codebreaker.core.position import Position, Status
from codebreaker.core.record import CostlyRow, Record
from codebreaker.core.setup import Mode
from codebreaker.play.entry import Cursor, Entry, passing
from codebreaker.store.games import Games

if TYPE_CHECKING:
    from codebreaker.coach import questions
    from codebreaker.coach.review import Review
else:
    questions = DeferredModule("codebreaker.coach.questions")


@dataclass(frozen=True)
class Game:
    record: Record
    cursor: Cursor = passing(Cursor())

    @property
    def key(self) -> str:
        return self.record.key

    @property
    def mode(self) -> Mode:
        return self.record.setup.mode

    @cached_property
    def position(self) -> Position:
        return self.record.position

    @cached_property
    def entry(self) -> Entry:
        return Entry(self.record.rules, self.record.draft, self.cursor)

    @property
    def current_row(self) -> int | None:
        return None if self.record.ended else len(self.record.rows) + 1

    def with_entry(self, entry: Entry) -> Self:
        return replace(self, record=replace(self.record, draft=entry.draft), cursor=entry.cursor)

    def with_record(self, record: Record) -> Self:
        """Undo reaches back only through changes that were made here, to this row."""
        is_same_row = (record.rows, record.draft) == (self.record.rows, self.record.draft)
        return replace(self, record=record, cursor=self.cursor if is_same_row else Cursor())

    @property
    def computer_guesses(self) -> bool:
        return self.mode is Mode.KEEPER

    @property
    def player_gives_marks(self) -> bool:
        return self.computer_guesses and not self.record.secret

    @property
    def plays_itself(self) -> bool:
        """The computer hunts a secret that the player has entered."""
        return self.computer_guesses and not self.player_gives_marks

    @property
    def can_be_coached(self) -> bool:
        return not (self.computer_guesses or self.record.ended)

    @property
    def has_luck(self) -> bool:
        return self.mode is not Mode.ADVERSARY

    @property
    def can_retry(self) -> bool:
        return self.mode in (Mode.STANDARD, Mode.ADVERSARY)

    @property
    def visible_secret(self) -> Code | None:
        if self.position.status is Status.WON:
            return self.record.rows[-1].guess
        return self.record.secret if self.record.ended or self.plays_itself else None

    @property
    def review_question(self) -> "questions.ReviewGame":
        record = self.record
        return questions.ReviewGame(self.position, record.given, self.has_luck, record.hinted)


class Happened(Flag):
    NOTHING = 0
    ROW_PLAYED = auto()
    ROWS_CORRECTED = auto()
    GAME_ENDED = auto()


class Outcome(NamedTuple):
    record: Record
    happened: Happened = Happened.NOTHING


Move: TypeAlias = Callable[[Record], Outcome]


def make_move(key: str, move: Move, games: Games) -> Outcome:
    """On the game as last stored, so that no other process's row is lost."""
    happened = Happened.NOTHING

    def change(record: Record) -> Record:
        nonlocal happened
        record, happened = move(record)
        return record

    return Outcome(games.update(key, change), happened)


def moved_elsewhere() -> IllegalMoveError:
    return IllegalMoveError(Message("This game has moved on elsewhere. Look at it again."))


def play(guess: Code, now: datetime, record: Record) -> Outcome:
    assert record.secret
    return add_row(Row(guess, mark(record.secret, guess)), record.rows, now, record)


def add_row(row: Row, seen: tuple[Row, ...], now: datetime, record: Record) -> Outcome:
    """`seen` are the rows that there were when these marks were given."""
    if record.rows != seen:
        raise moved_elsewhere()
    rows, draft = record.position.with_row(row).rows, record.draft.after(row.guess)
    return _dated(replace(record, rows=rows, draft=draft), Happened.ROW_PLAYED, now)


def reveal(now: datetime, record: Record) -> Outcome:
    revealed = replace(record, revealed=record.position.reveal().revealed)
    return _dated(revealed, Happened.NOTHING, now)


def take_help(suggested: Code | None, record: Record) -> Outcome:
    if record.ended:
        return Outcome(record)
    rows = record.suggested | {suggested} if suggested else record.suggested
    return Outcome(replace(record, assisted=True, suggested=rows))


def name_secret(secret: Code, record: Record) -> Outcome:
    """The adversary's, once the game is over."""
    return Outcome(replace(record, secret=record.secret or secret))


def add_time(seconds: float, record: Record) -> Outcome:
    return Outcome(replace(record, seconds=round((record.seconds or 0) + seconds, 1)))


def keep_review(review: "Review", record: Record) -> Outcome:
    """Add what the statistics and practice need of a review."""
    reviewed = tuple(Row(row.guess, row.marks) for row in review.rows)
    if not record.ended or reviewed != record.rows[record.given :]:
        return Outcome(record)
    if review.exact and review.rows and record.loss is None:
        record = replace(record, loss=review.loss)
    if record.reviewed or record.setup.mode in (Mode.KEEPER, Mode.PUZZLE):
        return Outcome(record)
    costly_rows = tuple(
        CostlyRow(row.number, row.fault.habit.value, round(row.loss, 4))
        for row in review.rows
        if row.fault
    )
    return Outcome(replace(record, reviewed=True, score=review.score, costly_rows=costly_rows))


def store_review(key: str, review: "Review", games: Games) -> None:
    """Of an old game. It can be worked out again, so it need not outlive a failure of the disk."""
    games.amend(key, lambda record: keep_review(review, record).record)


# For a player who keeps the secret


def no_such_row(number: int) -> IllegalMoveError:
    return IllegalMoveError(Message("There is no row {row} to correct.", row=number))


def correct_marks(number: int, marks: Marks, now: datetime, record: Record) -> Outcome:
    if not 1 <= number <= len(record.rows):
        raise no_such_row(number)
    check_marks(marks, record.rules.pegs)
    if marks.black == record.rules.pegs and number < len(record.rows):
        raise LaterRowsError(number)
    rows = list(record.rows)
    rows[number - 1] = rows[number - 1]._replace(marks=marks)
    return _corrected(record, rows, now)


def take_back_marks(seen: tuple[Row, ...], now: datetime, record: Record) -> Outcome:
    """The last guess is there to be marked again."""
    if record.rows != seen:
        raise moved_elsewhere()
    before, happened = _corrected(record, list(seen[:-1]), now)
    return Outcome(replace(before, draft=Draft(seen[-1].guess)), happened)


def true_marks(record: Record, secret: Code) -> dict[int, Marks]:
    """For the number of each row that was mis-marked, the marks that it should have had."""
    record.rules.check(secret)
    return {
        number: mark(secret, record.rows[number - 1].guess)
        for number in contradicted_rows(secret, record.rows)
    }


def mend(secret: Code, now: datetime, record: Record) -> Outcome:
    """Give every row its true marks. If one was the secret all along, the game ends there."""
    record.rules.check(secret)
    guesses = [row.guess for row in record.rows]
    if secret in guesses:
        del guesses[guesses.index(secret) + 1 :]
    return _corrected(record, [Row(each, mark(secret, each)) for each in guesses], now)


def _corrected(record: Record, rows: list[Row], now: datetime) -> Outcome:
    if tuple(rows) == record.rows:
        return Outcome(record)
    # The guess that was waiting, and any review, rested on the old marks.
    draft = Draft.blank(record.rules.pegs)
    record = replace(record, rows=tuple(rows), draft=draft, revealed=False, loss=None)
    return _dated(record, Happened.ROWS_CORRECTED, now)


def _dated(record: Record, happened: Happened, now: datetime) -> Outcome:
    if not record.position.is_over:
        return Outcome(replace(record, ended=None), happened)
    if record.ended:
        return Outcome(record, happened)
    return Outcome(replace(record, ended=now), happened | Happened.GAME_ENDED)
