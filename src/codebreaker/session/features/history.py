"""Your games: every game played, with the statistics beside them. Any of them opens."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from codebreaker.core.errors import IllegalMoveError
from codebreaker.core.message import Message
from codebreaker.core.record import Record
from codebreaker.core.setup import Mode
from codebreaker.core.text import parse_number
from codebreaker.session import registry
from codebreaker.session.features.starting import open_record
from codebreaker.session.features.transfer import transfer_button
from codebreaker.session.model import Model
from codebreaker.session.scenes import Scene
from codebreaker.session.screen import Block, Buttons, Cell, Panel, Table, Text
from codebreaker.session.ui import Ui
from codebreaker.store.games import Games
from codebreaker.words.kinds import board_name, caption, result
from codebreaker.words.pegs import labels
from codebreaker.words.wording import Wording, joined

_PAGE, _TYPED_PAGE = 30, 15


def show(model: Model, number: str = "") -> Model:
    if not number:
        return model.show_dialog(_first_page(model))
    if not (found := model.read(Games.history, 1, parse_number(number) - 1)):
        raise IllegalMoveError(Message("The history has no game {number}.", number=number))
    return open_record(model, found[0])


def show_over(model: Model) -> Model:
    return model.push_dialog(_first_page(model))


def _first_page(model: Model) -> "History":
    return History(_TYPED_PAGE if model.platform.takes_lines else _PAGE)


def your_games(ui: Ui, part: str, blocks: tuple[Block, ...]) -> Panel:
    """The frame of both parts. Typed lines reach each by its own name."""

    def turn(model: Model, to: str) -> Model:
        return (
            show_over(model.close())
            if to == "games"
            else registry.statistics.show_over(model.close())
        )

    say = ui.say
    if ui.model.platform.takes_lines:
        return Panel("your-games-dialog", say("Your games"), blocks)
    parts = {"games": say("Games"), "statistics": say("Statistics")}
    tabs = ui.choice("part", "", parts, part, turn, parts.__getitem__)
    buttons = transfer_button(ui, "export", True), transfer_button(ui, "import", False)
    return Panel("your-games-dialog", say("Your games"), (tabs, *blocks), buttons)


@dataclass(frozen=True)
class History(Scene):
    length: int
    unfinished_only: bool = False

    def view(self, ui: Ui) -> Panel:
        return your_games(ui, "games", tuple(self._blocks(ui)))

    def _blocks(self, ui: Ui) -> Iterator[Block]:
        say, is_typed = ui.say, ui.model.platform.takes_lines
        records = ui.model.read(Games.history, self.length + 1, 0, self.unfinished_only)
        matches = registry.match.history_blocks(ui, self.unfinished_only)
        if not (records or matches or self.unfinished_only):
            yield Text(say("No games yet. Every game that you play is kept here."), "muted")
            return
        if not is_typed:
            label, turn = say("Unfinished games only"), self.setter("unfinished_only")
            yield ui.switch("unfinished", label, self.unfinished_only, turn)
        yield from matches
        if not records:
            yield from [Text(say("You have finished every game."), "muted")] * (not matches)
            return
        lines = []
        for number, record in enumerate(records[: self.length], 1):
            texts = *[str(number)] * is_typed, say.time(record.started), *_summary(say, record)
            open_it = partial(open_record, record=record)
            lines.append(ui.line(f"game-{number}", tuple(map(Cell, texts)), open_it))
        headings = () if is_typed else (say("Started"), say("Result"), say("Game"))
        yield Table("history-list", say("History"), headings, tuple(lines))
        if is_typed:
            yield Text(say("Type history NUMBER to open one."))
        elif len(records) > self.length:
            more = self.changing(length=self.length + _PAGE)
            yield Buttons((ui.button("more", say("Show more"), more),))


def _summary(say: Wording, record: Record) -> tuple[str, str]:
    if record.setup.mode is not Mode.SOLVE:
        return result(say, record), caption(say, record) or board_name(say, record.rules)
    # A worksheet has no result, and is known by its first row.
    first = (
        labels(replace(say, pegs=record.style.pegs), record.rows[0].guess) if record.rows else ""
    )
    return say.plural("{n} row", "{n} rows", len(record.rows)), joined(caption(say, record), first)
