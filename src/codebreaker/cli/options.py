"""Options that several commands share."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from shlex import quote
from typing import Annotated

from typer import BadParameter, Option

from codebreaker.core.errors import BadInputError, quoted
from codebreaker.core.marks import NAMED_STYLES, MarkStyle
from codebreaker.core.peg_sets import USUAL_PEGS
from codebreaker.core.rules import NAMED_RULES, ORIGINAL, Rules
from codebreaker.core.setup import Level, Mode
from codebreaker.core.text import normalise
from codebreaker.notation.rows import USUAL, Notation
from codebreaker.notation.sets import parse_set

RulesOption = Annotated[
    str | None,
    Option(
        "--rules",
        metavar="NAME",
        help=f"{', '.join(NAMED_RULES)}, or PEGSxCOLOURS such as 5x6.",
        autocompletion=lambda: list(NAMED_RULES),
    ),
]
AttemptsOption = Annotated[
    int | None,
    Option("--attempts", metavar="N", help="Rows on the board, 1 to 30."),
]
NoRepeatsOption = Annotated[
    bool,
    Option("--no-repeats", help="No colour twice in a code."),
]
ModeOption = Annotated[
    Mode | None,
    Option("--mode", help="Who gives the marks.", case_sensitive=False),
]
LevelOption = Annotated[
    Level | None,
    Option("--level", help="How hard a puzzle is.", case_sensitive=False),
]
StrictOption = Annotated[
    bool,
    Option("--strict", help="Every guess must fit all earlier marks."),
]
SetOption = Annotated[
    str | None,
    Option("--set", metavar="PEGS", help="Your own pegs: ABCDEF, 012345 or black,white,pink."),
]


def _mark_style(name: str) -> MarkStyle:
    if name.casefold() not in NAMED_STYLES:
        raise BadParameter(f"{name!r} is not one of {', '.join(map(repr, NAMED_STYLES))}.")
    return NAMED_STYLES[name.casefold()]


MarksOption = Annotated[
    MarkStyle | None,
    Option(
        "--marks",
        help="a-b is 1A2B; in-place tells only the blacks; total-first is all, then the blacks.",
        parser=_mark_style,
        metavar=f"[{'|'.join(NAMED_STYLES)}]",
    ),
]
JsonOption = Annotated[bool, Option("--json", help="Print JSON alone on standard output.")]


def chosen_rules(name: str | None, attempts: int | None, no_repeats: bool) -> Rules | None:
    """The board that the options describe, or None if none of them was given."""
    if name is None and attempts is None and not no_repeats:
        return None
    rules = ORIGINAL if name is None else Rules.named(name)
    return replace(
        rules,
        attempts=rules.attempts if attempts is None else attempts,
        repeats=rules.repeats and not no_repeats,
    )


def chosen_notation(pegs: str | None, marks: MarkStyle | None) -> Notation:
    return Notation(USUAL_PEGS if pegs is None else parse_set(pegs), marks)


def options_for(rules: Rules, notation: Notation = USUAL) -> Iterator[str]:
    """Those that choose this board."""
    if notation.pegs != USUAL_PEGS:
        yield f"--set {quote(str(notation.pegs))}"
    if notation.marks:
        yield from (f"--marks {n}" for n, style in NAMED_STYLES.items() if style is notation.marks)
    if notation.pegs != USUAL_PEGS and replace(ORIGINAL, colours=rules.colours) == rules:
        return
    if rules != ORIGINAL:
        yield f"--rules {rules.name or f'{rules.pegs}x{rules.colours}'}"
    if not rules.name and rules.attempts != ORIGINAL.attempts:
        yield f"--attempts {rules.attempts}"
    if not rules.name and not rules.repeats:
        yield "--no-repeats"


def chosen_day(daily: bool, text: str | None, today: date) -> date | None:
    """The day that --daily and --date describe, or None if neither was given."""
    if text is None:
        return today if daily else None
    try:
        return date.fromisoformat(normalise(text))
    except ValueError:
        raise BadInputError(f"{quoted(text)} is not a date such as 2026-03-08.") from None
