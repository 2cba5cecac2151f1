"""Rows pasted as text. What was understood is shown before it is used."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import NamedTuple

from codebreaker.core.errors import BadInputError
from codebreaker.core.marks import Marks, MarkStyle, Row
from codebreaker.core.message import Message
from codebreaker.core.peg_sets import PegSet
from codebreaker.core.record import Record
from codebreaker.core.setup import Mode
from codebreaker.notation.marks import write_marks
from codebreaker.notation.reading import LoneBError
from codebreaker.notation.sheets import read_for_sheet
from codebreaker.play.request import Request
from codebreaker.session.features.starting import start
from codebreaker.session.model import Model
from codebreaker.session.scenes import Scene
from codebreaker.session.screen import Block, Field, Panel, Pictures, Text
from codebreaker.session.sheet_links import PREFIX, sheet_in_link
from codebreaker.session.ui import Ui, picture
from codebreaker.words.pegs import set_name
from codebreaker.words.reading import told


class _Found(NamedTuple):
    rows: tuple[Row, ...] = ()
    # If they are for a new sheet, on another board.
    other: Request | None = None
    notes: tuple[Message, ...] = ()
    # How a lone B was taken, if there is one.
    lone_b: MarkStyle | None = None
    error: BadInputError | None = None


@lru_cache(1)
def _read(typed: str, sheet: Record, lone_b: MarkStyle | None) -> _Found:
    try:
        if PREFIX in typed:
            linked = sheet_in_link(typed)
            return _Found(linked.rows, linked)
        pasted = read_for_sheet(typed, sheet.setup.rules, sheet.style, sheet.rows, lone_b)
    except BadInputError as error:
        return _Found(error=error)
    rows, notes, lone_b = pasted.read.rows, pasted.read.notes, pasted.read.lone_b
    if not pasted.misfit:
        return _Found(rows, None, notes, lone_b)
    other = Request(True, pasted.rules, Mode.SOLVE, style=pasted.style, rows=rows)
    return _Found(rows, other, (pasted.misfit, *notes), lone_b)


@dataclass(frozen=True)
class PasteRows(Scene):
    add: Callable[[Model, tuple[Row, ...]], Model]
    typed: str = ""
    lone_b: MarkStyle | None = None

    def _found(self, model: Model) -> _Found:
        return _read(self.typed, model.activity.play.record, self.lone_b)

    def pegs(self, model: Model) -> PegSet | None:
        other = self._found(model).other
        return other.style.pegs if other and other.style else None

    def view(self, ui: Ui) -> Panel:
        say, found = ui.say, self._found(ui.model)
        label = say("Solve on that board") if found.other else say("Add these rows")
        use = ui.button(
            "use-rows", label, partial(self._use, found), "primary", enabled=bool(found.rows)
        )
        return Panel("paste", say("Paste Rows"), tuple(self._blocks(ui, found)), (use,))

    def _blocks(self, ui: Ui, found: _Found) -> Iterator[Block]:
        say, sheet = ui.say, ui.model.activity.play.record
        rules = sheet.setup.rules
        guess = sheet.style.pegs.write((rules.palette * rules.pegs)[: rules.pegs])
        example = f"{guess} = {write_marks(Marks(1, 1), sheet.style.marking)}"
        label = say("One row on each line, or a link")
        field = Field("rows", label, "lines", self.typed, placeholder=example)
        yield ui.field(field, self.setter("typed"))
        if found.error:
            yield ui.problem(found.error)
        if found.lone_b or isinstance(found.error, LoneBError):
            meanings: dict[MarkStyle | None, str] = {
                MarkStyle.A_B: say("Wrong place"),
                MarkStyle.BLACK_WHITE: say("Right place"),
            }
            names = meanings if found.lone_b else {None: "?", **meanings}
            yield ui.choice(
                "lone-b", say("What B means"), names, found.lone_b, self.setter("lone_b")
            )
        yield from (Text(say.message(note), "small") for note in found.notes)
        if found.other and found.other.rules:
            other = say(
                "They fit another board: {holes} holes, and {colours} kinds of peg. {pegs}",
                holes=found.other.rules.pegs,
                colours=found.other.rules.colours,
                pegs=set_name(say, say.pegs),
            )
            yield Text(other, "strong", "other-board")
        if found.rows:
            yield Text(say("Read as"), "heading")
            yield Pictures(tuple(picture(say, *row, told(say, row.marks)) for row in found.rows))

    def _use(self, found: _Found, model: Model) -> Model:
        return start(model, found.other) if found.other else self.add(model.close(), found.rows)
