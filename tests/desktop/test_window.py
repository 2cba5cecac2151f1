"""The window's size, and what it does for the Session: the clipboard, files and pauses."""

from contextlib import closing

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QLineEdit, QWidget

from codebreaker.core.rules import Rules
from codebreaker.core.setup import Mode
from codebreaker.session.commands import Press
from codebreaker.session.platform import Platform
from codebreaker.session.session import Session


def test_the_size_and_the_focus_are_there_at_the_next_start(open_window):
    player = open_window()
    player.press("5", "6")
    player.window.resize(QSize(500, 620))
    player = open_window()
    assert (player.window.size(), player.focus) == (QSize(500, 620), "hole-1-3")


@pytest.mark.parametrize("size", [QSize(1, 1), QSize(384, 700), QSize(700, 400), QSize(1300, 700)])
def test_a_panel_opens_within_the_window_and_off_the_board(player, size):
    window, area = player.window, player.window.play_area
    player.resize(*size.toTuple())
    given = window.geometry()
    for keys in (["H"], [*"1732", "Return", "R"]):
        player.press(*keys)
        assert window.geometry() == given
        assert area.rect().contains(area.panel.geometry())
        assert area.rect().contains(area.board.geometry())
        assert not area.panel.geometry().intersects(area.board.geometry())
        player.press("Esc")
        assert window.geometry() == given


def test_what_is_shared_goes_by_the_clipboard(player):
    player.play("4683")
    player.press("Ctrl+C")
    assert "🟨⬜⬜⬜" in QGuiApplication.clipboard().text()
    assert "opied" in player.status
    player.click("games", "door-play", "way-id")
    player.press("Ctrl+V", "Return")
    assert (player.front, player.record.secret) == (player.window, "1732")


def transfer(player, qtbot, button, path):
    player.click(button)
    files = player.front
    assert isinstance(files, QFileDialog)
    files.findChild(QLineEdit).setText(str(path))
    files.accept()
    player.settle()
    qtbot.waitUntil(lambda: player.find("notice") is not None, timeout=30_000)
    return player.name("notice")


def test_export_and_import(open_window, qtbot, tmp_path, monkeypatch):
    player, path = open_window(), tmp_path / "games.json"
    player.play("1234")
    player.press("Ctrl+H")
    assert transfer(player, qtbot, "export", path).startswith("Exported 1 game ")
    monkeypatch.setenv("CODEBREAKER_HOME", str(tmp_path / "elsewhere"))
    player = open_window()
    player.press("Ctrl+H")
    assert "New: 1." in transfer(player, qtbot, "import", path)
    assert player.find("game-1")


def test_the_computer_plays_on_after_each_pause(open_window, qtbot, monkeypatch):
    monkeypatch.setattr("codebreaker.session.features.keeper._WATCHING_MILLISECONDS", 1)
    player = open_window(mode=Mode.KEEPER, rules=Rules(3, 4), secret="441")
    qtbot.waitUntil(lambda: player.rows[-1:] == ["441=3b0w"], timeout=30_000)


def test_coming_to_the_front_shows_what_was_played_elsewhere(player, qtbot):
    qtbot.addWidget(other := QWidget())
    with qtbot.waitActive(other):
        other.show()
    with closing(Session(Platform(), lambda _: None)) as elsewhere:
        elsewhere.do(Press("reveal"))
    player.window.bring_up()
    player.settle()
    player.settle()
    assert player.name("ending") == "Revealed"


def test_closing_a_dialog_tells_the_session(player):
    player.press("F1")
    player.front.windowHandle().close()
    player.settle()
    assert (player.window.drawn.dialog, player.front) == (None, player.window)


def test_a_change_of_language_reaches_the_open_dialog_and_the_names_of_keys(player):
    player.press("Ctrl+,")
    dialog = player.front
    player.select("language", "Deutsch")
    assert (player.front, dialog.windowTitle()) == (dialog, "Einstellungen")
    player.press("Esc", "Ctrl+K")
    names = [line.accessibleName() for line in player.find("game-keys").children()]
    assert any(name.startswith("Strg+N") for name in names)
