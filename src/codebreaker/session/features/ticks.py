"""A row that is being built, held against each earlier row."""

from collections.abc import Sequence

from codebreaker.coach.building import BuildStep
from codebreaker.core.colours import EMPTY
from codebreaker.core.marks import Marks, Row, would_earn
from codebreaker.session.scenes import NO_LIGHTS, Lights
from codebreaker.session.screen import Badge
from codebreaker.words.pegs import marks_in_short
from codebreaker.words.wording import Wording


def ticks(say: Wording, pegs: str, rows: Sequence[Row]) -> Lights:
    """A tick, or a cross with the marks that the row would have got. `pegs` may have gaps.

    A row that is only short of marks, which the empty holes could still give, has a query.
    """
    gaps, badges, would_be = pegs.count(EMPTY), dict[int, Badge](), dict[int, Marks]()
    if gaps == len(pegs):
        return NO_LIGHTS
    for number, row in enumerate(rows, 1):
        # A gap must not match a hole that the row left empty.
        marks = would_earn(pegs.replace(EMPTY, " "), row)
        lacks = row.marks.black - marks.black, sum(row.marks) - sum(marks)
        if marks == row.marks:
            badges[number] = Badge("tick", "good", say("Your row fits it"))
        elif all(0 <= each <= gaps for each in lacks):
            badges[number] = Badge("query", "caution", say("Your row does not fit it yet"))
        else:
            name = say("Your row would give it {marks}", marks=marks_in_short(say, marks))
            badges[number], would_be[number] = Badge("cross", "bad", name), marks.drawn
    return Lights(badges=badges, would_be=would_be)


def build_lights(step: BuildStep) -> Lights:
    """The row that a step accounts for, and those of its pegs that are kept or moved."""
    if not step.row:
        return NO_LIGHTS
    holes = *step.keep, *(source for source, _to in step.move)
    pegs = frozenset((step.row, hole) for hole in holes)
    return Lights({step.row: "caution"}, pegs, frozenset({step.row}))
