"""The review's table, each line level with its row on the board."""

from itertools import accumulate

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from codebreaker.coach.review import Grade, Review, ReviewedRow
from codebreaker.desktop.board.pieces import Piece
from codebreaker.desktop.board.view import Board
from codebreaker.desktop.look.painting import HIDDEN, paint_box, smooth_painter
from codebreaker.desktop.look.pictures import paint_code
from codebreaker.desktop.look.theme import Theme
from codebreaker.desktop.words import review as words
from codebreaker.desktop.words.language import tr
from codebreaker.desktop.words.pegs import code_text

_GAP = 14
_LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft


class ReviewTable(QWidget):
    pressed = Signal(int)

    def __init__(self, parent: QWidget, board: Board, review: Review) -> None:
        super().__init__(parent)
        self.look, self._board = board.look, board
        self._headings = (*words.headings(review), tr("Best row"))
        metrics = self.fontMetrics()
        self.peg_size = round(metrics.height() * 1.4)
        columns = zip(words.headings(review), *map(words.cells, review.rows), strict=True)
        self._widths = [max(map(metrics.horizontalAdvance, texts)) for texts in columns]
        best_heading = metrics.horizontalAdvance(self._headings[-1])
        self._widths.append(max(board.rules.pegs * self.peg_size, best_heading))
        self.least_width = sum(width + _GAP for width in self._widths if width)
        self.lines = {row.number: _Line(self, row) for row in review.rows}
        for number, line in self.lines.items():
            line.clicked.connect(lambda _=False, number=number: self.pressed.emit(number))

    @property
    def heading_height(self) -> int:
        return self.fontMetrics().height() + 6

    @property
    def stops(self) -> list[float]:
        """Where each column starts. They share any spare room."""
        spare = (self.width() - self.least_width) / (len(self._widths) - 1)
        steps = (width + _GAP * bool(width) + spare for width in self._widths[:-1])
        return list(accumulate(steps, initial=_GAP / 2))

    def line_up(self, left: int, width: int) -> None:
        """Take this place across the panel, and the height of the reviewed rows in sight."""
        geometry, panel = self._board.geometry_now, self.parentWidget()
        assert panel
        shift = self._board.y() - panel.y()
        boxes = {n: geometry.row(n).toRect() for n in self.lines if n in geometry.rows}
        top = (
            min((box.top() for box in boxes.values()), default=geometry.tray.bottom())
            - self.heading_height
        )
        self.setGeometry(left, int(top) + shift, width, panel.height() - int(top) - shift)
        for number, line in self.lines.items():
            line.setVisible(number in boxes)
            if box := boxes.get(number):
                line.setGeometry(0, box.top() - int(top), width, box.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.lines:
            with smooth_painter(self) as painter:
                painter.setPen(QColor(self.look.theme.muted))
                for left, heading in zip(self.stops, self._headings, strict=False):
                    painter.drawText(
                        QRectF(left, 0, self.width(), self.heading_height), _LEFT, heading
                    )


class _Line(Piece):
    def __init__(self, table: ReviewTable, row: ReviewedRow) -> None:
        super().__init__(table, table.look, f"review-{row.number}")
        self._table, self._row, self._cells = table, row, words.cells(row)
        self._is_selected = self._shows_best = False
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_state(self, is_selected: bool, shows_best: bool) -> None:
        self._is_selected, self._shows_best = is_selected, shows_best or self._row.loss <= 0
        best = f" {tr('Best row')}: {code_text(self._best)}." if self._shows_best else ""
        self.describe(
            f"{words.lesson_text(self._row)} {tr('Codes left')}: {self._cells.codes}.{best}"
        )
        self.update()

    @property
    def _best(self) -> str:
        row = self._row
        return row.guess if row.loss <= 0 and not row.wasted_last_attempt else row.best_guess

    def draw(self, painter: QPainter, cell: QRectF) -> None:
        theme, table = self.look.theme, self._table
        if self._is_selected:
            paint_box(painter, theme, cell.adjusted(0, 2, 0, -2), 8, theme.card)
        colours = (theme.text, _grade_colour(theme, self._row.grade), theme.text)
        for left, text, colour in zip(table.stops, self._cells, colours, strict=False):
            painter.setPen(QColor(colour))
            painter.drawText(cell.adjusted(left, 0, 0, 0), _LEFT, text)
        best = self._best if self._shows_best else HIDDEN * len(self._best)
        size = min(table.peg_size, cell.height())
        paint_code(painter, self.look, table.stops[-1], (cell.height() - size) / 2, size, best)


def _grade_colour(theme: Theme, grade: Grade) -> str:
    if grade is Grade.PERFECT:
        return theme.good
    return theme.caution if grade in (Grade.GOOD, Grade.FAIR) else theme.bad
