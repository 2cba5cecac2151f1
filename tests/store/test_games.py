import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from codebreaker.core.draft import Draft
from codebreaker.core.errors import IllegalMoveError
from codebreaker.core.marks import Marks, Row
from codebreaker.play.table import Table
from codebreaker.store import schema
from codebreaker.store.folder import data_folder
from tests.store.playing import begin, guess, miss, win


def test_three_rows_and_two_pegs_are_there_at_the_next_start(games, reopen):
    table = begin(games, secret="1732")
    guess(table, "4683", "7558", "1614")
    table.entry.type("3")
    table.entry.type("2")
    table.entry.toggle_hold(0)
    table.entry.toggle_crossed_out("8")
    games.set_setting("theme", "dark")

    resumed = Table(reopen())
    assert list(map(str, resumed.record.rows)) == ["4683=0b1w", "7558=0b1w", "1614=1b0w"]
    assert resumed.entry.draft == Draft("32..", frozenset({0}), frozenset("8"))
    assert (resumed.games.setting("theme"), resumed.games.setting("other")) == ("dark", None)


def test_previous_and_history_pass_over_untouched_games(games):
    table = begin(games)
    unfinished = miss(table, 5)
    for _ in range(3):
        table.new_game()
    assert table.previous_game() == unfinished
    won = win(table)
    table.new_game()
    assert games.history(10) == [won, unfinished]
    assert games.history(1, offset=1) == games.history(10, unfinished_only=True) == [unfinished]
    assert games.last_finished() == won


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
    table = begin(games)
    with closing(sqlite3.connect(database)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        table.entry.type("1")
        table.entry.type("2")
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


def test_the_data_folder(home, monkeypatch):
    assert data_folder() == home
    monkeypatch.setenv("CODEBREAKER_HOME", "")
    assert data_folder().name == "codebreaker"
