"""The life of the window's process."""

import os
import signal
import sys

from PySide6.QtCore import QLocale, QMessageLogContext, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from codebreaker.desktop.instance import Instance
from codebreaker.desktop.look import ICON
from codebreaker.desktop.preflight import explain_failed_start
from codebreaker.desktop.window import Window
from codebreaker.desktop.words.language import install_language
from codebreaker.desktop.words.status import NAME
from codebreaker.play.request import Request
from codebreaker.play.sources import Sources
from codebreaker.play.starting import check_request
from codebreaker.play.table import Table
from codebreaker.store.folder import data_folder
from codebreaker.store.games import open_games

SMALLEST_FONT_POINTS = 10
# What the first picture does not need waits for so many milliseconds.
_AFTER_FIRST_PICTURE = 60


def run(request: Request) -> int:
    # Everything is saved as it happens, so Ctrl+C may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    check_request(request, Sources().now().date())
    application = _start_qt()
    instance = Instance(data_folder())
    if instance.hand_over(request):
        return 0
    table = Table(open_games())
    table.start(request)
    window = Window(table)
    window.quit_wanted.connect(lambda: application.exit(0))
    window.closed.connect(window.quit)
    window.show()
    QTimer.singleShot(_AFTER_FIRST_PICTURE, window, lambda: _settle_in(window, instance))
    try:
        return application.exec()
    finally:
        instance.release()
        window.controller.runner.close()
        table.games.close()


def prepare(application: QApplication, locale: QLocale) -> None:
    application.setApplicationName(NAME)
    application.setDesktopFileName("codebreaker")
    application.setQuitOnLastWindowClosed(False)
    application.setStyle("Fusion")
    font = application.font()
    font.setPointSizeF(max(font.pointSizeF(), SMALLEST_FONT_POINTS))
    application.setFont(font)
    install_language(application, locale)


def _start_qt() -> QApplication:
    qInstallMessageHandler(_explain_if_fatal)
    application = QApplication(["codebreaker"])
    qInstallMessageHandler(None)
    prepare(application, QLocale.system())
    return application


def _explain_if_fatal(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
    if kind == QtMsgType.QtFatalMsg:
        print(explain_failed_start(), file=sys.stderr, flush=True)
        # Qt aborts as soon as this returns.
        os._exit(1)


def _settle_in(window: Window, instance: Instance) -> None:
    from codebreaker.desktop.tray import Tray

    def receive(request: Request) -> None:
        window.start(request)
        window.bring_up()

    QApplication.setWindowIcon(QIcon(str(ICON)))
    tray = Tray(window)
    window.closed.disconnect(window.quit)
    window.closed.connect(tray.keep_game_or_quit)
    instance.listen(window, receive)
    window.controller.runner.coach.warm_up()
