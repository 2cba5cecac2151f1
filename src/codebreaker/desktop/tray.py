"""The icon on the icon bar, which today is the system tray."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication, QMenu, QSystemTrayIcon

from codebreaker.desktop.window import Window
from codebreaker.desktop.words.language import tr
from codebreaker.desktop.words.status import NAME


class Tray(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self._icon: QSystemTrayIcon | None = None
        self._show_icon()

    def keep_game_or_quit(self) -> None:
        """As the window closes: keep the game here, unless it could not be reached again."""
        settings = self._window.table.settings
        icon = self._show_icon() if settings.stay_in_tray else None
        if icon is None:
            self._window.quit()
        elif not settings.tray_explained:
            settings.tray_explained = True
            text = tr("Your game is waiting here. Click to play on. Settings can turn this off.")
            icon.showMessage(NAME, text)

    def _show_icon(self) -> QSystemTrayIcon | None:
        # Asked afresh each time: a tray may start late, or end, and an icon made without one
        # never registers.
        if not QSystemTrayIcon.isSystemTrayAvailable():
            return None
        if self._icon is None:
            menu = QMenu(self._window)
            for action in (self._window.commands.info, self._window.commands.quit):
                menu.addAction(action.text()).triggered.connect(action.trigger)
            self._icon = QSystemTrayIcon(QApplication.windowIcon(), self, toolTip=NAME)
            self._icon.setContextMenu(menu)
            self._icon.activated.connect(self._on_click)
            self._icon.show()
        return self._icon

    def _on_click(self, reason: QSystemTrayIcon.ActivationReason) -> None:
        if reason == QSystemTrayIcon.ActivationReason.MiddleClick and self._icon:
            self._icon.contextMenu().popup(QCursor.pos())
        elif reason != QSystemTrayIcon.ActivationReason.Context:
            self._window.bring_up()
