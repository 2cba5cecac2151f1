"""The hints for this row, a card for each."""

from collections.abc import Iterator
from functools import partial

from codebreaker.coach.answers import Recommendation
from codebreaker.play.hints import Hint, Hints, Rung, notes_of
from codebreaker.session.controls import Controls, picture, spoken, text
from codebreaker.session.panels.assistance import with_consent
from codebreaker.session.panels.notes import own_notes
from codebreaker.session.pictures import split_chart, step_blocks, step_lights
from codebreaker.session.screen import Block, Button, Card, Panel, Pictures, Text
from codebreaker.session.state import State, View
from codebreaker.words import hints as words
from codebreaker.words.language import _
from codebreaker.words.reasoning import where_to_look


def take_hint(state: State) -> None:
    # A hint that was put away comes back as it was, and gives away no more.
    hints = state.table.hints
    if hints and hints.given and not isinstance(state.panel, HintPanel):
        state.panel = HintPanel(state)
    else:
        next_hint(state)


def next_hint(state: State) -> None:
    state.table.check_can_hint()
    with_consent(state, _climb)


def _climb(state: State) -> None:
    state.table.hint()
    state.panel = HintPanel(state)


class HintPanel(View):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._hints = self.table.hints

    @property
    def applies(self) -> bool:
        """Hints are for one row."""
        return self._hints is self.table.hints and not self.table.record.ended

    def make(self, ui: Controls) -> Panel:
        hints = self._hints
        assert hints
        cards = [
            Card(tuple(self._card(ui, hints, hint)), f"hint-{number}")
            for number, hint in enumerate(hints.given, 1)
        ]
        if cards:
            self.lights, self.news = step_lights(hints.given[-1].steps), spoken(cards[-1])
        waiting = [Text(self.state.thinking, "muted")] if hints.is_waiting else []
        buttons = tuple(self._buttons(ui, hints))
        return Panel("hints", _("Hint"), (*cards, *waiting), buttons, latest=f"hint-{len(cards)}")

    def _card(self, ui: Controls, hints: Hints, hint: Hint) -> Iterator[Block]:
        rung, steps, best = hint
        if best:
            yield from _best_row(best)
            return
        if rung is Rung.NOTES:
            yield Text(words.notes_written())
        elif not steps:
            yield Text(words.nothing_follows(bool(self.table.record.rows)))
        elif rung is Rung.WHERE_TO_LOOK:
            yield text(where_to_look(steps[0]))
        else:
            yield from step_blocks(steps)
        if hints.writes_notes and hint is hints.given[-1]:
            yield own_notes(self.state, ui, lit=notes_of(steps))

    def _buttons(self, ui: Controls, hints: Hints) -> Iterator[Button]:
        if not (hints.given and (rung := hints.next_rung)):
            return
        offer = words.offer_text(rung, hints.can_reason_on)
        yield ui.button("next-hint", offer, self.table.hint, "primary")
        if hints.can_reason_on and rung is not Rung.REASON:
            offer = words.offer_text(Rung.REASON, is_further=True)
            yield ui.button("next-step", offer, partial(self.table.hint, Rung.REASON))


def _best_row(best: Recommendation) -> Iterator[Block]:
    yield Text(_("The best row") if best.hint.exact else _("A good row"), "heading")
    yield Pictures((picture(best.hint.guess),))
    yield text(words.best_row_text(best))
    if best.hint.codes_left > 1:
        yield Text(_("How many codes would be left after each of its marks:"), "small")
        yield split_chart(best.split)
