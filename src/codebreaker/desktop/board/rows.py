"""The rows of a board, the first at the bottom."""

from itertools import pairwise

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from codebreaker.desktop.board.geometry import Geometry
from codebreaker.desktop.look import painting
from codebreaker.desktop.look.signs import paint_disc, paint_sign
from codebreaker.desktop.look.theme import Theme, colour_of, ink
from codebreaker.desktop.pieces import MarksView, PegView
from codebreaker.desktop.widgets import Context
from codebreaker.session.screen import BoardRow


class RowView(QWidget):
    places: Geometry

    def __init__(self, parent: QWidget, context: Context, row: BoardRow) -> None:
        super().__init__(parent)
        self._look, self.row, self._is_current = context.look, row, False
        self.holes = [PegView(self, context, hole.id) for hole in row.holes]
        self.marks = MarksView(self, context, f"marks-{row.number}")
        self._draw_pieces()

    def draw(self, row: BoardRow, is_current: bool) -> None:
        before, was_current = self.row, self._is_current
        if (row, is_current) == (before, was_current):
            return
        self.row, self._is_current = row, is_current
        self._draw_pieces()
        if (_ground(row), is_current) != (_ground(before), was_current):
            self._show_marks()
            self.update()

    def _draw_pieces(self) -> None:
        row = self.row
        any_lit = any(hole.lit for hole in row.holes)
        for view, hole in zip(self.holes, row.holes, strict=True):
            view.is_cursor = self._is_current and hole.ringed
            view.draw(hole, is_dimmed=any_lit and not hole.lit)
        name = f"{row.marks_name}. {row.badge.name}" if row.badge else row.marks_name
        self.marks.draw(len(row.holes), row.marks, name, row.marks_lit)

    def _show_marks(self) -> None:
        """Counters stand in for them, and so does OK in the current row."""
        self.marks.setVisible(not (self._is_current or self.row.counters))

    def place(self, places: Geometry) -> None:
        self.places = places
        for place, hole in enumerate(self.holes):
            hole.setGeometry(places.hole(place))
        self.marks.setGeometry(places.marks)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, row, cell = self._look.theme, self.row, self.places.cell
        if self.places.needs.form == "shield":
            return
        box, radius = QRectF(self.rect()).adjusted(1, 1, -1, -1), cell * 0.22
        with painting.smooth_painter(self) as painter:
            if self._is_current:
                painting.paint_box(painter, theme, box, radius, theme.current_row, ink(theme))
            elif row.tone:
                colour = colour_of(theme, row.tone)
                painting.paint_box(painter, theme, box, radius, painting.tint(colour), colour)
            colour, pixels = theme.text if self._is_current else theme.muted, max(10, cell * 0.27)
            number = QRectF(self.places.number)
            painting.paint_text(painter, number, str(row.number), colour, pixels, self._is_current)
            if row.would_be:
                self._paint_would_be(painter)
            if badge := row.badge:
                centre = QRectF(self.places.badge).center()
                paint_disc(painter, theme, centre, cell * 0.27, colour_of(theme, badge.tone))
                paint_sign(painter, centre, cell * 0.16, badge.sign, theme.card)

    def _paint_would_be(self, painter: QPainter) -> None:
        """In a dashed frame, so that they are not taken for the row's own."""
        theme, cell = self._look.theme, QRectF(self.places.would_be)
        painting.paint_marks(painter, cell, theme, len(self.holes), self.row.would_be)
        inset = cell.height() * 0.08
        painter.setPen(QPen(QColor(colour_of(theme, self.row.tone)), 1.4, Qt.PenStyle.DashLine))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(cell.adjusted(inset, inset, -inset, -inset), 2 * inset, 2 * inset)


def _ground(row: BoardRow) -> object:
    """What the row paints itself, behind its pieces."""
    return row.tone, row.would_be, row.badge, bool(row.counters)


class RowsView(QWidget):
    """It paints its own ground, so that Qt scrolls it by moving pixels and paints only new rows."""

    def __init__(self, parent: QWidget, context: Context, rows: tuple[BoardRow, ...]) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._look = context.look
        self.rows = [RowView(self, context, row) for row in rows]
        # The rows that have scrolled out at the bottom.
        self._scrolled = 0

    def place(self, places: Geometry, scrolled: int) -> None:
        self._places, self._scrolled = places, scrolled
        self.setGeometry(places.rows)
        for row in self.rows:
            row.resize(self.width(), places.cell)
            row.place(places)
        self._put_rows()
        self.update()

    def scroll_to(self, scrolled: int) -> None:
        if self._places.is_pinned:
            self.update()
        else:
            self.scroll(0, (scrolled - self._scrolled) * self._places.cell)
        self._scrolled = scrolled
        self._put_rows()

    def _put_rows(self) -> None:
        in_view = self._places.rows_in_view(self._scrolled)
        for place, number in enumerate(in_view, 1):
            self.rows[number - 1].move(0, self.height() - place * self._places.cell)
        for number, row in enumerate(self.rows, 1):
            row.setVisible(number in in_view)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(tray_colour(self._look.theme, self._places)))
            painter.setPen(QPen(QColor(self._look.theme.muted), 1, Qt.PenStyle.DashLine))
            for lower, upper in pairwise(self._places.rows_in_view(self._scrolled)):
                # Rows are left out here.
                if upper > lower + 1:
                    height = self.rows[lower - 1].y()
                    painter.drawLine(0, height, self.width(), height)


def tray_colour(theme: Theme, places: Geometry) -> str:
    # In the flat theme the shield is of the very colour of a hole.
    return theme.shield if places.needs.form == "shield" and not theme.flat else theme.tray
