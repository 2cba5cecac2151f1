"""The best row, with the facts that say why."""

from dataclasses import replace

from codebreaker.coach.answers import Recommendation
from codebreaker.coach.possible import fitting_codes
from codebreaker.core.marks import contradicted_rows
from codebreaker.core.position import Position
from codebreaker.engine.advice import best_guess
from codebreaker.engine.estimates import part_sizes
from codebreaker.engine.hint import Hint

# Parts are counted when there are no more candidates than this.
_MOST_SPLIT = 40_000


def recommend(position: Position) -> Recommendation:
    hint = best_guess(position)
    can_be_secret = not contradicted_rows(hint.guess, position.rows)
    fitting = fitting_codes(position)
    if fitting.count > _MOST_SPLIT:
        return Recommendation(hint, can_be_secret)
    sizes = part_sizes(fitting.at(range(fitting.count)), hint.guess)
    return Recommendation(
        hint,
        can_be_secret,
        parts=len(sizes) + can_be_secret,
        largest_part=int(sizes.max(initial=1)),
        best_candidate=_best_candidate(position) if hint.exact and not can_be_secret else None,
    )


def _best_candidate(position: Position) -> Hint:
    """What the engine would advise if this were the last attempt."""
    last_attempt = replace(position.rules, attempts=len(position.rows) + 1)
    return best_guess(replace(position, rules=last_attempt))
