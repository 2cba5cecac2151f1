"""What all panels share."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QLayout, QToolButton

from codebreaker.desktop.controller import Controller
from codebreaker.desktop.look.theme import Look
from codebreaker.desktop.stage import Stage
from codebreaker.desktop.widgets import STRETCH, identify, label, row
from codebreaker.desktop.words.language import tr

PADDING = 14


class Panel(QFrame):
    dismissed = Signal()

    def __init__(self, stage: Stage, controller: Controller, look: Look) -> None:
        super().__init__(stage)
        self.setProperty("role", "panel")
        self.stage, self.controller, self.look = stage, controller, look
        self.table = controller.table
        # What it asks of the rest of the window, as of the last refresh.
        self.wanted_width = self.fontMetrics().averageCharWidth() * 42
        self.highlights: dict[int, str] = {}
        self.status = ""
        self.news = ""

    def refresh(self) -> None:
        raise NotImplementedError

    def point_at(self, number: int, on_marks: bool) -> None:
        """The player has pressed a piece of this played row."""

    def add_mark(self, colour: str) -> None:
        """The key for one more "black" or "white"."""

    def confirm(self) -> bool:
        """Take the Enter key, if something here waits for it."""
        return False

    def cancel(self) -> None:
        """The Escape key."""

    def title_bar(self, title: str) -> QLayout:
        cross = QToolButton()
        cross.setText("×")
        cross.setAccessibleName(tr("Close"))
        cross.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        cross.clicked.connect(self.dismissed)
        identify(cross, "close-panel")
        return row(label(title, "title", wrap=False), STRETCH, cross)
