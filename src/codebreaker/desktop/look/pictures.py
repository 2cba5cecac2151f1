"""Pegs and marks outside the board: things to look at, not to press."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from codebreaker.core.draft import EMPTY
from codebreaker.core.marks import Marks
from codebreaker.desktop.look import painting
from codebreaker.desktop.look.painting import HIDDEN
from codebreaker.desktop.look.theme import Look
from codebreaker.desktop.words.pegs import code_text, marks_text


def paint_code(
    painter: QPainter, look: Look, left: float, top: float, cell: float, code: str
) -> None:
    for place, peg in enumerate(code):
        box = QRectF(left + place * cell, top, cell, cell)
        if peg == EMPTY:
            painting.paint_hole(painter, look.theme, box)
        elif peg == HIDDEN:
            painting.paint_text(painter, box, peg, look.theme.muted, cell * 0.55, bold=False)
        else:
            painting.paint_peg(painter, look, box, peg, scale=1.12)


class CodePicture(QLabel):
    """A code, with its marks if it has any. It shrinks to fit, from a size set in lines of text."""

    def __init__(
        self, look: Look, code: str, marks: Marks | None = None, lines: float = 1.8
    ) -> None:
        super().__init__()
        self._look, self._code, self._marks = look, code, marks
        self._marks_width = painting.pin_columns(len(code)) * painting.PIN_PITCH + 0.5
        self._cells = len(code) + (self._marks_width if marks else 0)
        cell = round(self.fontMetrics().height() * lines)
        self._size = QSize(round(cell * self._cells), cell)
        self.setFixedHeight(cell)
        self.setMaximumWidth(self._size.width())
        self.setAccessibleName(
            f"{code_text(code)}. {marks_text(marks)}" if marks else code_text(code)
        )

    def sizeHint(self) -> QSize:
        return self._size

    def minimumSizeHint(self) -> QSize:
        return self._size * 0.6

    def paintEvent(self, event: QPaintEvent) -> None:
        cell = min(self.height(), self.width() / self._cells)
        top, pegs = (self.height() - cell) / 2, len(self._code)
        with painting.smooth_painter(self) as painter:
            paint_code(painter, self._look, 0, top, cell, self._code)
            if self._marks:
                box = QRectF(pegs * cell, top, self._marks_width * cell, cell)
                painting.paint_marks(painter, self._look.theme, box, pegs, self._marks)
