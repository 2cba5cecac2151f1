"""The hint, a card for each step taken."""

from collections.abc import Iterator

from codebreaker.core.draft import EMPTY
from codebreaker.play.hints import Hints, Step
from codebreaker.session.controls import Controls, picture, text
from codebreaker.session.screen import Block, Card, Panel, Picture, Pictures, Text
from codebreaker.session.state import Lights, State, View
from codebreaker.words import hints as words
from codebreaker.words.language import _
from codebreaker.words.pegs import code_text
from codebreaker.words.status import codes_left


def take_hint(state: State) -> None:
    # A hint that was put away comes back as it was, and gives away no more.
    hints = state.table.hints
    if isinstance(state.panel, HintPanel) or not (hints and hints.shown):
        state.table.hint()
    state.panel = HintPanel(state)


class HintPanel(View):
    @property
    def applies(self) -> bool:
        return not self.table.record.ended

    def make(self, ui: Controls) -> Panel:
        hints = self.table.hints
        assert hints
        self.news = ""
        blocks: list[Block] = [
            Card(parts, f"hint-{number}") for number, parts in enumerate(self._cards(hints), 1)
        ]
        if hints.is_waiting:
            blocks.append(Text(self.state.thinking, "muted"))
        blocks.append(Text(_("Games with hints are kept apart from your own record."), "small"))
        is_latest = hints.shown[-1:] == [Step.DEDUCTION] and hints.deductions
        cited = words.cited_rows(hints.shown_deductions[-1]) if is_latest else ()
        self.lights = Lights(dict.fromkeys(cited, "accent"))
        offer = words.offer_text(hints.next_step)
        buttons = (ui.button("next-hint", offer, self.table.hint, "primary"),) if offer else ()
        return Panel("hints", _("Hint"), tuple(blocks), buttons, latest=f"hint-{len(hints.shown)}")

    def _cards(self, hints: Hints) -> Iterator[tuple[Block, ...]]:
        deductions, palette = iter(hints.shown_deductions), self.table.record.rules.palette
        for step in hints.shown:
            if step is Step.COLOURS and hints.colours:
                exact = hints.colours.exact
                heading = _("Colours still possible") if exact else _("Colours not ruled out")
                holes = tuple(
                    Picture(
                        "".join(each if each in colours else EMPTY for each in palette),
                        code_text(colours),
                        caption=_("Hole {hole}", hole=hole),
                    )
                    for hole, colours in enumerate(hints.colours.holes, 1)
                )
                self.news = ". ".join((heading, *(f"{one.caption}: {one.name}" for one in holes)))
                yield Text(heading, "heading"), Pictures(holes)
            elif step is Step.BEST_ROW and hints.best:
                heading = _("The best row") if hints.best.hint.exact else _("A good row")
                guess, why = hints.best.hint.guess, words.best_row_text(hints.best)
                self.news = f"{heading}: {code_text(guess)}. {why}"
                yield Text(heading, "heading"), Pictures((picture(guess),)), text(why)
            else:
                self.news = (
                    codes_left(hints.count)
                    if step is Step.COUNT
                    else words.deduction_text(next(deductions, None))
                )
                yield (text(self.news),)
