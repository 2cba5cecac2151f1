"""Plays a Session as a front end would, with a clock and dice that a test controls."""

import json
from datetime import UTC, datetime
from random import Random

from codebreaker.browser import game as browser
from codebreaker.cli.lines import Interpreter
from codebreaker.cli.terminal.game import TERMINAL
from codebreaker.play.request import Request
from codebreaker.play.sources import Sources
from codebreaker.session import commands
from codebreaker.session.links import start_command
from codebreaker.session.platform import Platform
from codebreaker.session.session import Session

ADDRESS = "https://example.org/game/"
NOON = datetime(2026, 3, 14, 12, tzinfo=UTC)
WINDOW = Platform(has_tray=True)
BROWSER = browser.BROWSER._replace(address=ADDRESS)
PLATFORMS = {"window": WINDOW, "browser": BROWSER, "terminal": TERMINAL}


def parts_of(value):
    """Every part of a Screen, however deep."""
    if isinstance(value, tuple):
        if hasattr(value, "_fields"):
            yield value
        for part in value:
            yield from parts_of(part)


class Player:
    """With `answers_late`, the coach says nothing until `answer` is called."""

    def __init__(
        self, platform=WINDOW, answers_late=False, seed=0, folder=None, now=NOON, **abilities
    ):
        self.now = now
        self.ticks = 0.0
        self.effects = []
        self.answers_late = answers_late
        self.session = Session(
            platform._replace(**abilities),
            self._show,
            folder=folder,
            sources=Sources(
                lambda: self.now, Random(seed).randrange, lambda: self.ticks, self._in_zone
            ),
        )
        self._lines = Interpreter(self.session)
        self._settle()

    def _settle(self):
        if not self.answers_late:
            self.answer()
        if self.model.platform.takes_lines:
            self.response = self._lines.response()

    def _in_zone(self, time):
        return time.replace(tzinfo=self.now.tzinfo).astimezone(UTC)

    def _show(self, screen):
        json.dumps(commands.to_json(screen))
        self.screen = screen
        self.effects += screen.effects

    @property
    def model(self):
        return self.session.model

    @property
    def games(self):
        return self.session.games

    @property
    def position(self):
        return self.model.play.position

    @property
    def record(self):
        return self.model.play.record

    @property
    def status(self):
        return self.screen.status.text

    @property
    def draft(self):
        board = self.screen.board
        return "".join(hole.peg for hole in board.rows[board.current - 1].holes)

    def do(self, *all_commands, **meant):
        for command in all_commands:
            self.session.do(command, **meant)
            self._settle()
        return self

    def start(self, **request):
        return self.do(start_command(Request(**request)))

    def press(self, *ids, at=""):
        return self.do(*(commands.Press(id, at) for id in ids))

    def change(self, id, value):
        return self.do(commands.Change(id, value))

    def type(self, digits):
        return self.do(*map(commands.Digit, digits))

    def guess(self, *guesses):
        for guess in guesses:
            self.type(guess).press("ok")
        return self

    def count(self, black=0, white=0):
        """Press the counters on the row."""
        return self.press(*["add-black"] * black, *["add-white"] * white)

    @property
    def counted(self):
        (row,) = (row for row in self.screen.board.rows if row.counters)
        return tuple(counter.label for counter in row.counters)

    def enter(self, *lines):
        for line in lines:
            self._lines.take(line)
            self._settle()
        return self

    def receive(self, question, outcome):
        self.session.receive(question, outcome)
        self._settle()

    def answer(self):
        while questions := self.session.questions:
            self.session.answer_here(questions[0])
        return self

    def find(self, id, within=None):
        found = parts_of(within or self.screen)
        return next((part for part in found if getattr(part, "id", None) == id), None)

    def words(self, within):
        """All the text in a part of the Screen."""
        return " ".join(part.text for part in parts_of(within) if type(part).__name__ == "Text")

    def last_effect(self, kind):
        return [effect for effect in self.effects if isinstance(effect, kind)][-1]
