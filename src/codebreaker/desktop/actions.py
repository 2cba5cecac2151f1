"""Each thing that a player can ask for, defined once for the menu, its key and its button."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QGuiApplication

from codebreaker.desktop.board.geometry import Spot
from codebreaker.desktop.keyboard import shortcut
from codebreaker.desktop.words.language import tr
from codebreaker.play.entry import Entry
from codebreaker.play.request import Request
from codebreaker.play.share import share_text

if TYPE_CHECKING:
    from codebreaker.desktop.game_view import GameView


class Actions:
    def __init__(self, view: "GameView") -> None:
        self._view, self._controller, self._table = view, view.controller, view.table
        # The piece that the menu was opened on. Keys act on the one in focus.
        self.pointed_at: Spot | None = None
        add, edit = self._add, view.controller.edit

        self.info = add(tr("Info"), "", self._dialog("info"))
        self.reveal = add(tr("Reveal"), "Ctrl+Shift+R", self._reveal)
        self.new_game = add(tr("New Game"), "Ctrl+N", self._new_game)
        self.choose = add(tr("Choose a Game…"), "Ctrl+Shift+N", self._dialog("chooser"))
        self.daily = add(tr("Today’s Code"), "Ctrl+T", self._daily)
        self.back = add(tr("Back to the Last Game"), "Ctrl+B", self._back)

        self.hint = add(tr("Hint"), "H", view.side.take_hint)
        self.review = add(tr("Review"), "R", view.side.toggle_review)
        self.share = add(tr("Share"), "Ctrl+C", self._share)

        self.undo = add(tr("Undo"), "Ctrl+Z", self._undo)
        self.copy_row = add(tr("Copy the Row"), "Ctrl+D", self._copy_row)
        self.hold = add(tr("Hold the Peg"), "K", self._hold, checkable=True)
        self.remove = add(tr("Remove the Peg"), "", self._remove)
        self.clear_row = add(tr("Clear the Row"), "Ctrl+Backspace", lambda: edit(Entry.clear_row))
        self.cross_out = add(tr("Cross Out the Colour"), "X", self._cross_out, checkable=True)
        # The keys are the initials of the two colours, in each language.
        self.add_black = add(tr("Add a Black Mark"), tr("B"), partial(view.side.add_mark, "black"))
        self.add_white = add(tr("Add a White Mark"), tr("W"), partial(view.side.add_mark, "white"))

        self.statistics = add(tr("Statistics"), "Ctrl+I", self._dialog("statistics"))
        self.history = add(tr("History"), "Ctrl+H", self._dialog("history"))
        self.settings = add(tr("Settings"), "Ctrl+,", self._dialog("settings"))
        self.how_to_play = add(tr("How to Play"), "F1", self._dialog("how_to_play"))
        self.shortcuts = add(tr("Shortcuts"), "Ctrl+K", self._dialog("shortcuts"))
        self.quit = add(tr("Quit"), "Ctrl+Q", view.frame.quit)
        self.quit.setObjectName("quit")

    def _add(
        self, text: str, key: str, command: Callable[[], object], checkable: bool = False
    ) -> QAction:
        action = QAction(text, self._view, checkable=checkable, autoRepeat=False)
        if key:
            action.setShortcut(shortcut(key))
            action.setShortcutVisibleInContextMenu(True)
        action.triggered.connect(lambda: command())
        self._view.addAction(action)
        return action

    def refresh(self) -> None:
        table = self._table
        is_over = table.record.ended is not None
        self.reveal.setEnabled(not is_over or table.mode.player_gives_marks)
        self.hint.setEnabled(table.hints is not None and not is_over)
        self.review.setEnabled(is_over and not table.conflict)
        for action in (self.add_black, self.add_white):
            action.setEnabled(table.mode.player_gives_marks)

    def for_piece(self) -> list[QAction]:
        """Those that apply to the piece pointed at, and then to the current row."""
        board, spot, entry = self._view.board, self._spot, self._table.entry
        if not board.current_row or self._table.mode.plays_itself:
            return []
        colour = board.colour_at(spot) if spot else None
        is_open = spot is not None and spot.row == board.current_row and colour is not None
        self.hold.setChecked(spot is not None and spot.place in entry.draft.held)
        self.cross_out.setChecked(colour in entry.draft.crossed_out)
        offers = (
            (self.hold, is_open),
            (self.remove, is_open),
            (self.cross_out, colour is not None),
            (self.copy_row, spot is not None and 0 < spot.row < board.current_row),
            (self.clear_row, not entry.is_blank),
            (self.undo, entry.can_undo),
        )
        return [action for action, applies in offers if applies]

    @property
    def _spot(self) -> Spot | None:
        return self.pointed_at or self._view.board.focused_spot

    def _dialog(self, name: str) -> Callable[[], None]:
        def show() -> None:
            dialogs = import_module(f"codebreaker.desktop.dialogs.{name}")
            dialogs.make(self._view).open()

        return show

    def _reveal(self) -> None:
        if self._table.mode.player_gives_marks:
            from codebreaker.desktop.dialogs.tell_secret import TellSecret

            TellSecret(self._view, self._controller, self._view.look).open()
        else:
            self._controller.leave_game(self._table.reveal)

    def _new_game(self) -> None:
        self._controller.leave_game(self._table.new_game)

    def _daily(self) -> None:
        self._view.start(Request(daily=self._table.sources.now().date()))

    def _back(self) -> None:
        if previous := self._table.previous_game():
            self._controller.leave_game(lambda: self._table.open(previous))
        else:
            self._controller.say(tr("There is no earlier game."))

    def _share(self) -> None:
        QGuiApplication.clipboard().setText(share_text(self._table.record))
        self._controller.say(tr("Copied to the clipboard. It shows no colours."))

    def _undo(self) -> None:
        if self._view.just_left_a_game and not self._table.entry.can_undo:
            self._back()
        else:
            self._controller.edit(Entry.undo)

    def _copy_row(self) -> None:
        rows, spot = self._table.record.rows, self._spot
        if rows:
            number = spot.row if spot and 0 < spot.row <= len(rows) else len(rows)
            self._controller.edit(lambda entry: entry.fill(rows[number - 1].guess))
            self._view.board.focus_cursor()

    def _hold(self) -> None:
        pointed_at = self.pointed_at
        self._controller.edit(
            lambda entry: entry.toggle_hold(pointed_at.place if pointed_at else entry.last_filled)
        )

    def _remove(self) -> None:
        if spot := self._spot:
            self._controller.edit(lambda entry: entry.clear(spot.place))

    def _cross_out(self) -> None:
        board, spot = self._view.board, self._spot
        if colour := (board.colour_at(spot) if spot else None) or board.picked:
            self._controller.edit(lambda entry: entry.toggle_crossed_out(colour))
