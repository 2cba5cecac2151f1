"""The keys that fill the row, as commands, and those that only move the focus about the board."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from codebreaker.desktop.board.view import BoardView
from codebreaker.desktop.keyboard import ACROSS, UP, is_enter, typed
from codebreaker.desktop.pieces import PieceView
from codebreaker.session.commands import Key

_PAGE_UP: dict[int, int] = {Qt.Key.Key_PageDown: -1, Qt.Key.Key_PageUp: 1}
_ARROWS = {(-1, 0): Key("left"), (1, 0): Key("right"), (0, 1): Key("up"), (0, -1): Key("down")}


def take_key(board: BoardView, event: QKeyEvent) -> bool:
    """Return whether it was one for the board."""
    command = (
        Key("enter") if is_enter(event) else typed(event, board.board.keys, board.board.palette)
    )
    if command is None:
        return _navigate(board, event.key())
    # A key held down must not send a row of held pegs over and over.
    if not (is_enter(event) and event.isAutoRepeat()):
        board.focus_cursor()
        board.context.send(command)
    return True


def _navigate(board: BoardView, key: int) -> bool:
    across, up, page = ACROSS.get(key, 0), UP.get(key, 0), _PAGE_UP.get(key, 0)
    if not (across or up or page):
        return False
    piece = board.focused
    if piece is None or piece is board.ok or piece in board.counters.widgets:
        board.focus_cursor()
    elif (row := board.row_of(piece)) is None:
        group: Sequence[PieceView] = board.secret if piece in board.secret else board.palette_pegs
        _focus_among(board, group, group.index(piece) + across - up - page)
    elif row.row.number == board.board.current and not page:
        board.context.send(_ARROWS[across, up])
    elif (number := max(1, row.row.number + up + page)) <= board.played:
        # Among the rows that were played, the marks come after the holes.
        pieces, target = [*row.holes, row.marks], board.rows[number - 1]
        place = len(row.holes) if row.row.number == board.board.current else pieces.index(piece)
        _focus_among(board, [*target.holes, target.marks], place + across)
    elif board.board.cursor:
        board.focus_cursor()
    return True


def _focus_among(board: BoardView, pieces: Sequence[PieceView], place: int) -> None:
    board.focus(pieces[max(0, min(place, len(pieces) - 1))])
