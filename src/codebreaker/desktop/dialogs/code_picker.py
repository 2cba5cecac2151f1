"""A row of holes and a row of pegs, for entering a secret."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from codebreaker.core.colours import Code, Colour
from codebreaker.core.draft import Draft
from codebreaker.core.rules import Rules
from codebreaker.desktop.board import names
from codebreaker.desktop.board.pieces import Face, PegPiece
from codebreaker.desktop.keyboard import typed_digit
from codebreaker.desktop.look.theme import Look
from codebreaker.desktop.widgets import STRETCH, column, frame, row
from codebreaker.play.entry import Entry


class CodePicker(QWidget):
    """A click on a peg fills the ringed hole, and the ring moves on."""

    changed = Signal()

    def __init__(self, rules: Rules, look: Look) -> None:
        super().__init__()
        self._entry = Entry(rules, Draft.blank(rules.pegs), lambda _: None)
        line = self.fontMetrics().height()
        self._holes = [PegPiece(self, look, f"code-hole-{n + 1}") for n in range(rules.pegs)]
        pegs = [PegPiece(self, look, f"code-peg-{n + 1}") for n in range(rules.colours)]
        for place, hole in enumerate(self._holes):
            hole.setFixedSize(round(line * 2.6), round(line * 2.6))
            hole.clicked.connect(partial(self._move_to, place))
        for colour, peg in zip(rules.palette, pegs, strict=True):
            peg.setFixedSize(round(line * 2.1), round(line * 2.1))
            peg.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            peg.show_face(Face(colour))
            peg.describe(names.of_palette_peg(peg.face))
            peg.clicked.connect(partial(self._type, colour))
        holes = frame("card", row(*self._holes, spacing=0, margin=4))
        self.setLayout(column(row(holes, STRETCH), row(*pegs, STRETCH, spacing=0), spacing=6))
        self._show()

    @property
    def code(self) -> Code | None:
        return self._entry.draft.code

    def follow(self, widget: QWidget) -> None:
        """Come next after this widget for the Tab key."""
        for first, second in pairwise([widget, *self._holes]):
            QWidget.setTabOrder(first, second)

    def take_focus(self) -> None:
        self._holes[self._entry.cursor].setFocus(Qt.FocusReason.MouseFocusReason)

    def _type(self, colour: Colour) -> None:
        self._entry.type(colour)
        self._after_input()

    def _move_to(self, place: int) -> None:
        self._entry.move_to(place)
        self._after_input()

    def _after_input(self) -> None:
        self._show()
        self.take_focus()
        self.changed.emit()

    def _show(self) -> None:
        entry = self._entry
        for place, hole in enumerate(self._holes):
            hole.show_face(Face(entry.draft.pegs[place], place == entry.cursor))
            hole.describe(names.of_secret(place, hole.face.peg))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        digit, entry = typed_digit(event), self._entry
        if digit and digit in entry.rules.palette:
            self._type(digit)
        elif event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._move_to(entry.cursor + (1 if event.key() == Qt.Key.Key_Right else -1))
        elif event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            entry.backspace()
            self._after_input()
        else:
            event.ignore()
