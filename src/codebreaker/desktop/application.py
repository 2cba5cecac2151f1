"""The life of the window's process.

It starts in three steps, each loading only what it needs: the window opens, the game is drawn in
it while the desktop is still bringing it up, and then comes all that nobody waits for.
"""

import os
import signal
import sys
import time
from contextlib import closing
from typing import TYPE_CHECKING

from PySide6.QtCore import (
    QEvent,
    QEventLoop,
    QLocale,
    QMessageLogContext,
    Qt,
    QTimer,
    QtMsgType,
    Signal,
    qInstallMessageHandler,
)
from PySide6.QtWidgets import QApplication

from codebreaker.core.version import NAME
from codebreaker.desktop.instance import Instance
from codebreaker.desktop.preflight import explain_failed_start
from codebreaker.desktop.window import Window
from codebreaker.play.request import Request
from codebreaker.play.settings import Settings
from codebreaker.store.folder import data_folder
from codebreaker.store.games import Games, open_games

if TYPE_CHECKING:
    from codebreaker.desktop.game_view import GameView

SMALLEST_FONT_POINTS = 10
_MOST_SECONDS_TO_APPEAR = 0.02
_AFTER_FIRST_PICTURE_MILLISECONDS = 60


class Application(QApplication):
    # By the system: Cmd+Q, the Dock's menu, or logging out. Qt then closes the windows.
    told_to_quit = Signal()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Quit:
            self.told_to_quit.emit()
        return super().event(event)


def run(request: Request) -> int:
    # Everything is saved as it happens, so Ctrl+C may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application, folder = _start_qt(), data_folder()
    with closing(Instance(folder)) as instance:
        if instance.hand_over(request):
            return 0
        with closing(open_games(folder)) as games:
            window = Window(Settings(games))
            window.quit_wanted.connect(lambda: application.exit(0))
            application.told_to_quit.connect(window.quit)
            if sys.platform == "darwin":
                application.applicationStateChanged.connect(window.return_if_activated)
            window.show()
            _paint_background(application, window)
            prepare(application, QLocale.system())
            view = _draw_game(window, games, request)
            with closing(view.controller.runner):
                QTimer.singleShot(
                    _AFTER_FIRST_PICTURE_MILLISECONDS, view, lambda: _settle_in(view, instance)
                )
                return application.exec()


def prepare(application: QApplication, locale: QLocale) -> None:
    from codebreaker.desktop.words.language import install_language

    application.setStyle("Fusion")
    # Or on a Mac, Tab would pass over every button, and so over the whole board.
    application.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    font = application.font()
    font.setPointSizeF(max(font.pointSizeF(), SMALLEST_FONT_POINTS))
    application.setFont(font)
    install_language(application, locale)


def _start_qt() -> Application:
    QApplication.setApplicationName(NAME)
    QApplication.setDesktopFileName("codebreaker")
    qInstallMessageHandler(_explain_if_fatal)
    application = Application(["codebreaker"])
    qInstallMessageHandler(None)
    application.setQuitOnLastWindowClosed(False)
    return application


def _explain_if_fatal(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
    if kind == QtMsgType.QtFatalMsg:
        print(explain_failed_start(), file=sys.stderr, flush=True)
        # Qt aborts as soon as this returns.
        os._exit(1)


def _paint_background(application: QApplication, window: Window) -> None:
    """Keys and clicks stay in the queue, for the game."""
    deadline = time.monotonic() + _MOST_SECONDS_TO_APPEAR
    while not window.windowHandle().isExposed() and time.monotonic() < deadline:
        time.sleep(0.001)
        application.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)


def _draw_game(window: Window, games: Games, request: Request) -> "GameView":
    from codebreaker.desktop.game_view import GameView
    from codebreaker.play.table import Table

    table = Table(games)
    table.start(request)
    return GameView(window, table)


def _settle_in(view: "GameView", instance: Instance) -> None:
    from PySide6.QtGui import QIcon

    from codebreaker.desktop.look import ICON
    from codebreaker.desktop.tray import Tray

    def receive(request: Request) -> None:
        view.start(request)
        view.frame.bring_up()

    QApplication.setWindowIcon(QIcon(str(ICON)))
    view.frame.closed.connect(Tray(view).keep_game_or_quit)
    if not view.frame.isVisible():
        view.frame.quit()
    instance.listen(view, receive)
    view.controller.runner.coach.warm_up()
