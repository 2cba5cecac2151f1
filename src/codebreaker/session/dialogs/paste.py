"""Rows pasted as text. What was understood is shown before it is used."""

from collections.abc import Iterator
from functools import partial

from codebreaker.core.errors import BadInputError
from codebreaker.core.marks import Marks, MarkStyle
from codebreaker.core.message import Message
from codebreaker.core.setup import Mode
from codebreaker.notation.marks import write_marks
from codebreaker.notation.sheets import read_for_sheet
from codebreaker.play import moves
from codebreaker.play.request import Request
from codebreaker.session.controls import Controls, picture
from codebreaker.session.screen import Block, Field, Panel, Pictures, Text
from codebreaker.session.sheet_links import PREFIX, sheet_in_link
from codebreaker.session.state import State, View
from codebreaker.words.language import _, said
from codebreaker.words.reading import told
from codebreaker.words.sets import set_name


class PasteRows(View):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._rules, self._style = self.table.record.setup.rules, self.table.record.style
        self._chosen_b: MarkStyle | None = None
        self._type("")

    def _type(self, typed: str) -> None:
        self._typed, self._problem = typed, ""
        self._notes: tuple[Message, ...] = ()
        self._lone_b: MarkStyle | None = None
        self._found = Request()
        try:
            self._found = self._read()
        except BadInputError as error:
            self._problem = said(error.message)
        self.pegs = self._found.style.pegs if self._found.style else self._style.pegs

    def _choose_a_b(self, is_a_b: bool) -> None:
        self._chosen_b = MarkStyle.A_B if is_a_b else MarkStyle.BLACK_WHITE
        self._type(self._typed)

    def _read(self) -> Request:
        if PREFIX in self._typed:
            return sheet_in_link(self._typed)
        pasted = read_for_sheet(self._typed, self._rules, self._style, lone_b=self._chosen_b)
        self._notes, self._lone_b = pasted.read.notes, pasted.read.lone_b
        self._problem = said(pasted.misfit) if pasted.misfit else ""
        return Request(True, pasted.rules, Mode.SOLVE, style=pasted.style, rows=pasted.rows)

    @property
    def _is_same_board(self) -> bool:
        return self._found.new and (self._found.rules, self._found.style) == (
            self._rules,
            self._style,
        )

    def make(self, ui: Controls) -> Panel:
        self.news = self._problem
        is_other = self._found.rows and not self._is_same_board
        label = _("Solve on that board") if is_other else _("Add these rows")
        use = ui.button("use-rows", label, self._use, "primary", enabled=bool(self._found.rows))
        return Panel("paste", _("Paste Rows"), tuple(self._blocks(ui)), (use,))

    def _blocks(self, ui: Controls) -> Iterator[Block]:
        palette, found = self._rules.palette, self._found
        guess = self._style.pegs.write((palette * self._rules.pegs)[: self._rules.pegs])
        example = f"{guess} = {write_marks(Marks(1, 1), self._style.marking)}"
        label = _("One row on each line, or a link")
        yield ui.field(Field("rows", label, "lines", self._typed, placeholder=example), self._type)
        if self._lone_b:
            label = _("B means the wrong place, as in 1A2B")
            yield ui.switch("a-b", label, self._lone_b is MarkStyle.A_B, self._choose_a_b)
        if self._problem:
            yield Text(self._problem, "muted" if found.rows else "problem", "note")
        yield from (Text(said(note), "small") for note in self._notes)
        if not (found.rows and found.rules and found.style):
            return
        if not self._is_same_board:
            other = _(
                "They fit another board: {holes} holes, and {colours} kinds of peg. {pegs}",
                holes=found.rules.pegs,
                colours=found.rules.colours,
                pegs=set_name(found.style.pegs),
            )
            yield Text(other, "strong", "other-board")
        yield Text(_("Read as"), "heading")
        yield Pictures(tuple(picture(*row, caption=told(row.marks)) for row in found.rows))

    def _use(self) -> None:
        if self._is_same_board:
            self.table.edit_row(None)
            self.table.change(partial(moves.write_rows, rows=self._found.rows))
            self.state.close_dialog()
        else:
            self.state.start(self._found)
