"""The "About this program" box, with the four fields that every RISC OS program had."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from codebreaker.core.version import NAME, __version__
from codebreaker.desktop.dialogs.dialog import Dialog
from codebreaker.desktop.look import ICON
from codebreaker.desktop.widgets import STRETCH, column, frame, identify, label, row
from codebreaker.desktop.words.language import tr


def make(parent: QWidget) -> Dialog:
    dialog = Dialog(parent, tr("About this program"), "info")
    fields = QGridLayout()
    for line, (identifier, name, text) in enumerate(
        (
            ("name", tr("Name"), NAME),
            ("purpose", tr("Purpose"), tr("A game of logic: find the hidden code")),
            ("author", tr("Author"), tr("The Code Breaker developers")),
            ("version", tr("Version"), __version__),
        )
    ):
        value = label(text, wrap=False)
        identify(value, f"info-{identifier}")
        fields.addWidget(label(name, "muted", wrap=False), line, 0, Qt.AlignmentFlag.AlignRight)
        fields.addWidget(frame("card", row(value, margin=7)), line, 1)
    fields.setColumnStretch(1, 1)
    icon = QLabel()
    icon.setPixmap(QIcon(str(ICON)).pixmap(64))
    credit = tr(
        "An independent remake of Code Breaker by Mark Mahieu, which Archimedes World published "
        "for RISC OS in 1992."
    )
    dialog.fill(column(row(STRETCH, icon, STRETCH), fields, label(credit, "muted"), spacing=12))
    return dialog
