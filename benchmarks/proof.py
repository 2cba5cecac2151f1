"""What can be proved of 5x8 in a minute or two, and a rough estimate of the whole proof."""

from random import Random
from time import process_time

import numpy as np

from benchmarks.report import report
from codebreaker.core.marks import mark
from codebreaker.core.rules import NAMED_RULES
from codebreaker.engine.code_space import Branch, code_space
from codebreaker.engine.kernels.bounds import IMPOSSIBLE, floor
from codebreaker.engine.kernels.marking import losing_kinds
from codebreaker.engine.kernels.memo import empty_memo
from codebreaker.engine.kernels.search import BOUND_SHIFT, GUESS_MASK
from codebreaker.engine.perfect import Goal, PerfectPlayer, table_for
from codebreaker.engine.runner import KernelRunner

_RULES = NAMED_RULES["super"]
_SPACE = code_space(_RULES)
_OPENING, _RUNNER_UP = map(_RULES.index_of, ("11234", "11223"))
# In candidates: the most that get a table, and that are solved.
_MOST_BOUNDED, _MOST_SOLVED = 8000, 700
_SAMPLED_SIZES, _SAMPLES = range(200, 801), 12


def player_at(branch: Branch, runner: KernelRunner) -> PerfectPlayer:
    table = table_for(_SPACE, branch)
    return PerfectPlayer(_SPACE, table, Goal(), empty_memo(2**22), runner, len(branch.played))


def lower_bound(reply: Branch, runner: KernelRunner) -> tuple[int, list[int]]:
    """By the floors of each second guess's parts. With those guesses, less the mirrored ones."""
    size = len(reply.candidates)
    if size <= 2 or size > _MOST_BOUNDED:
        guesses = _SPACE.unmirrored(reply).tolist() if size > 2 else []
        return floor(size, 1, losing_kinds(_RULES.pegs), IMPOSSIBLE), guesses
    ranks = player_at(reply, runner).ranks(reply, IMPOSSIBLE)
    return int(ranks[0] >> BOUND_SHIFT), (ranks & GUESS_MASK).tolist()


def solved(branch: Branch, runner: KernelRunner) -> tuple[int, float]:
    start = process_time()
    return player_at(branch, runner).total(branch), process_time() - start


def main(runner: KernelRunner) -> None:
    start, random = _SPACE.start(), Random(0)
    bounds, jobs = [], []
    for opening in _SPACE.unmirrored(start).tolist():
        bound = _RULES.code_count
        for reply in _SPACE.parts(start, opening):
            least, guesses = lower_bound(reply, runner)
            if opening in (_OPENING, _RUNNER_UP) and len(reply.candidates) <= _MOST_SOLVED:
                least, seconds = solved(reply, runner)
                marks = mark(_RULES.code_at(int(reply.candidates[0])), _RULES.code_at(opening))
                report(f"  Solved {marks}, {len(reply.candidates)} codes, {seconds:.1f} s", least)
            elif opening == _OPENING:
                jobs += [(reply, guess) for guess in guesses]
            bound += least
        report(f"Lower bound with the opening {_RULES.code_at(opening)}", bound)
        bounds.append(bound)
    report("Lower bound", min(bounds))

    parts = [part for job in random.sample(jobs, 100) for part in _SPACE.parts(*job)]
    sample = random.sample([p for p in parts if len(p.candidates) in _SAMPLED_SIZES], _SAMPLES)
    sizes = [len(part.candidates) for part in sample]
    power, scale = np.polyfit(np.log(sizes), np.log([solved(p, runner)[1] for p in sample]), 1)
    seconds = sum(np.exp(scale) * len(part.candidates) ** power for part in parts) / 100
    report("Second guesses after 11234 that are still open", len(jobs))
    report("The time to solve a position grows as its size to the power", power)
    report("Estimate: to solve all their parts", seconds * len(jobs) / 3600, "core-hours")


if __name__ == "__main__":
    with KernelRunner() as kernel_runner:
        main(kernel_runner)
