"""A worksheet: someone else's game, written down here. Any row can be changed, at any time."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from codebreaker.core.draft import Draft
from codebreaker.core.errors import IncompleteRowError
from codebreaker.core.marks import Marks, Row
from codebreaker.core.position import Position
from codebreaker.core.record import Record
from codebreaker.core.sheet import MOST_ROWS, check_sheet
from codebreaker.play.entry import Cursor, Entry, nothing_to_undo, passing
from codebreaker.play.game import moved_elsewhere, no_such_row
from codebreaker.store.games import Games


@dataclass(frozen=True)
class Worksheet:
    record: Record
    # The earlier row that is open, in which each change counts at once.
    edited: int | None = None
    hole: int | None = passing(None)
    # The sheet before its last change.
    before: "Worksheet | None" = passing(None)

    @property
    def key(self) -> str:
        return self.record.key

    @cached_property
    def position(self) -> Position:
        return self.record.position

    @cached_property
    def entry(self) -> Entry:
        draft = self.record.draft
        if self.edited:
            guess, marks = self.record.rows[self.edited - 1]
            draft = Draft(guess, crossed_out=draft.crossed_out, marks=marks.drawn)
        return Entry(self.record.rules, draft, Cursor(self.hole))

    @property
    def current_row(self) -> int | None:
        written = len(self.record.rows)
        has_next = written < MOST_ROWS and not self.winning_row
        return self.edited or (written + 1 if has_next else None)

    @property
    def winning_row(self) -> int | None:
        """The number of the first that is all black."""
        rows = enumerate(self.record.rows, 1)
        return next((number for number, (guess, marks) in rows if marks.black == len(guess)), None)

    def with_entry(self, entry: Entry) -> Self:
        draft, rows = entry.draft, self.record.rows
        if self.edited:
            rows = self._rows_with(self.edited, Row(draft.pegs, draft.marks))
            draft = replace(self.record.draft, crossed_out=draft.crossed_out)
        return replace(self._changed(rows, draft), hole=entry.hole)

    def with_record(self, record: Record) -> Self:
        """If it was changed elsewhere, there is nothing here to go back to."""
        if (record.rows, record.draft) == (self.record.rows, self.record.draft):
            return replace(self, record=record)
        return type(self)(record)

    def opened(self, number: int | None, hole: int | None = None) -> Self:
        """Turn to an earlier row or, with None, to the next."""
        return replace(self, edited=number, hole=hole)

    def with_row_added(self) -> Self:
        draft = self.record.draft
        if self.entry.is_blank:
            raise IncompleteRowError(len(draft.pegs))
        rows = (*self.record.rows, Row(draft.pegs, draft.marks))
        return self._changed(rows, draft.after(draft.pegs)).opened(None)

    def with_rows_added(self, rows: tuple[Row, ...]) -> Self:
        return self._changed(self.record.rows + rows, self.record.draft).opened(None)

    def with_marks(self, number: int, marks: Marks) -> Self:
        if not 1 <= number <= len(self.record.rows):
            raise no_such_row(number)
        row = self.record.rows[number - 1]._replace(marks=marks)
        return self._changed(self._rows_with(number, row), self.record.draft)

    def without_row(self, number: int) -> Self:
        return self._changed(self._rows_with(number), self.record.draft).opened(None)

    def undo(self) -> "Worksheet":
        if not (before := self.before):
            raise nothing_to_undo()
        record = replace(self.record, rows=before.record.rows, draft=before.record.draft)
        return replace(before, record=record)

    def _rows_with(self, number: int, *in_its_place: Row) -> tuple[Row, ...]:
        rows = self.record.rows
        return (*rows[: number - 1], *in_its_place, *rows[number:])

    def _changed(self, rows: tuple[Row, ...], draft: Draft) -> Self:
        record = self.record
        rows = tuple(Row(guess, record.style.marking.told(marks)) for guess, marks in rows)
        if (rows, draft) == (record.rows, record.draft):
            return self
        check_sheet(record.setup.rules, record.style, rows)
        return replace(self, record=replace(record, rows=rows, draft=draft), before=self)


def store_rows(seen: tuple[Row, ...], changed: Record, games: Games) -> Record:
    """Refused if the stored rows are no longer those that were seen."""

    def write(record: Record) -> Record:
        if record.rows != seen:
            raise moved_elsewhere()
        return replace(record, rows=changed.rows, draft=changed.draft)

    return games.update(changed.key, write)
