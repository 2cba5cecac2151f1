"""Small charts. Each is a label to a screen reader, which reads out its figures."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel

from codebreaker.desktop.look import painting
from codebreaker.desktop.look.theme import ink
from codebreaker.desktop.widgets import Context, describe
from codebreaker.session.screen import Chart

_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
# In lines of text.
_HEIGHT, _MARKS = 6.5, 1.7


class ChartView(QLabel):
    """A caption or a label is left out where it would touch the one before."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._look = context.look
        self.setProperty("role", "small")

    def draw(self, chart: Chart) -> None:
        self._chart = chart
        describe(self, chart.name)
        self.ensurePolished()
        self.setFixedHeight(round(self.fontMetrics().height() * _HEIGHT + self._axis_height))
        self.update()

    @property
    def _axis_height(self) -> float:
        points, line = self._chart.points, self.fontMetrics().height()
        if any(point.marks for point in points):
            return line * _MARKS + 4
        return line + 2 if any(point.label for point in points) else 0

    def paintEvent(self, event: QPaintEvent) -> None:
        chart, is_line = self._chart, self._chart.shape == "line"
        if not chart.points:
            return
        plot = QRectF(self.rect()).adjusted(
            0, self.fontMetrics().height() + 8, 0, -self._axis_height
        )
        if is_line:
            plot.adjust(8, 0, -8, -6)
        top = chart.top or max(point.value for point in chart.points) or 1
        step = plot.width() / max(1, len(chart.points) - is_line)
        tips = [
            QPointF(
                plot.left() + step * (place + (0 if is_line else 0.5)),
                plot.bottom() - plot.height() * point.value / top,
            )
            for place, point in enumerate(chart.points)
        ]
        with painting.smooth_painter(self) as painter:
            if is_line:
                self._paint_line(painter, plot, tips)
            else:
                self._paint_bars(painter, plot, tips, step)
            self._paint_captions(painter, plot, tips)
            self._paint_axis(painter, tips, step)

    def _paint_line(self, painter: QPainter, plot: QRectF, tips: list[QPointF]) -> None:
        theme = self._look.theme
        painter.setPen(QColor(theme.line))
        painter.drawLine(plot.bottomLeft(), plot.bottomRight())
        painter.setPen(QPen(QColor(ink(theme)), 2))
        painter.setBrush(QColor(ink(theme)))
        painter.drawPolyline(tips)
        for tip in tips:
            painter.drawEllipse(tip, 2.6, 2.6)

    def _paint_bars(
        self, painter: QPainter, plot: QRectF, tips: list[QPointF], step: float
    ) -> None:
        theme, width = self._look.theme, min(step * 0.7, 48)
        for tip, point in zip(tips, self._chart.points, strict=True):
            height = max(2, plot.bottom() - tip.y())
            bar = QRectF(tip.x() - width / 2, plot.bottom() - height, width, height)
            painting.paint_box(painter, theme, bar, 3, theme.accent if point.value else theme.line)

    def _paint_captions(self, painter: QPainter, plot: QRectF, tips: list[QPointF]) -> None:
        painter.setPen(QColor(self._look.theme.text))
        taken = QRectF()
        for place, (tip, point) in enumerate(zip(tips, self._chart.points, strict=True)):
            box = self._box(point.caption, tip.x())
            box.moveBottom(tip.y() - 4)
            if self._chart.shape == "line":
                box.moveRight(min(tip.x() - 6 + box.width(), self.width()))
                is_dip = tip.y() >= max(near.y() for near in tips[max(0, place - 1) : place + 2])
                if is_dip and tip.y() + 4 + box.height() < plot.bottom():
                    box.moveTop(tip.y() + 4)
            if point.caption and not box.intersects(taken):
                painter.drawText(box, _CENTRED, point.caption)
                taken = box

    def _paint_axis(self, painter: QPainter, tips: list[QPointF], step: float) -> None:
        theme, points, top = self._look.theme, self._chart.points, self.height() - self._axis_height
        pegs = max(sum(point.marks or ()) for point in points)
        taken = QRectF()
        for tip, point in zip(tips, points, strict=True):
            box = self._box(point.label, tip.x())
            box.moveTop(top + 2)
            if point.marks:
                size = min(self._axis_height - 4, step / painting.marks_width(pegs))
                cell = QRectF(tip.x() - step / 2, top + 3, step, size)
                painting.paint_marks(painter, cell, theme, max(1, sum(point.marks)), point.marks)
            elif not box.intersects(taken):
                painter.setPen(QColor(theme.muted))
                painter.drawText(box, _CENTRED, point.label)
                taken = box

    def _box(self, text: str, middle: float) -> QRectF:
        width = self.fontMetrics().horizontalAdvance(text) + 4
        left = max(0, min(middle - width / 2, self.width() - width))
        return QRectF(left, 0, width, self.fontMetrics().height())
