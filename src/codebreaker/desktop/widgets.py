"""Qt's widgets and layouts as we want them everywhere: plain text, never clipped, kept in place."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import pairwise
from math import ceil
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QRect, QSize, Qt
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLabel, QLayout, QVBoxLayout, QWidget

from codebreaker.desktop.look.theme import Look
from codebreaker.session.commands import Command
from codebreaker.session.sounds import Sound

W = TypeVar("W", bound=QWidget)

# Around what the window holds, in pixels.
MARGIN = 14


class Context(NamedTuple):
    """All that a view knows besides the part of the Screen that it draws."""

    look: Look
    send: Callable[[Command], None]
    # After so many milliseconds.
    sound: Callable[[Sound, int], None]


def label(text: str = "", role: str = "", *, wrap: bool = True) -> QLabel:
    made = QLabel()
    # Qt would otherwise guess, and take a file's name or contents for rich text.
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setWordWrap(wrap)
    made.setProperty("role", role)
    return made


def row(*items: QWidget | QLayout, spacing: int = 8, margin: int = 0) -> QBoxLayout:
    return _filled(QHBoxLayout(), items, spacing, margin)


def column(*items: QWidget | QLayout, spacing: int = 8, margin: int = 0) -> QBoxLayout:
    return _filled(QVBoxLayout(), items, spacing, margin)


def _filled(
    layout: QBoxLayout, items: Iterable[QWidget | QLayout], spacing: int, margin: int
) -> QBoxLayout:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        if isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout


def identify(widget: QWidget, identifier: str) -> None:
    """Give the name by which assistive programs, and tests, find this widget."""
    widget.setObjectName(identifier)
    # Qt 6.8 has no such property, and gives a dotted path that ends in the object's name.
    widget.setProperty("accessibleIdentifier", identifier)


def describe(widget: QWidget, name: str) -> None:
    # Setting it again would make a screen reader say it again.
    if name != widget.accessibleName():
        widget.setAccessibleName(name)


def set_role(widget: QWidget, role: str) -> None:
    """The style sheet picks a widget's rule by its role."""
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def discard(widget: QWidget) -> None:
    """Gone at once for the layout and for screen readers, though its click may be running."""
    widget.hide()
    widget.setParent(None)
    widget.deleteLater()


def measure_afresh(view: QWidget) -> None:
    """Or the sizes of nested blocks would be those of the last Screen."""
    view.ensurePolished()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def chain_tab_order(window: QWidget) -> None:
    """Tab follows the order of children, where Qt would follow the order of their making."""
    inside = (each for each in window.findChildren(QWidget) if each.window() is window)
    stops = [each for each in inside if _can_take_focus(each)]
    for first, second in pairwise(stops):
        QWidget.setTabOrder(first, second)


def _can_take_focus(widget: QWidget) -> bool:
    return widget.focusPolicy() != Qt.FocusPolicy.NoFocus and not widget.focusProxy()


class Children(Generic[W]):
    """Widgets that last from Screen to Screen, and with them focus, scrolling and typed text."""

    def __init__(self, parent: QWidget) -> None:
        self._parent = parent
        self._by_key: dict[Hashable, W] = {}
        self.widgets: list[W] = []

    def match(self, keys: Iterable[Hashable], make: Callable[[int], W]) -> bool:
        """Have a widget for each key, making new ones by their place. Return whether any moved."""
        seen: Counter[Hashable] = Counter()
        old, self._by_key = self._by_key, {}
        for place, key in enumerate(keys):
            seen[key] += 1
            self._by_key[key, seen[key]] = old.pop((key, seen[key]), None) or make(place)
        for widget in old.values():
            discard(widget)
        before, self.widgets = self.widgets, list(self._by_key.values())
        if self.widgets == before:
            return False
        for widget in self.widgets:
            if widget.parentWidget() is not self._parent:
                widget.setParent(self._parent)
                widget.show()
            # A screen reader lists children in the order of their stacking.
            widget.raise_()
        return True


class Flow(QWidget):
    """Widgets side by side, going on to another line rather than being clipped."""

    def __init__(self, spacing: int = 8, *, to_the_right: bool = False) -> None:
        super().__init__()
        self.spacing, self._to_the_right = spacing, to_the_right
        self._items: Sequence[QWidget] = ()
        self._in_columns = self._one_a_line = False
        self._natural_size = QSize(0, 0)

    def arrange(
        self, items: Sequence[QWidget], *, in_columns: bool = False, one_a_line: bool = False
    ) -> None:
        """In columns, all are equally wide and together fill the line."""
        self._items, self._in_columns, self._one_a_line = items, in_columns, one_a_line
        for item in items:
            item.ensurePolished()
        self._natural_size = self._measure()
        self.updateGeometry()
        self._place()

    def widths(self, room: int) -> list[int]:
        if self._one_a_line:
            return [room] * len(self._items)
        widths = [min(item.sizeHint().width(), room) for item in self._items]
        if not (self._in_columns and widths):
            return widths
        across = min(len(widths), (room + self.spacing) // (max(widths) + self.spacing))
        # Five things go as three and two, not as four and one.
        across = ceil(len(widths) / ceil(len(widths) / across))
        return [(room + self.spacing) // across - self.spacing] * len(widths)

    def _boxes(self, room: int) -> list[QRect]:
        lines: list[list[QRect]] = []
        for item, width in zip(self._items, self.widths(max(1, room)), strict=True):
            left = lines[-1][-1].right() + 1 + self.spacing if lines else room
            if left + width > room or not lines:
                lines.append([])
                left = 0
            height = item.heightForWidth(width)
            lines[-1].append(
                QRect(left, 0, width, height if height > 0 else item.sizeHint().height())
            )
        top = 0
        for line in lines:
            height = max(box.height() for box in line)
            spare = room - line[-1].right() - 1 if self._to_the_right else 0
            for box in line:
                box.setRect(box.x() + spare, top, box.width(), height)
            top += height + self.spacing
        return [box for line in lines for box in line]

    def _place(self) -> None:
        for item, box in zip(self._items, self._boxes(self.width()), strict=True):
            item.setGeometry(box)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((box.bottom() + 1 for box in self._boxes(width)), default=0)

    def sizeHint(self) -> QSize:
        return self._natural_size

    def _measure(self) -> QSize:
        widths = [item.sizeHint().width() + self.spacing for item in self._items] or [0]
        if self._in_columns or self._one_a_line:
            is_narrow = max(widths) < 10 * self.fontMetrics().height()
            # A long list of wide things wants a second column.
            across = len(widths) if is_narrow else 2 if len(widths) > 4 else 1
            widths = [max(widths)] * (across if self._in_columns else 1)
        width = max(0, sum(widths) - self.spacing)
        return QSize(width, self.heightForWidth(width))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def resizeEvent(self, event: object) -> None:
        self._place()
