import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from datetime import UTC, date, datetime
from pathlib import PureWindowsPath

import pytest

from codebreaker.core.draft import Draft
from codebreaker.core.errors import IllegalMoveError
from codebreaker.core.marks import Marks, Row
from codebreaker.core.setup import Level, Mode
from codebreaker.store import schema
from codebreaker.store.database_file import address
from codebreaker.store.folder import data_folder
from codebreaker.store.statistics import Scope, statistics
from tests.store.playing import begin, guess, miss, win


def test_three_rows_and_two_pegs_are_there_at_the_next_start(games, reopen):
    player = begin(games, secret="1732")
    guess(player, "4683", "7558", "1614")
    player.type("32")
    player.draw(player.record.draft.toggle_hold(0).toggle_crossed_out("8"))
    games.set_setting("theme", "dark")

    resumed = reopen().current()
    assert list(map(str, resumed.rows)) == ["4683=0b1w", "7558=0b1w", "1614=1b0w"]
    assert resumed.draft == Draft("32..", frozenset({0}), frozenset("8"))
    assert reopen().settings() == {"theme": "dark"}


def test_previous_and_history_pass_over_untouched_games(games):
    player = begin(games)
    unfinished = miss(player, 5)
    for _ in range(3):
        player.start(new=True)
    assert games.previous(player.record.key) == unfinished
    won = win(player)
    player.start(new=True)
    assert games.history(10) == [won, unfinished]
    assert games.history(1, offset=1) == games.history(10, unfinished_only=True) == [unfinished]
    assert games.last_finished() == won


@pytest.mark.parametrize(
    "request_",
    [{"mode": Mode.PUZZLE, "level": Level.EASY}, {"daily": date(2026, 3, 8)}, {"secret": "1732"}],
)
def test_an_untouched_game_that_is_more_than_an_empty_board_comes_back(games, request_):
    miss(begin(games))
    player = begin(games, **request_)
    left = player.record
    player.start(new=True)
    assert games.previous(player.record.key) == left != player.record


def test_games_keep_the_order_in_which_they_ended_when_the_clock_is_set_back(games):
    first = begin(games, clock=lambda: datetime(2026, 3, 8, tzinfo=UTC))
    first.reveal()
    last = win(begin(games, clock=lambda: datetime(2026, 3, 1, tzinfo=UTC)))
    for key in (last.key, first.record.key):
        games.update(key, lambda record: replace(record, loss=0.5))
    assert games.last_finished().key == last.key
    assert statistics(games, Scope()).streak == 1


def test_playings_of_one_id_come_newest_first(games):
    first = win(begin(games))
    second = begin(games, game=first.setup).record
    assert games.with_setup(first.setup) == [second, first]


def test_a_change_that_raises_or_breaks_the_rules_is_not_stored(games):
    record = miss(begin(games, secret="1234"))
    with pytest.raises(ZeroDivisionError):
        games.update(record.key, lambda _: 1 / 0)
    with pytest.raises(IllegalMoveError, match="row 1"):
        games.update(record.key, lambda old: replace(old, rows=(Row("5678", Marks(1, 0)),)))
    assert (games.load(record.key), games.trouble) == (record, None)


def test_a_draft_for_an_earlier_row_or_another_board_is_ignored(games):
    record = miss(begin(games))
    games.save_draft(record.key, 0, Draft("12.."))
    games.save_draft(record.key, 1, Draft("99"))
    assert games.load(record.key) == record


def test_only_another_writer_counts_as_a_change(games, reopen):
    other = reopen()
    games.set_setting("theme", "dark")
    assert not games.has_changed()
    assert [other.has_changed(), other.has_changed()] == [True, False]
    key = begin(other).record.key
    games.make_current(key)
    assert not other.has_changed()


def test_a_peg_does_not_wait_for_another_writer_and_is_not_lost(games, reopen, database):
    player = begin(games)
    with closing(sqlite3.connect(database)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        player.type("1")
        player.type("2")
        assert games.trouble is None
    games.close()
    assert reopen().current().draft.pegs == "12.."


def test_a_migration_keeps_the_games(games, reopen, database, monkeypatch):
    record = win(begin(games))
    games.close()
    step = ("ALTER TABLE games ADD COLUMN note TEXT",)
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, step))
    assert reopen().history(5) == [record]
    with closing(sqlite3.connect(database)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (len(schema.MIGRATIONS),)
        assert db.execute("SELECT DISTINCT note FROM games").fetchall() == [(None,)]


def test_any_folder_name_will_do(tmp_path, reopen):
    folder = tmp_path / "jeux? #1 100% é"
    record = win(begin(reopen(folder)))
    assert reopen(folder).current() == record
    assert (folder / "games.sqlite3").exists()


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (r"\\server\my share\games.sqlite3", "file:////server/my%20share/games.sqlite3"),
        (r"C:\Users\Zoë\games.sqlite3", "file:///C:/Users/Zo%C3%AB/games.sqlite3"),
    ],
)
def test_a_windows_path_is_given_to_sqlite_with_no_host(path, uri):
    assert address(PureWindowsPath(path)) == uri


def test_a_move_asks_the_drive_to_empty_its_cache(games):
    assert games.database.write(lambda db: db.execute("PRAGMA fullfsync").fetchone()) == (1,)


def test_playing_loads_nothing_that_only_a_transfer_needs():
    script = """import sys, codebreaker.store.statistics as store, codebreaker.store.games as games
store.scopes(games.open_games())
print(*{"ijson", "msgspec", "pickle"} & sys.modules.keys())"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == []


def test_the_data_folder(home, monkeypatch):
    assert data_folder() == home
    monkeypatch.setenv("CODEBREAKER_HOME", "")
    assert data_folder().name == "codebreaker"
