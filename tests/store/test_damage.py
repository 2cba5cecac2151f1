import os
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from random import Random

import pytest

from benchmarks.store import fill
from codebreaker.play.table import Table
from codebreaker.store.export_file import TransferError
from codebreaker.store.statistics import Scope, daily_streak, scopes, statistics
from codebreaker.store.transfer import export_games
from codebreaker.store.trouble import TroubleKind
from tests.store.playing import begin, everything, miss, win

PAGE = 4096


def run_sql(database, script):
    with closing(sqlite3.connect(database)) as db:
        db.executescript(script)


def overwrite(database, offset, data):
    with database.open("r+b") as file:
        file.seek(offset)
        file.write(data)


def test_garbage_is_set_aside_each_time_and_never_overwritten(database, reopen):
    garbage = [b"not a database" * 100, Random(0).randbytes(9000), b"x"]
    kept = []
    for content in garbage:
        database.write_bytes(content)
        games = reopen()
        assert games.trouble.kind is TroubleKind.SET_ASIDE
        kept.append(games.trouble.path)
        record = win(begin(games))
        games.close()
    assert [path.read_bytes() for path in kept] == garbage
    assert (reopen().current(), reopen().trouble) == (record, None)


def test_another_programs_database_is_set_aside(database, reopen):
    run_sql(database, "CREATE TABLE recipes (name)")
    before = database.read_bytes()
    assert reopen().trouble.path.read_bytes() == before


def test_a_schema_that_is_no_longer_text(home, database, reopen):
    fill(home, 10)
    overwrite(database, database.read_bytes().index(b"INDEX streaks"), b"\xff")
    games = reopen()
    assert (games.trouble.kind, len(everything(games))) == (TroubleKind.SET_ASIDE, 10)


def test_a_truncated_database_gives_up_the_games_that_are_left(home, database, reopen):
    fill(home, 300)
    with closing(reopen()) as games:
        originals = set(everything(games))
    os.truncate(database, database.stat().st_size * 2 // 3)
    before = database.read_bytes()
    games = reopen()
    assert games.trouble.path.read_bytes() == before
    assert set(everything(games)) < originals
    assert len(everything(games)) > 100


@pytest.mark.parametrize("text", ["'{'", "'[]'", "CAST(x'ff' AS TEXT)"])
def test_one_unreadable_game_found_in_mid_query_costs_no_other(home, database, reopen, text):
    fill(home, 50)
    run_sql(database, f"UPDATE games SET record = {text} WHERE number = 7")
    table = begin(reopen())
    table.games.set_setting("theme", "dark")
    miss(table)
    assert table.games.trouble is None
    assert len(everything(table.games)) == 50
    assert table.games.trouble.kind is TroubleKind.SET_ASIDE
    record = miss(table)
    assert (reopen().current(), reopen().setting("theme")) == (record, "dark")


def test_whichever_page_is_destroyed_play_goes_on_and_is_saved(home, database, reopen, tmp_path):
    fill(home, 40)
    for page in range(database.stat().st_size // PAGE):
        folder = shutil.copytree(home, tmp_path / str(page))
        overwrite(folder / database.name, page * PAGE, Random(page).randbytes(PAGE))
        with closing(reopen(folder)) as games:
            record = win(begin(games), 3)
            games.set_setting("theme", "dark")
            assert record in everything(games)
            assert Scope() in scopes(games)
            assert statistics(games, Scope()).distribution[3]
            assert daily_streak(games, date(2030, 1, 1)) == 0
            assert export_games(games, folder / "export.json") >= 1
        assert reopen(folder).current() == record


def test_a_process_follows_when_another_sets_the_file_aside(home, database, reopen):
    fill(home, 10)
    run_sql(database, "UPDATE games SET record = '' WHERE number = 1")
    table, finder = begin(reopen()), reopen()
    everything(finder)
    record = miss(table, 2)
    assert finder.load(record.key) == record
    assert len(list(home.glob("*damaged*.sqlite3"))) == 1


def test_the_game_in_play_survives_the_deletion_of_its_folder(home, games, reopen):
    table = begin(games)
    miss(table)
    shutil.rmtree(home)
    assert miss(table) == reopen().current()
    assert len(table.record.rows) == 2


@pytest.mark.parametrize("left_in_the_log", [False, True])
def test_a_newer_database_is_untouched(home, database, reopen, tmp_path, left_in_the_log):
    fill(home, 10)
    with closing(sqlite3.connect(database)) as db:
        db.execute("PRAGMA user_version = 99")
        # A copy taken now is what a crash of the newer program would leave.
        folder = shutil.copytree(home, tmp_path / "crashed") if left_in_the_log else home

    def contents():
        files = (path for path in folder.iterdir() if not path.name.endswith("-shm"))
        return {path.name: path.read_bytes() for path in files}

    before = contents()
    with closing(reopen(folder)) as games:
        with pytest.raises(TransferError, match="newer"):
            export_games(games, tmp_path / "export.json")
        assert win(Table(games), 2) == games.current()
        assert games.trouble.kind is TroubleKind.NEWER_VERSION
    assert contents() == before
