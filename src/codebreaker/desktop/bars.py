"""The strips above and below the board."""

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QFrame, QWidget

from codebreaker.desktop.blocks.buttons import ButtonsView
from codebreaker.desktop.blocks.stack import StackView
from codebreaker.desktop.blocks.text import TextView
from codebreaker.desktop.widgets import MARGIN, Context, column, identify, label, row
from codebreaker.session.commands import Command, Press
from codebreaker.session.screen import Button, Buttons, Screen

# The one button that is the window's own.
_MENU = "menu"


class Header(QFrame):
    """Where one line is too short for all the buttons, the tools go beside the caption."""

    menu_wanted = Signal(QPoint)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.setProperty("role", "header")
        self._send, context = context.send, context._replace(send=self._take)
        self._title, self._caption = label(role="title", wrap=False), label(role="small")
        identify(self._title, "headline")
        identify(self._caption, "caption")
        self._tools = ButtonsView(context, "quiet", to_the_right=True)
        self._ways = ButtonsView(context, "quiet", to_the_right=True)
        self._upper = row(self._title, self._tools, self._ways, spacing=0)
        self._lower = row(self._caption, spacing=0)
        self._upper.setStretchFactor(self._title, 1)
        self._lower.setStretchFactor(self._caption, 1)
        self.setLayout(layout := column(self._upper, self._lower, spacing=0))
        layout.setContentsMargins(MARGIN + 2, 7, MARGIN - 6, 5)

    def draw(self, screen: Screen) -> None:
        self._title.setText(screen.headline)
        self._caption.setText(screen.caption)
        self._tools.draw(Buttons(screen.tools))
        self._ways.draw(Buttons((*screen.ways, Button(_MENU, screen.names.menu))))
        self._place_tools()

    def _place_tools(self) -> None:
        needed = sum(part.sizeHint().width() for part in (self._title, self._tools, self._ways))
        is_short = needed + 2 * MARGIN > self.width()
        line = self._lower if is_short else self._upper
        if line.indexOf(self._tools) < 0:
            (self._upper if is_short else self._lower).removeWidget(self._tools)
            line.insertWidget(1, self._tools)
        self._caption.setVisible(is_short or bool(self._caption.text()))

    def resizeEvent(self, event: object) -> None:
        self._place_tools()

    def _take(self, command: Command) -> None:
        if command == Press(_MENU):
            button = self._ways.buttons.widgets[-1]
            self.menu_wanted.emit(button.mapToGlobal(button.rect().bottomLeft()))
        else:
            self._send(command)


class Banner(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._blocks, self._buttons = StackView(context), ButtonsView(context, to_the_right=True)
        frame = QFrame()
        frame.setProperty("role", "banner")
        frame.setLayout(column(self._blocks, self._buttons, spacing=4, margin=10))
        self.setLayout(layout := column(frame))
        layout.setContentsMargins(MARGIN, 4, MARGIN, 4)

    def draw(self, screen: Screen) -> None:
        if banner := screen.banner:
            self._blocks.draw_blocks(banner.blocks)
            self._buttons.draw(Buttons(banner.buttons))
            self._buttons.setVisible(bool(banner.buttons))
        self.setVisible(banner is not None)


class Footer(QWidget):
    """The status, and the buttons that the moment calls for."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._status, self._offers = (
            TextView(context, "muted"),
            ButtonsView(context, to_the_right=True),
        )
        self._status.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._with_result: str | None = None
        # Room for two lines, so that a longer message does not move the board.
        self.setMinimumHeight(2 * self.fontMetrics().lineSpacing() + 18)
        self.setLayout(layout := row(self._status, self._offers))
        layout.setStretchFactor(self._status, 1)
        layout.setAlignment(self._offers, Qt.AlignmentFlag.AlignVCenter)
        layout.setContentsMargins(MARGIN + 2, 6, MARGIN, 8)

    def draw(self, screen: Screen) -> None:
        status = screen.status._replace(id="status")
        if not (screen.panel and screen.panel.is_result):
            self._with_result = None
        elif self._with_result is None:
            self._with_result = status.text
        # A result says it to the eye already. Later news, such as of sharing, is still shown.
        self._status.draw(status, is_unseen=status.text == self._with_result and not screen.refused)
        self._offers.draw(Buttons(screen.offers))
        self._offers.setVisible(bool(screen.offers))
