"""The opponents on offer, and how they did."""

from codebreaker.coach.answers import Run
from codebreaker.core.setup import OPPONENT_MEANS, Opponent
from codebreaker.words.language import _, decimal, ngettext, sentences


def opponent_name(opponent: Opponent) -> str:
    return {
        Opponent.BEGINNER: _("Beginner"),
        Opponent.CLUB: _("Club player"),
        Opponent.PERFECT: _("Perfect play"),
    }[opponent]


def opponent_text(opponent: Opponent) -> str:
    manner = {
        Opponent.BEGINNER: _("Tries two colours at a time, and forgets earlier marks."),
        Opponent.CLUB: _("Always plays a code that fits the marks, but does not plan ahead."),
        Opponent.PERFECT: _("Always plays the coach’s best row."),
    }[opponent]
    mean = _(
        "On the original board: {guesses} guesses on average.",
        guesses=decimal(OPPONENT_MEANS[opponent], 1),
    )
    return sentences(manner, mean)


def run_text(run: Run) -> str:
    return ngettext("{n} guess", "{n} guesses", len(run.rows)) if run.is_won else _("Not cracked")


def race_result(guesses: int, run: Run) -> str:
    """How the player's win in so many guesses compares."""
    if not run.is_won or guesses < len(run.rows):
        return _("You win")
    return _("A draw") if guesses == len(run.rows) else _("You lose")
