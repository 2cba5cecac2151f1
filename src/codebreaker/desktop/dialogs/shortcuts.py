"""Every key and mouse gesture. The keys of the actions are read from the actions themselves."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QGridLayout

from codebreaker.desktop.dialogs.dialog import Dialog
from codebreaker.desktop.widgets import STRETCH, column, label, row
from codebreaker.desktop.words.language import tr

if TYPE_CHECKING:
    from codebreaker.desktop.game_view import GameView


def make(view: "GameView") -> Dialog:
    dialog = Dialog(view, tr("Shortcuts"), "shortcuts")
    actions = view.commands
    for_row = [
        actions.undo,
        actions.clear_row,
        actions.copy_row,
        actions.hold,
        actions.cross_out,
        actions.add_black,
        actions.add_white,
    ]
    others = [
        each for each in view.actions() if each not in for_row and not each.shortcut().isEmpty()
    ]
    in_row = [
        ("1 … 9, 0", tr("Place a Peg")),
        (_key("Return"), tr("Send the Row")),
        ("← →", tr("Move Along the Row")),
        ("↑ ↓", tr("Change the Colour")),
        (f"{_key('Backspace')}, {_key('Del')}", tr("Remove the Peg")),
        *map(_line, for_row),
        (_key("Ctrl+1") + " …", tr("Cross Out That Colour")),
        (f"{_key('PgDown')}, {_key('PgUp')}", tr("Visit Earlier Rows")),
        (_key("Space"), tr("Pick, Place or Press")),
    ]
    in_game = [*map(_line, others), (_key("Esc"), tr("Close the Panel"))]
    by_mouse = [
        (tr("Double-click"), tr("Add a Peg to the Row")),
        (tr("Drag"), tr("Place, Swap or Remove a Peg")),
        (tr("Right-click"), tr("Hold, Cross Out or Copy")),
    ]
    left = column(_section(tr("In a row"), in_row), STRETCH)
    right = column(_section(tr("In the game"), in_game), STRETCH)
    dialog.fill(
        column(row(left, right, spacing=32), _section(tr("With the mouse"), by_mouse), spacing=16)
    )
    return dialog


def _key(name: str) -> str:
    return QKeySequence(name).toString(QKeySequence.SequenceFormat.NativeText)


def _line(action: QAction) -> tuple[str, str]:
    return _key(action.shortcut().toString()), action.text().rstrip("…")


def _section(title: str, lines: list[tuple[str, str]]) -> QGridLayout:
    grid = QGridLayout()
    grid.setHorizontalSpacing(14)
    grid.setVerticalSpacing(5)
    grid.setColumnStretch(1, 1)
    grid.addWidget(label(title, "title", wrap=False), 0, 0, 1, 2)
    for number, (keys, meaning) in enumerate(lines, 1):
        grid.addWidget(label(keys, "heading", wrap=False), number, 0, Qt.AlignmentFlag.AlignLeft)
        grid.addWidget(label(meaning, wrap=False), number, 1)
    return grid
