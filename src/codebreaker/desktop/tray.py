"""The icon on the icon bar, which today is the system tray."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication, QMenu, QSystemTrayIcon

from codebreaker.desktop.menu import fill_menu
from codebreaker.desktop.window import Window
from codebreaker.session.commands import Closed, Press
from codebreaker.session.screen import NAME

_ACTIONS = ("info", "quit")


class Tray(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self._icon: QSystemTrayIcon | None = None
        window.closed.connect(lambda: window.session.do(Closed(self.show_icon() is not None)))
        window.tray_to_explain.connect(self._explain)

    def _explain(self) -> None:
        if self._icon:
            self._icon.showMessage(NAME, self._window.drawn.names.in_tray)

    def show_icon(self) -> QSystemTrayIcon | None:
        # Asked afresh each time: a tray may start late, or end, and an icon made without one
        # never registers.
        if not QSystemTrayIcon.isSystemTrayAvailable():
            return None
        if self._icon is None:
            self._menu = QMenu(self._window)
            self._fill_menu()
            # The language may have changed.
            self._menu.aboutToShow.connect(self._fill_menu)
            self._icon = QSystemTrayIcon(QApplication.windowIcon(), self, toolTip=NAME)
            self._icon.setContextMenu(self._menu)
            self._icon.activated.connect(self._on_click)
            self._icon.show()
        return self._icon

    def _fill_menu(self) -> None:
        window = self._window
        buttons = (button for group in window.drawn.menu for button in group)
        offered = [button._replace(key="") for button in buttons if button.id in _ACTIONS]
        fill_menu(self._menu, [offered], lambda action: window.session.do(Press(action)))

    def _on_click(self, reason: QSystemTrayIcon.ActivationReason) -> None:
        if reason == QSystemTrayIcon.ActivationReason.MiddleClick:
            self._menu.popup(QCursor.pos())
        elif reason != QSystemTrayIcon.ActivationReason.Context:
            self._window.bring_up()
