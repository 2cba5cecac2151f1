"""Every game played. Any of them opens, to be continued or reviewed."""

from collections.abc import Iterator
from functools import partial

from codebreaker.core.record import Record
from codebreaker.session.controls import Controls
from codebreaker.session.platform import Kind
from codebreaker.session.screen import (
    Ask,
    Block,
    Button,
    Buttons,
    Cell,
    Panel,
    PickFile,
    Progress,
    Table,
    Text,
)
from codebreaker.session.state import Notice, State, View
from codebreaker.session.transfer import Transfer
from codebreaker.words.kinds import board_name, caption
from codebreaker.words.language import _, time_name
from codebreaker.words.status import result

_PAGE = 30


def cells(record: Record) -> tuple[Cell, ...]:
    kind = caption(record) or board_name(record.rules)
    return Cell(time_name(record.started)), Cell(result(record)), Cell(kind)


def transfer_button(state: State, ui: Controls, id: str, is_export: bool) -> Button:
    if is_export:
        label, pick = _("Export…"), PickFile(_("Export Games"), "codebreaker-games.json")
    else:
        label, pick = _("Import…"), PickFile(_("Import Games"))

    def start() -> None:
        state.transfer = Transfer(is_export)
        state.dialog = state.dialog or History(state)
        state.effects.append(pick)

    is_idle = not (state.transfer and state.transfer.path)
    return ui.button(id, label, start, enabled=is_idle, starts=pick)


def give_up_transfer(state: State) -> None:
    state.transfer = None
    state.say(
        _("Export and import need a connection the first time. Connect, and try again."),
        is_problem=True,
    )


def finish_transfer(state: State) -> None:
    """Say how it went, if it is over."""
    transfer = state.transfer
    if not (transfer and transfer.outcome):
        return
    state.transfer, state.notice = None, Notice(*transfer.outcome)
    if isinstance(state.dialog, History):
        state.dialog = History(state)
    if transfer.is_export and not state.notice.is_problem and state.platform.kind is Kind.BROWSER:
        state.effects.append(Ask("hand-over"))


class History(View):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._filter(False)

    def _filter(self, unfinished_only: bool) -> None:
        self._unfinished_only = unfinished_only
        self._records: list[Record] = []
        self._fetch_more()

    def _fetch_more(self) -> None:
        page = self.table.games.history(_PAGE + 1, len(self._records), self._unfinished_only)
        self._records += page[:_PAGE]
        self._has_more = len(page) > _PAGE

    def make(self, ui: Controls) -> Panel:
        buttons = (
            transfer_button(self.state, ui, "export", is_export=True),
            transfer_button(self.state, ui, "import", is_export=False),
        )
        return Panel("history-dialog", _("History"), tuple(self._blocks(ui)), buttons)

    def _blocks(self, ui: Controls) -> Iterator[Block]:
        if (transfer := self.state.transfer) and transfer.path:
            yield Progress(_("Working…"), transfer.fraction)
        yield ui.switch(
            "unfinished", _("Unfinished games only"), self._unfinished_only, self._filter
        )
        if not self._records:
            yield Text(_("No games yet. Every game that you play is kept here."), "muted")
            return
        lines = tuple(
            ui.line(f"game-{number}", cells(record), partial(self._open, record))
            for number, record in enumerate(self._records, 1)
        )
        yield Table("games", _("History"), (_("Started"), _("Result"), _("Game")), lines)
        if self._has_more:
            yield Buttons((ui.button("more", _("Show more"), self._fetch_more),))

    def _open(self, record: Record) -> None:
        latest = self.table.games.load(record.key) or record
        self.state.leave_game(lambda: self.table.open(latest))
