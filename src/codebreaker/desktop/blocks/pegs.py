"""Pegs away from the board: pictures to look at, and grids to press."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from codebreaker.desktop.keyboard import ACROSS, UP
from codebreaker.desktop.look import painting
from codebreaker.desktop.look.theme import Look
from codebreaker.desktop.pieces import PegView, stop_tab_at
from codebreaker.desktop.widgets import (
    Children,
    Context,
    Flow,
    describe,
    identify,
    label,
    row,
)
from codebreaker.session.screen import Grid, Picture, Pictures


class PicturesView(Flow):
    def __init__(self, context: Context) -> None:
        super().__init__(spacing=6)
        self._look, self._views = context.look, Children[QWidget](self)

    def draw(self, block: Pictures) -> None:
        pictures = block.pictures
        has_marks = any(picture.marks for picture in pictures)
        has_captions = any(picture.caption for picture in pictures)
        lines = 2.2 if has_marks else 1.9 if len(pictures) == 1 else 1.45

        def make(place: int) -> QWidget:
            view = _PictureView(self._look, pictures[place], lines, has_marks)
            return _Captioned(view, pictures[place].caption) if has_captions else view

        self._views.match(((each, lines, has_captions) for each in pictures), make)
        self.arrange(self._views.widgets, one_a_line=has_captions)


class _PictureView(QLabel):
    """It shrinks to fit, from a size that is set in lines of text."""

    def __init__(self, look: Look, picture: Picture, lines: float, room_for_marks: bool) -> None:
        super().__init__()
        self._look, self._picture, pegs = look, picture, len(picture.pegs)
        self._cells = pegs + (painting.marks_width(pegs) + 0.3 if room_for_marks else 0.3)
        self._cell = round(self.fontMetrics().height() * lines)
        self.setAccessibleName(picture.name)

    def sizeHint(self) -> QSize:
        return QSize(round(self._cell * self._cells), self._cell)

    def minimumSizeHint(self) -> QSize:
        return QSize(round(self._cell * self._cells * 0.5), self._cell)

    def paintEvent(self, event: QPaintEvent) -> None:
        cell, (pegs, _, marks, _) = min(self._cell, self.width() / self._cells), self._picture
        top = (self.height() - cell) / 2
        with painting.smooth_painter(self) as painter:
            painting.paint_code(painter, self._look, 0, top, cell, pegs)
            if marks:
                box = QRectF(len(pegs) * cell, top, (self._cells - len(pegs)) * cell, cell)
                painting.paint_marks(painter, box, self._look.theme, len(pegs), marks)


class _Captioned(QWidget):
    def __init__(self, picture: _PictureView, caption: str) -> None:
        super().__init__()
        self.setLayout(layout := row(picture, label(caption), spacing=4))
        layout.setStretch(1, 1)


class GridView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._grid = context, Grid("", "", ())
        self._pegs = Children[PegView](self)

    def draw(self, grid: Grid) -> None:
        self._grid, pieces = grid, [piece for line in grid.lines for piece in line.pieces]
        identify(self, grid.id)
        describe(self, grid.name)
        ids = [piece.id for piece in pieces]
        self._pegs.match(ids, lambda place: PegView(None, self._context, ids[place]))
        for view, piece in zip(self._pegs.widgets, pieces, strict=True):
            view.draw(piece)
        views = self._pegs.widgets
        stop_tab_at([view for view in views if view.piece.ringed], views)
        self.updateGeometry()
        self._place()

    @property
    def _lines(self) -> list[list[PegView]]:
        views = iter(self._pegs.widgets)
        return [[next(views) for _ in line.pieces] for line in self._grid.lines]

    @property
    def _label_width(self) -> int:
        advance = self.fontMetrics().horizontalAdvance
        return max((advance(line.label) + 8 for line in self._grid.lines if line.label), default=0)

    @property
    def _columns(self) -> int:
        return max([1, *(len(line.pieces) for line in self._grid.lines)])

    def _cell(self, width: int) -> int:
        largest = round(self.fontMetrics().height() * 2.4)
        return max(1, min(largest, (width - self._label_width) // self._columns))

    def _place(self) -> None:
        cell, left = self._cell(self.width()), self._label_width
        for down, line in enumerate(self._lines):
            for across, view in enumerate(line):
                view.setGeometry(left + across * cell, down * cell, cell, cell)
        self.update()

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return self._cell(width) * len(self._grid.lines)

    def sizeHint(self) -> QSize:
        width = self._label_width + self._columns * 2 * self.fontMetrics().height()
        return QSize(width, self.heightForWidth(width))

    def resizeEvent(self, event: object) -> None:
        self._place()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        across, up, lines = ACROSS.get(event.key(), 0), UP.get(event.key(), 0), self._lines
        places = (
            (y, x) for y, line in enumerate(lines) for x, v in enumerate(line) if v.hasFocus()
        )
        if not ((across or up) and (place := next(places, None))):
            event.ignore()
        elif line := lines[max(0, min(place[0] - up, len(lines) - 1))]:
            target = line[max(0, min(place[1] + across, len(line) - 1))]
            target.take_focus_among(self._pegs.widgets)

    def paintEvent(self, event: QPaintEvent) -> None:
        cell = self._cell(self.width())
        with painting.smooth_painter(self) as painter:
            painter.setPen(QColor(self._context.look.theme.muted))
            for down, line in enumerate(self._grid.lines):
                box = QRect(0, down * cell, self._label_width, cell)
                painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, line.label)
