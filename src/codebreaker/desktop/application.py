"""The life of the window's process."""

import gc
import os
import signal
import sys
from contextlib import closing

from PySide6.QtCore import (
    QEvent,
    QMessageLogContext,
    QTimer,
    QtMsgType,
    Signal,
    qInstallMessageHandler,
)
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from codebreaker.desktop.instance import Instance
from codebreaker.desktop.look import ICON
from codebreaker.desktop.look.style import prepare
from codebreaker.desktop.preflight import explain_failed_start
from codebreaker.desktop.sound.speaker import Speaker
from codebreaker.desktop.tray import Tray
from codebreaker.desktop.window import Window
from codebreaker.session.commands import Start
from codebreaker.session.screen import NAME
from codebreaker.session.session import data_folder

# By now the window is up, and the first peg is still to come.
_SETTLED_MILLISECONDS = 500


class Application(QApplication):
    # By the system: Cmd+Q, the Dock's menu, or logging out. Qt then closes the windows.
    told_to_quit = Signal()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Quit:
            self.told_to_quit.emit()
        return super().event(event)


def run(start: Start) -> int:
    # Everything is saved as it happens, so Ctrl+C may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application = _start_qt()
    with closing(Instance(data_folder())) as instance, closing(Speaker()) as speaker:
        if instance.hand_over(start):
            return 0
        prepare()
        application.setWindowIcon(QIcon(str(ICON)))
        window = Window(start)
        window.quit_wanted.connect(lambda: application.exit(0))
        application.told_to_quit.connect(window.quit)
        if sys.platform == "darwin":
            application.applicationStateChanged.connect(window.return_if_activated)
        instance.asked.connect(window.take_over)
        window.show()
        Tray(window).show_icon()
        QTimer.singleShot(_SETTLED_MILLISECONDS, window.background.warm_up)
        window.sounded.connect(speaker.play)
        if window.drawn.feedback.sound:
            QTimer.singleShot(_SETTLED_MILLISECONDS, speaker.warm_up)
        # Or each full collection would look through all that was loaded, and drop a frame.
        gc.freeze()
        gc.enable()
        try:
            return application.exec()
        finally:
            window.release()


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
