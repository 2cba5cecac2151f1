"""The ways to play, and the few options of each."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Flag, auto
from functools import partial
from random import Random
from typing import Any, NamedTuple

from codebreaker.core.errors import GameError
from codebreaker.core.game_id import format_id
from codebreaker.core.message import Message
from codebreaker.core.rules import ATTEMPTS, COLOURS, NAMED_RULES, ORIGINAL, PEGS, Rules
from codebreaker.core.setup import OPPONENT_MEANS, Level, Mode, Opponent, Setup
from codebreaker.play.entry import Entry
from codebreaker.play.request import Request
from codebreaker.play.starting import check_request
from codebreaker.session import registry
from codebreaker.session.features.code_picker import WithCodePicker
from codebreaker.session.features.sharing import share
from codebreaker.session.features.starting import start
from codebreaker.session.links import day_in, game_link, request_in_text
from codebreaker.session.model import Model
from codebreaker.session.scenes import Shareable
from codebreaker.session.screen import Block, Button, Field, Panel, Share, Text
from codebreaker.session.ui import Ui
from codebreaker.store.games import Games
from codebreaker.words import kinds

_CUSTOM = "custom"


class Asks(Flag):
    BOARD = auto()
    LEVEL = auto()
    DAY = auto()
    STRATEGY = auto()
    STRICT = auto()
    SECRET = auto()
    GAME_ID = auto()


class Way(NamedTuple):
    name: Message
    line: Message
    emblem: str
    mode: Mode = Mode.STANDARD
    asks: Asks = Asks.BOARD | Asks.STRICT


_WAYS = {
    "standard": Way(Message("Break the code"), Message("The game of 1992, on any board."), "1234"),
    "puzzle": Way(
        Message("Puzzle"),
        Message("The rows are given. One code fits, and you have one try."),
        "374?",
        Mode.PUZZLE,
        Asks.BOARD | Asks.LEVEL,
    ),
    "adversary": Way(
        Message("The adversary"),
        Message("No secret: it dodges for as long as it honestly can."),
        "????",
        Mode.ADVERSARY,
    ),
    "keeper": Way(
        Message("You keep the secret"),
        Message("The computer guesses, and you give the marks."),
        "6886",
        Mode.KEEPER,
        Asks.BOARD | Asks.STRICT | Asks.STRATEGY,
    ),
    "watch": Way(
        Message("Watch the computer"),
        Message("Enter a secret, and see it cracked."),
        "4774",
        Mode.KEEPER,
        Asks.BOARD | Asks.STRICT | Asks.STRATEGY | Asks.SECRET,
    ),
    "friend": Way(
        Message("Set a code for a friend"),
        Message("Hand over the game, or send its ID."),
        "1881",
        asks=Asks.BOARD | Asks.STRICT | Asks.SECRET,
    ),
    "id": Way(
        Message("Open a challenge or a game ID"),
        Message("Play the game that a friend sent you."),
        "3??3",
        asks=Asks.GAME_ID,
    ),
}


def way_cards(ui: Ui) -> Iterator[Button]:
    say, platform = ui.say, ui.model.platform
    for id, way in _WAYS.items():
        name, line, step = say.message(way.name), say.message(way.line), partial(_show_options, way)
        yield ui.button(f"way-{id}", name, step, detail=line, emblem=way.emblem)
    if not platform.takes_lines:
        line = say("A boxed game, bulls and cows or a lock puzzle: write down its rows.")
        name = kinds.mode_name(say, Mode.SOLVE)
        yield ui.button("way-solve", name, registry.solver.show_kinds, detail=line, emblem="2?5?")
    if platform.can_print:
        name, line = say("Print puzzles"), say("Locks or pegs to hand out, with their solutions.")
        yield ui.button("way-print", name, registry.printing.show, detail=line, emblem="72??")


def show_daily_options(mode: Mode, model: Model) -> Model:
    way, line = _WAYS[mode], Message("The same for everyone, each day.")
    name = Message("Daily puzzle") if mode is Mode.PUZZLE else Message("Daily code")
    return _show_options(way._replace(name=name, line=line, asks=way.asks | Asks.DAY), model)


def _show_options(way: Way, model: Model) -> Model:
    """They start as those of the current game."""
    record = model.read(Games.current)
    setup, strategy = (record.setup, record.strategy) if record else (Setup(ORIGINAL, 0), None)
    rules = setup.rules
    options = Options(
        secret=Entry.blank(rules) if Asks.SECRET in way.asks else None,
        way=way,
        board=rules.name or _CUSTOM,
        pegs_typed=str(rules.pegs),
        colours=str(rules.colours),
        attempts=str(rules.attempts),
        repeats=rules.repeats,
        strict=setup.strict,
        level=setup.level or Level.MEDIUM,
        strategy=strategy if strategy and strategy in OPPONENT_MEANS else Opponent.CLUB,
        day=str(model.today),
        seed=model.world.seed,
    )
    return model.push_dialog(options)


@dataclass(frozen=True)
class Options(WithCodePicker):
    way: Way
    board: str
    # As they are typed.
    pegs_typed: str
    colours: str
    attempts: str
    day: str
    repeats: bool
    strict: bool
    level: Level
    strategy: Opponent
    # A secret has many IDs, and the one on the button must not change from Screen to Screen.
    seed: int
    game_id: str = ""

    def change(self, model: Model, **values: Any) -> Model:
        """Another board needs another secret."""
        changed = replace(self, **values)
        with suppress(GameError):
            if changed.secret and changed.secret.rules != (rules := changed._rules()):
                values["secret"] = Entry.blank(rules)
        return super().change(model, **values)

    def view(self, ui: Ui) -> Panel:
        say, way = ui.say, self.way
        try:
            request = self._request(ui.model)
            setup = (request.game or request.kind()) if request else None
            size = kinds.board_size(say, setup.rules, setup.mode) if setup else ""
            note = Text(size, "muted", "note")
        except GameError as error:
            request, note = None, ui.problem(error)
        is_for_friend = way is _WAYS["friend"]
        label = say("Play it here") if is_for_friend else say("Start")
        begin = partial(start, request=request or Request())
        buttons = (
            ui.button("other-ways", say("Back"), Model.close),
            *([self._send_button(ui, request)] if is_for_friend else []),
            ui.button("start", label, begin, "primary", enabled=request is not None),
        )
        blocks = Text(say.message(way.line), "muted"), *self._fields(ui), note
        return Panel("options", say.message(way.name), blocks, buttons)

    def _fields(self, ui: Ui) -> Iterator[Block]:
        say, asks = ui.say, self.way.asks
        if Asks.BOARD in asks:
            yield from self._board_fields(ui)
        if Asks.LEVEL in asks:
            levels = {level: kinds.level_name(say, level) for level in Level}
            yield ui.choice("level", say("Level"), levels, self.level, self.setter("level"))
        if Asks.DAY in asks:
            field = Field("day", say("Day"), "date", self.day, most=str(ui.model.today))
            yield ui.field(field, self.setter("day"))
        if Asks.STRATEGY in asks:
            names = {each: kinds.opponent_name(say, each) for each in OPPONENT_MEANS}
            yield ui.choice(
                "strategy", say("Opponent"), names, self.strategy, self.setter("strategy")
            )
            yield Text(kinds.opponent_text(say, self.strategy), "muted", "opponent")
        if Asks.GAME_ID in asks:
            example = "XXXX-XXXX-XXXX"
            field = Field(
                "game-id", say("Paste it here"), "text", self.game_id, placeholder=example
            )
            yield ui.field(field, self.setter("game_id"))
        if Asks.STRICT in asks:
            label = say("Strict: every guess must fit the marks")
            yield ui.switch("strict", label, self.strict, self.setter("strict"))
        if self.secret:
            yield Text(say("The secret"), "heading")
            yield self.picker(ui, self.secret)

    def _board_fields(self, ui: Ui) -> Iterator[Block]:
        say = ui.say
        boards = {
            name: f"{kinds.board_name(say, rules)} ({rules.pegs} × {rules.colours})"
            for name, rules in NAMED_RULES.items()
        }
        boards[_CUSTOM] = say("Custom")
        yield ui.choice("board", say("Board"), boards, self.board, self.setter("board"))
        if self.board != _CUSTOM:
            return
        sizes = [("pegs_typed", say("Pegs"), PEGS), ("colours", say("Colours"), COLOURS)]
        if self.way.mode is not Mode.PUZZLE:
            sizes.append(("attempts", say("Attempts"), ATTEMPTS))
        for name, label, allowed in sizes:
            bounds = str(allowed[0]), str(allowed[-1])
            field = Field(
                name.removesuffix("_typed"), label, "number", getattr(self, name), *bounds
            )
            yield ui.field(field, self.setter(name))
        yield ui.switch("repeats", say("A colour may repeat"), self.repeats, self.setter("repeats"))

    def _rules(self) -> Rules:
        """Raises if they are impossible, naming what was typed."""
        if self.board != _CUSTOM:
            return NAMED_RULES[self.board]
        typed = (each.strip()[:9] for each in (self.pegs_typed, self.colours, self.attempts))
        sizes: list[Any] = [int(each) if each.isdecimal() else each for each in typed]
        return Rules(sizes[0], sizes[1], sizes[2], self.repeats)

    def _request(self, model: Model) -> Request | None:
        """None while a field is still to be filled in. Raises if no game can answer it."""
        asks = self.way.asks
        if Asks.GAME_ID in asks:
            if not self.game_id.strip():
                return None
            request = request_in_text(self.game_id, model.today)
        else:
            request = Request(
                new=Asks.DAY not in asks,
                rules=self._rules(),
                mode=self.way.mode,
                strict=Asks.STRICT in asks and self.strict,
                level=self.level if Asks.LEVEL in asks else None,
                daily=day_in(self.day) if Asks.DAY in asks else None,
                secret=self.secret.draft.code if self.secret else None,
                strategy=self.strategy if Asks.STRATEGY in asks else None,
            )
        check_request(request, model.today)
        return None if self.secret and not request.secret else request

    def _send_button(self, ui: Ui, request: Request | None) -> Button:
        say, address = ui.say, ui.model.platform.address
        label = say("Send a link") if address else say("Copy the game ID")
        if not (request and request.secret):
            return Button("copy-id", label, enabled=False)
        setup = request.kind().with_secret(request.secret, Random(self.seed).randrange)
        if address:
            text, copied = (
                address + game_link(setup),
                say("The link is copied. Send it to your friend."),
            )
        else:
            text = format_id(setup)
            copied = say("Copied {game_id}. Your friend opens it here, as a game ID.", game_id=text)
        send = partial(share, shareable=Shareable(text, copied))
        return ui.button("copy-id", label, send, starts=Share(text))
