"""Whether a fact follows from some of the rows, and from how few."""

from collections.abc import Callable
from dataclasses import replace
from itertools import combinations, combinations_with_replacement
from math import comb
from time import thread_time
from typing import TypeAlias

import numpy as np

from codebreaker.coach.answers import Deduction, Kind
from codebreaker.coach.code_sets import CodeSet, CodeSets
from codebreaker.coach.fitting import with_colours_in, without
from codebreaker.coach.limits import MOST_CODES
from codebreaker.core.position import Position
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Mode
from codebreaker.engine.candidates import Codes, all_codes

RowNumbers: TypeAlias = tuple[int, ...]

_SECONDS = 1.0
# The search for fewer rows stops at a size that has more choices than this.
_MOST_CHOICES = 1000


class Prover:
    """On a small board it reasons over every code.

    On a large one it takes one code for each bag of pegs, whatever their order, and heeds only
    how many marks a row has. That can miss a fact about numbers of pegs, but never invents one.
    A fact about a hole then needs a search of its own.
    """

    def __init__(self, position: Position) -> None:
        self.position, rules = position, position.rules
        self.knows_every_code = rules.code_count <= MOST_CODES[Mode.PUZZLE]
        self.sets = CodeSets(all_codes(rules) if self.knows_every_code else _bags(rules))
        fitting = self.sets.fitting if self.knows_every_code else self.sets.fitting_in_total
        self._rows = {number: fitting(row) for number, row in enumerate(position.rows, 1)}
        self.all_rows = tuple(self._rows)
        self._deadline = thread_time() + _SECONDS

    @property
    def is_out_of_time(self) -> bool:
        return thread_time() > self._deadline

    def fitting(self, rows: RowNumbers) -> CodeSet:
        return self.sets.in_all(self._rows[number] for number in rows)

    def needs_search(self, fact: Deduction) -> bool:
        return bool(fact.hole) and not self.knows_every_code

    def follows(self, fact: Deduction, rows: RowNumbers) -> bool:
        if not self.needs_search(fact):
            return self.sets.all_obey(self.fitting(rows), fact)
        position = replace(self.position, rows=tuple(self.position.rows[row - 1] for row in rows))
        others = without(position.rules.palette, fact.colours)
        denied = others if fact.kind is Kind.HOLE_IS else fact.colours
        return not with_colours_in(position, fact.hole, denied).count

    def cite(self, fact: Deduction) -> Deduction:
        """A fact that follows from all the rows, with the fewest that it needs."""
        return replace(fact, rows=self.fewest_rows(lambda rows: self.follows(fact, rows)))

    def fewest_rows(self, are_enough: Callable[[RowNumbers], bool]) -> RowNumbers:
        """If time runs out the rows are still enough, but may be more than are needed."""
        kept = self.all_rows
        for number in reversed(self.all_rows):
            fewer = tuple(other for other in kept if other != number)
            if not self.is_out_of_time and are_enough(fewer):
                kept = fewer
        for size in range(1, len(kept)):
            if comb(len(self.all_rows), size) > _MOST_CHOICES:
                break
            for rows in combinations(self.all_rows, size):
                if self.is_out_of_time:
                    return kept
                if are_enough(rows):
                    return rows
        return kept


def _bags(rules: Rules) -> Codes:
    choose = combinations_with_replacement if rules.repeats else combinations
    return np.array(list(choose(range(rules.colours), rules.pegs)), np.uint8)
