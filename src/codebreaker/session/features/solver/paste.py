"""Rows pasted as text. What was understood, and what was left, is shown before it is used."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import NamedTuple, TypeAlias

from codebreaker.core.errors import BadInputError
from codebreaker.core.marks import Marks, MarkStyle, Row
from codebreaker.core.message import Message
from codebreaker.core.peg_sets import PegSet
from codebreaker.core.record import Record
from codebreaker.core.setup import Mode
from codebreaker.notation.boards import Doubt
from codebreaker.notation.marks import write_marks
from codebreaker.notation.reading import LoneBError
from codebreaker.notation.sheets import Pasted, read_for_sheet, read_paste
from codebreaker.play.request import Request
from codebreaker.session.features.solver.boards import kinds_of_game
from codebreaker.session.features.starting import start
from codebreaker.session.model import Model
from codebreaker.session.scenes import Scene
from codebreaker.session.screen import Block, Choice, Field, Panel, Pictures, Text
from codebreaker.session.sheet_links import PREFIX, sheet_in_link
from codebreaker.session.ui import Ui, picture
from codebreaker.words.pegs import set_name
from codebreaker.words.reading import doubt_choices, doubt_label, told

# Each the topic of a doubt, and the player's choice.
Answers: TypeAlias = tuple[tuple[str, str], ...]

_EXAMPLE = "1234 1A1B\n5678 0A2B"
_LONE_B = Doubt("lone-b", (MarkStyle.A_B, MarkStyle.BLACK_WHITE), "")


class _Found(NamedTuple):
    rows: tuple[Row, ...] = ()
    # If they are for a new sheet.
    new: Request | None = None
    notes: tuple[Message, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    repeated: int = 0
    error: BadInputError | None = None


@lru_cache(1)
def _read(typed: str, sheet: Record | None, answers: Answers) -> _Found:
    try:
        if PREFIX in typed:
            linked = sheet_in_link(typed)
            return _Found(linked.rows, linked)
        if sheet:
            return _read_onto(sheet, typed, dict(answers))
        return _as_new_sheet(read_paste(typed, dict(answers)))
    except BadInputError as error:
        return _Found(doubts=(_LONE_B,) * isinstance(error, LoneBError), error=error)


def _read_onto(sheet: Record, typed: str, answers: dict[str, str]) -> _Found:
    lone_b = MarkStyle(answers[_LONE_B.topic]) if _LONE_B.topic in answers else None
    pasted = read_for_sheet(typed, sheet.setup.rules, sheet.style, sheet.rows, lone_b)
    read, misfit = pasted.read, pasted.misfit
    if misfit:
        with suppress(BadInputError):
            pasted = read_paste(typed, answers)
        found = _as_new_sheet(pasted)
        return found._replace(notes=(misfit, *found.notes))
    doubts = (_LONE_B._replace(chosen=read.lone_b),) if read.lone_b else ()
    return _Found(read.rows, None, read.notes, doubts, read.repeated)


def _as_new_sheet(pasted: Pasted) -> _Found:
    new = Request(True, pasted.rules, Mode.SOLVE, style=pasted.style, rows=pasted.rows)
    return _Found(pasted.rows, new if pasted.rows else None, pasted.read.notes, pasted.doubts)


def show_paste_box(model: Model) -> Model:
    """The way into the Solver. Whatever was typed into it is still there on the way back."""
    return model.push_dialog(model.find(PasteRows) or PasteRows())


@dataclass(frozen=True)
class PasteRows(Scene):
    # Adds them to the open sheet. Without it, they start a new one.
    add: Callable[[Model, tuple[Row, ...]], Model] | None = None
    typed: str = ""
    answers: Answers = ()

    def _found(self, model: Model) -> _Found:
        return _read(self.typed, model.activity.play.record if self.add else None, self.answers)

    def pegs(self, model: Model) -> PegSet | None:
        new = self._found(model).new
        return new.style.pegs if new and new.style else None

    def view(self, ui: Ui) -> Panel:
        say, found = ui.say, self._found(ui.model)
        box = Field("rows", say("Paste the rows of your game, or a link"), "lines", self.typed)
        blocks = [
            ui.field(box._replace(placeholder=self._example(ui.model)), self.setter("typed")),
            *self._reading(ui, found),
        ]
        is_usable = bool(found.rows or found.new)
        if self.add:
            title = say("Paste Rows")
            label = say("Solve on that board") if found.new else say("Add these rows")
        else:
            title, label = say("Solver"), say("Solve")
            by_hand = Text(say("Or enter the rows by hand"), "small"), kinds_of_game(ui)
            blocks += () if is_usable else by_hand
        use = ui.button("use-rows", label, partial(self._use, found), "primary", enabled=is_usable)
        return Panel("paste", title, tuple(blocks), (use,))

    def _example(self, model: Model) -> str:
        if not self.add:
            return _EXAMPLE
        rules, (pegs, marking) = model.play.position.rules, model.activity.play.record.style
        guess = pegs.write((rules.palette * rules.pegs)[: rules.pegs])
        return f"{guess} = {write_marks(Marks(1, 1), marking)}"

    def _reading(self, ui: Ui, found: _Found) -> Iterator[Block]:
        say = ui.say
        if found.error:
            yield ui.problem(found.error)
        elif found.repeated:
            known = say.plural(
                "{n} row is on the board already.",
                "{n} rows are on the board already.",
                found.repeated,
            )
            yield Text(known, id="note")
        elif self.typed.strip() and not (found.rows or found.new):
            yield Text(say("No row is found in this text."), id="note")
        if found.new and found.new.rules:
            board = say(
                "{holes} holes, and {colours} kinds of peg: {pegs}",
                holes=found.new.rules.pegs,
                colours=found.new.rules.colours,
                pegs=set_name(say, say.pegs),
            )
            yield Text(board, "strong", "other-board")
        yield from (self._question(ui, doubt) for doubt in found.doubts)
        if found.rows:
            yield Text(say("Read as"), "heading")
            yield Pictures(tuple(picture(say, *row, told(say, row.marks)) for row in found.rows))
        yield from (Text(say.message(note), "small") for note in found.notes)

    def _question(self, ui: Ui, doubt: Doubt) -> Choice:
        def answer(model: Model, choice: str) -> Model:
            answers = {**dict(self.answers), doubt.topic: choice}
            return self.change(model, answers=tuple(answers.items())) if choice else model

        names = ({} if doubt.chosen else {"": "?"}) | doubt_choices(ui.say, doubt)
        return ui.choice(
            f"ask-{doubt.topic}", doubt_label(ui.say, doubt), names, doubt.chosen, answer
        )

    def _use(self, found: _Found, model: Model) -> Model:
        if found.new:
            return start(model, found.new)
        assert self.add
        return self.add(model.close(), found.rows)
