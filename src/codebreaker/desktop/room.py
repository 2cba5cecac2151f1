"""The room between the bars: the board, remarks at its rows, and at times a panel.

A panel goes beside the board or, in a narrow window, below it. The window's size never changes.
"""

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QWidget

from codebreaker.desktop.blocks.panel import PanelView
from codebreaker.desktop.blocks.text import TextView
from codebreaker.desktop.board.geometry import SMALLEST_CELL, Geometry, Shape
from codebreaker.desktop.board.mouse import BoardMouse
from codebreaker.desktop.board.view import BoardView
from codebreaker.desktop.look import painting
from codebreaker.desktop.look.theme import Look
from codebreaker.desktop.widgets import MARGIN, Children, Context, column, discard
from codebreaker.session.screen import Board, Panel, Screen, Text

_ABOVE = 4
_POINTER = 7
# In lines of text.
_NARROWEST_PANEL, _USUAL_PANEL, _WIDEST_PANEL = 19, 24, 32
_NARROWEST_REMARK, _WIDEST_REMARK = 10, 18
_LEAST_SIZE = QSize(19, 23)


class Room(QWidget):
    def __init__(self, context: Context, board: Board) -> None:
        super().__init__()
        self._context = context
        self.board = self._make_board(board)
        self.panel: PanelView | None = None
        self._panel_block: Panel | None = None
        self._remarks = Children[_Remark](self)
        self._arranged_for: object = None

    def _make_board(self, board: Board) -> BoardView:
        view = BoardView(self, self._context, board)
        BoardMouse(view)
        view.scrolled.connect(self._arrange_remarks)
        view.lower()
        least = Geometry(view.shape, QSize()).smallest_size + QSize(2 * MARGIN, _ABOVE)
        self.least_size = least.expandedTo(_LEAST_SIZE * self.fontMetrics().height())
        return view

    def draw(self, screen: Screen) -> None:
        if Shape.of(screen.board) != self.board.shape:
            discard(self.board)
            self.board = self._make_board(screen.board)
        self.board.draw(screen.board, screen.names)
        remarks = {row.number: row.remark for row in screen.board.rows if row.remark}
        numbers = [*remarks]
        self._remarks.match(numbers, lambda place: _Remark(self._context, numbers[place]))
        for view, remark in zip(self._remarks.widgets, remarks.values(), strict=True):
            view.draw(remark)
        self._draw_panel(screen)
        needs = (
            self.board,
            self._has_would_be,
            remarks,
            screen.panel and screen.panel.buttons,
            self.panel,
        )
        if needs != self._arranged_for:
            self._arranged_for = needs
            self._arrange()

    def _draw_panel(self, screen: Screen) -> None:
        before, panel = self._panel_block, screen.panel
        self._panel_block = panel
        if self.panel and not (panel and before and panel.id == before.id):
            discard(self.panel)
            self.panel = None
        if panel:
            self.panel = self.panel or PanelView(self, self._context)
            self.panel.draw(panel, screen.names)

    @property
    def _has_would_be(self) -> bool:
        return any(row.would_be for row in self.board.board.rows)

    def _fit_board(self, room: QSize, *, squeezed: bool = False) -> Geometry:
        return Geometry(self.board.shape, room, squeezed=squeezed, would_be=self._has_would_be)

    def _arrange(self) -> None:
        room, line = self.rect().adjusted(MARGIN, _ABOVE, -MARGIN, 0), self.fontMetrics().height()
        alone = self._fit_board(room.size())
        spare = room.width() - alone.size.width() - MARGIN
        if not self.panel:
            self._remarks_are_beside = spare / 2 >= _NARROWEST_REMARK * line
            self._put_board(room)
            return
        self._remarks_are_beside = False
        width = min(max(spare, _USUAL_PANEL * line), _WIDEST_PANEL * line)
        width = min(width, room.width() - MARGIN - alone.smallest_size.width())
        if width >= _NARROWEST_PANEL * line:
            places = self._fit_board(room.size() - QSize(width + MARGIN, 0))
            left = room.left() + (room.width() - places.size.width() - MARGIN - width) // 2
            self._put_board(QRect(left, room.top(), places.size.width(), room.height()))
            # Level with the board, unless that is too short to be of use.
            level = self.board.geometry() if self.board.height() > 0.9 * room.height() else room
            left += places.size.width() + MARGIN
            self.panel.setGeometry(left, level.top(), width, level.height())
        else:
            height = max(room.height() // 2, self.panel.least_height(room.width()))
            least = self._fit_board(room.size(), squeezed=True).smallest_size.height()
            height = min(height, max(room.height() - least, self.panel.least_height(room.width())))
            self._put_board(room.adjusted(0, 0, 0, -height - 8), squeezed=True)
            self.panel.setGeometry(room.adjusted(0, room.height() - height, 0, 0))
        self.panel.show()

    def _put_board(self, room: QRect, *, squeezed: bool = False) -> None:
        below = () if self._remarks_are_beside else self._remarks.widgets
        self._remark_room = QRect(room)
        self._remark_room.setWidth(
            min(room.width(), max(self._fit_board(room.size()).size.width(), 12 * SMALLEST_CELL))
        )
        self._remark_room.moveCenter(room.center())
        taken = sum(view.heightForWidth(self._remark_room.width()) for view in below)
        room = room.adjusted(0, 0, 0, -taken)
        places = self._fit_board(room.size(), squeezed=squeezed or bool(below))
        self.board.place(places)
        spare = room.size() - places.size
        self.board.move(room.topLeft() + QPoint(spare.width() // 2, spare.height() // 2))
        self.board.show()
        self._arrange_remarks()

    def _arrange_remarks(self) -> None:
        board, line = self.board, self.fontMetrics().height()
        top = 0 if self._remarks_are_beside else board.geometry().bottom() + 1
        for view in reversed(self._remarks.widgets):
            row = board.rows[view.number - 1]
            target = row.mapTo(self, row.marks.geometry().center())
            if self._remarks_are_beside:
                left = board.geometry().right() + 2
                width = min(self.width() - MARGIN - left, _WIDEST_REMARK * line)
                view.point(is_beside=True)
                height = view.heightForWidth(width)
                top = max(top, min(target.y() - height // 2, self.height() - height))
            else:
                left, width = self._remark_room.left(), self._remark_room.width()
                view.point(is_beside=False)
                height = view.heightForWidth(width)
            view.setGeometry(left, top, width, height)
            view.target = target - view.pos()
            view.setVisible(not (self._remarks_are_beside and row.isHidden()))
            view.update()
            top += height

    def resizeEvent(self, event: object) -> None:
        self._arrange()


class _Remark(QWidget):
    """A speech bubble that points at a row's marks."""

    def __init__(self, context: Context, number: int) -> None:
        super().__init__()
        self._look: Look = context.look
        self.number, self.target = number, QPoint()
        self._text = TextView(context, "remark")
        self.setLayout(column(self._text, margin=9))
        self.point(is_beside=False)

    def draw(self, text: Text) -> None:
        self._text.draw(text._replace(role=""))

    def point(self, is_beside: bool) -> None:
        self._is_beside = is_beside
        self.setContentsMargins(_POINTER * is_beside, 2 if is_beside else _POINTER, 0, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box = self._look.theme, QRectF(self.contentsRect())
        reach = 8 + _POINTER
        if self._is_beside:
            tip = QPointF(0, max(box.top() + reach, min(self.target.y(), box.bottom() - reach)))
            corners = QPointF(_POINTER + 1, -_POINTER), QPointF(_POINTER + 1, _POINTER)
        else:
            tip = QPointF(max(reach, min(self.target.x(), box.right() - reach)), 0)
            corners = QPointF(-_POINTER, _POINTER + 1), QPointF(_POINTER, _POINTER + 1)
        with painting.smooth_painter(self) as painter:
            painting.paint_box(painter, theme, box, 8, theme.text)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.text))
            painter.drawPolygon([tip, *(tip + corner for corner in corners)])
