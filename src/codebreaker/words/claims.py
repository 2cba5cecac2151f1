"""What is known of a code, as parts of sentences."""

from collections.abc import Iterable, Iterator, Sequence

from codebreaker.coach.reasoning.steps import Atom, Claim
from codebreaker.core.colours import Colour
from codebreaker.words.language import _, either, listed, neither, ngettext, pgettext
from codebreaker.words.pegs import peg, pegs


def clauses(claims: Sequence[Claim]) -> list[str]:
    """Each can stand as a sentence, or follow "so"."""
    true = [atom for atom, holds in claims if holds]
    false = [atom for atom, holds in claims if not holds]
    return [
        *(_("hole {hole} is {colour}", hole=x.hole, colour=peg(x.colour)) for x in true if x.hole),
        *_counts(
            {atom.colour: atom.count for atom in true if atom.count},
            {atom.colour: atom.count - 1 for atom in false if atom.count},
        ),
        *_not_there([atom for atom in false if atom.hole]),
    ]


def claims_text(claims: Sequence[Claim]) -> str:
    *others, last = clauses(claims)
    return _("{others}, and {last}", others=", ".join(others), last=last) if others else last


def _counts(least: dict[Colour, int], most: dict[Colour, int]) -> Iterator[str]:
    exact = {colour: count for colour, count in least.items() if most.get(colour) == count}
    least = {colour: count for colour, count in least.items() if colour not in exact}
    most = {colour: count for colour, count in most.items() if colour not in exact}
    for colour, n in exact.items():
        yield ngettext(
            "exactly {n} peg is {colour}", "exactly {n} pegs are {colour}", n, colour=peg(colour)
        )
    if some := _with(least, 1):
        yield ngettext(
            "{colours} is in the code", "{colours} are in the code", len(some), colours=pegs(some)
        )
    for colour, n in least.items():
        if n > 1:
            yield _("at least {n} pegs are {colour}", n=n, colour=peg(colour))
    if some := _with(most, 0):
        yield ngettext(
            "{colours} is not in the code",
            "{colours} are not in the code",
            len(some),
            colours=pegs(some),
        )
    for n in sorted(set(most.values()) - {0}):
        yield _no_copy(n + 1, neither(map(peg, _with(most, n))))


def _with(counts: dict[Colour, int], count: int) -> str:
    return "".join(colour for colour in counts if counts[colour] == count)


def _not_there(atoms: list[Atom]) -> Iterator[str]:
    """By hole or by colour, whichever is shorter. Those that share a list share a clause."""
    by_hole: dict[str, list[int | None]] = {}
    for hole in dict.fromkeys(atom.hole for atom in atoms):
        by_hole.setdefault("".join(x.colour for x in atoms if x.hole == hole), []).append(hole)
    if len({atom.colour for atom in atoms}) < len(by_hole):
        colours = dict.fromkeys(atom.colour for atom in atoms)
        by_hole = {each: [x.hole for x in atoms if x.colour == each] for each in colours}
    for some, holes in by_hole.items():
        yield ngettext(
            "hole {holes} is not {colours}",
            "holes {holes} are not {colours}",
            len(holes),
            holes=listed(holes),
            colours=neither(map(peg, some)),
        )


def _no_copy(count: int, colours: str) -> str:
    if count == 2:
        return _("there is no second {colours}", colours=colours)
    if count == 3:
        return _("there is no third {colours}", colours=colours)
    return _("there is no {n}th {colours}", n=count, colours=colours)


def atom_text(atom: Atom) -> str:
    """As a peg: red, a second red, or red in hole 2."""
    colour = peg(atom.colour)
    if atom.hole:
        return _("{colour} in hole {hole}", colour=colour, hole=atom.hole)
    match atom.count:
        case None | 0 | 1:
            return pgettext("one peg of a colour", "{colour}", colour=colour)
        case 2:
            return _("a second {colour}", colour=colour)
        case 3:
            return _("a third {colour}", colour=colour)
    return _("a {n}th {colour}", n=atom.count, colour=colour)


def pegs_text(colour: Colour, count: int) -> str:
    return ngettext("{n} {colour} peg", "{n} {colour} pegs", count, colour=peg(colour))


def all_of(atoms: Iterable[Atom]) -> str:
    """Red and a second red are 2 red pegs."""
    some, parts = list(atoms), []
    for atom in some:
        copies = [each for each in some if each.count and each.colour == atom.colour]
        if len(copies) < 2 or copies[0].count != 1:
            parts.append(atom_text(atom))
        elif atom == copies[0]:
            parts.append(pegs_text(atom.colour, len(copies)))
    return listed(parts)


def one_of(atoms: Sequence[Atom]) -> str:
    """If only one is to count, a second red never comes before the first."""
    later = {Atom(atom.colour, count=atom.count + 1) for atom in atoms if atom.count}
    return either(atom_text(atom) for atom in atoms if atom not in later)


def holes_text(atoms: Iterable[Atom]) -> str:
    holes = sorted({atom.hole for atom in atoms if atom.hole})
    return ngettext("hole {holes}", "holes {holes}", len(holes), holes=listed(holes))


def colours_of(atoms: Iterable[Atom]) -> str:
    return "".join(dict.fromkeys(atom.colour for atom in atoms))
