"""The best row, with the facts that say why."""

from codebreaker.coach.answers import Recommendation
from codebreaker.coach.judging import WorstCaseJudge, as_last_attempt
from codebreaker.coach.possible import fitting_codes
from codebreaker.coach.splits import Candidates
from codebreaker.core.marks import contradicted_rows
from codebreaker.core.position import Position
from codebreaker.engine.advice import best_guess, evaluate


def recommend(position: Position, with_luck: bool) -> Recommendation:
    hint, fitting = best_guess(position), fitting_codes(position)
    is_best_on_average = True
    if not with_luck:
        surest, _ = WorstCaseJudge(position.rules).weigh(position, fitting, hint.guess)
        if surest.exact and surest.guess != hint.guess:
            hint, is_best_on_average = evaluate(position, surest.guess), False
    can_be_secret = not contradicted_rows(hint.guess, position.rows)
    candidates = Candidates(position, fitting)
    needs_comparing = hint.exact and is_best_on_average and not can_be_secret
    return Recommendation(
        hint,
        can_be_secret,
        candidates.split(hint.guess),
        candidates.purpose(hint.guess),
        best_guess(as_last_attempt(position)) if needs_comparing else None,
    )
