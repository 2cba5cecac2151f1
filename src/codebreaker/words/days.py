"""Days, streaks and times."""

from datetime import date, timedelta
from math import ceil

from codebreaker.core.setup import Mode
from codebreaker.words.language import _, ngettext, pgettext


def daily_name(mode: Mode) -> str:
    return _("Today’s puzzle") if mode is Mode.PUZZLE else _("Today’s code")


def month_name(day: date) -> str:
    months = _(
        "January February March April May June July August September October November December"
    )
    return _("{month} {year}", month=months.split()[day.month - 1], year=day.year)


def weekday_initials() -> tuple[str, ...]:
    return tuple(pgettext("Monday to Sunday", "M T W T F S S").split())


def days_in_a_row(days: int) -> str:
    return ngettext("{n} day in a row", "{n} days in a row", days)


def wait_text(wait: timedelta) -> str:
    hours, minutes = divmod(ceil(wait.total_seconds() / 60), 60)
    return _("New code and puzzle in {hours} h {minutes} min", hours=hours, minutes=minutes)


def duration(seconds: float) -> str:
    minutes, seconds = divmod(round(seconds), 60)
    return f"{minutes}:{seconds:02}"
