"""The techniques: first those that look at one row, hole or colour, then those that combine."""

from collections.abc import Iterator
from itertools import combinations

from codebreaker.coach.reasoning.atoms import (
    IMPOSSIBLE,
    Atoms,
    Claims,
    ColourAtoms,
    Count,
    Finding,
    KnownFacts,
    OpenCount,
    each,
    false_if_at_most,
    true_if_at_least,
)
from codebreaker.coach.reasoning.steps import Technique


def marks_of_a_row(facts: KnownFacts) -> Iterator[Finding]:
    techniques = Technique.NO_MARKS, Technique.MARKS_EXPLAINED, Technique.ALL_NEEDED
    return _none_or_all(facts, facts.marks, *techniques)


def blacks_of_a_row(facts: KnownFacts) -> Iterator[Finding]:
    techniques = Technique.NO_BLACKS, Technique.BLACKS_EXPLAINED, Technique.BLACKS_NEEDED
    return _none_or_all(facts, facts.blacks, *techniques)


def _none_or_all(
    facts: KnownFacts,
    readings: list[OpenCount],
    none: Technique,
    explained: Technique,
    needed: Technique,
) -> Iterator[Finding]:
    for count, atoms, need in readings:
        if need <= 0:
            claims = IMPOSSIBLE if need else Claims(0, atoms)
            yield Finding(
                explained if count.total else none, claims, facts.true_of(count.atoms), (count,)
            )
    for count, atoms, need in readings:
        if need > 0 and (spare := atoms.bit_count() - need) <= 0:
            claims = IMPOSSIBLE if spare else Claims(atoms, 0)
            yield Finding(needed, claims, facts.false_of(count.atoms), (count,))


def only_colour(facts: KnownFacts) -> Iterator[Finding]:
    for hole in facts.layout.holes:
        left = hole & ~facts.false
        if left.bit_count() <= 1 and not left & facts.true:
            yield Finding(Technique.ONLY_COLOUR, Claims(left, 0), facts.false_of(hole), about=hole)


def places_of_a_colour(facts: KnownFacts) -> Iterator[Finding]:
    true, false = facts.known
    for places, copies, first in facts.layout.colours:
        if false & first:
            continue
        least, most = (copies & true).bit_count(), (copies & ~false).bit_count()
        room, free = (places & ~false).bit_count(), places & facts.open
        if least > room or (least == room and free):
            claims = IMPOSSIBLE if least > room else Claims(free, 0)
            given = Claims(first << least - 1, places & false)
            yield Finding(Technique.ONLY_PLACE, claims, given, about=places & ~false | given.true)
        elif not room:
            yield Finding(Technique.NO_PLACE, Claims(0, first), facts.false_of(places), about=first)
        placed = (places & true).bit_count()
        if placed > most or (placed == most and free):
            claims = IMPOSSIBLE if placed > most else Claims(0, free)
            given = Claims(places & true, first << most)
            yield Finding(Technique.ALL_PLACED, claims, given, about=given.true | given.false)


def room_for_a_colour(facts: KnownFacts) -> Iterator[Finding]:
    """With one hole left to it, a colour cannot be there twice."""
    for places, copies, first in facts.layout.colours:
        left = places & ~facts.false
        if left and (one_more := first << left.bit_count() & copies & facts.open):
            claims, given = Claims(0, one_more), facts.false_of(places)
            yield Finding(Technique.NO_PLACE, claims, given, about=left | first)


def count_pegs(facts: KnownFacts) -> Iterator[Finding]:
    """The colours of a code add up to its number of holes."""
    copies = facts.layout.copies
    atoms, allowed = copies & facts.open, copies & ~facts.false
    if facts.pegs_left < 0 or (atoms and not facts.pegs_left):
        claims = IMPOSSIBLE if facts.pegs_left else Claims(0, atoms)
        yield Finding(
            Technique.COUNT_PEGS, claims, facts.true_of(copies), about=copies & facts.true
        )
    elif facts.pegs_left > atoms.bit_count():
        yield Finding(Technique.COUNT_PEGS, IMPOSSIBLE, facts.false_of(copies), about=allowed)
    elif facts.pegs_left and (needed := true_if_at_least(atoms, facts.pegs_left)):
        yield Finding(
            Technique.COUNT_PEGS, Claims(needed, 0), facts.false_of(copies), about=allowed
        )


