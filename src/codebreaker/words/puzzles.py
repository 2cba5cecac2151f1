"""Puzzles on paper, and the clues of a lock."""

from codebreaker.core.marks import UNKNOWN, Marks
from codebreaker.core.rules import Rules
from codebreaker.words.reading import told
from codebreaker.words.wording import Wording


def lock_clue(say: Wording, marks: Marks) -> str:
    black, white = marks
    if white == UNKNOWN:
        return told(say, marks)
    if black and white:
        return say(
            "{right} of these are right: {black} in the right place, {white} in a wrong place",
            right=black + white,
            black=black,
            white=white,
        )
    if black:
        return say.plural(
            "{n} of these is right, and in the right place",
            "{n} of these are right, and in the right places",
            black,
        )
    if white:
        return say.plural(
            "{n} of these is right, but in the wrong place",
            "{n} of these are right, but in the wrong places",
            white,
        )
    return say("None of these is right")


def task(say: Wording, rules: Rules, is_lock: bool) -> str:
    """It leads up to a picture of all the pegs."""
    if is_lock:
        return say(
            "Each lock opens with {pegs} of these, all different. Exactly one code fits its clues.",
            pegs=rules.pegs,
        )
    if rules.repeats:
        return say(
            "Each code is {pegs} of these, and they may repeat. Exactly one code fits every row.",
            pegs=rules.pegs,
        )
    return say(
        "Each code is {pegs} of these, all different. Exactly one code fits every row.",
        pegs=rules.pegs,
    )
