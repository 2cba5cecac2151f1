"""Puzzles to hand out: a page of them, and their worked solutions on another."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from codebreaker.coach.answers import Puzzle
from codebreaker.coach.reasoning.steps import Step
from codebreaker.core.colours import EMPTY
from codebreaker.core.game_id import format_id
from codebreaker.core.marks import Row
from codebreaker.core.peg_sets import USUAL_PEGS
from codebreaker.core.setup import Setup
from codebreaker.core.version import NAME
from codebreaker.session.controls import picture, text
from codebreaker.session.screen import Block, Card, Panel, Picture, Pictures, Text
from codebreaker.words import puzzles as words
from codebreaker.words.kinds import joined, level_name
from codebreaker.words.language import _, sentences
from codebreaker.words.pegs import code_text, marks_explained, marks_text, pegs_in_use
from codebreaker.words.reasoning import step_lines


class WorkedPuzzle(NamedTuple):
    setup: Setup
    puzzle: Puzzle
    steps: tuple[Step, ...]


def handout_pages(puzzles: Sequence[WorkedPuzzle], is_lock: bool) -> tuple[Panel, Panel]:
    """In the set of pegs that is in use. All the puzzles have one board and one level."""
    setup = puzzles[0].setup
    assert setup.level
    palette = setup.rules.palette
    names = "" if pegs_in_use().has_characters else code_text(palette)
    questions: tuple[Block, ...] = (
        Text(words.task(setup.rules, is_lock)),
        Pictures((picture(palette, caption=names),)),
        *(() if is_lock else (Text(marks_explained(), "small"),)),
        *(Card(tuple(_question(*each, is_lock))) for each in enumerate(puzzles, 1)),
    )
    answers: tuple[Block, ...] = (
        *((Text(words.lock_in_the_coachs_words(), "small"),) if is_lock else ()),
        *(Card(tuple(_answer(*each))) for each in enumerate(puzzles, 1)),
    )
    title = _("Crack the lock") if is_lock else _("Crack the code")
    return (
        Panel("puzzles-page", joined(title, level_name(setup.level)), questions),
        Panel("solutions-page", _("The solutions"), answers),
    )


def _heading(number: int) -> Text:
    return Text(_("Puzzle {number}", number=number), "heading")


def _question(number: int, worked: WorkedPuzzle, is_lock: bool) -> Iterator[Block]:
    clues = (_clue(*each, is_lock) for each in enumerate(worked.puzzle.rows, 1))
    blank = picture(EMPTY * worked.setup.rules.pegs, caption=_("Your answer"))
    yield _heading(number)
    yield Pictures((*clues, blank))
    # In another set, the game that an ID opens would not look like this one.
    if pegs_in_use() == USUAL_PEGS:
        yield Text(_("In {name}: game {id}", name=NAME, id=format_id(worked.setup)), "small")


def _clue(number: int, row: Row, is_lock: bool) -> Picture:
    said = words.lock_clue(row.marks) if is_lock else marks_text(row.marks)
    caption = _("Row {number}: {marks}", number=number, marks=said)
    return picture(row.guess, None if is_lock else row.marks, caption)


def _answer(number: int, worked: WorkedPuzzle) -> Iterator[Block]:
    yield _heading(number)
    yield Pictures((picture(worked.puzzle.solution),))
    for step in worked.steps:
        yield text(sentences(*(line for line, _inner in step_lines(step))))
