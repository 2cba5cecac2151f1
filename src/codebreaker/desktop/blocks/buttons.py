"""Buttons. We paint them, since Qt's own cut off a label that does not fit on one line."""

from typing import Literal, TypeAlias

from PySide6.QtCore import QMargins, QPointF, QRect, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from codebreaker.desktop.look import painting
from codebreaker.desktop.look.signs import paint_disc, paint_sign
from codebreaker.desktop.look.theme import ink
from codebreaker.desktop.widgets import Children, Context, Flow, describe, identify
from codebreaker.session.commands import Command, Press
from codebreaker.session.screen import HIDDEN, Button, Buttons

# A quiet button has no frame until it is pointed at. A small one is one of many in a line.
Style: TypeAlias = Literal["framed", "quiet", "small"]

# A quiet button of one of these ids is a sign.
_SIGNS = {"menu": "menu", "close": "cross"}
_PADDING = {
    "framed": QMargins(12, 8, 12, 8),
    "quiet": QMargins(8, 6, 8, 6),
    "small": QMargins(6, 7, 6, 7),
}
PRIMARY = ("primary", "main")
_WRAPPED = Qt.TextFlag.TextWordWrap
_BOUNDLESS = 10_000
# The most characters in a line of a card, when it has the choice.
_CARD_LINE = 36


class ButtonView(QAbstractButton):
    def __init__(self, context: Context, style: Style = "framed") -> None:
        super().__init__()
        self._send, self.look, self._style = context.send, context.look, style
        self.button, self._natural_size = Button("", ""), QSize(0, 0)
        # What it sends, if that is not a Press.
        self.command: Command | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        # A click leaves the keyboard where it was.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(self._press)
        # A screen reader toggles a checkable button, and does not click it.
        self.toggled.connect(self._press)

    def draw(self, button: Button) -> None:
        describe(self, button.name or button.label)
        if button != self.button:
            self.button = button
            identify(self, button.id)
            self.setAccessibleDescription(button.detail)
            self.setToolTip(button.label if self._sign else "")
            self.setEnabled(button.enabled)
            self._show_check()
            card = _CARD_LINE * self.fontMetrics().averageCharWidth() + self.padding.left()
            self._natural_size = self._size(card if self.is_card else _BOUNDLESS)
            self.updateGeometry()
            self.update()

    def _show_check(self) -> None:
        with QSignalBlocker(self):
            self.setCheckable(self.button.checked is not None)
            self.setChecked(bool(self.button.checked))

    def _press(self) -> None:
        self._show_check()
        self._send(self.command or Press(self.button.id))

    def nextCheckState(self) -> None:
        """Only the Screen checks a button."""

    # Sizes

    @property
    def _sign(self) -> str | None:
        return _SIGNS.get(self.button.id) if self._style == "quiet" else None

    @property
    def is_card(self) -> bool:
        return bool(self.button.detail or self.button.emblem)

    @property
    def _emblem_cell(self) -> int:
        return round(self.fontMetrics().height() * 1.25) if self.button.emblem else 0

    @property
    def padding(self) -> QMargins:
        if self.button.role == "main":
            return QMargins(12, 11, 12, 11)
        if self.is_card:
            tick = 2 * self.fontMetrics().height() if self.button.checked else 0
            return QMargins(
                2 * self._emblem_cell + (22 if self.button.emblem else 12), 9, 12 + tick, 9
            )
        return QMargins(4, 7, 4, 7) if self.button.role == "link" else _PADDING[self._style]

    def _texts(self, width: int) -> list[tuple[str, QFont, QSize]]:
        """The label and any detail, each with the room that it takes within this width."""
        main, small = QFont(self.font()), QFont(self.font())
        main.setBold(self.is_card or bool(self.button.role))
        small.setPointSizeF(small.pointSizeF() * 0.9)
        room = QRect(0, 0, width, _BOUNDLESS).marginsRemoved(self.padding)
        return [
            (text, font, QFontMetrics(font).boundingRect(room, _WRAPPED, text).size())
            for text, font in ((self.button.label, main), (self.button.detail, small))
            if text
        ]

    def _size(self, width: int) -> QSize:
        sizes, line = [size for *_, size in self._texts(width)], self.fontMetrics().height()
        inside = QSize(
            max([line, *(size.width() + 1 for size in sizes)]),
            max(line, 2 * self._emblem_cell - 6, sum(size.height() for size in sizes)),
        )
        if self._sign:
            return QSize(round(line * 1.4) + 4, line + 12)
        return inside.grownBy(self.padding)

    def sizeHint(self) -> QSize:
        return self._natural_size

    def heightForWidth(self, width: int) -> int:
        is_natural = width == self._natural_size.width()
        return (self._natural_size if is_natural else self._size(width)).height()

    # Painting

    def colours(self) -> tuple[str | None, str | None, str]:
        """Of its ground, its edge and its words."""
        theme, button = self.look.theme, self.button
        hovered = theme.tray if self.underMouse() or self.isDown() else None
        if not button.enabled:
            return None, None if self._style == "quiet" else theme.line, theme.pin_hole
        if self.is_card:
            chosen = button.role == "primary"
            return hovered or theme.card, ink(theme) if chosen else None, theme.text
        if button.role == "link" or self._style == "quiet":
            plain = theme.text if hovered or theme.flat else theme.muted
            ground = theme.tray if button.checked else hovered
            return ground, None, ink(theme) if button.role or button.checked else plain
        if button.role in PRIMARY or button.checked:
            return theme.accent, ink(theme), theme.on_accent
        return hovered, theme.muted, theme.text

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, (ground, edge, words) = self.look.theme, self.colours()
        box = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with painting.smooth_painter(self) as painter:
            if self.hasFocus() and self._shows_focus:
                edge = theme.text if edge == ink(theme) else ink(theme)
                painting.paint_box(painter, theme, box, 8, ground, edge, 2.4)
            elif self.is_card:
                painting.paint_box(painter, theme, box, 10, ground, edge, 2)
            elif ground or edge:
                edge = None if theme.flat else edge
                painting.paint_box(
                    painter, theme, box.adjusted(-0.5, -0.5, 0.5, 0.5), 8, ground, edge, 1
                )
            if sign := self._sign:
                paint_sign(painter, box.center(), self.fontMetrics().height() * 0.38, sign, words)
            else:
                self._paint_texts(painter, words)
                self.paint_ornament(painter)

    @property
    def _shows_focus(self) -> bool:
        return self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)

    def text_top(self, height: int) -> int:
        return (self.height() - height) // 2

    def _paint_texts(self, painter: QPainter, colour: str) -> None:
        texts, room = self._texts(self.width()), self.rect().marginsRemoved(self.padding)
        across = Qt.AlignmentFlag.AlignLeft if self.is_card else Qt.AlignmentFlag.AlignHCenter
        room.moveTop(self.text_top(sum(size.height() for *_, size in texts)))
        for text, font, size in texts:
            painter.setFont(font)
            painter.setPen(QColor(colour))
            painter.drawText(room, across | _WRAPPED | Qt.TextFlag.TextDontClip, text)
            room.translate(0, size.height())
            colour = self.look.theme.muted

    def paint_ornament(self, painter: QPainter) -> None:
        look, size, radius = self.look, self._emblem_cell, self.fontMetrics().height() * 0.75
        if self.is_card and self.button.checked:
            middle = QPointF(self.width() - 12 - radius, self.height() / 2)
            paint_disc(painter, look.theme, middle, radius, look.theme.good)
            paint_sign(painter, middle, radius / 2, "tick", look.theme.window)
        for place, peg in enumerate(self.button.emblem):
            line, across = divmod(place, 2)
            box = QRectF(11 + across * size, self.height() / 2 + (line - 1) * size, size, size)
            if peg == HIDDEN:
                disc = box.adjusted(1, 1, -1, -1)
                painting.paint_box(painter, look.theme, disc, size / 2, look.theme.shield)
                painting.paint_text(painter, box, peg, look.theme.on_shield, size * 0.6)
            else:
                painting.paint_code(painter, look, box.left(), box.top(), size, peg)


