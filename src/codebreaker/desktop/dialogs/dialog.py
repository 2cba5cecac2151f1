"""What all dialogs share."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QDialog, QLayout, QPushButton, QWidget

from codebreaker.desktop.widgets import STRETCH, button, column, identify, row, scrolling
from codebreaker.desktop.words.language import tr

_MARGIN = 18


class Dialog(QDialog):
    """Its contents scroll if the screen is too small for them, and its buttons stay in sight."""

    def __init__(self, parent: QWidget, title: str, identifier: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        identify(self, identifier)
        # A dialog blocks the keys of the window, and the one that quits must always work.
        self.addActions(parent.findChildren(QAction, "quit"))
        self._main_button: QWidget | None = None

    def close_button(self, text: str = "") -> QPushButton:
        made = button(text or tr("Close"), self.reject)
        identify(made, "close")
        return made

    def link_button(self, action: QAction) -> QPushButton:
        """Leads from this dialog to another."""
        made = button(action.text(), self.accept)
        made.clicked.connect(action.trigger)
        return made

    def fill(self, content: QLayout, *buttons: QWidget | None, characters: int = 0) -> None:
        """The last button is the one that Enter presses. `characters` is the least width."""
        content.setContentsMargins(_MARGIN, _MARGIN, _MARGIN, 4)
        self._content = content
        self._foot = row(*(buttons or (STRETCH, self.close_button())), margin=_MARGIN)
        self._foot.setContentsMargins(_MARGIN, 10, _MARGIN, _MARGIN - 4)
        self._least_width = characters * self.fontMetrics().averageCharWidth()
        self.setLayout(column(scrolling(content), self._foot, spacing=0))
        last = self._foot.itemAt(self._foot.count() - 1)
        self._main_button = last.widget() if last else None
        self.fit_contents()

    def fit_contents(self) -> None:
        for child in self.findChildren(QWidget):
            child.ensurePolished()
        self._content.activate()
        content, foot = self._content, self._foot.sizeHint()
        width = max(self._least_width, content.minimumSize().width(), foot.width())
        height = (
            content.heightForWidth(width)
            if content.hasHeightForWidth()
            else content.sizeHint().height()
        )
        wanted, screen = (
            QSize(width, height + foot.height() + 2),
            self.screen().availableSize() * 0.92,
        )
        if wanted.height() > screen.height():
            wanted += QSize(_MARGIN, 0)
        self.resize(wanted.boundedTo(screen))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif isinstance(focused, QPushButton):
            focused.click()
        elif isinstance(self._main_button, QAbstractButton):
            self._main_button.click()
