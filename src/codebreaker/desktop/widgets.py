"""Qt's widgets as we want them everywhere: plain text, a role for the style, a wired click."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

# Among the items of a row or a column: spare room goes here.
STRETCH = None


def label(text: str = "", role: str = "", *, wrap: bool = True) -> QLabel:
    made = QLabel()
    # Qt would otherwise guess, and take a file's name or contents for rich text.
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setWordWrap(wrap)
    made.setProperty("role", role)
    return made


def button(text: str, action: Callable[[], object], role: str = "") -> QPushButton:
    made = QPushButton(text)
    made.setProperty("role", role)
    made.setAutoDefault(False)
    # A click leaves the keyboard where it was.
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.clicked.connect(lambda: action())
    return made


def frame(role: str, layout: QLayout) -> QFrame:
    made = QFrame()
    made.setProperty("role", role)
    made.setLayout(layout)
    return made


def scrolling(layout: QLayout) -> QScrollArea:
    """So that a small window or a large font clips nothing."""
    content = QWidget()
    content.setProperty("role", "scrolled")
    content.setLayout(layout)
    area = QScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    # The keyboard needs to stop here only when there is something to scroll to.
    area.verticalScrollBar().rangeChanged.connect(
        lambda _, end: area.setFocusPolicy(
            Qt.FocusPolicy.TabFocus if end else Qt.FocusPolicy.NoFocus
        )
    )
    area.setWidget(content)
    area.viewport().setProperty("role", "scrolled")
    return area


def row(*items: QWidget | QLayout | None, spacing: int = 8, margin: int = 0) -> QBoxLayout:
    return _filled(QHBoxLayout(), items, spacing, margin)


def column(*items: QWidget | QLayout | None, spacing: int = 8, margin: int = 0) -> QBoxLayout:
    return _filled(QVBoxLayout(), items, spacing, margin)


def _filled(
    layout: QBoxLayout, items: tuple[QWidget | QLayout | None, ...], spacing: int, margin: int
) -> QBoxLayout:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        if item is STRETCH:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout


def identify(widget: QWidget, identifier: str) -> None:
    """Give the name by which assistive programs, and tests, find this widget."""
    widget.setObjectName(identifier)
    # Qt 6.8 has no such property, and gives a dotted path that ends in the object's name.
    widget.setProperty("accessibleIdentifier", identifier)


def set_role(widget: QWidget, role: str) -> None:
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


class Note(QLabel):
    """A line that answers the player, and that a screen reader says as it appears."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        identify(self, "note")

    def tell(self, text: str, is_problem: bool = False, *, aloud: bool = True) -> None:
        if aloud and text and text != self.text():
            announce(self, text)
        self.setText(text)
        set_role(self, "problem" if is_problem else "muted")


def announce(widget: QWidget, text: str) -> None:
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


class Changing(QWidget):
    """A part whose contents are made afresh whenever the facts behind them change."""

    def __init__(self, spacing: int = 8) -> None:
        super().__init__()
        self._layout = column(spacing=spacing)
        self._facts: object = self
        self.setLayout(self._layout)

    def show_facts(self, facts: object, make: Callable[[], Iterable[QWidget]]) -> None:
        if facts == self._facts:
            return
        self._facts = facts
        for old in self.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
            discard(old)
        for widget in make():
            self._layout.addWidget(widget)
        self.setVisible(self._layout.count() > 0)


def discard(widget: QWidget) -> None:
    """Gone at once for the layout and for screen readers, though its click may be running."""
    widget.hide()
    widget.setParent(None)
    widget.deleteLater()
