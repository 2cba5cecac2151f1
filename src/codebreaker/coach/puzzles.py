"""Puzzles with one answer. Nothing here may change: a seed gives the same puzzle forever."""

from collections.abc import Iterator, Sequence
from itertools import combinations, count, islice

from codebreaker.coach.answers import Puzzle
from codebreaker.coach.limits import check_board
from codebreaker.core.colours import Code
from codebreaker.core.errors import NoAnswerError
from codebreaker.core.marks import UNKNOWN, Marks, Row, mark
from codebreaker.core.message import Message
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Level, Setup, stable_hash
from codebreaker.engine.code_sets import CodeSet, CodeSets, code_sets

# No board within the limits needs more than a few hundred on average.
_MOST_DRAFTS = 10_000
_GUESSES_PER_DRAFT = 60
# So many rows at once are enough for these levels. A hard puzzle needs more.
ROWS_AT_ONCE = {Level.EASY: 1, Level.MEDIUM: 2}
_EASY_READINGS = 2


class PencilSolver:
    """Measures how hard a puzzle is: the most rows that a solver must weigh at once.

    The solver keeps pencil notes of two sorts: the colours that each hole cannot hold, and the
    least and the most pegs of each colour. A step looks at a few rows and at the notes, and notes
    all that they force.
    """

    def __init__(self, rules: Rules, sets: CodeSets) -> None:
        self._sets = sets
        # For each note that could be made, the codes that it would rule out.
        self._ruled_out: list[CodeSet] = []
        for colour in rules.palette:
            for number in range(1, rules.pegs + 1):
                enough = sets.with_at_least(number, colour)
                self._ruled_out += [sets.with_peg(number, colour), sets.everything ^ enough, enough]

    def level(self, rows: Sequence[CodeSet]) -> Level | None:
        """The level of rows that one code fits. Each row is given as the codes that fit it.

        Rows that can be taken singly, but only by going over them again and again, have none.
        That gap keeps easy well apart from medium.
        """
        left = self._sets.everything
        for _ in range(_EASY_READINGS):
            left = self._read(left, rows)
        if left.bit_count() == 1:
            return Level.EASY
        left = self.narrow(left, rows, 1)
        if left.bit_count() == 1:
            return None
        return Level.MEDIUM if self.narrow(left, rows, 2).bit_count() == 1 else Level.HARD

    def narrow(self, left: CodeSet, rows: Sequence[CodeSet], at_once: int) -> CodeSet:
        """Take steps until none is left. `left` is the codes that the notes still allow."""
        groups = [self._sets.in_all(some) for some in combinations(rows, min(at_once, len(rows)))]
        while (narrowed := self._read(left, groups)) != left:
            left = narrowed
        return left

    def _read(self, left: CodeSet, groups: Sequence[CodeSet]) -> CodeSet:
        """Take one step with each row, or group of rows, in turn."""
        unmade = [ruled_out for ruled_out in self._ruled_out if ruled_out & left]
        for group in groups:
            possible = left & group
            for ruled_out in unmade:
                if not ruled_out & possible:
                    left ^= left & ruled_out
        return left


def make_puzzle(setup: Setup, with_whites: bool = True) -> Puzzle:
    """Draft puzzles one after another, and keep the first that has the level asked for."""
    check_board(setup)
    assert setup.level is not None, "only a puzzle's set-up is asked for one"
    sets = code_sets(setup.rules)
    solver = PencilSolver(setup.rules, sets)
    for draft in range(_MOST_DRAFTS):
        codes = _codes(setup, draft)
        solution = next(codes)
        guesses = (guess for guess in islice(codes, _GUESSES_PER_DRAFT) if guess != solution)
        offered = (Row(guess, mark(solution, guess)) for guess in guesses)
        if not with_whites:
            offered = (Row(guess, Marks(marks.black, UNKNOWN)) for guess, marks in offered)
        rows = _without_redundant(sets, _enough_rows(sets, solver, offered, setup.level))
        if len(rows) > 1 and solver.level(list(rows.values())) is setup.level:
            return Puzzle(tuple(rows), solution)
    raise NoAnswerError(
        Message("This seed gives no puzzle of that level on this board. Try another.")
    )


def _codes(setup: Setup, draft: int) -> Iterator[Code]:
    rules = setup.rules
    board = rules.pegs, rules.colours, int(rules.repeats)
    for place in count():
        digest = stable_hash("puzzle", str(setup.level), *board, setup.seed, draft, place)
        yield rules.code_at(digest % rules.code_count)


def _enough_rows(
    sets: CodeSets, solver: PencilSolver, offered: Iterator[Row], level: Level
) -> dict[Row, CodeSet]:
    """Take each row that helps a solver of this level, until one code is left. Else none."""
    rows: dict[Row, CodeSet] = {}
    left = fitting = sets.everything
    for row in offered:
        codes = sets.fitting(row)
        if fitting & codes == fitting:
            continue
        if level in ROWS_AT_ONCE:
            narrowed = solver.narrow(left, [*rows.values(), codes], ROWS_AT_ONCE[level])
        else:
            narrowed = left & codes
        if narrowed != left:
            rows[row], left, fitting = codes, narrowed, fitting & codes
        if fitting.bit_count() == 1:
            return rows if left == fitting else {}
    return {}


def _without_redundant(sets: CodeSets, rows: dict[Row, CodeSet]) -> dict[Row, CodeSet]:
    for row in list(rows):
        others = {other: codes for other, codes in rows.items() if other != row}
        if sets.in_all(others.values()).bit_count() == 1:
            rows = others
    return rows
