"""Wayland, and machines on which Qt does not work."""

import os

import pytest

from tools.desktop import wait_for


def window_size(reader):
    return wait_for(reader.tree)[0]["box"][2:]


def test_a_game_under_wayland(desktop):
    reader = desktop.start_screen_reader()
    desktop.start_wayland()
    desktop.launch("play", "--secret", "1732")
    wait_for(lambda: reader.find("hole-1-1")["focused"])
    desktop.play("4683")
    wait_for(lambda: "0 black, 1 white" in reader.name("marks-1"))
    assert not desktop.windows(), "It is a window of X, not of Wayland"
    # Wayland lets no window move itself, so a panel must open inside it.
    size = window_size(reader)
    desktop.press("n")
    left, top, width, height = reader.find("close")["box"]
    assert window_size(reader) == size
    assert left + width < size[0] <= 1366
    assert top + height < size[1] <= 768
    assert desktop.launch("play", "--rules", "super").wait(60) == 0
    wait_for(lambda: "Super" in reader.name("caption"))


@pytest.fixture(params=["ImportError('DLL load failed')", "ModuleNotFoundError('No PySide6')"])
def without_qt(request, tmp_path, monkeypatch):
    (tmp_path / "PySide6.py").write_text(f"raise {request.param}")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)


@pytest.mark.usefixtures("without_qt")
def test_all_but_the_window_works_without_qt(codebreaker):
    env = {"DISPLAY": ":54321"}
    assert codebreaker("score", "12", "21", env=env).out.strip() == "0b2w"
    assert codebreaker("launcher", "--help", env=env).status == 0
    game = codebreaker("play", "--json", "--secret", "1732", stdin="1732\n", env=env)
    assert game.json_lines[-1]["status"] == "won"
    for arguments in ([], ["play"]):
        window = codebreaker(*arguments, env=env)
        assert window.status == 1
        assert "codebreaker play --terminal" in window.err
