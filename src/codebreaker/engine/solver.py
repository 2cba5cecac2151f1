"""Perfect play and the one-move strategies: all that the rest of the program needs of them.

Numba is loaded only when a question needs a search. Under `position.strict`, only candidates are
guessed, now and later. The limit on attempts is ignored. An answer is None if `seconds` ran out,
or if the position is too large to search; loading and compiling do not count against `seconds`.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from codebreaker.core.colours import Code
from codebreaker.core.errors import ConflictError
from codebreaker.core.position import Position
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Strategy
from codebreaker.engine.book import Choice, look_up_choice, look_up_total
from codebreaker.engine.candidates import Codes, can_list, candidates, to_code
from codebreaker.engine.conflicts import smallest_conflict
from codebreaker.engine.deferred import DeferredModule
from codebreaker.engine.runner import StoppedError

if TYPE_CHECKING:
    from codebreaker.engine import compiled as compiled
else:
    compiled = DeferredModule("codebreaker.engine.compiled")

# The table of marks has a byte for each pair of a candidate and a code.
_LARGEST_TABLE = 2**27

_Answer = TypeVar("_Answer")


def warm_up() -> None:
    """Load the kernels, compiling them if that has not been done on this computer."""
    _ = compiled.best_choice


def forget() -> None:
    """Empty the memo that is kept between questions."""
    compiled.forget()


def perfect_choice(position: Position, *, seconds: float | None = None) -> Choice | None:
    """The guess with the least total. Where there is a tie, a candidate is preferred."""
    if choice := look_up_choice(position):
        return choice
    codes = _candidates_to_search(position)
    if codes is None:
        return None
    if len(codes) <= 2:
        return Choice(to_code(codes[0]), 2 * len(codes) - 1)
    return _unless_stopped(lambda: compiled.best_choice(position, codes, seconds))


def perfect_total(position: Position, guess: Code, *, seconds: float | None = None) -> int | None:
    """The total when this guess is followed by perfect play."""
    if total := look_up_total(position, guess):
        return total
    codes = _candidates_to_search(position)
    if codes is None:
        return None
    return _unless_stopped(lambda: compiled.total_with(position, codes, guess, seconds))


def solvable_within(
    position: Position, guesses: int, *, seconds: float | None = None
) -> bool | None:
    """Whether every candidate can be found within so many more guesses."""
    codes = _candidates_to_search(position)
    if codes is None:
        return None
    if guesses <= 1 or len(codes) <= guesses:
        return len(codes) <= guesses
    return _unless_stopped(lambda: compiled.is_solvable(position, codes, guesses, seconds))


def one_move_choice(
    rules: Rules, candidates: Codes, strategy: Strategy, guesses: Codes | None = None
) -> Code:
    """The best of `guesses`, or of all codes. Both sets may be samples, from any board."""
    return to_code(compiled.choose_among(rules, candidates, strategy, guesses))


def _candidates_to_search(position: Position) -> Codes | None:
    rules = position.rules
    if not can_list(rules):
        return None
    codes = candidates(rules, position.rows)
    if not len(codes):
        raise ConflictError(smallest_conflict(rules, position.rows))
    return codes if len(codes) * rules.code_count <= _LARGEST_TABLE else None


def _unless_stopped(search: Callable[[], _Answer]) -> _Answer | None:
    try:
        return search()
    except StoppedError:
        return None
