"""Tells the Session what the player saw, and which click is the second of a double click."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from codebreaker.session.commands import Command

_DOUBLE_MILLISECONDS = 400
# A fingertip, in pixels.
_DOUBLE_DISTANCE = 24
_KEYS = (QEvent.Type.KeyPress, QEvent.Type.ShortcutOverride)
_CLICKS = (
    QEvent.Type.MouseButtonPress,
    QEvent.Type.MouseButtonDblClick,
    QEvent.Type.MouseButtonRelease,
)


class _Tap(NamedTuple):
    time: int
    point: QPointF
    scene: str
    again: bool
    # The menu or dialog that it was meant for, and whether that is still on top.
    layer: QWidget | None
    is_on_layer: bool


class Taps(QObject):
    def __init__(
        self, parent: QObject, do: Callable[[Command, str, bool], None], scene: Callable[[], str]
    ) -> None:
        super().__init__(parent)
        self._do, self._scene = do, scene
        self._last: _Tap | None = None
        # It runs while Qt hands out a click, so that only the click's own commands are the tap's.
        self._clicking = QTimer(self, singleShot=True, interval=0)

    def watch(self, shown: QWidget) -> None:
        """A window, a dialog or a menu. Its clicks pass here before any widget has them."""
        if handle := shown.windowHandle():
            handle.installEventFilter(self)

    def send(self, command: Command) -> None:
        if self._last and self._clicking.isActive():
            self._do(command, self._last.scene, self._last.again)
        else:
            self._do(command, self._scene(), False)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in _KEYS:
            self._clicking.stop()
        if not (kind in _CLICKS and isinstance(event, QMouseEvent)):
            return False
        if event.button() != Qt.MouseButton.LeftButton:
            self._last = None
        elif kind == QEvent.Type.MouseButtonPress:
            self._last = self._tap(event)
        self._clicking.start()
        # Qt itself would close a menu, or open a list, before the Session had any say.
        return self._last is not None and not self._last.is_on_layer

    def _tap(self, event: QMouseEvent) -> _Tap:
        last, time, point = self._last, event.timestamp(), event.globalPosition()
        if last and (last.time, last.point) == (time, point):
            # Qt hands a press on from a menu to what is under it.
            return last
        layer = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        if (
            last
            and 0 <= time - last.time <= _DOUBLE_MILLISECONDS
            and (point - last.point).manhattanLength() <= _DOUBLE_DISTANCE
        ):
            return _Tap(time, point, self._scene(), True, last.layer, layer is last.layer)
        return _Tap(time, point, self._scene(), False, layer, True)
