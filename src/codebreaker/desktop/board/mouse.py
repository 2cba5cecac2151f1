"""Clicks and drags on the board, as commands."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from codebreaker.desktop.board.view import BoardView
from codebreaker.desktop.pieces import PegView, PieceView
from codebreaker.desktop.widgets import discard
from codebreaker.session.commands import DoublePress, Drag, Press
from codebreaker.session.screen import Piece


class BoardMouse(QObject):
    def __init__(self, board: BoardView) -> None:
        super().__init__(board)
        self._board = board
        self._pressed: PieceView | None = None
        self._pressed_at = QPoint()
        self._is_double = False
        self._in_hand: PegView | None = None
        board.installEventFilter(self)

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
        else:
            self._let_go()
            self._pressed, self._pressed_at = self._board.piece_at(point), point
            self._is_double = event.type() == QEvent.Type.MouseButtonDblClick
            if self._pressed:
                self._pressed.setDown(True)
        return True

    def _move(self, point: QPoint) -> None:
        board, source = self._board, self._pressed
        is_far = (point - self._pressed_at).manhattanLength() >= QApplication.startDragDistance()
        peg = source.piece.peg if isinstance(source, PegView) and board.board.cursor else ""
        if source and is_far and peg in source.look.pegs and not self._in_hand:
            self._in_hand = PegView(board, board.context, "peg-in-hand")
            self._in_hand.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            self._in_hand.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self._in_hand.draw(Piece("", peg, ""))
            self._in_hand.resize(source.size() * 1.12)
            self._in_hand.show()
        if self._in_hand:
            self._in_hand.move(point - self._in_hand.rect().center())

    def _release(self, point: QPoint) -> None:
        board, source, was_dragged = self._board, self._pressed, self._in_hand is not None
        self._let_go()
        target = board.piece_at(point)
        if source and target is source:
            board.context.send(DoublePress(source.id) if self._is_double else Press(source.id))
        elif source and was_dragged:
            board.context.send(Drag(source.id, target.id if target else ""))
        if board.board.cursor and board.isVisible():
            board.focus_cursor()

    def _let_go(self) -> None:
        if self._pressed:
            self._pressed.setDown(False)
        if self._in_hand:
            discard(self._in_hand)
        self._pressed = self._in_hand = None
