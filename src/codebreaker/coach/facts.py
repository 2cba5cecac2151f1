"""What a set of codes have in common, as deductions that cite no rows yet."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from codebreaker.coach.answers import Deduction, Kind
from codebreaker.coach.fitting import without
from codebreaker.core.colours import DIGITS
from codebreaker.core.position import Position
from codebreaker.engine.candidates import Codes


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
