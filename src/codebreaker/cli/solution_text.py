"""The codes that fit and the reasoning, in plain text."""

from collections.abc import Iterable
from textwrap import fill

from codebreaker.core.peg_sets import USUAL_PEGS, PegSet
from codebreaker.core.rules import Rules
from codebreaker.solution import Solution, WordedBuild, WordedBuildStep, WordedStep
from codebreaker.words.hints import against_text
from codebreaker.words.pegs import colours_line
from codebreaker.words.wording import ENGLISH

_WIDTH = 80


def solution_text(solution: Solution, rules: Rules, pegs: PegSet) -> str:
    steps = steps_text(solution.steps) or _build_text(solution.build)
    key = [colour_key(rules)] if pegs == USUAL_PEGS else []
    parts = [*key, steps, _codes_text(solution)]
    if solution.against is not None:
        reasons = (fill(against_text(ENGLISH, each), _WIDTH) for each in solution.against)
        parts.append("\n".join(reasons) or "Your code fits every row, so it could be the secret.")
    return "\n\n".join(parts)


def _build_text(build: WordedBuild | None) -> str:
    lines = ["The rows settle nothing yet."]
    if build:
        lines += [f"To build {build.guess}, a row that fits:", steps_text(build.steps)]
    return "\n".join(lines)


def colour_key(rules: Rules) -> str:
    """The steps name the usual pegs by colour, and the codes by number."""
    return fill(colours_line(ENGLISH, rules.palette), _WIDTH)


def steps_text(steps: Iterable[WordedStep | WordedBuildStep]) -> str:
    """A supposition is one paragraph, so these numbers are not those of the JSON."""
    return "\n".join(
        fill(step.text, _WIDTH, initial_indent=f"{number:>2}. ", subsequent_indent=" " * 4)
        for number, step in enumerate(steps, 1)
    )


def _codes_text(solution: Solution) -> str:
    count, codes = solution.codes_left, " ".join(solution.codes)
    fit = "Only 1 code fits" if count == 1 else f"{count:,} codes fit"
    if not codes:
        return f"{fit}."
    if " " in solution.codes[0]:
        start = ", starting with" if len(solution.codes) < count else ""
        return "\n  ".join((f"{fit}{start}:", *solution.codes))
    if len(solution.codes) < count:
        return fill(f"{fit}, starting with {codes}", _WIDTH)
    return fill(f"{fit}: {codes}", _WIDTH)
