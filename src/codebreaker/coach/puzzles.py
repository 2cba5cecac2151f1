"""Puzzles with one answer. Nothing here may change: a seed gives the same puzzle forever."""

from collections.abc import Iterator
from itertools import count, islice

from codebreaker.coach.answers import Puzzle
from codebreaker.coach.code_sets import CodeSet, CodeSets
from codebreaker.coach.difficulty import ROWS_AT_ONCE, PencilSolver
from codebreaker.coach.limits import check_board
from codebreaker.core.colours import Code
from codebreaker.core.errors import NoAnswerError
from codebreaker.core.marks import Row, mark
from codebreaker.core.setup import Level, Setup, stable_hash
from codebreaker.engine.candidates import all_codes

# No board within the limits needs more than a few hundred on average.
_MOST_DRAFTS = 10_000
_GUESSES_PER_DRAFT = 60


def make_puzzle(setup: Setup) -> Puzzle:
    """Draft puzzles one after another, and keep the first that has the level asked for."""
    check_board(setup)
    assert setup.level is not None, "only a puzzle's set-up is asked for one"
    sets = CodeSets(all_codes(setup.rules))
    solver = PencilSolver(setup.rules, sets)
    for draft in range(_MOST_DRAFTS):
        codes = _codes(setup, draft)
        solution = next(codes)
        guesses = (guess for guess in islice(codes, _GUESSES_PER_DRAFT) if guess != solution)
        offered = (Row(guess, mark(solution, guess)) for guess in guesses)
        rows = _without_redundant(sets, _enough_rows(sets, solver, offered, setup.level))
        if len(rows) > 1 and solver.level(list(rows.values())) is setup.level:
            return Puzzle(tuple(rows), solution)
    raise NoAnswerError(f"This seed gives no {setup.level} puzzle on this board. Try another.")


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
