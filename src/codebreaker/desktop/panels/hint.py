"""The hint, a card for each step taken."""

from collections.abc import Iterator

from PySide6.QtWidgets import QLayout, QWidget

from codebreaker.coach.answers import HoleColours
from codebreaker.core.draft import EMPTY
from codebreaker.desktop.controller import Controller
from codebreaker.desktop.look.pictures import CodePicture
from codebreaker.desktop.look.theme import Look, ink
from codebreaker.desktop.panels.panel import PADDING, Panel
from codebreaker.desktop.stage import Stage
from codebreaker.desktop.widgets import (
    STRETCH,
    Changing,
    button,
    column,
    frame,
    identify,
    label,
    row,
    scrolling,
)
from codebreaker.desktop.words import hints as words
from codebreaker.desktop.words.language import tr
from codebreaker.desktop.words.pegs import code_text
from codebreaker.desktop.words.status import thinking
from codebreaker.play.hints import Hints, Step


class HintPanel(Panel):
    def __init__(self, stage: Stage, controller: Controller, look: Look) -> None:
        super().__init__(stage, controller, look)
        self._cards = Changing()
        self._waiting = label(role="muted")
        self._next = button("", lambda: controller.run(self.table.hint), "primary")
        identify(self._next, "next-hint")
        steps = scrolling(column(self._cards, self._waiting, STRETCH))
        bar = steps.verticalScrollBar()
        bar.rangeChanged.connect(lambda _, bottom: bar.setValue(bottom))
        note = label(tr("Games with hints are kept apart from your own record."), "small")
        self.setLayout(column(self.title_bar(tr("Hint")), steps, self._next, note, margin=PADDING))

    def refresh(self) -> None:
        hints = self.table.hints
        assert hints
        if not hints.shown:
            self.news = ""
        self._cards.show_facts((hints, len(hints.shown)), lambda: self._make_cards(hints))
        self._waiting.setText(thinking() if hints.is_waiting else "")
        if self._next.hasFocus() and not hints.next_step:
            self.stage.board.focus_cursor()
        self._next.setText(words.offer_text(hints.next_step))
        self._next.setVisible(hints.next_step is not None)
        is_latest = hints.shown[-1:] == [Step.DEDUCTION] and hints.deductions
        cited = words.cited_rows(hints.shown_deductions[-1]) if is_latest else ()
        self.highlights = dict.fromkeys(cited, ink(self.look.theme))

    def _make_cards(self, hints: Hints) -> Iterator[QWidget]:
        deductions = iter(hints.shown_deductions)
        for number, step in enumerate(hints.shown, 1):
            parts: list[QWidget | QLayout]
            if step is Step.COLOURS and hints.colours:
                parts = self._colours(hints.colours)
            elif step is Step.BEST_ROW and hints.best:
                heading = tr("The best row") if hints.best.hint.exact else tr("A good row")
                guess, why = hints.best.hint.guess, words.best_row_text(hints.best)
                parts = [label(heading, "heading"), CodePicture(self.look, guess), label(why)]
                self.news = f"{heading}: {code_text(guess)}. {why}"
            else:
                is_count = step is Step.COUNT
                self.news = (
                    words.count_text(hints.count)
                    if is_count
                    else words.deduction_text(next(deductions, None))
                )
                parts = [label(self.news)]
            card = frame("card", column(*parts, spacing=6, margin=12))
            card.setAccessibleName(self.news)
            identify(card, f"hint-{number}")
            yield card

    def _colours(self, possible: HoleColours) -> list[QWidget | QLayout]:
        heading = tr("Colours still possible") if possible.exact else tr("Colours not ruled out")
        parts: list[QWidget | QLayout] = [label(heading, "heading")]
        self.news = heading
        for hole, colours in enumerate(possible.holes, 1):
            name = label(tr("Hole {hole}", hole=hole), "small", wrap=False)
            name.setMinimumWidth(
                self.fontMetrics().horizontalAdvance(tr("Hole {hole}", hole=len(possible.holes)))
            )
            pegs = "".join(
                each if each in colours else EMPTY for each in self.table.record.rules.palette
            )
            picture = CodePicture(self.look, pegs, lines=1.5)
            picture.setAccessibleName(code_text(colours))
            parts.append(row(name, picture, STRETCH, spacing=4))
            self.news += f". {name.text()}: {code_text(colours)}"
        return parts
