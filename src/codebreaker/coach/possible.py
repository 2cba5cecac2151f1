"""Plain questions about the codes that fit, on any board."""

from codebreaker.coach.answers import CodeList
from codebreaker.core.colours import Code
from codebreaker.core.errors import ConflictError
from codebreaker.core.position import Position
from codebreaker.engine.candidates import to_code
from codebreaker.engine.conflicts import smallest_conflict
from codebreaker.engine.fitting import FittingCodes, sample


def fitting_codes(position: Position) -> FittingCodes:
    """Raises ConflictError if there are none."""
    fitting = FittingCodes(position.rules, position.rows)
    if not fitting.count:
        raise ConflictError(smallest_conflict(position.rules, position.rows))
    return fitting


def fresh_secret(position: Position, seed: int) -> Code:
    return to_code(sample(fitting_codes(position), 1, seed)[0])


def list_codes(position: Position, most: int) -> CodeList:
    fitting = FittingCodes(position.rules, position.rows)
    return CodeList(fitting.count, tuple(map(to_code, fitting.at(range(min(most, fitting.count))))))


def listed(fitting: FittingCodes, most: int) -> tuple[Code, ...]:
    """All the codes, or none if there are more than `most`."""
    return tuple(map(to_code, sample(fitting, most))) if fitting.count <= most else ()


def with_colours_in(position: Position, hole: int, colours: str) -> FittingCodes:
    """The candidates that have one of these colours in the hole."""
    rules = position.rules
    allowed = [colours if each == hole else rules.palette for each in range(1, rules.pegs + 1)]
    return FittingCodes(rules, position.rows, allowed)


def without(colours: str, unwanted: str) -> str:
    return "".join(colour for colour in colours if colour not in unwanted)
