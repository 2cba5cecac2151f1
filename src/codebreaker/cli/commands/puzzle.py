"""Puzzles as JSON, or in plain text that is fit for paper."""

from collections.abc import Iterator
from dataclasses import replace
from textwrap import fill
from typing import Annotated, NamedTuple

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
from codebreaker.cli.solution_text import colour_key, steps_text
from codebreaker.coach.answers import Puzzle
from codebreaker.coach.questions import Explain, MakePuzzle
from codebreaker.core.colours import EMPTY, Code
from codebreaker.core.errors import BadInputError
from codebreaker.core.game_id import format_id
from codebreaker.core.marks import Marks, MarkStyle
from codebreaker.core.peg_sets import READY_MADE, USUAL_PEGS, PegSet
from codebreaker.core.position import Position
from codebreaker.core.rules import ORIGINAL, Rules
from codebreaker.core.setup import Mode, Setup
from codebreaker.notation.codes import board_for, write_code
from codebreaker.notation.marks import write_marks
from codebreaker.notation.rows import Notation
from codebreaker.play.request import Request
from codebreaker.play.sources import Sources
from codebreaker.solution import worded
from codebreaker.words.pegs import marks_explained, marks_text
from codebreaker.words.puzzles import lock_clue, task
from codebreaker.words.wording import ENGLISH, Wording

_MOST_PUZZLES = 20
_LOCK = Rules(3, 10, repeats=False)
_WIDTH = 79
_KEYS = {
    MarkStyle.A_B: "A counts the right pegs in the right place, and B those in a wrong place.",
    MarkStyle.IN_PLACE: "A clue counts only the pegs in the right place.",
}


class Paper(NamedTuple):
    """Puzzles of one board and level."""

    puzzles: dict[Setup, Puzzle]
    notation: Notation
    is_lock: bool

    def questions(self) -> str:
        first = next(iter(self.puzzles))
        pegs = " ".join(write_code(colour, self.notation.pegs) for colour in first.rules.palette)
        lines = [
            f"Code Breaker puzzle: {first.level}, seed {first.seed}",
            "",
            fill(task(ENGLISH, first.rules, self.is_lock), _WIDTH),
            f"  {pegs}",
        ]
        if key := _KEYS.get(self.notation.marks or MarkStyle.BLACK_WHITE):
            lines.append(key)
        elif not self.is_lock:
            lines.append(fill(marks_explained(ENGLISH), _WIDTH))
        for heading, setup, puzzle in self._numbered():
            lines += "", *heading
            for number, (guess, marks) in enumerate(puzzle.rows, 1):
                label = f"Clue {number}" if self.is_lock else f"Row {number}"
                lines.append(f"{self._line(label, guess)}    {self._clue(marks)}")
            lines += "", self._line("Code", EMPTY * setup.rules.pegs).rstrip()
            if self.notation.pegs == USUAL_PEGS and self.has_ids:
                lines += "", f"Check your answer: codebreaker play --game {format_id(setup)}"
        return "\n".join(lines)

    def solutions(self) -> str:
        pegs, parts = self.notation.pegs, []
        if len(self.puzzles) > 1:
            answers = (write_code(puzzle.solution, pegs) for puzzle in self.puzzles.values())
            key = (f"  Puzzle {number}: {code}" for number, code in enumerate(answers, 1))
            parts.append("\n".join(("The answers", *key)))
        if pegs == USUAL_PEGS:
            parts.append(colour_key(next(iter(self.puzzles)).rules))
        for heading, setup, puzzle in self._numbered():
            chain = Explain(Position(setup.rules, rows=puzzle.rows)).answer()
            steps = steps_text(
                worded(Wording(pegs=pegs, is_lock=self.is_lock), step) for step in chain
            )
            parts += (
                "\n".join((*heading, steps)),
                f"The code is {write_code(puzzle.solution, pegs)}.",
            )
        return "\n\n".join(parts)

    @property
    def has_ids(self) -> bool:
        """No game here is played without whites."""
        return self.notation.marks is not MarkStyle.IN_PLACE

    def _numbered(self) -> Iterator[tuple[list[str], Setup, Puzzle]]:
        for number, (setup, puzzle) in enumerate(self.puzzles.items(), 1):
            yield [f"Puzzle {number}"] if len(self.puzzles) > 1 else [], setup, puzzle

    def _line(self, label: str, code: Code) -> str:
        pegs = self.notation.pegs
        width = 1 if pegs == USUAL_PEGS else max(map(len, pegs.names))
        names = ("_" * width if peg == EMPTY else write_code(peg, pegs) for peg in code)
        return f"  {label:<8}{'  '.join(name.ljust(width) for name in names)}"

    def _clue(self, marks: Marks) -> str:
        if self.notation.marks is MarkStyle.A_B:
            return write_marks(marks, MarkStyle.A_B)
        return (
            lock_clue(ENGLISH, marks)
            if self.is_lock and self.has_ids
            else marks_text(ENGLISH, marks)
        )


def command(
    seed: Annotated[
        int | None, Option(metavar="N", help="The same seed and level give the same puzzle.")
    ] = None,
    daily: Annotated[
        bool, Option("--daily", help="Today's puzzle, the same for everyone.")
    ] = False,
    day: Annotated[
        str | None, Option("--date", metavar="YYYY-MM-DD", help="The puzzle of this day.")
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
