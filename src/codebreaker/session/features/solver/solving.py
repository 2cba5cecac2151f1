"""A worksheet on the board: the marks of the open row, and what the rows leave."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import NamedTuple

from codebreaker.coach.answers import CodeList, Conflict
from codebreaker.coach.questions import BestGuess, FindConflict, ListCodes
from codebreaker.core.colours import Code
from codebreaker.core.errors import IllegalMoveError
from codebreaker.core.game_id import format_id
from codebreaker.core.marks import Marks, MarkStyle, Row, contradicted_rows
from codebreaker.core.message import Message
from codebreaker.core.peg_sets import PegSet
from codebreaker.core.position import Position
from codebreaker.core.record import Record
from codebreaker.core.sheet import MOST_ROWS
from codebreaker.core.version import NAME
from codebreaker.play.entry import Entry
from codebreaker.play.worksheet import Worksheet, store_rows
from codebreaker.session.features import marking
from codebreaker.session.features.reasoning import Reasoning
from codebreaker.session.features.solver.boards import change_board
from codebreaker.session.features.solver.paste import PasteRows
from codebreaker.session.model import Model
from codebreaker.session.scenes import Activity, Lights, Notice, Shareable
from codebreaker.session.screen import Block, Button, Buttons, Card, Facts, Panel, Pictures, Text
from codebreaker.session.sheet_links import sheet_link
from codebreaker.session.spots import Area, Spot
from codebreaker.session.ui import Ui, picture
from codebreaker.store.games import Games
from codebreaker.words.hints import chance_text
from codebreaker.words.kinds import caption
from codebreaker.words.pegs import codes_left
from codebreaker.words.typed import how_to_mark
from codebreaker.words.wording import Wording

_CODES_LISTED, _FIRST_LISTED = 200, 12
# So few codes are counted in less time than the coach may need to leave its last search.
_LISTED_AT_ONCE = 100_000


def activity_for(record: Record) -> "Solving":
    return Solving(Worksheet(record))


class Findings(NamedTuple):
    """Each is None until the coach has answered, or if it does not arise."""

    codes: CodeList | None
    conflict: Conflict | None


@lru_cache(2)
def _listed_at_once(question: ListCodes) -> CodeList:
    return question.answer()


@dataclass(frozen=True)
class Solving(Activity[Worksheet]):
    is_recorded = True
    # The rows whose one answer the player has asked to see.
    answered: tuple[Row, ...] | None = None
    lists_all: bool = False

    @property
    def _style(self) -> MarkStyle:
        return self.play.record.style.marking

    @property
    def _position(self) -> Position:
        record = self.play.record
        return Position(replace(record.rules, attempts=MOST_ROWS), rows=record.rows)

    @property
    def stage(self) -> object:
        return self.play.edited

    def pegs(self, model: Model) -> PegSet:
        return self.play.record.style.pegs

    def _codes(self, ask: Callable[[ListCodes], CodeList | None]) -> CodeList | None:
        question = ListCodes(self._position, _CODES_LISTED)
        is_small = self._position.rules.code_count <= _LISTED_AT_ONCE
        return _listed_at_once(question) if is_small else ask(question)

    def _findings(self, ui: Ui) -> Findings:
        codes = self._codes(ui.ask)
        fits_none = codes and not codes.total
        return Findings(codes, ui.ask(FindConflict(self._position)) if fits_none else None)

    def secret(self, model: Model) -> Code | None:
        codes = self._codes(model.answer) if self.answered == self.play.record.rows else None
        return codes.first[0] if codes and codes.total == 1 else None

    # What it shows

    def headline(self, ui: Ui) -> str:
        return ui.say("No code fits") if self._findings(ui).conflict else NAME

    def caption(self, ui: Ui) -> str:
        return caption(ui.say, self.play.record)

    def status(self, ui: Ui) -> Notice:
        say, (codes, conflict) = ui.say, self._findings(ui)
        if conflict:
            return marking.conflict_notice(say, conflict)
        if not self.play.record.rows:
            return Notice(say("Copy each row of your game, with its marks."))
        return Notice(codes_left(say, codes.total) if codes and codes.total else ui.thinking())

    def tools(self, ui: Ui) -> tuple[Button, ...]:
        return ui.action("share"), *[ui.action("undo")] * ui.model.platform.takes_touch

    def facts(self, ui: Ui) -> Facts:
        conflict = self._findings(ui).conflict
        more = {"conflict": conflict.rows} if conflict else None
        return super().facts(ui)._replace(id=format_id(self.play.record.setup), more=more)

    def shareable(self, model: Model) -> Shareable:
        say, link = model.say, model.platform.address + sheet_link(self.play.record)
        return Shareable(link, say("The link is copied. It carries the pegs and the rows."), link)

    def what_to_type(self, model: Model, say: Wording) -> str:
        return how_to_mark(say, self.play.entry.draft.code)

    def view(self, ui: Ui) -> Panel:
        say, sheet, (codes, conflict) = ui.say, self.play, self._findings(ui)
        number, has_rows = sheet.current_row, bool(sheet.record.rows)
        ui.point(Lights({sheet.edited: "accent"} if sheet.edited else {}))
        marks = marking.marks_choices(ui, sheet.entry.draft.marks, self._style, _give_marks)
        blocks: list[Block] = [Card(tuple(marks))] if number else []
        if conflict:
            blocks.append(marking.corrections_card(ui, conflict, self._style, self._correct))
        else:
            blocks.append(Card(tuple(self._found(ui, codes)), "findings"))
        if has_rows:
            blocks.append(Text(say("Press any peg or mark on the board to change it."), "small"))
        # With no rows yet, pasting them is the likeliest thing to do.
        blocks.insert(len(blocks) if has_rows else 0, self._links(ui))
        if sheet.edited:
            title = say("Change row {row}", row=number)
        else:
            title = say("Write down row {row}", row=number) if number else say("The board is full")
        latest = "conflict" if conflict and ui.model.platform.takes_lines else ""
        return Panel("solve", title, tuple(blocks), self._buttons(ui), False, latest)

    def _found(self, ui: Ui, codes: CodeList | None) -> Iterator[Block]:
        say = ui.say
        if not (codes and codes.total):
            yield Text(ui.thinking(), "muted")
            return
        yield Text(codes_left(say, codes.total), "strong", "codes-left")
        buttons = [ui.button("explain", say("Explain, step by step"), self._explain)]
        if codes.total > 1:
            yield from self._next_guess(ui, codes)
        elif answer := self.secret(ui.model):
            yield Pictures((picture(say, answer, caption=say("The answer")),))
        else:
            buttons.append(ui.button("show-answer", say("Show the answer"), self._show_answer))
        if self.play.record.rows:
            yield Buttons(tuple(buttons))
            if codes.total > 1:
                yield from self._list(ui, codes)

    def _next_guess(self, ui: Ui, codes: CodeList) -> Iterator[Block]:
        say, position = ui.say, self._position
        if not position.attempts_left:
            return
        yield Text(say("Next guess"), "heading")
        best = ui.ask(BestGuess(position, with_whites=self._style is not MarkStyle.IN_PLACE))
        if not best:
            yield Text(ui.thinking(), "muted")
            return
        chance = chance_text(say, codes.total, not contradicted_rows(best.guess, position.rows))
        yield Pictures((picture(say, best.guess, caption=chance),))
        use, is_in = partial(self._use, best.guess), self.play.record.draft.pegs == best.guess
        yield Buttons(
            (ui.button("use-guess", say("Put it in the next row"), use, enabled=not is_in),)
        )

    def _list(self, ui: Ui, codes: CodeList) -> Iterator[Block]:
        say, shown = ui.say, codes.first if self.lists_all else codes.first[:_FIRST_LISTED]
        is_whole = len(shown) == codes.total
        heading = say("The codes") if is_whole else say("The first {n} codes", n=len(shown))
        yield Text(heading, "heading", "codes")
        yield Pictures(tuple(picture(say, code) for code in shown))
        if len(shown) < len(codes.first):
            more = self.changing(lists_all=True)
            yield Buttons((ui.button("more-codes", say("Show more"), more, "link"),))

    def _links(self, ui: Ui) -> Buttons:
        say, record = ui.say, self.play.record
        paste = partial(Model.show_dialog, dialog=PasteRows(_add_rows))
        return Buttons(
            (
                ui.button("paste-rows", say("Paste rows…"), paste, "link"),
                ui.button(
                    "sheet-board", say("Change the board…"), partial(change_board, record), "link"
                ),
            )
        )

    def _buttons(self, ui: Ui) -> tuple[Button, ...]:
        say, sheet = ui.say, self.play
        if number := sheet.edited:
            return (
                ui.button("remove-row", say("Remove the row"), partial(self._remove, number)),
                ui.button("give-marks", say("Done"), self.send, "primary"),
            )
        # On a phone OK is just below, and the board needs the room.
        if sheet.current_row and not ui.model.platform.takes_touch:
            return (ui.button("give-marks", say("Add the row"), self.send, "primary"),)
        return ()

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
        sheet = self.play
        return self.write(model, sheet.opened(None) if sheet.edited else sheet.with_row_added())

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
        codes = self._codes(model.answer)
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


def _add_rows(model: Model, rows: tuple[Row, ...]) -> Model:
    solving = model.activity
    assert isinstance(solving, Solving)
    return solving.write(model, solving.play.with_rows_added(rows))


def _give_marks(model: Model, marks: Marks) -> Model:
    return model.edit(lambda entry: entry.give_marks(marks))


def _add_mark(colour: str, model: Model) -> Model:
    marks, pegs = model.play.entry.draft.marks, model.play.position.rules.pegs
    return _give_marks(model, marking.with_count(marks, colour, getattr(marks, colour) + 1, pegs))
