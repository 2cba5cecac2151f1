"""The codes that fit some rows, on any board.

There are three ways to hold them, and `Candidates` takes the one that suits the question and the
board. All keep the order of `Rules.code_at`, so the choice never shows in an answer.

- The bits of an integer (`code_sets.py`) count a small board at once, and need no NumPy.
- An array (`code_arrays.py`) is what a search works on.
- Pairs of halves (`halves.py`) count and pick codes on any board, without listing them.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from codebreaker.core.colours import Code
from codebreaker.core.deferred import DeferredModule
from codebreaker.core.marks import Row
from codebreaker.core.rules import Rules
from codebreaker.core.setup import stable_hash
from codebreaker.engine.code_sets import CodeSet, can_have_sets, code_sets

if TYPE_CHECKING:
    from codebreaker.engine import code_arrays, halves
else:
    code_arrays = DeferredModule("codebreaker.engine.code_arrays")
    halves = DeferredModule("codebreaker.engine.halves")


class Candidates:
    """`allowed` narrows them further: for each hole, the colours that it may hold."""

    def __init__(
        self, rules: Rules, rows: Sequence[Row] = (), allowed: Sequence[str] | None = None
    ) -> None:
        self._rules, self._rows, self._allowed = rules, rows, allowed

    def with_colours_in(self, hole: int, colours: str) -> "Candidates":
        """Those that have one of these colours in the hole, which counts from 1."""
        allowed = list(self._allowed or [self._rules.palette] * self._rules.pegs)
        allowed[hole - 1] = "".join(colour for colour in allowed[hole - 1] if colour in colours)
        return Candidates(self._rules, self._rows, allowed)

    @cached_property
    def count(self) -> int:
        return self._halves.count if self.bits is None else self.bits.bit_count()

    def counts_after(self, rows: Sequence[Row]) -> list[int]:
        """How many would be left by each of these as the next row."""
        if self.bits is None:
            return [
                Candidates(self._rules, (*self._rows, row), self._allowed).count for row in rows
            ]
        return [(self.bits & code_sets(self._rules).fitting(row)).bit_count() for row in rows]

    def first(self, most: int) -> tuple[Code, ...]:
        if self.bits is not None:
            return code_sets(self._rules).first(self.bits, most)
        return tuple(map(code_arrays.to_code, self._halves.at(range(min(most, self.count)))))

    def draw(self, size: int, seed: int = 0) -> tuple[Code, ...]:
        """So many different ones in order, fairly drawn by the seed; or all, if no more."""
        if self.bits is not None:
            return code_sets(self._rules).at(self.bits, _drawn(self.count, size, seed))
        return tuple(map(code_arrays.to_code, self.sample(size, seed)))

    def sample(self, size: int, seed: int = 0) -> "code_arrays.Codes":
        """What `draw` gives, as an array."""
        places = _drawn(self.count, size, seed)
        return self._halves.at(places) if self.bits is None else self.listed[places]

    @cached_property
    def listed(self) -> "code_arrays.Codes":
        """All of them. Raises BoardTooLargeError on a board that cannot be listed."""
        if self.bits is not None:
            return code_arrays.from_bits(self._rules, self.bits)
        codes = code_arrays.filtered(self._rules, self._rows)
        for hole, colours in enumerate(self._allowed or ()):
            codes = code_arrays.holding(codes, hole, colours)
        return codes

    def listed_or_sample(self, size: int) -> "code_arrays.Codes":
        return self.listed if code_arrays.can_list(self._rules) else self.sample(size)

    @cached_property
    def bits(self) -> CodeSet | None:
        """For weighing them against other sets of codes. None if the board is too large."""
        if not can_have_sets(self._rules):
            return None
        sets = code_sets(self._rules)
        in_holes = (
            sum(sets.with_peg(hole, colour) for colour in self._rules.palette if colour in colours)
            for hole, colours in enumerate(self._allowed or (), 1)
        )
        return sets.in_all([*map(sets.fitting, self._rows), *in_holes])

    @cached_property
    def _halves(self) -> "halves.PairedHalves":
        return halves.PairedHalves(self._rules, self._rows, self._allowed)


def _drawn(count: int, size: int, seed: int) -> list[int]:
    """Floyd's way to draw places without repeats."""
    if count <= size:
        return list(range(count))
    places: set[int] = set()
    for last in range(count - size, count):
        place = stable_hash("fitting", seed, last) % (last + 1)
        places.add(last if place in places else place)
    return sorted(places)
