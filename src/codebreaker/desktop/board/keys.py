"""The keys that type pegs and move about the board. Those with a menu item are in actions.py."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from codebreaker.core.colours import DIGITS, Colour
from codebreaker.desktop.board.geometry import Area, Spot
from codebreaker.desktop.board.pieces import Piece
from codebreaker.desktop.board.view import Board
from codebreaker.desktop.controller import Controller
from codebreaker.desktop.keyboard import typed_digit
from codebreaker.desktop.words.language import tr
from codebreaker.play.entry import Entry

Key = Qt.Key

_ACROSS: dict[int, int] = {Key.Key_Left: -1, Key.Key_Right: 1}
_UP: dict[int, int] = {Key.Key_Down: -1, Key.Key_Up: 1}
_PAGE_UP: dict[int, int] = {Key.Key_PageDown: -1, Key.Key_PageUp: 1}


class BoardKeys:
    def __init__(self, board: Board, controller: Controller) -> None:
        self._board, self._controller = board, controller

    def handle(self, event: QKeyEvent) -> bool:
        key, controller = event.key(), self._controller
        if digit := typed_digit(event):
            self._type(digit, bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier))
        elif key in (Key.Key_Return, Key.Key_Enter):
            # A key held down must not send a row of held pegs over and over.
            if not event.isAutoRepeat():
                controller.send()
        elif key == Key.Key_Backspace:
            controller.edit(Entry.backspace)
        elif key == Key.Key_Delete:
            controller.edit(lambda entry: entry.clear(entry.cursor))
        else:
            return self._navigate(key)
        self._board.focus_cursor()
        return True

    def _type(self, digit: Colour, cross_out: bool) -> None:
        palette = self._board.rules.palette
        if digit not in palette:
            last = DIGITS[len(palette) - 1]
            self._controller.say(tr("The colours go from 1 to {last}.", last=last), is_problem=True)
        elif cross_out:
            self._controller.edit(lambda entry: entry.toggle_crossed_out(digit))
        else:
            self._controller.edit(lambda entry: entry.type(digit))

    def _navigate(self, key: int) -> bool:
        board = self._board
        across, up, page = _ACROSS.get(key, 0), _UP.get(key, 0), _PAGE_UP.get(key, 0)
        spot = board.focused_spot
        if not (across or up or page):
            return False
        if spot is None or spot.area is Area.OK:
            board.focus_cursor()
        elif spot.area is Area.PALETTE:
            self._focus_among(board.palette_pegs, spot.place + across - up - page)
        elif spot.area is Area.SECRET:
            self._focus_among(board.secret, spot.place + across)
        elif spot.row != board.current_row or page:
            self._browse(spot, across, up + page)
        else:
            self._controller.edit(
                lambda entry: entry.cycle(up) if up else entry.move_to(entry.cursor + across)
            )
        return True

    def _browse(self, spot: Spot, across: int, up: int) -> None:
        """Move among the rows that were played, whose marks come after their holes."""
        board = self._board
        row = max(1, spot.row + up)
        if row <= len(board.table.record.rows):
            on_marks = spot.area is Area.MARKS or spot.row == board.current_row
            place = board.rules.pegs if on_marks else spot.place
            self._focus_among([*board.holes[row], board.marks[row]], place + across)
        elif board.current_row:
            board.focus_cursor()

    def _focus_among(self, pieces: Sequence[Piece], place: int) -> None:
        self._board.focus(pieces[max(0, min(place, len(pieces) - 1))])
