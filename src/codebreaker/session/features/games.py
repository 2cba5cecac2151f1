"""Games: the day's code and puzzle, and the doors to everything else. Also the days gone by."""

from calendar import Calendar as Months
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial
from math import ceil

from codebreaker.core.setup import Mode, day_number
from codebreaker.play.days import daily_game, time_until_tomorrow
from codebreaker.play.request import Request
from codebreaker.session import registry
from codebreaker.session.effects import Step, Timer
from codebreaker.session.features.starting import start
from codebreaker.session.model import Model
from codebreaker.session.scenes import Scene
from codebreaker.session.screen import Button, Buttons, Calendar, Card, Doors, Offer, Panel
from codebreaker.session.ui import Ui
from codebreaker.store.statistics import daily_results, daily_streak
from codebreaker.words.kinds import daily_name, mode_name, result
from codebreaker.words.wording import Wording, joined


def show(model: Model) -> Model:
    return model.show_dialog(GamesDialog())


def _play_day(mode: Mode, day: date) -> Step:
    return partial(start, request=Request(mode=mode, daily=day))


def _doors(ui: Ui) -> Iterator[Button]:
    say = ui.say
    line = say("Any board, puzzles, the adversary")
    yield ui.button("door-play", say("Play"), registry.chooser.show, detail=line, icon="play")
    line = registry.learn.next_line(ui)
    yield ui.button("door-learn", say("Learn"), registry.learn.show, detail=line, icon="learn")
    line, step = registry.match.door_line(ui), registry.match.show_terms
    yield ui.button("door-match", say("Match"), step, detail=line, icon="match")
    line, step = say("Help with a game from elsewhere"), registry.solver.show_paste_box
    yield ui.button("door-solver", say("Solver"), step, detail=line, icon="solver")


@dataclass(frozen=True)
class GamesDialog(Scene):
    def timer(self, model: Model) -> Timer | None:
        """For the count-down, and so for midnight too."""
        wait = time_until_tomorrow(model.sources)
        timer = Timer(f"minute {_minutes(wait)}", (wait.seconds % 60 or 60) * 1000 + 500)
        return None if model.platform.takes_lines else timer

    def view(self, ui: Ui) -> Panel:
        say, today = ui.say, ui.model.today
        week = [today - timedelta(back) for back in range(6, -1, -1)]
        letters = tuple(_weekdays(say)[day.weekday()] for day in week)
        won_in = ui.model.read(daily_results, week[0], today, Mode.STANDARD)
        days = tuple(_day(ui, Mode.STANDARD, day, won_in.get(day), in_week=True) for day in week)
        last_week = Calendar("week", say("The last week"), letters, days)
        dailies = Card((_daily(ui, Mode.STANDARD), last_week, _daily(ui, Mode.PUZZLE)), "today")
        past = ui.button(
            "past-days", say("Past days"), partial(Model.push_dialog, dialog=PastDays())
        )
        yours = ui.button("your-games", say("Your games"), registry.history.show_over)
        return Panel(
            "games-dialog", say("Games"), (dailies, Doors(tuple(_doors(ui)))), (past, yours)
        )


def _minutes(wait: timedelta) -> int:
    return ceil(wait.total_seconds() / 60)


def _weekdays(say: Wording) -> tuple[str, ...]:
    return tuple(say.in_context("Monday to Sunday", "M T W T F S S").split())


def _daily(ui: Ui, mode: Mode) -> Offer:
    model, say, today, is_code = ui.model, ui.say, ui.model.today, mode is Mode.STANDARD
    record, streak = model.read(daily_game, mode, today), model.read(daily_streak, today, mode)
    days = say.plural("{n} day in a row", "{n} days in a row", streak) * bool(streak)
    if is_done := bool(record and record.ended):
        hours, minutes = divmod(_minutes(time_until_tomorrow(model.sources)), 60)
        wait = say("Next in {hours} h {minutes} min", hours=hours, minutes=minutes)
        news = result(say, record) if record and not is_code else wait
    elif is_code:
        news = (
            say("No. {number}", number=day_number(today)) if day_number(today) else say.day(today)
        )
    else:
        news = "" if days else say("One code fits. Find it.")
    label = say("See") if is_done else say("Go on") if record and record.guesses else say("Play")
    button = ui.button(
        "today-code" if is_code else "today-puzzle",
        label,
        _play_day(mode, today),
        "primary" if is_code and not is_done else "",
        name=f"{daily_name(say, mode)}: {label}",
    )
    return Offer(daily_name(say, mode), joined(news, days), button)


def _day(ui: Ui, mode: Mode, day: date, won_in: int | None, in_week: bool = False) -> Button:
    """`won_in` is 0 for a game that was not won, and None if it is not finished."""
    say, today = ui.say, ui.model.today
    if won_in is None:
        sign, told = "", ""
    elif not won_in:
        sign, told = "×", say("Not cracked")
    else:
        sign = str(won_in)
        told = say("Solved") if mode is Mode.PUZZLE else say("Cracked in {guesses}", guesses=won_in)
    return ui.button(
        f"day-{day.day}",
        sign if in_week else str(day.day),
        _play_day(mode, day),
        "primary" if day == today else "",
        enabled=day <= today,
        checked=won_in is not None,
        tone="" if won_in is None else "good" if won_in else "bad",
        name=", ".join(filter(None, (say.day(day), told))),
    )


@dataclass(frozen=True)
class PastDays(Scene):
    mode: Mode = Mode.STANDARD
    # None for this month, whichever that has become.
    month: date | None = None

    def view(self, ui: Ui) -> Panel:
        model, say = ui.model, ui.say
        month = self.month or model.today.replace(day=1)
        name = _month_name(say, month)
        before, after = ((month + timedelta(days)).replace(day=1) for days in (-1, 31))
        won_in = model.read(daily_results, month, after, self.mode)
        days = tuple(
            _day(ui, self.mode, day, won_in.get(day)) if day.month == month.month else None
            for day in Months().itermonthdates(month.year, month.month)
        )
        kinds = {Mode.STANDARD: say("Code"), Mode.PUZZLE: mode_name(say, Mode.PUZZLE)}
        label = "‹ " + _month_name(say, before)
        links = [ui.button("earlier", label, self.changing(month=before), "link")]
        if after <= model.today:
            label = _month_name(say, after) + " ›"
            links.append(ui.button("later", label, self.changing(month=after), "link"))
        blocks = (
            ui.choice("days-of", name, kinds, self.mode, self.setter("mode"), kinds.__getitem__),
            Calendar("calendar", name, _weekdays(say), days),
            Buttons(tuple(links)),
        )
        other = ui.button("way-daily", say("On another board…"), registry.chooser.show_daily)
        return Panel("past-days-dialog", say("Past days"), blocks, (other,))


def _month_name(say: Wording, day: date) -> str:
    months = say(
        "January February March April May June July August September October November December"
    )
    return say("{month} {year}", month=months.split()[day.month - 1], year=day.year)
