"""Where each part of a board goes. Lengths are in cells: a cell is the room for one peg."""

from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, QSizeF

from codebreaker.desktop.look.painting import marks_width
from codebreaker.session.screen import Board

_PALETTE_WIDTH = 1.14
_TRAY_LEFT = _PALETTE_WIDTH + 0.2
_ROWS_LEFT = _TRAY_LEFT + 0.1
_NUMBER_WIDTH = 0.7
_MARGIN = 0.14
_SHIELD_HEIGHT = 1.04
_ABOVE_ROWS = _SHIELD_HEIGHT + 2 * _MARGIN
_SCROLL_BAR_WIDTH = 0.36

# A board of the original's height scrolls only to make room for a panel.
_ORIGINAL_ROWS = 12

# In pixels. A long board scrolls rather than shrink its cells below the comfortable size.
SMALLEST_CELL = 24
COMFORTABLE_CELL = 34
_LARGEST_CELL = 120


class Shape(NamedTuple):
    pegs: int
    colours: int
    rows: int

    @staticmethod
    def of(board: Board) -> "Shape":
        return Shape(len(board.secret), len(board.palette), len(board.rows))


class Geometry:
    """The largest board that fits a room of this size.

    A `squeezed` one may show no more rows than the pegs at its side are tall.
    """

    def __init__(
        self, shape: Shape, room: QSize, *, squeezed: bool = False, would_be: bool = False
    ) -> None:
        self.shape = shape
        self._marks_width = max(1.3, marks_width(shape.pegs))
        self._row_width = _NUMBER_WIDTH + shape.pegs + _MARGIN + self._marks_width + 0.04
        self._row_width += self._marks_width * would_be
        fewest = min(shape.rows, max(3, shape.colours - 1) if squeezed else _ORIGINAL_ROWS)
        self.smallest_size = (self._cells(fewest) * SMALLEST_CELL).toSize()
        cell = max(1, min(COMFORTABLE_CELL, room.width() / self._cells(fewest).width()))
        fitting = int(room.height() / cell - _ABOVE_ROWS - _MARGIN)
        self.shown_rows = max(fewest, min(fitting, shape.rows))
        cells = self._cells(self.shown_rows)
        # A short board does not get giant pegs to fill the room.
        tall = max(cells.height(), 0 if squeezed else _ORIGINAL_ROWS - 1)
        largest = min(room.width() / cells.width(), room.height() / tall)
        # Whole pixels, so that all pegs come out alike.
        self.cell = max(1, min(int(largest + 0.02), _LARGEST_CELL))
        self.size = (cells * self.cell).toSize()
        self._width, self._height = cells.width(), cells.height()

    def _cells(self, shown_rows: int) -> QSizeF:
        scroll_bar = _SCROLL_BAR_WIDTH if shown_rows < self.shape.rows else 0
        height = max(_ABOVE_ROWS + shown_rows, self.shape.colours) + _MARGIN
        return QSizeF(_ROWS_LEFT + self._row_width + 0.1 + scroll_bar, height)

    # On the board

    @property
    def palette(self) -> QRect:
        height = self.shape.colours + _MARGIN
        return self._box(0, self._height - height, _PALETTE_WIDTH, height)

    def palette_peg(self, place: int) -> QRect:
        top = self._height - self.shape.colours - _MARGIN / 2
        return self._box((_PALETTE_WIDTH - 1) / 2, top + place, 1, 1)

    @property
    def tray(self) -> QRect:
        return self._box(_TRAY_LEFT, 0, self._width - _TRAY_LEFT, self._height)

    @property
    def shield(self) -> QRect:
        left = _ROWS_LEFT + _NUMBER_WIDTH - 0.1
        return self._box(left, _MARGIN, self.shape.pegs + 0.2, _SHIELD_HEIGHT)

    def secret_peg(self, place: int) -> QRect:
        top = round((_MARGIN + (_SHIELD_HEIGHT - 1) / 2) * self.cell)
        return self.hole(place).translated(self.rows.left(), top)

    @property
    def rows(self) -> QRect:
        """Those in sight."""
        top = self._height - _MARGIN - self.shown_rows
        return self._box(_ROWS_LEFT, top, self._row_width, self.shown_rows)

    @property
    def scroll_bar(self) -> QRect:
        rows = self.rows
        return QRect(
            rows.right() + 2, rows.top(), round(_SCROLL_BAR_WIDTH * self.cell), rows.height()
        )

    # In a row

    @property
    def number(self) -> QRect:
        return self._box(0, 0, _NUMBER_WIDTH - 0.04, 1)

    def hole(self, place: int) -> QRect:
        return self._box(_NUMBER_WIDTH, 0, 1, 1).translated(place * self.cell, 0)

    @property
    def marks(self) -> QRect:
        return self._box(_NUMBER_WIDTH + self.shape.pegs + _MARGIN, 0, self._marks_width, 1)

    @property
    def would_be(self) -> QRect:
        return self.marks.translated(self.marks.width(), 0)

    def _box(self, left: float, top: float, width: float, height: float) -> QRect:
        return QRect(*(round(length * self.cell) for length in (left, top, width, height)))
