"""The daily games, and how long today has still to run."""

from datetime import date, datetime, time, timedelta

from codebreaker.core.record import Record
from codebreaker.core.setup import Mode
from codebreaker.play.request import Request
from codebreaker.play.sources import Sources
from codebreaker.play.starting import game_to_resume
from codebreaker.store.counting import DAILY_MODES as DAILY_MODES
from codebreaker.store.games import Games


def daily_game(games: Games, mode: Mode, day: date) -> Record | None:
    """The playing that counts, on the original board, if it has been begun."""
    return game_to_resume(Request(mode=mode, daily=day), games)


def time_until_tomorrow(sources: Sources) -> timedelta:
    """On the day that the clocks change, that is not what the clock's face suggests."""
    now = sources.now()
    return sources.in_zone(datetime.combine(now.date() + timedelta(1), time())) - now
