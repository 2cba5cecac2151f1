"""The strips above and below the board."""

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QFrame, QWidget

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
        self._inside = column(self._blocks, self._buttons, spacing=4, margin=8)
        self._inside.setStretchFactor(self._blocks, 1)
        frame.setLayout(self._inside)
        self.setLayout(layout := column(frame))
        layout.setContentsMargins(MARGIN, 4, MARGIN, 4)

    def draw(self, screen: Screen) -> None:
        if banner := screen.banner:
            self._blocks.draw_blocks(banner.blocks)
            self._buttons.draw(Buttons(banner.buttons))
            self._buttons.setVisible(bool(banner.buttons))
        self.setVisible(banner is not None)

    def resizeEvent(self, event: object) -> None:
        _stand(self._inside, side_by_side=self.width() > 30 * self.fontMetrics().height())


class Footer(QWidget):
    """The status, and the buttons that the moment calls for."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._status, self._offers = (
            TextView(context, "muted"),
            ButtonsView(context, to_the_right=True),
        )
        self._status.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._line = layout = row(self._status, self._offers)
        self.setLayout(layout)
        layout.setStretchFactor(self._status, 1)
        layout.setAlignment(self._offers, Qt.AlignmentFlag.AlignVCenter)
        layout.setContentsMargins(MARGIN + 2, 1, MARGIN, 3)

    def draw(self, screen: Screen) -> None:
        status = screen.status._replace(id="status")
        has_result = bool(screen.panel and screen.panel.is_result)
        # A result says it to the eye already.
        self._status.draw(status, is_unseen=has_result and status.role == "muted")
        # Room for two lines, so that a longer message does not move the board.
        usual = 2 * self.fontMetrics().lineSpacing() + 18
        self.setMinimumHeight(usual * 2 // 5 if has_result else usual)
        self._offers.draw(Buttons(screen.offers))
        self._offers.setVisible(bool(screen.offers))
        self._place_offers()

    def _place_offers(self) -> None:
        """Under the status, where they would take half of its line or squeeze a long word."""
        offers = self._offers.sizeHint().width()
        needed = (
            offers and offers + max(offers, self._status.minimumSizeHint().width()) + 3 * MARGIN
        )
        _stand(self._line, side_by_side=needed <= self.width())

    def resizeEvent(self, event: object) -> None:
        self._place_offers()


def _stand(layout: QBoxLayout, *, side_by_side: bool) -> None:
    ways = QBoxLayout.Direction
    layout.setDirection(ways.LeftToRight if side_by_side else ways.TopToBottom)
