from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from codebreaker.core.rules import NAMED_RULES
from codebreaker.core.setup import Mode
from codebreaker.store.statistics import Scope, Standing, daily_streak, scopes, statistics
from tests.store.playing import begin, guess, miss, win


class Clock:
    def __init__(self, time):
        self.set(time)

    def set(self, time):
        self.time = datetime.fromisoformat(time).replace(tzinfo=ZoneInfo("America/New_York"))

    def __call__(self):
        return self.time


def daily(games, time, day=None):
    clock = Clock(time)
    return begin(games, clock=clock, daily=day or clock().date())


def test_totals_streaks_and_distribution(games):
    for guesses in (3, 4, 4):
        win(begin(games), guesses)
    begin(games).reveal()
    miss(begin(games), 12)
    win(begin(games), 5)
    miss(begin(games))
    figures = statistics(games, Scope())
    assert (figures.played, figures.won, figures.mean_guesses) == (6, 4, 4.0)
    assert (figures.streak, figures.best_streak) == (1, 3)
    assert figures.distribution == {3: 1, 4: 2, 5: 1}


def test_no_games(games):
    figures = statistics(games, Scope())
    assert (figures.played, figures.mean_guesses) == (0, None)
    assert scopes(games) == []


def test_a_win_with_hints_is_never_the_players_own(games):
    player = begin(games)
    player.hint()
    win(player)
    assert statistics(games, Scope()).played == 0
    assert statistics(games, Scope(standing=Standing.ASSISTED)).won == 1


def test_each_way_to_play_has_its_own_record(games):
    first = win(begin(games))
    win(begin(games, game=first.setup))
    win(begin(games, secret="1234"))
    win(begin(games, new=True, strict=True))
    win(begin(games, new=True, rules=NAMED_RULES["classic"]))
    assert {scope: statistics(games, scope).won for scope in scopes(games)} == {
        Scope(): 1,
        Scope(standing=Standing.PRACTICE): 2,
        Scope(strict=True): 1,
        Scope(NAMED_RULES["classic"]): 1,
    }
    assert scopes(games)[0] == Scope(standing=Standing.PRACTICE)


@pytest.mark.parametrize(
    "times",
    [("2026-03-08 00:01", "2026-03-09 23:59"), ("2026-03-08 23:59", "2026-03-09 00:01")],
)
def test_the_clock_change_in_new_york_breaks_no_streak(games, times):
    for time in ("2026-03-07 23:30", *times):
        win(daily(games, time))
    assert daily_streak(games, date(2026, 3, 9)) == 3
    assert daily_streak(games, date(2026, 3, 10)) == 3
    assert daily_streak(games, date(2026, 3, 11)) == 0
    assert daily_streak(games, date(2026, 3, 9), Mode.PUZZLE) == 0


def test_a_daily_won_after_midnight_counts_for_the_day_it_began(games):
    clock = Clock("2026-05-01 23:59")
    player = begin(games, clock=clock, daily=date(2026, 5, 1))
    clock.set("2026-05-02 00:01")
    win(player)
    assert daily_streak(games, date(2026, 5, 1)) == 1
    player.start(daily=date(2026, 5, 2))
    assert (player.record.rows, player.record.practice) == ((), False)
    guess(player, player.record.secret)
    assert daily_streak(games, date(2026, 5, 2)) == 2


def test_a_missed_day_cannot_be_made_up_and_a_loss_ends_the_streak(games):
    win(daily(games, "2026-05-01 12:00"))
    win(daily(games, "2026-05-03 12:00"))
    win(daily(games, "2026-05-03 13:00", date(2026, 5, 2)))
    assert daily_streak(games, date(2026, 5, 4)) == 1
    daily(games, "2026-05-04 12:00").reveal()
    assert daily_streak(games, date(2026, 5, 4)) == 0
