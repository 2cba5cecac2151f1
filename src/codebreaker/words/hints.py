"""The steps of a hint."""

from codebreaker.coach.answers import Deduction, Kind, Recommendation
from codebreaker.play.hints import Step
from codebreaker.words.language import _, decimal, ngettext, whole
from codebreaker.words.pegs import pegs, rows_text


def offer_text(step: Step | None) -> str:
    return {
        Step.COUNT: _("How many codes fit?"),
        Step.DEDUCTION: _("Show a deduction"),
        Step.COLOURS: _("Show the possible colours"),
        Step.BEST_ROW: _("Place the best row"),
        None: "",
    }[step]


def cited_rows(deduction: Deduction) -> tuple[int, ...]:
    return deduction.rows if deduction.shortcut is None else deduction.shortcut


def deduction_text(deduction: Deduction | None) -> str:
    if deduction is None:
        return _("The marks so far settle nothing simple about any colour or hole.")
    fact, rows = _fact_text(deduction), cited_rows(deduction)
    if not rows:
        return _("It follows that {fact}.", fact=fact)
    sentence = ngettext(
        "{rows} shows that {fact}.",
        "{rows} show that {fact}.",
        len(rows),
        rows=rows_text(rows),
        fact=fact,
    )
    if deduction.shortcut:
        return _("With the steps so far, {sentence}", sentence=sentence)
    return sentence[0].upper() + sentence[1:]


def _fact_text(deduction: Deduction) -> str:
    hole, count, colours = deduction.hole, deduction.count, pegs(deduction.colours)
    several = len(deduction.colours)
    return {
        Kind.HOLE_IS: _("hole {hole} must be {colours}", hole=hole, colours=colours),
        Kind.HOLE_IS_NOT: _("{colours} cannot be in hole {hole}", hole=hole, colours=colours),
        Kind.ABSENT: ngettext(
            "{colours} is ruled out", "{colours} are ruled out", several, colours=colours
        ),
        Kind.EXACTLY: ngettext(
            "exactly {n} peg must be {colours}",
            "exactly {n} pegs must be {colours}",
            count,
            colours=colours,
        ),
        Kind.AT_LEAST: ngettext(
            "at least {n} peg must be {colours}",
            "at least {n} pegs must be {colours}",
            count,
            colours=colours,
        ),
        Kind.AT_MOST: ngettext(
            "at most {n} peg can be {colours}",
            "at most {n} pegs can be {colours}",
            count,
            colours=colours,
        ),
        Kind.SOME_OF: _(
            "the secret has exactly {count} of the colours {colours}", count=count, colours=colours
        ),
    }[deduction.kind]


def best_row_text(best: Recommendation) -> str:
    hint = best.hint
    if hint.codes_left == 1:
        return _("It is the only code that fits.")
    sentences = [
        _("It could be the secret.")
        if best.can_be_secret
        else _("It cannot be the secret, but it finds out more."),
        _split_text(best),
    ]
    needed = mean_text(hint.expected, hint.exact)
    sentences.append(_("With it, you need {guesses} more guesses on average.", guesses=needed))
    if other := best.best_candidate:
        needed = mean_text(other.expected, other.exact)
        sentences.append(_("The best row that could win at once needs {guesses}.", guesses=needed))
    return " ".join(filter(None, sentences))


def _split_text(best: Recommendation) -> str:
    if best.parts is None or best.largest_part is None:
        return ""
    if best.largest_part == 1:
        return _("Its marks will tell you which code it is.")
    return _(
        "Its marks sort the codes into {parts} groups, so at most {largest} will be left.",
        parts=best.parts,
        largest=whole(best.largest_part),
    )


def mean_text(guesses: float, exact: bool) -> str:
    return decimal(guesses) if exact else _("an estimated {guesses}", guesses=decimal(guesses, 1))
