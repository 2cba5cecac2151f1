"""A Panel beside the board, and one in a dialog."""

from PySide6.QtCore import QPoint, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QDialog,
    QFrame,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QWidget,
)

from codebreaker.desktop.blocks.buttons import PRIMARY, ButtonsView, ButtonView, FootView
from codebreaker.desktop.blocks.stack import StackView
from codebreaker.desktop.keyboard import is_enter, typed
from codebreaker.desktop.look.style import running_application
from codebreaker.desktop.pieces import PegView
from codebreaker.desktop.widgets import (
    MARGIN,
    Context,
    chain_tab_order,
    column,
    describe,
    identify,
    label,
    measure_afresh,
    row,
    set_role,
)
from codebreaker.session.commands import Press
from codebreaker.session.screen import Button, Buttons, Names, Panel

CLOSE = Press("close")

_DIALOG_MARGIN = 18
# In lines of text: the least and the most width of a dialog, and the most height.
_NARROWEST, _WIDEST, _TALLEST = 27, 52, 48


class _ScrollingBlocks(QScrollArea):
    """So that a small window or a large font clips nothing."""

    def __init__(self, context: Context, margin: int) -> None:
        super().__init__(widgetResizable=True)
        self.stack, content = StackView(context), QWidget()
        content.setLayout(layout := column(self.stack))
        layout.setContentsMargins(margin, 0, margin, 0)
        layout.addStretch(1)
        for each in (content, self.viewport()):
            each.setProperty("role", "scrolled")
        self.setWidget(content)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._latest = self._to_reveal = ""
        self.verticalScrollBar().rangeChanged.connect(self._follow_range)
        running_application().focusChanged.connect(self._follow_focus)

    def draw(self, panel: Panel) -> None:
        self.stack.draw_blocks(panel.blocks)
        self._to_reveal = panel.latest if panel.latest != self._latest else ""
        self._latest = panel.latest
        if self._to_reveal:
            QTimer.singleShot(0, self, self._reveal)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def height_of_all(self, width: int) -> int:
        return max(self.stack.heightForWidth(width), self.stack.minimumSizeHint().height())

    def _reveal(self) -> None:
        if self._to_reveal and (block := self.stack.findChild(QWidget, self._to_reveal)):
            measure_afresh(self)
            top, bar = block.mapTo(self.stack, QPoint()).y(), self.verticalScrollBar()
            bar.setValue(
                min(top, max(bar.value(), top + block.height() - self.viewport().height()))
            )

    def _follow_range(self, _: int, end: int) -> None:
        # The keyboard needs to stop here only when there is something to scroll to.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if end else Qt.FocusPolicy.NoFocus)
        QTimer.singleShot(0, self, self._reveal)

    def _follow_focus(self, _: QWidget | None, focused: QWidget | None) -> None:
        # Not for a click, or what was pressed would move from under the pointer.
        if focused and self.stack.isAncestorOf(focused) and not focused.underMouse():
            self.ensureWidgetVisible(focused, 0, 8)


