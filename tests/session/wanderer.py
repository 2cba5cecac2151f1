"""Uses whatever is in sight at random, in two front ends that share their games."""

import json
from datetime import timedelta

from codebreaker.core.rules import Rules
from codebreaker.core.setup import Mode
from codebreaker.play.request import Request
from codebreaker.session import commands
from codebreaker.session.links import start_command
from codebreaker.session.platform import Kind
from codebreaker.session.screen import Choice, Field, Later, Share, Switch
from tests.session.player import parts_of

BOARDS = (Rules(3, 4, 6), Rules(2, 2, 2), Rules(3, 5, 4, repeats=False))
TEXTS = ("", "3", "x", "²", "2026-01-01", "123=1b", "12=2b\n21=2b", "a,b,c,d", "<b>{x}%s", "AB_")
LINES = (
    *("", "hint", "hint", "hint", "notes", "notes 1 2", "marks", "marks 2", "why 1", "why 123"),
    *("guide", "ok", "reveal", "review", "retry 1", "retry 2", "share", "new", "today", "next"),
    *("practice", "back", "history", "history 2", "stats", "settings", "help", "daily"),
    *("correct 1 1w", "secret 123", "0", "1b", "1b1w", "123=1w"),
)
# These would lead to boards that take long.
SLOW = ("board", "pegs", "colours")


def parts_in_sight(screen):
    if screen.typed:
        return [*parts_of((screen.typed.reply, screen.typed.situation))]
    return [*parts_of(screen.dialog or screen._replace(effects=()))]


def use_of(part, dice, texts):
    match part:
        case Choice():
            return commands.Change(part.id, dice.choice(part.options).value)
        case Switch():
            return commands.Change(part.id, "" if part.on else "on")
        case Field():
            return commands.Change(part.id, dice.choice(texts))
    return commands.Press(part.id, dice.choice(["", "peg-2", "hole-1-1", "marks-1", "peg-99"]))


def any_commands(player, dice, shared):
    """Something that a player could do now. `shared` holds the texts that have been shared."""
    screen, rules, luck = player.screen, player.record.rules, dice.random()
    code = "".join(dice.choices(rules.palette, k=rules.pegs))
    code = dice.choice([code, code, code, player.record.secret or code])
    if luck < 0.04:
        mode, rules = dice.choice([*Mode, None, None]), dice.choice(BOARDS)
        strict = mode is Mode.STANDARD and dice.random() < 0.5
        return [start_command(Request(True, rules, mode, strict, practice=not mode))]
    if luck < 0.06 and shared:
        return [commands.OpenLink("#" + dice.choice(shared).rpartition("#")[2])]
    if luck < 0.07:
        player.now += timedelta(hours=dice.choice([-30, 13, 100]))
        return [commands.Refresh()]
    parts = [part for part in parts_in_sight(screen) if getattr(part, "id", "") not in ("", *SLOW)]
    if luck < 0.8:
        parts = [part for part in parts if not part.id.startswith(("hole-", "day-"))]
    use = use_of(dice.choice(parts), dice, (*TEXTS, *shared[-2:])) if parts else None
    if screen.typed:
        control = use and f"{use.id} {getattr(use, 'value', '')}"
        return [commands.Line(dice.choice([code, dice.choice(LINES), control or code]))]
    if luck < 0.2 and screen.dialog:
        return [commands.Press("close")]
    if luck < 0.2:
        return [*map(commands.Digit, code), commands.Key("enter")]
    if luck < 0.3:
        keys = map(commands.Key, ["enter", "enter", "backspace", "delete", "left", "up"])
        return [dice.choice([*keys, *map(commands.Digit, "1239"), commands.Press("close")])]
    offered = [effect.command for effect in screen.effects if isinstance(effect, Later)]
    return [dice.choice([use or commands.Press("close"), *offered])]


def wander(open_player, dice, steps):
    """Yield the player after each command."""
    kinds = dice.sample(list(Kind), 2)
    players = [open_player(kind, answers_here=dice.random() < 0.5) for kind in kinds]
    shared = []
    for _ in range(steps):
        if dice.random() < 0.05:
            players.reverse()
        player = players[0]
        for command in any_commands(player, dice, shared):
            player.do(commands.command_from_json(json.loads(json.dumps(commands.to_json(command)))))
            shared += [each.text for each in player.screen.effects if isinstance(each, Share)]
            yield player
        if dice.random() < 0.6:
            player.answer()
