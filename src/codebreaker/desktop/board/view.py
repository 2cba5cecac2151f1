"""The board: the pegs at the side, the rows, OK and the secret."""

from PySide6.QtCore import QPoint, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QScrollBar, QWidget

from codebreaker.desktop.board.geometry import Geometry, Needs, Shape
from codebreaker.desktop.board.lid import LidView
from codebreaker.desktop.board.moves import CHEER_TIME, PEG_TIME, PIN_TIME, SHIELD_TIME, Move, moves
from codebreaker.desktop.board.rows import RowsView, RowView, tray_colour
from codebreaker.desktop.look import painting
from codebreaker.desktop.pieces import CounterView, OkView, PegView, PieceView
from codebreaker.desktop.widgets import Children, Context, describe
from codebreaker.session.screen import HIDDEN, Board, Names


class BoardView(QWidget):
    """Made for one shape of board. Another shape gets another view."""

    scrolled = Signal()

    def __init__(self, parent: QWidget, context: Context, board: Board) -> None:
        super().__init__(parent)
        self.context, self.shape = context, Shape.of(board)
        self.board = board._replace(key="")
        self.places: Geometry | None = None
        self.needs = Needs.of(board, 0)
        # This is also the order of the Tab key, and that in which a screen reader lists them.
        self.palette_pegs = [PegView(self, context, peg.id) for peg in board.palette]
        self._rows_view = RowsView(self, context, board.rows)
        self.rows = self._rows_view.rows
        self.counters = Children[CounterView](self)
        self.ok = OkView(self, context, board.ok.id)
        self.secret = [PegView(self, context, peg.id) for peg in board.secret]
        self.lid = LidView(self, context.look, len(board.secret))
        self._pieces = {piece.id: piece for piece in self.findChildren(PieceView)}
        self._tab_stops: set[PieceView] = set()
        for piece in self._pieces.values():
            piece.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        # The mouse belongs to the board as a whole, since a drag crosses pieces.
        for child in (*self.palette_pegs, self._rows_view, self.ok, *self.secret):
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
        # Room for counters is kept to the end of the game, or the board would jump at each turn.
        counters = max(self.needs.counters * is_same_game, *(len(x.counters) for x in board.rows))
        needed, self.needs = self.needs, Needs.of(board, counters)
        if has_moved_on or needed != self.needs:
            # First, since Qt scrolls by moving pixels only while none of them is out of date.
            self._show_what_is_spoken_of()
        describe(self, names.board)
        describe(self._scroll_bar, names.rows)
        for view, row in zip(self.rows, board.rows, strict=True):
            view.draw(row, row.number == board.current)
        for peg, piece in zip(self.palette_pegs, board.palette, strict=True):
            peg.draw(piece)
        for peg, piece in zip(self.secret, board.secret, strict=True):
            peg.draw(piece)
        if not is_same_game:
            self.lid.motion.stop()
        self._play(moves(before, board))
        self.ok.draw(board.ok)
        self._draw_counters()
        self._set_tab_stops()
        self._place_controls()
        if board.more_rows != before.more_rows and self.places:
            self.update(self.places.fold)
        if focused and (has_moved_on or (self.row_of(focused) and _entry(board) != _entry(before))):
            self.focus_cursor()

    def _draw_counters(self) -> None:
        counters = [counter for row in self.board.rows for counter in row.counters]
        ids = [counter.id for counter in counters]
        if self.counters.match(ids, lambda place: CounterView(None, self.context, ids[place])):
            self.ok.raise_()
        for view, counter in zip(self.counters.widgets, counters, strict=True):
            view.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            view.draw(counter)

    def _play(self, made: list[Move]) -> None:
        for sound, delay, number, place in made:
            row = self.rows[number - 1]
            if sound == "peg":
                row.holes[place].drop_in(PEG_TIME)
            elif sound == "shield":
                self.lid.motion.start(SHIELD_TIME, delay)
            elif sound == "win":
                for step, hole in enumerate(row.holes):
                    hole.cheer(CHEER_TIME, delay + PIN_TIME * step)
            elif number and not place:
                row.marks.motion.start(PIN_TIME * sum(row.row.marks or ()))
        # Pegs that drop together click once.
        for sound, delay in dict.fromkeys((move.sound, move.delay) for move in made):
            self.context.sound(sound, delay)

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
        rows = [row for row in self.rows if self.box_of(row).contains(point)]
        in_row = [piece for row in rows for piece in (*row.holes, row.marks)]
        pieces = (*self.palette_pegs, *self.secret, *self.counters.widgets, self.ok, *in_row)
        badges = (
            row.marks
            for row in rows
            if row.row.badge and row.places.badge.contains(row.mapFrom(self, point))
        )
        return next((x for x in pieces if self.box_of(x).contains(point)), next(badges, None))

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
        self._show_what_is_spoken_of()

    def focus(
        self, piece: PieceView, reason: Qt.FocusReason = Qt.FocusReason.TabFocusReason
    ) -> None:
        if row := self.row_of(piece):
            self.scroll_to(row.row.number)
        piece.setFocus(reason)

    def scroll_to(self, number: int) -> None:
        places, bar = self.places, self._scroll_bar
        if not places or number not in (scrolling := places.scrolling_rows):
            return
        place, free = scrolling.index(number), places.shown_rows - len(self.rows) + len(scrolling)
        # With a row to spare on either side, so that it is plain where the board goes on.
        spare = free > 2
        bar.setValue(max(place + 1 + spare - free, min(bar.value(), place - spare)))

    def _show_what_is_spoken_of(self) -> None:
        if self.places and not self.places.is_pinned:
            bar, lowest, highest = self._scroll_bar, self.needs.wanted[0], self.needs.wanted[-1]
            self.scroll_to(highest)
            bar.setValue(max(highest - self.places.shown_rows, min(bar.value(), lowest - 1)))

    def _scroll(self, scrolled: int) -> None:
        self._rows_view.scroll_to(scrolled)
        self._place_controls()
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
        if old == places:
            return
        self.resize(places.size)
        for group, box_of in (
            (self.palette_pegs, places.palette_peg),
            (self.secret, places.secret_peg),
        ):
            for place, peg in enumerate(group):
                peg.setGeometry(box := box_of(place))
                peg.setVisible(not box.isEmpty())
        self.lid.setGeometry(places.shield)
        # On the shield there is only the current row.
        first = (self.board.current or 1) - 1 if places.needs.form == "shield" else 0
        spare_rows, bar = places.kept_rows - places.shown_rows, self._scroll_bar
        self._rows_view.place(places, bar.value())
        bar.setGeometry(places.scroll_bar)
        bar.setRange(first, first + spare_rows)
        bar.setPageStep(places.shown_rows)
        bar.setVisible(spare_rows > 0)
        bar.setValue(bar.maximum() if places.is_pinned else first)
        self._show_what_is_spoken_of()
        self._place_controls()
        self.update()

    def _place_controls(self) -> None:
        """OK and the counters stand on their rows."""
        board, places, views = self.board, self.places, iter(self.counters.widgets)
        if not places:
            return

        def put(view: QWidget, number: int, box: QRect) -> None:
            row = self.rows[number - 1]
            view.setGeometry(box.translated(row.mapTo(self, QPoint())))
            view.setVisible(not row.isHidden())

        for row in board.rows:
            for place in range(len(row.counters)):
                put(next(views), row.number, places.counter(place))
        if board.shape == "shield":
            self.ok.setGeometry(places.ok_alone)
            self.ok.show()
        elif board.current and (board.takes_pegs or self.counters.widgets):
            put(self.ok, board.current, places.ok)
        else:
            self.ok.hide()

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
                (places.tray, 0.27, tray_colour(theme, places)),
                (places.shield, 0.2, theme.shield),
            ):
                if not box.isEmpty() and box.intersects(event.rect()):
                    painting.paint_box(painter, theme, QRectF(box), radius * places.cell, fill)
            if not places.fold.isEmpty():
                words, pixels = self.board.more_rows, max(10, places.cell * 0.3)
                painting.paint_text(painter, QRectF(places.fold), words, theme.muted, pixels, False)


def _entry(board: Board) -> object:
    """What changes as a row is filled in."""
    holes = board.rows[board.current - 1].holes if board.current else ()
    return board.cursor, [hole.peg for hole in holes]


def _room_of(part: QWidget) -> QRect:
    parent = part.parentWidget()
    return parent.rect() if parent else QRect()
