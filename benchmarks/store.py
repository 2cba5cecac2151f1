"""The store with 100,000 games, nearly all in one record: the worst case for its statistics."""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.report import report
from codebreaker.core.draft import Draft
from codebreaker.core.marks import Row, mark
from codebreaker.core.record import CostlyRow, Record
from codebreaker.core.rules import ORIGINAL
from codebreaker.core.setup import Setup
from codebreaker.store import statistics
from codebreaker.store.games import open_games
from codebreaker.store.transfer import merge_games

FEW, MANY = 10_000, 100_000
FRAME_MS = 16
_LAST_START = datetime(2026, 1, 1, tzinfo=UTC)


def invented_games(count: int, seed: int = 0) -> Iterator[Record]:
    """One an hour. Most are won and reviewed; some are daily, assisted or unfinished."""
    dice = Random(seed)
    codes = [ORIGINAL.code_at(index) for index in range(ORIGINAL.code_count)]
    for number in range(count):
        started = _LAST_START - timedelta(hours=count - number)
        daily = started.date() if started.hour == 0 else None
        setup = Setup(ORIGINAL, 0)
        setup = setup.for_day(daily) if daily else setup.with_random_seed(dice.randrange)
        secret = setup.secret
        guesses = [code for code in dice.sample(codes, dice.randint(3, 7)) if code != secret]
        is_won = bool(daily) or dice.random() < 0.95
        is_over = is_won or dice.random() < 0.8
        yield Record(
            key=f"{dice.getrandbits(128):032x}",
            setup=setup,
            started=started,
            draft=Draft.blank(ORIGINAL.pegs),
            secret=secret,
            rows=tuple(Row(each, mark(secret, each)) for each in guesses + [secret] * is_won),
            revealed=is_over and not is_won,
            ended=started + timedelta(minutes=5) if is_over else None,
            daily=daily,
            assisted=not daily and dice.random() < 0.02,
            loss=dice.random() if is_won else None,
        )


def _with_review(record: Record) -> Record:
    if record.loss is None:
        return record
    costly_rows = CostlyRow(2, "retesting", record.loss), CostlyRow(3, "guessing", 0.2)
    score = round(100 - 20 * record.loss)
    return replace(record, reviewed=True, score=score, costly_rows=costly_rows)


def fill(folder: Path, count: int, *, reviewed: bool = False) -> None:
    """Store this many games in a data folder, and make an unfinished one current."""
    with closing(open_games(folder)) as games:
        records = invented_games(count)
        merge_games(games, map(_with_review, records) if reviewed else records, {})
        for record in games.history(1, unfinished_only=True):
            games.make_current(record.key)


def _milliseconds(job: Callable[[], object], repeats: int) -> list[float]:
    times = []
    for _ in range(repeats):
        start = perf_counter()
        job()
        times.append(1000 * (perf_counter() - start))
    return times


def _resume(folder: Path) -> None:
    with closing(open_games(folder)) as games:
        games.current()


def _measure_reading(folder: Path) -> None:
    def read_statistics() -> None:
        statistics.scopes(games)
        statistics.statistics(games, statistics.Scope())
        statistics.progress(games, statistics.Scope())
        statistics.daily_streak(games, _LAST_START.date())

    with closing(open_games(folder)) as games:
        jobs = {
            "All that Statistics reads": read_statistics,
            "Five rows to practise": lambda: games.due_rows(date.max, 5),
            "The same, of a habit that no game has": lambda: games.due_rows(date.max, 5, "none"),
            "History, first 100 games": lambda: games.history(100),
            "History, last 100 games": lambda: games.history(100, MANY - 100),
            "History, 100 unfinished games": lambda: games.history(100, unfinished_only=True),
        }
        for name, job in jobs.items():
            report(f"{name}, median", median(_milliseconds(job, 7)), "ms", at_most=200)


def _measure_saving(folder: Path) -> None:
    dice = Random(0)

    def draft() -> Draft:
        return Draft(ORIGINAL.code_at(dice.randrange(ORIGINAL.code_count)))

    with closing(open_games(folder)) as games:
        record = games.current()
        assert record
        key, rows = record.key, len(record.rows)
        pegs = _milliseconds(lambda: games.save_draft(key, rows, draft()), 500)
        moves = _milliseconds(lambda: games.update(key, lambda r: replace(r, draft=draft())), 100)
    report("Saving a peg, median", median(pegs), "ms")
    report("Saving a peg, worst of 500", max(pegs), "ms", at_most=FRAME_MS)
    report("Saving a move to the disk itself, median", median(moves), "ms")


def main() -> None:
    with TemporaryDirectory() as scratch:
        folders = {count: Path(scratch, str(count)) for count in (20, FEW, MANY)}
        for count, folder in folders.items():
            fill(folder, count, reviewed=True)
            times = _milliseconds(lambda folder=folder: _resume(folder), 21)
            report(f"Opening and resuming among {count:,} games, median", median(times), "ms")
        _measure_reading(folders[MANY])
        _measure_saving(folders[MANY])


if __name__ == "__main__":
    main()
