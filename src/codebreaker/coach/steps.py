"""A way through a puzzle, one deduction at a time, each from as few rows as will do."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from codebreaker.coach.answers import Deduction, Kind
from codebreaker.coach.code_sets import CodeSet
from codebreaker.coach.facts import merged, shared_facts
from codebreaker.coach.fitting import colours_by_hole
from codebreaker.coach.proofs import Prover, RowNumbers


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
