"""A worksheet on the board: the marks of the open row, and what the rows leave."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from codebreaker.coach.answers import CodeList, Conflict
from codebreaker.coach.questions import FindConflict
from codebreaker.core.colours import Code
from codebreaker.core.draft import Draft
from codebreaker.core.errors import IllegalMoveError
from codebreaker.core.game_id import format_id
from codebreaker.core.marks import Marks, MarkStyle, Row
from codebreaker.core.message import Message
from codebreaker.core.peg_sets import PegSet
from codebreaker.core.record import Record
from codebreaker.play.entry import Entry
from codebreaker.play.worksheet import Worksheet, store_rows
from codebreaker.session.features import marking
from codebreaker.session.features.reasoning import Reasoning
from codebreaker.session.features.solver.boards import change_board
from codebreaker.session.features.solver.findings import Findings, count_title
from codebreaker.session.features.solver.paste import PasteRows
from codebreaker.session.features.solver.what_if import explore
from codebreaker.session.model import Model
from codebreaker.session.scenes import Activity, Lights, Notice, Scene, Shareable
from codebreaker.session.screen import Block, Button, Buttons, Facts, Panel, Pictures, Text
from codebreaker.session.sheet_links import sheet_link
from codebreaker.session.spots import Area, Spot
from codebreaker.session.ui import Ui, picture
from codebreaker.store.games import Games
from codebreaker.words.kinds import caption
from codebreaker.words.pegs import codes_left
from codebreaker.words.typed import how_to_mark
from codebreaker.words.wording import Wording, sentences

_GUESSES = 3


def activity_for(record: Record) -> "Solving":
    return Solving(Worksheet(record))


@dataclass(frozen=True)
class Solving(Activity[Worksheet]):
    is_recorded = True
    # The rows whose one answer the player has asked to see.
    answered: tuple[Row, ...] | None = None

    @property
    def _style(self) -> MarkStyle:
        return self.play.record.style.marking

    @property
    def _findings(self) -> Findings:
        return Findings.of(self.play.position, self._style)

    @property
    def stage(self) -> object:
        return self.play.edited, self.play.winning_row

    def pegs(self, model: Model) -> PegSet:
        return self.play.record.style.pegs

    def _conflict(self, ui: Ui) -> Conflict | None:
        codes = self._findings.codes(ui.ask)
        return ui.ask(FindConflict(self._findings.position)) if codes and not codes.total else None

    def secret(self, model: Model) -> Code | None:
        is_shown = self.play.winning_row or self.answered == self.play.record.rows
        codes = self._findings.codes(model.answer) if is_shown else None
        return codes.first[0] if codes and codes.total == 1 else None

    # What it shows

    def headline(self, ui: Ui) -> str:
        return ui.say("Solver")

    def caption(self, ui: Ui) -> str:
        return caption(ui.say, self.play.record) if ui.model.platform.takes_lines else ""

    def status(self, ui: Ui) -> Notice:
        say, codes, model = ui.say, self._findings.codes(ui.ask), ui.model
        if conflict := self._conflict(ui):
            return marking.conflict_notice(say, conflict)
        if not self.play.record.rows:
            return Notice(say("Copy each row of your game, with its marks."))
        if number := self.play.edited:
            return Notice(say("Change row {row}", row=number))
        if not (model.platform.takes_lines or model.panel):
            # The count is the panel's title.
            return Notice(say("Press a row to change it.") * (len(self.play.record.rows) == 1))
        if self.play.winning_row and self.secret(model):
            return Notice(say("All black: this is the secret."))
        return Notice(codes_left(say, codes.total) if codes and codes.total else ui.thinking())

    def tools(self, ui: Ui) -> tuple[Button, ...]:
        paste = partial(Model.show_dialog, dialog=PasteRows(_add_rows))
        return ui.button("paste-rows", ui.say("Paste"), paste), ui.action("undo")

    def facts(self, ui: Ui) -> Facts:
        conflict = self._conflict(ui)
        more = {"conflict": conflict.rows} if conflict else None
        return super().facts(ui)._replace(id=format_id(self.play.record.setup), more=more)

    def shareable(self, model: Model) -> Shareable:
        say, link = model.say, model.platform.address + sheet_link(self.play.record)
        return Shareable(link, say("The link is copied. It carries the pegs and the rows."), link)

    def what_to_type(self, model: Model, say: Wording) -> str:
        return how_to_mark(say, self.play.entry.draft.code) if self.play.current_row else ""

    def view(self, ui: Ui) -> Panel:
        say, sheet, codes = ui.say, self.play, self._findings.codes(ui.ask)
        self._mark_open_row(ui)
        board = ui.button("sheet-board", say("Board…"), partial(change_board, sheet.record), "link")
        links = Buttons((board, ui.action("share", "link")))
        panel = Panel("solve", ui.thinking(), (links,), closable=False)
        if conflict := self._conflict(ui):
            card = marking.corrections_card(ui, conflict, self._style, self._correct)
            latest = card.id * ui.model.platform.takes_lines
            panel = panel._replace(title=say("No code fits"), blocks=(card, links), latest=latest)
        elif codes and codes.total and sheet.winning_row:
            ui.point(Lights({sheet.winning_row: "good"}))
            ui.announce(title := say("Solved in row {row}", row=sheet.winning_row))
            again = ui.action("share"), ui.action("new-game", "primary")
            panel = Panel("solve", title, (), again, closable=False, is_result=True)
        elif codes and codes.total:
            ui.announce(title := count_title(say, codes.total))
            blocks, buttons = (*self._next(ui, codes), links), tuple(self._further(ui, codes))
            panel = panel._replace(title=title, blocks=blocks, buttons=buttons)
        if number := sheet.edited:
            remove = ui.button("remove-row", say("Remove the row"), partial(self._remove, number))
            return panel._replace(buttons=(remove,), is_result=False)
        return panel

    def _mark_open_row(self, ui: Ui) -> None:
        entry, number = self.play.entry, self.play.current_row
        if not number or ui.model.platform.takes_lines:
            return
        marking.count_on_row(ui, number, entry.draft.marks, self._style)
        if self.play.edited:
            ui.point(Lights({number: "accent"}))

    def _next(self, ui: Ui, codes: CodeList) -> Iterator[Block]:
        say = ui.say
        if answer := self.secret(ui.model):
            yield Pictures((picture(say, answer, caption=say("The answer")),))
        elif codes.total == 1:
            show = ui.button("show-answer", say("Show the answer"), self._show_answer, "primary")
            yield Buttons((show,))
        elif self.play.current_row:
            yield self._findings.guesses(ui, _GUESSES, self.play.record.draft.code, self._use)

    def _further(self, ui: Ui, codes: CodeList) -> Iterator[Button]:
        """The last code is not given away unasked."""
        say, findings, record = ui.say, self._findings, self.play.record
        if codes.total > 1:
            yield findings.list_button(ui)
        if record.rows:
            yield ui.button("explain", say("Why"), self._explain)
        if codes.total > 1:
            step = partial(explore, findings.position, record.draft.pegs, *record.style)
            yield ui.button("what-if", say("What if"), step)

    # What it takes

    def write(self, model: Model, sheet: Worksheet) -> Model:
        """It is stored before it is shown."""
        before, after, model = self.play.record, sheet.record, self.change(model, play=sheet)
        if after.rows != before.rows:
            return model.store(partial(store_rows, before.rows, after), _take_up)
        if after.draft == before.draft:
            return model
        return model.store(lambda games: games.save_draft(after.key, len(after.rows), after.draft))

    def edit(self, model: Model, entry: Entry) -> Model:
        return self.write(model, self.play.with_entry(entry))

    @property
    def can_undo(self) -> bool:
        return self.play.before is not None

    def undo(self, model: Model) -> Model:
        return self.write(model, self.play.undo())

    def send(self, model: Model) -> Model:
        sheet, draft = self.play, self.play.record.draft
        if sheet.edited:
            return self.write(model, sheet.opened(None))
        if not sheet.current_row:
            raise IllegalMoveError(Message("No row can follow. Press a row to change it."))
        if sheet.entry.is_blank or (draft.code and any(draft.marks)):
            return _add_row(model)
        return model.show_dialog(DoubtfulRow(draft))

    def take_line(self, model: Model, line: str) -> Model:
        (guess, marks), sheet = marking.typed_turn(model, line), self.play.opened(None)
        entry = sheet.entry.fill(guess) if guess else sheet.entry
        if marks is None:
            return self.write(model, sheet.with_entry(entry))
        written = sheet.with_entry(entry.give_marks(marks)).with_row_added()
        return self.write(model, replace(written, before=sheet))

    def press_row(self, model: Model, spot: Spot) -> Model | None:
        """The first press on a row opens it. After that it takes pegs like any open row."""
        if spot.row == self.play.edited:
            return model if spot.area is Area.MARKS else None
        return self.change(model, play=self.play.opened(spot.row, spot.place))

    def actions(self, model: Model) -> dict[str, Callable[..., Model]]:
        actions: dict[str, Callable[..., Model]] = {
            "reveal": self._show_answer,
            "add-black": partial(_add_mark, "black"),
            "correct": lambda model, words: self._correct(*marking.typed_correction(words), model),
        }
        if self._style is not MarkStyle.IN_PLACE:
            actions["add-white"] = partial(_add_mark, "white")
        return actions

    def refusal(self, model: Model, action: str) -> Message:
        return Message("That is for a game played here, not one being solved.")

    def follow(self, model: Model) -> Model:
        return _take_up(model, model.read(Games.load, self.play.key) or self.play.record)

    def _show_answer(self, model: Model) -> Model:
        codes = self._findings.codes(model.answer)
        if not (codes and codes.total == 1):
            raise IllegalMoveError(Message("There is no answer to show until just one code fits."))
        return self.change(model, answered=self.play.record.rows)

    def _correct(self, number: int, marks: Marks, model: Model) -> Model:
        return self.write(model, self.play.with_marks(number, marks))

    def _remove(self, number: int, model: Model) -> Model:
        return self.write(model, self.play.without_row(number))

    def _use(self, guess: Code, model: Model) -> Model:
        sheet = self.play.opened(None)
        return self.write(model, sheet.with_entry(sheet.entry.fill(guess)))

    def _explain(self, model: Model) -> Model:
        closed = self.change(model, play=self.play.opened(None))
        return closed.show_panel(Reasoning(self.play.record.rows))


def _take_up(model: Model, record: Record) -> Model:
    return model.with_scene(Solving, lambda it: replace(it, play=it.play.with_record(record)))


def _write(model: Model, change: Callable[[Worksheet], Worksheet]) -> Model:
    solving = model.activity
    assert isinstance(solving, Solving)
    return solving.write(model, change(solving.play))


def _add_row(model: Model) -> Model:
    return _write(replace(model, dialogs=()), Worksheet.with_row_added)


def _add_rows(model: Model, rows: tuple[Row, ...]) -> Model:
    return _write(model, lambda sheet: sheet.with_rows_added(rows))


def _add_mark(colour: str, model: Model) -> Model:
    return marking.add_mark(colour, model) if model.play.current_row else model


@dataclass(frozen=True)
class DoubtfulRow(Scene):
    """An empty hole or no marks may be meant, but is more often a slip."""

    draft: Draft

    def applies(self, model: Model) -> bool:
        return model.play.entry.draft == self.draft

    def view(self, ui: Ui) -> Panel:
        say, pegs, marks = ui.say, self.draft.pegs, self.draft.marks
        doubts = (
            say("A peg is missing, and its hole would count as empty.") * (not self.draft.code),
            say("No marks are given, which means that nothing in it is right.") * (not any(marks)),
        )
        buttons = (
            ui.button("mend-row", say("Back"), Model.close, "" if self.draft.code else "primary"),
            ui.button(
                "add-row", say("Add the row"), _add_row, "primary" if self.draft.code else ""
            ),
        )
        blocks = Pictures((picture(say, pegs, marks),)), Text(sentences(*doubts), id="doubt")
        return Panel("doubtful-row", say("Is This Row Complete?"), blocks, buttons)
