"""Where the keeper of the secret gives marks, and corrects them."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from codebreaker.coach.answers import Conflict
from codebreaker.core.marks import Marks, Row
from codebreaker.desktop.controller import Controller
from codebreaker.desktop.look.pictures import CodePicture
from codebreaker.desktop.look.theme import Look, ink
from codebreaker.desktop.panels.panel import PADDING, Panel
from codebreaker.desktop.stage import Stage
from codebreaker.desktop.widgets import (
    STRETCH,
    Changing,
    button,
    column,
    frame,
    identify,
    label,
    row,
    scrolling,
    set_role,
)
from codebreaker.desktop.words.language import tr
from codebreaker.desktop.words.pegs import marks_text, rows_text

_COUNTS_IN_A_LINE = 6
_MOST_CORRECTIONS = 8


class KeeperPanel(Panel):
    def __init__(self, stage: Stage, controller: Controller, look: Look) -> None:
        super().__init__(stage, controller, look)
        # The number of an earlier row, and the marks that it is about to get.
        self._correction: tuple[int, Marks] | None = None
        self._title = label(role="title")
        self._picture, self._conflict = Changing(), Changing()
        self._counts: dict[tuple[str, int], QPushButton] = {}
        blacks = self._count_buttons("black", lambda count: tr("%Ln black", n=count))
        whites = self._count_buttons("white", lambda count: tr("%Ln white", n=count))
        self._send = button("", self._give_marks, "primary")
        self._cancel = button(tr("Cancel"), self.dismissed.emit)
        identify(self._send, "give-marks")
        marking = column(
            self._picture,
            label(tr("Black: right colour, right hole"), "muted"),
            blacks,
            label(tr("White: right colour, wrong hole"), "muted"),
            whites,
            row(self._send, self._cancel),
            margin=12,
        )
        self._marking = frame("card", marking)
        note = tr(
            "You can place other pegs over the computer’s. Click earlier marks to correct them."
        )
        tell = button(tr("Tell the secret…"), self._tell_secret)
        identify(tell, "tell-secret")
        content = column(self._marking, self._conflict, label(note, "small"), STRETCH)
        self.setLayout(column(self._title, scrolling(content), tell, margin=PADDING))

    def _count_buttons(self, colour: str, name: Callable[[int], str]) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(4)
        for count in range(self.table.record.rules.pegs + 1):
            made = button(str(count), partial(self._set_count, colour, count), "count")
            made.setAccessibleName(name(count))
            identify(made, f"{colour}-{count}")
            grid.addWidget(made, *divmod(count, _COUNTS_IN_A_LINE))
            self._counts[colour, count] = made
        return grid

    @property
    def _row(self) -> Row:
        """The one being marked."""
        if self._correction:
            number, marks = self._correction
            return Row(self.table.record.rows[number - 1].guess, marks)
        return Row(self.table.entry.draft.pegs, self.table.entry.draft.marks)

    def refresh(self) -> None:
        table = self.table
        if self._correction and self._correction[0] > len(table.record.rows):
            self._correction = None
        correcting, shown = self._correction, self._row
        is_open = not (table.record.ended or (table.conflict and table.entry.is_blank))
        if correcting:
            self._title.setText(tr("Correct row {row}", row=correcting[0]))
        elif is_open:
            self._title.setText(tr("Mark row {row}", row=len(table.record.rows) + 1))
        else:
            self._title.setText(tr("Your marks"))
        self._marking.setVisible(bool(correcting) or is_open)
        self._picture.show_facts(shown, lambda: [CodePicture(self.look, *shown, lines=2.4)])
        for (colour, count), made in self._counts.items():
            set_role(made, "chosen-count" if getattr(shown.marks, colour) == count else "count")
        self._send.setText(tr("Correct") if correcting else tr("Give these marks"))
        self._cancel.setVisible(bool(correcting))
        self._conflict.show_facts(table.conflict, lambda: self._offer_corrections(table.conflict))
        self.highlights = {correcting[0]: ink(self.look.theme)} if correcting else {}
        self.news = marks_text(shown.marks) if correcting or any(shown.marks) else ""

    def _offer_corrections(self, conflict: Conflict | None) -> Iterator[QWidget]:
        if not conflict:
            return
        offers = []
        for number, marks in conflict.corrections[:_MOST_CORRECTIONS]:
            text = tr("Row {number}: {marks}", number=number, marks=marks_text(marks))
            offers.append(button(text, partial(self._correct, number, marks)))
            identify(offers[-1], f"correction-{len(offers)}")
        problem = tr("No code fits {rows}.", rows=rows_text(conflict.rows))
        cure = (
            tr("Any one of these would mend it:")
            if offers
            else tr("More than one row is mis-marked.")
        )
        yield frame("card", column(label(f"{problem} {cure}"), *offers, spacing=6, margin=12))

    def add_mark(self, colour: str) -> None:
        count = getattr(self._row.marks, colour) + 1
        self._set_count(colour, count % (self.table.record.rules.pegs + 1))

    def point_at(self, number: int, on_marks: bool) -> None:
        if on_marks:
            self._propose(number, self.table.record.rows[number - 1].marks)

    def confirm(self) -> bool:
        correction = self._correction
        if correction:
            self._correct(*correction)
        return correction is not None

    def cancel(self) -> None:
        self._correction = None

    def _give_marks(self) -> None:
        if not self.confirm():
            self.controller.send()

    def _set_count(self, colour: str, count: int) -> None:
        marks = self._row.marks._replace(**{colour: count})
        if self._correction:
            self._propose(self._correction[0], marks)
        else:
            self.controller.edit(lambda entry: entry.give_marks(marks))

    def _propose(self, number: int, marks: Marks) -> None:
        self._correction = number, marks
        self.controller.show()

    def _correct(self, number: int, marks: Marks) -> None:
        def correct() -> None:
            self.table.correct_marks(number, marks)
            self._correction = None

        self.stage.board.focus_cursor()
        self.controller.run(correct)

    def _tell_secret(self) -> None:
        from codebreaker.desktop.dialogs.tell_secret import TellSecret

        TellSecret(self.window(), self.controller, self.look).open()
