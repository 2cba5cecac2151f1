"""The rules, with a drawn example."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QGridLayout

from codebreaker.core.marks import mark
from codebreaker.desktop.dialogs.dialog import Dialog
from codebreaker.desktop.look.pictures import CodePicture
from codebreaker.desktop.widgets import STRETCH, column, frame, label
from codebreaker.desktop.words.kinds import board_size
from codebreaker.desktop.words.language import tr

if TYPE_CHECKING:
    from codebreaker.desktop.game_view import GameView

_SECRET = "1224"


def make(view: "GameView") -> Dialog:
    dialog = Dialog(view, tr("How to Play"), "how-to-play")
    example = QGridLayout()
    example.setContentsMargins(12, 12, 12, 12)
    example.setColumnStretch(1, 1)
    lines = (
        (_SECRET, tr("Suppose that this is the secret.")),
        ("1111", tr("The secret has one red, so only one red is marked.")),
        ("2332", tr("Both yellows are in the secret, but in other holes.")),
        (
            "2242",
            tr(
                "One yellow is in place. A second yellow and the blue are not. "
                "The third yellow earns nothing."
            ),
        ),
    )
    for line, (code, explanation) in enumerate(lines):
        picture = CodePicture(view.look, code, mark(_SECRET, code) if line else None, lines=2.2)
        picture.setMinimumWidth(picture.sizeHint().width())
        example.addWidget(picture, line, 0)
        example.addWidget(label(explanation), line, 1)
    content = column(
        label(tr("Find the hidden code"), "title"),
        label(
            tr(
                "The computer hides a row of coloured pegs, and a colour may appear more than "
                "once. Find it before your attempts run out."
            )
        ),
        label(tr("This board: {size}.", size=board_size(view.table.record.setup.rules)), "muted"),
        label(tr("Make a guess"), "heading"),
        label(
            tr(
                "Click a peg at the side, then a hole in the current row. When the row is "
                "full, click OK. Or type the pegs’ numbers and press Enter."
            )
        ),
        label(tr("Read the marks"), "heading"),
        label(
            tr(
                "A black mark is a peg of the right colour in the right hole. A white "
                "mark is a right colour in a wrong hole. Each hidden peg earns one mark at most, "
                "and the order of the marks tells you nothing."
            )
        ),
        frame("card", example),
        label(tr("For the menu, click the middle or right mouse button anywhere."), "muted"),
        STRETCH,
    )
    shortcuts = dialog.link_button(view.commands.shortcuts)
    close = dialog.close_button()
    dialog.fill(content, shortcuts, STRETCH, close, characters=78)
    close.setFocus()
    return dialog
