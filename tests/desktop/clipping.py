import re

from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QScrollArea, QWidget

from codebreaker.desktop.blocks.buttons import ButtonView


def clipped(top):
    """What is too small for its text, or sticks out of what holds it."""
    for widget in top.findChildren(QWidget):
        if not widget.isVisible() or widget.window() is not top:
            continue
        name = widget.objectName() or widget.accessibleName() or type(widget).__name__
        if isinstance(widget, QScrollArea) and widget.horizontalScrollBar().maximum():
            yield f"scrolls sideways: {[each.text() for each in widget.findChildren(QLabel)][:2]}"
        is_scrolled = isinstance(widget.parentWidget().parentWidget(), QScrollArea)
        is_control = isinstance(widget, QLabel | QAbstractButton | QComboBox)
        if not (is_scrolled or widget.parentWidget().rect().contains(widget.geometry())):
            yield f"sticks out: {name}"
        if isinstance(widget, ButtonView) or (isinstance(widget, QLabel) and widget.wordWrap()):
            if widget.heightForWidth(widget.width()) > widget.height():
                yield f"too short: {name}"
            if widget.width() < longest_word(widget):
                yield f"cuts a word: {name}"
        elif is_control and not widget.minimumWidth() and is_too_narrow(widget):
            yield f"too narrow: {name}"


def longest_word(widget):
    words = widget.button.label if isinstance(widget, ButtonView) else widget.text()
    is_sign = isinstance(widget, ButtonView) and widget.toolTip()
    if is_sign or words.startswith("<span"):
        return 0
    return max(map(widget.fontMetrics().horizontalAdvance, re.split(r"[\s/-]", words)))


def is_too_narrow(widget):
    return widget.width() < widget.minimumSizeHint().width()
