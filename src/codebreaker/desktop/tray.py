"""The icon on the icon bar, which today is the system tray."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication, QMenu, QSystemTrayIcon

from codebreaker.core.version import NAME
from codebreaker.desktop.game_view import GameView
from codebreaker.desktop.words.language import tr


class Tray(QObject):
    def __init__(self, view: GameView) -> None:
        super().__init__(view)
        self._view = view
        self._icon: QSystemTrayIcon | None = None
        self._show_icon()

    def keep_game_or_quit(self) -> None:
        """As the window closes: keep the game here, unless it could not be reached again."""
        settings = self._view.table.settings
        icon = self._show_icon() if settings.stay_in_tray else None
        if icon is None:
            self._view.frame.quit()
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
            menu = QMenu(self._view)
            for action in (self._view.commands.info, self._view.commands.quit):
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
            self._view.frame.bring_up()
