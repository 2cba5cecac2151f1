"""Every game played. Any of them opens, to be continued or reviewed."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from codebreaker.core.errors import IllegalMoveError
from codebreaker.core.message import Message
from codebreaker.core.text import parse_number
from codebreaker.session.features.starting import open_record
from codebreaker.session.features.transfer import transfer_button
from codebreaker.session.model import Model
from codebreaker.session.scenes import Scene
from codebreaker.session.screen import Block, Buttons, Cell, Panel, Table, Text
from codebreaker.session.ui import Ui
from codebreaker.store.games import Games
from codebreaker.words.kinds import board_name, caption, result

_PAGE, _TYPED_PAGE = 30, 15


def show(model: Model, number: str = "") -> Model:
    if not number:
        return model.show_dialog(History(_TYPED_PAGE if model.platform.takes_lines else _PAGE))
    if not (found := model.read(Games.history, 1, parse_number(number) - 1)):
        raise IllegalMoveError(Message("The history has no game {number}.", number=number))
    return open_record(model, found[0])


@dataclass(frozen=True)
class History(Scene):
    length: int
    unfinished_only: bool = False

    def view(self, ui: Ui) -> Panel:
        has_files = not ui.model.platform.takes_lines
        buttons = transfer_button(ui, "export", True), transfer_button(ui, "import", False)
        return Panel(
            "history-dialog", ui.say("History"), tuple(self._blocks(ui)), buttons * has_files
        )

    def _blocks(self, ui: Ui) -> Iterator[Block]:
        say, is_typed = ui.say, ui.model.platform.takes_lines
        records = ui.model.read(Games.history, self.length + 1, 0, self.unfinished_only)
        if not is_typed:
            label, turn = say("Unfinished games only"), self.setter("unfinished_only")
            yield ui.switch("unfinished", label, self.unfinished_only, turn)
        if not records:
            yield Text(say("No games yet. Every game that you play is kept here."), "muted")
            return
        lines = []
        for number, record in enumerate(records[: self.length], 1):
            kind = caption(say, record) or board_name(say, record.rules)
            texts = *[str(number)] * is_typed, say.time(record.started), result(say, record), kind
            open_it = partial(open_record, record=record)
            lines.append(ui.line(f"game-{number}", tuple(map(Cell, texts)), open_it))
        headings = () if is_typed else (say("Started"), say("Result"), say("Game"))
        yield Table("games", say("History"), headings, tuple(lines))
        if is_typed:
            yield Text(say("Type history NUMBER to open one."))
        elif len(records) > self.length:
            more = self.changing(length=self.length + _PAGE)
            yield Buttons((ui.button("more", say("Show more"), more),))
