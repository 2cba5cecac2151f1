from dataclasses import asdict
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
from codebreaker.cli.output import console, print_json, tell
from codebreaker.cli.row_files import rows_in
from codebreaker.core.marks import contradicted_rows
from codebreaker.core.position import Position
from codebreaker.core.rules import ORIGINAL
from codebreaker.core.setup import Strategy
from codebreaker.engine.hint import Hint
from codebreaker.library import hint
from codebreaker.notation.rows import parse_arguments
from codebreaker.words.hints import chance_text
from codebreaker.words.pegs import colour_name
from codebreaker.words.status import codes_left


def command(
    rows: Annotated[
        list[str] | None,
        Argument(metavar="ROW", help="Each guess so far with its marks, such as 1123=1b2w."),
    ] = None,
    file: Annotated[
        str | None,
        Option("--file", metavar="PATH", help="Read rows from a file, or - for standard input."),
    ] = None,
    strategy: Annotated[
        Strategy, Option("--strategy", case_sensitive=False, help="How to choose the guess.")
    ] = Strategy.PERFECT,
    strict: Annotated[bool, Option("--strict", help="Every guess must fit all rows.")] = False,
    rules: RulesOption = None,
    attempts: AttemptsOption = None,
    no_repeats: NoRepeatsOption = False,
    as_json: JsonOption = False,
) -> None:
    """Suggest the best next guess."""
    board = chosen_rules(rules, attempts, no_repeats) or ORIGINAL
    saved = () if file is None else rows_in(file, board)
    position = Position(board, rows=(*saved, *parse_arguments(rows or (), board)))
    announce_compiling()
    advice = hint(board, position.rows, strategy=strategy, strict=strict)
    if position.attempts_left <= 0:
        tell("These rows use up every attempt. If your board has more, say so with --attempts.")
    if as_json:
        print_json(asdict(advice))
    else:
        console().print(_in_words(advice, position))


def _in_words(advice: Hint, position: Position) -> str:
    play = f"Play {advice.guess} ({' '.join(map(colour_name, advice.guess))})."
    why = chance_text(advice.codes_left, not contradicted_rows(advice.guess, position.rows))
    if advice.codes_left == 1:
        return f"{play}\n{why}"
    if position.is_last_attempt:
        why = "This is one of them: on the last attempt, nothing else can win."
    return f"{play}\n{codes_left(advice.codes_left)}\n{why}"
