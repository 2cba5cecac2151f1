"""The lookahead on 5x8: a whole strategy, and the hints that rest on it. In processor time."""

import resource
from itertools import islice
from statistics import median, quantiles
from time import process_time

from benchmarks.players import games, human_like_player
from benchmarks.report import peak_mebibytes, report
from benchmarks.solver import middle, run_once, runs_of
from codebreaker.core.marks import Row
from codebreaker.core.position import Position
from codebreaker.core.rules import NAMED_RULES
from codebreaker.engine import solver
from codebreaker.engine.advice import best_guess
from codebreaker.engine.code_arrays import all_codes, split
from codebreaker.engine.conflicts import checked_candidates
from codebreaker.engine.kernels.lookahead import UNIT
from codebreaker.engine.lookahead import LookaheadSearch, reachable_total
from codebreaker.engine.perfect import turn_at
from codebreaker.engine.study import USUAL_WIDTH

_SUPER = NAMED_RULES["super"]
_GAMES = 25
# Of these, so many estimates are checked by a search, which can take seconds.
_CHECKED = 20


def whole_strategy() -> None:
    knuth = middle(runs_of("knuth", "--rules", "super"))
    run = run_once("lookahead", "--rules", "super")
    report("Lookahead 5x8: total", run.total, at_most=178_500)
    report("Lookahead 5x8: one thread", run.seconds, "s")
    report("Lookahead 5x8: against Knuth's strategy", run.seconds / knuth.seconds, "x", at_most=60)
    report("Lookahead 5x8: memory", peak_mebibytes(resource.RUSAGE_CHILDREN), "MiB", at_most=1024)


def following_the_hints() -> None:
    """Where a proof ends in time, a hint can only do better than this."""
    opening, total = best_guess(Position(_SUPER)).guess, _SUPER.code_count
    for marks in split(all_codes(_SUPER), opening):
        if not (position := Position(_SUPER, rows=(Row(opening, marks),))).is_over:
            guess = solver.lookahead_guess(position)
            total += reachable_total(position, checked_candidates(position).listed, guess)
    report("Following the hints for every secret: total", total, at_most=178_600)


def searched_mean(position: Position) -> float:
    codes = checked_candidates(position).listed
    with turn_at(position, codes, None) as (space, branch, memo, runner):
        value = LookaheadSearch(space, False, memo, runner).best(branch, USUAL_WIDTH).value
    return value / UNIT / len(codes)


def hints() -> None:
    times, errors = [], []
    for game in islice(games(_SUPER, human_like_player), _GAMES):
        for position in map(game.before_row, range(2, len(game.rows) + 1)):
            solver.forget()
            start = process_time()
            hint = best_guess(position)
            times.append(process_time() - start)
            if not hint.exact and len(errors) < _CHECKED:
                errors.append(abs(hint.expected - searched_mean(position)))
    job = f"Hint on 5x8, {len(times)} positions"
    report(f"{job}: median", median(times) * 1000, "ms", at_most=100)
    report(f"{job}: worst", max(times), "s", at_most=2)
    report(f"{job}: memory", peak_mebibytes(resource.RUSAGE_SELF), "MiB", at_most=1024)
    error = quantiles(errors, n=20, method="inclusive")[-1]
    report(f"Error of {len(errors)} estimates: 95th percentile", error, at_most=0.03)


if __name__ == "__main__":
    solver.warm_up()
    # First, since a child's peak memory starts from its parent's.
    whole_strategy()
    following_the_hints()
    hints()
