"""What all commands share: help, completion, and how they fail."""

import errno
import io
import os
import subprocess
import sys
from importlib.metadata import version

import pytest

from codebreaker.cli.app import COMMANDS, run


def test_the_version_is_that_of_the_distribution(codebreaker):
    assert codebreaker("--version").out == f"codebreaker {version('codebreaker-game')}\n"


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_a_help_page_that_fits_80_columns(command, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    assert run([command, "--help"]) == 0
    page = capsys.readouterr().out
    assert page.startswith(f"Usage: codebreaker {command} ")
    assert max(map(len, page.splitlines())) < 80


def test_the_first_help_page_lists_every_command(codebreaker):
    listed = codebreaker("-h", env={"COLUMNS": "80"}).out.partition("Commands:")[2]
    assert set(COMMANDS) <= set(listed.split())
    assert "..." not in listed


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("bogus", "No such command 'bogus'. See codebreaker --help."),
        ("play --mode x", "'--mode': 'x' is not one of 'standard'"),
        ("score 1234", "See codebreaker score --help."),
        ("stats --colour", "--colour"),
    ],
)
def test_a_mistyped_command_names_the_cause(codebreaker, arguments, cause):
    plain, as_json = codebreaker(*arguments.split()), codebreaker(*arguments.split(), "--json")
    assert (plain.status, plain.out, as_json.status, as_json.err) == (2, "", 2, "")
    assert cause in plain.err
    assert cause in as_json.json["error"]


@pytest.mark.parametrize("display", ["", "offscreen"])
@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("st", {"stats", "strategy"}),
        ("play --mode a", {"adversary"}),
        ("hint --rules cl", {"classic"}),
    ],
)
def test_the_shell_gets_completions_and_no_window(codebreaker, display, typed, offered):
    asking = {
        "_CODEBREAKER_COMPLETE": "complete_bash",
        "COMP_WORDS": f"codebreaker {typed}",
        "COMP_CWORD": str(len(typed.split())),
        "QT_QPA_PLATFORM": display,
    }
    assert set(codebreaker(env=asking).out.split()) == offered


def test_a_reader_that_has_left_causes_no_complaint():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-m", "codebreaker", "play", "--json"], **pipes) as game:
        game.stdout.readline()
        game.stdout.close()
        game.stdin.write(b"1234\n")
        game.stdin.close()
        assert (game.stderr.read(), game.wait()) == (b"", 1)


@pytest.mark.skipif(sys.platform != "linux", reason="Needs /dev/full")
def test_a_full_disk_under_the_output_is_named():
    command = f"'{sys.executable}' -m codebreaker score 1234 1122 > /dev/full"
    done = subprocess.run(command, shell=True, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (
        1,
        "Stopped at the output: No space left on device.\n",
    )


@pytest.mark.skipif(os.name != "posix", reason="Needs a shell that can close a stream")
@pytest.mark.parametrize("words", ["score 1234 1122", "stats", "play --json", "--help"])
def test_a_closed_output_is_a_failure(words):
    command = f"'{sys.executable}' -m codebreaker {words} >&- < /dev/null"
    done = subprocess.run(command, shell=True, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (1, "Stopped at the output: it is closed.\n")


@pytest.mark.parametrize(
    ("platform", "complaint"), [("win32", ""), ("linux", "Stopped at the output: Invalid.\n")]
)
def test_windows_has_its_own_error_for_a_reader_that_has_left(
    platform, complaint, capsys, monkeypatch
):
    class ClosedPipe(io.StringIO):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid")

    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", ClosedPipe())
        patch.setattr(sys, "platform", platform)
        status = run(["score", "1234", "1122"])
    assert (status, capsys.readouterr().err) == (1, complaint)


def breaking(folder, *libraries):
    """The environment in which these libraries fail as they are imported."""
    for library in libraries:
        (folder / f"{library}.py").write_text(f"raise ImportError('{library} is broken')")
    return {"PYTHONPATH": os.pathsep.join((str(folder), *sys.path)), "QT_QPA_PLATFORM": "offscreen"}


def test_a_broken_qt_stops_only_the_window(codebreaker, tmp_path):
    env = breaking(tmp_path, "PySide6")
    game = codebreaker("play", "--json", "--secret", "1732", stdin="1732\n", env=env)
    assert game.json_lines[-1]["status"] == "won"
    for words in ("hint", "stats", "puzzle --level easy", "launcher --help"):
        assert codebreaker(*words.split(), env=env).status == 0
    window = codebreaker("play", env=env)
    assert window.status == 1
    assert "codebreaker play --terminal" in window.err


def test_a_quick_command_loads_no_heavy_library(codebreaker, tmp_path):
    env = breaking(tmp_path, "PySide6", "numpy", "numba")
    assert codebreaker("score", "1234", "1122", env=env).out == "1b1w\n"


def test_the_way_to_the_window_needs_neither_typer_nor_rich(codebreaker, tmp_path):
    assert (
        "PySide6 is broken" in codebreaker(env=breaking(tmp_path, "PySide6", "typer", "rich")).err
    )
