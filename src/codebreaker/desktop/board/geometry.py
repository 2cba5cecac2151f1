"""Where each piece of a board goes. Lengths are in cells: a cell is the room for one peg."""

from enum import Enum, auto
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, QSizeF

from codebreaker.core.rules import ORIGINAL, Rules
from codebreaker.desktop.look.painting import PIN_PITCH, pin_columns

_PALETTE_WIDTH = 1.14
_TRAY_LEFT = _PALETTE_WIDTH + 0.2
_HOLES_LEFT = _TRAY_LEFT + 0.8
_MARGIN = 0.14
_SHIELD_HEIGHT = 1.04
_ABOVE_ROWS = _SHIELD_HEIGHT + 2 * _MARGIN
_SCROLL_BAR_WIDTH = 0.36

# In pixels. A long board scrolls rather than shrink its cells below the comfortable size.
SMALLEST_CELL = 24
COMFORTABLE_CELL = 34
LARGEST_CELL = 120


class Area(Enum):
    PALETTE = auto()
    HOLES = auto()
    MARKS = auto()
    SECRET = auto()
    OK = auto()


class Spot(NamedTuple):
    """Rows count from 1, and places along a row or the palette from 0."""

    area: Area
    row: int = 0
    place: int = 0


def smallest_size(rules: Rules) -> QSize:
    return (_size_in_cells(rules, _rows_always_shown(rules)) * SMALLEST_CELL).toSize()


def natural_width(rules: Rules, height: int) -> int:
    """The width for this height. A short board does not get giant pegs to fill it."""
    boundless = QSize(LARGEST_CELL * 100, height)
    geometry = Geometry(rules, boundless)
    largest_cell = Geometry(ORIGINAL, boundless).cell * 1.2
    return ceil(geometry.size.width() * min(1, largest_cell / geometry.cell))


def _rows_always_shown(rules: Rules) -> int:
    return min(rules.attempts, ORIGINAL.attempts)


def _marks_width(rules: Rules) -> float:
    return max(1.3, pin_columns(rules.pegs) * PIN_PITCH + 0.2)


def _size_in_cells(rules: Rules, shown_rows: int) -> QSizeF:
    scroll_bar = _SCROLL_BAR_WIDTH if rules.attempts > _rows_always_shown(rules) else 0
    width = _HOLES_LEFT + rules.pegs + _marks_width(rules) + 2 * _MARGIN + scroll_bar
    return QSizeF(width, max(_ABOVE_ROWS + shown_rows + _MARGIN, rules.colours + _MARGIN))


class Geometry:
    """The largest board that fits a room of this size, centred in it."""

    def __init__(self, rules: Rules, room: QSize) -> None:
        self.rules = rules
        fewest = _rows_always_shown(rules)
        cell = max(1, min(COMFORTABLE_CELL, room.width() / _size_in_cells(rules, fewest).width()))
        fitting = int(room.height() / cell - _ABOVE_ROWS - _MARGIN)
        self.shown_rows = max(fewest, min(fitting, rules.attempts))
        # The rows that have scrolled out at the bottom.
        self.scrolled = 0
        cells = _size_in_cells(rules, self.shown_rows)
        largest = min(room.width() / cells.width(), room.height() / cells.height())
        # Whole pixels, so that all pegs come out alike.
        self.cell = max(1, min(int(largest + 0.02), LARGEST_CELL))
        self.size = (cells * self.cell).toSize()
        self._width, self._height = cells.width(), cells.height()
        self._left = (room.width() - self.size.width()) // 2
        self._top = (room.height() - self.size.height()) // 2

    @property
    def rows(self) -> range:
        """The numbers of the rows in sight."""
        return range(self.scrolled + 1, self.scrolled + self.shown_rows + 1)

    @property
    def palette(self) -> QRectF:
        height = self.rules.colours + _MARGIN
        return self._box(0, self._height - height, _PALETTE_WIDTH, height)

    @property
    def tray(self) -> QRectF:
        return self._box(_TRAY_LEFT, 0, self._width - _TRAY_LEFT, self._height)

    @property
    def shield(self) -> QRectF:
        return self._box(_HOLES_LEFT - 0.1, _MARGIN, self.rules.pegs + 0.2, _SHIELD_HEIGHT)

    @property
    def scroll_bar(self) -> QRectF:
        left = self._width - _SCROLL_BAR_WIDTH - _MARGIN / 2
        return self._box(left, self._row_top(self.rows[-1]), _SCROLL_BAR_WIDTH, self.shown_rows)

    def row(self, number: int) -> QRectF:
        left, right = _TRAY_LEFT + 0.1, self._marks_left + _marks_width(self.rules) + 0.04
        return self._box(left, self._row_top(number), right - left, 1)

    def row_number(self, number: int) -> QRectF:
        return self._box(_TRAY_LEFT + 0.1, self._row_top(number), 0.66, 1)

    def of(self, spot: Spot) -> QRectF | None:
        """None for a piece that has scrolled out of sight."""
        if spot.area is Area.PALETTE:
            top = self._height - self.rules.colours - _MARGIN / 2
            return self._box((_PALETTE_WIDTH - 1) / 2, top + spot.place, 1, 1)
        if spot.area is Area.SECRET:
            return self._box(_HOLES_LEFT + spot.place, _MARGIN + (_SHIELD_HEIGHT - 1) / 2, 1, 1)
        if spot.row not in self.rows:
            return None
        if spot.area is Area.HOLES:
            return self._box(_HOLES_LEFT + spot.place, self._row_top(spot.row), 1, 1)
        return self._box(self._marks_left, self._row_top(spot.row), _marks_width(self.rules), 1)

    @property
    def _marks_left(self) -> float:
        return _HOLES_LEFT + self.rules.pegs + _MARGIN

    def _row_top(self, number: int) -> float:
        return self._height - _MARGIN - (number - self.scrolled)

    def _box(self, left: float, top: float, width: float, height: float) -> QRectF:
        x, y, w, h = (round(length * self.cell) for length in (left, top, width, height))
        return QRectF(self._left + x, self._top + y, w, h)