class _Heading(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._title, self._subtitle = label(role="title"), label(role="small")
        self.setLayout(column(self._title, self._subtitle, spacing=0))

    def draw(self, title: str, panel: Panel) -> None:
        set_role(self._title, "figure" if panel.is_result else "title")
        across = Qt.AlignmentFlag.AlignHCenter if panel.is_result else Qt.AlignmentFlag.AlignLeft
        for view, words in ((self._title, title), (self._subtitle, panel.subtitle)):
            view.setText(words)
            view.setAlignment(across | Qt.AlignmentFlag.AlignVCenter)
            view.setVisible(bool(words))
        self.setVisible(bool(title or panel.subtitle))


class PanelView(QFrame):
    def __init__(self, parent: QWidget, context: Context) -> None:
        super().__init__(parent)
        self.is_result = False
        self._heading, self._cross = _Heading(), ButtonView(context, "quiet")
        self._blocks, self._buttons = _ScrollingBlocks(context, MARGIN), FootView(context)
        self._cross.setParent(self)
        foot = row(self._buttons)
        foot.setContentsMargins(MARGIN, 0, MARGIN, 0)
        self._column = column(self._heading, self._blocks, foot, spacing=6)
        self._column.setStretchFactor(self._blocks, 1)
        self.setLayout(self._column)
        # The order of the Tab key.
        for each in (self._heading, self._cross, self._blocks, self._buttons):
            each.raise_()

    def draw(self, panel: Panel, names: Names) -> None:
        identify(self, panel.id)
        describe(self, panel.title)
        self.is_result = panel.is_result
        set_role(self, "result" if panel.is_result else "panel")
        self._heading.draw(panel.title, panel)
        self._cross.draw(Button(CLOSE.id, names.close))
        self._cross.setVisible(panel.closable)
        right = MARGIN + (self._cross.sizeHint().width() - 6) * panel.closable
        self._heading.setContentsMargins(right if panel.is_result else MARGIN, 3, right, 2)
        self._blocks.draw(panel)
        self._buttons.draw(Buttons(panel.buttons))
        self._buttons.setVisible(bool(panel.buttons))

    def place(self, box: QRect) -> None:
        """A result stands near the middle of its room."""
        spare = box.height() - self.heights(box.width())[1] if self.is_result else 0
        self._column.setContentsMargins(0, 9 + max(0, spare * 2 // 5), 0, MARGIN - 2)
        self.setGeometry(box)
        self._cross.resize(self._cross.sizeHint())
        self._cross.move(box.width() - self._cross.width() - 6, 7)

    def heights(self, width: int) -> tuple[int, int]:
        """The least that it can do with, and that at which nothing scrolls."""
        inside = width - 2 * MARGIN
        around = self._heading.heightForWidth(width) + self._buttons.heightForWidth(inside) + 36
        blocks = self._blocks.height_of_all(inside)
        return around + min(blocks, 4 * self.fontMetrics().height()), around + blocks


class DialogView(QDialog):
    """It grows with its contents, and never closes itself: it asks the Session."""

    peg_keys: tuple[tuple[str, str], ...] = ()

    def __init__(self, parent: QWidget, context: Context, panel: Panel) -> None:
        super().__init__(parent)
        self._send, self.panel = context.send, panel._replace(blocks=(), title="")
        identify(self, panel.id)
        self.setWindowModality(Qt.WindowModality.WindowModal)
        self._blocks = _ScrollingBlocks(context, _DIALOG_MARGIN)
        self._buttons = ButtonsView(context, to_the_right=True)
        foot = row(self._buttons)
        foot.setContentsMargins(_DIALOG_MARGIN, 0, _DIALOG_MARGIN, 0)
        self._heading = _Heading()
        self._heading.setContentsMargins(_DIALOG_MARGIN, 0, _DIALOG_MARGIN, 0)
        self.setLayout(layout := column(self._heading, self._blocks, foot, spacing=12))
        layout.setContentsMargins(0, _DIALOG_MARGIN, 0, MARGIN)
        layout.setStretchFactor(self._blocks, 1)

    def draw(self, panel: Panel, names: Names) -> None:
        is_as_before, self.panel = panel == self.panel, panel
        lines_before = self._editors
        self.setWindowTitle(panel.title)
        self._heading.draw(panel.title if panel.is_result or panel.subtitle else "", panel)
        self._blocks.draw(panel)
        if is_as_before:
            return
        has_close = any(button.id == CLOSE.id for button in panel.buttons)
        close = () if has_close or not panel.closable else (Button(CLOSE.id, names.close),)
        has_primary = any(button.role in PRIMARY for button in panel.buttons)
        self._buttons.draw(Buttons(close + panel.buttons if has_primary else panel.buttons + close))
        self._fit_contents()
        if not self.isVisible():
            self._first_focus().setFocus(Qt.FocusReason.MouseFocusReason)
            self.show()
            return
        for line in self._editors:
            # One that has just appeared is there to be typed or pasted into.
            if line not in lines_before and not line.focusProxy():
                line.setFocus()

    @property
    def _editors(self) -> list[QWidget]:
        return [*self.findChildren(QLineEdit), *self.findChildren(QPlainTextEdit)]

    @property
    def _main_button(self) -> ButtonView | None:
        """The primary one, or else the one that closes."""
        views = self.findChildren(ButtonView)
        primary = [view for view in views if view.button.role in PRIMARY]
        return next(reversed(primary or [v for v in views if v.button.id == CLOSE.id]), None)

    def _first_focus(self) -> QWidget:
        inside = (
            each for each in self._blocks.stack.findChildren(QWidget) if each.window() is self
        )
        tab = Qt.FocusPolicy.TabFocus.value
        stops = (each for each in inside if each.focusPolicy().value & tab and each.isEnabled())
        # Digits are for a grid of pegs, and a drop-down list would take them for itself.
        pegs_first = sorted(stops, key=lambda each: not isinstance(each, PegView))
        return next(iter(pegs_first), self._main_button or self)

    def _fit_contents(self) -> None:
        stack, line = self._blocks.stack, self.fontMetrics().height()
        for child in self.findChildren(QWidget):
            child.ensurePolished()
        measure_afresh(self)
        screen = self.screen().availableSize() * 0.9
        natural = max(stack.sizeHint().width(), self._buttons.sizeHint().width())
        width = min(max(_NARROWEST * line, natural), _WIDEST * line) + 2 * _DIALOG_MARGIN + 12
        width = min(max(width, self.width() * self.isVisible()), screen.width())
        inside = width - 2 * _DIALOG_MARGIN
        height = self._blocks.height_of_all(inside)
        if self._heading.isVisibleTo(self):
            height += self._heading.heightForWidth(width) + 12
        height += self._buttons.heightForWidth(inside) + _DIALOG_MARGIN + MARGIN + 14
        wanted = QSize(width, min(height, _TALLEST * line, screen.height()))
        self.resize(wanted.expandedTo(self.size()) if self.isVisible() else wanted)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        chain_tab_order(self)
        return super().focusNextPrevChild(forwards)

    def reject(self) -> None:
        if self.panel.closable:
            self._send(CLOSE)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        if command := typed(event, self.peg_keys):
            self._send(command)
        elif not is_enter(event):
            super().keyPressEvent(event)
        elif isinstance(focused, QAbstractButton) and not isinstance(focused, PegView | QCheckBox):
            focused.click()
        elif button := self._main_button:
            button.click()
