"""Filling in the current row: the cursor and undo."""

from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import replace

from codebreaker.core.colours import Code, Colour
from codebreaker.core.draft import EMPTY, Draft
from codebreaker.core.marks import NO_MARKS, Marks
from codebreaker.core.notes import Cell, Notes
from codebreaker.core.rules import Rules


class Entry:
    """The commands of one row. Every change of the draft goes to `save` at once."""

    def __init__(self, rules: Rules, draft: Draft, save: Callable[[Draft], None]) -> None:
        self.rules = rules
        self.draft = draft
        self.cursor = draft.free_hole() or 0
        self._save = save
        self._earlier: list[tuple[Draft, int]] = []
        self._was_refused = False

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def undone(self) -> tuple[Draft, int] | None:
        """The draft and the cursor that `undo` would bring back."""
        return self._earlier[-1] if self._earlier else None

    @property
    def is_blank(self) -> bool:
        return not self.draft.pegs.strip(EMPTY)

    @property
    def last_filled(self) -> int:
        """The cursor's hole or, if that is empty, the one just typed into."""
        return self.cursor if self.draft.pegs[self.cursor] != EMPTY else max(0, self.cursor - 1)

    def note_refusal(self) -> None:
        """Unless the player first turns to some hole, typing now starts the row afresh."""
        self._was_refused = True

    def move_to(self, hole: int | None) -> None:
        self._was_refused = False
        if hole is not None and 0 <= hole < self.rules.pegs:
            self.cursor = hole

    def place(self, hole: int, colour: Colour) -> None:
        self._change(self.draft.place(hole, colour))
        self.cursor = hole

    def type(self, colour: Colour) -> None:
        """Place at the cursor and move on, past held pegs."""
        self._start_afresh_if_refused()
        self.place(self.cursor, colour)
        ahead = self._not_held(range(self.cursor + 1, self.rules.pegs))
        self.move_to(self.draft.free_hole() if ahead is None else ahead)

    def next_holes(self) -> Iterator[int]:
        """Where a row's worth of pegs would go, if they were typed now."""
        trial = copy(self)
        trial._save, trial._earlier = lambda draft: None, []
        for _ in self.draft.pegs:
            trial._start_afresh_if_refused()
            yield trial.cursor
            trial.type(self.rules.palette[0])

    def add(self, colour: Colour) -> None:
        """Place in the next free hole, if there is one."""
        hole = self.draft.free_hole()
        if hole is not None:
            self.place(hole, colour)
            self.move_to(self.draft.free_hole())

    def fill_empty_holes(self, colour: Colour) -> None:
        self._change(self.draft.fill(self.draft.pegs.replace(EMPTY, colour)))

    def cycle(self, step: int) -> None:
        """Change the peg at the cursor to the next colour that is not crossed out."""
        palette, peg = self.rules.palette[::step], self.draft.pegs[self.cursor]
        start = palette.find(peg) + 1
        order = palette[start:] + palette[:start]
        colour = next((each for each in order if each not in self.draft.crossed_out), order[0])
        self.place(self.cursor, colour)

    def clear(self, hole: int) -> None:
        self._change(self.draft.clear(hole))
        self.cursor = hole

    def backspace(self) -> None:
        if self.draft.pegs[self.cursor] == EMPTY:
            self.move_to(self._not_held(range(self.cursor - 1, -1, -1)))
        self.clear(self.cursor)

    def clear_row(self) -> None:
        self._change(
            replace(self.draft, pegs=EMPTY * self.rules.pegs, held=frozenset(), marks=NO_MARKS)
        )
        self.cursor = 0

    def swap(self, first: int, second: int) -> None:
        self._change(self.draft.swap(first, second))
        self.cursor = second

    def fill(self, code: Code) -> None:
        self._change(self.draft.fill(code))
        self.cursor = 0

    def toggle_hold(self, hole: int) -> None:
        self._change(self.draft.toggle_hold(hole))

    def toggle_crossed_out(self, colour: Colour) -> None:
        self._change(self.draft.toggle_crossed_out(colour))

    def cycle_note(self, cell: Cell) -> None:
        self._change(self.draft.cycle_note(cell))

    def write_notes(self, notes: Notes) -> None:
        self._change(self.draft.with_notes(notes))

    def give_marks(self, marks: Marks) -> None:
        self._change(self.draft.with_marks(marks))

    def undo(self) -> None:
        self._was_refused = False
        if self._earlier:
            self.draft, self.cursor = self._earlier.pop()
            self._save(self.draft)

    def _start_afresh_if_refused(self) -> None:
        if self._was_refused:
            self._change(self.draft.after(self.draft.pegs))
            self.move_to(self.draft.free_hole())

    def _change(self, draft: Draft) -> None:
        self._was_refused = False
        if draft != self.draft:
            self._earlier.append((self.draft, self.cursor))
            self.draft = draft
            self._save(draft)

    def _not_held(self, holes: range) -> int | None:
        return next((hole for hole in holes if hole not in self.draft.held), None)
