import json
import os
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from random import Random

import pytest

from benchmarks.store import fill
from codebreaker.core.marks import Marks, Row
from codebreaker.core.setup import Mode
from codebreaker.store.export_file import TransferError
from codebreaker.store.statistics import Scope, daily_streak, scopes, statistics
from codebreaker.store.transfer import export_games, import_games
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
    player = begin(reopen())
    player.games.set_setting("theme", "dark")
    miss(player)
    assert player.games.trouble is None
    assert len(everything(player.games)) == 50
    assert player.games.trouble.kind is TroubleKind.SET_ASIDE
    record = miss(player)
    assert (reopen().current(), reopen().setting("theme")) == (record, "dark")


def stored_texts(database):
    with closing(sqlite3.connect(database)) as db:
        return dict(db.execute("SELECT key, CAST(record AS BLOB) FROM games"))


@pytest.mark.parametrize("rubbish", [bytes, Random(0).randbytes], ids=["zeros", "noise"])
def test_whichever_page_is_destroyed_every_intact_game_is_kept_and_play_goes_on(
    home, database, reopen, tmp_path, rubbish
):
    fill(home, 60)
    texts = stored_texts(database)
    with closing(reopen()) as games:
        originals = everything(games)
    for page in range(database.stat().st_size // PAGE):
        folder = shutil.copytree(home, tmp_path / str(page))
        overwrite(folder / database.name, page * PAGE, rubbish(PAGE))
        left = (folder / database.name).read_bytes()
        with closing(reopen(folder)) as games:
            assert everything(games) == [each for each in originals if texts[each.key] in left]
            record = win(begin(games), 3)
            games.set_setting("theme", "dark")
            assert Scope() in scopes(games)
            assert statistics(games, Scope()).distribution[3]
            assert daily_streak(games, date(2030, 1, 1)) == 0
            intact = sum(text in left for text in texts.values())
            assert export_games(games, folder / "export.json") == intact + 1
        assert reopen(folder).current() == record


@pytest.mark.parametrize("lost", [100, PAGE, 25 * PAGE, 25 * PAGE + 1500])
def test_games_come_back_and_are_counted_when_the_first_pages_are_gone(
    home, database, reopen, lost
):
    fill(home, 300)
    texts = stored_texts(database)
    overwrite(database, 0, bytes(lost))
    left = database.read_bytes()
    intact = {key for key, text in texts.items() if text in left}
    assert len(intact) == 300 if lost <= PAGE else 200 < len(intact) < 300
    games = reopen()
    assert {record.key for record in everything(games)} == intact
    assert f"Games rescued from it: {len(intact)}." in str(games.trouble)
    assert reopen().trouble is None


@pytest.mark.parametrize("is_emptied", [False, True])
def test_each_game_comes_back_once_and_as_last_played_from_the_log_of_a_crash(
    home, games, reopen, tmp_path, is_emptied
):
    for rows in range(1, 9):
        win(begin(games), rows)
    keeper = begin(games, mode=Mode.KEEPER)
    keeper.send("1122", Marks(0, 1))
    keeper.change(rows=(Row("1122", Marks(1, 0)),))
    in_play = miss(begin(games), 5)
    crashed = shutil.copytree(home, tmp_path / "crashed")
    overwrite(crashed / "games.sqlite3-wal", 0, b"" if is_emptied else bytes(32))
    (crashed / "games.sqlite3").write_bytes(b"" if is_emptied else bytes(PAGE))
    rescued = reopen(crashed)
    assert everything(rescued) == everything(games)
    assert (rescued.trouble.rescued, rescued.current()) == (10, in_play)


def test_a_file_that_an_earlier_version_set_aside_is_rescued_behind_later_play(
    home, database, games, reopen, tmp_path
):
    fill(tmp_path / "old", 30)
    with closing(reopen(tmp_path / "old")) as old:
        win(begin(old))
        old.set_setting("theme", "light")
        old.set_setting("sound", "off")
    record = miss(begin(games))
    games.set_setting("theme", "dark")
    (tmp_path / "old" / database.name).rename(home / "games-damaged-1.sqlite3")
    games = reopen()
    assert (games.trouble.rescued, len(everything(games)), games.current()) == (31, 32, record)
    assert (games.setting("theme"), games.setting("sound")) == ("dark", "off")


@pytest.mark.parametrize("share_left", [0, 0.7])
def test_a_backup_is_not_replaced_until_its_lost_games_are_back(
    home, database, reopen, tmp_path, share_left
):
    backup = tmp_path / "backup.json"
    fill(home, 100)
    with closing(reopen()) as games:
        export_games(games, backup)
    before = backup.read_bytes()
    os.truncate(database, int(database.stat().st_size * share_left))
    games = reopen()
    missing = 100 - len(everything(games))
    with pytest.raises(TransferError, match=rf"not replaced.*in {missing} of 100 games"):
        export_games(games, backup)
    assert backup.read_bytes() == before
    assert import_games(games, backup).added == missing
    assert export_games(games, backup) == 100


def test_new_games_do_not_make_up_for_those_lost_from_a_backup(home, database, reopen, tmp_path):
    with closing(reopen()) as games:
        win(begin(games))
        export_games(games, tmp_path / "backup.json")
    database.write_bytes(b"rubbish" * 100)
    fill(home, 10)
    with pytest.raises(TransferError, match="not replaced"):
        export_games(reopen(), tmp_path / "backup.json")


def test_one_changed_digit_never_reaches_an_export(home, database, reopen, tmp_path):
    fill(home, 10)
    overwrite(database, database.read_bytes().index(b"=4b0w"), b"=2b0w")
    games, file = reopen(), tmp_path / "export.json"
    assert export_games(games, file) == len(json.loads(file.read_text())["games"]) == 9
    assert import_games(reopen(tmp_path / "other"), file).added == games.trouble.rescued == 9


def test_a_process_follows_when_another_sets_the_file_aside(home, database, reopen):
    fill(home, 10)
    run_sql(database, "UPDATE games SET record = '' WHERE number = 1")
    player, finder = begin(reopen()), reopen()
    everything(finder)
    record = miss(player, 2)
    assert finder.load(record.key) == record
    assert len(list(home.glob("*damaged*.sqlite3"))) == 1


def test_the_game_in_play_survives_the_deletion_of_its_folder(home, games, reopen):
    player = begin(games)
    miss(player)
    shutil.rmtree(home)
    assert miss(player) == reopen().current()
    assert len(player.record.rows) == 2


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
        assert win(begin(games), 2) == games.current()
        assert games.trouble.kind is TroubleKind.NEWER_VERSION
    assert contents() == before
