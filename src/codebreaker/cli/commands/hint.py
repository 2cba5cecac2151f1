from collections.abc import Iterator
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
from codebreaker.coach.answers import RatedGuess, TriedGuess
from codebreaker.core.marks import contradicted_rows
from codebreaker.core.peg_sets import USUAL_PEGS
from codebreaker.core.position import Position
from codebreaker.core.rules import ORIGINAL
from codebreaker.core.setup import Strategy
from codebreaker.engine.hint import Hint
from codebreaker.library import MOST_GUESSES_LISTED, best_guesses_for, hint_for, try_guess_for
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
    top: Annotated[
        int | None,
        Option(metavar="N", min=1, max=MOST_GUESSES_LISTED, help="List the N best guesses."),
    ] = None,
    own: Annotated[
        str | None, Option("--try", metavar="CODE", help="Rate this guess, and list its replies.")
    ] = None,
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
    tried = None if own is None else try_guess_for(reading, own, strict)
    advice = hint_for(reading, strategy, strict)
    best = best_guesses_for(reading, top, strict) if top else ()
    if best and strategy is Strategy.PERFECT:
        # Among estimates, another guess may have come out a shade ahead of the hint.
        advice = Hint(advice.codes_left, best[0].guess, best[0].expected, best[0].exact)
    if len(reading.rows) >= board.attempts:
        tell("These rows use up every attempt. If your board has more, say so with --attempts.")
    if as_json:
        print_json(asdict(advice) | _what_if_json(best, tried) | reading_json(reading))
    else:
        words = "\n".join((_in_words(advice, reading), *_what_if_lines(best, tried)))
        console().print(words + reading_text(reading))


def _what_if_json(best: tuple[RatedGuess, ...], tried: TriedGuess | None) -> dict[str, object]:
    asked: dict[str, object] = {"top": [asdict(each) for each in best]} if best else {}
    if tried:
        replies = {str(marks): size for marks, size in tried.replies}
        asked["tried"] = asdict(tried) | {"replies": replies}
    return asked


def _what_if_lines(best: tuple[RatedGuess, ...], tried: TriedGuess | None) -> Iterator[str]:
    if best:
        yield "\nThe best guesses, and how many you need with each on average:"
    width = max((len(each.guess) for each in best), default=0)
    for each in best:
        needed = _needed(each)
        yield f"  {each.guess:<{width}}  {needed}{'  could be the secret' * each.fits}"
    if tried:
        needed = _needed(tried)
        chance = "It could be the secret." if tried.fits else "It cannot be the secret."
        yield f"\nWith {tried.guess}, you need {needed} more guesses on average. {chance}"
        yield "The codes that each reply would leave:"
        yield from (f"  {marks}  {size:,}" for marks, size in tried.replies)


def _needed(rated: RatedGuess) -> str:
    """Good guesses differ by little, so this has one place more than a hint."""
    return f"{rated.expected:.3f}" if rated.exact else f"an estimated {rated.expected:.2f}"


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
