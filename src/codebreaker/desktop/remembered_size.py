"""The window opens at the size that it last had, not counting any panel."""

import re

from PySide6.QtCore import QSize, QTimer

from codebreaker.desktop.stage import Stage
from codebreaker.play.settings import Settings

_FIRST_HEIGHT = 740
# Leaves room for a title bar and a task bar.
_SHARE_OF_SCREEN = 0.88
_SETTLED_MILLISECONDS = 250


class RememberedSize:
    def __init__(self, stage: Stage, settings: Settings) -> None:
        self._stage, self._settings = stage, settings
        self._timer = QTimer(stage, singleShot=True, interval=_SETTLED_MILLISECONDS)
        self._timer.timeout.connect(self.save)
        window, screen = stage.window(), stage.screen().availableSize()
        size = QSize(screen.width(), min(_FIRST_HEIGHT, round(screen.height() * _SHARE_OF_SCREEN)))
        if saved := re.fullmatch(r"([0-9]{1,5})x([0-9]{1,5})", settings.window_size):
            size = QSize(int(saved[1]), int(saved[2]))
        window.resize(size.boundedTo(screen))
        if not saved or settings.window_board != stage.board.rules.title:
            stage.fit_window_to_board()

    def save_soon(self) -> None:
        self._timer.start()

    def save(self) -> None:
        stage, window = self._stage, self._stage.window()
        if not (window.isMaximized() or window.isFullScreen()):
            self._settings.window_size = f"{window.width() - stage.panel_room}x{window.height()}"
            self._settings.window_board = stage.board.rules.title
