"""Searches from single positions. They take turns with one memo, which is kept between them."""

from collections.abc import Callable
from functools import cache, partial
from threading import Lock
from typing import TypeVar

from codebreaker.core.colours import Code
from codebreaker.core.position import Position
from codebreaker.engine.book import Choice
from codebreaker.engine.candidates import Codes
from codebreaker.engine.code_space import Branch, code_space
from codebreaker.engine.crew import Crew
from codebreaker.engine.kernels.bounds import IMPOSSIBLE
from codebreaker.engine.kernels.memo import Memo, empty_memo
from codebreaker.engine.perfect import Goal, PerfectPlayer, table_for

_MEMO_WORDS = 2**22
_turn = Lock()

_Answer = TypeVar("_Answer")


@cache
def _memo() -> Memo:
    return empty_memo(_MEMO_WORDS)


def forget() -> None:
    _memo.cache_clear()


def best_choice(position: Position, codes: Codes, seconds: float | None) -> Choice:
    """Here and below, `codes` are the candidates, and StoppedError means that time ran out."""
    guess, total = _search(position, codes, Goal(position.strict), seconds, PerfectPlayer.best)
    return Choice(position.rules.code_at(guess), total)


def total_with(position: Position, codes: Codes, guess: Code, seconds: float | None) -> int:
    ask = partial(PerfectPlayer.total_with, guess=position.rules.index_of(guess))
    return _search(position, codes, Goal(position.strict), seconds, ask)


def is_solvable(position: Position, codes: Codes, guesses: int, seconds: float | None) -> bool:
    goal = Goal(position.strict, cap=len(position.rows) + guesses, any_will_do=True)
    return _search(position, codes, goal, seconds, PerfectPlayer.total) < IMPOSSIBLE


def _search(
    position: Position,
    codes: Codes,
    goal: Goal,
    seconds: float | None,
    ask: Callable[[PerfectPlayer, Branch], _Answer],
) -> _Answer:
    rules = position.rules
    with _turn, Crew(seconds=seconds) as crew:
        space = code_space(rules)
        played = tuple(rules.index_of(row.guess) for row in position.rows)
        branch = Branch(space.numbers_of(codes), played)
        table = table_for(space, branch, crew)
        player = PerfectPlayer(space, table, goal, _memo(), crew, len(played))
        [answer] = crew.run([lambda: ask(player, branch)])
    return answer
