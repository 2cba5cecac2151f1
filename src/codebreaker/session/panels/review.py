"""The review: one score and one lesson, then a line for each row, and the sums one click down."""

from collections.abc import Callable, Iterator
from functools import partial
from math import log

from codebreaker.coach.review import Grade, Review, ReviewedRow
from codebreaker.core.marks import Marks
from codebreaker.core.position import Status
from codebreaker.core.setup import Mode
from codebreaker.session.controls import Controls, picture, text
from codebreaker.session.panels.solution import SolutionPanel
from codebreaker.session.pictures import best_row_blocks, fault_lights, split_charts
from codebreaker.session.platform import Kind
from codebreaker.session.screen import (
    Block,
    Button,
    Buttons,
    Card,
    Cell,
    Chart,
    Figure,
    Figures,
    Panel,
    Pictures,
    Point,
    Table,
    TableLine,
    Text,
    Tone,
)
from codebreaker.session.spots import Spot
from codebreaker.session.state import State, View
from codebreaker.words import review as words
from codebreaker.words.language import _, sentences, whole
from codebreaker.words.lessons import lesson_text, lesson_title, why_text
from codebreaker.words.pegs import code_pegs, labels, plain

_TONES: dict[Grade, Tone] = {
    Grade.PERFECT: "good",
    Grade.GOOD: "good",
    Grade.FAIR: "caution",
    Grade.MISTAKE: "bad",
    Grade.BLUNDER: "bad",
    Grade.HINTED: "",
}


def is_reviewing(state: State) -> bool:
    return isinstance(state.panel, ReviewPanel | SolutionPanel)


def open_review(state: State) -> None:
    state.table.ask_for_review()
    is_puzzle = state.table.record.setup.mode is Mode.PUZZLE
    state.panel = SolutionPanel(state) if is_puzzle else ReviewPanel(state)


def toggle_review(state: State) -> None:
    if is_reviewing(state):
        state.close_panel()
    else:
        open_review(state)


def lesson_card(review: Review) -> Iterator[Card]:
    if review.lesson:
        title = Text(lesson_title(review.lesson), "heading")
        yield Card((title, text(lesson_text(review), id="lesson")))


