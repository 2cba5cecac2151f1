"""Puzzles to hand out: a page of them, and their worked solutions on another."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from codebreaker.coach.answers import Puzzle
from codebreaker.coach.questions import Explain, MakePuzzle
from codebreaker.coach.reasoning.steps import Step
from codebreaker.core.colours import EMPTY
from codebreaker.core.errors import GameError
from codebreaker.core.game_id import format_id
from codebreaker.core.marks import Row
from codebreaker.core.peg_sets import USUAL_PEGS, PegSet
from codebreaker.core.position import Position
from codebreaker.core.rules import ORIGINAL
from codebreaker.core.setup import Level, Mode, Setup
from codebreaker.core.sheet import LOCK_DIGITS, lock_rules
from codebreaker.core.version import NAME
from codebreaker.notation.reading import board_for
from codebreaker.play.request import Request
from codebreaker.play.starting import check_request
from codebreaker.session.features.peg_sets import set_choice
from codebreaker.session.model import Model
from codebreaker.session.scenes import Scene
from codebreaker.session.screen import Ask, Block, Card, Panel, Picture, Pictures, Progress, Text
from codebreaker.session.ui import Ui, picture, text
from codebreaker.words import puzzles as words
from codebreaker.words.kinds import level_name
from codebreaker.words.pegs import code_text, marks_explained, marks_text
from codebreaker.words.reasoning import step_lines
from codebreaker.words.wording import Wording, joined, sentences

_COUNTS = 1, 2, 4, 6


class WorkedPuzzle(NamedTuple):
    setup: Setup
    puzzle: Puzzle
    steps: tuple[Step, ...]


def show(model: Model) -> Model:
    return model.push_dialog(PrintPuzzles(model.world.seed))


@dataclass(frozen=True)
class PrintPuzzles(Scene):
    seed: int
    kind: str = "lock"
    peg_set: PegSet = LOCK_DIGITS
    level: Level = Level.EASY
    count: int = 4

    def pegs(self, model: Model) -> PegSet:
        return self.peg_set

    def view(self, ui: Ui) -> Panel:
        say, blocks = ui.say, [*self._choices(ui)]
        pages: tuple[Panel, ...] = ()
        try:
            worked = list(self._puzzles(ui))
        except GameError as error:
            worked = None
            blocks.append(ui.problem(error))
        if worked and len(worked) == self.count:
            pages = _pages(say, worked, self.kind == "lock")
            note = Text(say("The solutions are printed on a page of their own."), "small", "note")
            blocks += note, *pages[0].blocks
        elif worked is not None:
            blocks.append(Progress(ui.thinking(), len(worked) / self.count))
        buttons = (
            ui.button(
                "deal-again", say("Other puzzles"), self._deal_again, enabled=worked is not None
            ),
            ui.starter("print", say("Print…"), Ask("print"), "primary")._replace(
                enabled=bool(pages)
            ),
        )
        return Panel("print-dialog", say("Print Puzzles"), tuple(blocks), buttons, pages=pages)

    def _choices(self, ui: Ui) -> Iterator[Block]:
        say = ui.say
        kinds = {"lock": say("Lock puzzles"), "pegs": say("Peg puzzles")}
        levels = {level: level_name(say, level) for level in Level}
        counts = {count: say.whole(count) for count in _COUNTS}
        yield ui.choice("puzzle-kind", say("Kind"), kinds, self.kind, self._choose_kind)
        yield set_choice(ui, "puzzle-pegs", self.peg_set, self.setter("peg_set"))
        yield ui.choice("level", say("Level"), levels, self.level, self.setter("level"))
        yield ui.choice("count", say("How many"), counts, self.count, self.setter("count"))

    def _choose_kind(self, model: Model, kind: str) -> Model:
        return self.change(model, kind=kind, peg_set=LOCK_DIGITS if kind == "lock" else USUAL_PEGS)

    def _deal_again(self, model: Model) -> Model:
        return self.change(model, seed=model.world.seed)

    def _puzzles(self, ui: Ui) -> Iterator[WorkedPuzzle]:
        """Those that are ready. They are asked for one after another."""
        pegs, dice = self.peg_set, Random(self.seed).randrange
        rules = lock_rules(pegs) if self.kind == "lock" else board_for(ORIGINAL, pegs)
        request = Request(rules=rules, mode=Mode.PUZZLE, level=self.level)
        check_request(request, ui.model.today)
        for _ in range(self.count):
            puzzle = ui.ask(MakePuzzle(setup := request.kind().with_random_seed(dice)))
            steps = ui.ask(Explain(Position(rules, rows=puzzle.rows))) if puzzle else None
            if puzzle is None or steps is None:
                return
            yield WorkedPuzzle(setup, puzzle, steps)


def _pages(say: Wording, puzzles: Sequence[WorkedPuzzle], is_lock: bool) -> tuple[Panel, Panel]:
    """All the puzzles have one board and one level."""
    setup = puzzles[0].setup
    assert setup.level
    palette = setup.rules.palette
    names = "" if say.pegs.has_characters else code_text(say, palette)
    questions: tuple[Block, ...] = (
        Text(words.task(say, setup.rules, is_lock)),
        Pictures((picture(say, palette, caption=names),)),
        *(() if is_lock else (Text(marks_explained(say), "small"),)),
        *(Card(tuple(_question(say, *each, is_lock))) for each in enumerate(puzzles, 1)),
    )
    answers: tuple[Block, ...] = (
        *((Text(words.lock_in_the_coachs_words(say), "small"),) if is_lock else ()),
        *(Card(tuple(_answer(say, *each))) for each in enumerate(puzzles, 1)),
    )
    title = say("Crack the lock") if is_lock else say("Crack the code")
    return (
        Panel("puzzles-page", joined(title, level_name(say, setup.level)), questions),
        Panel("solutions-page", say("The solutions"), answers),
    )


def _heading(say: Wording, number: int) -> Text:
    return Text(say("Puzzle {number}", number=number), "heading")


def _question(say: Wording, number: int, worked: WorkedPuzzle, is_lock: bool) -> Iterator[Block]:
    clues = (_clue(say, *each, is_lock) for each in enumerate(worked.puzzle.rows, 1))
    blank = picture(say, EMPTY * worked.setup.rules.pegs, caption=say("Your answer"))
    yield _heading(say, number)
    yield Pictures((*clues, blank))
    # In another set, the game that an ID opens would not look like this one.
    if say.pegs == USUAL_PEGS:
        yield Text(say("In {name}: game {id}", name=NAME, id=format_id(worked.setup)), "small")


def _clue(say: Wording, number: int, row: Row, is_lock: bool) -> Picture:
    said = words.lock_clue(say, row.marks) if is_lock else marks_text(say, row.marks)
    caption = say("Row {number}: {marks}", number=number, marks=said)
    return picture(say, row.guess, None if is_lock else row.marks, caption)


def _answer(say: Wording, number: int, worked: WorkedPuzzle) -> Iterator[Block]:
    yield _heading(say, number)
    yield Pictures((picture(say, worked.puzzle.solution),))
    for step in worked.steps:
        yield text(say, sentences(*(line for line, _inner in step_lines(say, step))))
