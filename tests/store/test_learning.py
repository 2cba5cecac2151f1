"""Reviews, practice cards, times and challengers: how they are found, and how they travel."""

from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest

from codebreaker.core.challenge import Challenger
from codebreaker.core.record import CostlyRow, Repetition
from codebreaker.core.setup import Level, Mode
from codebreaker.store.statistics import Scope, best_time, daily_results, progress, unreviewed_games
from tests.store.playing import begin, everything, miss, win

DAY = date(2026, 3, 8)
COSTLY = (
    CostlyRow(1, "few-colours", 0.9),
    CostlyRow(2, "guessing", 0.1),
    CostlyRow(3, "retesting", 1.0),
    CostlyRow(4, "missed-win", 0.1),
)


def amend(games, record, **fields):
    return games.update(record.key, lambda stored: replace(stored, **fields))


def reviewed(games, score=80, costly_rows=COSTLY, **fields):
    record = win(begin(games), 5)
    return amend(games, record, reviewed=True, score=score, costly_rows=costly_rows, **fields)


def card(row, practised=0, due=1):
    day = None if due is None else DAY + timedelta(due)
    return Repetition(row, 2.5, 5.0, DAY + timedelta(practised), day)


def test_rows_fall_due_longest_overdue_first_and_then_newest_first(games):
    def due(day, limit=9, habit=None):
        found = games.due_rows(DAY + timedelta(day), limit, habit)
        return [(names[record.key], row) for record, row in found]

    old = reviewed(games, cards=(card(3, due=2), card(4, due=1)))
    learnt = reviewed(games, cards=(card(3, due=None),))
    new = reviewed(games, costly_rows=COSTLY[:3])
    names = {old.key: "old", learnt.key: "learnt", new.key: "new"}
    assert due(0) == [("new", 3), ("learnt", 4)]
    assert due(2) == [("old", 4), ("old", 3), ("new", 3), ("learnt", 4)]
    assert (due(2, limit=1), due(2, limit=3)) == (due(2)[:1], due(2)[:3])
    assert due(1, habit="missed-win") == [("old", 4), ("learnt", 4)]


def test_progress_is_the_scores_in_order_and_the_recent_habits(games):
    waiting = win(begin(games))
    for score in range(71, 91):
        reviewed(games, score, COSTLY[2:3] if score % 2 else COSTLY[:3], loss=1.0)
    found = progress(games, Scope())
    assert (found.score, found.change, found.trend(2), found.exact) == (
        85.5,
        10,
        [75.5, 85.5],
        True,
    )
    assert found.habits[:2] == (("retesting", 1, 20), ("few-colours", pytest.approx(0.45), 10))
    assert (found.unreviewed, unreviewed_games(games, Scope(), 5)) == (1, [waiting])
    reviewed(games)
    assert not progress(games, Scope()).exact


def test_the_best_time_is_of_an_unaided_win_at_that_level(games):
    def solved(level, seconds, **fields):
        return amend(games, win(begin(games, level=level, new=True)), seconds=seconds, **fields)

    setup = solved(Level.EASY, 40).setup
    solved(Level.EASY, 50)
    solved(Level.EASY, 5, assisted=True)
    solved(Level.MEDIUM, 10)
    amend(games, miss(begin(games, level=Level.EASY, new=True)), seconds=1)
    assert best_time(games, setup) == 40
    assert best_time(games, replace(setup, level=Level.HARD)) is None


def test_the_days_that_have_been_played(games):
    def daily(day, **request):
        clock = lambda: datetime(2026, 4, 2, tzinfo=UTC)  # noqa: E731
        return begin(games, clock=clock, daily=date(2026, 3, day), **request)

    win(daily(1))
    daily(2).reveal()
    miss(daily(3))
    win(daily(31, level=Level.EASY))
    month = date(2026, 3, 1), date(2026, 3, 31)
    assert daily_results(games, *month, Mode.STANDARD) == {month[0]: True, date(2026, 3, 2): False}
    assert daily_results(games, *month, Mode.PUZZLE) == {month[1]: True}


def test_what_two_computers_learnt_of_one_game_is_merged_and_settles(
    games, reopen, tmp_path, carry
):
    other, record = reopen(tmp_path / "other"), win(begin(games), 5)
    carry(games, other)
    review = {"reviewed": True, "score": 0, "costly_rows": COSTLY}
    amend(games, record, **review, cards=(card(3, 0, 1), card(4, 2, 5)), seconds=0.0)
    assert carry(games, other) == (0, 1, 0)
    amend(
        other,
        record,
        cards=(card(3, 1, None), card(4, 2, 9)),
        challenger=Challenger("Zoë", ("1234",)),
    )
    amend(games, record, cards=(card(3, 0, 1), card(4, 3, 4)))
    assert carry(games, other) == carry(other, games) == (0, 1, 0)
    assert carry(games, other) == carry(other, games) == (0, 0, 1)
    [merged] = everything(games)
    assert everything(other) == [merged]
    assert (merged.cards, merged.challenger.name) == ((card(3, 1, None), card(4, 3, 4)), "Zoë")
    assert (merged.score, merged.seconds) == (0, 0)
    assert other.due_rows(date.max, 5) == [(merged, 4)]


def test_a_rescue_brings_it_all_back(games, database, reopen):
    record = reviewed(
        games, cards=(card(3),), seconds=3.5, challenger=Challenger('"}{é', ("1234",), True)
    )
    games.close()
    with database.open("r+b") as file:
        file.write(bytes(4096))
    assert reopen().due_rows(date.max, 5) == [(record, 3), (record, 4)]
