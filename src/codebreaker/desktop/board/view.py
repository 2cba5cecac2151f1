"""The board: lays out its pieces, and shows the table on them. It holds no rule of the game."""

from collections.abc import Iterable
from itertools import takewhile
from operator import eq
from typing import TypeVar

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QScrollBar, QWidget

from codebreaker.core.colours import Colour
from codebreaker.core.draft import EMPTY
from codebreaker.core.position import Status
from codebreaker.core.record import Record
from codebreaker.desktop.board import names
from codebreaker.desktop.board.geometry import Area, Geometry, Spot, smallest_size
from codebreaker.desktop.board.pieces import Face, MarksPiece, OkPiece, PegPiece, Piece
from codebreaker.desktop.look import painting
from codebreaker.desktop.look.painting import HIDDEN
from codebreaker.desktop.look.theme import Look, ink
from codebreaker.desktop.words.language import tr
from codebreaker.play.table import Table

P = TypeVar("P", bound=Piece)


class Board(QWidget):
    """Made for one set of rules. Another board size gets another Board."""

    pressed = Signal(object)
    rows_moved = Signal()

    def __init__(self, parent: QWidget, table: Table, look: Look) -> None:
        super().__init__(parent)
        self.table, self.look, self.rules = table, look, table.record.rules
        self.geometry_now = Geometry(self.rules, smallest_size(self.rules))
        # The peg that a click on a hole places.
        self.picked: Colour | None = None
        self.spots: dict[Piece, Spot] = {}
        self._shown: Record | None = None
        self.highlights: dict[int, str] = {}
        self._tab_stops: list[Piece] = []
        self.setAccessibleName(tr("Board"))
        self.setMinimumSize(smallest_size(self.rules))
        self._make_pieces()
        self._scroll_bar = QScrollBar(self)
        # The first row is at the bottom.
        self._scroll_bar.setInvertedAppearance(True)
        self._scroll_bar.setInvertedControls(False)
        self._scroll_bar.setAccessibleName(tr("Rows"))
        self._scroll_bar.valueChanged.connect(self._place_pieces)

    def _make_pieces(self) -> None:
        # This is also the order of the Tab key, and that in which a screen reader lists them.
        rules, places = self.rules, range(self.rules.pegs)
        self.palette_pegs = [
            self._add(PegPiece, f"peg-{place + 1}", Spot(Area.PALETTE, 0, place))
            for place in range(rules.colours)
        ]
        self.holes: dict[int, list[PegPiece]] = {}
        self.marks: dict[int, MarksPiece] = {}
        for row in range(1, rules.attempts + 1):
            self.holes[row] = [
                self._add(PegPiece, f"hole-{row}-{place + 1}", Spot(Area.HOLES, row, place))
                for place in places
            ]
            self.marks[row] = self._add(MarksPiece, f"marks-{row}", Spot(Area.MARKS, row))
        self.ok = self._add(OkPiece, "ok", Spot(Area.OK))
        self.ok.setText(tr("OK"))
        self.secret = [
            self._add(PegPiece, f"secret-{place + 1}", Spot(Area.SECRET, 0, place))
            for place in places
        ]

    def _add(self, kind: type[P], identifier: str, spot: Spot) -> P:
        piece = kind(self, self.look, identifier)
        piece.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        # The mouse belongs to the board as a whole, since a drag crosses pieces.
        piece.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        piece.clicked.connect(self._report_press)
        self.spots[piece] = spot
        return piece

    def _report_press(self) -> None:
        if isinstance(piece := self.sender(), Piece):
            self.pressed.emit(self.spots[piece])

    @property
    def current_row(self) -> int | None:
        record = self.table.record
        return None if record.ended else len(record.rows) + 1

    @property
    def focused_spot(self) -> Spot | None:
        focused = self.window().focusWidget()
        return self.spots.get(focused) if isinstance(focused, Piece) else None

    def piece_at(self, point: QPoint) -> Piece | None:
        shown = (piece for piece in self.spots if not piece.isHidden())
        return next((piece for piece in shown if piece.geometry().contains(point)), None)

    def colour_at(self, spot: Spot) -> Colour | None:
        if spot.area is Area.PALETTE:
            return self.rules.palette[spot.place]
        peg = self.holes[spot.row][spot.place].face.peg if spot.area is Area.HOLES else EMPTY
        return None if peg == EMPTY else peg

    # Showing the table

    def refresh(self) -> None:
        record, before = self.table.record, self._shown
        self._shown = record
        is_same_game = before is not None and before.key == record.key
        if before is None or not is_same_game:
            self._show_position(self.holes)
        elif before.position != record.position:
            self._show_position(_changed_rows(before, record))
            self._animate_move(before)
        self._show_draft(animate=is_same_game)
        self._show_secret(animate=is_same_game)
        self._show_palette()
        self._set_tab_stops()

    def highlight(self, rows: dict[int, str]) -> None:
        """Outline these rows, each in its colour."""
        for number, _ in rows.items() ^ self.highlights.items():
            self._repaint_row(number)
        self.highlights = rows

    def _repaint_row(self, number: int) -> None:
        # An outline straddles the row's edge.
        self.update(self.geometry_now.row(number).toRect().adjusted(-2, 0, 2, 0))

    def _show_position(self, numbers: Iterable[int]) -> None:
        had_focus = self.focused_spot is not None
        played = dict(enumerate(self.table.record.rows, 1))
        self.scroll_to(self.current_row or len(played))
        for number in numbers:
            row = played.get(number)
            self.marks[number].show_marks(self.rules.pegs, row.marks if row else None)
            self.marks[number].describe(names.of_marks(number, row))
            self._place(self.marks[number])
            for place, hole in enumerate(self.holes[number]):
                face = Face(row.guess[place] if row else EMPTY)
                hole.show_face(face)
                hole.describe(names.of_hole(number, place, face))
            self._repaint_row(number)
        self._place(self.ok)
        if had_focus:
            self.focus_cursor()

    def _show_draft(self, animate: bool) -> None:
        if not (number := self.current_row):
            return
        draft, cursor = self.table.entry.draft, self.table.entry.cursor
        for place, hole in enumerate(self.holes[number]):
            is_cursor = place == cursor and not self.table.mode.plays_itself
            face = Face(draft.pegs[place], is_cursor, place in draft.held, is_cursor=is_cursor)
            if animate and face.peg not in (hole.face.peg, EMPTY):
                hole.drop_in()
            hole.show_face(face)
            hole.describe(names.of_hole(number, place, face))
        self.ok.show_ready(draft.code is not None)

    def _show_secret(self, animate: bool) -> None:
        secret = self.table.visible_secret or HIDDEN * self.rules.pegs
        for place, (piece, peg) in enumerate(zip(self.secret, secret, strict=True)):
            if animate and piece.face.peg == HIDDEN != peg:
                piece.drop_in(delay=60 * place)
            piece.show_face(Face(peg))
            piece.describe(names.of_secret(place, peg))

    def _show_palette(self) -> None:
        crossed_out = self.table.entry.draft.crossed_out
        for piece, colour in zip(self.palette_pegs, self.rules.palette, strict=True):
            face = Face(colour, colour == self.picked, crossed_out=colour in crossed_out)
            piece.show_face(face)
            piece.describe(names.of_palette_peg(face))

    def _animate_move(self, before: Record) -> None:
        number = len(self.table.record.rows)
        if number > len(before.rows):
            self.marks[number].animate(280)
            if self.table.position.status is Status.WON:
                for place, hole in enumerate(self.holes[number]):
                    hole.cheer(delay=200 + 70 * place)

    # Focus and scrolling

    def focus_cursor(self) -> None:
        """Go to the hole that a typed peg would fill, or to the last marks of a finished game."""
        if row := self.current_row:
            self.focus(self.holes[row][self.table.entry.cursor])
        elif played := len(self.table.record.rows):
            self.focus(self.marks[played], Qt.FocusReason.MouseFocusReason)
        else:
            self.focus(self.secret[0], Qt.FocusReason.MouseFocusReason)

    def focus(self, piece: Piece, reason: Qt.FocusReason = Qt.FocusReason.TabFocusReason) -> None:
        if row := self.spots[piece].row:
            self.scroll_to(row)
        piece.setFocus(reason)

    def scroll_to(self, row: int) -> None:
        # With a row to spare on either side, so that it is plain where the board goes on.
        lowest, highest = row + 1 - self.geometry_now.shown_rows, row - 2
        self._scroll_bar.setValue(max(lowest, min(self._scroll_bar.value(), highest)))

    def _set_tab_stops(self) -> None:
        """Tab stops once in each group of pieces, and the arrow keys move within it."""
        table, row = self.table, self.current_row
        stops: list[Piece] = [self.marks[len(table.record.rows)]] if table.record.rows else []
        if row:
            picked = self.rules.palette.find(self.picked or "")
            stops += [self.palette_pegs[picked], self.holes[row][table.entry.cursor], self.ok]
        if table.visible_secret:
            stops.append(self.secret[0])
        _set_focus_policy(self._tab_stops, Qt.FocusPolicy.ClickFocus)
        _set_focus_policy(stops, Qt.FocusPolicy.StrongFocus)
        self._tab_stops = stops

    def _place_pieces(self) -> None:
        self.geometry_now.scrolled = self._scroll_bar.value()
        in_sight = self.geometry_now.rows
        for piece, spot in self.spots.items():
            if not (spot.row and spot.row not in in_sight and piece.isHidden()):
                self._place(piece)
        self.update()
        self.rows_moved.emit()

    def _place(self, piece: Piece) -> None:
        """OK stands in for the marks of the current row."""
        spot, current_marks = self.spots[piece], Spot(Area.MARKS, self.current_row or 0)
        box = self.geometry_now.of(current_marks if piece is self.ok else spot)
        if box:
            piece.setGeometry(box.toRect())
        piece.setVisible(box is not None and spot != current_marks)

    # Qt's events

    def resizeEvent(self, event: QResizeEvent) -> None:
        geometry = self.geometry_now = Geometry(self.rules, self.size())
        spare_rows = self.rules.attempts - geometry.shown_rows
        self._scroll_bar.setGeometry(geometry.scroll_bar.toRect())
        self._scroll_bar.setRange(0, spare_rows)
        self._scroll_bar.setPageStep(geometry.shown_rows)
        self._scroll_bar.setVisible(spare_rows > 0)
        self._scroll_bar.setValue(0)
        self.scroll_to(self.current_row or len(self.table.record.rows))
        self._place_pieces()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not self._scroll_bar.underMouse():
            QApplication.sendEvent(self._scroll_bar, event)

    def paintEvent(self, event: QPaintEvent) -> None:
        geometry, theme = self.geometry_now, self.look.theme
        with painting.smooth_painter(self) as painter:
            for box, radius, fill in (
                (geometry.palette, 0.57, theme.tray),
                (geometry.tray, 0.27, theme.tray),
                (geometry.shield, 0.2, theme.shield),
            ):
                painting.paint_box(painter, theme, box, radius * geometry.cell, fill)
            for number in geometry.rows:
                if geometry.row(number).intersects(event.rect()):
                    self._paint_row(painter, number)

    def _paint_row(self, painter: QPainter, number: int) -> None:
        geometry, theme = self.geometry_now, self.look.theme
        box, radius = geometry.row(number).adjusted(0, 1, 0, -1), geometry.cell * 0.22
        is_current = number == self.current_row
        if is_current:
            painting.paint_box(painter, theme, box, radius, theme.current_row, ink(theme))
        elif colour := self.highlights.get(number):
            tint = QColor(colour)
            tint.setAlphaF(0.14)
            painting.paint_box(painter, theme, box, radius, tint, colour)
        colour = theme.text if is_current else theme.muted
        pixels = max(10, geometry.cell * 0.27)
        painting.paint_text(
            painter, geometry.row_number(number), str(number), colour, pixels, is_current
        )


def _changed_rows(before: Record, after: Record) -> range:
    """From the first row that differs, up to the later of the two current rows."""
    alike = sum(1 for _ in takewhile(bool, map(eq, before.rows, after.rows)))
    last = min(max(len(before.rows), len(after.rows)) + 1, after.rules.attempts)
    return range(alike + 1, last + 1)


def _set_focus_policy(pieces: Iterable[Piece], policy: Qt.FocusPolicy) -> None:
    for piece in pieces:
        piece.setFocusPolicy(policy)
