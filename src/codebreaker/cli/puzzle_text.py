"""A puzzle in plain text, fit for paper."""

from collections.abc import Iterable
from dataclasses import replace
from textwrap import fill

from codebreaker.cli.blocks import sentence
from codebreaker.cli.options import options_for
from codebreaker.coach.answers import Puzzle
from codebreaker.coach.questions import Deduce
from codebreaker.core.game_id import format_id
from codebreaker.core.position import Position
from codebreaker.core.setup import Setup
from codebreaker.session.controls import text
from codebreaker.session.dialogs.about import marks_explained
from codebreaker.words.hints import deduction_text
from codebreaker.words.pegs import marks_text


def puzzle_text(setup: Setup, puzzle: Puzzle) -> str:
    rules, game_id = setup.rules, format_id(setup)
    repeats = "A colour may repeat." if rules.repeats else "No colour repeats."
    rows = (
        f"{_line(f'Row {number}', guess)}    {marks_text(marks)}"
        for number, (guess, marks) in enumerate(puzzle.rows, 1)
    )
    return "\n".join(
        (
            f"Code Breaker puzzle: {setup.level}, seed {setup.seed}",
            "",
            f"The code is {rules.pegs} pegs from the colours {' '.join(rules.palette)}. {repeats}",
            fill(f"{marks_explained()} Exactly one code fits every row.", 79),
            "",
            *rows,
            "",
            _line("Code", "_" * rules.pegs),
            "",
            f"Check your answer: codebreaker play --game {game_id}",
            f"See the solution:  codebreaker puzzle {_options(setup)} --solution",
        )
    )


def solution_text(setup: Setup, puzzle: Puzzle) -> str:
    one_try = replace(setup.rules, attempts=len(puzzle.rows) + 1)
    steps = Deduce(Position(one_try, rows=puzzle.rows)).answer()
    said = (sentence(text(deduction_text(step))).plain for step in steps)
    lines = (f"{number:>2}. {each}" for number, each in enumerate(said, 1))
    return "\n".join((*lines, "", f"The code is {puzzle.solution}."))


def _line(label: str, pegs: Iterable[str]) -> str:
    return f"  {label:<8}{'  '.join(pegs)}"


def _options(setup: Setup) -> str:
    """Those that print this puzzle again."""
    return " ".join((f"--seed {setup.seed} --level {setup.level}", *options_for(setup.rules)))
