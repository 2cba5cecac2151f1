"""Finds every kind of Screen, by pressing whatever is in sight. It knows no feature by name.

Screens are of one kind if the same scenes show the same kinds of block and control, and as many
rows are spoken of. Of each kind the fullest is given, named by the way to it.
"""

import re
import sqlite3
from collections import Counter, deque
from contextlib import closing
from datetime import timedelta
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from codebreaker.core.challenge import Challenge, Challenger, format_challenge
from codebreaker.core.errors import GameError
from codebreaker.core.game_id import parse_id
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Setup
from codebreaker.session.commands import Change, OpenLink, Press, Refresh, Storage
from codebreaker.session.screen import Button, Choice, MarkCounter, Stage, TableLine, Text
from codebreaker.store import database_file
from tests.session.player import NOON, Player, parts_of

_GAME = Setup(Rules(), 0).with_secret("8317", lambda _: 0)
_ROWS = ("1122", "3344", "5566", "7788", "1357", "2468", "8642", "7531", "1234", "5678", "4321")
# One control of one scene is pressed no more often, so that lists and rounds come to an end.
_TRIES = {"primary": 10, "row": 8, "other": 2}
# These show the same in another way, or lead to boards on which the coach takes long.
_NEVER = ("quit", "language", "theme", "labels", "board", "strategy", "level")
_MOST_OPTIONS = 8
# Playing on stops after so many moves that showed nothing new.
_PATIENCE = 16


def every_screen(platform, language):
    """Pairs of a name and a Screen, the same each time."""
    fullest = {}
    with TemporaryDirectory() as folder:
        walker = _Walker(platform, folder=Path(folder), languages=(language,))
        with closing(walker.session), closing(walker.file):
            for way, kind, screen in walker.walk():
                if kind not in fullest or _fullness(screen) > _fullness(fullest[kind][1]):
                    fullest[kind] = " > ".join(way), screen._replace(effects=())
    yield from fullest.values()


# Where the walk starts: what takes too long to come upon by chance.


def _a_week_of_dailies(player):
    for back in range(6, 0, -1):
        player.now = NOON - timedelta(back)
        player.do(Refresh()).start(daily=player.now.date()).guess(*_ROWS[:back])
        player.guess(*_ROWS[:9] if back == 4 else [player.record.secret])
    player.now = NOON
    player.do(Refresh())


def _a_long_game(player):
    player.start(game=_GAME).guess(*_ROWS)


def _a_short_game(player):
    player.start(game=_GAME).guess("1234", "2556", "7183")


def _a_puzzle(player):
    player.start(game=parse_id("0000-00HH-EZMN"))


def _the_largest_board(player):
    player.start(new=True, rules=Rules(10, 10, 30))
    player.guess(*(row + row + row[:2] for row in _ROWS * 2))


def _a_challenge(player):
    rival = Challenger("W" * 20, (*_ROWS[:5], _GAME.secret))
    player.do(OpenLink(f"#challenge={format_challenge(Challenge(_GAME, rival))}"))


def _nothing_is_saved(player):
    player.do(Storage("refused"))


def _a_first_visit(player):
    pass


_STARTS = (
    *(_a_short_game, _a_week_of_dailies, _a_long_game, _a_challenge, _a_first_visit),
    *(_a_puzzle, _nothing_is_saved, _the_largest_board),
)


@cache
def _outcome_of(question):
    try:
        return question.answer()
    except GameError as error:
        return error


