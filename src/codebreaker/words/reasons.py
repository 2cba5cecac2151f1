"""Why a step holds, for the techniques that look at one row, hole or colour."""

from codebreaker.coach.reasoning.steps import Step, Tally
from codebreaker.core.marks import UNKNOWN, Marks
from codebreaker.words.claims import all_of, colours_of, holes_text, pegs_text
from codebreaker.words.language import _, capitalised, either, ngettext, pgettext, sentences
from codebreaker.words.pegs import blacks_text, marks_text, peg, pegs, whites_text


def amount(tally: Tally, count: int) -> str:
    return blacks_text(count) if tally.of_blacks else ngettext("{n} mark", "{n} marks", count)


def _got(tally: Tally) -> dict[str, object]:
    return {"row": tally.row, "marks": amount(tally, tally.count)}


def none(step: Step) -> str:
    (tally,) = step.tallies
    if not step.impossible:
        said = _("Row {row} got no black.", row=tally.row)
        return said if tally.of_blacks else _("Row {row} got no marks.", row=tally.row)
    facts = {"row": tally.row, "pegs": all_of(tally.found[:1])}
    if tally.of_blacks:
        return _("But row {row} got no black, and {pegs} would have earned one.", **facts)
    return _("But row {row} got no marks, and {pegs} would have earned one.", **facts)


def explained(step: Step) -> str:
    (tally,) = step.tallies
    facts = {**_got(tally), "pegs": all_of(tally.found)}
    if step.impossible:
        return _(
            "But row {row} got only {marks}, and {pegs} would have earned {n}.",
            n=len(tally.found),
            **facts,
        )
    return ngettext(
        "Row {row} got only {marks}, and {pegs} explains it.",
        "Row {row} got only {marks}, and {pegs} explain them.",
        tally.count,
        **facts,
    )


def needed(step: Step) -> str:
    (tally,) = step.tallies
    left = (*tally.found, *tally.open)
    if not left:
        return _("But row {row} got {marks}, and none of its pegs could earn one.", **_got(tally))
    if step.impossible:
        return _(
            "But row {row} got {marks}, and only {pegs} could earn one.",
            pegs=all_of(left),
            **_got(tally),
        )
    if not tally.lost:
        return _("Row {row} got {marks}, one for every peg.", **_got(tally))
    return _only_earners(tally, all_of(left))


def _only_earners(tally: Tally, earners: str) -> str:
    return ngettext(
        "Row {row} got {marks}, and only {pegs} can earn it.",
        "Row {row} got {marks}, and only {pegs} can earn them.",
        tally.count,
        pegs=earners,
        **_got(tally),
    )


def only_colour(step: Step) -> str:
    hole = step.about[0].hole
    if step.impossible:
        return _("But that leaves no colour for hole {hole}.", hole=hole)
    return _("Every other colour is ruled out for hole {hole}.", hole=hole)


def only_place(step: Step) -> str:
    *places, copy = step.about
    colour, count = peg(copy.colour), copy.count or 0
    if not places:
        return _("But {colour} is in the code, and no hole is left for it.", colour=colour)
    facts = {"colour": colour, "holes": holes_text(places)}
    if step.impossible:
        return _("But {n} pegs are {colour}, and they can go only in {holes}.", n=count, **facts)
    return ngettext(
        "{colour} is in the code, and it can go only in {holes}.",
        "At least {n} pegs are {colour}, and they can go only in {holes}.",
        count,
        **facts,
    )


def no_place(step: Step) -> str:
    *places, copy = step.about
    if not places:
        return _("No hole is left for {colour}.", colour=peg(copy.colour))
    return _("{colour} can go only in {holes}.", colour=peg(copy.colour), holes=holes_text(places))


def all_placed(step: Step) -> str:
    *places, one_too_many = step.about
    facts = {"colour": peg(one_too_many.colour), "holes": holes_text(places)}
    most = (one_too_many.count or 0) - 1
    if step.impossible:
        return _(
            "But that puts {colour} in {holes}, and the code has at most {n}.", n=most, **facts
        )
    return ngettext(
        "The code has {colour} only once, and it is in {holes}.",
        "The code has {colour} only {n} times, in {holes}.",
        most,
        **facts,
    )


