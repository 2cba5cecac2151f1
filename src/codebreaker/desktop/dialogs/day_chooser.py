"""The field that chooses a daily game: today, or a day from the calendar."""

from datetime import date

from PySide6.QtCore import QDate, Qt
from PySide6.QtGui import QColor, QTextCharFormat
from PySide6.QtWidgets import QDateEdit

from codebreaker.desktop.look.theme import Theme
from codebreaker.desktop.widgets import identify
from codebreaker.desktop.words.language import DAY_FORMAT

# Enough for a month, and the start of the next, to show as still to come.
_DAYS_IN_SIGHT = 42


class DayChooser(QDateEdit):
    def __init__(self, today: date, theme: Theme) -> None:
        last = QDate(today.year, today.month, today.day)
        super().__init__(last)
        identify(self, "day")
        self.setMaximumDate(last)
        self.setDisplayFormat(DAY_FORMAT)
        self.setCalendarPopup(True)
        calendar = self.calendarWidget()
        calendar.setMinimumWidth(7 * self.fontMetrics().horizontalAdvance("MMM "))
        # Qt would show weekends in a red that cannot be read on a dark ground.
        for day in Qt.DayOfWeek:
            calendar.setWeekdayTextFormat(day, QTextCharFormat())
        faded = QTextCharFormat()
        faded.setForeground(QColor(theme.pin_hole))
        for ahead in range(1, _DAYS_IN_SIGHT):
            calendar.setDateTextFormat(last.addDays(ahead), faded)

    @property
    def value(self) -> date:
        day = self.date()
        return date(day.year(), day.month(), day.day())
