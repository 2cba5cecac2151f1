"""Choosing puzzles to print. They are dealt again with each choice, and shown as they will be."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from codebreaker.coach.answers import Puzzle
from codebreaker.coach.questions import Explain, MakePuzzle, Question
from codebreaker.coach.reasoning.steps import Step
from codebreaker.core.errors import GameError
from codebreaker.core.peg_sets import USUAL_PEGS, PegSet
from codebreaker.core.position import Position
from codebreaker.core.rules import ORIGINAL, Rules
from codebreaker.core.setup import Level, Mode, Setup
from codebreaker.core.sheet import LOCK_DIGITS, lock_rules
from codebreaker.notation.reading import board_for
from codebreaker.play.request import Request
from codebreaker.session.controls import Controls
from codebreaker.session.dialogs.peg_sets import set_choice
from codebreaker.session.handout import WorkedPuzzle, handout_pages
from codebreaker.session.platform import Kind
from codebreaker.session.screen import Ask, Block, Button, Panel, Progress, Text
from codebreaker.session.state import State, View
from codebreaker.words.kinds import level_name
from codebreaker.words.language import _, said, whole

_COUNTS = 1, 2, 4, 6


def printing_cards(state: State, ui: Controls) -> tuple[Button, ...]:
    """The way in, where there is a print dialog."""

    def open_dialog() -> None:
        state.dialog = PrintPuzzles(state)

    if state.platform.kind is not Kind.BROWSER:
        return ()
    detail = _("Locks or pegs to hand out, with their solutions.")
    return (ui.button("way-print", _("Print puzzles"), open_dialog, detail=detail, emblem="72??"),)


class PrintPuzzles(View):
    pegs: PegSet

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._level, self._count = Level.EASY, 4
        self._asked: list[Question[Any]] = []
        self._choose_kind("lock")

    def make(self, ui: Controls) -> Panel:
        is_ready = len(self._worked) == self._count
        pages = handout_pages(self._worked, self._kind == "lock") if is_ready else ()
        blocks = [*self._choices(ui)]
        self.news = self._problem
        if self._problem:
            blocks.append(Text(self._problem, "problem", "note"))
        elif pages:
            note = Text(_("The solutions are printed on a page of their own."), "small", "note")
            blocks += note, *pages[0].blocks
        elif set(self._asked) & set(self.table.pending.questions):
            blocks.append(Progress(self.state.thinking, len(self._worked) / self._count))
        buttons = (
            ui.button("deal-again", _("Other puzzles"), self._deal, enabled=not self._problem),
            ui.starter(
                "print", _("Print…"), Ask("print"), self.state.effects, "primary", enabled=is_ready
            ),
        )
        return Panel("print-dialog", _("Print Puzzles"), tuple(blocks), buttons, pages=pages)

    def _choices(self, ui: Controls) -> Iterator[Block]:
        kinds = {"lock": _("Lock puzzles"), "pegs": _("Peg puzzles")}
        levels = {level: level_name(level) for level in Level}
        counts = {count: whole(count) for count in _COUNTS}
        yield ui.choice("puzzle-kind", _("Kind"), kinds, self._kind, self._choose_kind)
        yield set_choice(ui, self.state, "puzzle-pegs", self.pegs, partial(self._choose, "pegs"))
        yield ui.choice("level", _("Level"), levels, self._level, partial(self._choose, "_level"))
        yield ui.choice(
            "count", _("How many"), counts, self._count, partial(self._choose, "_count")
        )

    def _choose_kind(self, kind: str) -> None:
        self._kind = kind
        self._choose("pegs", LOCK_DIGITS if kind == "lock" else USUAL_PEGS)

    def _choose(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self._deal()

    def _rules(self) -> Rules:
        return lock_rules(self.pegs) if self._kind == "lock" else board_for(ORIGINAL, self.pegs)

    def _deal(self) -> None:
        for question in self._asked:
            self.table.pending.drop(question)
        self._asked, self._problem = [], ""
        self._worked: list[WorkedPuzzle] = []
        try:
            request = Request(rules=self._rules(), mode=Mode.PUZZLE, level=self._level)
            self.state.check(request)
        except GameError as error:
            self._problem = said(error.message)
        else:
            self._deal_one(request.kind())

    def _deal_one(self, kind: Setup) -> None:
        """One after another, so that no more are made once the dialog has closed."""
        setup = kind.with_random_seed(self.table.sources.random_below)

        def explain(puzzle: Puzzle) -> None:
            self._asked.append(question := Explain(Position(setup.rules, rows=puzzle.rows)))
            self.table.pending.ask(question, partial(keep, puzzle))

        def keep(puzzle: Puzzle, steps: tuple[Step, ...]) -> None:
            self._worked.append(WorkedPuzzle(setup, puzzle, steps))
            if len(self._worked) < self._count and self.state.dialog is self:
                self._deal_one(kind)

        self._asked.append(question := MakePuzzle(setup))
        self.table.pending.ask(question, explain)
