"""The same position in other colours and holes, so that it cannot be learnt by heart."""

from dataclasses import replace

from codebreaker.core.colours import Colour
from codebreaker.core.marks import Row
from codebreaker.core.position import Position
from codebreaker.core.rules import Rules
from codebreaker.core.setup import stable_hash


class Disguise:
    """Marks do not change when all codes have their colours renamed and their holes reordered."""

    def __init__(self, rules: Rules, seed: int) -> None:
        self._holes = sorted(range(rules.pegs), key=lambda hole: stable_hash("hole", seed, hole))
        colours = sorted(rules.palette, key=lambda colour: stable_hash("colour", seed, colour))
        self._renamed = dict(zip(rules.palette, colours, strict=True))

    def colour(self, colour: Colour) -> Colour:
        """An empty hole stays empty."""
        return self._renamed.get(colour, colour)

    def hole(self, number: int) -> int:
        return self._holes.index(number - 1) + 1

    def code(self, pegs: str) -> str:
        return "".join(self.colour(pegs[hole]) for hole in self._holes)


def shuffled(position: Position, seed: int) -> Position:
    disguise = Disguise(position.rules, seed)
    return replace(
        position, rows=tuple(Row(disguise.code(row.guess), row.marks) for row in position.rows)
    )
