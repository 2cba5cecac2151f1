"""Clicks and drags on the board, as commands."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from codebreaker.core.colours import Colour
from codebreaker.desktop.board.geometry import Area, Spot
from codebreaker.desktop.board.pieces import Face, PegPiece, Piece
from codebreaker.desktop.board.view import Board
from codebreaker.desktop.controller import Controller
from codebreaker.desktop.words.language import tr


class BoardMouse(QObject):
    def __init__(self, board: Board, controller: Controller) -> None:
        super().__init__(board)
        self._board, self._controller = board, controller
        self._pressed: Piece | None = None
        self._pressed_at = QPoint()
        self._in_hand: PegPiece | None = None
        board.installEventFilter(self)
        board.pressed.connect(self._press)

    def _press(self, spot: Spot) -> None:
        """A click, the space bar, or a screen reader's press."""
        board, controller = self._board, self._controller
        if spot.area is Area.OK:
            controller.send()
        elif self._is_open_hole(spot):
            self._fill(spot.place)
        elif board.current_row and (colour := board.colour_at(spot)):
            board.picked = colour
            controller.show()
        elif board.current_row and spot.area is Area.HOLES:
            controller.say(tr("Pegs go in row {row}.", row=board.current_row))

    def _fill(self, hole: int) -> None:
        if colour := self._board.picked:
            self._controller.edit(lambda entry: entry.place(hole, colour))
        else:
            self._controller.edit(lambda entry: entry.move_to(hole))
            self._controller.say(tr("First click a peg at the side, or type its number."))

    def _is_open_hole(self, spot: Spot) -> bool:
        return spot.area is Area.HOLES and spot.row == self._board.current_row

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return False
        point = event.position().toPoint()
        if event.type() == QEvent.Type.MouseMove:
            self._move(point)
        elif event.button() != Qt.MouseButton.LeftButton:
            self._let_go()
            return False
        elif event.type() == QEvent.Type.MouseButtonRelease:
            self._release(point)
        elif event.type() == QEvent.Type.MouseButtonPress or not self._double_click(point):
            self._let_go()
            self._pressed, self._pressed_at = self._board.piece_at(point), point
            if self._pressed:
                self._pressed.setDown(True)
        return True

    def _double_click(self, point: QPoint) -> bool:
        piece = self._board.piece_at(point)
        spot = self._board.spots[piece] if piece else None
        colour = self._board.colour_at(spot) if spot else None
        if not (spot and colour and self._board.current_row) or self._is_open_hole(spot):
            return False
        if spot.area is Area.PALETTE:
            self._controller.edit(lambda entry: entry.add(colour))
        else:
            self._controller.edit(lambda entry: entry.place(spot.place, colour))
        return True

    def _move(self, point: QPoint) -> None:
        board, piece = self._board, self._pressed
        is_far = (point - self._pressed_at).manhattanLength() >= QApplication.startDragDistance()
        colour = board.colour_at(board.spots[piece]) if piece and board.current_row else None
        if piece and colour and is_far and not self._in_hand:
            self._in_hand = PegPiece(board, board.look, "peg-in-hand")
            self._in_hand.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            self._in_hand.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self._in_hand.show_face(Face(colour))
            self._in_hand.resize(piece.size() * 1.12)
            self._in_hand.show()
        if self._in_hand:
            self._in_hand.move(point - self._in_hand.rect().center())

    def _release(self, point: QPoint) -> None:
        board, source = self._board, self._pressed
        colour = self._in_hand.face.peg if self._in_hand else None
        self._let_go()
        target = board.piece_at(point)
        if source and target is source:
            source.click()
        elif source and colour:
            self._drop(colour, board.spots[source], board.spots[target] if target else None)
        if board.current_row:
            board.focus_cursor()

    def _drop(self, colour: Colour, source: Spot, target: Spot | None) -> None:
        edit = self._controller.edit
        if target and self._is_open_hole(target):
            if self._is_open_hole(source):
                edit(lambda entry: entry.swap(source.place, target.place))
            else:
                edit(lambda entry: entry.place(target.place, colour))
        elif self._is_open_hole(source):
            edit(lambda entry: entry.clear(source.place))

    def _let_go(self) -> None:
        if self._pressed:
            self._pressed.setDown(False)
        if self._in_hand:
            self._in_hand.hide()
            self._in_hand.deleteLater()
        self._pressed = self._in_hand = None
