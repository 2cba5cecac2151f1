"""The marks of other people's games, in their words."""

from codebreaker.core.marks import Marks
from codebreaker.core.sheet import Marking
from codebreaker.words.language import _, ngettext
from codebreaker.words.pegs import blacks_text, marks_text, whites_text


def marking_name(marking: Marking) -> str:
    return {
        Marking.KEYS: _("Black (or red) and white keys"),
        Marking.BULLS: _("Bulls and cows, or 1A2B"),
        Marking.WORDS: _("Clues in words"),
        Marking.IN_PLACE: _("Only how many are in place"),
    }[marking]


def count_label(marking: Marking, colour: str) -> str:
    is_black = colour == "black"
    if marking is Marking.BULLS:
        return _("Bulls (A): right place") if is_black else _("Cows (B): wrong place")
    if marking is Marking.IN_PLACE:
        return _("In the right place")
    return (
        _("Black: right colour, right hole") if is_black else _("White: right colour, wrong hole")
    )


def count_text(marking: Marking, colour: str, count: int) -> str:
    if marking is Marking.IN_PLACE:
        return marks_text(marking.told(Marks(count, 0)))
    if marking is not Marking.BULLS:
        return blacks_text(count) if colour == "black" else whites_text(count)
    if colour == "black":
        return ngettext("{n} bull", "{n} bulls", count)
    return ngettext("{n} cow", "{n} cows", count)


def marks_in(marking: Marking, marks: Marks) -> str:
    if marking is Marking.BULLS:
        return ", ".join(count_text(marking, *each) for each in marks._asdict().items())
    return clue_text(marks) if marking is Marking.WORDS else marks_text(marks)


def lock_rules_text() -> str:
    return _(
        "Nothing comes twice in the code, and exactly one code fits every clue. "
        "In the solution, a black is one in the right place, and a white is one in the wrong place."
    )


def clue_text(marks: Marks) -> str:
    """As a lock puzzle says it."""
    black, white = marks
    if black and white:
        return _(
            "{n} right: {black} in the right place, {white} in the wrong place",
            n=black + white,
            black=black,
            white=white,
        )
    if black:
        return ngettext(
            "One right, and in the right place", "{n} right, and in the right places", black
        )
    if white:
        return ngettext(
            "One right, but in the wrong place", "{n} right, but in the wrong places", white
        )
    return _("Nothing is right")
