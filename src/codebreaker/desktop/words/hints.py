"""The steps of a hint."""

from codebreaker.coach.answers import Deduction, Kind, Recommendation
from codebreaker.desktop.words.language import decimal, tr, whole
from codebreaker.desktop.words.pegs import colours_text, rows_text
from codebreaker.desktop.words.status import codes_left
from codebreaker.play.hints import Step


def offer_text(step: Step | None) -> str:
    return {
        Step.COUNT: tr("How many codes fit?"),
        Step.DEDUCTION: tr("Show a deduction"),
        Step.COLOURS: tr("Show the possible colours"),
        Step.BEST_ROW: tr("Place the best row"),
        None: "",
    }[step]


def count_text(count: int) -> str:
    return f"{codes_left(count)}."


def cited_rows(deduction: Deduction) -> tuple[int, ...]:
    return deduction.rows if deduction.shortcut is None else deduction.shortcut


def deduction_text(deduction: Deduction | None) -> str:
    if deduction is None:
        return tr("The marks so far settle nothing simple about any colour or hole.")
    fact, rows = _fact_text(deduction), cited_rows(deduction)
    if not rows:
        return tr("It follows that {fact}.", fact=fact)
    sentence = tr("{rows} show(s) that {fact}.", n=len(rows), rows=rows_text(rows), fact=fact)
    if deduction.shortcut:
        return tr("With the steps so far, {sentence}", sentence=sentence)
    return sentence[0].upper() + sentence[1:]


def _fact_text(deduction: Deduction) -> str:
    hole, count, colours = deduction.hole, deduction.count, colours_text(deduction.colours)
    several = len(deduction.colours)
    return {
        Kind.HOLE_IS: tr("hole {hole} must be {colours}", hole=hole, colours=colours),
        Kind.HOLE_IS_NOT: tr(
            "{colours} cannot be in hole {hole}", n=several, hole=hole, colours=colours
        ),
        Kind.ABSENT: tr("{colours} is/are ruled out", n=several, colours=colours),
        Kind.EXACTLY: tr("exactly %Ln peg(s) must be {colours}", n=count, colours=colours),
        Kind.AT_LEAST: tr("at least %Ln peg(s) must be {colours}", n=count, colours=colours),
        Kind.AT_MOST: tr("at most %Ln peg(s) can be {colours}", n=count, colours=colours),
        Kind.SOME_OF: tr(
            "the secret has exactly {count} of the colours {colours}", count=count, colours=colours
        ),
    }[deduction.kind]


def best_row_text(best: Recommendation) -> str:
    hint = best.hint
    if hint.codes_left == 1:
        return tr("It is the only code that fits.")
    sentences = [
        tr("It could be the secret.")
        if best.can_be_secret
        else tr("It cannot be the secret, but it finds out more."),
        _split_text(best),
    ]
    needed = mean_text(hint.expected, hint.exact)
    sentences.append(tr("With it, you need {guesses} more guesses on average.", guesses=needed))
    if other := best.best_candidate:
        needed = mean_text(other.expected, other.exact)
        sentences.append(tr("The best row that could win at once needs {guesses}.", guesses=needed))
    return " ".join(filter(None, sentences))


def _split_text(best: Recommendation) -> str:
    if best.parts is None or best.largest_part is None:
        return ""
    if best.largest_part == 1:
        return tr("Its marks will tell you which code it is.")
    return tr(
        "Its marks sort the codes into {parts} groups, so at most {largest} will be left.",
        parts=best.parts,
        largest=whole(best.largest_part),
    )


def mean_text(guesses: float, exact: bool) -> str:
    return decimal(guesses) if exact else tr("an estimated {guesses}", guesses=decimal(guesses, 1))
