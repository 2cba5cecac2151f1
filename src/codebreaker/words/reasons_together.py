"""Why a step holds, for the techniques that weigh several things together."""

from codebreaker.coach.reasoning.steps import Atom, Step, Tally
from codebreaker.words.claims import all_of, colours_of, holes_text, one_of
from codebreaker.words.language import _, either, listed, ngettext, sentences
from codebreaker.words.pegs import peg
from codebreaker.words.reasons import amount, room_text


def _needs(tally: Tally) -> str:
    """A row, less what is known of it."""
    facts = {
        "row": tally.row,
        "marks": amount(tally, tally.need),
        "pegs": one_of(tally.open) if tally.need == 1 else all_of(tally.open),
    }
    if tally.found:
        found = all_of(tally.found)
        return _("Apart from {found}, row {row} needs {marks} from {pegs}.", found=found, **facts)
    return _("Row {row} needs {marks} from {pegs}.", **facts)


def _only_in(tally: Tally, other: Tally) -> list[Atom]:
    return [atom for atom in tally.open if atom not in other.open]


def _as_they_stand(step: Step) -> bool:
    return not any(tally.found or tally.lost for tally in step.tallies)


def _difference(step: Step) -> str:
    """Two rows side by side: as they stand, or else less what is known."""
    low, high = step.tallies
    own, other, extra = _only_in(high, low), _only_in(low, high), high.need - low.need
    if not (_as_they_stand(step) and own and other):
        return sentences(_needs(low), _needs(high))
    facts = {"rows": listed(sorted((low.row, high.row))), "row": high.row}
    if low.of_blacks and not extra:
        return _(
            "Rows {rows} differ only in {holes}, and got the same number of blacks.",
            holes=holes_text((*own, *other)),
            **facts,
        )
    if low.of_blacks:
        return ngettext(
            "Rows {rows} differ only in {holes}, and row {row} got {n} more black.",
            "Rows {rows} differ only in {holes}, and row {row} got {n} more blacks.",
            extra,
            holes=holes_text((*own, *other)),
            **facts,
        )
    return ngettext(
        "Rows {rows} have the same colours, except that row {row} has {pegs} instead of {others}. "
        "It got {n} more mark.",
        "Rows {rows} have the same colours, except that row {row} has {pegs} instead of {others}. "
        "It got {n} more marks.",
        extra,
        pegs=all_of(own),
        others=all_of(other),
        **facts,
    )


def compare(step: Step) -> str:
    low, high = step.tallies
    own, extra = _only_in(high, low), high.need - low.need
    rows = {"row": high.row, "other": low.row}
    if step.impossible and own:
        why = _("But {pegs} alone cannot make up the difference.", pegs=all_of(own))
    elif step.impossible:
        why = _("But whatever counts for row {row} counts for row {other} too.", **rows)
    elif not extra:
        why = _("What row {row} needs is already enough for row {other}.", **rows)
    elif _as_they_stand(step) and extra == len(own):
        why = ""
    else:
        some = one_of(own) if extra == 1 else all_of(own)
        why = _("Only {pegs} can make up the difference.", pegs=some)
        if rivals := [atom for atom in step.settled(False) if atom in low.open]:
            too_many = _(
                "With {pegs}, row {other} would get too many.", pegs=one_of(rivals), **rows
            )
            why = sentences(why, too_many)
    return sentences(_difference(step), why)


def blacks_gained(step: Step) -> str:
    low, high = step.tallies
    if len(_only_in(low, high)) == len(_only_in(high, low)) == 1:
        why = _(
            "A black in {holes} would count for one of the rows, but not for the other.",
            holes=holes_text(step.settled(False)),
        )
    else:
        why = _(
            "A black for {pegs} would count for row {other} alone, and leave row {row} short.",
            pegs=one_of(step.settled(False)),
            row=high.row,
            other=low.row,
        )
    return sentences(_difference(step), why)


def add_rows(step: Step) -> str:
    """`about` is the pegs that the code is known to have."""
    need = sum(tally.need for tally in step.tallies)
    total = need + len(step.about)
    atoms = [atom for tally in step.tallies for atom in tally.open]
    shared = [atom for atom in dict.fromkeys(atoms) if atoms.count(atom) > 1]
    is_plain = len(step.tallies) > 1 and not shared and _as_they_stand(step)
    if is_plain:
        rows = listed(tally.row for tally in step.tallies)
        read = _("Rows {rows} share no colour, and got {n} marks in all.", rows=rows, n=need)
    else:
        read = sentences(*map(_needs, step.tallies))
    if step.about:
        makes = _("Counting {pegs} too, that makes {n} pegs.", pegs=all_of(step.about), n=total)
    else:
        makes = _("That makes {n} pegs.", n=total) if total > step.holes else ""
    return sentences(read, makes, _outcome_of_adding(step, total, shared))


def _outcome_of_adding(step: Step, total: int, shared: list[Atom]) -> str:
    holes = {"holes": step.holes}
    if shared and step.impossible:
        return _(
            "But the code has only {holes}, and only {pegs} can count for both rows.",
            pegs=all_of(shared),
            **holes,
        )
    if shared:
        return _(
            "The code has only {holes}: {pegs} must count for both rows, and no peg is left over.",
            pegs=all_of(shared),
            **holes,
        )
    if total > step.holes:
        return _("But the code has only {holes}.", **holes)
    if total == step.holes:
        return _("That is the whole code: no peg is left over.")
    if step.impossible:
        return _("But the code has {holes} pegs, and nothing is left to fill it up.", **holes)
    if true := step.settled(True):
        return _(
            "The code has {holes} pegs, and it cannot be filled up without {pegs}.",
            pegs=all_of(true),
            **holes,
        )
    return room_text(step.holes - total)


def add_blacks(step: Step) -> str:
    facts = {
        "rows": listed(tally.row for tally in step.tallies),
        "count": sum(tally.need for tally in step.tallies),
        "holes": holes_text(atom for tally in step.tallies for atom in tally.open),
    }
    if step.impossible:
        return _(
            "But rows {rows} still need {count} blacks from {holes}, "
            "and no hole can give one to two of these rows.",
            **facts,
        )
    return _(
        "Rows {rows} still need {count} blacks from {holes}, and no hole can give one to two of "
        "these rows. Each of those holes must match one of the rows.",
        **facts,
    )


def reserved_holes(step: Step) -> str:
    facts = {
        "pegs": all_of(atom for atom in step.about if atom.count),
        "holes": holes_text(step.about),
    }
    if step.impossible:
        return _("But the code has {pegs}, and they cannot all fit in {holes}.", **facts)
    return _("The code has {pegs}, and they can go only in {holes}. That fills them.", **facts)


def mark_taken(step: Step) -> str:
    *blacks, marks = step.tallies
    colours = either(map(peg, colours_of(step.about)))
    if blacks:
        first = _needs(blacks[0])
    else:
        first = _("Hole {hole} can only be {colours}.", hole=step.about[0].hole, colours=colours)
    if marks.found:
        return sentences(first, _("Any of those takes the last mark of row {row}.", row=marks.row))
    return sentences(first, _("Any of those takes the only mark of row {row}.", row=marks.row))


def black_taken(step: Step) -> str:
    (tally,) = step.tallies
    holes = either(atom.hole for atom in step.about)
    first = _("{colour} must be in hole {holes}.", colour=peg(step.about[0].colour), holes=holes)
    if tally.found:
        return sentences(first, _("Any of those takes the last black of row {row}.", row=tally.row))
    return sentences(first, _("Any of those takes the only black of row {row}.", row=tally.row))
