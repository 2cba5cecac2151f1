"""What if: an analysis board. It takes any guess and any reply, and stores nothing."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from codebreaker.coach.answers import Part
from codebreaker.core.colours import Code
from codebreaker.core.errors import ContradictionError, IllegalMoveError
from codebreaker.core.marks import MarkStyle, Row, contradicted_rows
from codebreaker.core.message import Message
from codebreaker.core.peg_sets import PegSet
from codebreaker.core.position import Position
from codebreaker.core.sheet import MOST_ROWS, SheetPosition, rows_shown
from codebreaker.play.entry import Entry
from codebreaker.play.exercise import Exercise
from codebreaker.session.features.marking import marks_in, typed_turn
from codebreaker.session.features.solver.findings import Findings, count_title, needs_text
from codebreaker.session.model import Model
from codebreaker.session.scenes import Activity, Lights, Notice, Scene
from codebreaker.session.screen import (
    Badge,
    Block,
    Button,
    Card,
    Cell,
    Panel,
    Table,
    TableLine,
    Text,
)
from codebreaker.session.ui import Ui
from codebreaker.words.typed import how_to_mark
from codebreaker.words.wording import Wording, sentences

_GUESSES = 5


def explore_row(number: int, model: Model) -> Model:
    """From before this row of a finished game, with its guess in place."""
    position = model.play.position
    guess = position.rows[number - 1].guess
    return explore(position.before_row(number), guess, None, MarkStyle.BLACK_WHITE, model)


def explore(
    position: Position, pegs: str, peg_set: PegSet | None, marking: MarkStyle, model: Model
) -> Model:
    board = _board(model.new_key(), position, position.rows, pegs)
    return model.open(WhatIf(board, peg_set, marking, model.activity, model.panel))


def _board(key: str, like: Position, rows: tuple[Row, ...], pegs: str = "") -> Exercise:
    rules = replace(like.rules, attempts=rows_shown(len(rows)))
    is_open = len(rows) < MOST_ROWS and all(row.marks.black < rules.pegs for row in rows)
    board = Exercise.on(SheetPosition(rules, rows=rows, strict=like.strict), key, is_open)
    return board.with_entry(Entry(rules, board.entry.draft.fill(pegs))) if pegs else board


@dataclass(frozen=True)
class WhatIf(Activity[Exercise]):
    peg_set: PegSet | None
    marking: MarkStyle
    # Where closing it leads.
    origin: Activity[Any]
    origin_panel: Scene | None
    # Whether the replies to the open row are shown, in place of the guesses.
    shows_replies: bool = False

    @property
    def _findings(self) -> Findings:
        return Findings.of(self.play.position, self.marking)

    @property
    def stage(self) -> object:
        return len(self.play.position.rows), self.shows_replies

    def pegs(self, model: Model) -> PegSet | None:
        return self.peg_set

    def secret(self, model: Model) -> Code | None:
        guess, marks = (self.play.position.rows or [("", None)])[-1]
        return guess if marks and marks.black == len(guess) else None

    # What it shows

    def headline(self, ui: Ui) -> str:
        return ui.say("What if")

    def status(self, ui: Ui) -> Notice:
        return Notice("")

    def ok_label(self, say: Wording) -> str:
        return say("Replies")

    def view(self, ui: Ui) -> Panel:
        say, findings, own = ui.say, self._findings, self.play.entry.draft.code
        ui.point(
            Lights(badges=dict.fromkeys(self._supposed, Badge("query", "accent", say("What if"))))
        )
        codes = findings.codes(ui.ask)
        title = count_title(say, codes.total) if codes else ui.thinking()
        can_go_back = self.shows_replies or bool(findings.position.rows)
        buttons: list[Button] = [
            ui.button("what-if-back", say("Back"), self._back, enabled=can_go_back)
        ]
        blocks: tuple[Block, ...] = ()
        if self.secret(ui.model):
            title = say("Cracked in {guesses}", guesses=len(findings.position.rows))
        elif self.shows_replies and own:
            title, blocks = say("Choose a reply"), self._replies(ui, own)
        elif self.play.current_row:
            blocks = (findings.guesses(ui, _GUESSES, own, self._try),)
            buttons.append(findings.list_button(ui))
        ui.announce(title)
        return Panel(
            "what-if", title, (Card(blocks, "findings"),) if blocks else (), tuple(buttons)
        )

    @property
    def _supposed(self) -> range:
        """The numbers of the rows from the first that was not really played."""
        rows, real = self.play.position.rows, self.origin.play.position.rows
        shared = max(count for count in range(len(rows) + 1) if rows[:count] == real[:count])
        return range(shared + 1, len(rows) + 1)

    def _replies(self, ui: Ui, guess: Code) -> tuple[Block, ...]:
        say, tried = ui.say, ui.ask(self._findings.trial(guess))
        if not tried:
            return (Text(ui.thinking(), "muted"),)

        def line(part: Part) -> TableLine:
            marks, size = part
            is_drawn = self.marking is MarkStyle.BLACK_WHITE
            said = Cell(marks_in(say, self.marking, marks), marks=marks if is_drawn else None)
            id = f"reply-{marks.black}-{marks.drawn.white}"
            play, name = (
                partial(self._play, Row(guess, marks)),
                f"{said.text}: {count_title(say, size)}",
            )
            return ui.line(id, (said, Cell(say.whole(size))), play, name)

        chance = say("It could be the secret.") * tried.fits
        likeliest_first = sorted(tried.replies, key=lambda part: -part.size)
        headings = say("Marks"), say("Codes left")
        return (
            Text(sentences(needs_text(say, tried), chance), "small", "rating"),
            Table("replies", say("Replies"), headings, tuple(map(line, likeliest_first))),
        )

    # What it takes

    def edit(self, model: Model, entry: Entry) -> Model:
        is_same = entry.draft.pegs == self.play.entry.draft.pegs
        play = self.play.with_entry(entry)
        return self.change(model, play=play, shows_replies=self.shows_replies and is_same)

    @property
    def can_undo(self) -> bool:
        return self.play.entry.can_undo or self.shows_replies or bool(self.play.position.rows)

    def undo(self, model: Model) -> Model:
        is_own = self.play.entry.can_undo or not self.can_undo
        return super().undo(model) if is_own else self._back(model)

    def send(self, model: Model) -> Model:
        if not self.play.current_row:
            raise IllegalMoveError(Message("No row can follow. Go back to try another."))
        guess, position = self.play.entry.code(), self.play.position
        if position.strict and (contradicted := contradicted_rows(guess, position.rows)):
            raise ContradictionError(contradicted[0], guess)
        return self.change(model, shows_replies=True)

    def what_to_type(self, model: Model, say: Wording) -> str:
        return how_to_mark(say, self.play.entry.draft.code) if self.play.current_row else ""

    def take_line(self, model: Model, line: str) -> Model:
        """A terminal may resume here, and cannot press a line of a table."""
        guess, marks = typed_turn(model, line)
        if marks is None or not self.play.current_row:
            return super().take_line(model, line)
        return self._play(Row(guess or self.play.entry.code(), self.marking.told(marks)), model)

    def refusal(self, model: Model, action: str) -> Message:
        return Message("That is for a game played here, not one being solved.")

    def close(self, model: Model) -> Model:
        back = model.open(self.origin).show_panel(self.origin_panel)
        return self.origin.follow(back)

    def _try(self, guess: Code, model: Model) -> Model:
        model = self.edit(model, self.play.entry.fill(guess))
        return model.activity.send(model)

    def _play(self, row: Row, model: Model) -> Model:
        position = self.play.position
        board = _board(self.play.key, position, (*position.rows, row))
        return self.change(model, play=board, shows_replies=False)

    def _back(self, model: Model) -> Model:
        """From replies to guesses, and from guesses to the replies of the row before."""
        if self.shows_replies:
            return self.change(model, shows_replies=False)
        position = self.play.position
        board = _board(self.play.key, position, position.rows[:-1], position.rows[-1].guess)
        return self.change(model, play=board, shows_replies=True)
