"""What lies between the bars: the board, remarks at its rows, and at times a panel.

A panel goes beside the board or, in a narrow window, below it. The window's size never changes.
"""

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import QWidget

from codebreaker.desktop.blocks.panel import PanelView
from codebreaker.desktop.board.geometry import SMALLEST_CELL, Geometry, Shape
from codebreaker.desktop.board.mouse import BoardMouse
from codebreaker.desktop.board.remark import RemarkView
from codebreaker.desktop.board.view import BoardView
from codebreaker.desktop.widgets import MARGIN, Children, Context, discard
from codebreaker.session.screen import Board, Panel, Screen

_ABOVE = 4
# In lines of text.
_NARROWEST_PANEL, _USUAL_PANEL, _WIDEST_PANEL = 19, 24, 32
_NARROWEST_REMARK, _WIDEST_REMARK = 10, 18
_LEAST_SIZE = QSize(19, 23)


class PlayArea(QWidget):
    def __init__(self, context: Context, board: Board) -> None:
        super().__init__()
        self._context = context
        self.board = self._make_board(board)
        self.panel: PanelView | None = None
        self._panel_block: Panel | None = None
        self._remarks = Children[RemarkView](self)
        self._arranged_for: object = None

    def _make_board(self, board: Board) -> BoardView:
        view = BoardView(self, self._context, board)
        BoardMouse(view)
        view.scrolled.connect(self._put_remarks)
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
        self._remarks.match(numbers, lambda place: RemarkView(self._context, numbers[place]))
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
        self._remarks_are_beside = not self.panel and spare / 2 >= _NARROWEST_REMARK * line
        width = min(max(spare, _USUAL_PANEL * line), _WIDEST_PANEL * line)
        width = min(width, room.width() - MARGIN - alone.smallest_size.width())
        if not self.panel:
            # Would-be marks widen the board to the right, so that no hole moves from the pointer.
            shift = alone.size.width() - Geometry(self.board.shape, room.size()).size.width()
            self._put_board(room.adjusted(max(0, min(shift, spare)), 0, 0, 0))
        elif width >= _NARROWEST_PANEL * line:
            self._put_side_by_side(room, self.panel, width)
        else:
            least_board = self._fit_board(room.size(), squeezed=True).smallest_size.height()
            height = min(room.height() // 2, room.height() - least_board)
            height = max(height, self.panel.least_height(room.width()))
            self._put_board(room.adjusted(0, 0, 0, -height - 8), squeezed=True)
            self.panel.setGeometry(room.adjusted(0, room.height() - height, 0, 0))
        if self.panel:
            self.panel.show()

    def _put_side_by_side(self, room: QRect, panel: PanelView, width: int) -> None:
        board_width = self._fit_board(room.size() - QSize(width + MARGIN, 0)).size.width()
        left = room.left() + (room.width() - board_width - MARGIN - width) // 2
        self._put_board(QRect(left, room.top(), board_width, room.height()))
        # Level with the board, unless that is too short to be of use.
        is_level = self.board.height() > 0.9 * room.height() and not self._remarks.widgets
        level = self.board.geometry() if is_level else room
        panel.setGeometry(left + board_width + MARGIN, level.top(), width, level.height())

    def _put_board(self, room: QRect, *, squeezed: bool = False) -> None:
        for view in self._remarks.widgets:
            view.stand(self._remarks_are_beside)
        below = () if self._remarks_are_beside else self._remarks.widgets
        self._board_room = room
        taken = sum(view.heightForWidth(room.width()) for view in below)
        size = room.size() - QSize(0, taken)
        places = self._fit_board(size, squeezed=squeezed)
        if places.cell < SMALLEST_CELL:
            places = self._fit_board(size, squeezed=True)
        self.board.place(places)
        spare = size - places.size
        self.board.move(room.topLeft() + QPoint(spare.width() // 2, spare.height() // 2))
        self.board.show()
        self._put_remarks()

    def _put_remarks(self) -> None:
        board, is_beside = self.board.geometry(), self._remarks_are_beside
        top, left, width = board.bottom() + 1, self._board_room.left(), self._board_room.width()
        if is_beside:
            top, left = 0, board.right() + 2
            width = min(self.width() - MARGIN - left, _WIDEST_REMARK * self.fontMetrics().height())
        heights = {view: view.heightForWidth(width) for view in reversed(self._remarks.widgets)}
        still_to_come = sum(heights.values())
        for view, height in heights.items():
            row = self.board.rows[view.number - 1]
            target = row.mapTo(self, row.marks.geometry().center())
            if is_beside:
                top = max(top, min(target.y() - height // 2, self.height() - still_to_come))
            view.setGeometry(left, top, width, height)
            view.target = target - view.pos()
            view.setVisible(not (is_beside and row.isHidden()))
            view.update()
            top, still_to_come = top + height, still_to_come - height

    def resizeEvent(self, event: object) -> None:
        self._arrange()
