"""Hints and reviews for other programs. The engine is loaded only when one is asked for."""

from collections.abc import Iterable
from operator import index
from typing import SupportsIndex, TypeAlias

from codebreaker.coach.questions import ReviewGame
from codebreaker.coach.review import Review
from codebreaker.core.errors import BadInputError, NoAnswerError, NotationError, quoted
from codebreaker.core.marks import Marks, Row, check_marks, contradicted_rows
from codebreaker.core.notation import normalise, parse_code, parse_marks
from codebreaker.core.position import Position
from codebreaker.core.row_files import parse_rows
from codebreaker.core.row_notation import blaming, check_room, parse_row
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Strategy
from codebreaker.engine.hint import Hint

RowLike: TypeAlias = str | tuple[str, str | tuple[int, int]]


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
        with blaming(f"Row {number}"):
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
