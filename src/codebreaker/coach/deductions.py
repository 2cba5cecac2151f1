"""The deductions that a player is likeliest to find useful."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations, combinations_with_replacement
from math import comb
from typing import NamedTuple, TypeAlias

import numpy as np

from codebreaker.coach.answers import Deduction, Kind
from codebreaker.coach.limits import MOST_CODES
from codebreaker.coach.old_code_sets import CodeSet, CodeSets
from codebreaker.coach.possible import (
    colours_by_hole,
    fitting_codes,
    possible_colours,
    with_colours_in,
    without,
)
from codebreaker.core.colours import DIGITS
from codebreaker.core.position import Position
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Mode
from codebreaker.engine.candidates import Codes, all_codes
from codebreaker.engine.deadline import Deadline

# A deduction is put back by this, and by one more for each row that it cites.
_DULLNESS = {
    Kind.HOLE_IS: 0,
    Kind.ABSENT: 0,
    Kind.EXACTLY: 1,
    Kind.AT_LEAST: 1,
    Kind.HOLE_IS_NOT: 3,
    Kind.SOME_OF: 3,
    Kind.AT_MOST: 10,
}
# One that could have been made earlier may have been told then. It goes back by this and its age.
_STALENESS = 3
RowNumbers: TypeAlias = tuple[int, ...]

_SECONDS = 1.0
# The search for fewer rows stops at a size that has more choices than this.
_MOST_CHOICES = 1000


def deduce(position: Position) -> tuple[Deduction, ...]:
    is_settled = fitting_codes(position).count == 1
    holes = possible_colours(position).holes
    prover = Prover(position)
    if is_settled and position.attempts_left == 1 and prover.knows_every_code:
        return steps(prover)

    facts = shared_facts(position, holes, prover.sets.members(prover.fitting(prover.all_rows)))
    cited: list[Deduction] = []
    for fact in sorted(facts, key=lambda fact: (prover.needs_search(fact), _DULLNESS[fact.kind])):
        if cited and prover.is_out_of_time:
            break
        cited.append(prover.cite(fact))

    def dullness(deduction: Deduction) -> tuple[int, int]:
        age = len(position.rows) - max(deduction.rows)
        staleness = _STALENESS + age if age else 0
        return _DULLNESS[deduction.kind] + len(deduction.rows) + staleness, -len(deduction.colours)

    return tuple(sorted(merged(each for each in cited if each.rows), key=dullness))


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
        self._deadline = Deadline(_SECONDS)

    @property
    def is_out_of_time(self) -> bool:
        return self._deadline.has_passed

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


def shared_facts(position: Position, holes: Sequence[str], codes: Codes) -> list[Deduction]:
    """Facts about single holes from `holes`, and about numbers of pegs from `codes`.

    Only the strongest are given: a colour that is absent is not also barred from each hole.
    """
    rules = position.rules
    pegs = np.ascontiguousarray(codes.T)
    counts = {
        colour: (pegs == DIGITS.index(colour)).sum(axis=0, dtype=np.uint8)
        for colour in rules.palette
    }
    in_play = "".join(colour for colour in rules.palette if counts[colour].any())
    return [
        *(Deduction(Kind.ABSENT, colour) for colour in without(rules.palette, in_play)),
        *(fact for colour in in_play for fact in _count_facts(position, colour, counts[colour])),
        *_hole_facts(holes, in_play),
        *_group_facts(position, counts),
    ]


def merged(deductions: Iterable[Deduction]) -> list[Deduction]:
    """Colours that the same rows rule out of the same place are named together."""
    colours: dict[Deduction, str] = {}
    others = []
    for deduction in deductions:
        if deduction.kind in (Kind.ABSENT, Kind.HOLE_IS_NOT):
            place = replace(deduction, colours="")
            colours[place] = colours.get(place, "") + deduction.colours
        else:
            others.append(deduction)
    return [*(replace(place, colours=some) for place, some in colours.items()), *others]


def _count_facts(position: Position, colour: str, counts: Codes) -> Iterator[Deduction]:
    least, most, repeats = int(counts.min()), int(counts.max()), position.rules.repeats
    if least == most and repeats:
        yield Deduction(Kind.EXACTLY, colour, count=least)
        return
    if least:
        yield Deduction(Kind.AT_LEAST, colour, count=least)
    if repeats and most < position.rules.pegs:
        yield Deduction(Kind.AT_MOST, colour, count=most)


def _hole_facts(holes: Sequence[str], in_play: str) -> Iterator[Deduction]:
    for hole, colours in enumerate(holes, 1):
        if len(colours) == 1:
            yield Deduction(Kind.HOLE_IS, colours, hole=hole)
        else:
            for colour in without(in_play, colours):
                yield Deduction(Kind.HOLE_IS_NOT, colour, hole=hole)


def _group_facts(position: Position, counts: dict[str, Codes]) -> Iterator[Deduction]:
    """Of the colours in a guess that are still in doubt, a known number may be present."""
    doubtful = [colour for colour, count in counts.items() if count.any() and not count.all()]
    groups = ("".join(each for each in doubtful if each in row.guess) for row in position.rows)
    for group in filter(None, dict.fromkeys(groups)):
        present = np.count_nonzero([counts[colour] for colour in group], axis=0)
        if present.min() == present.max():
            yield Deduction(Kind.SOME_OF, group, count=int(present[0]))


class _Step(NamedTuple):
    fact: Deduction
    # The fact follows from these rows and the steps before.
    rows: RowNumbers


def steps(prover: Prover) -> tuple[Deduction, ...]:
    """Steps that end with every hole known. One code must fit the rows."""
    deductions = []
    for fact, rows in _pruned(prover, list(_search(prover))):
        cited = prover.cite(fact)
        deductions.append(replace(cited, shortcut=rows) if len(rows) < len(cited.rows) else cited)
    return tuple(deductions)


def _search(prover: Prover) -> Iterator[_Step]:
    sets = prover.sets
    needed = prover.fewest_rows(lambda rows: prover.fitting(rows).bit_count() == 1)
    left = sets.everything
    unknown = set(range(1, prover.position.rules.pegs + 1))
    while unknown:
        step = _next_step(prover, needed, left)
        yield step
        left &= sets.obeying(step.fact)
        unknown.discard(step.fact.hole if step.fact.kind is Kind.HOLE_IS else 0)
        # The steps so far may settle other holes by themselves.
        for fact in _facts(prover, left):
            if fact.kind is Kind.HOLE_IS and fact.hole in unknown:
                unknown.remove(fact.hole)
                yield _Step(fact, ())


def _next_step(prover: Prover, needed: RowNumbers, left: CodeSet) -> _Step:
    """Of the steps that need the fewest rows, the one that rules out most."""

    def codes_after(step: _Step) -> int:
        return (left & prover.sets.obeying(step.fact)).bit_count()

    by_size = (
        [
            _Step(fact, rows)
            for rows in combinations(needed, size)
            for fact in merged(
                fact
                for fact in _facts(prover, left & prover.fitting(rows))
                if fact.kind is not Kind.SOME_OF and not prover.sets.all_obey(left, fact)
            )
        ]
        for size in range(1, len(needed) + 1)
    )
    return min(next(filter(None, by_size)), key=codes_after)


def _facts(prover: Prover, codes: CodeSet) -> list[Deduction]:
    members = prover.sets.members(codes)
    return shared_facts(prover.position, colours_by_hole(members), members)


def _pruned(prover: Prover, path: list[_Step]) -> list[_Step]:
    """Without the steps that turned out to lead nowhere."""
    for step in reversed(path):
        shorter = [other for other in path if other != step]
        if step.fact.kind is not Kind.HOLE_IS and _is_sound(prover, shorter):
            path = shorter
    return path


def _is_sound(prover: Prover, path: list[_Step]) -> bool:
    left = prover.sets.everything
    for fact, rows in path:
        if not prover.sets.all_obey(left & prover.fitting(rows), fact):
            return False
        left &= prover.sets.obeying(fact)
    return True
