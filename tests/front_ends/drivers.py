"""Each front end, played by the same few moves.

To add one, write a class with these moves and `shown`, `stored` and `close`, and list it in
conftest.py.
"""

import re
from contextlib import closing, redirect_stderr, redirect_stdout
from io import StringIO

from PySide6.QtWidgets import QLabel, QWidget

from codebreaker.cli.terminal.game import TerminalGame
from codebreaker.cli.terminal.printers import Transcript
from codebreaker.play.request import Request
from codebreaker.session.links import start_command
from codebreaker.session.screen import Later, Text
from codebreaker.store.games import open_games
from tests.session.player import Player, parts_of


class Driver:
    def agree(self):
        self.press("help-me")

    def stored(self):
        with closing(open_games()) as games:
            return games.history(100)


class BareSession(Driver):
    """No front end at all. It says what the others must show."""

    def __init__(self, request):
        self._player = Player().start(**request)

    def guess(self, code):
        self._player.guess(code)

    def mark(self, code, black, white):
        self._player.type(code).count(int(black), int(white)).press("ok")

    def hint(self):
        self._player.press("hint")

    def reveal(self):
        self._player.press("reveal", "confirm-reveal")

    def press(self, id):
        self._player.press(id)

    def watch(self):
        while not self._player.record.ended:
            self._player.do(self._player.last_effect(Later).command)

    def sentences(self):
        """The status, the remarks at rows, and what is new in the panel, but for its controls."""
        screen = self._player.screen
        panel = None if screen.refused else screen.panel
        if panel and (panel.latest or panel.id == "keeper"):
            panel = self._player.find(panel.latest, panel.blocks) if panel.latest else None
        texts = (part.text for part in parts_of(panel) if isinstance(part, Text))
        remarks = (row.remark.text for row in screen.board.rows if row.remark)
        return [*screen.status.text.split(" · "), *remarks, *texts]

    def close(self):
        self._player.session.close()


class Window(Driver):
    def __init__(self, open_window, qtbot, request):
        self._player, self._qtbot = open_window(**request), qtbot

    def guess(self, code):
        self._player.play(code)

    def mark(self, code, black, white):
        self._player.press(*code)
        self._player.count(int(black), int(white))
        self._player.click("ok")

    def hint(self):
        self._player.press("H")

    def reveal(self):
        self._player.choose_from_menu("Reveal")
        self._player.click("confirm-reveal")

    def press(self, id):
        self._player.click(id)

    def watch(self):
        self._qtbot.waitUntil(lambda: bool(self._player.record.ended), timeout=60_000)
        self._player.settle()

    def shown(self):
        widgets = [each for each in self._player.window.findChildren(QWidget) if each.isVisible()]
        labels = (each.text() for each in widgets if isinstance(each, QLabel))
        return "\n".join((*labels, *(each.accessibleName() for each in widgets)))

    def close(self):
        """The fixture that opened the window closes it."""


class Terminal(Driver):
    def __init__(self, request):
        self._view = Transcript()
        self._game = TerminalGame(self._view, start_command(Request(**request)))
        self._capture(self._game.open)

    def _capture(self, action, *arguments):
        self._printed = StringIO()
        with redirect_stdout(self._printed), redirect_stderr(self._printed):
            action(*arguments)

    def press(self, line):
        self._capture(self._game.send, line)

    guess = press

    def mark(self, code, black, white):
        self.press(f"{code}={black},{white}")

    def hint(self):
        self.press("hint")

    def reveal(self):
        self.press("reveal")

    def watch(self):
        """A transcript has the whole game at once."""

    def shown(self):
        # The terminal adds the digit to type after a colour's name.
        return re.sub(r" \(\d\)", "", self._printed.getvalue()) + self._view.prompt

    def close(self):
        self._game.close()
