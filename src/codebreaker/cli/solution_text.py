"""The codes that fit and the reasoning, in plain text."""

from collections.abc import Iterable
from textwrap import fill

from codebreaker.core.rules import Rules
from codebreaker.solution import Solution, WordedStep
from codebreaker.words.pegs import colour_name, plain
from codebreaker.words.reasoning import against_text

_WIDTH = 80


def solution_text(solution: Solution, rules: Rules) -> str:
    steps = steps_text(solution.steps, rules) if solution.steps else "The rows settle nothing yet."
    parts = [steps, _codes_text(solution)]
    if solution.against is not None:
        reasons = (fill(plain(against_text(each)), _WIDTH) for each in solution.against)
        parts.append("\n".join(reasons) or "Your code fits every row, so it could be the secret.")
    return "\n\n".join(parts)


def steps_text(steps: Iterable[WordedStep], rules: Rules) -> str:
    """A supposition is one paragraph, so these numbers are not those of the JSON."""
    key = ", ".join(f"{colour} {colour_name(colour)}" for colour in rules.palette)
    lines = (
        fill(step.text, _WIDTH, initial_indent=f"{number:>2}. ", subsequent_indent=" " * 4)
        for number, step in enumerate(steps, 1)
    )
    return "\n".join((fill(f"Colours: {key}", _WIDTH), "", *lines))


def _codes_text(solution: Solution) -> str:
    count, codes = solution.codes_left, " ".join(solution.codes)
    fit = "Only 1 code fits" if count == 1 else f"{count:,} codes fit"
    if not codes:
        return f"{fit}."
    if len(solution.codes) < count:
        return fill(f"{fit}, starting with {codes}", _WIDTH)
    return fill(f"{fit}: {codes}", _WIDTH)
