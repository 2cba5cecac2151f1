"""Resuming, the history, statistics, sharing, and what the player is told of the disk."""

import sqlite3
from contextlib import closing

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QLineEdit

from codebreaker.core.rules import NAMED_RULES
from codebreaker.play.request import Request
from codebreaker.store import database_file


def test_everything_is_there_at_the_next_start(sit_down):
    player = sit_down()
    player.play("1111", "2222", "3333")
    player.press("5", "6", "Ctrl+8")
    player.window.resize(QSize(500, 620))
    rows = player.rows
    player = sit_down()
    assert (player.rows, player.pegs, player.focus) == (rows, "56..", "hole-4-3")
    assert "crossed out" in player.name("peg-8")
    assert player.window.size() == QSize(500, 620)


@pytest.mark.parametrize("undo", ["click", "Ctrl+Z", "Ctrl+B"])
def test_one_action_undoes_an_accidental_new_game(player, undo):
    player.play(*["5555"] * 5)
    player.click("new-game")
    assert player.rows == []
    player.click("back") if undo == "click" else player.press(undo)
    assert len(player.rows) == 5


def test_an_unfinished_game_continues_from_the_history(player):
    player.play("4683")
    player.view.start(Request(rules=NAMED_RULES["super"]))
    player.play("11223")
    player.press("Ctrl+H", "Down")
    assert player.name("open") == "Continue"
    player.click("open")
    assert player.rows == ["4683=0b1w"]
    assert not player.find("hole-1-5")


def test_a_row_played_in_the_terminal_appears_and_nothing_is_overwritten(player, codebreaker):
    player.press(*"468")
    codebreaker("play", "--terminal", stdin="7558\n")
    player.press("3", "Return")
    assert player.rows == ["7558=0b1w", "4683=0b1w"]


def test_statistics_keep_assisted_games_apart(sit_down):
    player = sit_down()
    player.play(player.table.record.secret)
    player.press("Ctrl+N", "H")
    player.play(player.table.record.secret)
    player.press("Ctrl+N", "Ctrl+Shift+R", "Ctrl+I")
    assert [player.name(name) for name in ("played", "won")] == ["Played: 2", "Won: 1"]
    player.select("scope", "Assisted")
    assert [player.name(name) for name in ("played", "won")] == ["Played: 1", "Won: 1"]


def test_a_shared_game_spoils_nothing_and_opens_from_its_text(sit_down):
    player = sit_down(secret="1732")
    player.play("4683", "1732")
    player.click("share")
    text = QGuiApplication.clipboard().text()
    assert text.splitlines()[:3] == ["Code Breaker 2/12 · practice", "⚪➖➖➖", "⚫⚫⚫⚫"]
    player.click("choose", "way-id", "game-id")
    player.press("Ctrl+V", "Return")
    assert (player.rows, player.table.record.secret) == ([], "1732")


def transfer(player, qtbot, button, path):
    player.click(button)
    files = player.front
    assert isinstance(files, QFileDialog)
    files.findChild(QLineEdit).setText(str(path))
    files.accept()
    player.settle()
    qtbot.waitUntil(lambda: player.name("note").startswith(("Exported", "Imported", "/")))
    return player.name("note")


def test_export_and_import(sit_down, qtbot, tmp_path, monkeypatch):
    player = sit_down()
    player.play("1234")
    player.press("Ctrl+H")
    assert transfer(player, qtbot, "export", tmp_path / "games.json").startswith("Exported 1 game ")
    monkeypatch.setenv("CODEBREAKER_HOME", str(tmp_path / "elsewhere"))
    player = sit_down()
    player.press("Ctrl+H")
    assert "New: 1." in transfer(player, qtbot, "import", tmp_path / "games.json")
    qtbot.waitUntil(lambda: player.find("games").topLevelItemCount() == 1)


def test_a_bad_import_is_explained_as_plain_text(player, qtbot, tmp_path):
    path = tmp_path / "<b>games.json"
    path.write_text("<h1>hello</h1>")
    player.press("Ctrl+H")
    assert "<b>games.json is not a Code Breaker export" in transfer(player, qtbot, "import", path)
    assert player.find("note").textFormat() == Qt.TextFormat.PlainText


def test_the_player_is_told_of_a_damaged_database(sit_down, home):
    home.mkdir()
    (home / database_file.NAME).write_bytes(b"not a database" * 100)
    player = sit_down(secret="1732")
    player.play("4683")
    assert "was damaged" in player.name("trouble")
    assert player.rows == ["4683=0b1w"]


def test_the_game_goes_on_and_says_so_when_it_cannot_save(sit_down, home):
    home.mkdir()
    with closing(sqlite3.connect(home / database_file.NAME)) as database:
        database.execute("PRAGMA user_version = 999")
    player = sit_down(secret="1732")
    player.play("4683")
    assert player.name("trouble").startswith("Not saving.")
    assert player.rows == ["4683=0b1w"]
