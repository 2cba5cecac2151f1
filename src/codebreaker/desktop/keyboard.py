"""What differs between keyboards, and between systems' shortcuts."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from codebreaker.session.commands import Command, Digit, Key, Press
from codebreaker.session.screen import Piece

ACROSS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
UP: dict[int, int] = {Qt.Key.Key_Down: -1, Qt.Key.Key_Up: 1}
_ERASERS: dict[int, Key] = {
    Qt.Key.Key_Backspace: Key("backspace"),
    Qt.Key.Key_Delete: Key("delete"),
}

_COMMANDS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier

# The system's codes for the keys 1 to 9 and 0 above the letters, whatever they type.
_DIGIT_ROW = {
    "win32": range(2, 12),
    "darwin": (18, 19, 20, 21, 23, 22, 26, 28, 25, 29),
}.get(sys.platform, range(10, 20))

# Qt's Ctrl is Cmd on a Mac, where Cmd+H hides the application and Cmd+Y is History.
_ON_A_MAC = {"Ctrl+H": "Ctrl+Y"}


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def typed(
    event: QKeyEvent, keys: tuple[tuple[str, str], ...], palette: tuple[Piece, ...] = ()
) -> Command | None:
    """The command for a peg's key, Backspace or Delete. Ctrl and a digit crosses a colour out."""
    colours, key = dict(keys), event.text().lower()
    digit = _digit(event)
    if digit and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
        colour = colours.get(digit)
        return next((Press("cross-out", peg.id) for peg in palette if peg.peg == colour), None)
    if key in colours and not event.modifiers() & _COMMANDS:
        return Digit(key)
    return Digit(digit) if digit else _ERASERS.get(event.key())


def _digit(event: QKeyEvent) -> str | None:
    """The digit row counts without Shift too, though a French or Czech one types no digits so."""
    if Qt.Key.Key_0 <= event.key() <= Qt.Key.Key_9:
        return chr(event.key())
    code = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
    return dict(zip(_DIGIT_ROW, "1234567890", strict=True)).get(code)


def shortcut(keys: str) -> QKeySequence:
    return QKeySequence(_ON_A_MAC.get(keys, keys) if sys.platform == "darwin" else keys)


def key_name(keys: str) -> str:
    """As this system writes it."""
    return shortcut(keys).toString(QKeySequence.SequenceFormat.NativeText)
