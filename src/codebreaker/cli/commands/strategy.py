import json
import os
from enum import StrEnum
from pathlib import Path
from time import perf_counter
from typing import Annotated

from typer import Argument, Option

from codebreaker.cli.compiling import announce_compiling
from codebreaker.cli.options import (
    AttemptsOption,
    JsonOption,
    NoRepeatsOption,
    RulesOption,
    chosen_rules,
)
from codebreaker.cli.output import print_json
from codebreaker.cli.strategy_text import progress_line, strategy_text
from codebreaker.core.errors import BadInputError
from codebreaker.core.rules import ATTEMPTS, ORIGINAL
from codebreaker.core.setup import Strategy
from codebreaker.engine.solver import warm_up
from codebreaker.engine.study import MOST_THREADS, MOST_WIDTH, USUAL_WIDTH, Lookahead, Study
from codebreaker.notation.codes import parse_code
from codebreaker.store.whole_file import write_whole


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
    with progress_line() as report:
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
        print(strategy_text(study, result, seconds))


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
