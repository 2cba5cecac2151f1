"""Perfect play and the one-move strategies, from any position."""

from dataclasses import dataclass
from math import inf
from time import monotonic

import numpy as np
from numpy.typing import NDArray

from codebreaker.core.colours import Code
from codebreaker.core.position import Position
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Strategy
from codebreaker.engine.candidates import all_codes, candidates, from_code, to_code

Codes = NDArray[np.uint8]
LARGEST_BOARD = 10_000
_NO_CAP = 99
_memo: dict[tuple[object, ...], tuple[float, Code]] = {}


@dataclass(frozen=True)
class Choice:
    guess: Code
    total: int


def _marks(guesses: Codes, codes: Codes) -> Codes:
    pegs = codes.shape[1]
    marks = np.zeros((len(guesses), len(codes)), np.uint8)
    for hole in range(pegs):
        marks += (guesses[:, None, hole] == codes[:, hole]) * np.uint8(pegs)
    for colour in range(10):
        counts = [(some == colour).sum(1, dtype=np.uint8) for some in (guesses, codes)]
        marks += np.minimum(counts[0][:, None], counts[1])
    return marks


def _sizes(marks: Codes, pegs: int) -> NDArray[np.int64]:
    return np.stack([(marks == value).sum(1) for value in range(pegs * pegs + pegs + 1)], 1)


def _best(position: Position, codes: Codes, cap: int, deadline: float) -> tuple[float, Code]:
    if len(codes) <= 2 or cap <= 1:
        return (2 * len(codes) - 1 if len(codes) <= cap else inf), to_code(codes[0])
    key = (position.rules, position.strict, cap, codes.tobytes())
    if key not in _memo:
        guesses = codes if position.strict else all_codes(position.rules)
        sizes = _sizes(_marks(guesses, codes), position.rules.pegs)[:, :-1]
        parts = (sizes > 0).sum(1)
        bounds = len(codes) + (2 * sizes + np.maximum(sizes - 1 - parts.max(), 0)).sum(1) - parts
        best = (inf, to_code(codes[0]))
        for index in np.argsort(bounds, kind="stable"):
            if bounds[index] < best[0] and sizes[index].max() < len(codes):
                total = _total(position, codes, guesses[index], cap, deadline)
                if total < best[0]:
                    best = (total, to_code(guesses[index]))
        _memo[key] = best
    return _memo[key]


def _total(position: Position, codes: Codes, guess: Codes, cap: int, deadline: float) -> float:
    if monotonic() > deadline:
        raise TimeoutError
    marks = _marks(guess[None], codes)[0]
    cap -= cap != _NO_CAP
    replies = set(marks.tolist()) - {len(guess) * (len(guess) + 1)}
    return len(codes) + sum(_best(position, codes[marks == m], cap, deadline)[0] for m in replies)


def _solve(
    position: Position, guess: Code | None, cap: int, seconds: float | None
) -> tuple[float, Code] | None:
    if position.rules.code_count > LARGEST_BOARD:
        return None
    codes = candidates(position.rules, position.rows)
    deadline = inf if seconds is None else monotonic() + seconds
    try:
        if guess is None:
            return _best(position, codes, cap, deadline)
        return _total(position, codes, from_code(guess), cap, deadline), guess
    except TimeoutError:
        return None


def perfect_choice(position: Position, *, seconds: float | None = None) -> Choice | None:
    found = _solve(position, None, _NO_CAP, seconds)
    return None if found is None else Choice(found[1], int(found[0]))


def perfect_total(position: Position, guess: Code, *, seconds: float | None = None) -> int | None:
    found = _solve(position, guess, _NO_CAP, seconds)
    return None if found is None else int(found[0])


def solvable_within(
    position: Position, guesses: int, *, seconds: float | None = None
) -> bool | None:
    found = _solve(position, None, guesses, seconds)
    return None if found is None else found[0] < inf


def one_move_choice(
    rules: Rules, candidates: Codes, strategy: Strategy, guesses: Codes | None = None
) -> Code:
    guesses = all_codes(rules) if guesses is None else guesses
    sizes = _sizes(_marks(guesses, candidates), rules.pegs)
    measure = {
        Strategy.KNUTH: sizes.max(1),
        Strategy.MOST_PARTS: -(sizes > 0).sum(1),
        Strategy.EXPECTED_SIZE: (sizes * sizes).sum(1),
        Strategy.ENTROPY: (sizes * np.log2(np.maximum(sizes, 1))).sum(1).round(6),
    }[strategy]
    return to_code(guesses[np.lexsort((-sizes[:, -1], measure))[0]])


def warm_up() -> None:
    all_codes(Rules())


def forget() -> None:
    _memo.clear()
