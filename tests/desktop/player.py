"""Plays the window in this process, with clicks and keys that go the way a real one would."""

from concurrent.futures import Future
from contextlib import closing
from functools import partial

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScrollArea, QWidget

from codebreaker.core.errors import GameError
from codebreaker.desktop.window import Window
from codebreaker.play.request import Request
from codebreaker.session.links import start_command
from codebreaker.session.screen import Panel
from codebreaker.session.session import Session
from codebreaker.store.games import open_games

LEFT, NO_MODIFIER = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


class CoachAtHand:
    """Answers in this process: at once, or when told to if it is holding back."""

    def __init__(self):
        self.is_holding_back = False
        self.held = []

    def ask(self, question):
        future = Future()
        self.held.append((question, future))
        if not self.is_holding_back:
            self.answer_all()
        return future

    def answer_all(self):
        while self.held:
            question, future = self.held.pop(0)
            try:
                future.set_result(question.answer())
            except GameError as error:
                future.set_exception(error)

    def cancel(self, future):
        """Too late, as it may be for the worker: the answer will still come."""

    def close(self):
        pass


class Player:
    def __init__(self, request, sources=None, **settings):
        with closing(open_games()) as games:
            for name, value in ({"animation": False} | settings).items():
                games.set_setting(name, str(value))
        self.window = Window(start_command(request), partial(Session, sources=sources))
        self.window.show()
        assert QTest.qWaitForWindowActive(self.window)
        self.settle()

    def leave(self):
        while dialog := QApplication.activePopupWidget() or QApplication.activeModalWidget():
            dialog.hide()
        self.window.close()
        self.window.release()
        self.window.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def start(self, **request):
        self.window.session.do(start_command(Request(**request)))
        self.settle()

    def resize(self, width, height):
        # By way of a square, since the window cannot be both narrow and low.
        for size in ((max(width, height, 800),) * 2, (width, height)):
            self.window.resize(*size)
            self.settle()

    def settle(self):
        for _ in range(4):
            QCoreApplication.processEvents()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        # With no window manager, nothing gives the keyboard back when a dialog closes.
        if not QApplication.activePopupWidget() and QApplication.activeWindow() is not self.front:
            self.front.activateWindow()
            QCoreApplication.processEvents()

    @property
    def front(self):
        return QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window

    def find(self, identifier):
        found = [w for w in self.front.findChildren(QWidget, identifier) if w.isVisible()]
        return found[0] if found else None

    def name(self, identifier):
        widget = self.find(identifier)
        return widget.accessibleName() or widget.text()

    @property
    def status(self):
        return self.window.findChild(QWidget, "status").accessibleName()

    @property
    def pegs(self):
        return self.window.session.model.play.entry.draft.pegs

    @property
    def record(self):
        return self.window.session.model.play.record

    @property
    def rows(self):
        return [str(row) for row in self.record.rows]

    @property
    def focus(self):
        return self.front.focusWidget().objectName()

    def centre(self, identifier):
        widget = self.find(identifier)
        return widget.mapTo(self.front, widget.rect().center())

    def click(self, *identifiers, button=LEFT):
        for identifier in identifiers:
            for area in self.front.findChildren(QScrollArea):
                area.ensureWidgetVisible(self.find(identifier), 0, 0)
            QTest.mouseClick(
                self.front.windowHandle(), button, NO_MODIFIER, self.centre(identifier)
            )
            self.settle()

    def double_click(self, identifier):
        QTest.mouseDClick(self.front.windowHandle(), LEFT, NO_MODIFIER, self.centre(identifier))
        self.settle()

    def double_tap(self, identifier, milliseconds=200):
        """Twice on one spot of the screen, whatever has come to be there."""
        spot = self.front.mapToGlobal(self.centre(identifier))
        for _ in range(2):
            is_over_front = self.front.rect().contains(self.front.mapFromGlobal(spot))
            hit = self.front if is_over_front else self.window
            handle, point = hit.windowHandle(), hit.mapFromGlobal(spot)
            # With a delay of its own, QTest does not keep clicks apart.
            QTest.mousePress(handle, LEFT, NO_MODIFIER, point, milliseconds)
            QTest.mouseRelease(handle, LEFT, NO_MODIFIER, point, 1)
            self.settle()

    def drag(self, source, target):
        handle, start, end = self.window.windowHandle(), self.centre(source), self.centre(target)
        QTest.mousePress(handle, LEFT, NO_MODIFIER, start)
        for point in (start + QPoint(0, 15), end):
            QTest.mouseMove(handle, point)
        QTest.mouseRelease(handle, LEFT, NO_MODIFIER, end)
        self.settle()

    def press(self, *keys):
        for key in keys:
            chord = QKeySequence(key)[0]
            QTest.keyClick(self.front.windowHandle(), chord.key(), chord.keyboardModifiers())
            self.settle()

    def play(self, *guesses):
        for guess in guesses:
            self.press(*guess, "Return")

    def count(self, black=0, white=0):
        self.click(*["add-black"] * black, *["add-white"] * white)

    def menu_items(self):
        return [action.text() for action in self.front.actions() if not action.isSeparator()]

    def choose_from_menu(self, text, over="hole-1-1"):
        self.click(over, button=Qt.MouseButton.MiddleButton)
        menu = self.front
        action = next(action for action in menu.actions() if action.text() == text)
        point = menu.actionGeometry(action).center()
        QTest.mouseMove(menu.windowHandle(), point)
        QTest.mouseClick(menu.windowHandle(), LEFT, NO_MODIFIER, point)
        self.settle()

    def select(self, identifier, text):
        box = self.find(identifier)
        box.setCurrentIndex(box.findText(text, Qt.MatchFlag.MatchContains))
        self.settle()


class Showing:
    """A window that is given Screens by the test, and whose commands go no further."""

    def __init__(self, player, sent):
        self.player, self.sent, self._usual = player, sent, player.window.drawn

    def draw(self, **parts):
        self.player.window.draw(self._usual._replace(**parts | {"effects": ()}))
        self.player.settle()
        self.sent.clear()

    def panel(self, *blocks, where="panel", **more):
        self.draw(**{where: Panel("sample", "Sample", blocks, **more)})
