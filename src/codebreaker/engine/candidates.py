"""Sets of codes as arrays: one line for each code, with its colours counted from 0."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from codebreaker.core.colours import DIGITS, EMPTY, Code
from codebreaker.core.errors import BoardTooLargeError
from codebreaker.core.marks import UNKNOWN, Marks, Row
from codebreaker.core.rules import Rules
from codebreaker.engine.fitting import FittingCodes, blacks_against, sequences

Codes: TypeAlias = NDArray[np.uint8]

# Takes in 6x10 and 10x4.
MOST_LISTED = 2**20


def can_list(rules: Rules) -> bool:
    return rules.code_count <= MOST_LISTED


def all_codes(rules: Rules) -> Codes:
    """Every code of the board, in the order of `Rules.code_at`. Shared, so never write to it."""
    if not can_list(rules):
        raise BoardTooLargeError("Listing every code", rules.code_count, MOST_LISTED)
    return sequences(rules.pegs, rules.colours, rules.repeats)


def to_code(pegs: Codes) -> Code:
    return "".join(DIGITS[colour] for colour in pegs)


def from_code(code: Code) -> Codes:
    return np.array([DIGITS.index(colour) for colour in code], np.uint8)


def marks_against(codes: Codes, guess: Code) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """The black and the white marks that the guess earns against each code."""
    holes = np.ascontiguousarray(codes.T)
    black = blacks_against(holes, guess)
    shared = np.zeros_like(black)
    for colour in set(from_code(guess.replace(EMPTY, ""))):
        in_code = (holes == colour).sum(axis=0, dtype=np.uint8)
        shared += np.minimum(in_code, guess.count(DIGITS[colour]))
    return black, shared - black


def split(codes: Codes, guess: Code) -> dict[Marks, int]:
    """How many of the codes give the guess each marks, in order of marks."""
    black, white = marks_against(codes, guess)
    base = len(guess) + 1
    sizes = np.bincount(black * base + white).tolist()
    return {Marks(*divmod(kind, base)): size for kind, size in enumerate(sizes) if size}


def fits(codes: Codes, row: Row) -> NDArray[np.bool_]:
    if row.marks.white == UNKNOWN:
        holes = np.ascontiguousarray(codes.T)
        return np.asarray(blacks_against(holes, row.guess) == row.marks.black)
    black, white = marks_against(codes, row.guess)
    return np.asarray((black == row.marks.black) & (white == row.marks.white))


def candidates(rules: Rules, rows: Iterable[Row]) -> Codes:
    """The codes that fit every row, on a board that can be listed."""
    codes = all_codes(rules)
    for row in rows:
        codes = codes.compress(fits(codes, row), axis=0)
    return codes


def count_candidates(rules: Rules, rows: Sequence[Row]) -> int:
    """How many codes fit every row, on any board."""
    return len(candidates(rules, rows)) if can_list(rules) else FittingCodes(rules, rows).count
