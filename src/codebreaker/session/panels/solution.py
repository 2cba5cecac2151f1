"""A chain of reasoning, read one step at a time."""

from collections.abc import Iterator
from functools import partial

from codebreaker.coach.questions import Explain
from codebreaker.coach.reasoning.steps import Step
from codebreaker.play.hints import notes_of
from codebreaker.session.controls import Controls, spoken
from codebreaker.session.pictures import notes_grid, step_blocks, step_lights
from codebreaker.session.platform import Kind
from codebreaker.session.screen import Block, Button, Card, Panel, Text
from codebreaker.session.spots import Spot
from codebreaker.session.state import State, View
from codebreaker.words.language import _


class SolutionPanel(View):
    """A puzzle's review, or the reasoning about a game that is being solved."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._steps: tuple[Step, ...] | None = None
        self._place = 0
        self._position, record = self.table.position, self.table.record
        clues = self._position.before_row((record.given or len(record.rows)) + 1)
        self.table.pending.ask(Explain(clues), partial(setattr, self, "_steps"))

    @property
    def applies(self) -> bool:
        return self.table.position == self._position

    def press_row(self, spot: Spot) -> bool:
        """In a game that is being solved, a press on a row still opens it."""
        if self.table.mode.takes_any_rows:
            self.state.close_panel()
            self.table.edit_row(spot.row, spot.place)
        return self.table.mode.takes_any_rows

    def make(self, ui: Controls) -> Panel:
        title = _("The solution") if self.table.record.given else _("The reasoning")
        steps = self._steps
        if steps is None:
            return Panel("solution", title, (Text(self.state.thinking, "muted"),))
        if not steps:
            none = _("The coach finds nothing that must be true yet. Another row would help.")
            return Panel("solution", title, (Text(none),))
        if self.state.platform.kind is Kind.TERMINAL:
            return Panel("solution", title, tuple(step_blocks(steps)))
        return Panel("solution", title, tuple(self._step(ui, steps)), self._buttons(ui, len(steps)))

    def _step(self, ui: Controls, steps: tuple[Step, ...]) -> Iterator[Block]:
        number = self._place + 1
        step = steps[self._place : number]
        card = Card(tuple(step_blocks(step)), "step")
        self.lights, self.news = step_lights(step), spoken(card)
        yield Text(_("Step {number} of {steps}", number=number, steps=len(steps)), "small")
        yield card
        rules = self.table.record.rules
        yield notes_grid(ui, rules, notes_of(steps[:number]), lit=notes_of(step))

    def _buttons(self, ui: Controls, count: int) -> tuple[Button, ...]:
        back, on = (partial(setattr, self, "_place", self._place + move) for move in (-1, 1))
        return (
            ui.button("step-back", _("Back"), back, enabled=self._place > 0),
            ui.button("next-step", _("Next step"), on, "primary", enabled=self._place + 1 < count),
        )
