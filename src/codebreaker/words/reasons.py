"""Why a step holds, for the techniques that look at one row, hole or colour."""

from codebreaker.coach.reasoning.steps import Step, Tally
from codebreaker.core.marks import UNKNOWN, Marks
from codebreaker.words.claims import all_of, colours_of, holes_text, pegs_text
from codebreaker.words.pegs import blacks_text, marks_text, peg, pegs, whites_text
from codebreaker.words.wording import Wording, capitalised, sentences


def amount(say: Wording, tally: Tally, count: int) -> str:
    return (
        blacks_text(say, count) if tally.of_blacks else say.plural("{n} mark", "{n} marks", count)
    )


def _got(say: Wording, tally: Tally) -> dict[str, object]:
    return {"row": tally.row, "marks": amount(say, tally, tally.count)}


def none(say: Wording, step: Step) -> str:
    (tally,) = step.tallies
    if not step.impossible:
        said = say("Row {row} got no black.", row=tally.row)
        return said if tally.of_blacks else say("Row {row} got no marks.", row=tally.row)
    facts = {"row": tally.row, "pegs": all_of(say, tally.found[:1])}
    if tally.of_blacks:
        return say("But row {row} got no black, and {pegs} would have earned one.", **facts)
    return say("But row {row} got no marks, and {pegs} would have earned one.", **facts)


def explained(say: Wording, step: Step) -> str:
    (tally,) = step.tallies
    facts = {**_got(say, tally), "pegs": all_of(say, tally.found)}
    if step.impossible:
        return say(
            "But row {row} got only {marks}, and {pegs} would have earned {n}.",
            n=len(tally.found),
            **facts,
        )
    return say.plural(
        "Row {row} got only {marks}, and {pegs} explains it.",
        "Row {row} got only {marks}, and {pegs} explain them.",
        tally.count,
        **facts,
    )


def needed(say: Wording, step: Step) -> str:
    (tally,) = step.tallies
    left = (*tally.found, *tally.open)
    if not left:
        return say(
            "But row {row} got {marks}, and none of its pegs could earn one.", **_got(say, tally)
        )
    if step.impossible:
        return say(
            "But row {row} got {marks}, and only {pegs} could earn one.",
            pegs=all_of(say, left),
            **_got(say, tally),
        )
    if not tally.lost:
        return say("Row {row} got {marks}, one for every peg.", **_got(say, tally))
    return _only_earners(say, tally, all_of(say, left))


def _only_earners(say: Wording, tally: Tally, earners: str) -> str:
    return say.plural(
        "Row {row} got {marks}, and only {pegs} can earn it.",
        "Row {row} got {marks}, and only {pegs} can earn them.",
        tally.count,
        pegs=earners,
        **_got(say, tally),
    )


def only_colour(say: Wording, step: Step) -> str:
    hole = step.about[0].hole
    if step.impossible:
        return say("But that leaves no colour for hole {hole}.", hole=hole)
    return say("Every other colour is ruled out for hole {hole}.", hole=hole)


def only_place(say: Wording, step: Step) -> str:
    *places, copy = step.about
    colour, count = peg(copy.colour), copy.count or 0
    if not places:
        return say("But {colour} is in the code, and no hole is left for it.", colour=colour)
    facts = {"colour": colour, "holes": holes_text(say, places)}
    if step.impossible:
        return say("But {n} pegs are {colour}, and they can go only in {holes}.", n=count, **facts)
    return say.plural(
        "{colour} is in the code, and it can go only in {holes}.",
        "At least {n} pegs are {colour}, and they can go only in {holes}.",
        count,
        **facts,
    )


def no_place(say: Wording, step: Step) -> str:
    *places, copy = step.about
    if not places:
        return say("No hole is left for {colour}.", colour=peg(copy.colour))
    return say(
        "{colour} can go only in {holes}.", colour=peg(copy.colour), holes=holes_text(say, places)
    )


def all_placed(say: Wording, step: Step) -> str:
    *places, one_too_many = step.about
    facts = {"colour": peg(one_too_many.colour), "holes": holes_text(say, places)}
    most = (one_too_many.count or 0) - 1
    if step.impossible:
        return say(
            "But that puts {colour} in {holes}, and the code has at most {n}.", n=most, **facts
        )
    return say.plural(
        "The code has {colour} only once, and it is in {holes}.",
        "The code has {colour} only {n} times, in {holes}.",
        most,
        **facts,
    )


