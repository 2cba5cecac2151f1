"""The room between the bars: the board, and beside it at times a panel."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from codebreaker.desktop.bars import MARGIN
from codebreaker.desktop.board.geometry import Geometry, natural_width
from codebreaker.desktop.board.view import Board
from codebreaker.desktop.window import Window

_ABOVE = 4


class Stage(QWidget):
    """The window widens for a panel, so that the board keeps its size and place."""

    board: Board

    def __init__(self, frame: Window) -> None:
        super().__init__()
        self._frame = frame
        self._panel: QWidget | None = None

    def set_board(self, board: Board) -> None:
        self.board = board
        board.show()
        self._arrange()

    def set_panel(self, panel: QWidget | None, width: int) -> None:
        room = width + MARGIN if panel else 0
        if (panel, room) == (self._panel, self._frame.panel_room):
            return
        board_room = self._frame.width() - self._frame.panel_room
        self._panel, self._frame.panel_room = panel, room
        self._arrange()
        self._resize_window(board_room + room)

    def fit_window_to_board(self) -> None:
        """Unless the player chose its size for this board."""
        if self._frame.sized_for == self.board.rules.title:
            return
        self._frame.sized_for = self.board.rules.title
        self._settle_layout()
        width = natural_width(self.board.rules, self._height)
        self._resize_window(width + 2 * MARGIN + self._frame.panel_room)

    @property
    def _height(self) -> int:
        return self.height() - _ABOVE

    def _settle_layout(self) -> None:
        # From the inside out for the least sizes, and back in for the places.
        view = self.parentWidget()
        for widget in (view, self._frame, view):
            if widget and (layout := widget.layout()):
                layout.activate()

    def _resize_window(self, width: int) -> None:
        window, screen = self._frame, self.screen().availableGeometry()
        if window.isMaximized() or window.isFullScreen():
            return
        self._settle_layout()
        window.resize(min(width, screen.width()), window.height())
        if window.isVisible() and (overhang := window.frameGeometry().right() - screen.right()) > 0:
            window.move(max(screen.left(), window.x() - overhang), window.y())

    def _arrange(self) -> None:
        self.setMinimumSize(
            self.board.minimumSize() + QSize(2 * MARGIN + self._frame.panel_room, _ABOVE)
        )
        room = QSize(self.width() - 2 * MARGIN - self._frame.panel_room, self._height)
        size = Geometry(self.board.rules, room).size
        width = size.width()
        left = (self.width() - width - self._frame.panel_room) // 2
        self.board.setGeometry(left, _ABOVE, width, self._height)
        if self._panel:
            # Level with the board, unless that is too short to be of use.
            height = size.height() if size.height() > 0.85 * self._height else self._height
            top = _ABOVE + (self._height - height) // 2
            self._panel.setGeometry(
                left + width + MARGIN, top, self._frame.panel_room - MARGIN, height
            )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
