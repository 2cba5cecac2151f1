"""The board: the pegs at the side, the rows, OK and the secret."""

from PySide6.QtCore import QPoint, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QScrollBar, QWidget

from codebreaker.desktop.board.geometry import Geometry, Shape
from codebreaker.desktop.board.rows import RowsView, RowView
from codebreaker.desktop.look import painting
from codebreaker.desktop.pieces import OkView, PegView, PieceView
from codebreaker.desktop.widgets import Context, describe
from codebreaker.session.screen import HIDDEN, Board, Names


class BoardView(QWidget):
    """Made for one shape of board. Another shape gets another view."""

    scrolled = Signal()

    def __init__(self, parent: QWidget, context: Context, board: Board) -> None:
        super().__init__(parent)
        self.context, self.shape = context, Shape.of(board)
        self.board = board._replace(key="")
        self.places: Geometry | None = None
        # This is also the order of the Tab key, and that in which a screen reader lists them.
        self.palette_pegs = [PegView(self, context, peg.id) for peg in board.palette]
        self._rows_view = RowsView(self, context, board.rows)
        self.rows = self._rows_view.rows
        self.ok = OkView(self._rows_view, context, board.ok.id)
        self.secret = [PegView(self, context, peg.id) for peg in board.secret]
        self._pieces = {piece.id: piece for piece in self.findChildren(PieceView)}
        self._tab_stops: set[PieceView] = set()
        for piece in self._pieces.values():
            piece.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        # The mouse belongs to the board as a whole, since a drag crosses pieces.
        for child in (*self.palette_pegs, self._rows_view, *self.secret):
            child.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._scroll_bar = QScrollBar(self)
        # The first row is at the bottom.
        self._scroll_bar.setInvertedAppearance(True)
        self._scroll_bar.setInvertedControls(False)
        self._scroll_bar.valueChanged.connect(self._scroll)

    def draw(self, board: Board, names: Names) -> None:
        before, focused = self.board, self.focused
        self.board, is_same_game = board, board.key == before.key
        has_moved_on = not is_same_game or board.current != before.current
        if has_moved_on:
            # First, since Qt scrolls by moving pixels only while none of them is out of date.
            self.scroll_to(board.current or self.played)
        describe(self, names.board)
        describe(self._scroll_bar, names.rows)
        for view, row in zip(self.rows, board.rows, strict=True):
            view.draw(row, row.number == board.current, animate=is_same_game)
        for peg, piece in zip(self.palette_pegs, board.palette, strict=True):
            peg.draw(piece)
        self._draw_secret(animate=is_same_game)
        if is_same_game and board.won and not before.won:
            for place, hole in enumerate(self.rows[self.played - 1].holes):
                hole.cheer(delay=200 + 70 * place)
        self.ok.draw(board.ok)
        self._set_tab_stops()
        if has_moved_on:
            self._place_ok()
        elif news := [
            new
            for new, old in zip(board.rows, before.rows, strict=True)
            if new.tone and not old.tone
        ]:
            self.scroll_to(news[-1].number)
        if focused and (has_moved_on or (self.row_of(focused) and _entry(board) != _entry(before))):
            self.focus_cursor()

    def _draw_secret(self, animate: bool) -> None:
        for place, (peg, piece) in enumerate(zip(self.secret, self.board.secret, strict=True)):
            if animate and peg.piece.peg == HIDDEN != piece.peg:
                peg.drop_in(delay=60 * place)
            peg.draw(piece)

    @property
    def played(self) -> int:
        return sum(row.marks is not None for row in self.board.rows)

    # Finding pieces

    @property
    def focused(self) -> PieceView | None:
        focused = self.window().focusWidget()
        return focused if isinstance(focused, PieceView) and self.isAncestorOf(focused) else None

    def row_of(self, piece: PieceView) -> RowView | None:
        parent = piece.parentWidget()
        return parent if isinstance(parent, RowView) else None

    def piece_at(self, point: QPoint) -> PieceView | None:
        rows = (row for row in self.rows if self.box_of(row).contains(point))
        in_row = [piece for row in rows for piece in (*row.holes, row.marks)]
        pieces = (*self.palette_pegs, *self.secret, self.ok, *in_row)
        return next((piece for piece in pieces if self.box_of(piece).contains(point)), None)

    def box_of(self, part: QWidget) -> QRect:
        """Empty for what is out of sight."""
        box = QRect(part.mapTo(self, QPoint()), part.size())
        return box if part.isVisible() and part.geometry().intersects(_room_of(part)) else QRect()

    # Focus and scrolling

    def focus_cursor(self) -> None:
        """Go to the hole that a typed peg would fill, or else to the last marks."""
        if cursor := self.board.cursor:
            self.focus(self._pieces[cursor])
        else:
            last = self.rows[self.played - 1].marks if self.played else self.secret[0]
            self.focus(last, Qt.FocusReason.MouseFocusReason)

    def focus(
        self, piece: PieceView, reason: Qt.FocusReason = Qt.FocusReason.TabFocusReason
    ) -> None:
        if row := self.row_of(piece):
            self.scroll_to(row.row.number)
        piece.setFocus(reason)

    def scroll_to(self, number: int) -> None:
        if self.places:
            # With a row to spare on either side, so that it is plain where the board goes on.
            lowest, highest = number + 1 - self.places.shown_rows, number - 2
            self._scroll_bar.setValue(max(lowest, min(self._scroll_bar.value(), highest)))

    def _scroll(self, scrolled: int) -> None:
        self._rows_view.scroll_to(scrolled)
        self.scrolled.emit()

    def _set_tab_stops(self) -> None:
        """Tab stops once in each group of pieces, and the arrow keys move within it."""
        board = self.board
        stops: set[PieceView] = {self.rows[self.played - 1].marks} if self.played else set()
        if board.cursor:
            picked = (peg for peg in self.palette_pegs if peg.piece.ringed)
            stops |= {next(picked, self.palette_pegs[0]), self._pieces[board.cursor], self.ok}
        if board.secret[0].peg != HIDDEN:
            stops.add(self.secret[0])
        for piece in stops ^ self._tab_stops:
            policy = Qt.FocusPolicy.StrongFocus if piece in stops else Qt.FocusPolicy.ClickFocus
            piece.setFocusPolicy(policy)
        self._tab_stops = stops

    # Places

    def place(self, places: Geometry) -> None:
        old, self.places = self.places, places
        if old and (old.size, old.rows) == (places.size, places.rows):
            return
        self.resize(places.size)
        for place, peg in enumerate(self.palette_pegs):
            peg.setGeometry(places.palette_peg(place))
        for place, peg in enumerate(self.secret):
            peg.setGeometry(places.secret_peg(place))
        self._rows_view.place(places, self._scroll_bar.value())
        spare_rows = self.shape.rows - places.shown_rows
        self._place_ok()
        self._scroll_bar.setGeometry(places.scroll_bar)
        self._scroll_bar.setRange(0, spare_rows)
        self._scroll_bar.setPageStep(places.shown_rows)
        self._scroll_bar.setVisible(spare_rows > 0)
        self._scroll_bar.setValue(0)
        self.scroll_to(self.board.current or self.played)
        self.update()

    def _place_ok(self) -> None:
        if (current := self.board.current) and self.places:
            self.ok.setGeometry(self.places.marks.translated(self.rows[current - 1].pos()))
        self.ok.setVisible(current is not None)

    # Qt's events

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not self._scroll_bar.underMouse():
            QApplication.sendEvent(self._scroll_bar, event)

    def paintEvent(self, event: QPaintEvent) -> None:
        places, theme = self.places, self.context.look.theme
        assert places
        with painting.smooth_painter(self) as painter:
            for box, radius, fill in (
                (places.palette, 0.57, theme.tray),
                (places.tray, 0.27, theme.tray),
                (places.shield, 0.2, theme.shield),
            ):
                if box.intersects(event.rect()):
                    painting.paint_box(painter, theme, QRectF(box), radius * places.cell, fill)


def _entry(board: Board) -> object:
    """What changes as a row is filled in."""
    holes = board.rows[board.current - 1].holes if board.current else ()
    return board.cursor, [hole.peg for hole in holes]


def _room_of(part: QWidget) -> QRect:
    parent = part.parentWidget()
    return parent.rect() if parent else QRect()
