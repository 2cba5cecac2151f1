from dataclasses import asdict
from typing import Annotated

from typer import Argument, Option

from codebreaker.cli.compiling import announce_compiling
from codebreaker.cli.given_rows import given_rows, reading_json, reading_text
from codebreaker.cli.options import (
    AttemptsOption,
    JsonOption,
    MarksOption,
    NoRepeatsOption,
    RulesOption,
    SetOption,
    chosen_notation,
    chosen_rules,
)
from codebreaker.cli.output import console, print_json, tell
from codebreaker.core.marks import contradicted_rows
from codebreaker.core.peg_sets import USUAL_PEGS
from codebreaker.core.position import Position
from codebreaker.core.rules import ORIGINAL
from codebreaker.core.setup import Strategy
from codebreaker.engine.hint import Hint
from codebreaker.library import hint_for
from codebreaker.notation.codes import parse_code
from codebreaker.notation.reading import ReadRows
from codebreaker.words.hints import chance_text, mean_text
from codebreaker.words.pegs import codes_left
from codebreaker.words.wording import ENGLISH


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
    pegs: SetOption = None,
    marks: MarksOption = None,
    as_json: JsonOption = False,
) -> None:
    """Suggest the best next guess."""
    board = chosen_rules(rules, attempts, no_repeats) or ORIGINAL
    reading = given_rows(file, rows, board, chosen_notation(pegs, marks), rules is not None)
    announce_compiling()
    advice = hint_for(reading, strategy, strict)
    if len(reading.rows) >= board.attempts:
        tell("These rows use up every attempt. If your board has more, say so with --attempts.")
    if as_json:
        print_json(asdict(advice) | reading_json(reading))
    else:
        console().print(_in_words(advice, reading) + reading_text(reading))


def _in_words(advice: Hint, reading: ReadRows) -> str:
    pegs = reading.spoken_pegs
    guess = parse_code(advice.guess, None, pegs)
    names = f" ({pegs.write(guess)})" if pegs == USUAL_PEGS else ""
    play = f"Play {advice.guess}{names}."
    why = chance_text(ENGLISH, advice.codes_left, not contradicted_rows(guess, reading.rows))
    if advice.codes_left == 1:
        return f"{play}\n{why}"
    if Position(reading.rules, rows=reading.rows).is_last_attempt:
        why = "This is one of them: on the last attempt, nothing else can win."
    else:
        needed = mean_text(ENGLISH, advice.expected, advice.exact)
        why += f" With it, you need {needed} more guesses on average."
    return f"{play}\n{codes_left(ENGLISH, advice.codes_left)}\n{why}"
