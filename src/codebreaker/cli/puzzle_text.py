"""Puzzles in plain text, fit for paper."""

from collections.abc import Iterator
from textwrap import fill
from typing import NamedTuple

from codebreaker.cli.solution_text import colour_key, steps_text
from codebreaker.coach.answers import Puzzle
from codebreaker.coach.questions import Explain
from codebreaker.core.colours import EMPTY, Code
from codebreaker.core.game_id import format_id
from codebreaker.core.marks import Marks, MarkStyle
from codebreaker.core.peg_sets import USUAL_PEGS
from codebreaker.core.position import Position
from codebreaker.core.setup import Setup
from codebreaker.notation.codes import write_code
from codebreaker.notation.marks import write_marks
from codebreaker.notation.rows import Notation
from codebreaker.solution import worded
from codebreaker.words.pegs import marks_explained, marks_text
from codebreaker.words.puzzles import lock_clue, lock_in_the_coachs_words, task
from codebreaker.words.wording import ENGLISH, Wording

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
                lines.append(f"{self._line(f'Row {number}', guess)}    {self._clue(marks)}")
            lines += "", self._line("Code", EMPTY * setup.rules.pegs).rstrip()
            if self.notation.pegs == USUAL_PEGS and self.has_ids:
                lines += "", f"Check your answer: codebreaker play --game {format_id(setup)}"
        return "\n".join(lines)

    def solutions(self) -> str:
        pegs, parts = self.notation.pegs, []
        if self.is_lock:
            parts.append(fill(lock_in_the_coachs_words(ENGLISH), _WIDTH))
        elif pegs == USUAL_PEGS:
            parts.append(colour_key(next(iter(self.puzzles)).rules))
        for heading, setup, puzzle in self._numbered():
            chain = Explain(Position(setup.rules, rows=puzzle.rows)).answer()
            steps = steps_text(worded(Wording(pegs=pegs), step) for step in chain)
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
