"""Filling in one row: the cursor and undo."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Protocol, Self, TypeVar

from codebreaker.core.colours import Code, Colour
from codebreaker.core.draft import EMPTY, Draft
from codebreaker.core.errors import IllegalMoveError, IncompleteRowError
from codebreaker.core.marks import NO_MARKS, Marks
from codebreaker.core.message import Message
from codebreaker.core.notes import Cell, Notes
from codebreaker.core.position import Position
from codebreaker.core.rules import Rules

T = TypeVar("T")


def passing(default: T) -> T:
    """A field that is not kept for the next start, where it has this default again."""
    return field(default=default, metadata={"passing": True})


def nothing_to_undo() -> IllegalMoveError:
    return IllegalMoveError(Message("There is nothing to undo."))


class Cursor(NamedTuple):
    """What filling in a row remembers besides its draft."""

    # None for the first that is free.
    hole: int | None = None
    earlier: tuple[tuple[Draft, int], ...] = ()
    # After a row has been turned down, the next peg typed starts it afresh.
    starts_afresh: bool = False


@dataclass(frozen=True)
class Entry:
    rules: Rules
    draft: Draft
    cursor: Cursor = passing(Cursor())

    @classmethod
    def blank(cls, rules: Rules) -> Self:
        return cls(rules, Draft.blank(rules.pegs))

    @property
    def hole(self) -> int:
        """The one that a typed peg fills."""
        return (self.draft.free_hole() or 0) if self.cursor.hole is None else self.cursor.hole

    @property
    def can_undo(self) -> bool:
        return bool(self.cursor.earlier)

    @property
    def is_blank(self) -> bool:
        return not self.draft.pegs.strip(EMPTY)

    @property
    def last_filled(self) -> int:
        """The cursor's hole or, if that is empty, the one just typed into."""
        return self.hole if self.draft.pegs[self.hole] != EMPTY else max(0, self.hole - 1)

    def code(self) -> Code:
        """Raises unless the row is full."""
        if not (code := self.draft.code):
            raise IncompleteRowError(self.draft.pegs.count(EMPTY))
        return code

    def turned_down(self) -> Self:
        return replace(self, cursor=self.cursor._replace(starts_afresh=True))

    def move_to(self, hole: int | None) -> Self:
        hole = hole if hole is not None and 0 <= hole < self.rules.pegs else self.hole
        return replace(self, cursor=Cursor(hole, self.cursor.earlier))

    def step(self, holes: int) -> Self:
        return self.move_to(self.hole + holes)

    def place(self, hole: int, colour: Colour) -> Self:
        return self._with(self.draft.place(hole, colour), hole)

    def type(self, colour: Colour) -> Self:
        """Place at the cursor and move on, past held pegs."""
        ready = self._ready_to_type()
        placed = ready.place(ready.hole, colour)
        ahead = self._not_held(range(ready.hole + 1, self.rules.pegs))
        return placed.move_to(placed.draft.free_hole() if ahead is None else ahead)

    def next_holes(self) -> Iterator[int]:
        """Where a row's worth of pegs would go, if they were typed now."""
        entry = self._ready_to_type()
        for _ in self.draft.pegs:
            yield entry.hole
            entry = entry.type(self.rules.palette[0])

    def add(self, colour: Colour) -> Self:
        """Place in the next free hole, if there is one."""
        if (hole := self.draft.free_hole()) is None:
            return self
        placed = self.place(hole, colour)
        return placed.move_to(placed.draft.free_hole())

    def fill_empty_holes(self, colour: Colour) -> Self:
        return self._with(self.draft.fill(self.draft.pegs.replace(EMPTY, colour)))

    def cycle(self, step: int) -> Self:
        """Change the peg at the cursor to the next colour that is not crossed out."""
        palette, peg = self.rules.palette[::step], self.draft.pegs[self.hole]
        start = palette.find(peg) + 1
        order = palette[start:] + palette[:start]
        colour = next((each for each in order if each not in self.draft.crossed_out), order[0])
        return self.place(self.hole, colour)

    def clear(self, hole: int) -> Self:
        return self._with(self.draft.clear(hole), hole)

    def delete(self) -> Self:
        return self.clear(self.hole)

    def backspace(self) -> Self:
        if self.draft.pegs[self.hole] != EMPTY:
            return self.delete()
        return self.move_to(self._not_held(range(self.hole - 1, -1, -1))).delete()

    def clear_row(self) -> Self:
        blank = replace(self.draft, pegs=EMPTY * self.rules.pegs, held=frozenset(), marks=NO_MARKS)
        return self._with(blank, 0)

    def swap(self, first: int, second: int) -> Self:
        return self._with(self.draft.swap(first, second), second)

    def fill(self, code: Code) -> Self:
        return self._with(self.draft.fill(code), 0)

    def toggle_hold(self, hole: int) -> Self:
        return self._with(self.draft.toggle_hold(hole))

    def toggle_crossed_out(self, colour: Colour) -> Self:
        return self._with(self.draft.toggle_crossed_out(colour))

    def cycle_note(self, cell: Cell) -> Self:
        return self._with(self.draft.cycle_note(cell))

    def write_notes(self, notes: Notes) -> Self:
        return self._with(self.draft.with_notes(notes))

    def give_marks(self, marks: Marks) -> Self:
        return self._with(self.draft.with_marks(marks))

    def undo(self) -> Self:
        if not self.can_undo:
            raise nothing_to_undo()
        draft, hole = self.cursor.earlier[-1]
        return replace(self, draft=draft, cursor=Cursor(hole, self.cursor.earlier[:-1]))

    def _ready_to_type(self) -> Self:
        if not self.cursor.starts_afresh:
            return self
        fresh = self.draft.after(self.draft.pegs)
        return self._with(fresh, fresh.free_hole())

    def _with(self, draft: Draft, hole: int | None = None) -> Self:
        step = () if draft == self.draft else ((self.draft, self.hole),)
        cursor = Cursor(self.hole if hole is None else hole, self.cursor.earlier + step)
        return replace(self, draft=draft, cursor=cursor)

    def _not_held(self, holes: range) -> int | None:
        return next((hole for hole in holes if hole not in self.draft.held), None)


class Playable(Protocol):
    """What the board needs of a game, a worksheet or an exercise."""

    @property
    def key(self) -> str: ...
    @property
    def position(self) -> Position: ...
    @property
    def entry(self) -> Entry: ...
    @property
    def current_row(self) -> int | None:
        """The number of the row that takes pegs, if one does."""

    def with_entry(self, entry: Entry) -> Self: ...
