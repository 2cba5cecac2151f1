"""Whole strategies from nothing, beside the fastest public solvers.

Our times are those of a whole process, in processor time, and of its search alone, by the clock.
"""

import argparse
import json
import re
import resource
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.report import peak_mebibytes, report

_RUNS = 5
# Runs in turn with another, so that a change in the machine's speed falls on both.
_PAIRS = 11
# Our name, the peer's, and how many times faster we must be: as a whole process, and in the search.
_PERFECT = (
    ("4x7", "p4c7r", (None, 30)),
    ("4x8", "p4c8r", (150, 40)),
    ("bulls-and-cows", "p4c10n", (None, 10)),
)
_ONE_MOVE = (("knuth", "Knuth", (8, 3)), ("most-parts", "Most Parts", (None, 3)))


class Run(NamedTuple):
    total: int
    seconds: float
    # On the clock, and without loading.
    search_seconds: float


def timed(*command: str | Path, **options) -> tuple[str, float]:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.check_output(command, text=True, stderr=subprocess.DEVNULL, **options)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return output, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def run_once(*arguments: str, threads: int = 1) -> Run:
    command = [sys.executable, "-m", "codebreaker", "strategy", *arguments, f"--threads={threads}"]
    output, seconds = timed(*command, "--json")
    result = json.loads(output)
    return Run(result["total"], seconds, result["seconds"])


def runs_of(*arguments: str) -> list[Run]:
    return [run_once(*arguments) for _ in range(_RUNS)]


def middle(runs: list[Run]) -> Run:
    return Run(runs[0].total, *(median(times) for times in list(zip(*runs, strict=True))[1:]))


def compare(job: str, peer: str, run: Run, seconds: float, targets: tuple[int | None, int]) -> None:
    report(f"{job}: {peer}", seconds, "s")
    report(f"{job}: the process is faster by", seconds / run.seconds, "x", at_least=targets[0])
    report(f"{job}: its search by", seconds / run.search_seconds, "x", at_least=targets[1])


def original_board() -> None:
    """Runs first, because the peak memory is that of the largest child process so far."""
    pairs = [[run_once("perfect", threads=n).search_seconds for n in (1, 2)] for _ in range(_PAIRS)]
    alone, together = map(median, zip(*pairs, strict=True))
    report(
        "Perfect 4x8: peak memory", peak_mebibytes(resource.RUSAGE_CHILDREN), "MiB", at_most=1024
    )
    report("Perfect 4x8: two threads", together, "s")
    report("Perfect 4x8: two threads faster than one by", alone / together, "x", at_least=1.6)


def perfect_play(mmstrat: Path | None) -> None:
    for board, peers_board, targets in _PERFECT:
        job, runs = f"Perfect {board}", runs_of("perfect", "--rules", board)
        if mmstrat:
            output, peers_seconds = timed(mmstrat, "-S", "-q", "-r", peers_board, "-s", "optimal")
            assert int(output.split(":")[0]) == runs[0].total, output
            # The machine's speed drifts in the minutes that the peer takes.
            runs += runs_of("perfect", "--rules", board)
            compare(job, "mmstrat", middle(runs), peers_seconds, targets)
        report(f"{job}: one thread", middle(runs).seconds, "s")


def mikemag_seconds(output: str, peers_name: str, total: float) -> float:
    game = f"5 pin 8 color games using algorithm '{peers_name}'"
    found = re.search(rf"{game}.*?turns was (\S+).*?Elapsed time (\S+)s", output, re.S)
    assert found, f"The peer was not built to play {game}."
    assert found[1] == f"{total / 8**5:.4f}", output
    return float(found[2])


def one_move_play(mikemag: Path | None) -> None:
    runs, peers_seconds = defaultdict(list), defaultdict(list)
    for _ in range(_PAIRS):
        # One run of the peer plays both strategies. It reads files from its own folder.
        output = timed(mikemag, cwd=mikemag.parent)[0] if mikemag else ""
        for name, peers_name, _ in _ONE_MOVE:
            run = run_once(name, "--rules", "5x8", "--first", "11223")
            runs[name].append(run)
            if mikemag:
                peers_seconds[name].append(mikemag_seconds(output, peers_name, run.total))
    for name, _, targets in _ONE_MOVE:
        job, run = f"Whole {name} 5x8", middle(runs[name])
        if mikemag:
            compare(job, "mikemag", run, median(peers_seconds[name]), targets)
        report(f"{job}: one thread", run.seconds, "s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for option, peer in (("--mmstrat", "widmaN's mmstrat"), ("--mikemag", "mikemag's mastermind")):
        parser.add_argument(option, type=lambda text: Path(text).resolve(), help=f"path of {peer}")
    arguments = parser.parse_args()
    run_once("knuth", "--rules", "2x2")  # Or the first run might compile.
    original_board()
    perfect_play(arguments.mmstrat)
    one_move_play(arguments.mikemag)


if __name__ == "__main__":
    main()
