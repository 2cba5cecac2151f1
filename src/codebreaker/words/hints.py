"""Hints, and the marks in words."""

from codebreaker.coach.answers import Recommendation
from codebreaker.core.marks import Marks
from codebreaker.play.hints import Rung
from codebreaker.words.language import _, decimal, ngettext, sentences
from codebreaker.words.lessons import purpose_text, split_text


def offer_text(rung: Rung, is_further: bool) -> str:
    return {
        Rung.WHERE_TO_LOOK: _("Where to look"),
        Rung.REASON: _("Next step") if is_further else _("Tell me why"),
        Rung.NOTES: _("Fill in the notes"),
        Rung.BEST_ROW: _("Show the best row"),
    }[rung]


def nothing_follows(has_rows: bool) -> str:
    if has_rows:
        return _("Nothing more follows by simple steps. You need the marks of a new row.")
    return _("There are no marks to go on yet. Start with a row of several different colours.")


def notes_written() -> str:
    return _("That is now in your notes.")


def cost_of_help(is_streak_at_stake: bool) -> str:
    if is_streak_at_stake:
        return _("With help, today’s game will not count for your daily streak.")
    return _("A game with help is kept apart from your own record in the statistics.")


def best_row_text(best: Recommendation) -> str:
    chance = chance_text(best.hint.codes_left, best.can_be_secret)
    if best.hint.codes_left == 1:
        return chance
    return sentences(purpose_text(best.purpose), chance, split_text(best.split))


def chance_text(codes_left: int, can_be_secret: bool) -> str:
    if codes_left == 1:
        return _("It is the only code that fits.")
    if can_be_secret:
        return _("It could be the secret.")
    return _("It cannot be the secret, but it finds out more.")


def mean_text(guesses: float, exact: bool) -> str:
    return decimal(guesses) if exact else _("an estimated {guesses}", guesses=decimal(guesses, 1))


def marks_meaning(marks: Marks, pegs: int) -> str:
    black, white = marks
    if black == pegs:
        return _("All black: this is the secret.")
    if not black + white:
        return _("No marks: none of these colours is in the code.")
    blacks = ngettext(
        "1 black: one peg is the right colour in the right hole.",
        "{n} black: {n} pegs are the right colour in the right hole.",
        black,
    )
    whites = ngettext(
        "1 white: one peg is a right colour, but in a wrong hole.",
        "{n} white: {n} pegs are right colours, but in wrong holes.",
        white,
    )
    return sentences(blacks * bool(black), whites * bool(white), _("Marks never say which pegs."))
