"""The coach's reasoning: its steps, where to look for them, and why a row or a note is wrong."""

from collections.abc import Callable, Sequence

from codebreaker.coach.reasoning.steps import MOST_ROWS, Claim, Fact, Step, Technique, WrongNote
from codebreaker.core.message import Message
from codebreaker.words import reasons, reasons_together
from codebreaker.words.claims import claims_text, clauses, colours_of, holes_text
from codebreaker.words.pegs import peg, pegs, rows_text
from codebreaker.words.techniques import nudge
from codebreaker.words.wording import Wording, capitalised, first_short, in_cards, sentences

_REASONS: dict[Technique, Callable[[Wording, Step], str]] = {
    Technique.NO_MARKS: reasons.none,
    Technique.ONLY_COLOUR: reasons.only_colour,
    Technique.ALL_NEEDED: reasons.needed,
    Technique.MARKS_EXPLAINED: reasons.explained,
    Technique.NO_BLACKS: reasons.none,
    Technique.BLACKS_NEEDED: reasons.needed,
    Technique.BLACKS_EXPLAINED: reasons.explained,
    Technique.ONLY_PLACE: reasons.only_place,
    Technique.NO_PLACE: reasons.no_place,
    Technique.ALL_PLACED: reasons.all_placed,
    Technique.COUNT_PEGS: reasons.count_pegs,
    Technique.REPEATED_COLOUR: reasons.repeated_colour,
    Technique.WHITES_EXPLAINED: reasons.whites_explained,
    Technique.COMPARE_ROWS: reasons_together.compare,
    Technique.COMPARE_BLACKS: reasons_together.compare,
    Technique.BLACKS_GAINED: reasons_together.blacks_gained,
    Technique.ADD_ROWS: reasons_together.add_rows,
    Technique.ADD_BLACKS: reasons_together.add_blacks,
    Technique.RESERVED_HOLES: reasons_together.reserved_holes,
    Technique.MARK_TAKEN: reasons_together.mark_taken,
    Technique.BLACK_TAKEN: reasons_together.black_taken,
    Technique.RECALL: reasons.recall,
    Technique.TRY_ALL: reasons.try_all,
}
# Their reasons already say what is known.
_WITHOUT_REMINDER = {
    Technique.ONLY_COLOUR,
    Technique.ONLY_PLACE,
    Technique.NO_PLACE,
    Technique.ALL_PLACED,
    Technique.COUNT_PEGS,
    Technique.RESERVED_HOLES,
    Technique.BLACK_TAKEN,
}
_LONGEST_REMINDER = 3


def step_text(say: Wording, step: Step) -> str:
    return sentences(*(text for text, _step in step_parts(say, step)))


def step_lines(say: Wording, step: Step) -> list[tuple[str, Step]]:
    """A card's worth at a time, each with the step that it tells of."""
    return [
        (card, each)
        for text, each in step_parts(say, step)
        for card in in_cards(text, after="" if each is step else supposing_text(say, step))
    ]


def supposing_text(say: Wording, step: Step) -> str:
    return say("Suppose {claims}.", claims=_supposed(say, step.suppose)) if step.suppose else ""


def step_parts(say: Wording, step: Step) -> list[tuple[str, Step]]:
    """One, or for a supposition its start, each of its own steps and its end."""
    if not step.suppose:
        return [(sentences(_reason(say, step), _conclusion(say, step)), step)]
    parts = [(supposing_text(say, step), step)]
    for inner in step.steps:
        then = _stated(say, Message("Then {claims}."), () if inner.impossible else inner.settles)
        parts.append((sentences(_reason(say, inner), then), inner))
    return [*parts, (_stated(say, Message("That cannot be, so {claims}."), step.settles), step)]


def _stated(say: Wording, frame: Message, claims: Sequence[Claim]) -> str:
    """In one sentence, if that is short. A third clause would read as more of a list of pegs."""
    if not claims:
        return ""
    first, *others = clauses(say, claims)
    whole, start = (
        say.message(Message(frame.template, claims=each))
        for each in (claims_text(say, claims), first)
    )
    apart = sentences(start, *(f"{capitalised(each)}." for each in others))
    return apart if others[1:] else first_short((whole, apart))


def _supposed(say: Wording, fact: Fact) -> str:
    return claims_text(say, [Claim(atom, bool(fact.least)) for atom in fact.of])


def _reason(say: Wording, step: Step) -> str:
    return sentences(_reminder(say, step), _REASONS[step.technique](say, step))


def _reminder(say: Wording, step: Step) -> str:
    given = list(step.given)
    if step.technique in (Technique.ADD_ROWS, Technique.COMPARE_ROWS):
        # These name what they count, so only the colours that they pass over need a word.
        lost = [atom for tally in step.tallies for atom in tally.lost if atom.count == 1]
        given = [claim for claim in given if claim.atom in lost]
    if step.technique in _WITHOUT_REMINDER or not 0 < len(clauses(say, given)) <= _LONGEST_REMINDER:
        return ""
    return _stated(say, Message("Remember: {claims}."), given)


def _conclusion(say: Wording, step: Step) -> str:
    if step.technique is Technique.NO_BLACKS and len(clauses(say, step.settles)) > 2:
        return say("So none of its pegs is in the right hole.")
    return _stated(say, Message("So {claims}."), step.settles)


def where_to_look(say: Wording, step: Step) -> str:
    """A nudge that gives nothing away."""
    rows = rows_text(say, step.marks) if step.marks else ""
    if step.suppose:
        supposed = _supposed(say, step.suppose)
        if not rows:
            return say("Suppose {claims}. What goes wrong?", claims=supposed)
        return say("Suppose {claims}. What goes wrong in {rows}?", claims=supposed, rows=rows)
    match step.technique:
        case Technique.ONLY_COLOUR:
            return say("Which colours are left for {holes}?", holes=holes_text(say, step.about))
        case Technique.ONLY_PLACE | Technique.NO_PLACE | Technique.ALL_PLACED:
            return say("Where can {colour} still go?", colour=peg(step.about[-1].colour))
        case Technique.RESERVED_HOLES:
            return say("Where can {colours} still go?", colours=pegs(say, colours_of(step.about)))
        case Technique.COUNT_PEGS:
            return say("Count the pegs: which colours can fill the {n} holes?", n=step.holes)
    return nudge(say, step.technique, rows)


def wrong_note_text(say: Wording, wrong: WrongNote) -> str:
    """It leads into the note's steps, its near miss or its example."""
    facts = {"hole": wrong.holes[0], "colour": peg(wrong.colour)}
    if wrong.is_confirmed:
        noted = say("You noted that hole {hole} is {colour}.", **facts)
    elif wrong.holes[1:]:
        noted = say("You crossed out {colour}.", **facts)
    else:
        noted = say("You crossed out {colour} for hole {hole}.", **facts)
    if not wrong.is_refuted:
        return sentences(
            noted, say("The rows do not show that yet: this code still fits them all.")
        )
    cited = wrong.rows or sorted({row for step in wrong.steps for row in step.rows})
    if not 0 < len(cited) <= MOST_ROWS:
        return sentences(noted, say("But then no code fits all the rows."))
    return sentences(noted, say("But then no code fits {rows}.", rows=rows_text(say, cited)))
