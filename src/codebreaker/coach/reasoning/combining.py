"""Techniques that weigh several things together."""

from collections.abc import Iterator
from itertools import combinations

from codebreaker.coach.reasoning.board import Atoms, Claims, Count, each
from codebreaker.coach.reasoning.findings import (
    IMPOSSIBLE,
    Finding,
    Reading,
    View,
    false_if_at_most,
    true_if_at_least,
)
from codebreaker.coach.reasoning.steps import Technique


def compare_rows(view: View) -> Iterator[Finding]:
    return _compare(view, view.marks, Technique.COMPARE_ROWS)


def compare_blacks(view: View) -> Iterator[Finding]:
    return _compare(view, view.blacks, Technique.COMPARE_BLACKS)


def _compare(view: View, readings: list[Reading], technique: Technique) -> Iterator[Finding]:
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
            yield Finding(technique, claims, _differences(view, low, high), (low.of, high.of))


def blacks_gained(view: View) -> Iterator[Finding]:
    """One row gained so many blacks in a few holes that the other can have had none in them."""
    hole_of, readings = view.board.hole_of, _undecided(view.blacks)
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
                    counts, given = (low.of, high.of), _differences(view, low, high)
                    yield Finding(Technique.BLACKS_GAINED, Claims(0, rivals), given, counts)


def _undecided(readings: list[Reading]) -> list[Reading]:
    """Those that a plainer technique has no word on."""
    return [reading for reading in readings if 0 < reading.need < reading.open.bit_count()]


def _differences(view: View, first: Reading, second: Reading) -> Claims:
    """What is known of two rows. None of it is needed if it is all about pegs that they share."""
    if (first.of.atoms ^ second.of.atoms) & ~view.open:
        return view.known_of(first.of.atoms | second.of.atoms)
    return Claims()


def _apart(readings: list[Reading]) -> Iterator[tuple[tuple[Reading, ...], Atoms, int]]:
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


def add_rows(view: View) -> Iterator[Finding]:
    """The pegs that some rows account for, against the pegs that a code has."""
    copies, left = view.board.copies, view.pegs_left
    for readings, atoms, need in _apart(view.marks):
        rest = copies & view.open & ~atoms
        if need > left or (need == left and rest):
            claims = IMPOSSIBLE if need > left else Claims(0, rest)
            given = view.true_of(copies)
        elif left - need > rest.bit_count():
            claims, given = IMPOSSIBLE, view.known_of(copies)
        elif need < left and (true := true_if_at_least(rest, left - need)):
            claims, given = Claims(true, 0), view.known_of(copies)
        else:
            continue
        counts = tuple(reading.of for reading in readings)
        given |= view.known_of(_atoms_of(readings))
        yield Finding(Technique.ADD_ROWS, claims, given, counts, copies & view.true)


def few_pegs_left(view: View) -> Iterator[Finding]:
    """Some rows leave so few pegs to the rest that no colour can come many more times."""
    copies = view.board.copies
    for readings, atoms, need in (((), 0, 0), *_apart(view.marks)):
        rest, spare = copies & view.open & ~atoms, view.pegs_left - need
        if spare > 0 and (too_many := false_if_at_most(rest, spare)):
            technique = Technique.ADD_ROWS if readings else Technique.COUNT_PEGS
            given = view.true_of(copies) | view.known_of(_atoms_of(readings))
            counts = tuple(reading.of for reading in readings)
            yield Finding(technique, Claims(0, too_many), given, counts, copies & view.true)


def counted_twice(view: View) -> Iterator[Finding]:
    """Two rows need more marks than there are pegs, so the colours that they share earn both."""
    copies = view.board.copies
    for a, b in combinations(_undecided(view.marks), 2):
        shared, extra = a.open & b.open, a.need + b.need - view.pegs_left
        if shared and extra >= shared.bit_count():
            rest = copies & view.open & ~a.open & ~b.open
            claims = IMPOSSIBLE if extra > shared.bit_count() else Claims(shared, rest)
            given = view.true_of(copies) | view.known_of(a.of.atoms | b.of.atoms)
            yield Finding(Technique.ADD_ROWS, claims, given, (a.of, b.of), copies & view.true)


def _atoms_of(readings: tuple[Reading, ...]) -> Atoms:
    atoms = 0
    for reading in readings:
        atoms |= reading.of.atoms
    return atoms


def add_blacks(view: View) -> Iterator[Finding]:
    """Rows with different pegs need different holes for their blacks."""
    for readings, atoms, need in _apart(view.blacks):
        if len(readings) == 1:
            continue
        holes = [hole for hole in view.board.holes if hole & atoms]
        rest = sum(holes) & view.open & ~atoms
        if need > len(holes) or (need == len(holes) and rest):
            claims = IMPOSSIBLE if need > len(holes) else Claims(0, rest)
            counts = tuple(reading.of for reading in readings)
            yield Finding(Technique.ADD_BLACKS, claims, view.known_of(_atoms_of(readings)), counts)


def reserved_holes(view: View) -> Iterator[Finding]:
    """Colours that must be in the code need all the holes that they can still go in."""
    board, true = view.board, view.true
    waiting = [
        (colour, unplaced)
        for colour in board.colours
        if (unplaced := (colour.copies & true).bit_count() - (colour.places & true).bit_count()) > 0
    ]
    for size in (2, 3):
        for group in combinations(waiting, size):
            places = sum(colour.places for colour, _ in group)
            holes = [hole for hole in board.holes if hole & places & view.open]
            need, rest = sum(unplaced for _, unplaced in group), sum(holes) & view.open & ~places
            if need > len(holes) or (need == len(holes) and rest):
                copies = sum(colour.copies for colour, _ in group) & true
                claims = IMPOSSIBLE if need > len(holes) else Claims(0, rest)
                given = Claims(copies, places & view.false)
                yield Finding(
                    Technique.RESERVED_HOLES, claims, given, (), copies | places & ~view.false
                )


def mark_taken(view: View) -> Iterator[Finding]:
    """A hole, or a row's black, is one of a few colours. Any of them takes a row's last mark."""
    board = view.board
    last_marks = [reading for reading in view.marks if reading.need == 1]
    if not last_marks:
        return
    choices: list[tuple[Atoms, Atoms, tuple[Count, ...]]]
    choices = [(hole, hole & view.open, ()) for hole in board.holes]
    choices += [(count.atoms, atoms, (count,)) for count, atoms, need in view.blacks if need > 0]
    for whole, atoms, counts in choices:
        colours = 0
        for atom in each(atoms):
            colours |= board.colour_of[atom].first
        for count, candidates, _ in last_marks:
            rest = candidates & ~colours & board.firsts
            if rest and atoms & atoms - 1 and not colours & ~candidates:
                given = view.known_of(whole) | view.true_of(count.atoms)
                yield Finding(Technique.MARK_TAKEN, Claims(0, rest), given, (*counts, count), atoms)


def black_taken(view: View) -> Iterator[Finding]:
    """A colour has a few holes left. Whichever it is in, it takes a row's last black."""
    for places, _, first in view.board.colours:
        if first & view.true and not places & view.true and (left := places & view.open):
            for count, atoms, need in view.blacks:
                if need == 1 and not left & ~atoms and atoms != left:
                    given = Claims(first, places & view.false) | view.true_of(count.atoms)
                    yield Finding(
                        Technique.BLACK_TAKEN, Claims(0, atoms & ~left), given, (count,), left
                    )
