"""What is known of a code, as parts of sentences."""

from collections.abc import Iterable, Iterator, Sequence

from codebreaker.coach.reasoning.steps import A_REPEAT, Atom, Claim
from codebreaker.core.colours import Colour
from codebreaker.words.pegs import peg, pegs
from codebreaker.words.wording import Wording

# More pegs of a row than this are named by their holes alone.
_MOST_NAMED = 2


def clauses(say: Wording, claims: Sequence[Claim]) -> list[str]:
    """Each can stand as a sentence, or follow "so"."""
    if list(claims) == [A_REPEAT]:
        return [say("a colour must repeat")]
    true = [atom for atom, holds in claims if holds]
    false = [atom for atom, holds in claims if not holds]
    return [
        *(
            say("hole {hole} is {colour}", hole=x.hole, colour=peg(x.colour))
            for x in true
            if x.hole
        ),
        *_counts(
            say,
            {atom.colour: atom.count for atom in true if atom.count},
            {atom.colour: atom.count - 1 for atom in false if atom.count},
        ),
        *_not_there(say, [atom for atom in false if atom.hole]),
    ]


def claims_text(say: Wording, claims: Sequence[Claim]) -> str:
    *others, last = clauses(say, claims)
    return say("{others}, and {last}", others=", ".join(others), last=last) if others else last


def _counts(say: Wording, least: dict[Colour, int], most: dict[Colour, int]) -> Iterator[str]:
    exact = {colour: count for colour, count in least.items() if most.get(colour) == count}
    least = {colour: count for colour, count in least.items() if colour not in exact}
    most = {colour: count for colour, count in most.items() if colour not in exact}
    for colour, n in exact.items():
        yield say.plural(
            "exactly {n} peg is {colour}", "exactly {n} pegs are {colour}", n, colour=peg(colour)
        )
    if some := _with(least, 1):
        yield say.plural(
            "{colours} is in the code",
            "{colours} are in the code",
            len(some),
            colours=pegs(say, some),
        )
    for colour, n in least.items():
        if n > 1:
            yield say("at least {n} pegs are {colour}", n=n, colour=peg(colour))
    if some := _with(most, 0):
        yield say.plural(
            "{colours} is not in the code",
            "{colours} are not in the code",
            len(some),
            colours=pegs(say, some),
        )
    for n in sorted(set(most.values()) - {0}):
        yield _no_copy(say, n + 1, say.neither(map(peg, _with(most, n))))


def _with(counts: dict[Colour, int], count: int) -> str:
    return "".join(colour for colour in counts if counts[colour] == count)


def _not_there(say: Wording, atoms: list[Atom]) -> Iterator[str]:
    """By hole or by colour, whichever is shorter. Those that share a list share a clause."""
    by_hole: dict[str, list[int | None]] = {}
    for hole in dict.fromkeys(atom.hole for atom in atoms):
        by_hole.setdefault("".join(x.colour for x in atoms if x.hole == hole), []).append(hole)
    if len({atom.colour for atom in atoms}) < len(by_hole):
        colours = dict.fromkeys(atom.colour for atom in atoms)
        by_hole = {each: [x.hole for x in atoms if x.colour == each] for each in colours}
    for some, holes in by_hole.items():
        yield say.plural(
            "hole {holes} is not {colours}",
            "holes {holes} are not {colours}",
            len(holes),
            holes=say.listed(holes),
            colours=say.neither(map(peg, some)),
        )


def _no_copy(say: Wording, count: int, colours: str) -> str:
    if count == 2:
        return say("there is no second {colours}", colours=colours)
    if count == 3:
        return say("there is no third {colours}", colours=colours)
    return say("there is no {n}th {colours}", n=count, colours=colours)


def atom_text(say: Wording, atom: Atom) -> str:
    """As a peg: red, a second red, or red in hole 2."""
    colour = peg(atom.colour)
    if atom.hole:
        return say("{colour} in hole {hole}", colour=colour, hole=atom.hole)
    match atom.count:
        case None | 0 | 1:
            return say.in_context("one peg of a colour", "{colour}", colour=colour)
        case 2:
            return say("a second {colour}", colour=colour)
        case 3:
            return say("a third {colour}", colour=colour)
    return say("a {n}th {colour}", n=atom.count, colour=colour)


def pegs_text(say: Wording, colour: Colour, count: int) -> str:
    if say.is_lock:
        return say.plural(
            "{n} copy of {colour}", "{n} copies of {colour}", count, colour=peg(colour)
        )
    return say.plural("{n} {colour} peg", "{n} {colour} pegs", count, colour=peg(colour))


def all_of(say: Wording, atoms: Iterable[Atom]) -> str:
    """Red and a second red are 2 red pegs."""
    some, parts = list(atoms), []
    if len(some) > _MOST_NAMED and some[0].hole:
        return say("the pegs in {holes}", holes=holes_text(say, some))
    for atom in some:
        copies = [each for each in some if each.count and each.colour == atom.colour]
        if len(copies) < 2 or copies[0].count != 1:
            parts.append(atom_text(say, atom))
        elif atom == copies[0]:
            parts.append(pegs_text(say, atom.colour, len(copies)))
    return say.listed(parts)


def one_of(say: Wording, atoms: Sequence[Atom]) -> str:
    """If only one is to count, a second red never comes before the first."""
    if len(atoms) > _MOST_NAMED and atoms[0].hole:
        return say("the peg in hole {holes}", holes=say.either(atom.hole for atom in atoms))
    later = {Atom(atom.colour, count=atom.count + 1) for atom in atoms if atom.count}
    return say.either(atom_text(say, atom) for atom in atoms if atom not in later)


def holes_text(say: Wording, atoms: Iterable[Atom]) -> str:
    holes = sorted({atom.hole for atom in atoms if atom.hole})
    return say.plural("hole {holes}", "holes {holes}", len(holes), holes=say.listed(holes))


def colours_of(atoms: Iterable[Atom]) -> str:
    return "".join(dict.fromkeys(atom.colour for atom in atoms))
