"""Solving someone else's game: the marks of the open row, and what the rows leave."""

from collections.abc import Callable, Iterator
from functools import partial

from codebreaker.coach.answers import CodeList
from codebreaker.core.colours import Code
from codebreaker.core.marks import Marks, MarkStyle, contradicted_rows
from codebreaker.play import moves
from codebreaker.play.modes import Solving
from codebreaker.session.controls import Controls, picture
from codebreaker.session.dialogs.paste import PasteRows
from codebreaker.session.dialogs.sheets import SheetOptions
from codebreaker.session.panels.marking import clue_choice, corrections_card, marks_choices
from codebreaker.session.panels.solution import SolutionPanel
from codebreaker.session.platform import Kind
from codebreaker.session.screen import Block, Button, Buttons, Card, Panel, Pictures, Text
from codebreaker.session.spots import Area, Spot
from codebreaker.session.state import Lights, State, View
from codebreaker.words.hints import chance_text
from codebreaker.words.language import _
from codebreaker.words.status import codes_left

_FIRST_LISTED = 12


class SolvePanel(View):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._lists_all = False

    @property
    def _solving(self) -> Solving:
        assert isinstance(self.table.mode, Solving)
        return self.table.mode

    @property
    def _marking(self) -> MarkStyle:
        return self.table.record.style.marking

    def make(self, ui: Controls) -> Panel:
        table, number = self.table, self.state.current_row
        self.lights = Lights({table.edited_row: "accent"} if table.edited_row else {})
        blocks: list[Block] = [self._marks(ui)] if number else []
        if table.conflict:
            blocks.append(corrections_card(ui, table.conflict, table.correct_marks, self._marking))
        else:
            blocks.append(Card(tuple(self._findings(ui)), "findings"))
        if table.record.rows:
            blocks.append(Text(_("Press any peg or mark on the board to change it."), "small"))
        # With no rows yet, pasting them is the likeliest thing to do.
        blocks.insert(len(blocks) if table.record.rows else 0, self._links(ui))
        if table.edited_row:
            title = _("Change row {row}", row=number)
        else:
            title = _("Write down row {row}", row=number) if number else _("The board is full")
        return Panel("solve", title, tuple(blocks), self._buttons(ui), closable=False)

    def _marks(self, ui: Controls) -> Card:
        marks, pegs = self.table.entry.draft.marks, self.table.record.rules.pegs
        if self._marking is MarkStyle.WORDS:
            return Card((clue_choice(ui, marks, pegs, self.table.entry.give_marks),))
        return Card(tuple(marks_choices(ui, marks, pegs, self._marking, self._set_count)))

    def _findings(self, ui: Controls) -> Iterator[Block]:
        codes, guess = self._solving.codes, self._solving.next_guess
        if not (codes and codes.total):
            yield Text(_("Thinking…"), "muted")
            return
        yield Text(codes_left(codes.total), "strong", "codes-left")
        buttons = [ui.button("explain", _("Explain, step by step"), self._explain)]
        if codes.total > 1:
            yield from self._next_guess(ui, codes, guess)
        elif self._solving.answer:
            yield Pictures((picture(self._solving.answer, caption=_("The answer")),))
        else:
            buttons.append(ui.button("show-answer", _("Show the answer"), self._show_answer))
        if self.table.record.rows:
            yield Buttons(tuple(buttons))
            if codes.total > 1:
                yield from self._list(ui, codes)

    def _next_guess(self, ui: Controls, codes: CodeList, guess: Code | None) -> Iterator[Block]:
        if not self.state.current_row:
            return
        yield Text(_("Next guess"), "heading")
        if not guess:
            yield Text(self.state.thinking, "muted")
            return
        chance = chance_text(codes.total, not contradicted_rows(guess, self.table.record.rows))
        yield Pictures((picture(guess, caption=chance),))
        use = partial(self._use, guess)
        yield Buttons((ui.button("use-guess", _("Put it in the next row"), use),))

    def _list(self, ui: Controls, codes: CodeList) -> Iterator[Block]:
        shown = codes.first if self._lists_all else codes.first[:_FIRST_LISTED]
        is_whole = len(shown) == codes.total
        heading = _("The codes") if is_whole else _("The first {n} codes", n=len(shown))
        yield Text(heading, "heading", "codes")
        yield Pictures(tuple(map(picture, shown)))
        if len(shown) < len(codes.first):
            more = partial(setattr, self, "_lists_all", True)
            yield Buttons((ui.button("more-codes", _("Show more"), more, "link"),))

    def _links(self, ui: Controls) -> Buttons:
        paste, options = partial(self._open, PasteRows), partial(self._open, SheetOptions.for_table)
        return Buttons(
            (
                ui.button("paste-rows", _("Paste rows…"), paste, "link"),
                ui.button("sheet-board", _("Change the board…"), options, "link"),
            )
        )

    def _buttons(self, ui: Controls) -> tuple[Button, ...]:
        if number := self.table.edited_row:
            return (
                ui.button("remove-row", _("Remove the row"), partial(self._remove, number)),
                ui.button("give-marks", _("Done"), self.state.send, "primary"),
            )
        # On a phone OK is just below, and the board needs the room.
        if self.state.current_row and self.state.platform.kind is not Kind.BROWSER:
            return (ui.button("give-marks", _("Add the row"), self.state.send, "primary"),)
        return ()

    def press_row(self, spot: Spot) -> bool:
        """The first press on a row opens it. After that it takes pegs like any open row."""
        if spot.row == self.table.edited_row:
            return spot.area is Area.MARKS
        self.table.edit_row(spot.row, spot.place)
        return True

    def add_mark(self, colour: str) -> None:
        if colour == "black" or self._marking is not MarkStyle.IN_PLACE:
            count = getattr(self.table.entry.draft.marks, colour) + 1
            self._set_count(colour, count % (self.table.record.rules.pegs + 1))

    def _show_answer(self) -> None:
        self._solving.is_answer_shown = True

    def _set_count(self, colour: str, count: int) -> None:
        """The other kind of mark gives way, if the row has no room for both."""
        (black, white), room = self.table.entry.draft.marks, self.table.record.rules.pegs - count
        marks = (
            Marks(count, min(white, room)) if colour == "black" else Marks(min(black, room), count)
        )
        self.table.entry.give_marks(marks)

    def _remove(self, number: int) -> None:
        self.table.edit_row(None)
        self.table.change(partial(moves.rewrite_row, number=number, row=None))

    def _use(self, guess: Code) -> None:
        self.table.edit_row(None)
        self.table.entry.fill(guess)

    def _explain(self) -> None:
        self.table.edit_row(None)
        self.state.panel = SolutionPanel(self.state)

    def _open(self, dialog: Callable[[State], View]) -> None:
        self.state.dialog = dialog(self.state)
