"""What if: the best few guesses, and any other beside them with the replies that it can get."""

from codebreaker.coach.answers import Part, RatedGuess, TriedGuess
from codebreaker.core.colours import Code
from codebreaker.core.marks import UNKNOWN, Marks, Row, contradicted_rows, possible_marks
from codebreaker.core.position import Position
from codebreaker.engine import advice
from codebreaker.engine.candidates import Candidates
from codebreaker.engine.hint import Hint


def best_guesses(position: Position, count: int, with_whites: bool) -> tuple[RatedGuess, ...]:
    hints = advice.best_guesses(position, count, with_whites)
    return tuple(RatedGuess(*_rating(position, hint)) for hint in hints)


def try_guess(position: Position, guess: Code, with_whites: bool) -> TriedGuess:
    hint, rules = advice.evaluate(position, guess, with_whites), position.rules
    if advice.tells_whites(position, with_whites):
        replies = possible_marks(rules.pegs)
    else:
        replies = [Marks(black, UNKNOWN) for black in range(rules.pegs + 1)]
    sizes = Candidates(rules, position.rows).counts_after([Row(guess, each) for each in replies])
    parts = tuple(part for part in map(Part, replies, sizes) if part.size)
    return TriedGuess(*_rating(position, hint), parts)


def _rating(position: Position, hint: Hint) -> tuple[Code, float, bool, bool]:
    guess = hint.guess
    fits = advice.is_code(position.rules, guess) and not contradicted_rows(guess, position.rows)
    return guess, hint.expected, hint.exact, fits