def repeated_colour(facts: KnownFacts) -> Iterator[Finding]:
    for count, atoms, need in facts.marks:
        if not 0 < need < atoms.bit_count():
            continue
        true, false = true_if_at_least(atoms, need), false_if_at_most(atoms, need)
        if true | false == atoms and true:
            others = count.atoms & ~facts.layout.colour_of[atoms & -atoms].copies
            given = facts.known_of(others)
            yield Finding(Technique.REPEATED_COLOUR, Claims(true, false), given, (count,))
            continue
        if true:
            given = facts.false_of(count.atoms)
            yield Finding(Technique.REPEATED_COLOUR, Claims(true, 0), given, (count,))
        if false:
            given = facts.true_of(count.atoms)
            yield Finding(Technique.REPEATED_COLOUR, Claims(0, false), given, (count,))


def whites_explained(facts: KnownFacts) -> Iterator[Finding]:
    """Once a row's whites are explained, each of its other pegs is in place or earns nothing."""
    for marks in facts.clues.marks:
        blacks = facts.clues.blacks[marks.row - 1]
        if blacks.total and marks.total - blacks.total <= (marks.atoms & facts.true).bit_count():
            yield from _without_whites(facts, marks, blacks)


def _without_whites(facts: KnownFacts, marks: Count, blacks: Count) -> Iterator[Finding]:
    true, false = facts.known
    spare, given, whites = marks.total - blacks.total, Claims(), 0
    others: list[ColourAtoms] = []
    for colour in facts.layout.colours:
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
            for claims, also in _never_white(facts, colour, blacks.atoms & colour.places):
                counts = marks, blacks
                yield Finding(Technique.WHITES_EXPLAINED, claims, given | also, counts, whites)


def _never_white(
    facts: KnownFacts, colour: ColourAtoms, pegs: Atoms
) -> Iterator[tuple[Claims, Claims]]:
    """What follows if none of these pegs of one colour earns a white, and what that rests on."""
    may_be_black = pegs & ~facts.false
    blacks = may_be_black.bit_count()
    if blacks < pegs.bit_count() and colour.first << blacks & facts.open:
        yield Claims(0, colour.first << blacks), facts.false_of(pegs)
    if may_be_black & facts.open and colour.first << blacks - 1 & facts.true:
        yield (
            Claims(may_be_black & facts.open, 0),
            Claims(colour.first << blacks - 1, pegs & facts.false),
        )
    # A peg elsewhere would earn a white, unless the row's own pegs were all in place as well.
    if elsewhere := colour.places & ~pegs & facts.open:
        if pegs & facts.false:
            yield Claims(0, elsewhere), facts.false_of(pegs)
        elif one_more := colour.first << blacks & facts.false:
            yield Claims(0, elsewhere), Claims(0, one_more)


def compare_rows(facts: KnownFacts) -> Iterator[Finding]:
    return _compare(facts, facts.marks, Technique.COMPARE_ROWS)


def compare_blacks(facts: KnownFacts) -> Iterator[Finding]:
    return _compare(facts, facts.blacks, Technique.COMPARE_BLACKS)


def _compare(
    facts: KnownFacts, readings: list[OpenCount], technique: Technique
) -> Iterator[Finding]:
    """What one row needs more than another must come from the pegs that only it has."""
    readings = _undecided(readings)
    for high in readings:
        for low in readings:
            extra = high.need - low.need
            if extra < 0 or not high.open & low.open:
                continue
            own, other = high.open & ~low.open, low.open & ~high.open
            if extra > own.bit_count():
                claims = IMPOSSIBLE
            elif extra == own.bit_count() and (own or other):
                claims = Claims(own, other)
            elif extra and (true := true_if_at_least(own, extra)):
                claims = Claims(true, 0 if other else false_if_at_most(own, extra))
            else:
                continue
            yield Finding(technique, claims, _differences(facts, low, high), (low.of, high.of))


