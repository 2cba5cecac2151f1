"""A puzzle in plain text, fit for paper."""

from collections.abc import Iterable
from textwrap import fill

from codebreaker.cli.options import options_for
from codebreaker.cli.solution_text import colour_key, steps_text
from codebreaker.coach.answers import Puzzle
from codebreaker.coach.questions import Explain
from codebreaker.core.game_id import format_id
from codebreaker.core.position import Position
from codebreaker.core.setup import Setup
from codebreaker.session.dialogs.about import marks_explained
from codebreaker.solution import worded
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
    steps = map(worded, Explain(Position(setup.rules, rows=puzzle.rows)).answer())
    return f"{colour_key(setup.rules)}\n\n{steps_text(steps)}\n\nThe code is {puzzle.solution}."


def _line(label: str, pegs: Iterable[str]) -> str:
    return f"  {label:<8}{'  '.join(pegs)}"


def _options(setup: Setup) -> str:
    """Those that print this puzzle again."""
    return " ".join((f"--seed {setup.seed} --level {setup.level}", *options_for(setup.rules)))
