"""Small charts. Each is a label to a screen reader, which reads out its figures."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel, QSizePolicy

from codebreaker.desktop.look.painting import paint_box, smooth_painter
from codebreaker.desktop.look.theme import Look, ink
from codebreaker.desktop.words.language import whole

_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip


class _Chart(QLabel):
    def __init__(self, look: Look, description: str, lines: float) -> None:
        super().__init__()
        self._look = look
        self.setProperty("role", "small")
        self.setAccessibleName(description)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(round(self.fontMetrics().height() * lines))


class LineChart(_Chart):
    """Heights from zero, left to right. A caption is left out where it would touch the last."""

    def __init__(
        self, look: Look, heights: Sequence[float], captions: Sequence[str], description: str
    ) -> None:
        super().__init__(look, description, lines=4.5)
        self._heights, self._captions = heights, captions

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, metrics = self._look.theme, self.fontMetrics()
        plot = QRectF(self.rect()).adjusted(8, metrics.height() + 8, -8, -6)
        highest, steps = max(self._heights) or 1, max(1, len(self._heights) - 1)
        points = [
            QPointF(
                plot.left() + plot.width() * step / steps,
                plot.bottom() - plot.height() * height / highest,
            )
            for step, height in enumerate(self._heights)
        ]
        with smooth_painter(self) as painter:
            painter.setPen(QColor(theme.line))
            painter.drawLine(plot.bottomLeft(), plot.bottomRight())
            painter.setPen(QPen(QColor(ink(theme)), 2))
            painter.setBrush(QColor(ink(theme)))
            painter.drawPolyline(points)
            for point in points:
                painter.drawEllipse(point, 2.6, 2.6)
            painter.setPen(QColor(theme.text))
            taken = QRectF()
            for step, (point, caption) in enumerate(zip(points, self._captions, strict=True)):
                box = QRectF(0, 0, metrics.horizontalAdvance(caption) + 4, metrics.height())
                box.moveBottomLeft(point - QPointF(6, 5))
                is_dip = point.y() >= max(near.y() for near in points[max(0, step - 1) : step + 2])
                if is_dip and point.y() + 4 + box.height() < plot.bottom():
                    box.moveTop(point.y() + 4)
                box.moveRight(min(box.right(), self.width()))
                if caption and not box.intersects(taken):
                    painter.drawText(box, _CENTRED, caption)
                    taken = box


class BarChart(_Chart):
    """An upright bar for each name, with its count above it."""

    def __init__(self, look: Look, counts: dict[str, int], description: str) -> None:
        super().__init__(look, description, lines=7)
        self._counts = counts

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, metrics = self._look.theme, self.fontMetrics()
        line, width = metrics.height() + 2, self.width() / len(self._counts)
        floor, highest = self.height() - line, max(self._counts.values()) or 1
        with smooth_painter(self) as painter:
            for place, (name, count) in enumerate(self._counts.items()):
                left, height = place * width, max(2, (floor - line) * count / highest)
                bar = QRectF(left + width * 0.15, floor - height, width * 0.7, height)
                paint_box(painter, theme, bar, 3, theme.accent if count else theme.line)
                painter.setPen(QColor(theme.muted))
                painter.drawText(QRectF(left, floor, width, line), _CENTRED, name)
                if count and metrics.horizontalAdvance(whole(count)) <= width:
                    painter.setPen(QColor(theme.text))
                    painter.drawText(
                        QRectF(left, bar.top() - line, width, line), _CENTRED, whole(count)
                    )
