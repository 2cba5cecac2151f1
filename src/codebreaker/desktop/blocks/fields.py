"""Choices, switches and fields. A change goes to the Session, and comes back on the next Screen."""

from PySide6.QtCore import QDate, QSignalBlocker, Qt
from PySide6.QtGui import QColor, QMouseEvent, QTextCharFormat
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDateEdit,
    QLineEdit,
    QPlainTextEdit,
    QSizePolicy,
    QSpinBox,
    QStyledItemDelegate,
    QWidget,
)

from codebreaker.desktop.blocks.buttons import ButtonsView
from codebreaker.desktop.widgets import Context, column, describe, identify, label, row
from codebreaker.session.commands import Change
from codebreaker.session.screen import Button, Buttons, Choice, Field, Option, Switch

_ISO = Qt.DateFormat.ISODate
# Enough for a month, and the start of the next, to show as still to come.
_DAYS_IN_SIGHT = 42
_LINES_IN_SIGHT = 7


class LabelledView(QWidget):
    """A label, and beside it the widget that takes the input."""

    def __init__(self, context: Context, editor: QWidget) -> None:
        super().__init__()
        self._send, self.editor, self.label = context.send, editor, label()
        self.label.setBuddy(editor)
        self.setLayout(layout := row(self.label, editor, spacing=12))
        layout.setStretchFactor(editor, 1)

    def _name(self, block: Choice | Field) -> None:
        identify(self.editor, block.id)
        describe(self.editor, block.label)
        self.label.setText(block.label)
        self.label.setVisible(bool(block.label))

    def _change(self, value: object) -> None:
        self._send(Change(self.editor.objectName(), str(value)))


class ChoiceView(LabelledView):
    def __init__(self, context: Context) -> None:
        self._box = box = QComboBox()
        super().__init__(context, box)
        self._options: tuple[Option, ...] = ()
        # The usual delegate ignores the style sheet.
        box.setItemDelegate(QStyledItemDelegate(box))
        box.setMinimumWidth(5 * self.fontMetrics().height())
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        box.currentIndexChanged.connect(self._choose)

    def _choose(self, place: int) -> None:
        self._change(self._options[place].value)

    def draw(self, block: Choice) -> None:
        self._name(block)
        with QSignalBlocker(self._box):
            if block.options != self._options:
                self._options = block.options
                self._box.clear()
                for option in block.options:
                    self._box.addItem(option.label, option.value)
            self._box.setCurrentIndex(self._box.findData(block.value))


class InlineChoiceView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._label, self._buttons = label(role="muted"), ButtonsView(context, "small")
        self.setLayout(column(self._label, self._buttons, spacing=5))

    def draw(self, block: Choice) -> None:
        self._label.setText(block.label)
        self._label.setVisible(bool(block.label))
        buttons = tuple(
            Button(f"{block.id}-{value}", words, checked=value == block.value, name=name)
            for value, words, name in block.options
        )
        self._buttons.draw(Buttons(buttons))
        for view, option in zip(self._buttons.buttons.widgets, block.options, strict=True):
            view.command = Change(block.id, option.value)


class SwitchView(QWidget):
    """Its label is apart from its box, since that of Qt's check box cannot wrap."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._send, self._box, self._label = context.send, QCheckBox(), label()
        self._box.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._box.toggled.connect(self._change)
        self.setLayout(row(self._box, self._label, spacing=0))

    def draw(self, block: Switch) -> None:
        identify(self._box, block.id)
        describe(self._box, block.label)
        self._label.setText(block.label)
        with QSignalBlocker(self._box):
            self._box.setChecked(block.on)

    def _change(self, is_on: bool) -> None:
        self._send(Change(self._box.objectName(), "on" if is_on else ""))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._box.click()
        else:
            event.ignore()


class TextFieldView(LabelledView):
    def __init__(self, context: Context) -> None:
        self._line = QLineEdit()
        super().__init__(context, self._line)
        self._value = ""
        self._line.textChanged.connect(self._change)

    def draw(self, block: Field) -> None:
        self._name(block)
        self._line.setPlaceholderText(block.placeholder)
        # What is typed stays, and so does the caret, unless the Screen brings another value.
        if block.value not in (self._value, self._line.text()):
            with QSignalBlocker(self._line):
                self._line.setText(block.value)
        self._value = block.value


class LinesFieldView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._label, self._box = label(), QPlainTextEdit()
        self._label.setBuddy(self._box)
        self._box.setTabChangesFocus(True)
        self._box.setFixedHeight(_LINES_IN_SIGHT * self.fontMetrics().lineSpacing())
        self._box.textChanged.connect(
            lambda: context.send(Change(self._box.objectName(), self._box.toPlainText()))
        )
        self.setLayout(column(self._label, self._box, spacing=4))

    def draw(self, block: Field) -> None:
        identify(self._box, block.id)
        describe(self._box, block.label)
        self._label.setText(block.label)
        self._box.setPlaceholderText(block.placeholder)
        if block.value != self._box.toPlainText():
            with QSignalBlocker(self._box):
                self._box.setPlainText(block.value)


class NumberFieldView(LabelledView):
    def __init__(self, context: Context) -> None:
        self._box = QSpinBox()
        super().__init__(context, self._box)
        self._box.valueChanged.connect(self._change)

    def draw(self, block: Field) -> None:
        self._name(block)
        bounds = int(block.least or 0), int(block.most or 999_999)
        with QSignalBlocker(self._box):
            # Setting either afresh would wipe a number that is half typed.
            if bounds != (self._box.minimum(), self._box.maximum()):
                self._box.setRange(*bounds)
            if block.value.isdecimal() and int(block.value) != self._box.value():
                self._box.setValue(int(block.value))


class DateFieldView(LabelledView):
    def __init__(self, context: Context) -> None:
        self._box = box = QDateEdit()
        super().__init__(context, box)
        box.setDisplayFormat("d MMM yyyy")
        box.setCalendarPopup(True)
        self._look = context.look
        box.calendarWidget().setMinimumWidth(7 * self.fontMetrics().horizontalAdvance("MMM "))
        # Qt would show weekends in a red that cannot be read on a dark ground.
        for day in Qt.DayOfWeek:
            box.calendarWidget().setWeekdayTextFormat(day, QTextCharFormat())
        box.dateChanged.connect(self._choose)

    def _choose(self, day: QDate) -> None:
        self._change(day.toString(_ISO))

    def draw(self, block: Field) -> None:
        self._name(block)
        least, most, day = (
            QDate.fromString(text, _ISO) for text in (block.least, block.most, block.value)
        )
        with QSignalBlocker(self._box):
            if least.isValid() and least != self._box.minimumDate():
                self._box.setMinimumDate(least)
            if most.isValid() and most != self._box.maximumDate():
                self._box.setMaximumDate(most)
                self._fade_days_after(most)
            if day != self._box.date():
                self._box.setDate(day)

    def _fade_days_after(self, last: QDate) -> None:
        faded = QTextCharFormat()
        faded.setForeground(QColor(self._look.theme.pin_hole))
        for ahead in range(1, _DAYS_IN_SIGHT):
            self._box.calendarWidget().setDateTextFormat(last.addDays(ahead), faded)
