"""A month or a week, whose days can be pressed."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from codebreaker.desktop.keyboard import ACROSS, UP
from codebreaker.desktop.look import painting
from codebreaker.desktop.look.theme import ink
from codebreaker.desktop.pieces import PieceView, stop_tab_at
from codebreaker.desktop.widgets import Children, Context, describe, identify
from codebreaker.session.screen import Button, Calendar

_WEEK = 7


class CalendarView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._days = context, Children[_DayView](self)
        self._line = self.fontMetrics().height()

    def draw(self, calendar: Calendar) -> None:
        self._calendar, days = calendar, [day for day in calendar.days if day]
        identify(self, calendar.id)
        describe(self, calendar.name)
        self._days.match(
            (day.id for day in days), lambda at: _DayView(None, self._context, days[at].id)
        )
        for view, day in zip(self._days.widgets, days, strict=True):
            view.draw(day)
        views = [view for view in self._days.widgets if view.isEnabled()]
        stop_tab_at([view for view in views if view.day.role == "primary"], views)
        self.setFixedHeight(self._box(len(calendar.days) - 1).bottom() + 1)
        self._place()

    def _box(self, place: int) -> QRect:
        """The first week is below the line of weekdays, whose places are negative."""
        (week, weekday), cell = divmod(place, _WEEK), round(self._line * 2.1)
        width = self.width() // _WEEK
        return QRect(weekday * width, (week + 1) * cell - self._line // 2, width, cell)

    def _place(self) -> None:
        places = (place for place, day in enumerate(self._calendar.days) if day)
        for view, place in zip(self._days.widgets, places, strict=True):
            view.setGeometry(self._box(place))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(_WEEK * 3 * self._line, self.height())

    def resizeEvent(self, event: object) -> None:
        self._place()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        views, focused = (
            [view for view in self._days.widgets if view.isEnabled()],
            self.focusWidget(),
        )
        step = ACROSS.get(event.key(), 0) - _WEEK * UP.get(event.key(), 0)
        if step and isinstance(focused, _DayView):
            views[max(0, min(views.index(focused) + step, len(views) - 1))].take_focus_among(views)
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting.smooth_painter(self) as painter:
            painter.setPen(QColor(self._context.look.theme.muted))
            for place, name in enumerate(self._calendar.weekdays, -_WEEK):
                painter.drawText(self._box(place), Qt.AlignmentFlag.AlignCenter, name)


class _DayView(PieceView):
    day: Button

    def draw(self, day: Button) -> None:
        self.day = day
        describe(self, day.name or day.label)
        self.setEnabled(day.enabled)
        self.update()

    def paint(self, painter: QPainter, cell: QRectF) -> None:
        theme, day, size = self.look.theme, self.day, min(cell.width(), cell.height()) - 4
        disc = QRectF(0, 0, size, size)
        disc.moveCenter(cell.center())
        is_today, is_won = day.role == "primary", day.tone == "good"
        if day.checked or is_today or not day.label:
            ground = theme.good if is_won else theme.tray if day.checked else None
            edge = ink(theme) if is_today else None if ground else theme.line
            painting.paint_box(painter, theme, disc, size / 2, ground, edge, 2.4 if is_today else 1)
        colour = theme.window if is_won else theme.text if day.enabled else theme.pin_hole
        is_bold = is_today or is_won
        painting.paint_text(painter, cell, day.label, colour, self.fontInfo().pixelSize(), is_bold)
