"""The same position in other colours and holes, so that it cannot be learnt by heart."""

from dataclasses import replace

from codebreaker.core.colours import Code
from codebreaker.core.marks import Row
from codebreaker.core.position import Position
from codebreaker.core.setup import stable_hash


def shuffled(position: Position, seed: int) -> Position:
    """Marks do not change when all codes have their colours renamed and their holes reordered."""
    rules = position.rules
    holes = sorted(range(rules.pegs), key=lambda hole: stable_hash("hole", seed, hole))
    colours = sorted(rules.palette, key=lambda colour: stable_hash("colour", seed, colour))
    renamed = dict(zip(rules.palette, colours, strict=True))

    def disguised(code: Code) -> Code:
        return "".join(renamed[code[hole]] for hole in holes)

    return replace(
        position, rows=tuple(Row(disguised(row.guess), row.marks) for row in position.rows)
    )
