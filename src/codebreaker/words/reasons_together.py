"""Why a step holds, for the techniques that weigh several things together."""

from functools import partial

from codebreaker.coach.reasoning.steps import A_REPEAT, Atom, Step, Tally
from codebreaker.words.claims import all_of, colours_of, holes_text, one_of
from codebreaker.words.pegs import peg, rows_text
from codebreaker.words.reasons import amount, room_text
from codebreaker.words.wording import Wording, sentences


def _needs(say: Wording, tally: Tally) -> str:
    """A row, less what is known of it."""
    facts = {
        "row": tally.row,
        "marks": amount(say, tally, tally.need),
        "pegs": one_of(say, tally.open) if tally.need == 1 else all_of(say, tally.open),
    }
    if tally.found:
        found = all_of(say, tally.found)
        return say("Apart from {found}, row {row} needs {marks} from {pegs}.", found=found, **facts)
    return say("Row {row} needs {marks} from {pegs}.", **facts)


def _uses_up(say: Wording, tally: Tally) -> str:
    if tally.of_blacks:
        return say.plural(
            "That uses up the only black of row {row}.",
            "That uses up the blacks of row {row}.",
            tally.count,
            row=tally.row,
        )
    return say.plural(
        "That uses up the only mark of row {row}.",
        "That uses up the marks of row {row}.",
        tally.count,
        row=tally.row,
    )


def _only_in(tally: Tally, other: Tally) -> list[Atom]:
    return [atom for atom in tally.open if atom not in other.open]


def _as_they_stand(step: Step) -> bool:
    return not any(tally.found or tally.lost for tally in step.tallies)


def _difference(say: Wording, step: Step) -> str:
    """Two rows side by side: as they stand, or else less what is known."""
    low, high = step.tallies
    own, other, extra = _only_in(high, low), _only_in(low, high), high.need - low.need
    if not (_as_they_stand(step) and own and other):
        return sentences(_needs(say, low), _needs(say, high))
    facts = {"rows": say.listed(sorted((low.row, high.row))), "row": high.row}
    if low.of_blacks and not extra:
        return say(
            "Rows {rows} differ only in {holes}, and got the same number of blacks.",
            holes=holes_text(say, (*own, *other)),
            **facts,
        )
    if low.of_blacks:
        return say.plural(
            "Rows {rows} differ only in {holes}, and row {row} got {n} more black.",
            "Rows {rows} differ only in {holes}, and row {row} got {n} more blacks.",
            extra,
            holes=holes_text(say, (*own, *other)),
            **facts,
        )
    return say.plural(
        "Rows {rows} have the same colours, except that row {row} has {pegs} instead of {others}. "
        "It got {n} more mark.",
        "Rows {rows} have the same colours, except that row {row} has {pegs} instead of {others}. "
        "It got {n} more marks.",
        extra,
        pegs=all_of(say, own),
        others=all_of(say, other),
        **facts,
    )


def compare(say: Wording, step: Step) -> str:
    low, high = step.tallies
    own, extra = _only_in(high, low), high.need - low.need
    rows = {"row": high.row, "other": low.row}
    if step.impossible and own:
        why = say("But {pegs} alone cannot make up the difference.", pegs=all_of(say, own))
    elif step.impossible:
        why = say("But whatever counts for row {row} counts for row {other} too.", **rows)
    elif not extra:
        return sentences(_needs(say, high), _uses_up(say, low))
    elif _as_they_stand(step) and extra == len(own):
        why = ""
    else:
        some = one_of(say, own) if extra == 1 else all_of(say, own)
        why = say("Only {pegs} can make up the difference.", pegs=some)
        if rivals := [atom for atom in step.settled(False) if atom in low.open]:
            too_many = say(
                "With {pegs}, row {other} would get too many.", pegs=one_of(say, rivals), **rows
            )
            why = sentences(why, too_many)
    return sentences(_difference(say, step), why)


def blacks_gained(say: Wording, step: Step) -> str:
    low, high = step.tallies
    if len(_only_in(low, high)) == len(_only_in(high, low)) == 1:
        why = say(
            "A black in {holes} would count for one of the rows, but not for the other.",
            holes=holes_text(say, step.settled(False)),
        )
    else:
        why = say(
            "A black for {pegs} would count for row {other} alone, and leave row {row} short.",
            pegs=one_of(say, step.settled(False)),
            row=high.row,
            other=low.row,
        )
    return sentences(_difference(say, step), why)


