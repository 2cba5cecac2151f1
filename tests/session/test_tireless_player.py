"""A state machine plays two Sessions on one store, with whatever is in sight.

It knows no feature by name, so a new one is played as soon as some control leads to it. For a long
run: TIRELESS_RUNS=2000 pytest tests/session/test_tireless_player.py
"""

import json
import os
import re
from collections import Counter
from dataclasses import fields, is_dataclass, replace
from datetime import timedelta
from functools import lru_cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from codebreaker.core.colours import EMPTY
from codebreaker.core.errors import GameError, WorkerDiedError
from codebreaker.core.match import Leg
from codebreaker.core.position import Status
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Mode
from codebreaker.session import commands
from codebreaker.session.actions import ACTIONS
from codebreaker.session.commands import Change, Press
from codebreaker.session.features.keeper import Keeping
from codebreaker.session.links import ACTIVITIES
from codebreaker.session.screen import (
    Announce,
    Ask,
    Button,
    Choice,
    Field,
    Later,
    PickFile,
    Piece,
    Share,
    Switch,
    TableLine,
)
from codebreaker.session.view import view
from codebreaker.store.counting import Scope, streak_day
from codebreaker.store.statistics import statistics
from codebreaker.store.transfer import export_games, import_games
from tests.session.player import BROWSER, PLATFORMS, Player, parts_of

BOARDS = (Rules(3, 4, 6), Rules(2, 2, 2), Rules(3, 5, 4, repeats=False))
TEXTS = ("", "3", "x", "²", "2026-01-01", "123=1b", "12=2b\n21=2b", "a,b,c,d", "<b>{x}%s", "AB_")
WORDS = ("", "1", "2", "123", "1 2", "1 1w")
MARKS = ("0", "1b", "1b1w", "123=1w")
# These would lead to boards that take long.
SLOW = ("board", "pegs", "colours", "holes", "quit")

# One seed for each step shrinks worse than a draw for each choice, but is many times quicker.
dice = st.integers(0, 2**32).map(Random)


@lru_cache(2000)
def outcome_of(question):
    try:
        return question.answer()
    except GameError as error:
        return error


def controls_in_sight(player):
    screen = player.screen
    if player.model.platform.takes_lines:
        shown = player.response.reply, player.response.situation
    else:
        shown = screen.dialog or screen._replace(effects=(), shortcuts=(), board=None)
    kinds = Button | Choice | Field | Switch | Piece | TableLine
    parts = (part for part in parts_of(shown) if isinstance(part, kinds))
    return [x for x in parts if x.id not in ("", *SLOW) and getattr(x, "enabled", True)]


def blinded(value):
    """The same, but for another code in every field that is called `secret`."""
    if isinstance(value, Leg) and value.position.is_over:
        return value
    if is_dataclass(value):
        own, rebuild = {each.name: getattr(value, each.name) for each in fields(value)}, replace
    elif hasattr(value, "_asdict"):
        own, rebuild = value._asdict(), type(value)._replace
    else:
        return tuple(map(blinded, value)) if isinstance(value, tuple) else value
    changed = {name: new for name, old in own.items() if (new := blinded(old)) != old}
    if isinstance(secret := own.get("secret"), str):
        changed["secret"] = secret.translate(str.maketrans("1234567890", "2143658709"))
    return rebuild(value, **changed) if changed else value


def shown(screen):
    """But for a match's link, which has to carry its codes."""
    return re.sub(r"CB2-M-\w+", "", repr(screen))


def what_matters(screen):
    holes = [[hole.peg for hole in row.holes] for row in screen.board.rows]
    return holes, screen.board.secret, screen.facts, screen.panel, screen.caption, screen.look


