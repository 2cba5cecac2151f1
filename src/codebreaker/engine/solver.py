"""Perfect play and the one-move strategies: all that the rest of the program needs of them.

Numba is loaded only when a question needs a search. Under `position.strict`, only candidates are
guessed, now and later. The limit on attempts is ignored. An answer is None if `seconds` ran out,
or if the position is too large to search; loading and compiling do not count against `seconds`.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import TypeVar

from codebreaker.core.colours import Code
from codebreaker.core.errors import ConflictError
from codebreaker.core.position import Position
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Strategy
from codebreaker.engine.book import Choice, look_up_choice, look_up_total
from codebreaker.engine.candidates import Codes, can_list, candidates, to_code
from codebreaker.engine.compiling import loading_kernels
from codebreaker.engine.conflicts import smallest_conflict
from codebreaker.engine.crew import StoppedError

# The table of marks has a byte for each pair of a candidate and a code.
_LARGEST_TABLE = 2**27

_Answer = TypeVar("_Answer")


@cache
def warm_up() -> None:
    """Load the kernels, compiling them if that has not been done on this computer."""
    with loading_kernels():
        import_module("codebreaker.engine.kernels.measures")
        import_module("codebreaker.engine.kernels.search")


def forget() -> None:
    """Empty the memo that is kept between questions."""
    warm_up()
    from codebreaker.engine import positions

    positions.forget()


def perfect_choice(position: Position, *, seconds: float | None = None) -> Choice | None:
    """The guess with the least total. Where there is a tie, a candidate is preferred."""
    if choice := look_up_choice(position):
        return choice
    codes = _candidates_to_search(position)
    if codes is None:
        return None
    if len(codes) <= 2:
        return Choice(to_code(codes[0]), 2 * len(codes) - 1)
    warm_up()
    from codebreaker.engine.positions import best_choice

    return _unless_stopped(lambda: best_choice(position, codes, seconds))


def perfect_total(position: Position, guess: Code, *, seconds: float | None = None) -> int | None:
    """The total when this guess is followed by perfect play."""
    if total := look_up_total(position, guess):
        return total
    codes = _candidates_to_search(position)
    if codes is None:
        return None
    warm_up()
    from codebreaker.engine.positions import total_with

    return _unless_stopped(lambda: total_with(position, codes, guess, seconds))


def solvable_within(
    position: Position, guesses: int, *, seconds: float | None = None
) -> bool | None:
    """Whether every candidate can be found within so many more guesses."""
    codes = _candidates_to_search(position)
    if codes is None:
        return None
    if guesses <= 1 or len(codes) <= guesses:
        return len(codes) <= guesses
    warm_up()
    from codebreaker.engine.positions import is_solvable

    return _unless_stopped(lambda: is_solvable(position, codes, guesses, seconds))


def one_move_choice(
    rules: Rules, candidates: Codes, strategy: Strategy, guesses: Codes | None = None
) -> Code:
    """The best of `guesses`, or of all codes. Both sets may be samples, from any board."""
    warm_up()
    from codebreaker.engine.one_move import choose_among

    return to_code(choose_among(rules, candidates, strategy, guesses))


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
