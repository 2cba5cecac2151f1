"""Saying what game is to be solved: its pegs, its size and its marks."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from codebreaker.core.errors import GameError, IllegalMoveError
from codebreaker.core.marks import MarkStyle, Row
from codebreaker.core.message import Message
from codebreaker.core.peg_sets import READY_MADE, USUAL_PEGS, PegSet
from codebreaker.core.record import Record
from codebreaker.core.rules import COLOURS, NAMED_RULES, ORIGINAL, PEGS, Rules
from codebreaker.core.setup import Mode
from codebreaker.core.sheet import LOCK_DIGITS, Style, check_sheet
from codebreaker.notation.sets import carry_rows
from codebreaker.play.request import Request
from codebreaker.session import registry
from codebreaker.session.features.peg_sets import edit_set, set_choice
from codebreaker.session.features.starting import start
from codebreaker.session.model import Model
from codebreaker.session.scenes import Scene
from codebreaker.session.screen import Block, Buttons, Panel, Pictures, Text
from codebreaker.session.ui import Ui, picture, text
from codebreaker.words.wording import sentences


class _Kind(NamedTuple):
    name: Message
    line: Message
    emblem: str
    rules: Rules
    style: Style


_KINDS = {
    "boxed": _Kind(
        Message("A boxed game"),
        Message("Coloured pegs. If it marks with red keys, those count as black."),
        "1234",
        NAMED_RULES["classic"],
        Style(READY_MADE["six-colours"]),
    ),
    "bulls": _Kind(
        Message("Bulls and cows"),
        Message("Four different digits. Also called 1A2B."),
        "5079",
        NAMED_RULES["bulls-and-cows"],
        Style(LOCK_DIGITS, MarkStyle.A_B),
    ),
    "lock": _Kind(
        Message("A lock puzzle"),
        Message("“One digit is right, but in the wrong place.”"),
        "682?",
        Rules(3, 10),
        Style(LOCK_DIGITS, MarkStyle.WORDS),
    ),
    "other": _Kind(
        Message("Something else"), Message("Any pegs, and any marks."), "????", ORIGINAL, Style()
    ),
}


def kinds_of_game(ui: Ui) -> Buttons:
    say = ui.say
    cards = (
        ui.button(
            f"solve-{id}",
            say.message(each.name),
            partial(_show_options, each.name, each.rules, each.style, None),
            detail=say.message(each.line),
            emblem=each.emblem,
        )
        for id, each in _KINDS.items()
    )
    return Buttons(tuple(cards))


def _another_game(model: Model) -> Model:
    return registry.solver.show_paste_box(model.close())


def change_board(sheet: Record, model: Model) -> Model:
    return _show_options(Message("The Board"), sheet.setup.rules, sheet.style, sheet, model)


def _show_options(
    title: Message, rules: Rules, style: Style, sheet: Record | None, model: Model
) -> Model:
    options = SheetOptions(title, *style, rules.pegs, rules.colours, rules.repeats, sheet)
    return model.push_dialog(options)


@dataclass(frozen=True)
class SheetOptions(Scene):
    title: Message
    peg_set: PegSet
    marking: MarkStyle
    holes: int
    colours: int
    repeats: bool
    # Its rows come along, if they fit the new board.
    sheet: Record | None

    def pegs(self, model: Model) -> PegSet:
        return self.peg_set

    def view(self, ui: Ui) -> Panel:
        say, request, note = ui.say, Request(), Text("", id="note")
        try:
            rules = replace(
                ORIGINAL, pegs=self.holes, colours=self._colour_count, repeats=self.repeats
            )
            request = Request(True, rules, Mode.SOLVE, style=Style(self.peg_set, self.marking))
            request = request._replace(rows=self._rows(rules))
        except GameError as error:
            note = ui.problem(error)
            if request.new:
                lost = say("Your rows do not fit this board. They stay in History.")
                cause = "" if isinstance(error, IllegalMoveError) else note.text
                note = text(say, sentences(cause, lost), "muted", "note")
        begin = partial(start, request=request)
        buttons = (
            ui.button("other-kinds", say("Another game"), _another_game),
            ui.button("start", say("Start"), begin, "primary", enabled=request.new),
        )
        return Panel("solve-options", say.message(self.title), (*self._fields(ui), note), buttons)

    def _fields(self, ui: Ui) -> Iterator[Block]:
        say, keep = ui.say, self.setter
        yield set_choice(ui, "set", self.peg_set, keep("peg_set"))
        yield Pictures((picture(say, Rules(colours=self._colour_count).palette),))
        edit = partial(edit_set, self.peg_set, keep("peg_set"))
        yield Buttons((ui.button("own-pegs", say("Other pegs…"), edit, "link"),))
        if self.peg_set == USUAL_PEGS:
            counts = {count: str(count) for count in COLOURS}
            yield ui.choice("colours", say("Colours"), counts, self.colours, keep("colours"))
        counts = {count: str(count) for count in PEGS}
        yield ui.choice("holes", say("Length of the code"), counts, self.holes, keep("holes"))
        markings = {
            MarkStyle.BLACK_WHITE: say("Black and white"),
            MarkStyle.A_B: say("Bulls and cows"),
            MarkStyle.WORDS: say("Clues in words"),
            MarkStyle.IN_PLACE: say("In place only"),
        }
        yield ui.choice("marking", say("Marks"), markings, self.marking, keep("marking"))
        yield ui.switch("repeats", say("The code may repeat a peg"), self.repeats, keep("repeats"))

    @property
    def _colour_count(self) -> int:
        return self.colours if self.peg_set == USUAL_PEGS else len(self.peg_set.names)

    def _rows(self, rules: Rules) -> tuple[Row, ...]:
        if not self.sheet:
            return ()
        carried = carry_rows(self.sheet.rows, self.sheet.style.pegs, self.peg_set)
        rows = tuple(Row(guess, self.marking.told(marks)) for guess, marks in carried)
        check_sheet(rules, Style(self.peg_set, self.marking), rows)
        return rows