class ButtonsView(Flow):
    def __init__(
        self, context: Context, style: Style = "framed", *, to_the_right: bool = False
    ) -> None:
        super().__init__({"framed": 6, "small": 4, "quiet": 0}[style], to_the_right=to_the_right)
        self._context, self._style = context, style
        self._block = Buttons(())
        self.buttons = Children[ButtonView](self)

    def draw(self, block: Buttons) -> None:
        if block == self._block:
            return
        self._block, views = block, self.buttons
        ids = (button.id for button in block.buttons)
        views.match(ids, lambda _: ButtonView(self._context, self._style))
        for view, button in zip(views.widgets, block.buttons, strict=True):
            view.draw(button)
        in_columns = self._style == "small" or any(view.is_card for view in views.widgets)
        self.arrange(views.widgets, in_columns=in_columns)


class FootView(ButtonsView):
    """A panel's buttons. They fill each line, and the main one has the last to itself."""

    def widths(self, room: int) -> list[int]:
        lines: list[list[int]] = []
        for view in self.buttons.widgets:
            width = room if view.button.role == "main" else min(room, view.sizeHint().width())
            if not lines or sum(lines[-1]) + self.spacing * len(lines[-1]) + width > room:
                lines.append([])
            lines[-1].append(width)
        widths = []
        for line in lines:
            free = room - self.spacing * (len(line) - 1)
            even, spare = free // len(line), (free - sum(line)) // len(line)
            widths += [even if max(line) <= even else width + spare for width in line]
        return widths