class TirelessPlayer(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = TemporaryDirectory()
        self.home = Path(self.folder.name)
        self.players, self.shared, self.timers, self.late = [], [], [], []
        self.opened = 0
        self.assisted = set()

    def open(self, platform, home="here"):
        self.opened += 1
        return Player(platform, True, self.opened, self.home / home, *self.clock())

    def clock(self):
        return [self.player.now] if self.players else []

    @property
    def player(self):
        return self.players[0]

    def teardown(self):
        for player in self.players:
            player.session.close()
        self.folder.cleanup()

    def answer(self, player):
        while questions := player.session.questions:
            player.receive(questions[0], outcome_of(questions[0]))

    def send(self, command, **meant):
        """As the page does, in JSON. Returns the effects that it brought."""
        player, heard = self.player, len(self.player.effects)
        before = getattr(player.model.play, "record", None)
        if isinstance(command, str):
            player.enter(command)
        else:
            as_json = json.loads(json.dumps(commands.to_json(command)))
            player.do(commands.command_from_json(as_json), **meant)
        effects = [each for each in player.effects[heard:] if not isinstance(each, Announce)]
        self.shared += [each.text for each in effects if isinstance(each, Share)]
        self.check_help(command if isinstance(command, str) else getattr(command, "id", ""), before)
        return effects

    def check_help(self, said, before):
        """Nothing becomes assisted without a yes."""
        chosen = self.player.model.settings
        for record in self.all_games():
            if record.assisted and record.key not in self.assisted:
                self.assisted.add(record.key)
                if said != "help-me" and before and record.key == before.key:
                    assert not streak_day(before)
                    has_aids = chosen.live_count or chosen.warn_of_contradictions
                    is_asked_for = any(word in said for word in ("hint", "check", "why"))
                    is_known = chosen.cost_of_help_told or record.practice
                    assert has_aids or (is_asked_for and is_known), said

    def all_games(self):
        games = self.player.games
        return [*games.history(1000), *filter(None, [games.current()])]

    def note_help(self):
        self.assisted |= {record.key for record in self.all_games() if record.assisted}

    @initialize(dice=dice)
    def begin(self, dice):
        for platform in dice.choices(list(PLATFORMS.values()), [2, 2, 1], k=2):
            self.players.append(self.open(platform))
        self.choose_a_game(dice)

    @rule(dice=dice)
    def choose_a_game(self, dice):
        kind, rules = dice.choice([*Mode, Mode.STANDARD, *ACTIVITIES]), dice.choice(BOARDS)
        if kind in ACTIVITIES:
            self.player.start(activity=kind, rules=dice.choice([None, rules]))
        elif kind is Mode.STANDARD and dice.random() < 0.5:
            self.player.start(rules=rules, daily=self.player.now.date())
        else:
            self.player.start(new=True, rules=rules, mode=kind)
        self.note_help()

    @rule(dice=dice, times=st.integers(1, 8))
    def use_controls(self, dice, times):
        for _ in range(times):
            if controls := controls_in_sight(self.player):
                # A long list of like things must not crowd out the rest.
                kinds = sorted({each.id.rstrip("0123456789-") for each in controls})
                in_panel = [x for x in controls if x in set(parts_of(self.player.screen.panel))]
                kind = dice.choice(kinds)
                alike = [each for each in controls if each.id.rstrip("0123456789-") == kind]
                self.use(dice.choice(in_panel if in_panel and dice.random() < 0.5 else alike), dice)
            if dice.random() < 0.7:
                self.answer(self.player)

    def use(self, control, dice):
        player = self.player
        command = Press(control.id)
        if isinstance(control, Choice):
            command = Change(control.id, dice.choice(control.options).value)
        elif isinstance(control, Switch):
            command = Change(control.id, "" if control.on else "on")
        elif isinstance(control, Field):
            command = Change(control.id, dice.choice([*TEXTS, *self.shared[-2:]]))
        if player.model.platform.takes_lines:
            self.send(f"{command.id} {getattr(command, 'value', '')}".strip())
            return
        before, was_waiting = player.screen._replace(effects=()), player.screen.waiting
        effects = self.send(command)
        if isinstance(control, Button):
            brought = {each for each in effects if isinstance(each, Share | PickFile | Ask)}
            assert brought == {control.starts} - {None}, control
            has_changed = player.screen._replace(effects=()) != before
            assert has_changed or effects or player.model.notice or was_waiting, control

    @rule(dice=dice)
    def play_a_row(self, dice):
        player, rules = self.player, self.player.position.rules
        secret = getattr(getattr(player.model.play, "record", None), "secret", None)
        code = "".join(dice.choices(rules.palette, k=rules.pegs))
        code = secret if secret and dice.random() < 0.3 else code
        if player.model.platform.takes_lines:
            self.send(dice.choice([code, code, dice.choice(MARKS)]))
            return
        keys = {colour: key for key, colour in player.screen.board.keys}
        for command in (
            *(commands.Digit(keys.get(peg, peg)) for peg in code),
            commands.Key("enter"),
        ):
            self.send(command)
        if dice.random() < 0.7:
            self.answer(player)

    @rule(dice=dice)
    def use_the_board(self, dice):
        player, board = self.player, self.player.screen.board
        if player.model.platform.takes_lines:
            action = dice.choice([x for x in ACTIONS.values() if x.typed and x.id not in SLOW])
            words = dice.choice(WORDS) if " " in action.typed else ""
            self.send(dice.choice([f"{action.typed.split()[0]} {words}"] * 5 + ["", "help"]))
            return
        ids = [part.id for part in parts_of(board) if isinstance(part, Piece)]
        ids += [f"marks-{row.number}" for row in board.rows]
        shortcut = dice.choice([x.id for x in player.screen.shortcuts if x.id not in SLOW])
        key = dice.choice(["enter", "backspace", "delete", "left", "up"])
        one, other = dice.choices(ids, k=2)
        options = [Press("close"), commands.Key(key)]
        if not player.screen.dialog:
            options += Press(one), commands.DoublePress(one), commands.Drag(one, other)
            options += Press(shortcut, one), Press("undo"), commands.PointAt(one)
        self.send(dice.choice(options))

    @rule(dice=dice)
    def tap_twice(self, dice):
        player, seen = self.player, self.player.screen.scene
        buttons = [x for x in controls_in_sight(player) if isinstance(x, Button)]
        if player.model.platform.takes_lines or not buttons:
            return
        self.send(Press(dice.choice([*(each.id for each in buttons), "ok"])))
        if dice.random() < 0.5:
            self.answer(player)
        before = player.screen
        self.send(
            Press(dice.choice([x.id for x in controls_in_sight(player)] + ["ok"])), again=True
        )
        if before.scene != seen:
            assert what_matters(player.screen) == what_matters(before)
            assert player.screen.dialog == before.dialog

    @rule(dice=dice)
    def hear_from_the_coach(self, dice):
        """In any order, at any time, or never."""
        player = self.player
        self.late = [*self.late[-5:], *player.session.questions]
        if self.late:
            question = dice.choice(self.late)
            dies = dice.random() < 0.2
            player.receive(question, WorkerDiedError() if dies else outcome_of(question))
            self.note_help()

    @rule()
    def let_timers_run(self):
        timers = [each.command for each in self.player.effects if isinstance(each, Later)]
        for command in timers[-2:]:
            self.send(command)

    @rule(dice=dice)
    def open_a_shared_link(self, dice):
        if self.shared:
            self.player.do(commands.OpenLink("#" + dice.choice(self.shared).rpartition("#")[2]))
            self.note_help()

    @rule()
    def turn_to_the_other(self):
        self.players.reverse()
        self.player.do(commands.Refresh())
        self.note_help()

    @rule(hours=st.sampled_from([13, 13, 100, -30]))
    def pass_midnight(self, hours):
        for player in self.players:
            player.now += timedelta(hours=hours)
        self.player.do(commands.Refresh())

    @rule()
    def reload(self):
        player = self.player.do(commands.Refresh())
        self.answer(player)
        for _dialog in player.model.dialogs:
            player.press("close")
        self.answer(player.do(commands.PointAt()))
        again = self.open(player.model.platform)
        self.answer(again)
        # The computer's guess comes back to a row that its keeper has emptied.
        pegs = player.model.play.entry.draft.pegs
        is_emptied = isinstance(player.model.activity, Keeping) and not pegs.strip(EMPTY)
        assert is_emptied or what_matters(again.screen) == what_matters(player.screen)
        self.players[0] = again
        player.games.close()

    @rule(dice=dice)
    def play_elsewhere_and_import(self, dice):
        player, there = self.player, self.open(BROWSER, f"there-{self.opened}")
        file = self.home / f"{self.opened}.json"
        export_games(player.games, file)
        import_games(there.games, file)
        if there.games.history(1):
            palette, pegs = (
                there.press("history", "game-1").position.rules.palette,
                len(there.screen.board.secret),
            )
            self.answer(there)
            self.answer(there.guess("".join(dice.choices(palette, k=pegs))))
        export_games(there.games, file)
        there.session.close()
        import_games(self.players[1].games, file)
        player.do(commands.Refresh())
        self.note_help()

    @invariant()
    def no_secret_leaks(self):
        model = self.player.model
        if model.activity.secret(model) is None:
            other = replace(model, activity=blinded(model.activity))
            assert shown(view(other, other.say).screen) == shown(view(model, model.say).screen)

    @invariant()
    def drawing_again_gives_the_same(self):
        model = self.player.model
        assert view(model, model.say).screen == self.player.screen._replace(effects=())

    @invariant()
    def the_board_shows_what_is_stored(self):
        player = self.player
        if stored := player.games.load(player.screen.board.key):
            board = player.screen.board
            assert player.screen.facts.rows == tuple((x, str(marks)) for x, marks in stored.rows)
            if board.current == len(stored.rows) + 1:
                assert player.draft == stored.draft.pegs

    @invariant()
    def statistics_agree_with_the_games(self):
        games = self.player.games
        ended = [record for record in games.history(1000) if record.ended]
        won = Counter(Scope.of(x) for x in ended if x.position.status is Status.WON)
        for scope, played in Counter(map(Scope.of, ended)).items():
            assert statistics(games, scope)[:2] == (played, won[scope])


TestTirelessPlayer = TirelessPlayer.TestCase
TestTirelessPlayer.settings = settings(
    max_examples=int(os.environ.get("TIRELESS_RUNS", 25)),
    stateful_step_count=40,
    # A failure is a long story, which takes minutes to shorten.
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
