"""Games, hints and reviews for other programs. The engine is loaded only when one is asked for."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from operator import index
from random import SystemRandom
from typing import Self, SupportsIndex, TypeAlias

from codebreaker.coach.questions import ReviewGame
from codebreaker.coach.review import Review
from codebreaker.core.colours import Code
from codebreaker.core.errors import (
    BadInputError,
    IllegalMoveError,
    NoAnswerError,
    NotationError,
    quoted,
)
from codebreaker.core.marks import Marks, Row, check_marks, contradicted_rows, mark
from codebreaker.core.position import Position
from codebreaker.core.rules import PEGS, Rules
from codebreaker.core.setup import Strategy
from codebreaker.core.text import normalise
from codebreaker.engine.hint import Hint
from codebreaker.notation.codes import parse_code, parse_marks
from codebreaker.notation.files import parse_rows
from codebreaker.notation.rows import blaming_row, check_room, parse_row

RowLike: TypeAlias = str | tuple[str, str | tuple[int, int]]


def score(secret: str, guess: str, rules: Rules | None = None) -> Marks:
    """Mark one guess. Without rules, any two codes of one length will do."""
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
        rules: Rules = Position.rules,
        secret: str | None = None,
        *,
        strict: bool = False,
        rows: tuple[Row, ...] = (),
        revealed: bool = False,
    ) -> None:
        super().__init__(rules, rows=rows, strict=strict, revealed=revealed)
        code = _random_code(rules) if secret is None else parse_code(secret, rules)
        object.__setattr__(self, "secret", code)

    def play(self, guess: str) -> Self:
        code = parse_code(guess, self.rules)
        return self.with_row(Row(code, mark(self.secret, code)))


def _random_code(rules: Rules) -> Code:
    return rules.code_at(SystemRandom().randrange(rules.code_count))


def hint(
    rules: Rules,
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
    if not isinstance(rules, Rules):
        raise BadInputError(f"Expected rules such as Rules(), not {type(rules).__name__}.")
    position = Position(rules, rows=_rows(rows, rules), strict=strict)
    chosen = _strategy(strategy)
    for number, (guess, marks) in enumerate(position.rows, 1):
        if marks.black == rules.pegs and not contradicted_rows(guess, position.rows):
            raise NoAnswerError(f"The game is won: row {number} found the secret, {guess}.")

    from codebreaker.engine.advice import best_guess

    return best_guess(position, chosen)


def review(game: Position) -> Review:
    """Measure each row of a `Game` against perfect play."""
    if not isinstance(game, Position):
        raise BadInputError(f"Expected a Game, not {type(game).__name__}.")
    seen = Position(game.rules, rows=game.rows, strict=game.strict, revealed=game.revealed)
    return ReviewGame(seen).answer()


def _strategy(name: str) -> Strategy:
    key = normalise(name).replace("_", "-").replace(" ", "-")
    if key not in list(Strategy):
        raise BadInputError(
            f"There is no strategy called {quoted(name)}. Choose {', '.join(Strategy)}."
        )
    return Strategy(key)


def _rows(given: str | Iterable[RowLike], rules: Rules) -> tuple[Row, ...]:
    if isinstance(given, str):
        return parse_rows(given, rules).rows
    if not isinstance(given, Iterable):
        raise BadInputError(f"Expected a list of rows, not {type(given).__name__}.")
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
