"""The board as it is drawn on a real terminal."""

import os
import pty
import re
import subprocess
import sys
from contextlib import suppress

import pytest
from rich.text import Text

from codebreaker.cli.blocks import BlockRenderer
from codebreaker.cli.terminal.board import BoardText
from codebreaker.core.rules import Rules
from codebreaker.words.wording import LANGUAGES
from tests.session.player import TERMINAL, Player

CLEAR = "\x1b[2J"


def on_a_terminal(lines, options=("--secret", "1732"), **variables):
    """Everything that the program writes while these lines are typed, each at its prompt."""
    ours, theirs = pty.openpty()
    inherited = {name: value for name, value in os.environ.items() if "COLOR" not in name}
    terminal = {"TERM": "xterm", "COLORTERM": "truecolor", "PYTHONUTF8": "1"}
    process = subprocess.Popen(
        [sys.executable, "-m", "codebreaker", "play", "--terminal", *options],
        env=inherited | terminal | {"COLUMNS": "80", "LINES": "24"} | variables,
        **dict.fromkeys(("stdin", "stdout", "stderr"), theirs),
    )
    os.close(theirs)
    written, waiting = b"", [*lines, "quit"]
    # Linux ends a terminal's output with an error.
    with suppress(OSError):
        while chunk := os.read(ours, 65536):
            written += chunk
            if written.endswith(b"> "):
                os.write(ours, f"{waiting.pop(0)}\n".encode())
    os.close(ours)
    assert process.wait() == 0
    return written.decode().replace("\r", "")


def last_screen(written):
    return Text.from_ansi(written.rpartition(CLEAR)[2]).plain


def test_pegs_have_their_colour_and_their_number():
    written = on_a_terminal(["4683", "1372"])
    assert "48;2;184;29;18m 1 " in written
    screen = last_screen(written)
    assert re.search(r"2 +1 +3 +7 +2 +● ● ● ● +2 black, 2 white", screen)
    assert re.search(r"\? +\? +\? +\?", screen)
    assert "Row 3 of 12>" in screen


def test_without_colour_black_and_white_differ_in_shape():
    written = on_a_terminal(["1372"], NO_COLOR="1")
    assert not re.search(r"\x1b\[(\d+;)*[349]\d[;m]", written)
    assert "● ● ○ ○" in last_screen(written)


def test_a_dumb_terminal_gets_a_transcript():
    written = on_a_terminal(["1372"], TERM="dumb")
    assert "Row 1: 1372=2b2w" in written
    assert "\x1b" not in written


def test_the_warning_that_nothing_is_saved_stays_in_sight(home):
    home.write_text("a file in the way")
    assert "Not saving" in last_screen(on_a_terminal(["4683", "1372"]))


@pytest.mark.parametrize("rules", [Rules(), Rules(2, 10, 1), Rules(10, 10, 30), Rules(6, 2, 30)])
def test_every_board_fits_80_by_24(rules):
    player = Player(TERMINAL).start(rules=rules, secret="2" * rules.pegs)
    screen = player.enter("1" * rules.pegs).screen
    player.session.close()
    board = BoardText(
        screen.board, player.response, BlockRenderer(screen.look.pegs), in_colour=True
    )
    lines = [line.plain for line in board.lines(80, 18)]
    assert len(lines) <= 19
    assert max(map(len, lines)) <= 80
    assert len({line.rindex("│") for line in lines if "│" in line}) == 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_help_fits_80_by_24(language):
    written = on_a_terminal(["help"], LANGUAGE=language)
    lines = Text.from_ansi(written).plain.split("> help\n")[1].splitlines()
    assert "quit" in lines[-1]
    assert len(lines) <= 24
    assert max(map(len, lines)) <= 80


def test_no_hint_erases_those_before_it():
    screen = last_screen(on_a_terminal(["4683", "7558", *["hint"] * 4]))
    assert screen.count("> hint") == 4
    assert "could be the secret" in screen
    assert "is in place" in screen
