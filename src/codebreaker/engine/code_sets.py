"""Sets of codes as the bits of one integer, so that trying a choice of rows is a few ANDs."""

import re
from collections.abc import Iterable
from functools import lru_cache, reduce
from itertools import islice, permutations, product
from operator import and_
from typing import TypeAlias

from codebreaker.core.colours import EMPTY, Code, Colour
from codebreaker.core.marks import UNKNOWN, Row
from codebreaker.core.rules import Rules

CodeSet: TypeAlias = int

MOST_IN_SETS = 300_000


class CodeSets:
    """Each code of the board has one bit. Holes count from 1."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.everything: CodeSet = (1 << rules.code_count) - 1
        palette, holes = rules.palette, range(1, rules.pegs + 1)
        codes = (
            product(palette, repeat=len(holes))
            if rules.repeats
            else permutations(palette, len(holes))
        )
        pegs = "".join(map("".join, codes))
        self._with_peg: dict[tuple[int, Colour], CodeSet] = {}
        self._at_least: dict[Colour, list[CodeSet]] = {}
        for colour in palette:
            flags = pegs.translate({ord(each): str(int(each == colour)) for each in palette})
            for hole in holes:
                self._with_peg[hole, colour] = int(flags[hole - 1 :: len(holes)], 2)
            self._at_least[colour] = self._in_at_least(
                self.with_peg(hole, colour) for hole in holes
            )

    def with_peg(self, hole: int, colour: Colour) -> CodeSet:
        return self._with_peg[hole, colour]

    def with_at_least(self, count: int, colour: Colour) -> CodeSet:
        return self._at_least[colour][count]

    def fitting(self, row: Row) -> CodeSet:
        guess, (black, white) = row
        pegs = [(hole, colour) for hole, colour in enumerate(guess, 1) if colour != EMPTY]
        codes = self._in_exactly(black, (self.with_peg(hole, colour) for hole, colour in pegs))
        if white == UNKNOWN:
            return codes
        shared = (self.with_at_least(guess[:hole].count(colour), colour) for hole, colour in pegs)
        return codes & self._in_exactly(black + white, shared)

    def first(self, codes: CodeSet, most: int) -> tuple[Code, ...]:
        """In the order of `Rules.code_at`, which is from the highest bit down."""
        found = islice(re.finditer("1", f"{codes:0{self._rules.code_count}b}"), most)
        return tuple(self._rules.code_at(each.start()) for each in found)

    def at(self, codes: CodeSet, places: Iterable[int]) -> tuple[Code, ...]:
        """Those at these places among them, in the same order."""
        found = [each.start() for each in re.finditer("1", f"{codes:0{self._rules.code_count}b}")]
        return tuple(self._rules.code_at(found[place]) for place in places)

    def in_all(self, sets: Iterable[CodeSet]) -> CodeSet:
        return reduce(and_, sets, self.everything)

    def _in_exactly(self, count: int, sets: Iterable[CodeSet]) -> CodeSet:
        at_least = self._in_at_least(sets)
        return at_least[count] ^ at_least[count + 1] if count + 1 < len(at_least) else 0

    def _in_at_least(self, sets: Iterable[CodeSet]) -> list[CodeSet]:
        """At place n, the codes that are in n or more of the sets."""
        at_least = [self.everything, 0]
        for codes in sets:
            at_least.append(0)
            for count in range(len(at_least) - 2, 0, -1):
                at_least[count] |= at_least[count - 1] & codes
        return at_least


def can_have_sets(rules: Rules) -> bool:
    return rules.code_count <= MOST_IN_SETS


@lru_cache(maxsize=2)
def code_sets(rules: Rules) -> CodeSets:
    return CodeSets(rules)