class ReviewPanel(View):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._number = 0
        self._shows_sums = False
        # A better row is hidden until it is asked for, so that the player can retry first.
        self._best_shown: set[int] = set()

    @property
    def applies(self) -> bool:
        return self.table.record.ended is not None and not self.table.conflict

    def press_row(self, spot: Spot) -> bool:
        if is_own := spot.row > self.table.record.given:
            self._number = spot.row
        return is_own

    def make(self, ui: Controls) -> Panel:
        review, title = self.table.review, _("Review")
        if not review:
            waiting = self.state.thinking if self.table.pending.questions else ""
            return Panel("review-panel", title, (Text(waiting, "muted"),))
        if not review.rows:
            return Panel("review-panel", title, (Text(words.par_text(review), "muted"),))
        if self.state.platform.kind is Kind.TERMINAL:
            return Panel("review-panel", title, tuple(whole_review(review)))
        usual = review.costliest_row or review.rows[0]
        row = next((each for each in review.rows if each.number == self._number), usual)
        self.lights = fault_lights(row, self.table.record.rows)
        self.news = why_text(row) if self._number else lesson_text(review)
        lines = tuple(self._line(ui, each, each is row) for each in review.rows)
        card = Card(tuple(self._row_card(review, row)), f"row-{row.number}-card")
        turn = partial(setattr, self, "_shows_sums", not self._shows_sums)
        sums = ui.button("sums", _("Par, choices and luck"), turn, "link", checked=self._shows_sums)
        blocks = (
            *_score(review),
            *lesson_card(review),
            Table("review-rows", title, (_("Row"), _("Choice"), _("Codes left")), lines),
            card,
            Buttons((sums,)),
            *([Card((*_sums(review), *_chart(review)), "sums-card")] if self._shows_sums else []),
        )
        latest = "sums-card" if self._shows_sums else card.id if self._number else ""
        return Panel("review-panel", title, blocks, tuple(self._buttons(ui, row)), latest=latest)

    def _line(self, ui: Controls, row: ReviewedRow, is_selected: bool) -> TableLine:
        grade = Cell(words.grade_text(row.grade), _TONES[row.grade])
        cells = Cell(str(row.number)), grade, Cell(words.codes_text(row))
        name = sentences(f"{row.number}: {grade.text}.", plain(why_text(row)))
        select = partial(setattr, self, "_number", row.number)
        return ui.line(f"review-{row.number}", cells, select, name, is_selected)

    def _row_card(self, review: Review, row: ReviewedRow) -> Iterator[Block]:
        yield Text(_("Row {number}", number=row.number), "heading")
        # Until a row is chosen, the lesson just above may have said it already.
        if self._number or why_text(row) not in lesson_text(review):
            yield text(why_text(row), id="why")
        if row.number in self._best_shown:
            yield from best_row_blocks(row)
        yield from split_charts(row)
        if len(row.candidates) > 1:
            yield Text(_("Before this row, these codes fitted:"), "small")
            yield Pictures(tuple(map(picture, row.candidates)))
        if row is review.rows[-1]:
            yield from _left_at_the_end(review)

    def _buttons(self, ui: Controls, row: ReviewedRow) -> Iterator[Button]:
        if self.table.mode.can_retry:
            retry = partial(self.state.leave_game, partial(self.table.retry_from, row.number))
            yield ui.button("retry", _("Retry row {number}", number=row.number), retry, "primary")
        if row.had_a_better and row.number not in self._best_shown:
            yield ui.button("show-best", _("Show best row"), partial(self._show_best, row.number))

    def _show_best(self, number: int) -> None:
        self._best_shown.add(number)
        self._number = number


def whole_review(review: Review, write_marks: Callable[[Marks], str] = str) -> Iterator[Block]:
    """Everything at once, for a terminal."""
    yield from _score(review)
    yield from lesson_card(review)
    for row in review.rows:
        best = _("The best row was {code}.", code=code_pegs(row.best_guess))
        played = f"{labels(row.guess)}={write_marks(row.marks)}"
        yield Text(f"{row.number}. {played}  {words.grade_text(row.grade)}", "strong")
        yield text(sentences(why_text(row), best * row.had_a_better))
    yield from _left_at_the_end(review)
    yield from _sums(review)


def _score(review: Review) -> Iterator[Block]:
    if review.score is not None:
        yield Figures((Figure("score", words.score_figure(review), _("score")),))
        yield Text(words.score_meaning(), "small")


def _left_at_the_end(review: Review) -> Iterator[Block]:
    if review.status is not Status.WON and review.candidates:
        yield Text(_("At the end, these codes fitted:"), "small")
        yield Pictures(tuple(map(picture, review.candidates)))


def _sums(review: Review) -> Iterator[Block]:
    columns = 4 if review.with_luck else 3
    headings = _("Row"), _("Codes left"), _("Guesses lost"), _("Luck")
    figures = (
        (str(row.number), words.codes_text(row), words.loss_figure(row), words.luck_figure(row))
        for row in review.rows
    )
    lines = tuple(TableLine(tuple(map(Cell, each[:columns]))) for each in figures)
    yield Text(words.par_text(review))
    yield Table("review-sums", _("Par, choices and luck"), headings[:columns], lines)
    yield Text(words.sum_text(review), id="sum")


def _chart(review: Review) -> Iterator[Block]:
    counts = [review.rows[0].codes_before, *(row.codes_after for row in review.rows)]
    title = _("Codes that still fit, row by row")
    points = tuple(Point(log(count), caption=whole(count)) for count in counts)
    yield Text(title, "small")
    yield Chart("line", f"{title}: {'; '.join(map(whole, counts))}", points)
