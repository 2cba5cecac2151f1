"""The best guess and the worth of any guess: proved where time allows, and else estimated."""

from codebreaker.core.colours import Code
from codebreaker.core.errors import ConflictError
from codebreaker.core.marks import contradicted_rows
from codebreaker.core.position import Position
from codebreaker.core.rules import NAMED_RULES, Rules
from codebreaker.core.setup import Strategy
from codebreaker.engine import solver
from codebreaker.engine.candidates import Codes, can_list, candidates
from codebreaker.engine.conflicts import smallest_conflict
from codebreaker.engine.constraints import sample
from codebreaker.engine.estimates import estimated_guesses, part_sizes
from codebreaker.engine.fitting import FittingCodes
from codebreaker.engine.hint import Hint
from codebreaker.engine.shortlist import one_move_guess

# How long a proof may take, on boards other than the two that are always exact.
SECONDS = 1.0
_ALWAYS_EXACT = (NAMED_RULES["original"], NAMED_RULES["classic"])
_SAMPLE = 1500


def best_guess(position: Position, strategy: Strategy = Strategy.PERFECT) -> Hint:
    """Raises ConflictError if no code fits the rows."""
    codes, count = _candidates(position)
    is_last = position.attempts_left <= 1
    must_fit = position.strict or is_last
    if strategy is not Strategy.PERFECT:
        guess = one_move_guess(position, codes, strategy, must_fit=must_fit)
        return _judged(position, codes, count, guess)

    choice = solver.perfect_choice(position, seconds=_seconds(position.rules))
    if choice and not (is_last and contradicted_rows(choice.guess, position.rows)):
        return Hint(count, choice.guess, choice.total / count, exact=True)
    guess = one_move_guess(position, codes, Strategy.ENTROPY, must_fit=must_fit)
    if choice:
        return _judged(position, codes, count, guess)
    total = _evident_total(codes, count, guess)
    if total is not None and total <= 2 * count:
        return Hint(count, guess, total / count, exact=True)
    return Hint(count, guess, estimated_guesses(position.rules, codes, count, guess), exact=False)


def evaluate(position: Position, guess: Code) -> Hint:
    """How the game stands with this guess. Raises ConflictError if no code fits the rows."""
    return _judged(position, *_candidates(position), guess)


def _judged(position: Position, codes: Codes, count: int, guess: Code) -> Hint:
    total = _evident_total(codes, count, guess) or solver.perfect_total(
        position, guess, seconds=_seconds(position.rules)
    )
    if total is not None:
        return Hint(count, guess, total / count, exact=True)
    return Hint(count, guess, estimated_guesses(position.rules, codes, count, guess), exact=False)


def _candidates(position: Position) -> tuple[Codes, int]:
    """The candidates, or a fair sample where they are too many, and how many there are."""
    rules, rows = position.rules, position.rows
    if can_list(rules):
        codes = candidates(rules, rows)
        count = len(codes)
    else:
        fitting = FittingCodes(rules, rows)
        codes, count = sample(fitting, _SAMPLE), fitting.count
    if not count:
        raise ConflictError(smallest_conflict(rules, rows))
    return codes, count


def _evident_total(codes: Codes, count: int, guess: Code) -> int | None:
    """The total needs no search when no marks leave more than two candidates."""
    sizes = part_sizes(codes, guess)
    if len(codes) < count or sizes.max(initial=0) > 2:
        return None
    return count + int((2 * sizes - 1).sum())


def _seconds(rules: Rules) -> float | None:
    board = (rules.pegs, rules.colours, rules.repeats)
    is_always_exact = any(
        board == (each.pegs, each.colours, each.repeats) for each in _ALWAYS_EXACT
    )
    return None if is_always_exact else SECONDS
