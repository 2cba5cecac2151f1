"""Following only the rows that hints build, against every secret of the original board."""

from collections.abc import Iterator
from statistics import mean, median
from time import process_time

from benchmarks.report import report
from codebreaker.coach.questions import BuildRow, NextSteps
from codebreaker.core.colours import Code
from codebreaker.core.marks import Marks, Row, mark
from codebreaker.core.position import Position, Status
from codebreaker.core.rules import ORIGINAL


def endings(position: Position, secrets: list[Code], times: list[float]) -> Iterator[Position]:
    """One for each secret. Games that have gone alike share a hint, which is timed once."""
    if position.is_over:
        yield from [position] * len(secrets)
        return
    start = process_time()
    NextSteps(position).answer()
    build = BuildRow(position).answer()
    times += [1000 * (process_time() - start)] * len(secrets)
    assert build
    groups: dict[Marks, list[Code]] = {}
    for secret in secrets:
        groups.setdefault(mark(secret, build.guess), []).append(secret)
    for marks, group in groups.items():
        yield from endings(position.with_row(Row(build.guess, marks)), group, times)


def main() -> None:
    times: list[float] = []
    secrets = [ORIGINAL.code_at(index) for index in range(ORIGINAL.code_count)]
    games = list(endings(Position(), secrets, times))
    rows = [len(game.rows) for game in games]
    report(f"Built rows: mean over {len(games):,} secrets", mean(rows), "rows", at_most=5.3)
    report("Built rows: longest game", max(rows), "rows")
    report("Built rows: games lost", sum(x.status is not Status.WON for x in games), at_most=0)
    report("A hint, its deduction and its row: median", median(times), "ms", at_most=50)
    report("A hint: worst", max(times), "ms")


if __name__ == "__main__":
    main()
