"""The window itself: its size, its coming up and its closing. What is in it is the GameView.

It opens before the rest of the game has loaded, so this module imports as little as it can.
"""

import re

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QColor, QPalette, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from codebreaker.core.version import NAME
from codebreaker.desktop.look.theme import theme_for
from codebreaker.play.settings import Settings

_FIRST_SIZE = QSize(384, 740)
# Leaves room for a title bar and a task bar.
_SHARE_OF_SCREEN = 0.88
_SETTLED_MILLISECONDS = 250


class Window(QWidget):
    """It opens at the size that it last had, not counting any panel."""

    # It is closed, but the program need not end.
    closed = Signal()
    quit_wanted = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.setWindowTitle(NAME)
        self._settings = settings
        # The board that the size was chosen for, and what a panel adds to the width.
        self.sized_for = settings.window_board
        self.panel_room = 0
        self._is_quitting = False
        self._size_saver = QTimer(self, singleShot=True, interval=_SETTLED_MILLISECONDS)
        self._size_saver.timeout.connect(self._save_size)
        self.resize(self._opening_size())
        self._wear_background()

    def bring_up(self) -> None:
        if self.isMinimized():
            self.showNormal()
        self.show()
        self.raise_()
        self.activateWindow()

    def return_if_activated(self, state: Qt.ApplicationState) -> None:
        """This is all that Qt reports of a click on the Dock."""
        if state == Qt.ApplicationState.ApplicationActive and not self.isVisible():
            self.bring_up()

    def quit(self) -> None:
        self._is_quitting = True
        self._save_size()
        self.quit_wanted.emit()

    def _opening_size(self) -> QSize:
        screen = self.screen().availableSize()
        if saved := re.fullmatch(r"([0-9]{1,5})x([0-9]{1,5})", self._settings.window_size):
            return QSize(int(saved[1]), int(saved[2])).boundedTo(screen)
        return _FIRST_SIZE * min(1, screen.height() * _SHARE_OF_SCREEN / _FIRST_SIZE.height())

    def _wear_background(self) -> None:
        """The theme's colour, for the moment before the game is drawn."""
        palette = self.palette()
        is_dark = palette.window().color().lightnessF() < 0.5
        palette.setColor(
            QPalette.ColorRole.Window, QColor(theme_for(self._settings.theme, is_dark).window)
        )
        # A palette of the window's own would outlast a change of theme.
        QApplication.setPalette(palette)

    def _save_size(self) -> None:
        if not (self.isMaximized() or self.isFullScreen()):
            self._settings.window_size = f"{self.width() - self.panel_room}x{self.height()}"
            self._settings.window_board = self.sized_for

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._size_saver.start()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._save_size()
        if not self._is_quitting:
            self.closed.emit()
