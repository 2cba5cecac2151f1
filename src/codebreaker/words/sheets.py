"""The marks of other people's games, in their words."""

from codebreaker.core.marks import Marks, MarkStyle
from codebreaker.words.language import _, ngettext
from codebreaker.words.pegs import blacks_text, marks_text, whites_text
from codebreaker.words.puzzles import lock_clue


def marking_name(marking: MarkStyle) -> str:
    return {
        MarkStyle.BLACK_WHITE: _("Black and white"),
        MarkStyle.A_B: _("Bulls and cows"),
        MarkStyle.WORDS: _("Clues in words"),
        MarkStyle.IN_PLACE: _("In place only"),
    }[marking]


def count_label(marking: MarkStyle, colour: str) -> str:
    is_black = colour == "black"
    if marking is MarkStyle.A_B:
        return _("Bulls (A): right place") if is_black else _("Cows (B): wrong place")
    if marking is MarkStyle.IN_PLACE:
        return _("In the right place")
    return (
        _("Black: right colour, right hole") if is_black else _("White: right colour, wrong hole")
    )


def count_text(marking: MarkStyle, colour: str, count: int) -> str:
    if marking is MarkStyle.IN_PLACE:
        return marks_text(marking.told(Marks(count, 0)))
    if marking is not MarkStyle.A_B:
        return blacks_text(count) if colour == "black" else whites_text(count)
    if colour == "black":
        return ngettext("{n} bull", "{n} bulls", count)
    return ngettext("{n} cow", "{n} cows", count)


def marks_in(marking: MarkStyle, marks: Marks) -> str:
    if marking is MarkStyle.A_B:
        return ", ".join(count_text(marking, *each) for each in marks._asdict().items())
    return lock_clue(marks) if marking is MarkStyle.WORDS else marks_text(marks)
