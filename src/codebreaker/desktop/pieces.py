"""Pegs, holes, marks and OK. We paint them, and to a screen reader each is a named button."""

from collections.abc import Callable, Hashable, Sequence
from math import pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QWidget

from codebreaker.desktop.look import painting
from codebreaker.desktop.look.motion import Motion
from codebreaker.desktop.look.theme import ink
from codebreaker.desktop.widgets import Context, describe, identify
from codebreaker.session.commands import Press
from codebreaker.session.screen import EMPTY, HIDDEN, Button, MarkCounter, Marks, Piece


class PieceView(QAbstractButton):
    def __init__(self, parent: QWidget | None, context: Context, identifier: str) -> None:
        super().__init__(parent)
        self.look, self._send, self.id = context.look, context.send, identifier
        self.motion = Motion(self, context.look)
        self._shows_focus = False
        identify(self, identifier)
        self.clicked.connect(self.press)

    def press(self) -> None:
        self._send(Press(self.id))

    def take_focus_among(self, group: "Sequence[PieceView]") -> None:
        self.setFocus(Qt.FocusReason.TabFocusReason)
        stop_tab_at([self], group)

    def focusInEvent(self, event: QFocusEvent) -> None:
        reason = event.reason()
        if reason not in (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason):
            self._shows_focus = reason != Qt.FocusReason.MouseFocusReason
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # A button would take the arrow keys for itself.
        if event.key() == Qt.Key.Key_Space:
            super().keyPressEvent(event)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting.smooth_painter(self) as painter:
            self.paint(painter, QRectF(self.rect()))
            if self.hasFocus() and self._shows_focus:
                self.paint_focus(painter, QRectF(self.rect()))

    def paint(self, painter: QPainter, cell: QRectF) -> None:
        raise NotImplementedError

    def paint_at_rest(
        self, painter: QPainter, paint: Callable[..., None], *facts: Hashable
    ) -> None:
        size = self.width(), self.height(), self.devicePixelRatio()
        painter.drawImage(0, 0, painting.picture(paint, *size, *facts))

    def paint_focus(self, painter: QPainter, cell: QRectF) -> None:
        theme, box = self.look.theme, cell.adjusted(1, 1, -1, -1)
        painting.paint_box(painter, theme, box, min(10, cell.height() * 0.2), None, theme.text, 2)


def stop_tab_at(liked: Sequence[PieceView], group: Sequence[PieceView]) -> None:
    """Tab stops once in a group: where the focus is, or else at the first piece that is liked."""
    stops = [*(piece for piece in group if piece.hasFocus()), *liked, *group]
    for piece in group:
        is_stop = piece is stops[0]
        piece.setFocusPolicy(Qt.FocusPolicy.StrongFocus if is_stop else Qt.FocusPolicy.ClickFocus)