class _Walker(Player):
    def __init__(self, platform, folder, **abilities):
        super().__init__(platform, folder=folder, **abilities)
        self.file = sqlite3.connect(folder / database_file.NAME)
        self.file.execute("PRAGMA synchronous = OFF")
        self.dice = Random(0)

    def _show(self, screen):
        self.screen = screen

    def answer(self):
        while questions := self.session.questions:
            self.session.receive(questions[0], _outcome_of(questions[0]))

    def place(self):
        stored = sqlite3.connect(":memory:")
        self.file.backup(stored)
        with closing(stored):
            return self.model, self.screen, stored.serialize()

    def go_back_to(self, place):
        self.session.model, self.screen, data = place
        with closing(sqlite3.connect(":memory:")) as stored:
            # In memory there is no write-ahead log, which these two bytes would ask for.
            stored.deserialize(data[:18] + b"\1\1" + data[20:])
            stored.backup(self.file)

    def walk(self):
        first, ahead, tries, begun = self.place(), deque(), Counter(), set()
        for start in _STARTS:
            self.go_back_to(first)
            start(self)
            way = (start.__name__.strip("_").replace("_", " "),)
            yield way, self.kind(), self.screen
            ahead.append((way, self.place()))
        while ahead:
            way, place = ahead.popleft()
            self.go_back_to(place)
            for name, move, sort, scene in list(self.moves()):
                # Each start has its own tries at the board, since it has its own rows.
                tries[key := (scene, _family(name), way[0] if scene[1:] == _PLAYING else "")] += 1
                if tries[key] > _TRIES[sort]:
                    continue
                self.go_back_to(place)
                move()
                if self.screen._replace(effects=()) != place[1]._replace(effects=()):
                    yield (*way, name), self.kind(), self.screen
                    # A round is followed to its end before its tries are used up elsewhere.
                    add = ahead.append if sort == "other" else ahead.appendleft
                    add(((*way, name), self.place()))
                    yield from self.play_on((*way, name), place, begun)

    def play_on(self, way, before, begun):
        """To the end of what has just begun, once for each set of choices that begins it."""
        choices = type(self.model.activity), way[-1], *(each for each in way if "=" in each)
        if self.screen.dialog or not before[1].dialog or choices in begun:
            return
        if self.screen.board.key == before[1].board.key:
            return
        begun.add(choices)
        seen, patience = set(), _PATIENCE
        for count in range(1, 150):
            screen = self.screen
            near = parts_of(screen.dialog or (screen.panel, screen.tools))
            buttons = [x for x in near if isinstance(x, Button) and x.enabled]
            leading = [x.id for x in buttons if x.role in ("primary", "main")]
            if not patience or "play-again" in leading:
                return
            if not leading and screen.board.takes_pegs and not screen.dialog:
                self.play_any_row()
            else:
                self.press(self.dice.choice(leading or [x.id for x in buttons] or ["ok"]))
            yield (*way, f"{count} moves"), (kind := self.kind()), self.screen
            patience = patience - 1 if (kind, self.screen.caption) in seen else _PATIENCE
            seen.add((kind, self.screen.caption))

    def play_any_row(self):
        board = self.screen.board
        self.press(*self.dice.choices([peg.id for peg in board.palette], k=len(board.secret)), "ok")

    def scene(self):
        model, panel = self.model, self.screen.panel
        if model.dialog:
            return "dialog", type(model.dialog), self.screen.dialog.id
        is_usual = model.activity.is_recorded and self.screen.board.takes_pegs
        if is_usual and not panel:
            return type(model.activity), *_PLAYING
        return type(model.activity), type(model.panel), panel and panel.id

    def kind(self):
        screen, board = self.screen, self.screen.board
        parts = parts_of(screen.dialog or (screen.panel, screen.banner, screen.offers))
        shown = frozenset((type(x), _family(x.id) if isinstance(x, Button) else "") for x in parts)
        if screen.dialog:
            return self.scene(), shown
        has_remarks = any(row.remark or row.would_be for row in board.rows)
        rows = min(len(board.spoken_of), 3), has_remarks, len(board.secret) > 6
        return self.scene(), shown, rows, board.shape, board.takes_pegs, board.won

    def moves(self):
        """Each with a name, what does it, its sort among the tries, and the scene that has it."""
        screen, board, scene = self.screen, self.screen.board, self.scene()
        near = screen.dialog or (screen.panel, screen.banner, screen.offers, screen.tools, board)
        for part in parts_of(near):
            if getattr(part, "id", "") not in ("", *_NEVER) and getattr(part, "enabled", True):
                yield from ((*move, scene) for move in self.uses_of(part))
        if screen.dialog:
            return
        for item in (*screen.ways, *(item for group in screen.menu for item in group)):
            if item.enabled and item.id not in _NEVER:
                yield *self.pressing(item.id), "other", (type(self.model.activity), "menu")
        if board.rows[0].marks:
            yield *self.pressing("marks-1"), "other", scene
        if board.takes_pegs:
            yield "a row", self.play_any_row, "row" if screen.panel else "other", scene
        if board.takes_pegs and (secret := _secret_of(self.model.play)):
            keys = {colour: key for key, colour in board.keys}
            typed = "".join(keys.get(peg, peg) for peg in secret)
            yield "the secret", lambda: self.guess(typed), "other", scene

    def uses_of(self, part):
        if isinstance(part, Choice) and len(part.options) <= _MOST_OPTIONS:
            for option in (each for each in part.options if each.value != part.value):
                change = Change(part.id, option.value)
                yield f"{part.id}={option.value}", lambda x=change: self.do(x), "other"
        elif isinstance(part, Button | MarkCounter | Stage | TableLine):
            leads_on = isinstance(part, Stage) or getattr(part, "role", "") == "primary"
            yield *self.pressing(part.id), "primary" if leads_on else "other"

    def pressing(self, id):
        return id, lambda: self.do(Press(id))


_PLAYING = ("playing",)


def _secret_of(play):
    return getattr(getattr(play, "record", play), "secret", None)


def _family(id):
    return re.sub(r"[-\d]+$", "", id)


def _fullness(screen):
    shown = screen.dialog or (screen.panel, screen.status, screen.board.rows)
    letters = sum(len(part.text) + 20 for part in parts_of(shown) if isinstance(part, Text))
    lines = sum(isinstance(x, TableLine) or bool(getattr(x, "checked", 0)) for x in parts_of(shown))
    rows = 0 if screen.dialog else len(screen.facts.rows) + 3 * len(screen.board.spoken_of)
    return letters + 40 * lines + 10 * rows
