"""What is in the window: puts the parts together, and shows them the table after every command."""

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from codebreaker.core.position import Status
from codebreaker.core.record import Record
from codebreaker.desktop.actions import Actions
from codebreaker.desktop.bars import Footer, Header, TroubleBanner
from codebreaker.desktop.board.geometry import Spot
from codebreaker.desktop.board.keys import BoardKeys
from codebreaker.desktop.board.mouse import BoardMouse
from codebreaker.desktop.board.view import Board
from codebreaker.desktop.controller import Controller
from codebreaker.desktop.look.style import Dresser
from codebreaker.desktop.narrator import Narrator
from codebreaker.desktop.panels.side import Side
from codebreaker.desktop.stage import Stage
from codebreaker.desktop.widgets import column, discard
from codebreaker.desktop.window import Window
from codebreaker.desktop.words.status import missed_clues, status_line
from codebreaker.play.request import Request
from codebreaker.play.table import Table

# Milliseconds between the rows of a game that the computer plays by itself.
_WATCHING_PACE = 900


class GameView(QWidget):
    def __init__(self, frame: Window, table: Table) -> None:
        super().__init__()
        self.frame = frame
        self.table = table
        self.dresser = Dresser(self, table.settings)
        self.look = self.dresser.look
        self.controller = Controller(self, table)
        self.stage = Stage(frame)
        self.side = Side(self.stage, self.controller, self.look)
        self.commands = Actions(self)
        self._header, self._banner = Header(self.commands, self.look), TroubleBanner()
        self._footer = Footer(self.commands)
        layout = column(self._header, self._banner, self.stage, self._footer, spacing=0)
        self.setLayout(layout)
        layout.setStretchFactor(self.stage, 1)
        self._narrator = Narrator(self)
        self._shown: Record = table.record
        # Whether the game before this one was left unfinished, a moment ago.
        self.just_left_a_game = False
        self._pace = QTimer(self, singleShot=True, interval=_WATCHING_PACE)
        self._pace.timeout.connect(self._play_computer_row)
        self._header.menu_button.clicked.connect(self._open_menu_at_button)
        self.controller.changed.connect(self._refresh)
        frame.windowHandle().activeChanged.connect(self._catch_up)
        self._make_board()
        self._header.refresh(table)
        frame.setLayout(column(self))
        self.show()
        self.stage.fit_window_to_board()
        self.controller.run()
        self.board.focus_cursor()

    @property
    def board(self) -> Board:
        return self.stage.board

    def start(self, request: Request) -> None:
        self.controller.leave_game(lambda: self.table.start(request))

    def _make_board(self) -> None:
        board = Board(self.stage, self.table, self.look)
        BoardMouse(board, self.controller)
        self._keys = BoardKeys(board, self.controller)
        board.pressed.connect(self.side.point_at)
        self.stage.set_board(board)

    # Showing the table

    def _refresh(self) -> None:
        table, notice = self.table, self.controller.notice
        self._follow_game()
        self.commands.refresh()
        self.board.refresh()
        self.side.refresh()
        panel = self.side.panel
        self.board.highlight(self._highlights())
        self._header.refresh(table)
        status = notice.text if notice else (panel and panel.status) or status_line(table)
        self._footer.refresh(
            status,
            is_problem=notice.is_problem if notice else bool(table.warning or table.conflict),
            offer_review=self.commands.review.isEnabled() and not self.side.is_reviewing,
            offer_back=self.just_left_a_game,
        )
        trouble = self._banner.refresh(table.games.trouble)
        is_routine = not (notice or table.record.ended or table.warning or table.conflict)
        self._narrator.tell(
            table, trouble, "" if is_routine else status, panel.news if panel else ""
        )
        if table.mode.plays_itself and table.entry.draft.code and not self._pace.isActive():
            self._pace.start()

    def _follow_game(self) -> None:
        before, record = self._shown, self.table.record
        self._shown = record
        if record.key != before.key:
            self.just_left_a_game = before.guesses > 0 and not before.ended and not record.guesses
            self._pace.stop()
            self.side.clear()
            self._change_board()
        elif record.guesses or record.ended:
            self.just_left_a_game = False

    def _change_board(self) -> None:
        old = self.board
        old.picked = None
        if old.rules != self.table.record.rules:
            discard(old)
            self._make_board()
            self.stage.fit_window_to_board()
        self.board.refresh()
        self.board.focus_cursor()

    def _highlights(self) -> dict[int, str]:
        table, theme, notice = self.table, self.look.theme, self.controller.notice
        won = [len(table.record.rows)] if table.position.status is Status.WON else []
        wrong = [
            *(notice.rows if notice else ()),
            *(table.conflict.rows if table.conflict else ()),
            *([table.warning] if table.warning else ()),
            *missed_clues(table),
        ]
        pointed = self.side.panel.highlights if self.side.panel else {}
        return (pointed or dict.fromkeys(won, theme.good)) | dict.fromkeys(wrong, theme.bad)

    def _catch_up(self) -> None:
        """The player may have been playing this game in a terminal."""
        if self.isActiveWindow():
            self.controller.run()

    def _play_computer_row(self) -> None:
        if self.table.mode.plays_itself and self.table.entry.draft.code:
            self.controller.run(self.table.send)

    # The menu

    def _open_menu(self, where: QPoint, spot: Spot | None) -> None:
        from codebreaker.desktop.menu import open_menu

        open_menu(self, self.commands, where, spot)

    def _open_menu_under_mouse(self, where: QPoint) -> None:
        piece = self.board.piece_at(self.board.mapFromGlobal(where))
        self._open_menu(where, self.board.spots[piece] if piece else None)

    def _open_menu_at_button(self) -> None:
        button = self._header.menu_button
        self._open_menu(button.mapToGlobal(button.rect().bottomLeft()), None)

    # Qt's events

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and isinstance(focused, QAbstractButton) and not self.board.focused_spot:
            focused.click()
        elif is_enter and self.side.panel and self.side.panel.confirm():
            self.board.focus_cursor()
        elif event.key() == Qt.Key.Key_Escape:
            self.side.dismiss()
        elif not self._keys.handle(event):
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.MiddleButton:
            self._open_menu_under_mouse(event.globalPosition().toPoint())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() == QContextMenuEvent.Reason.Mouse:
            self._open_menu_under_mouse(event.globalPos())
        else:
            self._open_menu(event.globalPos(), self.board.focused_spot)
