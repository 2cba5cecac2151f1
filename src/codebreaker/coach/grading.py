"""Works out a review."""

from dataclasses import replace
from time import monotonic
from typing import NamedTuple

from codebreaker.coach.possible import fitting_codes, listed
from codebreaker.coach.review import FEW_CANDIDATES, Review, ReviewedRow
from codebreaker.core.colours import Code
from codebreaker.core.marks import contradicted_rows
from codebreaker.core.position import Position, Status
from codebreaker.core.rules import ATTEMPTS, ORIGINAL, Rules
from codebreaker.core.setup import Strategy
from codebreaker.engine.advice import best_guess, evaluate, one_move_guess
from codebreaker.engine.estimates import estimated_guesses
from codebreaker.engine.fitting import FittingCodes, sample
from codebreaker.engine.hint import Hint
from codebreaker.engine.solver import warm_up

# On boards larger than the original, no proof is begun once a review has taken this long.
_SECONDS = 3.0
_SAMPLE = 1000


class _Worth(NamedTuple):
    guess: Code
    expected: float
    exact: bool


def review_game(position: Position, given: int, with_luck: bool) -> Review:
    """Raises ConflictError if no code fits the rows."""
    judge, at_end = _Judge(position.rules), fitting_codes(position)
    is_won = position.status is Status.WON
    if is_won:
        end = _Worth(position.rows[-1].guess, 0.0, exact=True)
    else:
        end, _ = judge.weigh(_played_on(position), at_end)

    # From the last row back, since each row's luck needs the position after it.
    rows: list[ReviewedRow] = []
    following, codes_after = end, at_end.count
    for number in range(len(position.rows), given, -1):
        before, (guess, marks) = position.before_row(number), position.rows[number - 1]
        fitting = fitting_codes(before)
        best, played = _reconciled(before, *judge.weigh(before, fitting, guess))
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


def _played_on(position: Position) -> Position:
    """The position as if attempts were to spare."""
    rules = replace(position.rules, attempts=ATTEMPTS[-1])
    return Position(rules, rows=position.rows, strict=position.strict)


def _reconciled(position: Position, best: _Worth, played: _Worth) -> tuple[_Worth, _Worth]:
    """No row may come out better than the best, though estimates can make it seem so.

    So can a guess that cannot win, where the best had to be a candidate.
    """
    if played.expected > best.expected:
        return best, played
    if best.exact and not played.exact:
        return best, played._replace(expected=best.expected)
    was_open = not (position.needs_candidate and contradicted_rows(played.guess, position.rows))
    guess = played.guess if was_open else best.guess
    return _Worth(guess, played.expected, best.exact), played


class _Judge:
    """Weighs ever earlier positions, which are ever harder: after one proof fails, it estimates."""

    def __init__(self, rules: Rules) -> None:
        self._is_proving = True
        self._is_timed = rules.code_count > ORIGINAL.code_count
        if self._is_timed:
            warm_up()  # Or the compile would use up the time.
        self._deadline = monotonic() + _SECONDS

    def weigh(
        self, position: Position, fitting: FittingCodes, guess: Code | None = None
    ) -> tuple[_Worth, _Worth]:
        """The best guess, and the one played. With none played, the best twice."""
        if not self._is_proving or (self._is_timed and monotonic() > self._deadline):
            return _estimates(position, fitting, guess)
        best = _worth(best_guess(position))
        self._is_proving = best.exact
        if guess is None or guess == best.guess:
            return best, best
        return best, _worth(evaluate(position, guess))


def _worth(hint: Hint) -> _Worth:
    return _Worth(hint.guess, hint.expected, hint.exact)


def _estimates(
    position: Position, fitting: FittingCodes, guess: Code | None
) -> tuple[_Worth, _Worth]:
    codes = sample(fitting, _SAMPLE)

    def estimate(code: Code) -> _Worth:
        return _Worth(code, estimated_guesses(position.rules, codes, fitting.count, code), False)

    best = one_move_guess(position, codes, Strategy.ENTROPY)
    return estimate(best), estimate(guess or best)
