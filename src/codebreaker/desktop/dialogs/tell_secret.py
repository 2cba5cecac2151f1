"""The keeper tells the real secret, and sees which rows were mis-marked."""

from collections.abc import Iterator

from PySide6.QtWidgets import QWidget

from codebreaker.core.errors import IllegalMoveError
from codebreaker.core.marks import Marks
from codebreaker.desktop.controller import Controller
from codebreaker.desktop.dialogs.code_picker import CodePicker
from codebreaker.desktop.dialogs.dialog import Dialog
from codebreaker.desktop.look.pictures import CodePicture
from codebreaker.desktop.look.theme import Look
from codebreaker.desktop.widgets import STRETCH, Changing, Note, button, column, identify, label
from codebreaker.desktop.words.language import tr
from codebreaker.desktop.words.pegs import marks_text, rows_text
from codebreaker.desktop.words.troubles import error_text


class TellSecret(Dialog):
    def __init__(self, parent: QWidget, controller: Controller, look: Look) -> None:
        super().__init__(parent, tr("Tell the Secret"), "tell-the-secret")
        self._controller, self._table, self._look = controller, controller.table, look
        self._picker = CodePicker(self._table.record.rules, look)
        self._verdict, self._rows = Note(), Changing(spacing=4)
        self._mend = button(tr("Mend the marks"), self._mend_marks, "primary")
        self._give_up = button(tr("End the game"), self._end_game)
        self._give_up.setVisible(not self._table.record.ended)
        identify(self._mend, "mend")
        identify(self._give_up, "end-game")
        content = column(
            label(tr("Enter your secret, to have every row’s marks checked.")),
            self._picker,
            self._verdict,
            self._rows,
            STRETCH,
        )
        self.fill(content, self._give_up, STRETCH, self.close_button(), self._mend, characters=56)
        self._picker.changed.connect(self._check)
        self._picker.take_focus()
        self._check()

    def _check(self) -> None:
        wrong: dict[int, Marks] = {}
        verdict = ""
        try:
            if secret := self._picker.code:
                wrong = self._table.true_marks(secret)
                verdict = tr("Every row is marked correctly.")
        except IllegalMoveError as error:
            verdict = error_text(error)
        if wrong:
            verdict = tr("Mis-marked: {rows}.", rows=rows_text(tuple(wrong)))
        self._verdict.tell(verdict, is_problem=bool(wrong))
        self._rows.show_facts(wrong, lambda: self._show_rows(wrong))
        self._mend.setEnabled(bool(wrong))
        self.fit_contents()

    def _show_rows(self, wrong: dict[int, Marks]) -> Iterator[QWidget]:
        for number, marks in wrong.items():
            guess, given = self._table.record.rows[number - 1]
            text = tr(
                "Row {number} earns {marks}, not {given}.",
                number=number,
                marks=marks_text(marks),
                given=marks_text(given),
            )
            yield label(text, "muted")
            yield CodePicture(self._look, guess, marks, lines=2.2)

    def _mend_marks(self) -> None:
        if secret := self._picker.code:
            self._controller.run(lambda: self._table.mend(secret))
            self.accept()

    def _end_game(self) -> None:
        self._controller.leave_game(self._table.reveal)
        self.accept()
