"""Games, hints and reviews for other programs. The engine is loaded only when one is asked for."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from operator import index
from random import SystemRandom
from typing import Self, SupportsIndex, TypeAlias

from codebreaker.coach.questions import BestGuess, Explain, ListCodes, ReviewGame
from codebreaker.coach.review import Review
from codebreaker.core.colours import Code
from codebreaker.core.errors import (
    BadInputError,
    IllegalMoveError,
    NoAnswerError,
    NotationError,
    quoted,
    wrong_type,
)
from codebreaker.core.marks import Marks, Row, against, check_marks, contradicted_rows, mark
from codebreaker.core.position import Position
from codebreaker.core.rules import ORIGINAL, PEGS, Rules
from codebreaker.core.setup import Strategy
from codebreaker.core.text import normalise
from codebreaker.engine.hint import Hint
from codebreaker.notation.codes import parse_code, parse_marks
from codebreaker.notation.files import parse_rows
from codebreaker.notation.rows import blaming_row, check_room, parse_row
from codebreaker.solution import Solution, worded

CODES_LISTED = 20
MOST_CODES_LISTED = 100_000

RowLike: TypeAlias = str | tuple[str, str | tuple[int, int]]


def score(secret: str, guess: str, rules: Rules | str | None = None) -> Marks:
    """Mark one guess. Without rules, any two codes of one length will do."""
    rules = None if rules is None else _rules(rules)
    secret, guess = parse_code(secret, rules), parse_code(guess, rules)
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
) -> Hint:
    """The best next guess. With `strict`, only guesses that fit every row are considered.

    A row is a `Row`, a pair such as `("1123", (1, 2))` or `("1123", "1b2w")`, or text such as
    `"1123=1b2w"`. One string in place of all rows is read like a file of rows.
    Raises BadInputError for what cannot be read, and NoAnswerError if the rows conflict or the
    secret has been found.
    """
    rules = _rules(rules)
    position = Position(rules, rows=_rows(rows, rules), strict=_strict(strict))
    chosen = _strategy(strategy)
    for number, (guess, marks) in enumerate(position.rows, 1):
        if marks.black == rules.pegs and not contradicted_rows(guess, position.rows):
            raise NoAnswerError(f"The game is won: row {number} found the secret, {guess}.")
    return BestGuess(position, chosen).answer()


def solve(
    rules: Rules | str,
    rows: str | Iterable[RowLike] = (),
    *,
    most_codes: int = CODES_LISTED,
    code: str | None = None,
) -> Solution:
    """The codes that fit the rows, and the reasoning. With `code`, also the rows against it.

    Rows are given as to `hint`. Raises ConflictError if no code fits them.
    """
    rules = _rules(rules)
    position = Position(rules, rows=_rows(rows, rules))
    if type(most_codes) is not int or not 0 <= most_codes <= MOST_CODES_LISTED:
        raise BadInputError(f"most_codes is a whole number from 0 to {MOST_CODES_LISTED:,}.")
    contradictions = None if code is None else against(parse_code(code, rules), position.rows)
    count, codes = ListCodes(position, most_codes).answer()
    return Solution(count, codes, tuple(map(worded, Explain(position).answer())), contradictions)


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


def _strategy(name: str) -> Strategy:
    if not isinstance(name, str):
        raise wrong_type("a strategy's name such as 'knuth'", name)
    key = normalise(name).replace("_", "-").replace(" ", "-")
    if key not in list(Strategy):
        raise BadInputError(
            f"There is no strategy called {quoted(name)}. Choose {', '.join(Strategy)}."
        )
    return Strategy(key)


def _rows(given: str | Iterable[RowLike], rules: Rules) -> tuple[Row, ...]:
    if isinstance(given, str):
        return parse_rows(given, rules).rows
    if not isinstance(given, Iterable) or isinstance(given, bytes):
        raise wrong_type("a list of rows", given)
    rows: list[Row] = []
    for number, row in enumerate(given, 1):
        with blaming_row(number):
            check_room(rows)
            rows.append(_row(row, rules))
    return tuple(rows)


def _row(given: object, rules: Rules) -> Row:
    match given:
        case str():
            return parse_row(given, rules)
        case (str(guess), str(text)):
            marks = parse_marks(text)
        case (str(guess), (SupportsIndex() as black, SupportsIndex() as white)):
            marks = Marks(index(black), index(white))
        case _:
            raise NotationError("Expected '1123=1b2w', or a pair such as ('1123', (1, 2)).")
    check_marks(marks, rules.pegs)
    return Row(parse_code(guess, rules), marks)
