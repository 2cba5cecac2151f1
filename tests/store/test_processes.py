"""Kills, rival writers and failing disks. Children are forked, which makes hundreds affordable."""

import multiprocessing
import os
import resource
import shutil
import signal
import sqlite3
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

import pytest

from benchmarks.store import fill
from codebreaker.core.rules import Rules
from codebreaker.store.export_file import TransferError
from codebreaker.store.games import open_games
from codebreaker.store.transfer import export_games, import_games
from codebreaker.store.trouble import TroubleKind
from tests.store.playing import Player, begin, continued, everything, guess, miss, win

FORK = multiprocessing.get_context("fork")
NOBODY = 65534


@contextmanager
def child(work):
    """Run `work(say)` in another process. Yields that process, and a pipe of what it says."""
    said, saying = FORK.Pipe(duplex=False)
    process = FORK.Process(target=work, args=(saying.send,))
    process.start()
    saying.close()
    try:
        yield process, said
    finally:
        process.kill()
        process.join()
        said.close()


def all_of(said):
    messages = []
    try:
        while True:
            messages.append(said.recv())
    except EOFError:
        return messages


def said_by(work):
    with child(work) as (_, said):
        return all_of(said)


def said_before_a_kill(work, seconds):
    with child(work) as (process, said):
        time.sleep(seconds)
        process.kill()
        return all_of(said)


def is_sound(database):
    with closing(sqlite3.connect(database)) as db:
        return db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_kills_in_play_lose_nothing_that_was_acknowledged(database):
    def play(say):
        player = Player(open_games()).start()
        while True:
            if player.record.ended:
                player.start(new=True)
            miss(player)
            say((player.record.key, player.record.rows))

    dice, acknowledged = Random(1), {}
    for _ in range(120):
        latest = dict(said_before_a_kill(play, dice.uniform(0, 0.06)))
        acknowledged |= latest
        # Every other time, it is the next child that has to recover.
        if dice.random() < 0.5:
            with closing(open_games()) as games:
                assert games.trouble is None
                assert all(
                    games.load(key).rows[: len(rows)] == rows for key, rows in latest.items()
                )
    with closing(open_games()) as games:
        stored = {record.key: record.rows for record in everything(games)}
    assert acknowledged
    assert all(stored[key][: len(rows)] == rows for key, rows in acknowledged.items())
    assert is_sound(database)


def test_kills_in_import_leave_all_or_nothing(home, tmp_path):
    file = tmp_path / "games.json"
    fill(tmp_path / "source", 60)
    with closing(open_games(tmp_path / "source")) as source:
        export_games(source, file)
    with closing(open_games()) as games:
        own = win(begin(games))
    folder = tmp_path / "target"

    def merge(say):
        say(import_games(open_games(folder), file))

    dice, span, outcomes = Random(2), 0.04, set()
    for _ in range(80):
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(home, folder)
        finished = said_before_a_kill(merge, span * dice.uniform(0.7, 1.1))
        # Keeps the kills near the commit, however fast this computer is.
        span *= 0.9 if finished else 1.1
        with closing(open_games(folder)) as games:
            stored = everything(games)
            assert games.trouble is None
        assert own in stored
        assert len(stored) == 61 if finished else len(stored) in (1, 61)
        assert is_sound(folder / "games.sqlite3")
        outcomes.add(len(stored))
    assert outcomes == {1, 61}


def fill_and_damage(folder, count):
    """Leaves the last game in the log, as a crash would."""
    fill(folder, count - 1)
    said_by(lambda say: (win(begin(open_games(folder))), os._exit(0)))
    for name, start in (("games.sqlite3", 4096), ("games.sqlite3-wal", 32)):
        with (folder / name).open("r+b") as file:
            file.write(bytes(start))


def test_a_rescue_that_is_killed_is_finished_at_the_next_start(home, tmp_path):
    fill_and_damage(home, 20)

    def start(folder, fatal_step):
        def work(say):
            steps = []

            def watch(_frame, event, function):
                if event == "c_call" and function.__name__ in ("execute", "rename", "close"):
                    if len(steps) == fatal_step:
                        os.kill(os.getpid(), signal.SIGKILL)
                    steps.append(function.__name__)

            sys.setprofile(watch)
            open_games(folder)
            say(steps)

        return said_by(work)

    [steps] = start(shutil.copytree(home, tmp_path / "whole"), None)
    renames = [step for step, name in enumerate(steps) if name == "rename"]
    for step in {*renames, *Random(3).sample(range(len(steps)), 25), len(steps) - 1}:
        folder = shutil.copytree(home, tmp_path / str(step))
        assert start(folder, step) == []
        with closing(open_games(folder)) as games:
            assert len(everything(games)) == 20
            # The last few steps come after the commit.
            assert games.trouble.rescued == 20 if games.trouble else step > len(steps) - 10
        assert is_sound(folder / "games.sqlite3")


def test_two_starts_at_once_rescue_every_game(home):
    fill_and_damage(home, 50)
    together = FORK.Barrier(2)

    def start(say):
        together.wait()
        games = open_games()
        together.wait()
        say(len(everything(games)))

    with child(start) as (_, first), child(start) as (_, second):
        assert all_of(first) == all_of(second) == [50]


