"""Starting, closing, the tray, and being killed."""

import signal
import subprocess
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from tools.desktop import wait_for

TRAY_ICON = (12, 12)
TIME_TO_COMPILE = 180


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def workers_of(game):
    """The window's other child plays its sounds."""
    found = []
    for child in psutil.Process(game.process.pid).children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            found += [child] * ("worker" in " ".join(child.cmdline()))
    return found


def test_with_no_tray_closing_saves_and_quits(open_game):
    game = open_game()
    game.desktop.press("4", "5")
    game.expect("hole-1-2", "orange")
    game.close_window()
    assert game.ending() == (0, [])
    game.start()
    game.expect("hole-1-2", "orange")


def test_with_a_tray_the_game_waits_there(desktop, open_game):
    desktop.start_tray()
    game = open_game()
    game.expect("status", "Row 1")
    game.close_window()
    wait_for(lambda: any("in the tray" in node["name"] for node in game.reader.tree() or ()))
    assert game.process.poll() is None
    desktop.xdotool("mousemove", *TRAY_ICON, "click", 1)
    desktop.active_window()
    game.close_window()
    desktop.xdotool("mousemove", *TRAY_ICON, "click", 3, "sleep", 1)
    desktop.press("Down", "Return")
    desktop.active_window("About this program")
    desktop.press("Escape")
    desktop.xdotool("sleep", 1, "mousemove", *TRAY_ICON, "click", 3, "sleep", 1)
    desktop.press("Down", "Down", "Return")
    assert game.ending() == (0, [])


def test_a_setting_turns_the_tray_off(desktop, open_game):
    desktop.start_tray()
    game = open_game()
    desktop.press("ctrl+comma")
    desktop.active_window("Settings")
    game.click("stay-in-tray", "close")
    desktop.active_window()
    game.close_window()
    assert game.ending() == (0, [])


def test_ctrl_q_quits_even_with_a_tray_and_from_a_dialog(desktop, open_game):
    desktop.start_tray()
    game = open_game()
    desktop.press("F1")
    desktop.active_window("How to Play")
    desktop.press("ctrl+q")
    assert game.ending() == (0, [])


def test_a_second_launch_hands_its_options_to_the_first(desktop, open_game):
    game = open_game()
    second = desktop.launch("play", "--rules", "super", "--strict")
    assert second.wait(60) == 0
    game.expect("caption", "Strict · Super")
    assert len(desktop.windows()) == 1


def test_two_launches_at_once_open_one_window(desktop):
    launches = desktop.launch(), desktop.launch()
    wait_for(lambda: any(launch.poll() is not None for launch in launches))
    desktop.active_window()
    assert {launch.poll() for launch in launches} == {None, 0}


def test_kill_9_loses_no_row_and_leaves_no_process(open_game):
    game = open_game("play", "--secret", "1732")
    game.desktop.play("4683")
    game.desktop.press("7")
    # Under AT-SPI, Qt lets a shortcut overtake keys that are still queued.
    game.expect("hole-2-1", "cyan")
    game.desktop.press("h")
    game.reader.find("hint-card", TIME_TO_COMPILE)
    window = psutil.Process(game.process.pid)
    children, workers = window.children(recursive=True), workers_of(game)
    loaded = " ".join(mapped.path for mapped in window.memory_maps())
    game.process.kill()
    assert len(workers) == 1
    assert "numpy" not in loaded
    assert "llvmlite" not in loaded
    assert "miniaudio" not in loaded
    wait_for(lambda: all(map(has_ended, children)))
    game.start()
    game.expect("marks-1", "0 black, 1 white")
    game.expect("hole-2-1", "cyan")


def test_the_game_outlives_its_worker(open_game):
    game = open_game("play", "--secret", "1732")
    game.desktop.press("h")
    game.reader.find("hint-card", TIME_TO_COMPILE)
    workers_of(game)[0].kill()
    game.desktop.play("4683")
    game.expect("status", "Row 2")
    game.desktop.press("h")
    game.expect("hint-card", "", TIME_TO_COMPILE)
    assert workers_of(game)


def test_ctrl_c_in_the_terminal_ends_the_window(open_game):
    game = open_game()
    game.process.send_signal(signal.SIGINT)
    assert game.ending() == (-signal.SIGINT, [])


def test_a_display_that_is_not_there_gets_a_plain_message(desktop):
    process = desktop.launch(env={"DISPLAY": ":54321"}, stderr=subprocess.PIPE)
    assert process.wait(60) == 1
    assert process.stderr.read().startswith(
        "Code Breaker cannot open the display (DISPLAY=:54321)."
    )


@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("libxcb-icccm.so.4", "libxcb-icccm4"),
        ("libEGL.so.1", "libegl1"),
        ("libgssapi_krb5.so.2", "libgssapi-krb5-2"),
    ],
)
def test_a_missing_library_is_named_with_its_cure(desktop, tmp_path, library, package):
    Path(tmp_path, library).touch()
    process = desktop.launch(env={"LD_LIBRARY_PATH": str(tmp_path)}, stderr=subprocess.PIPE)
    assert process.wait(60) == 1
    message = process.stderr.read()
    assert library in message
    assert f"sudo apt install {package}\n" in message
    assert len(message.splitlines()) == 3
