from dataclasses import asdict
from typing import Annotated

from typer import Argument, Option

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
from codebreaker.cli.output import print_json
from codebreaker.cli.solution_text import solution_text
from codebreaker.coach.reasoning.steps import Fact
from codebreaker.core.rules import ORIGINAL
from codebreaker.library import CODES_LISTED, MOST_CODES_LISTED, solution_for
from codebreaker.solution import Solution, WordedStep


def command(
    rows: Annotated[
        list[str] | None,
        Argument(metavar="ROW", help="Each guess with its marks, such as 1123=1b2w."),
    ] = None,
    file: Annotated[
        str | None,
        Option("--file", metavar="PATH", help="Read rows from a file, or - for standard input."),
    ] = None,
    most_codes: Annotated[
        int,
        Option("--list", metavar="N", min=0, max=MOST_CODES_LISTED, help="List up to N codes."),
    ] = CODES_LISTED,
    code: Annotated[
        str | None, Option("--code", metavar="CODE", help="Say why this cannot be the secret.")
    ] = None,
    rules: RulesOption = None,
    attempts: AttemptsOption = None,
    no_repeats: NoRepeatsOption = False,
    pegs: SetOption = None,
    marks: MarksOption = None,
    as_json: JsonOption = False,
) -> None:
    """List the codes that fit, and reason it out step by step."""
    board = chosen_rules(rules, attempts, no_repeats) or ORIGINAL
    reading = given_rows(file, rows, board, chosen_notation(pegs, marks), rules is not None)
    solution = solution_for(reading, most_codes, code)
    if as_json:
        print_json(_solution_json(solution) | reading_json(reading))
    else:
        print(solution_text(solution, reading.rules, reading.spoken_pegs) + reading_text(reading))


def _solution_json(solution: Solution) -> dict[str, object]:
    found: dict[str, object] = {
        "codes_left": solution.codes_left,
        "codes": solution.codes,
        "steps": [_step_json(step) for step in solution.steps],
    }
    if solution.build:
        found["build"] = asdict(solution.build)
    if solution.against is not None:
        found["against"] = [
            {"row": row, "marks": str(marks), "would_be": str(would_be)}
            for row, marks, would_be in solution.against
        ]
    return found


def _step_json(step: WordedStep) -> dict[str, object]:
    found: dict[str, object] = {
        "number": step.number,
        "technique": step.technique,
        "rows": step.rows,
        "uses": step.uses,
        "facts": [_fact_json(fact) for fact in step.facts],
        "text": step.text,
    }
    if step.suppose:
        found |= {"suppose": _fact_json(step.suppose), "steps": list(map(_step_json, step.steps))}
    if step.impossible:
        found["impossible"] = True
    return found


def _fact_json(fact: Fact) -> dict[str, object]:
    atoms = [{key: value for key, value in asdict(atom).items() if value} for atom in fact.of]
    return {"of": atoms, "least": fact.least, "most": fact.most}
