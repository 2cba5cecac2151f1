"""Perfect play and the one-move strategies: all that the rest of the program needs of them.

The kernels are loaded only for a search. Under `position.strict`, only candidates are
guessed, now and later. The limit on attempts is ignored. An answer is None if `seconds` ran out,
or if the position is too large to search; loading and compiling do not count against `seconds`.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from time import monotonic
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from codebreaker.core.colours import Code
from codebreaker.core.deferred import DeferredModule
from codebreaker.core.marks import Row, possible_marks
from codebreaker.core.position import Position
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Strategy
from codebreaker.engine.book import (
    SUPER_BOOK,
    GuessTotal,
    look_up_choice,
    look_up_total,
    ranked_openings,
    shape_of,
    translate,
)
from codebreaker.engine.code_arrays import Codes, can_list, to_code
from codebreaker.engine.conflicts import checked_candidates
from codebreaker.engine.runner import StoppedError

if TYPE_CHECKING:
    from codebreaker.engine import searches as searches
else:
    searches = DeferredModule("codebreaker.engine.searches")

# The table of marks has a byte for each pair of a candidate and a code.
_LARGEST_TABLE = 2**27

_Answer = TypeVar("_Answer")


class Depth(NamedTuple):
    guess: Code
    guesses: int


def warm_up() -> None:
    """Load the kernels, compiling them if that has not been done on this computer."""
    _ = searches.best_choice


def forget() -> None:
    """Empty the memo that is kept between questions."""
    searches.forget()


def perfect_choice(position: Position, *, seconds: float | None = None) -> GuessTotal | None:
    """The guess with the least total. Where there is a tie, a candidate is preferred."""
    if choice := look_up_choice(position):
        return choice
    codes = _candidates_to_search(position)
    if codes is None:
        return None
    if len(codes) <= 2:
        return GuessTotal(to_code(codes[0]), 2 * len(codes) - 1)
    return _unless_stopped(lambda: searches.best_choice(position, codes, seconds))


def perfect_choices(
    position: Position, count: int, *, seconds: float | None = None
) -> list[GuessTotal] | None:
    """The guesses with the least totals, of which none mirrors another."""
    if openings := ranked_openings(position):
        return openings[:count]
    if look_up_choice(position):
        # The book's own position is searched, so that the best is the guess that a hint gives.
        rules, (opening, marks) = position.rules, position.rows[0]
        shaped = Row(shape_of(opening, rules), marks)
        found = _searched(replace(position, rows=(shaped,) * len(position.rows)), count, seconds)
        return found and [GuessTotal(translate(guess, opening, rules), n) for guess, n in found]
    return _searched(position, count, seconds)


def _searched(position: Position, count: int, seconds: float | None) -> list[GuessTotal] | None:
    codes = _candidates_to_search(position)
    if codes is None:
        return None
    return _unless_stopped(lambda: searches.best_choices(position, codes, count, seconds))


def perfect_total(position: Position, guess: Code, *, seconds: float | None = None) -> int | None:
    """The total when this guess is followed by perfect play."""
    if total := look_up_total(position, guess):
        return total
    codes = _candidates_to_search(position)
    if codes is None:
        return None
    return _unless_stopped(lambda: searches.total_with(position, codes, guess, seconds))


def lookahead_guess(position: Position) -> Code:
    """A guess that is nearly always as good as any. This and the next are quick on 5x8."""
    if choice := look_up_choice(position, SUPER_BOOK):
        return choice.guess
    return searches.promising_guess(position, checked_candidates(position).listed)


def lookahead_total(position: Position, guess: Code) -> int:
    """A total that can be reached with this guess. Perfect play may do a little better."""
    choice = look_up_choice(position, SUPER_BOOK)
    if choice and choice.guess == guess:
        return choice.total
    total = look_up_total(position, guess, SUPER_BOOK)
    return total or searches.reachable_total(position, checked_candidates(position).listed, guess)


def solvable_within(
    position: Position, guesses: int, *, seconds: float | None = None
) -> bool | None:
    """Whether every candidate can be found within so many more guesses."""
    if not can_list(position.rules):
        return None
    try:
        return (
            _sure_guess(position, checked_candidates(position).listed, guesses, seconds) is not None
        )
    except StoppedError:
        return None


def depth(position: Position, *, seconds: float | None = None) -> Depth | None:
    """The fewest guesses that are sure to win, and a guess to begin them with."""
    if not can_list(position.rules):
        return None
    codes, began = checked_candidates(position).listed, monotonic()
    with suppress(StoppedError):
        for guesses in range(1, len(codes) + 1):
            left = None if seconds is None else seconds - (monotonic() - began)
            if guess := _sure_guess(position, codes, guesses, left):
                return Depth(guess, guesses)
    return None


def _sure_guess(
    position: Position, codes: Codes, guesses: int, seconds: float | None
) -> Code | None:
    # Trying each code in turn is sure to win.
    if len(codes) <= guesses:
        return to_code(codes[0])
    # The first guess finds one code, the second one for each of its losing marks, and so on.
    losing_marks = len(possible_marks(position.rules.pegs)) - 1
    if len(codes) > sum(losing_marks**earlier for earlier in range(guesses)):
        return None
    if not _can_search(position, codes):
        raise StoppedError
    return searches.sure_guess(position, codes, guesses, seconds)


def one_move_choice(
    rules: Rules, candidates: Codes, strategy: Strategy, guesses: Codes | None = None
) -> Code:
    """The best of `guesses`, or of all codes. Both sets may be samples, from any board."""
    return to_code(searches.choose_among(rules, candidates, strategy, guesses))


def _can_search(position: Position, codes: Codes) -> bool:
    return len(codes) * position.rules.code_count <= _LARGEST_TABLE


def _candidates_to_search(position: Position) -> Codes | None:
    if not can_list(position.rules):
        return None
    codes = checked_candidates(position).listed
    return codes if _can_search(position, codes) else None


def _unless_stopped(search: Callable[[], _Answer]) -> _Answer | None:
    try:
        return search()
    except StoppedError:
        return None
