"""A table. Its columns share the width, and words wrap when that is short."""

from itertools import accumulate, zip_longest

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from codebreaker.desktop.keyboard import UP, key_name
from codebreaker.desktop.look import painting
from codebreaker.desktop.look.theme import colour_of
from codebreaker.desktop.pieces import PieceView, stop_tab_at
from codebreaker.desktop.widgets import Children, Context, describe, identify
from codebreaker.session.screen import Cell, Table, TableLine

_GAP = 8
_WRAPPED = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
# In lines of text.
_ANSWER_PEG, _PEG, _SMALLEST_PEG = 2, 1.4, 0.9


class TableView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context, self._table = context, Table("", "", (), ())
        self._lines = Children[_PlainLine | _PressableLine](self)
        self._natural: list[int] = []
        self._least: list[int] = []
        self._widths: list[int] = []

    def draw(self, table: Table) -> None:
        self._table = table
        identify(self, table.id)
        describe(self, table.name)
        ids = [line.id for line in table.lines]
        self._lines.match(
            ids, lambda at: _PressableLine(self, ids[at]) if ids[at] else _PlainLine(self)
        )
        for view, line in zip(self._lines.widgets, table.lines, strict=True):
            view.line = line
            describe(view, line.name or ", ".join(filter(None, map(_words, line.cells))))
        lines = (self._headings, *(line.cells for line in table.lines))
        columns = [
            [*map(self._measure, set(cells))] for cells in zip_longest(*lines, fillvalue=Cell(""))
        ]
        self._natural = [max(natural for natural, _ in sizes) for sizes in columns]
        self._least = [max(least for _, least in sizes) for sizes in columns]
        stop_tab_at([view for view in self._pressable if view.line.selected], self._pressable)
        self.updateGeometry()
        self._place()

    @property
    def _headings(self) -> tuple[Cell, ...]:
        return tuple(map(Cell, self._table.headings))

    @property
    def _pressable(self) -> list["_PressableLine"]:
        return [view for view in self._lines.widgets if isinstance(view, _PressableLine)]

    @property
    def _inset(self) -> int:
        """Room for the ground of a selected line."""
        return _GAP - 2 if any(line.id for line in self._table.lines) else 0

    @property
    def is_of_answers(self) -> bool:
        """With one column that can be pressed, its lines are as good as buttons."""
        return all(line.id and len(line.cells) == 1 for line in self._table.lines)

    @property
    def _peg(self) -> float:
        return _ANSWER_PEG if self.is_of_answers else _PEG

    # Sizes

    def _measure(self, cell: Cell) -> tuple[int, int]:
        """The width that it would like, and the least that it can do with."""
        metrics, words = self.fontMetrics(), _words(cell)
        if _is_drawn(cell):
            pegs = _cells(cell) * metrics.height()
            return round(pegs * self._peg), round(pegs * _SMALLEST_PEG)
        longest_word = max(map(metrics.horizontalAdvance, words.split(" ")))
        return metrics.horizontalAdvance(words) + 1, longest_word + 1

    def _share(self, width: int) -> list[int]:
        """Spare room is shared alike. A lack of it falls on the columns that can bear most."""
        room = width - 2 * self._inset - _GAP * (len(self._natural) - 1)
        natural, least = sum(self._natural), sum(self._least)
        if room >= natural:
            spare = min(5 * _GAP, (room - natural) // max(1, len(self._natural) - 1))
            return [each + spare for each in self._natural[:-1]] + self._natural[-1:]
        if room <= least:
            return [max(1, each * room // max(1, least)) for each in self._least]
        share = (room - least) / (natural - least)
        pairs = zip(self._least, self._natural, strict=True)
        return [int(low + (high - low) * share) for low, high in pairs]

    def _heights(self, width: int) -> list[int]:
        """Of the headings, and then of each line."""
        metrics, widths = self.fontMetrics(), self._share(width)

        def height(cells: tuple[Cell, ...]) -> int:
            wrapped = (
                metrics.boundingRect(QRect(0, 0, room, 0), _WRAPPED, _words(cell)).height()
                for cell, room, natural in zip(cells, widths, self._natural, strict=False)
                if room < natural and not _is_drawn(cell)
            )
            has_pegs = any(map(_is_drawn, cells))
            return max([round(metrics.height() * (self._peg if has_pegs else 1)), *wrapped])

        headings = height(self._headings) + 6 if any(self._table.headings) else 0
        return [
            headings,
            *(height(line.cells) + (12 if line.id else 6) for line in self._table.lines),
        ]

    def _place(self) -> None:
        self._widths, heights = self._share(self.width()), self._heights(self.width())
        for view, top, height in zip(
            self._lines.widgets, accumulate(heights), heights[1:], strict=False
        ):
            view.setGeometry(0, top, self.width(), height)
        self._headings_height = heights[0]
        self.update()

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return sum(self._heights(width))

    def sizeHint(self) -> QSize:
        width = sum(self._natural) + 3 * _GAP * (len(self._natural) - 1) + 2 * self._inset
        return QSize(width, self.heightForWidth(width))

    def resizeEvent(self, event: object) -> None:
        self._place()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        views, focused = self._pressable, self.focusWidget()
        if event.key() in UP and isinstance(focused, _PressableLine):
            target = views[max(0, min(views.index(focused) - UP[event.key()], len(views) - 1))]
            target.take_focus_among(views)
        else:
            event.ignore()

    # Painting

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting.smooth_painter(self) as painter:
            muted = self.context.look.theme.muted
            self.paint_cells(painter, self._headings, self._headings_height, muted)

    def paint_cells(
        self, painter: QPainter, cells: tuple[Cell, ...], height: int, plain: str = ""
    ) -> None:
        look, left = self.context.look, self._inset
        for cell, width in zip(cells, self._widths, strict=False):
            if _is_drawn(cell):
                size = min(self.fontMetrics().height() * self._peg, width / _cells(cell))
                with_its_font = painter.font()
                painting.paint_code(painter, look, left, (height - size) / 2, size, cell.pegs)
                painter.setFont(with_its_font)
                if cell.marks is not None:
                    place = QRectF(left, (height - size) / 2, _cells(cell) * size, size)
                    place.setLeft(left + len(cell.pegs) * size)
                    painting.paint_marks(painter, place, look.theme, _pins(cell), cell.marks)
            else:
                painter.setPen(QColor(plain or colour_of(look.theme, cell.tone)))
                box = QRect(left, 0, width, height)
                painter.drawText(box, _WRAPPED | Qt.TextFlag.TextDontClip, _words(cell))
            left += width + _GAP


def _is_drawn(cell: Cell) -> bool:
    return bool(cell.pegs) or cell.marks is not None


def _pins(cell: Cell) -> int:
    return len(cell.pegs) or max(4, sum(cell.marks or ()))


def _cells(cell: Cell) -> float:
    return len(cell.pegs) + painting.marks_width(_pins(cell)) * (cell.marks is not None)


def _words(cell: Cell) -> str:
    return ", ".join(map(key_name, cell.keys)) if cell.keys else cell.text


class _PlainLine(QLabel):
    line: TableLine

    def __init__(self, table: TableView) -> None:
        super().__init__()
        self._table = table

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting.smooth_painter(self) as painter:
            self._table.paint_cells(painter, self.line.cells, self.height())


class _PressableLine(PieceView):
    line: TableLine

    def __init__(self, table: TableView, identifier: str) -> None:
        super().__init__(None, table.context, identifier)
        self._table = table
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def paint(self, painter: QPainter, cell: QRectF) -> None:
        theme = self.look.theme
        if self.line.selected or self.underMouse():
            ground = theme.card if self.line.selected else theme.tray
            painting.paint_box(painter, theme, cell.adjusted(0, 1, 0, -1), 8, ground)
        if self._table.is_of_answers:
            painting.paint_box(painter, theme, cell.adjusted(1, 2, -1, -2), 8, None, theme.muted, 1)
        self._table.paint_cells(painter, self.line.cells, self.height())