def blacks_gained(facts: KnownFacts) -> Iterator[Finding]:
    """One row gained so many blacks in a few holes that the other can have had none in them."""
    hole_of, readings = facts.layout.hole_of, _undecided(facts.blacks)
    for high in readings:
        for low in readings:
            own = high.open & ~low.open
            if own != high.open and high.need - low.need == own.bit_count() - 1:
                rivals = sum(hole_of[atom] for atom in each(own)) & low.open
                if rivals:
                    # If each row has just that one peg of its own, the same goes for both.
                    rivals |= (
                        own if own.bit_count() == (low.open & ~high.open).bit_count() == 1 else 0
                    )
                    counts, given = (low.of, high.of), _differences(facts, low, high)
                    yield Finding(Technique.BLACKS_GAINED, Claims(0, rivals), given, counts)


def _undecided(readings: list[OpenCount]) -> list[OpenCount]:
    """Those that a plainer technique has no word on."""
    return [reading for reading in readings if 0 < reading.need < reading.open.bit_count()]


def _differences(facts: KnownFacts, first: OpenCount, second: OpenCount) -> Claims:
    """What is known of two rows. None of it is needed if it is all about pegs that they share."""
    if (first.of.atoms ^ second.of.atoms) & ~facts.open:
        return facts.known_of(first.of.atoms | second.of.atoms)
    return Claims()


def _apart(readings: list[OpenCount]) -> Iterator[tuple[tuple[OpenCount, ...], Atoms, int]]:
    """One, two or three rows that share nothing in doubt, with their atoms and their need."""
    live = [reading for reading in readings if 0 < reading.need <= reading.open.bit_count()]
    for reading in live:
        yield (reading,), reading.open, reading.need
    pairs = [(a, b) for a, b in combinations(live, 2) if not a.open & b.open]
    for a, b in pairs:
        yield (a, b), a.open | b.open, a.need + b.need
    for a, b in pairs:
        both = a.open | b.open
        for c in live:
            if not both & c.open and c.of.row > b.of.row:
                yield (a, b, c), both | c.open, a.need + b.need + c.need


def add_rows(facts: KnownFacts) -> Iterator[Finding]:
    """The pegs that some rows account for, against the pegs that a code has."""
    copies, left = facts.layout.copies, facts.pegs_left
    for readings, atoms, need in _apart(facts.marks):
        rest = copies & facts.open & ~atoms
        if need > left or (need == left and rest):
            claims = IMPOSSIBLE if need > left else Claims(0, rest)
            given = facts.true_of(copies)
        elif left - need > rest.bit_count():
            claims, given = IMPOSSIBLE, facts.known_of(copies)
        elif need < left and (true := true_if_at_least(rest, left - need)):
            claims, given = Claims(true, 0), facts.known_of(copies)
        else:
            continue
        counts = tuple(reading.of for reading in readings)
        given |= facts.known_of(_atoms_of(readings))
        yield Finding(Technique.ADD_ROWS, claims, given, counts, copies & facts.true)


def few_pegs_left(facts: KnownFacts) -> Iterator[Finding]:
    """Some rows leave so few pegs to the rest that no colour can come many more times."""
    copies = facts.layout.copies
    for readings, atoms, need in (((), 0, 0), *_apart(facts.marks)):
        rest, spare = copies & facts.open & ~atoms, facts.pegs_left - need
        if spare > 0 and (too_many := false_if_at_most(rest, spare)):
            technique = Technique.ADD_ROWS if readings else Technique.COUNT_PEGS
            given = facts.true_of(copies) | facts.known_of(_atoms_of(readings))
            counts = tuple(reading.of for reading in readings)
            yield Finding(technique, Claims(0, too_many), given, counts, copies & facts.true)


