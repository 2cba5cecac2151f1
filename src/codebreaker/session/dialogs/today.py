"""Today: the day's code, puzzle and practice, past days, and the other ways to play."""

from calendar import Calendar as Months
from collections.abc import Iterator
from datetime import date, timedelta
from functools import partial

from codebreaker.core.setup import Level, Mode
from codebreaker.play.days import DAILY_MODES, daily_game, time_until_tomorrow
from codebreaker.play.practice import is_round_done, practice_due
from codebreaker.play.request import Request
from codebreaker.session.commands import Tick
from codebreaker.session.controls import Controls
from codebreaker.session.dialogs.chooser import open_daily_options, way_cards
from codebreaker.session.dialogs.drills import DrillList
from codebreaker.session.dialogs.printing import printing_cards
from codebreaker.session.platform import Kind
from codebreaker.session.screen import Block, Button, Buttons, Calendar, Card, Later, Panel, Text
from codebreaker.session.state import State, View
from codebreaker.store.statistics import daily_results, daily_streak
from codebreaker.words import days as words
from codebreaker.words.kinds import joined, level_name, mode_name
from codebreaker.words.language import _, day_name
from codebreaker.words.practice import due_text
from codebreaker.words.status import result

_EMBLEMS = {Mode.STANDARD: "1732", Mode.PUZZLE: "582?"}


def play_day(state: State, mode: Mode, day: date) -> None:
    state.start(Request(mode=mode, daily=day))


class Today(View):
    # The block to open at.
    _first = ""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._mode = Mode.STANDARD
        self._month = self._today.replace(day=1)
        self._wait = ""

    @property
    def _today(self) -> date:
        return self.table.sources.now().date()

    def make(self, ui: Controls) -> Panel:
        dailies = (self._daily_card(ui, mode) for mode in DAILY_MODES)
        blocks = (
            Buttons((*dailies, self._practice_card(ui))),
            Buttons((ui.button("drills", _("Drills in reasoning…"), self._open_drills, "link"),)),
            Card(tuple(self._calendar(ui)), "past-days"),
            Text(_("More ways to play"), "heading", "more-ways"),
            Buttons((*way_cards(self.state, ui), *printing_cards(self.state, ui))),
        )
        return Panel("today-dialog", _("Today"), blocks, latest=self._first)

    def _daily_card(self, ui: Controls, mode: Mode) -> Button:
        games, today = self.table.games, self._today
        record, streak = daily_game(games, mode, today), daily_streak(games, today, mode)
        if record and (record.guesses or record.ended):
            has_score = record.score is not None and mode is Mode.STANDARD
            news = joined(result(record), _("score {score}", score=record.score) * has_score)
        elif mode is Mode.PUZZLE:
            news = joined(level_name(Level.MEDIUM), _("one code fits"))
        else:
            news = _("The same for everyone")
        return ui.button(
            f"today-{'puzzle' if mode is Mode.PUZZLE else 'code'}",
            words.daily_name(mode),
            partial(play_day, self.state, mode, today),
            checked=bool(record and record.ended),
            detail=joined(news, words.days_in_a_row(streak) * bool(streak)),
            emblem=_EMBLEMS[mode],
        )

    def _practice_card(self, ui: Controls) -> Button:
        return ui.button(
            "today-practice",
            _("Practice"),
            self.state.practise,
            checked=is_round_done(self.table),
            detail=due_text(practice_due(self.table)),
            emblem="46??",
        )

    def _open_drills(self) -> None:
        self.state.dialog = DrillList(self.state)

    def _calendar(self, ui: Controls) -> Iterator[Block]:
        month, name = self._month, words.month_name(self._month)
        before, after = ((month + timedelta(days)).replace(day=1) for days in (-1, 31))
        done = daily_results(self.table.games, month, after, self._mode)
        days = tuple(
            self._day(ui, day, day in done) if day.month == month.month else None
            for day in Months().itermonthdates(month.year, month.month)
        )
        kinds = {Mode.STANDARD: _("Code"), Mode.PUZZLE: mode_name(Mode.PUZZLE)}
        turn = partial(setattr, self, "_month")
        yield ui.choice(
            "days-of", name, kinds, self._mode, partial(setattr, self, "_mode"), kinds.__getitem__
        )
        yield Calendar("calendar", name, words.weekday_initials(), days)
        links = [
            ui.button("earlier", "‹ " + words.month_name(before), partial(turn, before), "link")
        ]
        if after <= self._today:
            links.append(
                ui.button("later", words.month_name(after) + " ›", partial(turn, after), "link")
            )
        options = partial(open_daily_options, self.state, self._mode)
        yield Buttons((*links, ui.button("way-daily", _("On another board…"), options, "link")))
        yield Text(self._count_down(), "small", "tomorrow")

    def _day(self, ui: Controls, day: date, is_done: bool) -> Button:
        return ui.button(
            f"day-{day.day}",
            str(day.day),
            partial(play_day, self.state, self._mode, day),
            "primary" if day == self._today else "",
            enabled=day <= self._today,
            checked=is_done,
            detail=day_name(day),
        )

    def _count_down(self) -> str:
        wait = time_until_tomorrow(self.table.sources)
        text = words.wait_text(wait)
        if text != self._wait and self.state.platform.kind is not Kind.TERMINAL:
            self.state.effects.append(Later((wait.seconds % 60 or 60) * 1000 + 500, Tick()))
        self._wait = text
        return text


class OtherWays(Today):
    _first = "more-ways"
