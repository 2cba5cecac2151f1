"""Every game played. Any of them opens, to be continued or reviewed."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QTime
from PySide6.QtWidgets import QCheckBox, QHeaderView, QTreeWidget, QTreeWidgetItem

from codebreaker.core.game_id import format_id
from codebreaker.core.position import Status
from codebreaker.core.record import Record
from codebreaker.desktop.dialogs.dialog import Dialog
from codebreaker.desktop.dialogs.transfer import Transfer
from codebreaker.desktop.widgets import STRETCH, Note, button, column, identify
from codebreaker.desktop.words.kinds import board_name, caption
from codebreaker.desktop.words.language import day_name, tr

if TYPE_CHECKING:
    from codebreaker.desktop.game_view import GameView

# More are fetched as the list is scrolled.
_PAGE = 60


class History(Dialog):
    def __init__(self, view: "GameView") -> None:
        super().__init__(view, tr("History"), "history")
        self._view, self._games = view, view.table.games
        self._records: list[Record] = []
        self._unfinished = QCheckBox(tr("Unfinished games only"))
        self._list = QTreeWidget()
        self._list.setRootIsDecorated(False)
        self._list.setUniformRowHeights(True)
        self._list.setHeaderLabels([tr("Started"), tr("Result"), tr("Game"), tr("Game ID")])
        self._list.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self._list.setAccessibleName(tr("History"))
        self._list.setMinimumHeight(20 * self.fontMetrics().height())
        self._note = Note()
        self._open = button(tr("Open"), self._open_game, "primary")
        transfer = Transfer(self, self._games)
        for widget, identifier in (
            (self._unfinished, "unfinished"),
            (self._list, "games"),
            (self._open, "open"),
        ):
            identify(widget, identifier)
        self._unfinished.toggled.connect(self._reload)
        transfer.told.connect(self._note.tell)
        transfer.finished.connect(self._reload)
        self._list.itemActivated.connect(self._open_game)
        self._list.currentItemChanged.connect(self._name_the_button)
        self._list.verticalScrollBar().valueChanged.connect(self._fetch_more_at_end)
        content = column(self._unfinished, self._list, self._note)
        self.fill(
            content, *transfer.buttons, STRETCH, self.close_button(), self._open, characters=104
        )
        self._reload()
        if not self._records:
            self._note.tell(tr("No games yet. Every game that you play is kept here."))
        self._list.setFocus()

    def _reload(self) -> None:
        self._list.clear()
        self._records = []
        self._fetch_more()
        if first := self._list.topLevelItem(0):
            self._list.setCurrentItem(first)
        self._name_the_button()

    def _fetch_more_at_end(self, position: int) -> None:
        if position and position == self._list.verticalScrollBar().maximum():
            self._fetch_more()

    def _fetch_more(self) -> None:
        page = self._games.history(_PAGE, len(self._records), self._unfinished.isChecked())
        self._records += page
        self._list.addTopLevelItems([QTreeWidgetItem(_cells(record)) for record in page])

    @property
    def _chosen(self) -> Record | None:
        place = self._list.currentIndex().row()
        return self._records[place] if 0 <= place < len(self._records) else None

    def _name_the_button(self) -> None:
        chosen = self._chosen
        self._open.setEnabled(chosen is not None)
        self._open.setText(tr("Continue") if chosen and not chosen.ended else tr("Open"))

    def _open_game(self) -> None:
        if (chosen := self._chosen) and self.isVisible():
            self.accept()
            latest = self._games.load(chosen.key) or chosen
            self._view.controller.leave_game(lambda: self._view.table.open(latest))


def _cells(record: Record) -> list[str]:
    started = record.started
    time = QLocale().toString(QTime(started.hour, started.minute), QLocale.FormatType.ShortFormat)
    result = {
        Status.PLAYING: tr("At row {row}", row=len(record.rows) + 1),
        Status.WON: tr("Cracked in {guesses}", guesses=record.guesses),
        Status.LOST: tr("Not cracked"),
        Status.REVEALED: tr("Revealed"),
    }[record.position.status]
    kind = caption(record) or board_name(record.rules)
    return [f"{day_name(started)}, {time}", result, kind, format_id(record.setup)]


make = History
