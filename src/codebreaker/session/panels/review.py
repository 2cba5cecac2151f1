"""The review: a line for each row, and what there is to learn from the one that is selected."""

from collections.abc import Iterator
from functools import partial
from math import log

from codebreaker.coach.review import Grade, Review, ReviewedRow
from codebreaker.core.position import Status
from codebreaker.session.controls import Controls, picture, text
from codebreaker.session.screen import (
    HIDDEN,
    Block,
    Card,
    Cell,
    Chart,
    Panel,
    Pictures,
    Point,
    Table,
    TableLine,
    Text,
    Tone,
)
from codebreaker.session.spots import Spot
from codebreaker.session.state import Lights, State, View
from codebreaker.words import review as words
from codebreaker.words.language import _, whole
from codebreaker.words.pegs import code_text

_TONES: dict[Grade, Tone] = {Grade.PERFECT: "good", Grade.GOOD: "caution", Grade.FAIR: "caution"}


def toggle_review(state: State) -> None:
    state.panel = None if isinstance(state.panel, ReviewPanel) else ReviewPanel(state)


class ReviewPanel(View):
    def __init__(self, state: State, hides_best: bool = True) -> None:
        """A better row is hidden until it is asked for, so that the player can retry first."""
        super().__init__(state)
        self._number = 0
        self._hidden = set(range(1, len(self.table.record.rows) + 1) if hides_best else ())
        self.table.ask_for_review()

    @property
    def applies(self) -> bool:
        return self.table.record.ended is not None and not self.table.conflict

    def press_row(self, spot: Spot) -> None:
        self._select(spot.row)

    def _select(self, number: int) -> None:
        if number > self.table.record.given:
            self._number = number

    def make(self, ui: Controls) -> Panel:
        review = self.table.review
        if not review:
            waiting = self.state.thinking if self.table.pending.questions else ""
            return Panel("review-panel", _("Review"), (Text(waiting, "muted"),))
        par = Text(words.par_text(review), "muted")
        if not review.rows:
            return Panel("review-panel", _("Review"), (par,))
        usual = review.costliest_row or review.rows[0]
        row = next((each for each in review.rows if each.number == self._number), usual)
        self.lights = Lights({**dict.fromkeys(row.contradicts, "caution"), row.number: "accent"})
        self.news = words.lesson_text(row)
        buttons = []
        if self.table.mode.can_retry:
            retry = partial(self.state.leave_game, partial(self.table.retry_from, row.number))
            buttons.append(ui.button("retry", _("Retry from here"), retry, "primary"))
        if self._hides_best(row):
            show = partial(self._hidden.discard, row.number)
            buttons.append(ui.button("show-best", _("Show best row"), show))
        lines = tuple(self._line(ui, each, each is row) for each in review.rows)
        headings = (_("Row"), *filter(None, words.headings(review)), _("Best row"))
        blocks = (
            par,
            Table("review-rows", _("Review"), headings, lines),
            Card((text(self.news, id="lesson"), *_candidates(review, row))),
            Text(words.sum_text(review), "muted", "sum"),
            *_chart(review),
        )
        return Panel("review-panel", _("Review"), blocks, tuple(buttons))

    def _hides_best(self, row: ReviewedRow) -> bool:
        return row.number in self._hidden and (row.loss > 0 or row.wasted_last_attempt)

    def _line(self, ui: Controls, row: ReviewedRow, is_selected: bool) -> TableLine:
        codes, choice, luck = words.cells(row)
        best = row.guess if row.loss <= 0 and not row.wasted_last_attempt else row.best_guess
        cells = (
            Cell(str(row.number)),
            Cell(codes),
            Cell(choice, _TONES.get(row.grade, "bad")),
            *([Cell(luck)] if luck else []),
            Cell(_("hidden"), pegs=HIDDEN * len(best))
            if self._hides_best(row)
            else Cell(code_text(best), pegs=best),
        )
        facts = f"{_('Codes left')}: {codes}. {_('Best row')}: {cells[-1].text}."
        name = f"{words.lesson_text(row)} {facts}"
        select = partial(self._select, row.number)
        return ui.line(f"review-{row.number}", cells, select, name, is_selected)


def _candidates(review: Review, row: ReviewedRow) -> Iterator[Block]:
    if len(row.candidates) > 1:
        yield Text(_("Before this row, these codes fitted:"), "small")
        yield Pictures(tuple(map(picture, row.candidates)))
    if review.status is not Status.WON and row is review.rows[-1] and review.candidates:
        yield Text(_("At the end, these codes fitted:"), "small")
        yield Pictures(tuple(map(picture, review.candidates)))


def _chart(review: Review) -> Iterator[Block]:
    counts = [review.rows[0].codes_before, *(row.codes_after for row in review.rows)]
    title = _("Codes that still fit, row by row")
    points = tuple(Point(log(count), caption=whole(count)) for count in counts)
    yield Text(title, "small")
    yield Chart("line", f"{title}: {'; '.join(map(whole, counts))}", points)
