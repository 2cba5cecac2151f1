"""Puzzles to hand out: a page of them, and their answers on another."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import NamedTuple

from codebreaker.coach.answers import Puzzle
from codebreaker.coach.questions import Explain, MakePuzzle
from codebreaker.coach.reasoning.steps import Step
from codebreaker.core.colours import EMPTY, Code
from codebreaker.core.errors import GameError
from codebreaker.core.game_id import format_id
from codebreaker.core.marks import Row
from codebreaker.core.peg_sets import USUAL_PEGS, PegSet
from codebreaker.core.position import Position
from codebreaker.core.rules import ORIGINAL
from codebreaker.core.setup import Level, Mode, Setup
from codebreaker.core.sheet import LOCK_DIGITS, lock_rules
from codebreaker.core.version import NAME
from codebreaker.notation.codes import board_for
from codebreaker.play.request import Request
from codebreaker.play.starting import check_request
from codebreaker.session.features.peg_sets import edit_set, set_choice
from codebreaker.session.model import Model
from codebreaker.session.scenes import Scene
from codebreaker.session.screen import (
    Ask,
    Block,
    Buttons,
    Card,
    Cell,
    Panel,
    Picture,
    Pictures,
    Progress,
    Table,
    TableLine,
    Text,
)
from codebreaker.session.ui import Ui, picture, text
from codebreaker.words import puzzles as words
from codebreaker.words.kinds import level_name
from codebreaker.words.pegs import code_text, marks_explained, marks_text, plain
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
    # None for the kind's own.
    peg_set: PegSet | None = None
    level: Level = Level.EASY
    count: int = 4
    is_worked: bool = True

    def pegs(self, model: Model) -> PegSet:
        return self.peg_set or (LOCK_DIGITS if self.kind == "lock" else USUAL_PEGS)

    def view(self, ui: Ui) -> Panel:
        say, blocks = ui.say, [*self._choices(ui)]
        pages: tuple[Panel, ...] = ()
        try:
            worked = list(self._puzzles(ui))
        except GameError as error:
            worked = None
            blocks.append(ui.problem(error))
        if worked and len(worked) == self.count:
            pages = _pages(replace(say, is_lock=self.kind == "lock"), worked)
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
        pegs, choose = self.pegs(ui.model), self.setter("peg_set")
        yield ui.choice("puzzle-kind", say("Kind"), kinds, self.kind, self.setter("kind"))
        yield set_choice(ui, "puzzle-pegs", pegs, choose)
        edit = partial(edit_set, pegs, choose)
        yield Buttons((ui.button("own-pegs", say("Other pegs…"), edit, "link"),))
        yield ui.choice("level", say("Level"), levels, self.level, self.setter("level"))
        yield ui.choice("count", say("How many"), counts, self.count, self.setter("count"))
        label = say("Worked solutions, below the answers")
        yield ui.switch("worked", label, self.is_worked, self.setter("is_worked"))

    def _deal_again(self, model: Model) -> Model:
        return self.change(model, seed=model.world.seed)

    def _puzzles(self, ui: Ui) -> Iterator[WorkedPuzzle]:
        """Those that are ready. They are asked for one after another."""
        pegs, dice = self.pegs(ui.model), Random(self.seed).randrange
        rules = lock_rules(pegs) if self.kind == "lock" else board_for(ORIGINAL, pegs)
        request = Request(rules=rules, mode=Mode.PUZZLE, level=self.level)
        check_request(request, ui.model.today)
        for _ in range(self.count):
            puzzle = ui.ask(MakePuzzle(setup := request.kind().with_random_seed(dice)))
            if puzzle is None:
                return
            steps = ui.ask(Explain(Position(rules, rows=puzzle.rows))) if self.is_worked else ()
            if steps is None:
                return
            yield WorkedPuzzle(setup, puzzle, steps)


def _pages(say: Wording, puzzles: Sequence[WorkedPuzzle]) -> tuple[Panel, Panel]:
    """All the puzzles have one board and one level."""
    setup, numbered = puzzles[0].setup, list(enumerate(puzzles, 1))
    assert setup.level
    palette = setup.rules.palette
    names = "" if say.pegs.has_characters else code_text(say, palette)
    questions: tuple[Block, ...] = (
        Text(words.task(say, setup.rules, say.is_lock)),
        Text(names, "strong")
        if _has_words(say)
        else Pictures((picture(say, palette, None, names),)),
        *(() if say.is_lock else (Text(marks_explained(say), "small"),)),
        *(Card(tuple(_question(say, *each))) for each in numbered),
    )
    key = tuple(
        TableLine((Cell(_heading(say, number).text), _code(say, each.puzzle.solution)))
        for number, each in numbered
    )
    answers: tuple[Block, ...] = (
        Table("answer-key", say("The solutions"), (), key),
        *(Card((_heading(say, n), *_steps(say, each))) for n, each in numbered if each.steps),
    )
    title = say("Crack the lock") if say.is_lock else say("Crack the code")
    return (
        Panel("puzzles-page", joined(title, level_name(say, setup.level)), questions),
        Panel("solutions-page", say("The solutions"), answers),
    )


def _has_words(say: Wording) -> bool:
    """Paper shows a peg's label, which for a word would be a number that means nothing."""
    return say.pegs != USUAL_PEGS and not say.pegs.has_characters


def _code(say: Wording, code: Code) -> Cell:
    return Cell(code_text(say, code), pegs="" if _has_words(say) else code)


def _heading(say: Wording, number: int) -> Text:
    return Text(say("Puzzle {number}", number=number), "heading")


def _question(say: Wording, number: int, worked: WorkedPuzzle) -> Iterator[Block]:
    rows, holes = worked.puzzle.rows, worked.setup.rules.pegs
    clues = [_clue(say, *each) for each in enumerate(rows, 1)]
    yield _heading(say, number)
    if _has_words(say):
        lines = [(code_text(say, clue.pegs), clue.caption) for clue in clues]
        lines.append((" ".join(["______"] * holes), say("Your answer")))
        cells = tuple(TableLine(tuple(map(Cell, line))) for line in lines)
        yield Table(f"clues-{number}", _heading(say, number).text, (), cells)
    else:
        yield Pictures((*clues, picture(say, EMPTY * holes, caption=say("Your answer"))))
    # In another set, the game that an ID opens would not look like this one.
    if say.pegs == USUAL_PEGS:
        yield Text(say("In {name}: game {id}", name=NAME, id=format_id(worked.setup)), "small")


def _clue(say: Wording, number: int, row: Row) -> Picture:
    if say.is_lock:
        said = say("Clue {number}: {clue}", number=number, clue=words.lock_clue(say, row.marks))
        return picture(say, row.guess, caption=said)
    said = say("Row {number}: {marks}", number=number, marks=marks_text(say, row.marks))
    return picture(say, *row, said)


def _steps(say: Wording, worked: WorkedPuzzle) -> Iterator[Block]:
    for step in worked.steps:
        said = sentences(*(line for line, _inner in step_lines(say, step)))
        yield Text(plain(say, said)) if _has_words(say) else text(say, said)
