"""Techniques that look at one thing: a row, a hole or a colour."""

from collections.abc import Iterator

from codebreaker.coach.reasoning.board import Atoms, Claims, ColourAtoms, Count
from codebreaker.coach.reasoning.findings import (
    IMPOSSIBLE,
    Finding,
    Reading,
    View,
    false_if_at_most,
    true_if_at_least,
)
from codebreaker.coach.reasoning.steps import Technique


def marks_of_a_row(view: View) -> Iterator[Finding]:
    techniques = Technique.NO_MARKS, Technique.MARKS_EXPLAINED, Technique.ALL_NEEDED
    return _none_or_all(view, view.marks, *techniques)


def blacks_of_a_row(view: View) -> Iterator[Finding]:
    techniques = Technique.NO_BLACKS, Technique.BLACKS_EXPLAINED, Technique.BLACKS_NEEDED
    return _none_or_all(view, view.blacks, *techniques)


def _none_or_all(
    view: View, readings: list[Reading], none: Technique, explained: Technique, needed: Technique
) -> Iterator[Finding]:
    for count, atoms, need in readings:
        if need <= 0:
            claims = IMPOSSIBLE if need else Claims(0, atoms)
            yield Finding(
                explained if count.total else none, claims, view.true_of(count.atoms), (count,)
            )
    for count, atoms, need in readings:
        if need > 0 and (spare := atoms.bit_count() - need) <= 0:
            claims = IMPOSSIBLE if spare else Claims(atoms, 0)
            yield Finding(needed, claims, view.false_of(count.atoms), (count,))


def only_colour(view: View) -> Iterator[Finding]:
    for hole in view.board.holes:
        left = hole & ~view.false
        if left.bit_count() <= 1 and not left & view.true:
            yield Finding(Technique.ONLY_COLOUR, Claims(left, 0), view.false_of(hole), about=hole)


def places_of_a_colour(view: View) -> Iterator[Finding]:
    true, false = view.known
    for places, copies, first in view.board.colours:
        if false & first:
            continue
        least, most = (copies & true).bit_count(), (copies & ~false).bit_count()
        room, free = (places & ~false).bit_count(), places & view.open
        if least > room or (least == room and free):
            claims = IMPOSSIBLE if least > room else Claims(free, 0)
            given = Claims(first << least - 1, places & false)
            yield Finding(Technique.ONLY_PLACE, claims, given, about=places & ~false | given.true)
        elif not room:
            yield Finding(Technique.NO_PLACE, Claims(0, first), view.false_of(places), about=first)
        placed = (places & true).bit_count()
        if placed > most or (placed == most and free):
            claims = IMPOSSIBLE if placed > most else Claims(0, free)
            given = Claims(places & true, first << most)
            yield Finding(Technique.ALL_PLACED, claims, given, about=given.true | given.false)


def room_for_a_colour(view: View) -> Iterator[Finding]:
    """With one hole left to it, a colour cannot be there twice."""
    for places, copies, first in view.board.colours:
        left = places & ~view.false
        if left and (one_more := first << left.bit_count() & copies & view.open):
            claims, given = Claims(0, one_more), view.false_of(places)
            yield Finding(Technique.NO_PLACE, claims, given, about=left | first)


def count_pegs(view: View) -> Iterator[Finding]:
    """The colours of a code add up to its number of holes."""
    copies = view.board.copies
    atoms, allowed = copies & view.open, copies & ~view.false
    if view.pegs_left < 0 or (atoms and not view.pegs_left):
        claims = IMPOSSIBLE if view.pegs_left else Claims(0, atoms)
        yield Finding(Technique.COUNT_PEGS, claims, view.true_of(copies), about=copies & view.true)
    elif view.pegs_left > atoms.bit_count():
        yield Finding(Technique.COUNT_PEGS, IMPOSSIBLE, view.false_of(copies), about=allowed)
    elif view.pegs_left and (needed := true_if_at_least(atoms, view.pegs_left)):
        yield Finding(Technique.COUNT_PEGS, Claims(needed, 0), view.false_of(copies), about=allowed)


def repeated_colour(view: View) -> Iterator[Finding]:
    for count, atoms, need in view.marks:
        if not 0 < need < atoms.bit_count():
            continue
        true, false = true_if_at_least(atoms, need), false_if_at_most(atoms, need)
        if true | false == atoms and true:
            others = count.atoms & ~view.board.colour_of[atoms & -atoms].copies
            given = view.known_of(others)
            yield Finding(Technique.REPEATED_COLOUR, Claims(true, false), given, (count,))
            continue
        if true:
            given = view.false_of(count.atoms)
            yield Finding(Technique.REPEATED_COLOUR, Claims(true, 0), given, (count,))
        if false:
            given = view.true_of(count.atoms)
            yield Finding(Technique.REPEATED_COLOUR, Claims(0, false), given, (count,))


def whites_explained(view: View) -> Iterator[Finding]:
    """Once a row's whites are explained, each of its other pegs is in place or earns nothing."""
    for marks in view.clues.marks:
        blacks = view.clues.blacks[marks.row - 1]
        if blacks.total and marks.total - blacks.total <= (marks.atoms & view.true).bit_count():
            yield from _without_whites(view, marks, blacks)


def _without_whites(view: View, marks: Count, blacks: Count) -> Iterator[Finding]:
    true, false = view.known
    spare, given, whites = marks.total - blacks.total, Claims(), 0
    others: list[ColourAtoms] = []
    for colour in view.board.colours:
        if not marks.atoms & colour.first:
            continue
        present, pegs = marks.atoms & colour.copies & true, blacks.atoms & colour.places
        if (misplaced := present.bit_count() - (pegs & ~false).bit_count()) > 0:
            spare -= misplaced
            given |= Claims(present, pegs & false)
            whites |= colour.at_least(misplaced)
        else:
            others.append(colour)
    if spare < 0:
        yield Finding(Technique.WHITES_EXPLAINED, IMPOSSIBLE, given, (marks, blacks), whites)
    elif not spare:
        for colour in others:
            for claims, also in _never_white(view, colour, blacks.atoms & colour.places):
                counts = marks, blacks
                yield Finding(Technique.WHITES_EXPLAINED, claims, given | also, counts, whites)


def _never_white(view: View, colour: ColourAtoms, pegs: Atoms) -> Iterator[tuple[Claims, Claims]]:
    """What follows if none of these pegs of one colour earns a white, and what that rests on."""
    may_be_black = pegs & ~view.false
    blacks = may_be_black.bit_count()
    if blacks < pegs.bit_count() and colour.first << blacks & view.open:
        yield Claims(0, colour.first << blacks), view.false_of(pegs)
    if may_be_black & view.open and colour.first << blacks - 1 & view.true:
        yield (
            Claims(may_be_black & view.open, 0),
            Claims(colour.first << blacks - 1, pegs & view.false),
        )
    # A peg elsewhere would earn a white, unless the row's own pegs were all in place as well.
    if elsewhere := colour.places & ~pegs & view.open:
        if pegs & view.false:
            yield Claims(0, elsewhere), view.false_of(pegs)
        elif one_more := colour.first << blacks & view.false:
            yield Claims(0, elsewhere), Claims(0, one_more)
