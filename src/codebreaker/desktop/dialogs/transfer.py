"""The Export and Import buttons. The work is done on a thread, so the window stays alive."""

from collections.abc import Callable
from contextlib import closing, nullcontext
from pathlib import Path
from threading import Thread

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from codebreaker.core.errors import BadInputError
from codebreaker.desktop.widgets import button, identify
from codebreaker.desktop.words.language import tr, whole
from codebreaker.desktop.words.troubles import wrappable
from codebreaker.store.games import Games, open_games
from codebreaker.store.transfer import export_games, import_games


class Transfer(QObject):
    """It has no parent, so that it lasts as long as its thread even if the dialog closes."""

    # What to tell the player, and whether it is a problem.
    told = Signal(str, bool)
    finished = Signal()

    def __init__(self, dialog: QWidget, games: Games) -> None:
        super().__init__()
        self._dialog, self._games = dialog, games
        self.buttons = (
            button(tr("Export…"), self._ask_export),
            button(tr("Import…"), self._ask_import),
        )
        for made, identifier in zip(self.buttons, ("export", "import"), strict=True):
            identify(made, identifier)

    def _ask_export(self) -> None:
        files = self._file_dialog(tr("Export Games"), _export)
        files.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        files.setDefaultSuffix("json")
        files.selectFile("codebreaker-games.json")
        files.open()

    def _ask_import(self) -> None:
        files = self._file_dialog(tr("Import Games"), _import)
        files.setFileMode(QFileDialog.FileMode.ExistingFile)
        files.open()

    def _file_dialog(self, title: str, job: Callable[[Games, Path], str]) -> QFileDialog:
        files = QFileDialog(
            self._dialog, title, str(Path.home()), f"JSON (*.json);;{tr('All files')} (*)"
        )
        files.setViewMode(QFileDialog.ViewMode.List)
        files.addActions(self._dialog.actions())
        files.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        files.fileSelected.connect(
            lambda name: Thread(target=self._work, args=(job, Path(name))).start()
        )
        return files

    def _work(self, job: Callable[[Games, Path], str], path: Path) -> None:
        self.told.emit(tr("Working…"), False)
        # A connection of its own, unless the games are in this one's memory alone.
        is_saving = self._games.database.is_saving
        try:
            with (
                closing(open_games(self._games.folder))
                if is_saving
                else nullcontext(self._games) as games
            ):
                self.told.emit(job(games, path), False)
        except BadInputError as error:
            self.told.emit(str(error), True)
        self.finished.emit()


def _export(games: Games, path: Path) -> str:
    return tr("Exported %Ln game(s) to {path}", n=export_games(games, path), path=wrappable(path))


def _import(games: Games, path: Path) -> str:
    added, updated, unchanged = map(whole, import_games(games, path))
    return tr(
        "Imported. New: {added}. Played further: {updated}. Here already: {unchanged}.",
        added=added,
        updated=updated,
        unchanged=unchanged,
    )
