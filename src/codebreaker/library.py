"""Games, hints and reviews for other programs. The engine is loaded only when one is asked for."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from random import SystemRandom
from typing import TYPE_CHECKING, NamedTuple, Self, TypeAlias, TypeVar

from codebreaker.coach.answers import RatedGuess, TriedGuess
from codebreaker.coach.questions import (
    BestGuess,
    BestGuesses,
    BuildRow,
    Explain,
    FindConflict,
    ListCodes,
    ReviewGame,
    TryGuess,
)
from codebreaker.coach.review import Review
from codebreaker.core.colours import Code
from codebreaker.core.errors import (
    BadInputError,
    ConflictError,
    ContradictionError,
    IllegalMoveError,
    NoAnswerError,
    quoted,
    wrong_type,
)
from codebreaker.core.marks import (
    NAMED_STYLES,
    Marks,
    MarkStyle,
    Row,
    against,
    contradicted_rows,
    mark,
)
from codebreaker.core.peg_sets import USUAL_PEGS, PegSet
from codebreaker.core.position import Position
from codebreaker.core.rules import ORIGINAL, PEGS, Rules
from codebreaker.core.setup import Strategy
from codebreaker.core.text import normalise
from codebreaker.engine.hint import Hint
from codebreaker.notation.codes import board_for, parse_code, write_code
from codebreaker.notation.sets import parse_set
from codebreaker.solution import Solution, worded, worded_build
from codebreaker.words.wording import Wording

if TYPE_CHECKING:
    from codebreaker.notation.reading import ReadRows

CODES_LISTED = 20
MOST_CODES_LISTED = 100_000
MOST_GUESSES_LISTED = 20

RowLike: TypeAlias = str | tuple[str, str | int | tuple[int, int]]
_Named = TypeVar("_Named", bound=StrEnum)


def score(
    secret: str, guess: str, rules: Rules | str | None = None, *, peg_set: str | None = None
) -> Marks:
    """Mark one guess. Without rules, any two codes of one length will do."""
    pegs = _pegs(peg_set)
    rules = None if rules is None else board_for(_rules(rules), pegs)
    secret, guess = parse_code(secret, rules, pegs), parse_code(guess, rules, pegs, with_holes=True)
    if len(secret) not in PEGS:
        raise IllegalMoveError(
            f"A code has {PEGS[0]} to {PEGS[-1]} pegs, and the secret has {len(secret)}."
        )
    if len(guess) != len(secret):
        raise IllegalMoveError(
            f"The secret has {len(secret)} pegs, and the guess has {len(guess)}."
        )
    return mark(secret, guess)


@dataclass(frozen=True, init=False)
class Game(Position):
    """A frozen value: every move returns a new game. With no secret given, it picks one."""

    secret: Code = field(default="", repr=False)

    def __init__(
        self,
        rules: Rules | str = ORIGINAL,
        secret: str | None = None,
        *,
        strict: bool = False,
        rows: tuple[Row, ...] = (),
        revealed: bool = False,
    ) -> None:
        rules = _rules(rules)
        super().__init__(rules, rows=rows, strict=_strict(strict), revealed=revealed)
        code = _random_code(rules) if secret is None else parse_code(secret, rules)
        object.__setattr__(self, "secret", code)

    def play(self, guess: str) -> Self:
        code = parse_code(guess, self.rules)
        return self.with_row(Row(code, mark(self.secret, code)))


def _random_code(rules: Rules) -> Code:
    return rules.code_at(SystemRandom().randrange(rules.code_count))


def hint(
    rules: Rules | str,
    rows: str | Iterable[RowLike] = (),
    *,
    strategy: str = "perfect",
    strict: bool = False,
    peg_set: str | None = None,
    marks: str | None = None,
) -> Hint:
    """The best next guess. With `strict`, only guesses that fit every row are considered.

    A row is a `Row`, a pair such as `("1123", (1, 2))` or `("1123", "1b2w")`, or text such as
    `"1123=1b2w"`. One string in place of all rows is read like a file of rows.
    Raises BadInputError for what cannot be read, and NoAnswerError if the rows conflict or the
    secret has been found.
    """
    chosen = _named({each.value: each for each in Strategy}, strategy, "strategy")
    return hint_for(_reading(rules, rows, peg_set, marks), chosen, _strict(strict))


def hint_for(reading: ReadRows, strategy: Strategy, strict: bool) -> Hint:
    found = BestGuess(_unsolved(reading, strict), strategy, _has_whites(reading)).answer()
    return replace(found, guess=write_code(found.guess, reading.notation.pegs))


def best_guesses(
    rules: Rules | str,
    rows: str | Iterable[RowLike] = (),
    *,
    count: int = 5,
    strict: bool = False,
    peg_set: str | None = None,
    marks: str | None = None,
) -> tuple[RatedGuess, ...]:
    """Best first. One stands for all that mirror it. The rest is as for `hint`."""
    if type(count) is not int or not 1 <= count <= MOST_GUESSES_LISTED:
        raise BadInputError(f"count is a whole number from 1 to {MOST_GUESSES_LISTED}.")
    return best_guesses_for(_reading(rules, rows, peg_set, marks), count, _strict(strict))


def best_guesses_for(reading: ReadRows, count: int, strict: bool) -> tuple[RatedGuess, ...]:
    found = BestGuesses(_unsolved(reading, strict), count, _has_whites(reading)).answer()
    return tuple(replace(x, guess=write_code(x.guess, reading.notation.pegs)) for x in found)


def try_guess(
    rules: Rules | str,
    rows: str | Iterable[RowLike],
    guess: str,
    *,
    strict: bool = False,
    peg_set: str | None = None,
    marks: str | None = None,
) -> TriedGuess:
    """What this guess needs, and how many codes each reply would leave."""
    return try_guess_for(_reading(rules, rows, peg_set, marks), guess, _strict(strict))


def try_guess_for(reading: ReadRows, guess: str, strict: bool) -> TriedGuess:
    position, pegs = _unsolved(reading, strict), reading.notation.pegs
    code = parse_code(guess, reading.rules, pegs, with_holes=not strict)
    if strict and (contradicted := contradicted_rows(code, reading.rows)):
        raise ContradictionError(contradicted[0], code)
    tried = TryGuess(position, code, _has_whites(reading)).answer()
    return replace(tried, guess=write_code(code, pegs))


def _unsolved(reading: ReadRows, strict: bool) -> Position:
    rules, rows = reading.rules, reading.rows
    for number, (guess, marks) in enumerate(rows, 1):
        may_be_secret = rules.repeats or len(set(guess)) == len(guess)
        if marks.black == rules.pegs and may_be_secret and not contradicted_rows(guess, rows):
            secret = write_code(guess, reading.notation.pegs)
            raise NoAnswerError(f"The game is won: row {number} found the secret, {secret}.")
    return Position(rules, rows=rows, strict=strict)


def _has_whites(reading: ReadRows) -> bool:
    return reading.notation.marks is not MarkStyle.IN_PLACE


def solve(
    rules: Rules | str,
    rows: str | Iterable[RowLike] = (),
    *,
    most_codes: int = CODES_LISTED,
    code: str | None = None,
    peg_set: str | None = None,
    marks: str | None = None,
) -> Solution:
    """The codes that fit the rows, and the reasoning. With `code`, also the rows against it.

    Rows are given as to `hint`. Raises ConflictError if no code fits them.
    """
    if type(most_codes) is not int or not 0 <= most_codes <= MOST_CODES_LISTED:
        raise BadInputError(f"most_codes is a whole number from 0 to {MOST_CODES_LISTED:,}.")
    return solution_for(_reading(rules, rows, peg_set, marks), most_codes, code)


def solution_for(reading: ReadRows, most_codes: int, code: str | None) -> Solution:
    rules, pegs = reading.rules, reading.notation.pegs
    position = Position(rules, rows=reading.rows)
    contradictions = None if code is None else against(parse_code(code, rules, pegs), reading.rows)
    count, codes = ListCodes(position, most_codes).answer()
    if not count and (conflict := FindConflict(position).answer()):
        raise ConflictError(conflict.rows)
    say = Wording(pegs=reading.spoken_pegs, is_lock=reading.is_lock)
    steps = tuple(worded(say, step) for step in Explain(position).answer())
    built = BuildRow(position).answer()
    build = worded_build(say, built, pegs) if built else None
    listed = tuple(write_code(each, pegs) for each in codes)
    return Solution(count, listed, steps, contradictions, build)


class RowsRead(NamedTuple):
    rows: tuple[Row, ...]
    # The number and text of each line that is not blank and was not used.
    left: tuple[tuple[int, str], ...]


def read_rows(
    rules: Rules | str, text: str, *, peg_set: str | None = None, marks: str | None = None
) -> RowsRead:
    """What `hint` and `solve` take from this text, and what they leave."""
    reading = _reading(rules, text, peg_set, marks)
    pegs = reading.notation.pegs
    rows = tuple(Row(write_code(guess, pegs), told) for guess, told in reading.rows)
    return RowsRead(rows, tuple((line.number, line.text) for line in reading.left))


def review(game: Position) -> Review:
    """Measure each row of a `Game` against perfect play."""
    if not isinstance(game, Position):
        raise wrong_type("a Game", game)
    seen = Position(game.rules, rows=game.rows, strict=game.strict, revealed=game.revealed)
    return ReviewGame(seen).answer()


def _rules(given: Rules | str) -> Rules:
    if isinstance(given, str):
        return Rules.named(given)
    if not isinstance(given, Rules):
        raise wrong_type("rules such as Rules() or 'classic'", given)
    return given


def _strict(given: bool) -> bool:
    # Any text would count as true, even "no".
    if not isinstance(given, Hashable) or given not in (True, False, None):
        raise wrong_type("True or False for strict", given)
    return bool(given)


def _pegs(given: str | None) -> PegSet:
    return USUAL_PEGS if given is None else parse_set(given)


def _named(choices: Mapping[str, _Named], name: str, what: str) -> _Named:
    if not isinstance(name, str):
        raise wrong_type(f"the name of a {what}", name)
    key = normalise(name).replace("_", "-").replace(" ", "-")
    if key not in choices:
        raise BadInputError(
            f"There is no {what} called {quoted(name)}. Choose {', '.join(choices)}."
        )
    return choices[key]


def _reading(
    rules: Rules | str, given: str | Iterable[RowLike], peg_set: str | None, marks: str | None
) -> ReadRows:
    # The game starts by importing this module, and has no need of the reader yet.
    from codebreaker.notation.rows import Notation
    from codebreaker.notation.values import read_values

    style = None if marks is None else _named(NAMED_STYLES, marks, "style of marks")
    rules, notation = _rules(rules), Notation(_pegs(peg_set), style)
    return read_values(given, rules, notation)
