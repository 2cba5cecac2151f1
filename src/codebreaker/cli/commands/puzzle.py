from dataclasses import replace
from typing import Annotated

from typer import Option

from codebreaker.cli.options import (
    AttemptsOption,
    JsonOption,
    LevelOption,
    NoRepeatsOption,
    RulesOption,
    chosen_day,
    chosen_rules,
)
from codebreaker.cli.output import print_json
from codebreaker.cli.puzzle_text import puzzle_text, solution_text
from codebreaker.coach.questions import MakePuzzle
from codebreaker.core.errors import BadInputError
from codebreaker.core.game_id import format_id
from codebreaker.core.setup import Mode
from codebreaker.play.request import Request
from codebreaker.play.sources import Sources


def command(
    seed: Annotated[
        int | None, Option(metavar="N", help="The same seed and level give the same puzzle.")
    ] = None,
    daily: Annotated[
        bool, Option("--daily", help="Today's puzzle, the same for everyone.")
    ] = False,
    day: Annotated[
        str | None, Option("--date", metavar="YYYY-MM-DD", help="A past daily puzzle.")
    ] = None,
    solution: Annotated[
        bool, Option("--solution", help="Also print the solution, step by step.")
    ] = False,
    level: LevelOption = None,
    rules: RulesOption = None,
    attempts: AttemptsOption = None,
    no_repeats: NoRepeatsOption = False,
    as_json: JsonOption = False,
) -> None:
    """Print a puzzle that exactly one code fits."""

    sources = Sources()
    today = sources.now().date()
    board, date = chosen_rules(rules, attempts, no_repeats), chosen_day(daily, day, today)
    request = Request(rules=board, mode=Mode.PUZZLE, level=level, daily=date)
    request.check(today)
    if date and seed is not None:
        raise BadInputError("The date fixes the daily puzzle: leave out --seed.")
    if date:
        setup = request.kind().for_day(date)
    elif seed is None:
        setup = request.kind().with_random_seed(sources.random_below)
    else:
        setup = replace(request.kind(), seed=seed)

    puzzle = MakePuzzle(setup).answer()
    if as_json:
        rows = [{"guess": guess, "marks": str(marks)} for guess, marks in puzzle.rows]
        print_json({"id": format_id(setup), "rows": rows, "solution": puzzle.solution})
        return
    print(puzzle_text(setup, puzzle))
    if solution:
        print(f"\n{solution_text(setup, puzzle)}")
