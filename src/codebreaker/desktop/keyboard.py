"""What differs between keyboards, and between systems' shortcuts."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

# The system's codes for the keys 1 to 9 and 0 above the letters, whatever they type.
_DIGIT_ROW = {
    "win32": range(2, 12),
    "darwin": (18, 19, 20, 21, 23, 22, 26, 28, 25, 29),
}.get(sys.platform, range(10, 20))

# Qt's Ctrl is Cmd on a Mac, where Cmd+H hides the application and Cmd+Y is History.
_ON_A_MAC = {"Ctrl+H": "Ctrl+Y"}


def typed_digit(event: QKeyEvent) -> str | None:
    """The digit row counts without Shift too, though a French or Czech one types no digits so."""
    if Qt.Key.Key_0 <= event.key() <= Qt.Key.Key_9:
        return chr(event.key())
    code = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
    return dict(zip(_DIGIT_ROW, "1234567890", strict=True)).get(code)


def shortcut(keys: str) -> QKeySequence:
    return QKeySequence(_ON_A_MAC.get(keys, keys) if sys.platform == "darwin" else keys)
