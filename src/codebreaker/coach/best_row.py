"""The best row, with the facts that say why."""

from math import inf

from codebreaker.coach.answers import Recommendation
from codebreaker.coach.fitting import fitting_codes
from codebreaker.core.marks import contradicted_rows
from codebreaker.core.position import Position
from codebreaker.core.setup import Strategy
from codebreaker.engine.advice import best_guess, evaluate
from codebreaker.engine.candidates import Codes, to_code
from codebreaker.engine.estimates import part_sizes
from codebreaker.engine.hint import Hint
from codebreaker.engine.shortlist import one_move_guess

# Parts are counted when there are no more candidates than this.
_MOST_SPLIT = 40_000
# With no more candidates than this, each is weighed as the next guess.
_MOST_WEIGHED = 16


def recommend(position: Position) -> Recommendation:
    hint = best_guess(position)
    can_be_secret = not contradicted_rows(hint.guess, position.rows)
    fitting = fitting_codes(position)
    if fitting.count > _MOST_SPLIT:
        return Recommendation(hint, can_be_secret)
    codes = fitting.at(range(fitting.count))
    sizes = part_sizes(codes, hint.guess)
    return Recommendation(
        hint,
        can_be_secret,
        parts=len(sizes) + can_be_secret,
        largest_part=int(sizes.max(initial=1)),
        best_candidate=None if can_be_secret else _best_candidate(position, codes),
    )


def _best_candidate(position: Position, codes: Codes) -> Hint:
    if len(codes) <= _MOST_WEIGHED:
        guesses = [to_code(code) for code in codes]
    else:
        guesses = [one_move_guess(position, codes, Strategy.ENTROPY, must_fit=True)]
    hints = (evaluate(position, guess) for guess in guesses)
    return min(hints, key=lambda hint: hint.expected or inf)
