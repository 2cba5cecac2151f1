"""The review: a table level with the rows, and a summary above it or, with no room, beside it."""

from collections.abc import Iterator
from math import log

from PySide6.QtGui import QMoveEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from codebreaker.coach.review import Review, ReviewedRow
from codebreaker.core.colours import Code
from codebreaker.core.position import Status
from codebreaker.desktop.controller import Controller
from codebreaker.desktop.look.charts import LineChart
from codebreaker.desktop.look.pictures import CodePicture
from codebreaker.desktop.look.theme import Look, ink
from codebreaker.desktop.panels.panel import PADDING, Panel
from codebreaker.desktop.panels.review_table import ReviewTable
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
from codebreaker.desktop.words import review as words
from codebreaker.desktop.words.language import tr, whole
from codebreaker.desktop.words.status import thinking

# The height that the summary needs, in lines of text.
_SUMMARY_LINES = 18
_EDGE = PADDING // 2


class ReviewPanel(Panel):
    def __init__(self, stage: Stage, controller: Controller, look: Look) -> None:
        super().__init__(stage, controller, look)
        self._review: Review | None = None
        self._lines: ReviewTable | None = None
        self._selected: ReviewedRow | None = None
        self._best_shown: set[int] = set()
        self._summary_width = self.fontMetrics().averageCharWidth() * 55
        self._is_stacked = True
        self._par, self._lesson = label(role="muted"), label()
        self._chart, self._candidates = Changing(spacing=0), Changing()
        self._chart.setMaximumHeight(13 * self.fontMetrics().height())
        self._retry = button(tr("Retry from here"), self._retry_from_here, "primary")
        self._show_best = button(tr("Show best row"), self._reveal_best)
        identify(self._lesson, "lesson")
        identify(self._retry, "retry")
        identify(self._show_best, "show-best")
        buttons = row(self._retry, self._show_best, STRETCH)
        self._card = frame("card", column(self._lesson, buttons, self._candidates, margin=12))
        content = column(self._par, self._chart, self._card, STRETCH, spacing=8)
        content.setStretchFactor(self._chart, 50)
        self._summary = QWidget(self)
        self._summary.setLayout(column(self.title_bar(tr("Review")), scrolling(content), spacing=2))
        self.wanted_width = self._summary_width + 2 * PADDING
        stage.board.rows_moved.connect(self._arrange)

    def refresh(self) -> None:
        review = self.table.review
        if review and not self._review:
            self._take(review)
        selected = self._selected
        self._card.setVisible(selected is not None)
        if not review:
            self._par.setText(thinking() if self.table.errands.questions else "")
        if not (review and selected and self._lines):
            return
        for number, line in self._lines.lines.items():
            line.show_state(number == selected.number, number in self._best_shown)
        self._lesson.setText(words.lesson_text(selected))
        self._retry.setVisible(self.table.mode.can_retry)
        self._show_best.setVisible(selected.loss > 0 or selected.wasted_last_attempt)
        self._candidates.show_facts(selected, lambda: self._list_candidates(review, selected))
        self.news = self._lines.lines[selected.number].accessibleName()
        theme = self.look.theme
        self.highlights = dict.fromkeys(selected.contradicts, theme.caution)
        self.highlights[selected.number] = ink(theme)

    def point_at(self, number: int, on_marks: bool = False) -> None:
        rows = self._review.rows if self._review else ()
        self._selected = next((row for row in rows if row.number == number), self._selected)
        self.controller.show()

    def _take(self, review: Review) -> None:
        self._review, self.status = review, words.sum_text(review)
        self._selected = review.costliest_row or next(iter(review.rows), None)
        self._par.setText(words.par_text(review))
        self._chart.show_facts(review, lambda: self._draw_chart(review))
        self._lines = lines = ReviewTable(self, self.stage.board, review)
        lines.pressed.connect(self.point_at)
        lines.line_up(0, 0)
        lines.show()
        buttons = self._retry.sizeHint().width() + self._show_best.sizeHint().width()
        self._summary_width = max(self._summary_width, buttons + 3 * PADDING)
        self._is_stacked = lines.y() >= _SUMMARY_LINES * self.fontMetrics().height()
        table_width, summary_width = (
            lines.least_width + 2 * _EDGE,
            self._summary_width + 2 * PADDING,
        )
        self.wanted_width = (
            max(table_width, summary_width) if self._is_stacked else table_width + summary_width
        )
        self._arrange()

    def _draw_chart(self, review: Review) -> Iterator[QWidget]:
        if review.rows:
            counts = [review.rows[0].codes_before, *(row.codes_after for row in review.rows)]
            title, captions = tr("Codes that still fit, row by row"), [*map(whole, counts)]
            yield label(title, "small")
            yield LineChart(
                self.look, [*map(log, counts)], captions, f"{title}: {'; '.join(captions)}"
            )

    def _list_candidates(self, review: Review, selected: ReviewedRow) -> Iterator[QWidget]:
        if len(selected.candidates) > 1:
            yield label(tr("Before this row, these codes fitted:"), "small")
            yield self._pictures(selected.candidates)
        if review.status is not Status.WON and selected is review.rows[-1] and review.candidates:
            yield label(tr("At the end, these codes fitted:"), "small")
            yield self._pictures(review.candidates)

    def _pictures(self, codes: tuple[Code, ...]) -> QWidget:
        pictures = [CodePicture(self.look, code, lines=1.35) for code in codes]
        across = max(
            1, (self._summary_width - 2 * PADDING) // (pictures[0].sizeHint().width() + 10)
        )
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(12)
        grid.setVerticalSpacing(2)
        for place, picture in enumerate(pictures):
            grid.addWidget(picture, *divmod(place, across))
        grid.setColumnStretch(across, 1)
        return frame("", grid)

    def _retry_from_here(self) -> None:
        if selected := self._selected:
            self.controller.leave_game(lambda: self.table.retry_from(selected.number))

    def _reveal_best(self) -> None:
        if self._selected:
            self._best_shown.add(self._selected.number)
            self.controller.show()

    def _arrange(self) -> None:
        left, bottom = PADDING, self.height() - PADDING
        if lines := self._lines:
            lines.line_up(
                _EDGE, self.width() - 2 * _EDGE if self._is_stacked else lines.least_width
            )
            if self._is_stacked:
                bottom = lines.y() - 8
            else:
                left += lines.geometry().right()
        self._summary.setGeometry(
            left, _EDGE + 2, self.width() - left - PADDING, bottom - _EDGE - 2
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def moveEvent(self, event: QMoveEvent) -> None:
        self._arrange()
