"""Files that database version 2 wrote. Every later version must read them: never write them again.

They hold the games of `test_frozen.py`, with the fields that came later.
"""

import shutil
from datetime import date
from pathlib import Path

import pytest

from codebreaker.core.setup import Mode
from codebreaker.store.statistics import Scope, best_time, daily_results, progress
from codebreaker.store.transfer import import_games

FROZEN = Path(__file__).with_name("frozen")
DAY = date(2026, 3, 8)


@pytest.mark.parametrize("name", ["database-2.sqlite3", "export-1-from-database-2.json"])
def test_all_is_there(database, reopen, name):
    if name.startswith("database"):
        shutil.copyfile(FROZEN / name, database)
    else:
        import_games(reopen(), FROZEN / name)
    games = reopen()
    first, *_, last = records = games.history(100)[::-1]
    assert (len(records), games.trouble) == (9, None)
    assert first.costly_rows == ((1, "few-colours", 0.572), (2, "retesting", 1.0))
    assert first.cards == ((2, 2.3065, 2.1181, date(2026, 3, 9), date(2026, 3, 11)),)
    assert first.challenger == ("Zoë", ("1234", "1875"), True)
    assert (last.hinted, last.draft.notes.crossed_out) == ((3,), {(2, "5")})
    assert (games.due_rows(DAY, 5), games.due_rows(date(2026, 3, 11), 5)) == ([], [(first, 2)])
    assert (progress(games, Scope()).score, best_time(games, records[4].setup)) == (76, 42.5)


def test_the_games_of_version_1_are_on_the_calendar_and_wait_for_a_review(database, reopen):
    shutil.copyfile(FROZEN / "database-1.sqlite3", database)
    assert daily_results(reopen(), DAY, DAY, Mode.STANDARD) == {DAY: 3}
    assert progress(reopen(), Scope()).unreviewed == 1
