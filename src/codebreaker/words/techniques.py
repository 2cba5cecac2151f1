"""Each technique's name, and how it points at rows without telling."""

from typing import NamedTuple

from codebreaker.coach.reasoning.steps import Technique
from codebreaker.core.message import Message
from codebreaker.words.wording import Wording


class _Words(NamedTuple):
    name: Message
    nudge: Message = Message("Look at {rows}.")


_MARKS = Message("Look at {rows}. Which pegs could have earned its marks?")
_BLACKS = Message("Look at {rows}. Which pegs could be in the right hole?")
_HOLE_BY_HOLE = Message("Compare {rows}, hole by hole. What happened to the blacks?")

_WORDS = {
    Technique.NO_MARKS: _Words(
        Message("No marks"),
        Message("Look at {rows}. What does it mean to get no marks?"),
    ),
    Technique.ONLY_COLOUR: _Words(Message("Only colour")),
    Technique.ALL_NEEDED: _Words(Message("All needed"), _MARKS),
    Technique.MARKS_EXPLAINED: _Words(Message("Marks explained"), _MARKS),
    Technique.NO_BLACKS: _Words(
        Message("No black"),
        Message("Look at {rows}. What does it mean to get no black?"),
    ),
    Technique.BLACKS_NEEDED: _Words(Message("Find the black"), _BLACKS),
    Technique.BLACKS_EXPLAINED: _Words(Message("Blacks explained"), _BLACKS),
    Technique.ONLY_PLACE: _Words(Message("Only place")),
    Technique.NO_PLACE: _Words(Message("No place")),
    Technique.ALL_PLACED: _Words(Message("All placed")),
    Technique.COUNT_PEGS: _Words(Message("Count the pegs")),
    Technique.REPEATED_COLOUR: _Words(
        Message("Repeated colour"),
        Message("Look at {rows}. How often can a colour that it repeats be in the code?"),
    ),
    Technique.WHITES_EXPLAINED: _Words(
        Message("No white to spare"),
        Message("Look at {rows}. What would have earned it one white too many?"),
    ),
    Technique.COMPARE_ROWS: _Words(
        Message("Compare two rows"),
        Message("Compare {rows}. Which colours changed, and what happened to the marks?"),
    ),
    Technique.COMPARE_BLACKS: _Words(Message("Compare the blacks"), _HOLE_BY_HOLE),
    Technique.BLACKS_GAINED: _Words(Message("No black lost"), _HOLE_BY_HOLE),
    Technique.ADD_ROWS: _Words(
        Message("Add rows"),
        Message("Count the marks of {rows}. How many pegs of the code are left over?"),
    ),
    Technique.ADD_BLACKS: _Words(
        Message("Add the blacks"),
        Message("Count the blacks of {rows}. Which holes can they come from?"),
    ),
    Technique.RESERVED_HOLES: _Words(Message("Reserved holes")),
    Technique.MARK_TAKEN: _Words(
        Message("Mark taken"),
        Message("Look at {rows}. Which colours could have earned the marks?"),
    ),
    Technique.BLACK_TAKEN: _Words(Message("Black taken"), _BLACKS),
    Technique.RECALL: _Words(Message("Keep in mind")),
    Technique.SUPPOSE: _Words(Message("Suppose")),
    Technique.TRY_ALL: _Words(Message("Try them all")),
}


def technique_name(say: Wording, technique: Technique) -> str:
    return say.message(_WORDS[technique].name)


def nudge(say: Wording, technique: Technique, rows: str) -> str:
    return say.message(Message(_WORDS[technique].nudge.template, rows=rows))
