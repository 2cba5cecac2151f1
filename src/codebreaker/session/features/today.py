"""Today: the day's code, puzzle and practice, past days, and the other ways to play."""

from calendar import Calendar as Months
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial
from math import ceil

from codebreaker.core.setup import Level, Mode
from codebreaker.play.days import DAILY_MODES, daily_game, time_until_tomorrow
from codebreaker.play.request import Request
from codebreaker.session.effects import Step, Timer
from codebreaker.session.features import chooser, practice
from codebreaker.session.features.starting import start
from codebreaker.session.model import Model
from codebreaker.session.scenes import Scene
from codebreaker.session.screen import Block, Button, Buttons, Calendar, Card, Panel, Text
from codebreaker.session.ui import Ui
from codebreaker.store.statistics import daily_results, daily_streak
from codebreaker.words.kinds import daily_name, level_name, mode_name, result
from codebreaker.words.wording import Wording, joined

_EMBLEMS = {Mode.STANDARD: "1732", Mode.PUZZLE: "582?"}


def show(model: Model) -> Model:
    return model.show_dialog(Today())


def show_ways(model: Model) -> Model:
    return model.show_dialog(Today(opens_at="more-ways"))


def _play_day(mode: Mode, day: date) -> Step:
    return partial(start, request=Request(mode=mode, daily=day))


@dataclass(frozen=True)
class Today(Scene):
    opens_at: str = ""
    mode: Mode = Mode.STANDARD
    # None for this month, whichever that has become.
    month: date | None = None

    def timer(self, model: Model) -> Timer | None:
        """For the count-down."""
        wait = time_until_tomorrow(model.sources)
        name = f"minute {ceil(wait.total_seconds() / 60)}"
        return (
            None
            if model.platform.takes_lines
            else Timer(name, (wait.seconds % 60 or 60) * 1000 + 500)
        )

    def view(self, ui: Ui) -> Panel:
        say, dailies = ui.say, (_daily_card(ui, mode) for mode in DAILY_MODES)
        drills = ui.button("drills", say("Drills in reasoning…"), practice.show_drills, "link")
        blocks = (
            Buttons((*dailies, _practice_card(ui))),
            Buttons((drills,)),
            Card(tuple(self._calendar(ui)), "past-days"),
            Text(say("More ways to play"), "heading", "more-ways"),
            Buttons(tuple(chooser.way_cards(ui))),
        )
        return Panel("today-dialog", say("Today"), blocks, latest=self.opens_at)

    def _calendar(self, ui: Ui) -> Iterator[Block]:
        model, say = ui.model, ui.say
        month = self.month or model.today.replace(day=1)
        name = _month_name(say, month)
        before, after = ((month + timedelta(days)).replace(day=1) for days in (-1, 31))
        done = model.read(daily_results, month, after, self.mode)
        days = tuple(
            self._day(ui, day, day in done) if day.month == month.month else None
            for day in Months().itermonthdates(month.year, month.month)
        )
        kinds = {Mode.STANDARD: say("Code"), Mode.PUZZLE: mode_name(say, Mode.PUZZLE)}
        yield ui.choice("days-of", name, kinds, self.mode, self.setter("mode"), kinds.__getitem__)
        weekdays = say.in_context("Monday to Sunday", "M T W T F S S")
        yield Calendar("calendar", name, tuple(weekdays.split()), days)
        label = "‹ " + _month_name(say, before)
        links = [ui.button("earlier", label, self.changing(month=before), "link")]
        if after <= model.today:
            label = _month_name(say, after) + " ›"
            links.append(ui.button("later", label, self.changing(month=after), "link"))
        options = partial(chooser.show_daily_options, self.mode)
        yield Buttons((*links, ui.button("way-daily", say("On another board…"), options, "link")))
        hours, minutes = divmod(ceil(time_until_tomorrow(model.sources).total_seconds() / 60), 60)
        wait = say("New code and puzzle in {hours} h {minutes} min", hours=hours, minutes=minutes)
        yield Text(wait, "small", "tomorrow")

    def _day(self, ui: Ui, day: date, is_done: bool) -> Button:
        return ui.button(
            f"day-{day.day}",
            str(day.day),
            _play_day(self.mode, day),
            "primary" if day == ui.model.today else "",
            enabled=day <= ui.model.today,
            checked=is_done,
            detail=ui.say.day(day),
        )


def _month_name(say: Wording, day: date) -> str:
    months = say(
        "January February March April May June July August September October November December"
    )
    return say("{month} {year}", month=months.split()[day.month - 1], year=day.year)


def _daily_card(ui: Ui, mode: Mode) -> Button:
    model, say, today = ui.model, ui.say, ui.model.today
    record, streak = model.read(daily_game, mode, today), model.read(daily_streak, today, mode)
    if record and (record.guesses or record.ended):
        has_score = record.score is not None and mode is Mode.STANDARD
        news = joined(result(say, record), say("score {score}", score=record.score) * has_score)
    elif mode is Mode.PUZZLE:
        news = joined(level_name(say, Level.MEDIUM), say("one code fits"))
    else:
        news = say("The same for everyone")
    days = say.plural("{n} day in a row", "{n} days in a row", streak)
    return ui.button(
        f"today-{'puzzle' if mode is Mode.PUZZLE else 'code'}",
        daily_name(say, mode),
        _play_day(mode, today),
        checked=bool(record and record.ended),
        detail=joined(news, days * bool(streak)),
        emblem=_EMBLEMS[mode],
    )


def _practice_card(ui: Ui) -> Button:
    model, say, due = ui.model, ui.say, len(practice.due_rows(ui.model))
    own = say.plural("{n} position from your games", "{n} positions from your games", due)
    return ui.button(
        "today-practice",
        say("Practice"),
        practice.start,
        checked=model.settings.practised_on == str(model.today),
        detail=own if due else say("Positions where it is easy to slip"),
        emblem="46??",
    )
