"""Play: each way to play starts at one tap, with the options that stand below it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from codebreaker.core.errors import GameError
from codebreaker.core.rules import ORIGINAL
from codebreaker.core.setup import OPPONENT_MEANS, Level, Mode, Opponent, Setup
from codebreaker.play.days import DAILY_MODES
from codebreaker.play.request import Request
from codebreaker.play.starting import check_request
from codebreaker.session import registry
from codebreaker.session.features.board_fields import BoardFields
from codebreaker.session.features.starting import start
from codebreaker.session.links import day_in, request_in_text
from codebreaker.session.model import Model
from codebreaker.session.scenes import Scene
from codebreaker.session.screen import Block, Button, Buttons, Field, Panel, Text
from codebreaker.session.ui import Ui
from codebreaker.store.games import Games
from codebreaker.words import kinds


def show(model: Model, day: str | None = None) -> Model:
    """The options start as those of the current game."""
    record = model.read(Games.current)
    is_game = record and record.setup.mode is not Mode.SOLVE
    setup, strategy = (
        (record.setup, record.strategy) if record and is_game else (Setup(ORIGINAL, 0), None)
    )
    strategy = strategy if strategy and strategy in OPPONENT_MEANS else Opponent.CLUB
    board, level = BoardFields.of(setup.rules), setup.level or Level.MEDIUM
    return model.push_dialog(Chooser(board, setup.strict, level, strategy, day))


def show_daily(model: Model) -> Model:
    return show(model, str(model.today))


def show_opener(model: Model) -> Model:
    return model.push_dialog(Opener())


@dataclass(frozen=True)
class Chooser(Scene):
    board: BoardFields
    strict: bool
    level: Level
    strategy: Opponent
    # As it is typed, if the choice is of a daily game.
    day: str | None

    def view(self, ui: Ui) -> Panel:
        say = ui.say
        blocks = Buttons(tuple(self._cards(ui))), *self._options(ui)
        if self.day is not None:
            return Panel("play-dialog", say("Past days"), blocks)
        buttons = [ui.button("way-id", say("Open a link or ID…"), show_opener)]
        if ui.model.platform.can_print:
            buttons.append(ui.button("way-print", say("Print puzzles"), registry.printing.show))
        return Panel("play-dialog", say("Play"), blocks, tuple(buttons))

    def _cards(self, ui: Ui) -> Iterator[Button]:
        say = ui.say
        ways = {
            Mode.STANDARD: (say("The game of 1992, on any board."), "1234"),
            Mode.PUZZLE: (say("The rows are given. One code fits, and you have one try."), "374?"),
            Mode.ADVERSARY: (say("No secret: it dodges for as long as it honestly can."), "????"),
            Mode.KEEPER: (say("The computer guesses, and you give the marks."), "6886"),
        }
        for mode, (line, emblem) in ways.items():
            if self.day is None or mode in DAILY_MODES:
                name, step = kinds.mode_name(say, mode), partial(self._start, mode)
                yield ui.button(f"way-{mode}", name, step, detail=line, emblem=emblem)

    def _options(self, ui: Ui) -> Iterator[Block]:
        say = ui.say
        if self.day is not None:
            field = Field("day", say("Day"), "date", self.day, most=str(ui.model.today))
            yield ui.field(field, self.setter("day"))
        yield from self.board.blocks(ui, self.setter("board"))
        try:
            yield Text(kinds.board_size(say, self.board.rules()), "small", "note")
        except GameError as error:
            yield ui.problem(error)
        levels = {level: kinds.level_name(say, level) for level in Level}
        yield ui.choice("level", say("Puzzle"), levels, self.level, self.setter("level"))
        if self.day is None:
            names = {each: kinds.opponent_name(say, each) for each in OPPONENT_MEANS}
            label = say("The computer guesses as")
            yield ui.choice("strategy", label, names, self.strategy, self.setter("strategy"))
            yield Text(kinds.opponent_text(say, self.strategy), "small", "opponent")
        label = say("Strict: every guess must fit the marks")
        yield ui.switch("strict", label, self.strict, self.setter("strict"))

    def _start(self, mode: Mode, model: Model) -> Model:
        request = Request(
            new=self.day is None,
            rules=self.board.rules(),
            mode=mode,
            strict=self.strict and mode is not Mode.PUZZLE,
            level=self.level if mode is Mode.PUZZLE else None,
            daily=None if self.day is None else day_in(self.day),
            strategy=self.strategy if mode is Mode.KEEPER else None,
        )
        return start(model, request)


@dataclass(frozen=True)
class Opener(Scene):
    """For what a friend has sent."""

    typed: str = ""

    def view(self, ui: Ui) -> Panel:
        say, today = ui.say, ui.model.today
        request, note = None, Text("", id="note")
        try:
            if self.typed.strip():
                check_request(sent := request_in_text(self.typed, today), today)
                request = sent
        except GameError as error:
            note = ui.problem(error)
        field = Field(
            "game-id", say("Paste it here"), "text", self.typed, placeholder="XXXX-XXXX-XXXX"
        )
        line = Text(say("Play the game that a friend sent you."), "muted")
        begin = partial(start, request=request or Request())
        button = ui.button("start", say("Start"), begin, "primary", enabled=request is not None)
        blocks = line, ui.field(field, self.setter("typed")), note
        return Panel("opener", say("Open a link or ID"), blocks, (button,))
