"""What counts follows from what happened, whichever way a game was opened."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta

import pytest

from codebreaker.core.challenge import Challenge, Challenger
from codebreaker.core.game_id import format_id
from codebreaker.core.rules import NAMED_RULES, ORIGINAL, Rules
from codebreaker.core.setup import Level, Mode, Setup
from codebreaker.play.days import daily_game
from codebreaker.store import schema
from codebreaker.store.codec import encode
from codebreaker.store.counting import Scope
from codebreaker.store.statistics import daily_results, daily_streak, statistics, streak_at_stake
from codebreaker.store.transfer import export_games, import_games
from tests.store.playing import at, begin, continued, everything, guess, miss, win

DAY = date(2026, 5, 3)
NEXT = DAY + timedelta(1)
NOON = at("2026-05-03 12:00")
LONGER = Rules(attempts=13)
CODE = Setup(ORIGINAL, 0)
PUZZLE = Setup(ORIGINAL, 0, Mode.PUZZLE, level=Level.MEDIUM)


def by_date(kind, day):
    return {"daily": day, "mode": kind.mode}


def by_id(kind, day):
    return {"game": kind.for_day(day)}


def by_challenge(kind, day):
    setup = kind.for_day(day)
    return {"game": setup, "challenge": Challenge(setup, Challenger("Zoë", ("1234",)))}


DOORS = [(CODE, by_date), (CODE, by_id), (CODE, by_challenge), (PUZZLE, by_date), (PUZZLE, by_id)]


def win_days(games, *days, mode=Mode.STANDARD):
    for day in days:
        win(begin(games, clock=at(f"2026-05-0{day} 09:00"), daily=date(2026, 5, day), mode=mode))


@pytest.mark.parametrize(("kind", "door"), DOORS)
@pytest.mark.parametrize(("days_ahead", "streak"), [(0, 3), (-40, 2)])
def test_a_daily_is_the_daily_through_every_door(games, kind, door, days_ahead, streak):
    win_days(games, 1, 2, mode=kind.mode)
    day = DAY + timedelta(days_ahead)
    won = win(begin(games, clock=NOON, **door(kind, day)))
    assert daily_game(games, kind.mode, day) == won
    assert begin(games, clock=NOON, **by_id(kind, day)).record == won
    assert daily_results(games, day, day, kind.mode) == {day: True}
    assert daily_streak(games, DAY, kind.mode) == streak


@pytest.mark.parametrize(("kind", "door"), DOORS)
@pytest.mark.parametrize("is_finished_early", [True, False])
def test_the_daily_of_a_friend_a_day_ahead_counts_for_its_date(
    games, kind, door, is_finished_early
):
    win_days(games, 2, 3, mode=kind.mode)
    player = begin(games, clock=NOON, **door(kind, NEXT))
    if not is_finished_early:
        player = begin(games, clock=at("2026-05-04 08:00"), **by_date(kind, NEXT))
    assert not win(player).practice
    assert [daily_streak(games, day, kind.mode) for day in (DAY, NEXT)] == [2, 3]


@pytest.mark.parametrize("twin", [{"rules": LONGER}, {"strict": True}, {"new": True}])
@pytest.mark.parametrize("look", [lambda player: player.reveal(), miss, lambda it: it.hint()])
@pytest.mark.parametrize("rows_before", [None, 0, 1])
def test_a_secret_that_has_been_seen_never_counts(games, twin, look, rows_before):
    if rows_before is not None:
        miss(begin(games, clock=NOON, daily=DAY), rows_before)
    first = games.current()
    look(begin(games, clock=NOON, daily=DAY, **twin))
    player = continued(games, first) if first else begin(games, clock=NOON, daily=DAY, new=True)
    assert win(player).practice
    assert (statistics(games, Scope()).won, daily_streak(games, DAY)) == (0, 0)
    assert daily_results(games, DAY, DAY, Mode.STANDARD) == {DAY: False}


def test_merely_opening_a_secret_again_costs_nothing(games):
    first = miss(begin(games, clock=NOON, daily=DAY))
    begin(games, clock=NOON, daily=DAY, rules=LONGER)
    assert not win(continued(games, first, NOON)).practice


def test_todays_code_won_elsewhere_is_done_here_and_counts_once(games, other, carry):
    still_open = begin(games, clock=NOON, daily=DAY)
    won = win(begin(other, clock=at("2026-05-03 13:00"), daily=DAY), 3)
    carry(other, games)
    assert daily_game(games, Mode.STANDARD, DAY) == won
    assert win(still_open).practice
    assert statistics(games, Scope()).distribution == {3: 1}


@pytest.mark.parametrize("is_shared", [True, False])
@pytest.mark.parametrize("rows", [(), ("3333",)])
def test_of_a_game_finished_in_two_homes_the_first_to_end_counts(
    games, other, carry, is_shared, rows
):
    miss(begin(games, clock=NOON, daily=DAY))
    if is_shared:
        carry(games, other)
    late = begin(other, clock=at("2026-05-03 14:00"), daily=DAY)
    late.hint()
    guess(late, *rows)
    win(late)
    win(begin(games, clock=at("2026-05-03 13:00"), daily=DAY))
    carry(games, other)
    carry(other, games)
    for store in (games, other):
        assert (statistics(store, Scope()).distribution, daily_streak(store, DAY)) == ({2: 1}, 1)
        assert sum(not record.practice for record in everything(store)) == 1


def test_a_clock_set_back_gives_both_homes_the_same_streak(games, other, carry):
    won = win(begin(games, clock=NOON))
    begin(games, clock=at("2026-05-03 11:00")).reveal()
    win(begin(games, clock=at("2026-05-03 10:00"), game=won.setup))
    carry(games, other)
    assert statistics(games, Scope())[:3] == statistics(other, Scope())[:3] == (2, 1, 0)


def test_an_imported_game_is_a_daily_only_if_it_is_one(games, other, file):
    win(begin(other, clock=NOON, daily=DAY))
    win(begin(other, clock=at("2026-05-04 12:00")))
    export_games(other, file)
    document = json.loads(file.read_text())
    del document["games"][0]["daily"]
    document["games"][1]["daily"] = str(NEXT)
    file.write_text(json.dumps(document))
    import_games(games, file)
    assert daily_results(games, DAY, NEXT, Mode.STANDARD) == {DAY: True}


def test_an_older_database_keeps_its_order_and_is_counted_by_the_rule(
    games, other, reopen, carry, tmp_path
):
    won = replace(win(begin(games, clock=NOON, daily=DAY)), daily=None)
    twice = replace(won, key="f" * 32, ended=won.ended + timedelta(minutes=1))
    lost = begin(reopen(tmp_path / "scratch"), clock=at("2026-05-03 11:00")).reveal()
    (folder := tmp_path / "old").mkdir()
    with closing(sqlite3.connect(folder / "games.sqlite3")) as db, db:
        for statement in (*schema.MIGRATIONS[0], *schema.MIGRATIONS[1], "PRAGMA user_version = 2"):
            db.execute(statement)
        for order, record in enumerate((won, twice, lost)):
            db.execute(
                """INSERT INTO games (key, record, ended, game_id, kind, standing, touched,
                started, won_in) VALUES (?, ?, ?, '', '', '', 1, 0, 0)""",
                (record.key, encode(record), order),
            )
    carry(old := reopen(folder), other)
    for store in (old, other):
        assert (statistics(store, Scope())[:3], daily_streak(store, DAY)) == ((2, 1, 0), 1)


def test_the_streak_that_is_at_stake(games):
    def at_stake(today=DAY, **request):
        return streak_at_stake(games, begin(games, clock=NOON, **request).record, today)

    assert at_stake(daily=DAY) == 0
    win_days(games, 1, 2)
    assert at_stake(daily=DAY) == at_stake(daily=NEXT) == at_stake(NEXT, daily=DAY) == 2
    assert at_stake(NEXT + timedelta(1), daily=DAY) == 0
    assert at_stake(new=True) == at_stake(daily=DAY, mode=Mode.PUZZLE) == 0
    assert at_stake(daily=date(2026, 4, 30)) == at_stake(daily=date(2026, 5, 2)) == 0
    assert streak_at_stake(games, begin(games, clock=NOON, daily=NEXT).hint(), DAY) == 0
    win(begin(games, clock=NOON, daily=DAY, rules=NAMED_RULES["classic"]))
    assert at_stake(daily=DAY) == 0


def test_todays_id_on_the_command_line_is_the_daily(codebreaker, games):
    setup = CODE.for_day(today := date.today())
    codebreaker("play", "--json", "--game", format_id(setup), stdin=setup.secret)
    assert daily_streak(games, today) == 1
