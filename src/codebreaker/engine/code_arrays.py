"""Sets of codes as arrays: one line for each code, with its colours counted from 0."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from codebreaker.core.colours import DIGITS, EMPTY, Code
from codebreaker.core.errors import BoardTooLargeError
from codebreaker.core.marks import UNKNOWN, Marks, Row
from codebreaker.core.rules import Rules

Codes: TypeAlias = NDArray[np.uint8]

# Takes in 6x10 and 10x4.
MOST_LISTED = 2**20


def can_list(rules: Rules) -> bool:
    return rules.code_count <= MOST_LISTED


@lru_cache(maxsize=8)
def sequences(length: int, colours: int, repeats: bool) -> NDArray[np.uint8]:
    """Every way to fill so many holes, in order. Shared, so never write to it."""
    codes = np.zeros((1, 0), np.uint8)
    for _ in range(length):
        free = np.ones((len(codes), colours), bool)
        if not repeats:
            np.put_along_axis(free, codes, False, axis=1)
        start, colour = np.nonzero(free)
        codes = np.column_stack((codes[start], colour.astype(np.uint8)))
    return codes


def all_codes(rules: Rules) -> Codes:
    """Every code of the board, in the order of `Rules.code_at`. Shared, so never write to it."""
    if not can_list(rules):
        raise BoardTooLargeError("Listing every code", rules.code_count, MOST_LISTED)
    return sequences(rules.pegs, rules.colours, rules.repeats)


def to_code(pegs: Codes) -> Code:
    return "".join(DIGITS[colour] for colour in pegs)


def from_code(code: Code) -> Codes:
    return np.array([DIGITS.index(colour) for colour in code], np.uint8)


def blacks_against(pegs: NDArray[np.uint8], guess: str) -> NDArray[np.uint8]:
    """`pegs` is indexed [hole, code]."""
    guessed = np.array([[(DIGITS + EMPTY).index(colour)] for colour in guess], np.uint8)
    return np.asarray((pegs == guessed).sum(axis=0, dtype=np.uint8))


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


def filtered(rules: Rules, rows: Iterable[Row]) -> Codes:
    """The codes of the board that fit every row."""
    codes = all_codes(rules)
    for row in rows:
        codes = codes.compress(fits(codes, row), axis=0)
    return codes


def holding(codes: Codes, place: int, colours: str) -> Codes:
    return codes.compress(np.isin(codes[:, place], from_code(colours)), axis=0)


def from_bits(rules: Rules, bits: int) -> Codes:
    """The codes in a `CodeSet`."""
    octets = np.frombuffer(bits.to_bytes((rules.code_count + 7) // 8), np.uint8)
    return all_codes(rules).compress(np.unpackbits(octets)[-rules.code_count :], axis=0)