class PegView(PieceView):
    """A peg at the side, a hole with or without one, a peg of the secret, or one in a grid."""

    piece = Piece("", EMPTY, "")
    # Its ring is the keyboard's cursor, so it needs no other sign of focus.
    is_cursor = False
    _is_dimmed = False
    _is_cheering = False

    def draw(self, piece: Piece, *, is_dimmed: bool = False) -> None:
        if (piece, is_dimmed) != (self.piece, self._is_dimmed):
            self.piece, self._is_dimmed = piece, is_dimmed
            describe(self, piece.name)
            self.update()

    def drop_in(self, milliseconds: int) -> None:
        self._is_cheering = False
        self.motion.start(milliseconds)

    def cheer(self, milliseconds: int, delay: int) -> None:
        self._is_cheering = True
        self.motion.start(milliseconds, delay)

    def paint(self, painter: QPainter, cell: QRectF) -> None:
        piece, theme = self.piece, self.look.theme
        if piece.peg == HIDDEN:
            painting.paint_text(painter, cell, HIDDEN, theme.on_shield, cell.height() * 0.44)
        else:
            painter.setOpacity(0.3 if piece.crossed_out else 0.55 if self._is_dimmed else 1)
            if piece.peg == EMPTY:
                self.paint_at_rest(painter, painting.paint_hole, theme)
            elif self.motion.progress < 1:
                painting.paint_peg(painter, cell, self.look.peg(piece.peg), self._scale)
            else:
                self.paint_at_rest(painter, painting.paint_peg, self.look.peg(piece.peg))
            painter.setOpacity(1)
        if piece.lit:
            painting.paint_ring(painter, cell, theme.lit, thickness=0.09)
        if piece.ringed:
            painting.paint_ring(painter, cell, ink(theme))
        if piece.crossed_out:
            self._paint_cross(painter, cell)
        if piece.held:
            self._paint_lock(painter, cell)

    def paint_focus(self, painter: QPainter, cell: QRectF) -> None:
        if not self.is_cursor:
            super().paint_focus(painter, cell)

    @property
    def _scale(self) -> float:
        if self._is_cheering:
            return 1 + 0.22 * sin(pi * self.motion.progress)
        return 1 - 0.35 * (1 - self.motion.progress) ** 2

    def _paint_cross(self, painter: QPainter, cell: QRectF) -> None:
        reach = cell.height() * 0.28
        pen = QPen(QColor(self.look.theme.text), reach / 5, c=Qt.PenCapStyle.RoundCap)
        painter.setPen(pen)
        for step in (QPointF(reach, reach), QPointF(reach, -reach)):
            painter.drawLine(cell.center() - step, cell.center() + step)

    def _paint_lock(self, painter: QPainter, cell: QRectF) -> None:
        theme = self.look.theme
        painter.save()
        painter.translate(cell.width() * 0.79, cell.height() * 0.78)
        painter.scale(cell.height() / 100, cell.height() / 100)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.text))
        painter.drawEllipse(QPointF(), 18, 18)
        painter.fillRect(QRectF(-8.5, -2, 17, 12), QColor(theme.card))
        painter.setPen(QPen(QColor(theme.card), 3))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(QRectF(-5, -10, 10, 16), 5, 5)
        painter.restore()


class MarksView(PieceView):
    _pegs = 0
    _marks: Marks | None = None
    _is_lit = False

    def draw(self, pegs: int, marks: Marks | None, name: str, is_lit: bool) -> None:
        describe(self, name)
        if (pegs, marks, is_lit) != (self._pegs, self._marks, self._is_lit):
            self._pegs, self._marks, self._is_lit = pegs, marks, is_lit
            self.update()

    def paint(self, painter: QPainter, cell: QRectF) -> None:
        theme, size = self.look.theme, cell.height()
        if self.motion.progress < 1:
            painting.paint_marks(
                painter, cell, theme, self._pegs, self._marks, self.motion.progress
            )
        else:
            self.paint_at_rest(painter, painting.paint_marks, theme, self._pegs, self._marks)
        if self._is_lit:
            box = QRectF(0, 0, (painting.marks_width(self._pegs) - 0.05) * size, 0.89 * size)
            box.moveCenter(cell.center())
            painting.paint_box(painter, theme, box, size * 0.18, None, theme.lit, size * 0.07)


class CounterView(PieceView):
    def draw(self, counter: MarkCounter) -> None:
        self._counter = counter
        describe(self, counter.name)
        self.update()

    def paint(self, painter: QPainter, cell: QRectF) -> None:
        theme, size = self.look.theme, cell.height()
        box = cell.adjusted(size * 0.04, size * 0.14, -size * 0.04, -size * 0.14)
        ground = QColor(theme.plate or theme.tray).lighter(125 if theme.plate else 100)
        painting.paint_box(
            painter, theme, box, size * 0.16, ground.darker(100 + 15 * self.isDown())
        )
        centre = QPointF(box.left() + size * 0.27, box.center().y())
        painting.paint_pin(painter, centre, size, self._counter.mark)
        box.setLeft(centre.x() + size * 0.14)
        painting.paint_text(painter, box, self._counter.label, "#111111", max(10, size * 0.38))


class OkView(PieceView):
    _is_ready = False

    def draw(self, button: Button) -> None:
        self.setText(button.label)
        if (button.role == "primary") != self._is_ready:
            self._is_ready = not self._is_ready
            self.update()

    def paint(self, painter: QPainter, cell: QRectF) -> None:
        theme, size = self.look.theme, cell.height()
        fill = QColor(theme.accent if self._is_ready else theme.tray)
        box = cell.adjusted(size * 0.1, size * 0.17, -size * 0.1, -size * 0.17)
        painting.paint_box(painter, theme, box, size * 0.16, fill.darker(100 + 15 * self.isDown()))
        colour = theme.on_accent if self._is_ready else theme.muted
        painting.paint_text(painter, box, self.text(), colour, max(10, size * 0.31))
