"""The guesses that tell most at once, on any board: the field of a what-if that is not proved."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from codebreaker.core.colours import Code
from codebreaker.core.marks import Row
from codebreaker.core.position import Position
from codebreaker.engine.code_arrays import Codes, to_code


def sizes_of_parts(guesses: Codes, codes: Codes, with_whites: bool) -> NDArray[np.intp]:
    """Indexed [guess, kind of marks]. The last kind is the win."""
    kinds = np.zeros((len(guesses), len(codes)), np.uint8)
    for guessed, held in zip(guesses.T, codes.T, strict=True):
        kinds += guessed[:, None] == held
    base = codes.shape[1] + 1
    if with_whites:
        kinds *= base
        for colour in np.unique(codes):
            guessed, held = ((x == colour).sum(axis=1, dtype=np.uint8) for x in (guesses, codes))
            kinds += np.minimum(guessed[:, None], held)
    return np.stack([np.bincount(line, minlength=base ** (1 + with_whites)) for line in kinds])


def most_telling(
    position: Position, first: Code, guesses: Codes, codes: Codes, with_whites: bool
) -> Iterator[Code]:
    """After `first`, by entropy. One stands for all that look alike or make parts alike."""
    sizes = sizes_of_parts(guesses, codes, with_whites)
    costs = (sizes * np.log(np.maximum(sizes, 1))).sum(axis=1) - sizes[:, -1]
    seen: set[object] = {_likeness(first, position.rows)}
    yield first
    for place in np.argsort(costs.round(9), kind="stable"):
        guess = to_code(guesses[place])
        looks = {_likeness(guess, position.rows), sizes[place].tobytes()}
        if seen.isdisjoint(looks) and sizes[place, :-1].max() < len(codes):
            yield guess
        seen |= looks


def _likeness(guess: Code, rows: Sequence[Row]) -> object:
    """The same for guesses that mirror each other: it names no colour, and no hole."""

    def of_peg(hole: int, colour: str) -> tuple[object, ...]:
        return guess.count(colour), *(
            (played[hole] == colour, played.count(colour), played.count(played[hole]))
            for played, _ in rows
        )

    return tuple(sorted(of_peg(*peg) for peg in enumerate(guess)))
