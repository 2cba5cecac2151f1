from dataclasses import replace
from typing import Annotated

from typer import Option

from codebreaker.cli.options import (
    AttemptsOption,
    JsonOption,
    LevelOption,
    MarksOption,
    NoRepeatsOption,
    RulesOption,
    SetOption,
    chosen_day,
    chosen_notation,
    chosen_rules,
    options_for,
)
from codebreaker.cli.output import print_json
from codebreaker.cli.puzzle_text import Paper
from codebreaker.coach.questions import MakePuzzle
from codebreaker.core.errors import BadInputError
from codebreaker.core.game_id import format_id
from codebreaker.core.marks import MarkStyle
from codebreaker.core.peg_sets import READY_MADE, USUAL_PEGS, PegSet
from codebreaker.core.rules import ORIGINAL, Rules
from codebreaker.core.setup import Mode, Setup
from codebreaker.notation.codes import write_code
from codebreaker.notation.reading import board_for
from codebreaker.play.request import Request
from codebreaker.play.sources import Sources

_MOST_PUZZLES = 20
_LOCK = Rules(3, 10, repeats=False)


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
    lock: Annotated[
        bool, Option("--lock", help="Crack the lock: three digits, with clues in words.")
    ] = False,
    count: Annotated[
        int | None, Option(metavar="N", min=1, max=_MOST_PUZZLES, help="A page of so many.")
    ] = None,
    level: LevelOption = None,
    rules: RulesOption = None,
    attempts: AttemptsOption = None,
    no_repeats: NoRepeatsOption = False,
    pegs: SetOption = None,
    marks: MarksOption = None,
    as_json: JsonOption = False,
) -> None:
    """Print a puzzle that exactly one code fits."""

    sources = Sources()
    today = sources.now().date()
    board, date = chosen_rules(rules, attempts, no_repeats), chosen_day(daily, day, today)
    notation = chosen_notation(pegs, marks)
    if lock:
        board = replace(board, repeats=False) if board and rules else _LOCK
        if notation.pegs == USUAL_PEGS:
            digits = READY_MADE["ten-digits"].names[: board.colours]
            notation = notation._replace(pegs=PegSet(digits))
    board = board_for(board or ORIGINAL, notation.pegs)
    request = Request(rules=board, mode=Mode.PUZZLE, level=level, daily=date)
    request.check(today)
    if date and (seed is not None or count):
        raise BadInputError("The date fixes the daily puzzle: leave out --seed and --count.")
    if date:
        setup = request.kind().for_day(date)
    elif seed is None:
        setup = request.kind().with_random_seed(sources.random_below)
    else:
        setup = replace(request.kind(), seed=seed)

    setups = (replace(setup, seed=setup.seed + later) for later in range(count or 1))
    with_whites = marks is not MarkStyle.IN_PLACE
    paper = Paper({each: MakePuzzle(each, with_whites).answer() for each in setups}, notation, lock)
    if as_json:
        puzzles = [_as_json(paper, each) for each in paper.puzzles]
        print_json({"puzzles": puzzles} if count else puzzles[0])
        return
    print(paper.questions())
    again = [f"--seed {setup.seed} --level {setup.level}", *options_for(board, notation)]
    again += ["--lock"] * lock + [f"--count {count}"] * bool(count)
    print(f"\nSee the solution: codebreaker puzzle {' '.join(again)} --solution")
    if solution:
        # A form feed starts a new page on a printer.
        print("\f" * bool(count), paper.solutions(), sep="\n")


def _as_json(paper: Paper, setup: Setup) -> dict[str, object]:
    puzzle, pegs = paper.puzzles[setup], paper.notation.pegs
    return {
        "id": format_id(setup) if paper.has_ids else None,
        "rows": [
            {"guess": write_code(code, pegs), "marks": str(marks)} for code, marks in puzzle.rows
        ],
        "solution": write_code(puzzle.solution, pegs),
    }
