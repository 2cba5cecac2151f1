"""Plain questions about the codes that fit, on any board."""

import numpy as np

from codebreaker.coach.answers import CodeList, HoleColours
from codebreaker.core.colours import DIGITS, Code
from codebreaker.core.errors import ConflictError
from codebreaker.core.position import Position
from codebreaker.engine.candidates import Codes, to_code
from codebreaker.engine.conflicts import smallest_conflict
from codebreaker.engine.deadline import Deadline
from codebreaker.engine.fitting import FittingCodes, sample

SAMPLE = 300
_SECONDS = 1.0


def fitting_codes(position: Position) -> FittingCodes:
    """Raises ConflictError if there are none."""
    fitting = FittingCodes(position.rules, position.rows)
    if not fitting.count:
        raise ConflictError(smallest_conflict(position.rules, position.rows))
    return fitting


def fresh_secret(position: Position, seed: int) -> Code:
    return to_code(sample(fitting_codes(position), 1, seed)[0])


def list_codes(position: Position, most: int) -> CodeList:
    fitting = fitting_codes(position)
    return CodeList(fitting.count, tuple(map(to_code, fitting.at(range(min(most, fitting.count))))))


def listed(fitting: FittingCodes, most: int) -> tuple[Code, ...]:
    """All the codes, or none if there are more than `most`."""
    return tuple(map(to_code, sample(fitting, most))) if fitting.count <= most else ()


def with_colours_in(position: Position, hole: int, colours: str) -> FittingCodes:
    """The candidates that have one of these colours in the hole."""
    rules = position.rules
    allowed = [colours if each == hole else rules.palette for each in range(1, rules.pegs + 1)]
    return FittingCodes(rules, position.rows, allowed)


def possible_colours(position: Position) -> HoleColours:
    """A sample shows most colours that can occur. Each hole is then searched for the others."""
    deadline = Deadline(_SECONDS)
    palette, fitting = position.rules.palette, fitting_codes(position)
    seen = sample(fitting, SAMPLE)
    holes = colours_by_hole(seen)
    if fitting.count == len(seen):
        return HoleColours(holes, exact=True)
    for hole in range(len(holes)):
        while unseen := without(palette, holes[hole]):
            if deadline.has_passed:
                return HoleColours(holes[:hole] + (palette,) * (len(holes) - hole), exact=False)
            others = with_colours_in(position, hole + 1, unseen)
            if not others.count:
                break
            seen = np.concatenate((seen, sample(others, SAMPLE)))
            holes = colours_by_hole(seen)
    return HoleColours(holes, exact=True)


def colours_by_hole(codes: Codes) -> tuple[str, ...]:
    return tuple(
        "".join(DIGITS[colour] for colour in np.flatnonzero(np.bincount(pegs))) for pegs in codes.T
    )


def without(colours: str, unwanted: str) -> str:
    return "".join(colour for colour in colours if colour not in unwanted)
