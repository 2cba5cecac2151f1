"""Saying what game is to be solved: its pegs, its size and its marks."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple, Self

from codebreaker.core.errors import GameError
from codebreaker.core.marks import MarkStyle, Row
from codebreaker.core.peg_sets import READY_MADE, USUAL_PEGS, PegSet
from codebreaker.core.rules import COLOURS, NAMED_RULES, ORIGINAL, PEGS, Rules
from codebreaker.core.setup import Mode
from codebreaker.core.sheet import Style, check_sheet
from codebreaker.play.request import Request
from codebreaker.session.controls import Controls, picture
from codebreaker.session.dialogs.peg_sets import SetEditor, set_choice
from codebreaker.session.screen import Block, Button, Buttons, Panel, Pictures, Text
from codebreaker.session.state import State, View
from codebreaker.words.kinds import mode_name
from codebreaker.words.language import _, said
from codebreaker.words.sheets import marking_name


class _Kind(NamedTuple):
    name: str
    line: str
    emblem: str
    rules: Rules
    style: Style


def _kinds() -> dict[str, _Kind]:
    digits = READY_MADE["ten-digits"]
    return {
        "boxed": _Kind(
            _("A boxed game"),
            _("Coloured pegs. If it marks with red keys, those count as black."),
            "1234",
            NAMED_RULES["classic"],
            Style(READY_MADE["six-colours"]),
        ),
        "bulls": _Kind(
            _("Bulls and cows"),
            _("Four different digits. Also called 1A2B."),
            "5079",
            NAMED_RULES["bulls-and-cows"],
            Style(digits, MarkStyle.A_B),
        ),
        "lock": _Kind(
            _("A lock puzzle"),
            _("“One digit is right, but in the wrong place.”"),
            "682?",
            Rules(3, 10),
            Style(digits, MarkStyle.WORDS),
        ),
        "other": _Kind(
            _("Something else"), _("Any pegs, and any marks."), "????", ORIGINAL, Style()
        ),
    }


def solve_card(state: State, ui: Controls) -> Button:
    return ui.button(
        "way-solve",
        mode_name(Mode.SOLVE),
        lambda: setattr(state, "dialog", SheetKinds(state)),
        detail=_("A boxed game, bulls and cows or a lock puzzle: write down its rows."),
        emblem="2?5?",
    )


class SheetKinds(View):
    def make(self, ui: Controls) -> Panel:
        cards = tuple(
            ui.button(
                f"solve-{id}",
                each.name,
                partial(self._choose, each),
                detail=each.line,
                emblem=each.emblem,
            )
            for id, each in _kinds().items()
        )
        back = ui.button("other-ways", _("Back"), ui.actions["choose"].run)
        return Panel("solve-kinds", _("What Are You Playing?"), (Buttons(cards),), (back,))

    def _choose(self, kind: _Kind) -> None:
        self.state.dialog = SheetOptions(self.state, kind.name, kind.rules, kind.style)


class SheetOptions(View):
    pegs: PegSet

    def __init__(
        self, state: State, title: str, rules: Rules, style: Style, rows: tuple[Row, ...] = ()
    ) -> None:
        super().__init__(state)
        self._title, self._rows = title, rows
        self.pegs, self._marking = style
        self._holes, self._colours, self._repeats = rules.pegs, rules.colours, rules.repeats

    @classmethod
    def for_table(cls, state: State) -> Self:
        """The rows that are written down come along, if they fit the new board."""
        record = state.table.record
        return cls(state, _("The Board"), record.setup.rules, record.style, record.rows)

    def make(self, ui: Controls) -> Panel:
        request, note = Request(), Text("", id="note")
        try:
            request = self._request()
            if self._rows and not request.rows:
                lost = _("Your rows do not fit this board. They stay in History.")
                note = Text(lost, "muted", "note")
        except GameError as error:
            note = Text(said(error.message), "problem", "note")
        self.news = note.text
        back = partial(setattr, self.state, "dialog", SheetKinds(self.state))
        start = partial(self.state.start, request)
        buttons = (
            ui.button("other-kinds", _("Another game"), back),
            ui.button("start", _("Start"), start, "primary", enabled=request.new),
        )
        return Panel("solve-options", self._title, (*self._fields(ui), note), buttons)

    def _fields(self, ui: Controls) -> Iterator[Block]:
        def keep(name: str) -> partial[None]:
            return partial(setattr, self, name)

        state = self.state
        yield set_choice(ui, state, "set", self.pegs, keep("pegs"))
        yield Pictures((picture(Rules(colours=self._colour_count).palette),))
        edit = SetEditor(state, self.pegs, keep("pegs"), self)
        own = ui.button(
            "own-pegs", _("Other pegs…"), partial(setattr, state, "dialog", edit), "link"
        )
        yield Buttons((own,))
        if self.pegs == USUAL_PEGS:
            counts = {count: str(count) for count in COLOURS}
            yield ui.choice("colours", _("Colours"), counts, self._colours, keep("_colours"))
        counts = {count: str(count) for count in PEGS}
        yield ui.choice("holes", _("Length of the code"), counts, self._holes, keep("_holes"))
        markings = {each: marking_name(each) for each in MarkStyle}
        yield ui.choice("marking", _("Marks"), markings, self._marking, keep("_marking"))
        yield ui.switch("repeats", _("The code may repeat a peg"), self._repeats, keep("_repeats"))

    @property
    def _colour_count(self) -> int:
        return self._colours if self.pegs == USUAL_PEGS else len(self.pegs.names)

    def _request(self) -> Request:
        rules = replace(
            ORIGINAL, pegs=self._holes, colours=self._colour_count, repeats=self._repeats
        )
        style = Style(self.pegs, self._marking)
        rows = tuple(Row(guess, self._marking.told(marks)) for guess, marks in self._rows)
        try:
            check_sheet(rules, style, rows)
        except GameError:
            rows = ()
        return Request(True, rules, Mode.SOLVE, style=style, rows=rows)
