"""Seeded players, whose games give the benchmarks their positions."""

from collections.abc import Callable, Iterator
from itertools import cycle
from random import Random
from typing import TypeAlias

from codebreaker import Game
from codebreaker.coach.opponents import fresh_secret
from codebreaker.core.colours import Code
from codebreaker.core.position import Position
from codebreaker.core.rules import Rules

Player: TypeAlias = Callable[[Position, Random], Code]

# How often the human-like player overlooks one of the earlier rows.
_CARELESSNESS = 0.3


def random_player(position: Position, random: Random) -> Code:
    """Takes no notice of the marks."""
    return position.rules.code_at(random.randrange(position.rules.code_count))


def human_like_player(position: Position, random: Random) -> Code:
    """Often opens with a few plain rows that try new colours, then plays what seems to fit."""
    rules, rows = position.rules, list(position.rows)
    unplayed = [colour for colour in rules.palette if all(colour not in row.guess for row in rows)]
    if len(rows) < 3 and unplayed and random.random() < 0.6:
        tried = unplayed[: random.choice((1, 2, 2, rules.pegs)) if rules.repeats else rules.pegs]
        if rules.repeats or len(tried) == rules.pegs:
            return "".join(tried[hole * len(tried) // rules.pegs] for hole in range(rules.pegs))
    if len(rows) > 1 and random.random() < _CARELESSNESS:
        rows.remove(random.choice(rows))
    return fresh_secret(Position(rules, rows=tuple(rows)), random.getrandbits(32))


def games(rules: Rules, player: Player, seed: int = 0) -> Iterator[Game]:
    """Finished games against random secrets, without end."""
    random = Random(seed)
    while True:
        game = Game(rules, rules.code_at(random.randrange(rules.code_count)))
        while not game.is_over:
            game = game.play(player(game, random))
        yield game


def positions(rules: Rules, seed: int = 0) -> Iterator[Position]:
    """Positions from both players' games in turn, without end. None is empty or already solved."""
    for source in cycle([games(rules, random_player, seed), games(rules, human_like_player, seed)]):
        game = next(source)
        # Past its sixth row, a random game nearly always has one candidate left.
        for number in range(2, min(len(game.rows), 6) + 1):
            yield game.before_row(number)
