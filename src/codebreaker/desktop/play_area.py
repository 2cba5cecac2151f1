"""What lies between the bars: the board, remarks at its rows, and at times a panel.

A panel goes beside the board or, in a narrow window, below it. The window's size never changes.
"""

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import QWidget

from codebreaker.desktop.blocks.panel import PanelView
from codebreaker.desktop.board.geometry import Geometry, Shape
from codebreaker.desktop.board.mouse import BoardMouse
from codebreaker.desktop.board.remark import RemarkView
from codebreaker.desktop.board.view import BoardView
from codebreaker.desktop.widgets import MARGIN, Children, Context, discard, measure_afresh
from codebreaker.session.screen import Board, Panel, Screen

_ABOVE = 4
# In lines of text.
_NARROWEST_PANEL, _USUAL_PANEL, _WIDEST_PANEL = 17, 24, 28
_NARROWEST_REMARK, _WIDEST_REMARK = 10, 18
_NARROWEST_BOARD = 13
# In pixels: between a board and a panel below it, and the least of a row that is spoken of.
_BETWEEN, _LEAST_ROW = 8, 20


class PlayArea(QWidget):
    def __init__(self, context: Context, board: Board) -> None:
        super().__init__()
        self._context = context
        self.board = self._make_board(board)
        self.panel: PanelView | None = None
        self._panel_block: Panel | None = None
        self._remarks = Children[RemarkView](self)
        self._arranged_for: object = None
        self._remarks_are_beside, self._board_room = False, QRect()

    def _make_board(self, board: Board) -> BoardView:
        view = BoardView(self, self._context, board)
        BoardMouse(view)
        view.scrolled.connect(self._put_remarks)
        view.lower()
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
        needs = self.board, self.board.needs, remarks, screen.panel
        if needs != self._arranged_for:
            self._arranged_for = needs
            if self.panel:
                measure_afresh(self.panel)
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

    def _arrange(self) -> None:
        room, line = self.rect().adjusted(MARGIN, _ABOVE, -MARGIN, 0), self.fontMetrics().height()
        needs, panel = self.board.needs, self.panel
        alone = Geometry(needs, room.size()).size.width()
        spare = room.width() - alone - MARGIN
        self._remarks_are_beside = not panel and spare / 2 >= _NARROWEST_REMARK * line
        width = min(max(spare, _USUAL_PANEL * line), _WIDEST_PANEL * line)
        width = min(width, room.width() - MARGIN - (_NARROWEST_BOARD + 2 * needs.counters) * line)
        if needs.form == "none":
            self.board.hide()
            aside = max(0, room.width() - _WIDEST_PANEL * line) // 2
            if panel:
                panel.place(room.adjusted(aside, 0, -aside, 0))
        elif not panel:
            # Would-be marks widen the board to the right, so that no hole moves from the pointer.
            shift = alone - Geometry(needs._replace(would_be=False), room.size()).size.width()
            self._put_board(room.adjusted(max(0, min(shift, spare)), 0, 0, 0))
        elif width >= _NARROWEST_PANEL * line and room.width() > 0.8 * room.height():
            self._put_side_by_side(room, panel, width)
        else:
            self._put_one_above_the_other(room, panel)
        if panel:
            panel.show()

    def _put_side_by_side(self, room: QRect, panel: PanelView, width: int) -> None:
        if self._remarks.widgets:
            # They go below the board, where each line takes room from it.
            width = min(width, room.width() // 2)
        left_over = room.size() - QSize(width + MARGIN, 0)
        board_width = Geometry(self.board.needs, left_over).size.width()
        if self._remarks.widgets:
            board_width = max(board_width, min(left_over.width(), width))
        left = room.left() + (room.width() - board_width - MARGIN - width) // 2
        self._put_board(QRect(left, room.top(), board_width, room.height()))
        # Level with the board, unless that is too short to be of use. A result never moves.
        is_level = self.board.height() > 0.8 * room.height() > 2 * width // 3
        is_level &= not (self._remarks.widgets or panel.is_result)
        level = self.board.geometry() if is_level else room
        panel.place(QRect(left + board_width + MARGIN, level.top(), width, level.height()))

    def _put_one_above_the_other(self, room: QRect, panel: PanelView) -> None:
        """The panel need not scroll, unless the rows that it speaks of would be too small."""
        needs, (least, natural) = self.board.needs, panel.heights(room.width())
        rows = min(needs.span, len(needs.wanted) + 2) + needs.secret + needs.palette * 1.4 + 1
        board = round(rows * _LEAST_ROW) + self._height_of_remarks(room.width()) + _BETWEEN
        height = max(least, min(natural, room.height() - max(board, room.height() * 3 // 8)))
        bottom = self._put_board(room.adjusted(0, 0, 0, -height - _BETWEEN), snug=True)
        panel.place(room.adjusted(0, bottom + _BETWEEN - room.top(), 0, 0))

    def _height_of_remarks(self, width: int) -> int:
        """That which they take from the board."""
        for view in self._remarks.widgets:
            view.stand(self._remarks_are_beside)
        below = () if self._remarks_are_beside else self._remarks.widgets
        return sum(view.heightForWidth(width) for view in below)

    def _put_board(self, room: QRect, *, snug: bool = False) -> int:
        """Return where it ends, with any remarks below it."""
        self._board_room, taken = room, self._height_of_remarks(room.width())
        size = room.size() - QSize(0, taken)
        places = Geometry(self.board.needs, size, snug=snug)
        self.board.place(places)
        spare = size - places.size
        down = 0 if snug else spare.height() // 2
        self.board.move(room.topLeft() + QPoint(spare.width() // 2, down))
        self.board.show()
        self._put_remarks()
        return self.board.geometry().bottom() + 1 + taken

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
