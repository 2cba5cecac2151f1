"""The ways to play, and the few options of each."""

from collections.abc import Iterator
from enum import Flag, auto
from functools import partial
from typing import NamedTuple

from codebreaker.core.errors import GameError
from codebreaker.core.game_id import format_id
from codebreaker.core.rules import ATTEMPTS, COLOURS, NAMED_RULES, PEGS, Rules
from codebreaker.core.setup import OPPONENT_MEANS, Level, Mode, Opponent, Setup
from codebreaker.play.request import Request
from codebreaker.session.controls import Controls
from codebreaker.session.dialogs.code_picker import CodePicker
from codebreaker.session.dialogs.sheets import solve_card
from codebreaker.session.platform import Kind
from codebreaker.session.requests import day_in, game_link, request_for, request_in_text
from codebreaker.session.screen import Block, Button, Field, Panel, Share, Text
from codebreaker.session.sharing import share
from codebreaker.session.state import State, View
from codebreaker.words import kinds
from codebreaker.words.language import _, said
from codebreaker.words.opponents import opponent_name, opponent_text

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
    id: str
    name: str
    line: str
    emblem: str
    mode: Mode
    asks: Asks


def _ways() -> dict[str, Way]:
    standard, puzzle, adversary, keeper = Mode.STANDARD, Mode.PUZZLE, Mode.ADVERSARY, Mode.KEEPER
    usual, name = Asks.BOARD | Asks.STRICT, kinds.mode_name
    ways = (
        Way(
            "standard",
            name(standard),
            _("The game of 1992, on any board."),
            "1234",
            standard,
            usual,
        ),
        Way(
            "puzzle",
            name(puzzle),
            _("The rows are given. One code fits, and you have one try."),
            "374?",
            puzzle,
            Asks.BOARD | Asks.LEVEL,
        ),
        Way(
            "adversary",
            name(adversary),
            _("No secret: it dodges for as long as it honestly can."),
            "????",
            adversary,
            usual,
        ),
        Way(
            "keeper",
            name(keeper),
            _("The computer guesses, and you give the marks."),
            "6886",
            keeper,
            usual | Asks.STRATEGY,
        ),
        Way(
            "watch",
            _("Watch the computer"),
            _("Enter a secret, and see it cracked."),
            "4774",
            keeper,
            usual | Asks.STRATEGY | Asks.SECRET,
        ),
        Way(
            "friend",
            _("Set a code for a friend"),
            _("Hand over the game, or send its ID."),
            "1881",
            standard,
            usual | Asks.SECRET,
        ),
        Way(
            "id",
            _("Open a challenge or a game ID"),
            _("Play the game that a friend sent you."),
            "3??3",
            standard,
            Asks.GAME_ID,
        ),
    )
    return {way.id: way for way in ways}


def way_cards(state: State, ui: Controls) -> tuple[Button, ...]:
    ways = tuple(
        ui.button(
            f"way-{id}",
            way.name,
            partial(open_options, state, way),
            detail=way.line,
            emblem=way.emblem,
        )
        for id, way in _ways().items()
    )
    return ways if state.platform.kind is Kind.TERMINAL else (*ways, solve_card(state, ui))


def open_options(state: State, way: Way) -> None:
    state.dialog = Options(state, way)


def open_daily_options(state: State, mode: Mode) -> None:
    way, line = _ways()[mode], _("The same for everyone, each day.")
    name = _("Daily puzzle") if mode is Mode.PUZZLE else _("Daily code")
    open_options(state, way._replace(name=name, line=line, asks=way.asks | Asks.DAY))


