"""Each technique's name, what it is in one line, and how it points at rows without telling."""

from typing import NamedTuple

from codebreaker.coach.reasoning.steps import Technique
from codebreaker.core.message import Message
from codebreaker.words.wording import Wording


class _Words(NamedTuple):
    name: Message
    description: Message
    nudge: Message = Message("Look at {rows}.")


_MARKS = Message("Look at {rows}. Which pegs could have earned its marks?")
_BLACKS = Message("Look at {rows}. Which pegs could be in the right hole?")
_HOLE_BY_HOLE = Message("Compare {rows}, hole by hole. What happened to the blacks?")

_WORDS = {
    Technique.NO_MARKS: _Words(
        Message("No marks"),
        Message("A row with no marks rules out all its colours."),
        Message("Look at {rows}. What does it mean to get no marks?"),
    ),
    Technique.ONLY_COLOUR: _Words(
        Message("Only colour"),
        Message("A hole with one colour left must be that colour."),
    ),
    Technique.ALL_NEEDED: _Words(
        Message("All needed"),
        Message("If just enough pegs are left to earn a row’s marks, they are all in the code."),
        _MARKS,
    ),
    Technique.MARKS_EXPLAINED: _Words(
        Message("Marks explained"),
        Message("Once known colours explain a row’s marks, its other pegs earn nothing."),
        _MARKS,
    ),
    Technique.NO_BLACKS: _Words(
        Message("No black"),
        Message("In a row with no black, no peg is in the right hole."),
        Message("Look at {rows}. What does it mean to get no black?"),
    ),
    Technique.BLACKS_NEEDED: _Words(
        Message("Find the black"),
        Message("If just enough pegs are left to earn a row’s blacks, they are all in place."),
        _BLACKS,
    ),
    Technique.BLACKS_EXPLAINED: _Words(
        Message("Blacks explained"),
        Message("Once you know which pegs earned a row’s blacks, its other pegs are not in place."),
        _BLACKS,
    ),
    Technique.ONLY_PLACE: _Words(
        Message("Only place"),
        Message("A colour that is in the code, with one hole left, must go there."),
    ),
    Technique.NO_PLACE: _Words(
        Message("No place"),
        Message("A colour cannot come more often than there are holes left for it."),
    ),
    Technique.ALL_PLACED: _Words(
        Message("All placed"),
        Message("Once every peg of a colour has its hole, no other hole is that colour."),
    ),
    Technique.COUNT_PEGS: _Words(
        Message("Count the pegs"),
        Message("The code has one peg for each hole: no more, and no fewer."),
    ),
    Technique.REPEATED_COLOUR: _Words(
        Message("Repeated colour"),
        Message("A row that repeats a colour shows how often it can be in the code."),
        Message("Look at {rows}. How often can a colour that it repeats be in the code?"),
    ),
    Technique.WHITES_EXPLAINED: _Words(
        Message("No white to spare"),
        Message("If a row has no white to spare, each peg is in the right hole or earns nothing."),
        Message("Look at {rows}. What would have earned it one white too many?"),
    ),
    Technique.COMPARE_ROWS: _Words(
        Message("Compare two rows"),
        Message("If two rows share most colours, the others explain the difference in marks."),
        Message("Compare {rows}. Which colours changed, and what happened to the marks?"),
    ),
    Technique.COMPARE_BLACKS: _Words(
        Message("Compare the blacks"),
        Message("If two rows match in most holes, the others explain the difference in blacks."),
        _HOLE_BY_HOLE,
    ),
    Technique.BLACKS_GAINED: _Words(
        Message("No black lost"),
        Message("If changing a peg lost no black, that peg was not in place."),
        _HOLE_BY_HOLE,
    ),
    Technique.ADD_ROWS: _Words(
        Message("Add rows"),
        Message("Add the marks of rows with different colours, and see how many pegs are left."),
        Message("Count the marks of {rows}. How many pegs of the code are left over?"),
    ),
    Technique.ADD_BLACKS: _Words(
        Message("Add the blacks"),
        Message("Rows with different pegs need different holes for their blacks."),
        Message("Count the blacks of {rows}. Which holes can they come from?"),
    ),
    Technique.RESERVED_HOLES: _Words(
        Message("Reserved holes"),
        Message("If two colours can go only in the same two holes, no other colour goes there."),
    ),
    Technique.MARK_TAKEN: _Words(
        Message("Mark taken"),
        Message("If one of a few colours must take a row’s only mark, the rest earn nothing."),
        Message("Look at {rows}. Which colours could have earned the marks?"),
    ),
    Technique.BLACK_TAKEN: _Words(
        Message("Black taken"),
        Message("If one colour must earn a row’s only black, its other pegs are not in place."),
        _BLACKS,
    ),
    Technique.RECALL: _Words(
        Message("Keep in mind"),
        Message("Note what a row says, for a later step that needs many rows."),
    ),
    Technique.SUPPOSE: _Words(
        Message("Suppose"),
        Message("Try an idea and follow it. If it goes against a row, it was wrong."),
    ),
    Technique.TRY_ALL: _Words(
        Message("Try them all"),
        Message("Check each code that is left against every row."),
    ),
}


def technique_name(say: Wording, technique: Technique) -> str:
    return say.message(_WORDS[technique].name)


def technique_description(say: Wording, technique: Technique) -> str:
    return say.message(_WORDS[technique].description)


def nudge(say: Wording, technique: Technique, rows: str) -> str:
    return say.message(Message(_WORDS[technique].nudge.template, rows=rows))
