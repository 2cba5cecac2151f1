"""The things on a board. We paint them, and to a screen reader each is a named button."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from math import ceil, pi, sin
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFocusEvent, QImage, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QWidget

from codebreaker.core.draft import EMPTY
from codebreaker.core.marks import Marks
from codebreaker.desktop.look import painting
from codebreaker.desktop.look.painting import HIDDEN
from codebreaker.desktop.look.theme import Look, Theme, ink
from codebreaker.desktop.widgets import identify
from codebreaker.play.settings import Labels

if TYPE_CHECKING:
    from PySide6.QtCore import QVariantAnimation


class Piece(QAbstractButton):
    def __init__(self, parent: QWidget | None, look: Look, identifier: str) -> None:
        super().__init__(parent)
        self.look = look
        # From 0 to 1 while it moves, and 1 at rest.
        self.progress = 1.0
        self._motion: QVariantAnimation | None = None
        self._shows_focus = False
        identify(self, identifier)

    def describe(self, name: str) -> None:
        # Setting it again would make a screen reader say it again.
        if name != self.accessibleName():
            self.setAccessibleName(name)

    def animate(self, milliseconds: int, delay: int = 0) -> None:
        from PySide6.QtCore import QVariantAnimation

        if not self.look.animated:
            return
        if self._motion is None:
            self._motion = QVariantAnimation(self)
            self._motion.valueChanged.connect(self._advance)
        self._motion.stop()
        self._motion.setStartValue(-delay / milliseconds)
        self._motion.setEndValue(1.0)
        self._motion.setDuration(delay + milliseconds)
        self._motion.start()

    def _advance(self, progress: float) -> None:
        self.progress = max(0, progress)
        self.update()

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
            self.draw(painter, QRectF(self.rect()))
            if self.hasFocus() and self._shows_focus:
                self.draw_focus(painter, QRectF(self.rect()))

    def draw(self, painter: QPainter, cell: QRectF) -> None:
        raise NotImplementedError

    def draw_at_rest(self, painter: QPainter, paint: Callable[..., None], *facts: Hashable) -> None:
        """Painted once for each size, since a large board repaints hundreds as it scrolls."""
        size = self.width(), self.height(), self.devicePixelRatio()
        painter.drawImage(0, 0, _picture(paint, *size, *facts))

    def draw_focus(self, painter: QPainter, cell: QRectF) -> None:
        theme, box = self.look.theme, cell.adjusted(1, 1, -1, -1)
        painting.paint_box(painter, theme, box, min(10, cell.height() * 0.2), None, theme.text, 2)


class Face(NamedTuple):
    # A colour, EMPTY or HIDDEN.
    peg: str = EMPTY
    ringed: bool = False
    held: bool = False
    crossed_out: bool = False
    # Its ring is the keyboard's cursor, so it needs no other sign of focus.
    is_cursor: bool = False


class PegPiece(Piece):
    """A peg at the side, a hole with or without one, or a peg of the secret."""

    face = Face()
    _cheering = False

    def show_face(self, face: Face) -> None:
        if face != self.face:
            self.face = face
            self.update()

    def drop_in(self, delay: int = 0) -> None:
        self._cheering = False
        self.animate(140, delay)

    def cheer(self, delay: int) -> None:
        self._cheering = True
        self.animate(360, delay)

    def draw(self, painter: QPainter, cell: QRectF) -> None:
        face, theme = self.face, self.look.theme
        if face.peg == HIDDEN:
            painting.paint_text(painter, cell, HIDDEN, theme.on_shield, cell.height() * 0.44)
        else:
            painter.setOpacity(0.3 if face.crossed_out else 1)
            if self.progress < 1 and face.peg != EMPTY:
                painting.paint_peg(painter, self.look, cell, face.peg, self._scale)
            else:
                self.draw_at_rest(painter, _paint_place, theme, self.look.labels, face.peg)
            painter.setOpacity(1)
        if face.ringed:
            painting.paint_ring(painter, cell, ink(theme))
        if face.crossed_out:
            self._draw_cross(painter, cell)
        if face.held:
            self._draw_lock(painter, cell)

    def draw_focus(self, painter: QPainter, cell: QRectF) -> None:
        if not self.face.is_cursor:
            super().draw_focus(painter, cell)

    @property
    def _scale(self) -> float:
        if self._cheering:
            return 1 + 0.22 * sin(pi * self.progress)
        return 1 - 0.35 * (1 - self.progress) ** 2

    def _draw_cross(self, painter: QPainter, cell: QRectF) -> None:
        reach = cell.height() * 0.28
        pen = QPen(QColor(self.look.theme.text), reach / 5, c=Qt.PenCapStyle.RoundCap)
        painter.setPen(pen)
        for step in (QPointF(reach, reach), QPointF(reach, -reach)):
            painter.drawLine(cell.center() - step, cell.center() + step)

    def _draw_lock(self, painter: QPainter, cell: QRectF) -> None:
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


@lru_cache(maxsize=96)
def _picture(
    paint: Callable[..., None], width: int, height: int, density: float, *facts: Hashable
) -> QImage:
    image = QImage(
        ceil(width * density), ceil(height * density), QImage.Format.Format_ARGB32_Premultiplied
    )
    image.setDevicePixelRatio(density)
    image.fill(0)
    with painting.smooth_painter(image) as painter:
        paint(painter, QRectF(0, 0, width, height), *facts)
    return image


def _paint_place(painter: QPainter, cell: QRectF, theme: Theme, labels: Labels, peg: str) -> None:
    if peg == EMPTY:
        painting.paint_hole(painter, theme, cell)
    else:
        painting.paint_peg(painter, Look(theme, labels), cell, peg)


def _paint_marks(
    painter: QPainter, cell: QRectF, theme: Theme, pegs: int, marks: Marks | None
) -> None:
    painting.paint_marks(painter, theme, cell, pegs, marks)


class MarksPiece(Piece):
    pegs = 0
    # None until the row is played.
    marks: Marks | None = None

    def show_marks(self, pegs: int, marks: Marks | None) -> None:
        if (pegs, marks) != (self.pegs, self.marks):
            self.pegs, self.marks = pegs, marks
            self.update()

    def draw(self, painter: QPainter, cell: QRectF) -> None:
        theme = self.look.theme
        if self.progress < 1:
            painting.paint_marks(painter, theme, cell, self.pegs, self.marks, self.progress)
        else:
            self.draw_at_rest(painter, _paint_marks, theme, self.pegs, self.marks)


class OkPiece(Piece):
    """Never disabled: pressing it too early says what is missing."""

    ready = False

    def show_ready(self, ready: bool) -> None:
        if ready != self.ready:
            self.ready = ready
            self.update()

    def draw(self, painter: QPainter, cell: QRectF) -> None:
        theme, size = self.look.theme, cell.height()
        fill = QColor(theme.accent if self.ready else theme.tray)
        box = cell.adjusted(size * 0.1, size * 0.17, -size * 0.1, -size * 0.17)
        painting.paint_box(painter, theme, box, size * 0.16, fill.darker(100 + 15 * self.isDown()))
        colour = theme.on_accent if self.ready else theme.muted
        painting.paint_text(painter, box, self.text(), colour, max(10, size * 0.31))