def count_pegs(say: Wording, step: Step) -> str:
    """`about` is the pegs that the code must have, or else all that it may have."""
    if not step.about:
        return say("But that leaves no colour at all.")
    facts = {"pegs": all_of(say, step.about), "holes": step.holes}
    if step.impossible and len(step.about) > step.holes:
        return say("But {pegs} are too many for {holes} holes.", **facts)
    if step.impossible:
        return say("But only {pegs} would be left to fill {holes} holes.", **facts)
    if step.settled(True):
        colours = pegs(say, colours_of(step.about))
        return say("All {holes} holes must be filled from {colours}.", colours=colours, **facts)
    if len(step.about) == step.holes:
        return say("The code has {pegs}. That is all {holes} pegs.", **facts)
    return sentences(
        say("The code has {pegs}.", **facts), room_text(say, step.holes - len(step.about))
    )


def room_text(say: Wording, spare: int) -> str:
    return say.plural(
        "That leaves room for only {n} more peg.", "That leaves room for only {n} more pegs.", spare
    )


def repeated_colour(say: Wording, step: Step) -> str:
    (tally,) = step.tallies
    true, false = step.settled(True), step.settled(False)
    if len(colours := colours_of(tally.open)) == 1 and true:
        if tally.found:
            return say(
                "Row {row} got {marks}. Apart from {found}, only {colour} can earn any.",
                found=all_of(say, tally.found),
                colour=peg(colours),
                **_got(say, tally),
            )
        return _only_earners(
            say, tally, say.in_context("all pegs of a colour", "{colour}", colour=peg(colours))
        )
    if true:
        too_few = say.either(_how_many(say, atom.colour, (atom.count or 0) - 1) for atom in true)
        return say(
            "Row {row} got {marks}. With {pegs} in the code, it would have got fewer.",
            pegs=too_few,
            **_got(say, tally),
        )
    too_many = say.either(
        _how_many(say, atom.colour, atom.count or 0, is_few=False) for atom in false
    )
    return say(
        "Row {row} got only {marks}. With {pegs} in the code, it would have got more.",
        pegs=too_many,
        **_got(say, tally),
    )


def _how_many(say: Wording, colour: str, count: int, is_few: bool = True) -> str:
    if not count:
        return say("no {colour}", colour=peg(colour))
    counted = pegs_text(say, colour, count)
    return say("only {pegs}", pegs=counted) if is_few else counted


def whites_explained(say: Wording, step: Step) -> str:
    marks, blacks = step.tallies
    count = marks.count - blacks.count
    facts = {"row": marks.row, "whites": whites_text(say, count)}
    if step.impossible and not count:
        return say(
            "But row {row} got no white, and {pegs} would have earned one.",
            pegs=all_of(say, step.about[:1]),
            **facts,
        )
    if step.impossible:
        return say(
            "But row {row} got only {marks}, and {pegs} would have earned {n}.",
            marks=whites_text(say, count),
            pegs=all_of(say, step.about),
            n=len(step.about),
            **facts,
        )
    if count:
        first = say.plural(
            "Row {row} got only {whites}, and it is for {pegs}, which belongs in another hole.",
            "Row {row} got only {whites}, and they are for {pegs}, which belong in other holes.",
            count,
            pegs=all_of(say, step.about),
            **facts,
        )
    else:
        first = say("Row {row} got no white.", **facts)
    atom, holds = step.settles[0]
    if holds:
        second = say(
            "{colour} would add a white, unless it is in {holes}.",
            colour=peg(atom.colour),
            holes=holes_text(say, step.settled(True)),
        )
    elif atom.count == 1:
        second = say("{colour} in another hole would add a white.", colour=peg(atom.colour))
    elif atom.count:
        second = say("{pegs} would add a white.", pegs=capitalised(all_of(say, [atom])))
    else:
        holes = say.either(each.hole for each in step.settled(False))
        second = say(
            "{colour} in hole {holes} would add a white.", colour=peg(atom.colour), holes=holes
        )
    return sentences(first, second)


def recall(say: Wording, step: Step) -> str:
    *marks, blacks = step.tallies
    got = marks_text(say, Marks(blacks.count, marks[0].count - blacks.count if marks else UNKNOWN))
    return say("Keep row {row} in mind: it got {marks}.", row=blacks.row, marks=got)


def try_all(say: Wording, _step: Step) -> str:
    return say("No short reason is left. Try the codes one by one: only one fits every row.")
