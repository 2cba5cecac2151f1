"""Games for the store's tests, played with nothing but the store and `play.starting`."""

from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

from codebreaker.coach.questions import MakePuzzle
from codebreaker.core.marks import Row, mark
from codebreaker.core.setup import Mode
from codebreaker.play.request import Request
from codebreaker.play.sources import Sources
from codebreaker.play.starting import challenger_of, check_request, fresh_game, game_to_resume


class Player:
    def __init__(self, games, sources=None, record=None):
        self.games, self.sources, self.record = games, sources or Sources(), record

    def start(self, **asked):
        request, games = Request(**asked), self.games
        check_request(request, self.sources.now().date())
        self.record = game_to_resume(request, games)
        if not self.record:
            self.record = fresh_game(request, games, self.sources)
            if self.record.setup.mode is Mode.PUZZLE:
                puzzle = MakePuzzle(self.record.setup).answer()
                clues = {"rows": puzzle.rows, "given": len(puzzle.rows), "secret": puzzle.solution}
                self.record = replace(self.record, **clues)
            games.add(self.record)
        elif challenger := challenger_of(request, games):
            self.change(challenger=challenger)
        games.make_current(self.record.key)
        return self

    def move(self, move):
        def with_end(before):
            after = move(before)
            is_over = after.position.is_over
            return replace(after, ended=(after.ended or self.sources.now()) if is_over else None)

        self.record = self.games.update(self.record.key, with_end)
        return self.record

    def change(self, **fields):
        return self.move(lambda record: replace(record, **fields))

    def send(self, code, marks=None):
        row = Row(code, marks or mark(self.record.secret, code))
        return self.move(
            lambda game: replace(game, rows=(*game.rows, row), draft=game.draft.after(code))
        )

    def draw(self, draft):
        self.games.save_draft(self.record.key, len(self.record.rows), draft)
        self.record = replace(self.record, draft=draft)

    def type(self, pegs):
        for peg in pegs:
            self.draw(self.record.draft.place(self.record.draft.free_hole(), peg))

    def note(self, *cells):
        for cell in cells:
            self.draw(self.record.draft.cycle_note(cell))

    def reveal(self):
        return self.change(revealed=True)

    def hint(self):
        return self.change(assisted=True)


def begin(games, *, clock=None, **request):
    player = Player(games, Sources(now=clock) if clock else None)
    return player.start(**(request or {"new": True}))


def continued(games, record=None, clock=None):
    """By default, the current game."""
    stored = games.load(record.key) if record else games.current()
    return Player(games, Sources(now=clock) if clock else None, stored)


def at(time):
    """A clock that stands at this time, as `2026-03-08 12:00`."""
    return lambda: datetime.fromisoformat(time).replace(tzinfo=ZoneInfo("America/New_York"))


def guess(player, *codes):
    for code in codes:
        player.send(code)
    return player.record


def miss(player, times=1):
    return guess(player, *["2222" if player.record.secret == "1111" else "1111"] * times)


def win(player, guesses=1):
    miss(player, guesses - 1)
    return guess(player, player.record.secret)


def everything(games):
    return sorted(games.history(10**6), key=lambda record: record.key)
