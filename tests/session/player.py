"""Plays a Session as a front end would, with a clock and dice that a test controls."""

import json
from datetime import UTC, datetime
from random import Random

from codebreaker.core.errors import GameError
from codebreaker.play.request import Request
from codebreaker.play.sources import Sources
from codebreaker.session import commands
from codebreaker.session.platform import Kind, Platform
from codebreaker.session.requests import start_command
from codebreaker.session.session import Session

ADDRESS = "https://example.org/game/"


def parts_of(value):
    """Every part of a Screen, however deep."""
    if isinstance(value, tuple):
        if hasattr(value, "_fields"):
            yield value
        for part in value:
            yield from parts_of(part)


class Player:
    def __init__(self, kind=Kind.WINDOW, answers_here=True, seed=0, **platform):
        self.now = datetime(2026, 3, 14, 12, tzinfo=UTC)
        self.ticks = 0.0
        self.effects = []
        address = ADDRESS if kind is Kind.BROWSER else ""
        self.session = Session(
            Platform(kind, address=address, **platform),
            self._show,
            answers_here=answers_here,
            sources=Sources(
                lambda: self.now, Random(seed).randrange, lambda: self.ticks, self._in_zone
            ),
        )

    def _in_zone(self, time):
        return time.replace(tzinfo=self.now.tzinfo).astimezone(UTC)

    def _show(self, screen):
        json.dumps(commands.to_json(screen))
        self.screen = screen
        self.effects += screen.effects

    @property
    def record(self):
        return self.session.table.record

    @property
    def status(self):
        return self.screen.status.text

    @property
    def draft(self):
        board = self.screen.board
        return "".join(hole.peg for hole in board.rows[board.current - 1].holes)

    def do(self, *all_commands):
        for command in all_commands:
            self.session.do(command)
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

    def enter(self, *lines):
        return self.do(*map(commands.Line, lines))

    def answer(self):
        """Be the worker, for a player made without `answers_here`."""
        while questions := self.session.questions:
            try:
                outcome = questions[0].answer()
            except GameError as error:
                outcome = error
            self.session.receive(questions[0], outcome)
        return self

    def find(self, id, within=None):
        found = parts_of(within or self.screen)
        return next((part for part in found if getattr(part, "id", None) == id), None)

    def words(self, within):
        """All the text in a part of the Screen."""
        return " ".join(part.text for part in parts_of(within) if type(part).__name__ == "Text")

    def last_effect(self, kind):
        return [effect for effect in self.effects if isinstance(effect, kind)][-1]
