"""The window: it draws each Screen of its Session, and turns what the player does into commands."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import assert_never

from PySide6.QtCore import QEvent, QLocale, QPoint, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QCloseEvent,
    QContextMenuEvent,
    QKeyEvent,
    QMouseEvent,
)
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QMenu, QWidget

from codebreaker.desktop.bars import Banner, Footer, Header
from codebreaker.desktop.blocks.panel import CLOSE, DialogView
from codebreaker.desktop.blocks.text import TextView
from codebreaker.desktop.board.keys import take_key
from codebreaker.desktop.keyboard import is_enter
from codebreaker.desktop.look.style import apply_language, apply_theme
from codebreaker.desktop.look.theme import Look, theme_for
from codebreaker.desktop.menu import Shortcuts, fill_menu
from codebreaker.desktop.pieces import PieceView
from codebreaker.desktop.play_area import PlayArea
from codebreaker.desktop.taps import Taps
from codebreaker.desktop.widgets import Context, chain_tab_order, column
from codebreaker.session.background import Background
from codebreaker.session.commands import (
    Command,
    FileChosen,
    OutOfView,
    PointAt,
    Press,
    Refresh,
    Resized,
    Shared,
)
from codebreaker.session.platform import Platform
from codebreaker.session.screen import NAME, Announce, Ask, Effect, Later, PickFile, Screen, Share
from codebreaker.session.session import Session
from codebreaker.session.sounds import Sound

WINDOW = Platform(has_tray=True)
# Wide enough for a panel beside the board.
_FIRST_SIZE = QSize(820, 740)
# Leaves room for a title bar and a task bar.
_SHARE_OF_SCREEN = 0.88
_SETTLED_MILLISECONDS = 250
# In pixels, with a line of text that is this high.
_SMALL_PHONE, _USUAL_LINE = (320, 568), 17


class Window(QWidget):
    # It is closed, but the program need not end.
    closed = Signal()
    quit_wanted = Signal()
    tray_to_explain = Signal()
    # To be played after so many milliseconds.
    sounded = Signal(str, int)
    _shown = Signal(object)
    # With something to call on the window's thread, from any other.
    _posted = Signal(object)

    def __init__(self, first: Command, open_session: Callable[..., Session] = Session) -> None:
        super().__init__()
        self.setWindowTitle(NAME)
        platform = WINDOW._replace(languages=tuple(QLocale.system().uiLanguages()))
        self.session = open_session(platform, self._shown.emit, first)
        self.background = Background(self.session, self._posted.emit)
        self._shown.connect(self.draw)
        self._posted.connect(self._call, Qt.ConnectionType.QueuedConnection)

        self.drawn = screen = self.session.screen
        self._taps = Taps(self, self.session.do, lambda: self.drawn.scene)
        self._context = context = Context(Look(), self._taps.send, self._sound)
        self._applied: tuple[object, str] = None, ""
        self._apply_look()
        self._header, self._banner = Header(context), Banner(context)
        self.play_area, self._footer = PlayArea(context, screen.board), Footer(context)
        self.dialog: DialogView | None = None
        self._shortcuts = Shortcuts(self, self._press_for_focus)
        self.setLayout(
            layout := column(self._header, self._banner, self.play_area, self._footer, spacing=0)
        )
        layout.setStretchFactor(self.play_area, 1)
        # Or whatever is shown next could make the window grow.
        layout.setSizeConstraint(layout.SizeConstraint.SetNoConstraint)

        self._header.menu_wanted.connect(self._open_menu)
        QApplication.styleHints().colorSchemeChanged.connect(self._apply_look)
        self._is_quitting = self._has_been_shown = False
        self._size_saver = QTimer(self, singleShot=True, interval=_SETTLED_MILLISECONDS)
        self._size_saver.timeout.connect(self._save_size)
        self.resize(self._opening_size())
        self.draw(screen)

    def release(self) -> None:
        """End the coach's process, and close the saved games."""
        self._size_saver.stop()
        self._posted.disconnect(self._call)
        self.session.do(OutOfView())
        self.background.close()
        self.session.close()

    def _call(self, function: Callable[[], None]) -> None:
        function()

    def _sound(self, sound: Sound, delay: int) -> None:
        if self.drawn.feedback.sound and self.isVisible():
            self.sounded.emit(sound, delay)

    # Drawing

    def draw(self, screen: Screen) -> None:
        before, self.drawn, focused = self.drawn, screen, self.focusWidget()
        if screen.look != before.look:
            self._apply_look()
        self._header.draw(screen)
        self._banner.draw(screen)
        self._footer.draw(screen)
        self.play_area.draw(screen)
        self._shortcuts.draw(screen.shortcuts)
        is_gone = not (focused and focused.isVisibleTo(self) and self.isAncestorOf(focused))
        if is_gone or screen.board.key != before.board.key:
            self.play_area.board.focus_cursor()
        self._draw_dialog(screen)
        self.background.dispatch()
        for effect in screen.effects:
            self._carry_out(effect)

    def _draw_dialog(self, screen: Screen) -> None:
        if self.dialog and self.dialog.panel.id != (screen.dialog and screen.dialog.id):
            self.dialog.hide()
            self.dialog.deleteLater()
            self.dialog = None
        if screen.dialog:
            if not self.dialog:
                self.dialog = DialogView(self, self._context, screen.dialog)
                self._let_quit(self.dialog)
            self.dialog.peg_keys = screen.board.keys
            self.dialog.draw(screen.dialog, screen.names)
            self._taps.watch(self.dialog)

    def _let_quit(self, dialog: QWidget) -> None:
        """A dialog blocks the keys of the window, and the one that quits must always work."""
        quitting = tuple(button for button in self.drawn.shortcuts if button.id == "quit")
        Shortcuts(dialog, self._press_for_focus).draw(quitting)

    def _apply_look(self) -> None:
        wanted, look = self.drawn.look, self._context.look
        is_dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        look.theme = theme_for(wanted.theme, is_dark)
        look.labels, look.animated = wanted.labels, wanted.animated
        look.pegs = {peg.colour: peg for peg in wanted.pegs}
        (theme, language), self._applied = self._applied, (look.theme, wanted.language)
        if look.theme != theme:
            apply_theme(look.theme)
        if wanted.language != language:
            apply_language(wanted.language)
        for text in self.findChildren(TextView):
            text.redraw()
        for window in QApplication.topLevelWidgets():
            window.update()

    def _carry_out(self, effect: Effect) -> None:
        match effect:
            case Announce(text):
                QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))
            case Share(text):
                QApplication.clipboard().setText(text)
                self._posted.emit(partial(self.session.do, Shared("copied")))
            case Later(milliseconds, command):
                QTimer.singleShot(milliseconds, self, partial(self.session.do, command))
            case PickFile():
                self._pick_file(effect)
            case Ask(what):
                if what == "quit":
                    self.quit()
                elif what == "explain-tray":
                    self.tray_to_explain.emit()
            case _:
                assert_never(effect)

    def _pick_file(self, wanted: PickFile) -> None:
        kinds = f"JSON (*.json);;{self.drawn.names.all_files} (*)"
        files = QFileDialog(self.dialog or self, wanted.title, str(Path.home()), kinds)
        files.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        files.setViewMode(QFileDialog.ViewMode.List)
        if wanted.name:
            files.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
            files.setDefaultSuffix("json")
            files.selectFile(wanted.name)
        else:
            files.setFileMode(QFileDialog.FileMode.ExistingFile)
        files.fileSelected.connect(lambda path: self.session.do(FileChosen(path)))
        self._let_quit(files)
        files.open()
        self._taps.watch(files)

    # Input

    def _press_for_focus(self, action: str) -> None:
        focused = self.focusWidget()
        self._taps.send(Press(action, focused.id if isinstance(focused, PieceView) else ""))

    def _open_menu(self, where: QPoint, piece: PieceView | None = None) -> None:
        at = piece.id if piece else ""
        self._taps.send(PointAt(at))
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        fill_menu(menu, self.drawn.menu, lambda action: self._taps.send(Press(action, at)))
        menu.popup(where)
        self._taps.watch(menu)

    def _open_menu_under_mouse(self, where: QPoint) -> None:
        self._open_menu(
            where, self.play_area.board.piece_at(self.play_area.board.mapFromGlobal(where))
        )

    def focusNextPrevChild(self, forwards: bool) -> bool:
        chain_tab_order(self)
        return super().focusNextPrevChild(forwards)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused, board = self.focusWidget(), self.play_area.board
        if is_enter(event) and isinstance(focused, QAbstractButton) and not board.focused:
            focused.click()
        elif event.key() == Qt.Key.Key_Escape:
            board.focus_cursor()
            self._taps.send(CLOSE)
        elif not take_key(board, event):
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.MiddleButton:
            self._open_menu_under_mouse(event.globalPosition().toPoint())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() == QContextMenuEvent.Reason.Mouse:
            self._open_menu_under_mouse(event.globalPos())
        else:
            self._open_menu(event.globalPos(), self.play_area.board.focused)

    def hideEvent(self, event: object) -> None:
        self._posted.emit(partial(self.session.do, OutOfView()))

    def showEvent(self, event: object) -> None:
        self._taps.watch(self)
        if self._has_been_shown:
            self._posted.emit(partial(self.session.do, Refresh()))
        self._has_been_shown = True

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self._posted.emit(partial(self.session.do, Refresh()))

    # Its size, its coming up and its closing

    def bring_up(self) -> None:
        if self.isMinimized():
            self.showNormal()
        self.show()
        self.raise_()
        self.activateWindow()

    def take_over(self, start: Command) -> None:
        """From a later launch."""
        self.session.do(start)
        self.bring_up()

    def return_if_activated(self, state: Qt.ApplicationState) -> None:
        """This is all that Qt reports of a click on the Dock."""
        if state == Qt.ApplicationState.ApplicationActive and not self.isVisible():
            self.bring_up()

    def quit(self) -> None:
        self._is_quitting = True
        self._save_size()
        self.quit_wanted.emit()

    def _opening_size(self) -> QSize:
        screen = self.screen().availableSize()
        if saved := re.fullmatch(r"([0-9]{1,5})x([0-9]{1,5})", self.drawn.window_size):
            return QSize(int(saved[1]), int(saved[2])).boundedTo(screen)
        return _FIRST_SIZE.boundedTo(screen * _SHARE_OF_SCREEN)

    def _save_size(self) -> None:
        if not (self.isMaximized() or self.isFullScreen()):
            self.session.do(Resized(f"{self.width()}x{self.height()}"))

    def resizeEvent(self, event: object) -> None:
        self._size_saver.start()
        self._keep_room()

    def _keep_room(self) -> None:
        """It may be as narrow as a small phone, or as low, but not both."""
        scale = max(1, self.fontMetrics().height() / _USUAL_LINE)
        short, long = (round(scale * length) for length in _SMALL_PHONE)
        is_wide, is_tall = self.width() >= long, self.height() >= long
        self.setMinimumSize(long if is_wide and not is_tall else short, short if is_wide else long)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._save_size()
        if not self._is_quitting:
            self.closed.emit()
