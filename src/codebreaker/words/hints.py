"""What a row is good for, what its marks mean, and why it cannot be the secret."""

from codebreaker.core.marks import Contradiction, Marks
from codebreaker.words.pegs import marks_in_short
from codebreaker.words.wording import Wording, sentences


def chance_text(say: Wording, codes_left: int, can_be_secret: bool) -> str:
    if codes_left == 1:
        return say("It is the only code that fits.")
    if can_be_secret:
        return say("It could be the secret.")
    return say("It cannot be the secret, but it finds out more.")


def mean_text(say: Wording, guesses: float, exact: bool) -> str:
    return (
        say.decimal(guesses)
        if exact
        else say("an estimated {guesses}", guesses=say.decimal(guesses, 1))
    )


def marks_meaning(say: Wording, marks: Marks, pegs: int) -> str:
    black, white = marks
    if black == pegs:
        return say("All black: this is the secret.")
    if not black + white:
        return say("No marks: none of these colours is in the code.")
    blacks = say.plural(
        "1 black: one peg is the right colour in the right hole.",
        "{n} black: {n} pegs are the right colour in the right hole.",
        black,
    )
    whites = say.plural(
        "1 white: one peg is a right colour, but in a wrong hole.",
        "{n} white: {n} pegs are right colours, but in wrong holes.",
        white,
    )
    return sentences(blacks * bool(black), whites * bool(white), say("Marks never say which pegs."))


def against_text(say: Wording, contradiction: Contradiction) -> str:
    return say(
        "If this were the secret, row {row} would have got {would_be}. It got {marks}.",
        row=contradiction.row,
        would_be=marks_in_short(say, contradiction.would_be),
        marks=marks_in_short(say, contradiction.marks),
    )
