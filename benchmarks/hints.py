"""How long a hint takes: on the original board, and at its worst on any board."""

import argparse
import resource
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from random import Random
from statistics import median
from time import perf_counter, process_time

from benchmarks.players import games, human_like_player, positions
from benchmarks.report import peak_mebibytes, report
from codebreaker.core.errors import ConflictError
from codebreaker.core.marks import Marks, Row, mark
from codebreaker.core.position import Position
from codebreaker.core.rules import COLOURS, ORIGINAL, PEGS, Rules
from codebreaker.core.setup import Strategy
from codebreaker.engine import solver
from codebreaker.engine.advice import best_guess, best_guesses

_SOME_SIZES = ((3, 10), (4, 10), (5, 8), (6, 6), (6, 10), (8, 8), (10, 2), (10, 4), (10, 10))


def seconds_for(position: Position, strategy: Strategy = Strategy.PERFECT) -> float:
    solver.forget()
    start = perf_counter()
    with suppress(ConflictError):
        best_guess(position, strategy)
    return perf_counter() - start


def original_board() -> None:
    times = [seconds_for(position) for position in islice(positions(ORIGINAL), 1000)]
    job = "Exact hint, original board, 1,000 positions"
    report(f"{job}: median", median(times) * 1000, "ms", at_most=5)
    report(f"{job}: worst", max(times), "s", at_most=1)


def human_like_positions() -> Iterator[Position]:
    for game in games(ORIGINAL, human_like_player):
        yield from (game.before_row(number) for number in range(2, len(game.rows) + 1))


def best_five() -> None:
    times = []
    for position in islice(human_like_positions(), 300):
        solver.forget()
        start = process_time()
        best_guesses(position, 5)
        times.append(process_time() - start)
    job = "Best five, original board, 300 positions"
    report(f"{job}: median", median(times) * 1000, "ms", at_most=50)
    report(f"{job}: worst", max(times), "s", at_most=2)


def trying_positions(rules: Rules) -> Iterator[Position]:
    """A whole human-like game, then 29 rows that tell little, with and without a wrong mark."""
    game = next(games(rules, human_like_player))
    yield from (game.before_row(number) for number in range(1, len(game.rows) + 1))

    # Guesses with the secret's own pegs all have the same number of marks.
    random, secret = Random(0), (rules.palette * rules.pegs)[: rules.pegs]
    shuffled = ("".join(random.sample(secret, rules.pegs)) for _ in range(200))
    rows = [Row(guess, mark(secret, guess)) for guess in shuffled if guess != secret][:29]
    yield from (Position(rules, rows=tuple(rows[:count])) for count in (2, 8, 29))
    guess, (black, white) = rows[-1]
    moved = 1 if white > 2 else -1 if black else 2
    yield Position(rules, rows=(*rows[:-1], Row(guess, Marks(black + moved, white - moved))))


def any_board(sizes: list[tuple[int, int]]) -> None:
    boards = [Rules(pegs, colours, 30) for pegs, colours in sizes]
    boards += [Rules(pegs, colours, 30, False) for pegs, colours in sizes if pegs <= colours]
    worst = 0.0
    for rules in boards:
        tried = list(trying_positions(rules))
        slowest = max(*map(seconds_for, tried), seconds_for(tried[1], Strategy.KNUTH))
        report(f"  Slowest hint, {rules.title}", slowest, "s")
        worst = max(worst, slowest)
    report(f"Hint on any board, {len(boards)} boards: worst", worst, "s", at_most=2)
    report(
        "Hint on any board: peak memory", peak_mebibytes(resource.RUSAGE_SELF), "MiB", at_most=1024
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all-boards", action="store_true", help="try every size, not just a few")
    every_size = [(pegs, colours) for pegs in PEGS for colours in COLOURS]
    sizes = every_size if parser.parse_args().all_boards else list(_SOME_SIZES)
    solver.warm_up()
    original_board()
    best_five()
    any_board(sizes)


if __name__ == "__main__":
    main()
