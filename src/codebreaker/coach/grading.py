"""Works out a review, or the verdict on one guess."""

from dataclasses import fields, replace

from codebreaker.coach.faults import find_fault
from codebreaker.coach.judging import (
    Judge,
    Splitter,
    WorstCaseJudge,
    Worth,
    played_on,
)
from codebreaker.coach.review import FEW_CANDIDATES, JudgedGuess, Review, ReviewedRow
from codebreaker.core.colours import Code
from codebreaker.core.marks import contradicted_rows
from codebreaker.core.position import Position, Status
from codebreaker.engine.candidates import Candidates
from codebreaker.engine.conflicts import checked_candidates
from codebreaker.engine.runner import Deadline

# For naming the fault of one row. Only the largest boards use it up.
_FAULT_SECONDS = 0.2


def review_game(position: Position, given: int, with_luck: bool, hinted: tuple[int, ...]) -> Review:
    """Raises ConflictError if no code fits the rows."""
    at_end = checked_candidates(position)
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
        guess, marks = position.rows[number - 1]
        judged, best = _judged(judge, position.before_row(number), guess, number in hinted)
        row = ReviewedRow(
            **{field.name: getattr(judged, field.name) for field in fields(judged)},
            marks=marks,
            codes_after=codes_after,
            luck=judged.expected - 1 - following.expected if with_luck else None,
        )
        rows.insert(0, replace(row, exact=row.exact and following.exact))
        following, codes_after = best, row.codes_before

    return Review(
        status=position.status,
        par=following.expected,
        rows=tuple(rows),
        still_needed=end.expected,
        candidates=() if is_won else _if_few(at_end),
        with_luck=with_luck,
        exact=end.exact and all(row.exact for row in rows),
    )


def _if_few(fitting: Candidates) -> tuple[Code, ...]:
    return fitting.first(FEW_CANDIDATES) if fitting.count <= FEW_CANDIDATES else ()


def judge_guess(position: Position, guess: Code) -> JudgedGuess:
    return _judged(Judge(position.rules), position, guess, hinted=False)[0]


def _judged(
    judge: Judge, position: Position, guess: Code, hinted: bool
) -> tuple[JudgedGuess, Worth]:
    """With the worth of the best guess, which may be proved where this one's is not."""
    fitting = checked_candidates(position)
    best, played = judge.weigh(position, fitting, guess)
    splitter = Splitter(fitting)
    judged = JudgedGuess(
        number=len(position.rows) + 1,
        guess=guess,
        codes_before=fitting.count,
        expected=played.expected,
        best_guess=best.guess,
        best_expected=best.expected,
        exact=best.exact and played.exact,
        contradicts=contradicted_rows(guess, position.rows),
        candidates=_if_few(fitting),
        is_last_attempt=position.attempts_left == 1,
        split=splitter.split(guess),
        best_split=splitter.split(best.guess),
        best_purpose=splitter.purpose(best.guess),
        hinted=hinted,
        fault=None,
    )
    fault = find_fault(position, splitter, judged, Deadline(_FAULT_SECONDS))
    return replace(judged, fault=fault), best