def add_rows(say: Wording, step: Step) -> str:
    """`about` is the pegs that the code is known to have."""
    if A_REPEAT in step.settles:
        return _must_repeat(say, step)
    need = sum(tally.need for tally in step.tallies)
    total = need + len(step.about)
    atoms = [atom for tally in step.tallies for atom in tally.open]
    shared = [atom for atom in dict.fromkeys(atoms) if atoms.count(atom) > 1]
    is_plain = len(step.tallies) > 1 and not shared and _as_they_stand(step)
    if is_plain:
        rows = say.listed(tally.row for tally in step.tallies)
        read = say("Rows {rows} share no colour, and got {n} marks in all.", rows=rows, n=need)
    else:
        read = sentences(*map(partial(_needs, say), step.tallies))
    if step.about:
        makes = say(
            "Counting {pegs} too, that makes {n} pegs.", pegs=all_of(say, step.about), n=total
        )
    else:
        makes = say("That makes {n} pegs.", n=total) if total > step.holes else ""
    return sentences(read, makes, _outcome_of_adding(say, step, total, shared))


def _must_repeat(say: Wording, step: Step) -> str:
    """`about` is the colours that the rows lack."""
    count = sum(tally.count for tally in step.tallies)
    facts = {
        "rows": rows_text(say, step.rows),
        "marks": say.plural("{n} mark", "{n} marks", count),
        "holes": step.holes,
    }
    if not step.about:
        return say("Every colour was tried in {rows}, for only {marks} in all.", **facts)
    colours = all_of(say, step.about)
    if not count:
        return say("After {rows}, only {colours} can fill {holes} holes.", colours=colours, **facts)
    return say(
        "Every colour but {colours} was tried in {rows}, for only {marks}. "
        "That leaves too few colours for {holes} holes.",
        colours=colours,
        **facts,
    )


def _outcome_of_adding(say: Wording, step: Step, total: int, shared: list[Atom]) -> str:
    holes = {"holes": step.holes}
    if shared and step.impossible:
        return say(
            "But the code has only {holes}, and only {pegs} can count for both rows.",
            pegs=all_of(say, shared),
            **holes,
        )
    if shared:
        return say(
            "The code has only {holes}: {pegs} must count for both rows, and no peg is left over.",
            pegs=all_of(say, shared),
            **holes,
        )
    if total > step.holes:
        return say("But the code has only {holes}.", **holes)
    if total == step.holes:
        return say("That is the whole code: no peg is left over.")
    if step.impossible:
        return say("But the code has {holes} pegs, and nothing is left to fill it up.", **holes)
    if true := step.settled(True):
        return say(
            "The code has {holes} pegs, and it cannot be filled up without {pegs}.",
            pegs=all_of(say, true),
            **holes,
        )
    return room_text(say, step.holes - total)


def add_blacks(say: Wording, step: Step) -> str:
    facts = {
        "rows": say.listed(tally.row for tally in step.tallies),
        "count": sum(tally.need for tally in step.tallies),
        "holes": holes_text(say, (atom for tally in step.tallies for atom in tally.open)),
    }
    need = say("Rows {rows} still need {count} blacks from {holes}.", **facts)
    if step.impossible:
        return sentences(need, say("But each hole can give only one of those."))
    return sentences(need, say("Each hole can give only one, so each must match one of the rows."))


def reserved_holes(say: Wording, step: Step) -> str:
    facts = {
        "pegs": all_of(say, (atom for atom in step.about if atom.count)),
        "holes": holes_text(say, step.about),
    }
    if step.impossible:
        return say("But the code has {pegs}, and they cannot all fit in {holes}.", **facts)
    return say("The code has {pegs}, and they can go only in {holes}. That fills them.", **facts)


def mark_taken(say: Wording, step: Step) -> str:
    *blacks, marks = step.tallies
    colours = say.either(map(peg, colours_of(step.about)))
    if blacks:
        first = _needs(say, blacks[0])
    else:
        first = say("Hole {hole} can only be {colours}.", hole=step.about[0].hole, colours=colours)
    return sentences(first, _uses_up(say, marks))


def black_taken(say: Wording, step: Step) -> str:
    (tally,) = step.tallies
    holes = say.either(atom.hole for atom in step.about)
    first = say("{colour} must be in hole {holes}.", colour=peg(step.about[0].colour), holes=holes)
    return sentences(first, _uses_up(say, tally))