class Options(View):
    """They start as those of the game in play."""

    def __init__(self, state: State, way: Way) -> None:
        super().__init__(state)
        record, rules = self.table.record, self.table.record.setup.rules
        self._way, self._today = way, self.table.sources.now().date()
        self._board = rules.name or _CUSTOM
        self._repeats, self._strict = rules.repeats, record.setup.strict
        self._level = record.setup.level or Level.MEDIUM
        self._strategy = record.strategy if record.strategy in OPPONENT_MEANS else Opponent.CLUB
        self._typed = {
            "pegs": str(rules.pegs),
            "colours": str(rules.colours),
            "attempts": str(rules.attempts),
            "day": str(self._today),
            "game-id": "",
        }
        self._picker: CodePicker | None = None
        # A secret has many IDs, and the one on the button must not change from Screen to Screen.
        self._for_friend: dict[Request, Setup] = {}

    def type_digit(self, digit: str) -> None:
        if self._picker:
            self._picker.type_digit(digit)

    def press_key(self, name: str) -> bool:
        return bool(self._picker and self._picker.press_key(name))

    def make(self, ui: Controls) -> Panel:
        way, state = self._way, self.state
        try:
            self._fit_picker()
            request = self._request()
            setup = (request.game or request.kind()) if request else None
            note = Text(kinds.board_size(setup.rules, setup.mode) if setup else "", "muted", "note")
        except GameError as error:
            request, note = None, Text(said(error.message), "problem", "note")
        self.news = note.text if note.role == "problem" else ""
        is_ready, chosen = request is not None, request or Request()
        is_for_friend = way.id == "friend"
        label = _("Play it here") if is_for_friend else _("Start")
        buttons = [
            ui.button("other-ways", _("Back"), ui.actions["choose"].run),
            ui.button("start", label, partial(state.start, chosen), "primary", enabled=is_ready),
        ]
        if is_for_friend:
            buttons.insert(1, self._send_button(ui, request))
        blocks = Text(way.line, "muted"), *self._fields(ui), note
        return Panel("options", way.name, blocks, tuple(buttons))

    def _fields(self, ui: Controls) -> Iterator[Block]:
        asks, today = self._way.asks, str(self._today)
        if Asks.BOARD in asks:
            yield from self._board_fields(ui)
        if Asks.LEVEL in asks:
            levels = {level: kinds.level_name(level) for level in Level}
            yield ui.choice(
                "level", _("Level"), levels, self._level, partial(setattr, self, "_level")
            )
        if Asks.DAY in asks:
            yield self._field(ui, Field("day", _("Day"), "date", "", most=today))
        if Asks.STRATEGY in asks:
            yield from self._opponents(ui)
        if Asks.GAME_ID in asks:
            example = "XXXX-XXXX-XXXX"
            yield self._field(
                ui, Field("game-id", _("Paste it here"), "text", "", placeholder=example)
            )
        if Asks.STRICT in asks:
            label = _("Strict: every guess must fit the marks")
            yield ui.switch("strict", label, self._strict, partial(setattr, self, "_strict"))
        if self._picker:
            yield Text(_("The secret"), "heading")
            yield self._picker.make(ui)

    def _opponents(self, ui: Controls) -> Iterator[Block]:
        names = {rival: opponent_name(rival) for rival in OPPONENT_MEANS}
        choose = partial(setattr, self, "_strategy")
        yield ui.choice("strategy", _("Opponent"), names, self._strategy, choose)
        yield Text(opponent_text(self._strategy), "muted", "opponent")

    def _board_fields(self, ui: Controls) -> Iterator[Block]:
        boards = {
            name: f"{kinds.board_name(rules)} ({rules.pegs} × {rules.colours})"
            for name, rules in NAMED_RULES.items()
        }
        boards[_CUSTOM] = _("Custom")
        yield ui.choice("board", _("Board"), boards, self._board, partial(setattr, self, "_board"))
        if self._board != _CUSTOM:
            return
        sizes = [("pegs", _("Pegs"), PEGS), ("colours", _("Colours"), COLOURS)]
        if self._way.mode is not Mode.PUZZLE:
            sizes.append(("attempts", _("Attempts"), ATTEMPTS))
        for id, label, allowed in sizes:
            yield self._field(ui, Field(id, label, "number", "", str(allowed[0]), str(allowed[-1])))
        turn = partial(setattr, self, "_repeats")
        yield ui.switch("repeats", _("A colour may repeat"), self._repeats, turn)

    def _field(self, ui: Controls, field: Field) -> Field:
        keep = partial(self._typed.__setitem__, field.id)
        return ui.field(field._replace(value=self._typed[field.id]), keep)

    def _rules(self) -> Rules:
        """Raises if they are impossible."""
        if self._board != _CUSTOM:
            return NAMED_RULES[self._board]
        typed = (self._typed[id].strip() for id in ("pegs", "colours", "attempts"))
        pegs, colours, attempts = (int(each[:9]) if each.isdecimal() else 0 for each in typed)
        return Rules(pegs, colours, attempts, self._repeats)

    def _fit_picker(self) -> None:
        if Asks.SECRET in self._way.asks:
            rules = self._rules()
            if not self._picker or self._picker.rules != rules:
                self._picker = CodePicker(rules)

    def _request(self) -> Request | None:
        """None while a field is still to be filled in. Raises if no game can answer it."""
        asks, secret = self._way.asks, self._picker.code if self._picker else None
        if Asks.GAME_ID in asks:
            typed = self._typed["game-id"]
            if not typed.strip():
                return None
            request = request_in_text(typed, self._today)
            if request.game and not request.challenge:
                request = request_for(request.game, self._today)
        elif Asks.SECRET in asks and not secret:
            return None
        else:
            request = Request(
                new=Asks.DAY not in asks,
                rules=self._rules(),
                mode=self._way.mode,
                strict=Asks.STRICT in asks and self._strict,
                level=self._level if Asks.LEVEL in asks else None,
                daily=day_in(self._typed["day"]) if Asks.DAY in asks else None,
                secret=secret,
                strategy=self._strategy if Asks.STRATEGY in asks else None,
            )
        self.state.check(request)
        return request

    def _send_button(self, ui: Controls, request: Request | None) -> Button:
        address = self.state.platform.address
        label = _("Send a link") if address else _("Copy the game ID")
        if not request:
            return Button("copy-id", label, enabled=False)
        if request not in self._for_friend:
            assert request.secret
            dice = self.table.sources.random_below
            self._for_friend = {request: request.kind().with_secret(request.secret, dice)}
        if address:
            text = address + game_link(self._for_friend[request])
            copied = _("The link is copied. Send it to your friend.")
        else:
            text = format_id(self._for_friend[request])
            copied = _("Copied {game_id}. Your friend opens it here, as a game ID.", game_id=text)
        send = partial(share, self.state, text, copied)
        return ui.button("copy-id", label, send, starts=Share(text))