def counted_twice(facts: KnownFacts) -> Iterator[Finding]:
    """Two rows need more marks than there are pegs, so the colours that they share earn both."""
    copies = facts.layout.copies
    for a, b in combinations(_undecided(facts.marks), 2):
        shared, extra = a.open & b.open, a.need + b.need - facts.pegs_left
        if shared and extra >= shared.bit_count():
            rest = copies & facts.open & ~a.open & ~b.open
            claims = IMPOSSIBLE if extra > shared.bit_count() else Claims(shared, rest)
            given = facts.true_of(copies) | facts.known_of(a.of.atoms | b.of.atoms)
            yield Finding(Technique.ADD_ROWS, claims, given, (a.of, b.of), copies & facts.true)


def _atoms_of(readings: tuple[OpenCount, ...]) -> Atoms:
    atoms = 0
    for reading in readings:
        atoms |= reading.of.atoms
    return atoms


def add_blacks(facts: KnownFacts) -> Iterator[Finding]:
    """Rows with different pegs need different holes for their blacks."""
    for readings, atoms, need in _apart(facts.blacks):
        if len(readings) == 1:
            continue
        holes = [hole for hole in facts.layout.holes if hole & atoms]
        rest = sum(holes) & facts.open & ~atoms
        if need > len(holes) or (need == len(holes) and rest):
            claims = IMPOSSIBLE if need > len(holes) else Claims(0, rest)
            counts = tuple(reading.of for reading in readings)
            yield Finding(Technique.ADD_BLACKS, claims, facts.known_of(_atoms_of(readings)), counts)


def reserved_holes(facts: KnownFacts) -> Iterator[Finding]:
    """Colours that must be in the code need all the holes that they can still go in."""
    layout, true = facts.layout, facts.true
    waiting = [
        (colour, unplaced)
        for colour in layout.colours
        if (unplaced := (colour.copies & true).bit_count() - (colour.places & true).bit_count()) > 0
    ]
    for size in (2, 3):
        for group in combinations(waiting, size):
            places = sum(colour.places for colour, _ in group)
            holes = [hole for hole in layout.holes if hole & places & facts.open]
            need, rest = sum(unplaced for _, unplaced in group), sum(holes) & facts.open & ~places
            if need > len(holes) or (need == len(holes) and rest):
                copies = sum(colour.copies for colour, _ in group) & true
                claims = IMPOSSIBLE if need > len(holes) else Claims(0, rest)
                given = Claims(copies, places & facts.false)
                yield Finding(
                    Technique.RESERVED_HOLES, claims, given, (), copies | places & ~facts.false
                )


def mark_taken(facts: KnownFacts) -> Iterator[Finding]:
    """A hole, or a row's black, is one of a few colours. Any of them takes a row's last mark."""
    layout = facts.layout
    last_marks = [reading for reading in facts.marks if reading.need == 1]
    if not last_marks:
        return
    choices: list[tuple[Atoms, Atoms, tuple[Count, ...]]]
    choices = [(hole, hole & facts.open, ()) for hole in layout.holes]
    choices += [(count.atoms, atoms, (count,)) for count, atoms, need in facts.blacks if need > 0]
    for whole, atoms, counts in choices:
        colours = 0
        for atom in each(atoms):
            colours |= layout.colour_of[atom].first
        for count, candidates, _ in last_marks:
            rest = candidates & ~colours & layout.firsts
            if rest and atoms & atoms - 1 and not colours & ~candidates:
                given = facts.known_of(whole) | facts.true_of(count.atoms)
                yield Finding(Technique.MARK_TAKEN, Claims(0, rest), given, (*counts, count), atoms)


def black_taken(facts: KnownFacts) -> Iterator[Finding]:
    """A colour has a few holes left. Whichever it is in, it takes a row's last black."""
    for places, _, first in facts.layout.colours:
        if first & facts.true and not places & facts.true and (left := places & facts.open):
            for count, atoms, need in facts.blacks:
                if need == 1 and not left & ~atoms and atoms != left:
                    given = Claims(first, places & facts.false) | facts.true_of(count.atoms)
                    yield Finding(
                        Technique.BLACK_TAKEN, Claims(0, atoms & ~left), given, (count,), left
                    )
