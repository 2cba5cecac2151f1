"""What all commands share: help, completion, and how they fail."""

import subprocess
import sys
from importlib.metadata import version

import pytest

from codebreaker.cli.parser import COMMANDS


def test_the_version_is_that_of_the_distribution(codebreaker):
    assert codebreaker("--version").out == f"codebreaker {version('codebreaker-game')}\n"


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_a_help_page_without_python_types(codebreaker, command):
    run = codebreaker(command, "--help")
    assert run.status == 0
    assert run.out.startswith(f"Usage: codebreaker {command} ")
    assert not {"<", "|", "None"} & {*run.out, *run.out.split()}


def test_the_first_help_page_lists_every_command(codebreaker):
    listed = codebreaker("-h").out.partition("Commands:")[2].split()
    assert set(COMMANDS) <= set(listed)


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
