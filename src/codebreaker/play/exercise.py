"""An exercise: rows that are set out to learn from. It is no game, and no statistic counts it."""

from dataclasses import dataclass, replace
from typing import Self

from codebreaker.core.colours import Code
from codebreaker.core.marks import Row, mark
from codebreaker.core.position import Position
from codebreaker.play.entry import Entry


@dataclass(frozen=True)
class Exercise:
    key: str
    position: Position
    entry: Entry
    # False if it is answered in some other way.
    takes_rows: bool = True

    @classmethod
    def on(cls, position: Position, key: str, takes_rows: bool = True) -> Self:
        return cls(key, position, Entry.blank(position.rules), takes_rows)

    @property
    def current_row(self) -> int | None:
        is_open = self.takes_rows and not self.position.is_over
        return len(self.position.rows) + 1 if is_open else None

    def with_entry(self, entry: Entry) -> Self:
        return replace(self, entry=entry)

    def played(self, guess: Code, secret: Code) -> Self:
        position = self.position.with_row(Row(guess, mark(secret, guess)))
        entry = Entry(position.rules, self.entry.draft.after(guess))
        return replace(self, position=position, entry=entry)