def count_pegs(step: Step) -> str:
    """`about` is the pegs that the code must have, or else all that it may have."""
    if not step.about:
        return _("But that leaves no colour at all.")
    facts = {"pegs": all_of(step.about), "holes": step.holes}
    if step.impossible and len(step.about) > step.holes:
        return _("But {pegs} are too many for {holes} holes.", **facts)
    if step.impossible:
        return _("But only {pegs} would be left to fill {holes} holes.", **facts)
    if step.settled(True):
        colours = pegs(colours_of(step.about))
        return _("All {holes} holes must be filled from {colours}.", colours=colours, **facts)
    if len(step.about) == step.holes:
        return _("The code has {pegs}. That is all {holes} pegs.", **facts)
    return sentences(_("The code has {pegs}.", **facts), room_text(step.holes - len(step.about)))


def room_text(spare: int) -> str:
    return ngettext(
        "That leaves room for only {n} more peg.", "That leaves room for only {n} more pegs.", spare
    )


def repeated_colour(step: Step) -> str:
    (tally,) = step.tallies
    true, false = step.settled(True), step.settled(False)
    if len(colours := colours_of(tally.open)) == 1 and true:
        if tally.found:
            return _(
                "Row {row} got {marks}. Apart from {found}, only {colour} can earn any.",
                found=all_of(tally.found),
                colour=peg(colours),
                **_got(tally),
            )
        return _only_earners(
            tally, pgettext("all pegs of a colour", "{colour}", colour=peg(colours))
        )
    if true:
        too_few = either(_how_many(atom.colour, (atom.count or 0) - 1) for atom in true)
        return _(
            "Row {row} got {marks}. With {pegs} in the code, it would have got fewer.",
            pegs=too_few,
            **_got(tally),
        )
    too_many = either(_how_many(atom.colour, atom.count or 0, is_few=False) for atom in false)
    return _(
        "Row {row} got only {marks}. With {pegs} in the code, it would have got more.",
        pegs=too_many,
        **_got(tally),
    )


def _how_many(colour: str, count: int, is_few: bool = True) -> str:
    if not count:
        return _("no {colour}", colour=peg(colour))
    if not is_few:
        return pegs_text(colour, count)
    return ngettext("only {n} {colour} peg", "only {n} {colour} pegs", count, colour=peg(colour))


def whites_explained(step: Step) -> str:
    marks, blacks = step.tallies
    count = marks.count - blacks.count
    facts = {"row": marks.row, "whites": whites_text(count)}
    if step.impossible and not count:
        return _(
            "But row {row} got no white, and {pegs} would have earned one.",
            pegs=all_of(step.about[:1]),
            **facts,
        )
    if step.impossible:
        return _(
            "But row {row} got only {marks}, and {pegs} would have earned {n}.",
            marks=whites_text(count),
            pegs=all_of(step.about),
            n=len(step.about),
            **facts,
        )
    if count:
        first = ngettext(
            "Row {row} got only {whites}, and it is for {pegs}, which belongs in another hole.",
            "Row {row} got only {whites}, and they are for {pegs}, which belong in other holes.",
            count,
            pegs=all_of(step.about),
            **facts,
        )
    else:
        first = _("Row {row} got no white.", **facts)
    atom, holds = step.settles[0]
    if holds or atom.count == 1:
        own = [each for each in (*blacks.lost, *blacks.open) if each.colour == atom.colour]
        facts = {"colour": peg(atom.colour), "holes": holes_text(own)}
        second = _("{colour} outside {holes} would add a white.", **facts)
    elif atom.count:
        second = _("{pegs} would add a white.", pegs=capitalised(all_of([atom])))
    else:
        holes = either(each.hole for each in step.settled(False))
        second = _(
            "{colour} in hole {holes} would add a white.", colour=peg(atom.colour), holes=holes
        )
    return sentences(first, second)


def recall(step: Step) -> str:
    *marks, blacks = step.tallies
    got = marks_text(Marks(blacks.count, marks[0].count - blacks.count if marks else UNKNOWN))
    return _("Keep row {row} in mind: it got {marks}.", row=blacks.row, marks=got)


def try_all(_step: Step) -> str:
    return _("No short reason is left. Try the codes one by one: only one fits every row.")
