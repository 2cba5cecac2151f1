"""Builds a row that fits, and tells how it accounts for each earlier row's marks.

That is a choice and no deduction, so there is always one, and it needs no supposition. Rows and
holes count from 1. A small board needs no NumPy.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import log2

from codebreaker.core.colours import EMPTY, Code, Colour
from codebreaker.core.marks import NO_MARKS, UNKNOWN, Marks, Row, mark
from codebreaker.core.position import Position
from codebreaker.engine.candidates import Candidates

# So many rows are weighed, each against so many of the codes that fit.
_ROWS_WEIGHED = 32
_CODES_WEIGHED = 192
# A row that tells this many bits less than another is as good, if it is simpler to explain.
_NEARLY = 0.05


@dataclass(frozen=True, slots=True)
class BuildStep:
    """It accounts for one row. With no row it takes pegs out, or else fills the holes left."""

    row: int | None
    # The row that is being built, before this step and after it. A hole may be EMPTY.
    before: str
    after: str
    marks: Marks = NO_MARKS
    # The holes of the row's blacks, and for each white its hole there and its hole here.
    keep: tuple[int, ...] = ()
    move: tuple[tuple[int, int], ...] = ()
    # For filling: whether no row has any of the colours that it places.
    is_untried: bool = False

    @property
    def placed(self) -> tuple[int, ...]:
        return tuple(hole for hole in self._changed if self.after[hole - 1] != EMPTY)

    @property
    def cleared(self) -> tuple[int, ...]:
        return tuple(hole for hole in self._changed if self.after[hole - 1] == EMPTY)

    @property
    def _changed(self) -> Iterator[int]:
        return (hole for hole, peg in enumerate(self.after, 1) if peg != self.before[hole - 1])


@dataclass(frozen=True, slots=True)
class Build:
    guess: Code
    steps: tuple[BuildStep, ...]
    # Whether no other code fits.
    is_certain: bool


def build_row(position: Position, pegs: str = "") -> Build | None:
    """It keeps what it can of the pegs that are placed. None if no code fits."""
    pegs, rows = pegs or EMPTY * position.rules.pegs, position.rows
    fitting = Candidates(position.rules, rows)
    if not rows:
        guess = _opening(position, pegs)
    elif fitting.count:
        guess = _best(_keeping(fitting, pegs).draw(_ROWS_WEIGHED), fitting, rows)
    else:
        return None
    return Build(guess, tuple(_steps(guess, rows, pegs)), bool(rows) and fitting.count == 1)


def _opening(position: Position, pegs: str) -> Code:
    """As many colours as can be."""
    rules, code = position.rules, list(pegs)
    for hole, peg in enumerate(pegs):
        if not rules.repeats and peg in pegs[:hole]:
            code[hole] = EMPTY
    while EMPTY in code:
        code[code.index(EMPTY)] = min(rules.palette, key=code.count)
    return "".join(code)


def _keeping(fitting: Candidates, pegs: str) -> Candidates:
    """Those with all these pegs, or else with the likeliest of them that go together."""
    placed = [(hole, peg) for hole, peg in enumerate(pegs, 1) if peg != EMPTY]
    for cell in sorted(placed, key=lambda cell: -fitting.with_colours_in(*cell).count):
        if (narrowed := fitting.with_colours_in(*cell)).count:
            fitting = narrowed
    return fitting


def _best(guesses: Sequence[Code], fitting: Candidates, rows: Sequence[Row]) -> Code:
    codes, tried = fitting.draw(_CODES_WEIGHED, seed=1), _colours_in(rows)

    def bits_left(guess: Code) -> float:
        sizes = Counter([mark(code, guess) for code in codes]).values()
        return sum(size * log2(size) for size in sizes) / len(codes)

    def awkwardness(guess: Code) -> int:
        """A colour that was tried is hard to explain in a hole that no row asks for."""
        *_, last = _steps(guess, rows, EMPTY * len(guess))
        return 0 if last.row else sum(guess[hole - 1] in tried for hole in last.placed)

    # Rounded, so that every machine breaks a tie in the same way.
    left = {guess: round(bits_left(guess), 6) for guess in guesses}
    good = [guess for guess in guesses if left[guess] <= min(left.values()) + _NEARLY]
    return min(good, key=lambda guess: (awkwardness(guess), left[guess]))


def _steps(guess: Code, rows: Sequence[Row], pegs: str) -> Iterator[BuildStep]:
    draft = _only(guess, [hole for hole, peg in enumerate(pegs, 1) if peg == guess[hole - 1]])
    if draft != pegs:
        yield BuildStep(None, pegs, draft)
    for number, row in sorted(enumerate(rows, 1), key=lambda each: _turn(each[1].marks.drawn)):
        yield (step := _account(guess, number, row, draft))
        draft = step.after
    if draft != guess:
        fillers = {colour for colour, peg in zip(guess, draft, strict=True) if peg == EMPTY}
        yield BuildStep(None, draft, guess, is_untried=not fillers & _colours_in(rows))


def _turn(marks: Marks) -> tuple[bool, int, int]:
    """As people do it: what is out, and then the best row first."""
    return bool(sum(marks)), -sum(marks), -marks.black


def _account(guess: Code, number: int, row: Row, draft: str) -> BuildStep:
    holes = range(1, len(guess) + 1)
    keep = [hole for hole in holes if guess[hole - 1] == row.guess[hole - 1]]
    # A peg that is there already earns a white before a new one does.
    free = sorted((x for x in holes if x not in keep), key=lambda x: draft[x - 1] == EMPTY)
    move: list[tuple[int, int]] = []
    for source, colour in enumerate(row.guess if row.marks.white != UNKNOWN else "", 1):
        if source not in keep and (to := _first_with(colour, free, guess)):
            move.append((source, to))
            free.remove(to)
    filled = [hole for hole in holes if draft[hole - 1] != EMPTY]
    after = _only(guess, [*filled, *keep, *(to for _source, to in move)])
    return BuildStep(number, draft, after, row.marks, tuple(keep), tuple(move))


def _first_with(colour: Colour, holes: Sequence[int], code: Code) -> int | None:
    return next((hole for hole in holes if code[hole - 1] == colour), None)


def _only(code: Code, holes: Sequence[int]) -> str:
    return "".join(peg if hole in holes else EMPTY for hole, peg in enumerate(code, 1))


def _colours_in(rows: Sequence[Row]) -> set[Colour]:
    return {colour for row in rows for colour in row.guess}