def test_two_writers_in_one_game_overwrite_nothing(reopen):
    with closing(open_games()) as games:
        begin(games, rules=Rules(attempts=30), secret="8888")
    together = FORK.Barrier(2)

    def writer(code):
        def work(say):
            player = continued(open_games())
            together.wait()
            guess(player, *[code] * 15)
            say(player.games.trouble)

        return work

    with child(writer("1111")) as (_, first), child(writer("2222")) as (_, second):
        assert all_of(first) == all_of(second) == [None]
    assert sorted(row.guess for row in reopen().current().rows) == ["1111"] * 15 + ["2222"] * 15


def test_two_first_launches_at_once(tmp_path, reopen):
    together, folders = FORK.Barrier(2), [tmp_path / str(number) for number in range(15)]

    def launch(say):
        for folder in folders:
            together.wait()
            with closing(open_games(folder)) as games:
                win(begin(games))
                say(games.trouble)

    with child(launch) as (_, first), child(launch) as (_, second):
        assert all_of(first) == all_of(second) == [None] * len(folders)
    assert {len(everything(reopen(folder))) for folder in folders} == {2}


@contextmanager
def full_disk(room=0):
    """No file may be written past this size, even by root."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_a_disk_that_fills_in_mid_game_and_then_recovers(home, reopen):
    fill(home, 20)

    def play(say):
        player = begin(open_games())
        miss(player)
        with full_disk():
            player.type("1")
            say(player.games.trouble.kind)
            win(player, 2)
            player.start(new=True)
            player.games.set_setting("theme", "dark")
            miss(player)
            say((player.games.trouble.kind, len(everything(player.games))))
        miss(player)
        say(player.games.trouble)

    assert said_by(play) == [TroubleKind.NOT_SAVING, (TroubleKind.NOT_SAVING, 22), None]
    games = reopen()
    assert [len(record.rows) for record in games.history(2)] == [2, 3]
    assert (games.current(), games.setting("theme")) == (games.history(1)[0], "dark")


def test_a_disk_that_is_full_from_the_start_still_shows_the_games(home, reopen):
    fill(home, 20)

    def play(say):
        with full_disk(), closing(open_games()) as games:
            win(begin(games))
            say((games.trouble.kind, len(everything(games))))

    assert said_by(play) == [(TroubleKind.NOT_SAVING, 21)]
    assert (len(everything(reopen())), reopen().trouble) == (20, None)


@pytest.mark.parametrize(("room", "shown"), [(0, 0), (40_000, 300), (150_000, 300)])
def test_a_rescue_that_meets_a_full_disk_is_finished_later(home, reopen, room, shown):
    fill_and_damage(home, 300)

    def start(say):
        with full_disk(room), closing(open_games()) as games:
            say((len(everything(games)), games.trouble.kind))

    # With no room at all, SQLite cannot even look at a file that has a log.
    assert said_by(start) == [(shown, TroubleKind.NOT_SAVING)]
    games = reopen()
    assert (len(everything(games)), games.trouble.rescued) == (300, 300)


def test_not_saving_lasts_as_long_as_the_fault_and_needs_no_move_to_clear(home, reopen):
    fill(home, 5)

    def play(say):
        def trouble_after_a_look():
            time.sleep(0.01)
            player.games.has_changed()
            return player.games.trouble

        player = begin(open_games())
        with full_disk():
            miss(player)
            say(all(trouble_after_a_look() for _ in range(20)))
        say(all(trouble_after_a_look() for _ in range(3000)))
        os._exit(0)

    assert said_by(play) == [True, False]
    assert len(reopen().current().rows) == 1


def test_an_export_to_a_full_disk_keeps_the_file_that_was_there(home, tmp_path):
    fill(home, 300)
    file = tmp_path / "backup" / "games.json"
    file.parent.mkdir()
    with closing(open_games(tmp_path / "empty")) as empty:
        export_games(empty, file)
    earlier = file.read_text()

    def export(say):
        games = open_games()
        try:
            with full_disk(room=50_000):
                export_games(games, file)
        except TransferError as error:
            say(str(error))

    assert said_by(export) == [f"{file} cannot be written: File too large."]
    assert [path.read_text() for path in file.parent.iterdir()] == [earlier]


def test_a_read_only_folder_still_shows_the_games():
    # Not under tmp_path, which only its owner may enter.
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        fill(folder, 20)
        (folder / "games.sqlite3").chmod(0o444)
        folder.chmod(0o555)

        def play(say):

            if os.geteuid() == 0:
                os.seteuid(NOBODY)
            player = begin(open_games(folder))
            win(player)
            say((player.games.trouble.kind, len(everything(player.games))))

        assert said_by(play) == [(TroubleKind.NOT_SAVING, 21)]


def test_a_folder_that_cannot_be_made_until_later(home, reopen):
    home.write_text("a file in the way")
    player = begin(reopen())
    miss(player)
    assert player.games.trouble.kind is TroubleKind.NOT_SAVING
    home.unlink()
    player.games.close()
    assert reopen().current() == player.record
