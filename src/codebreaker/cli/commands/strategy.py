"""Works out a whole strategy, shows the progress towards it, and prints it."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from enum import StrEnum
from math import ceil
from pathlib import Path
from time import monotonic, perf_counter
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from codebreaker.cli.compiling import announce_compiling
from codebreaker.cli.options import (
    AttemptsOption,
    JsonOption,
    NoRepeatsOption,
    RulesOption,
    chosen_rules,
)
from codebreaker.cli.output import console, print_json, tell
from codebreaker.core.errors import BadInputError
from codebreaker.core.rules import ATTEMPTS, ORIGINAL
from codebreaker.core.setup import Strategy
from codebreaker.engine.solver import warm_up
from codebreaker.engine.study import MOST_THREADS, MOST_WIDTH, USUAL_WIDTH, Lookahead, Study
from codebreaker.notation.codes import parse_code
from codebreaker.store.whole_file import write_whole

if TYPE_CHECKING:
    from rich.live import Live

    from codebreaker.engine.trees import WholeStrategy

_LONGEST_BAR = 40
# In seconds. A quick run shows no progress, and a log gets a line only now and then.
_QUIET_START = 2
_BETWEEN_LOG_LINES = 10


def _strategy_text(study: Study, result: "WholeStrategy", seconds: float) -> str:
    rules, found_with = study.rules, result.found_with
    cap = "" if study.cap is None else f", within {study.cap} guesses"
    width = f", width {study.strategy.width}" if isinstance(study.strategy, Lookahead) else ""
    strict = ", strict" if study.strict else ""
    facts = {
        "Strategy": f"{study.strategy}{width}{strict}{cap}",
        "Board": rules.title,
        "Secrets": f"{rules.code_count:,}",
        "Opening": result.first,
        "Total": f"{result.total:,} guesses",
        "Mean": f"{result.total / rules.code_count:.4f}",
        "Worst": f"{result.worst}{_overrun(study, result.worst)}",
        "Time": f"{seconds:.2f} s",
    }
    lines = [f"{name:<10}{value}" for name, value in facts.items()]
    lines += ["", "Guesses   Secrets"]
    for guesses, secrets in found_with.items():
        bar = "#" * ceil(_LONGEST_BAR * secrets / max(found_with.values()))
        lines.append(f"{guesses:>7}{secrets:>10,}  {bar}")
    return "\n".join(lines)


def _overrun(study: Study, worst: int) -> str:
    attempts = study.rules.attempts
    return f", which is more than the board's limit of {attempts}" if worst > attempts else ""


@contextmanager
def _progress_line() -> Iterator[Callable[[str], None]]:
    """On a terminal, one line that is rewritten and then wiped."""
    start = monotonic()
    due = start + _QUIET_START
    live: Live | None = None

    def report(progress: str) -> None:
        nonlocal due, live
        if monotonic() < due:
            return
        line = f"{timedelta(seconds=int(monotonic() - start))}  {progress}"
        live = live or _live_line()
        if live.console.is_interactive:
            live.start()
            live.update(line, refresh=True)
        else:
            tell(line)
            due += _BETWEEN_LOG_LINES

    try:
        yield report
    finally:
        if live:
            live.stop()


def _live_line() -> "Live":
    # Deferred: a quick run never waits for Rich.
    from rich.live import Live

    screen = console(stderr=True)
    return Live(console=screen, transient=True, auto_refresh=False, redirect_stdout=False)


class Name(StrEnum):
    vars().update(Strategy.__members__)
    LOOKAHEAD = str(Lookahead())


def command(
    name: Annotated[Name, Argument(help="How guesses are chosen.", case_sensitive=False)],
    first: Annotated[str | None, Option(metavar="CODE", help="Open with this guess.")] = None,
    max_guesses: Annotated[
        int | None,
        Option(
            metavar="N",
            help="For perfect play: find every secret within so many guesses.",
            min=ATTEMPTS[0],
            max=ATTEMPTS[-1],
        ),
    ] = None,
    strict: Annotated[
        bool,
        Option("--strict", help="For perfect play and lookahead: only guesses that fit every row."),
    ] = False,
    width: Annotated[
        int | None,
        Option(
            metavar="N",
            help=f"For lookahead: the most guesses to try in a position. By default {USUAL_WIDTH}.",
            min=1,
            max=MOST_WIDTH,
        ),
    ] = None,
    checkpoint: Annotated[
        Path | None,
        Option(
            metavar="PATH",
            help="For lookahead: keep the progress in this file, and resume from it.",
            readable=False,
        ),
    ] = None,
    threads: Annotated[
        int | None,
        Option(metavar="N", help="By default, one a processor.", min=1, max=MOST_THREADS),
    ] = None,
    tree: Annotated[
        Path | None,
        Option(metavar="PATH", help="Write the whole strategy to this JSON file.", readable=False),
    ] = None,
    rules: RulesOption = None,
    attempts: AttemptsOption = None,
    no_repeats: NoRepeatsOption = False,
    as_json: JsonOption = False,
) -> None:
    """Work out a whole strategy. It is then played against every secret."""
    board = chosen_rules(rules, attempts, no_repeats) or ORIGINAL
    opening = None if first is None else parse_code(first, board)
    study = Study(board, _strategy(name, width, checkpoint), opening, max_guesses, strict)
    if tree and checkpoint and os.path.realpath(tree) == os.path.realpath(checkpoint):
        raise BadInputError("The tree and the checkpoint need a file each.")
    if tree:
        _check_writable(tree)
    announce_compiling()
    warm_up()

    start = perf_counter()
    with _progress_line() as report:
        result = study.run(threads or study.usual_threads, report)
    seconds = perf_counter() - start

    if tree:
        _write(tree, json.dumps(result.tree()) + "\n")
    if as_json:
        print_json(
            {
                "secrets": board.code_count,
                "total": result.total,
                "worst": result.worst,
                "first": result.first,
                "seconds": seconds,
            }
        )
    else:
        print(_strategy_text(study, result, seconds))


def _strategy(name: Name, width: int | None, checkpoint: Path | None) -> Strategy | Lookahead:
    if name is Name.LOOKAHEAD:
        return Lookahead(width or USUAL_WIDTH, checkpoint)
    if width or checkpoint:
        raise BadInputError(f"Only lookahead has a width and a checkpoint, and {name} has not.")
    return Strategy(name)


def _check_writable(path: Path) -> None:
    """Fail before the long wait, and leave any file that is there as it is."""
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises for a name that is too long)
        raise _unwritable(path, "it is a folder")
    if not os.access(path, os.F_OK):
        _write(path, "")
        path.resolve().unlink()
    elif not os.access(path, os.W_OK):
        raise _unwritable(path, "it is read-only")


def _write(path: Path, text: str) -> None:
    try:
        write_whole(path, [text])
    except OSError as error:
        raise _unwritable(path, error.strerror or str(error)) from None


def _unwritable(path: Path, reason: str) -> BadInputError:
    return BadInputError(f"Cannot write the tree to {path}: {reason}.")
