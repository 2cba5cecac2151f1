"""Works out a review."""

from codebreaker.coach.judging import Judge, WorstCaseJudge, Worth, played_on
from codebreaker.coach.possible import fitting_codes, listed
from codebreaker.coach.review import FEW_CANDIDATES, Review, ReviewedRow
from codebreaker.core.marks import contradicted_rows
from codebreaker.core.position import Position, Status


def review_game(position: Position, given: int, with_luck: bool) -> Review:
    """Raises ConflictError if no code fits the rows."""
    at_end = fitting_codes(position)
    judge = Judge(position.rules) if with_luck else WorstCaseJudge(position.rules)
    is_won = position.status is Status.WON
    if is_won:
        end = Worth(position.rows[-1].guess, 0.0, exact=True)
    else:
        end, _ = judge.weigh(played_on(position), at_end)

    # From the last row back, since each row's luck needs the position after it.
    rows: list[ReviewedRow] = []
    following, codes_after = end, at_end.count
    for number in range(len(position.rows), given, -1):
        before, (guess, marks) = position.before_row(number), position.rows[number - 1]
        fitting = fitting_codes(before)
        best, played = judge.weigh(before, fitting, guess)
        row = ReviewedRow(
            number=number,
            guess=guess,
            marks=marks,
            codes_before=fitting.count,
            codes_after=codes_after,
            expected=played.expected,
            best_guess=best.guess,
            best_expected=best.expected,
            luck=played.expected - 1 - following.expected if with_luck else None,
            exact=best.exact and played.exact and following.exact,
            contradicts=contradicted_rows(guess, before.rows),
            candidates=listed(fitting, FEW_CANDIDATES),
            is_last_attempt=before.attempts_left == 1,
        )
        rows.insert(0, row)
        following, codes_after = best, fitting.count

    return Review(
        status=position.status,
        par=following.expected,
        rows=tuple(rows),
        still_needed=end.expected,
        candidates=() if is_won else listed(at_end, FEW_CANDIDATES),
        with_luck=with_luck,
        exact=end.exact and all(row.exact for row in rows),
    )
