"""Moves. Each takes a stored game and returns the next, or raises and changes nothing."""

from dataclasses import replace
from datetime import datetime

from codebreaker.coach.review import Review
from codebreaker.core.colours import Code
from codebreaker.core.draft import Draft
from codebreaker.core.errors import IllegalMoveError, LaterRowsError
from codebreaker.core.marks import Marks, Row, check_marks, contradicted_rows, mark
from codebreaker.core.message import Message
from codebreaker.core.record import CostlyRow, Record
from codebreaker.core.setup import Mode
from codebreaker.core.sheet import check_sheet


def add_row(record: Record, row: Row, draft: Draft, now: datetime) -> Record:
    if record.setup.mode is Mode.SOLVE:
        return replace(write_rows(record, (row,)), draft=draft.after(row.guess))
    rows = record.position.with_row(row).rows
    return _dated(replace(record, rows=rows, draft=draft.after(row.guess)), now)


def reveal(record: Record, now: datetime) -> Record:
    return _dated(replace(record, revealed=record.position.reveal().revealed), now)


def keep_review(record: Record, review: Review) -> Record:
    """Add what the statistics and practice need of a review."""
    if review.exact and review.rows and record.loss is None:
        record = replace(record, loss=review.loss)
    if record.reviewed or record.setup.mode in (Mode.KEEPER, Mode.PUZZLE):
        return record
    costly_rows = tuple(
        CostlyRow(row.number, row.fault.habit.value, round(row.loss, 4))
        for row in review.rows
        if row.fault
    )
    return replace(record, reviewed=True, score=review.score, costly_rows=costly_rows)


def correct_marks(record: Record, number: int, marks: Marks, now: datetime) -> Record:
    if not 1 <= number <= len(record.rows):
        raise IllegalMoveError(Message("There is no row {row} to correct.", row=number))
    if record.setup.mode is Mode.SOLVE:
        return rewrite_row(record, number, Row(record.rows[number - 1].guess, marks))
    check_marks(marks, record.rules.pegs)
    if marks.black == record.rules.pegs and number < len(record.rows):
        raise LaterRowsError(number)
    rows = list(record.rows)
    rows[number - 1] = rows[number - 1]._replace(marks=marks)
    return _with_corrected_rows(record, rows, now)


def write_rows(record: Record, rows: tuple[Row, ...]) -> Record:
    """Add to a game that is being solved."""
    return _with_written_rows(record, record.rows + rows)


def rewrite_row(record: Record, number: int, row: Row | None) -> Record:
    """Change a row of a game that is being solved or, with None, remove it."""
    if not 1 <= number <= len(record.rows):
        raise IllegalMoveError(Message("There is no row {row} to correct.", row=number))
    before, after = record.rows[: number - 1], record.rows[number:]
    return _with_written_rows(record, (*before, row, *after) if row else before + after)


def _with_written_rows(record: Record, rows: tuple[Row, ...]) -> Record:
    told = tuple(Row(guess, record.style.marking.told(marks)) for guess, marks in rows)
    check_sheet(record.setup.rules, record.style, told)
    return replace(record, rows=told)


def true_marks(record: Record, secret: Code) -> dict[int, Marks]:
    """For the number of each row that was mis-marked, the marks that it should have had."""
    record.rules.check(secret)
    return {
        number: mark(secret, record.rows[number - 1].guess)
        for number in contradicted_rows(secret, record.rows)
    }


def mend(record: Record, secret: Code, now: datetime) -> Record:
    """Give every row its true marks. If one was the secret all along, the game ends there."""
    record.rules.check(secret)
    guesses = [row.guess for row in record.rows]
    if secret in guesses:
        del guesses[guesses.index(secret) + 1 :]
    return _with_corrected_rows(record, [Row(each, mark(secret, each)) for each in guesses], now)


def _with_corrected_rows(record: Record, rows: list[Row], now: datetime) -> Record:
    if tuple(rows) == record.rows:
        return record
    # The guess that was waiting, and any review, rested on the old marks.
    draft = Draft.blank(record.rules.pegs)
    return _dated(replace(record, rows=tuple(rows), draft=draft, revealed=False, loss=None), now)


def _dated(record: Record, now: datetime) -> Record:
    return replace(record, ended=(record.ended or now) if record.position.is_over else None)
