"""Where the keeper of the secret gives marks, and corrects them."""

from functools import partial

from codebreaker.core.marks import Marks, MarkStyle, Row
from codebreaker.session.controls import Controls, picture
from codebreaker.session.dialogs.reveal import TellSecret
from codebreaker.session.panels.marking import corrections_card, marks_choices
from codebreaker.session.panels.solve import SolvePanel
from codebreaker.session.screen import Block, Card, Panel, Pictures, Text
from codebreaker.session.spots import Area, Spot
from codebreaker.session.state import Lights, State, View
from codebreaker.words.language import _
from codebreaker.words.pegs import marks_text


def add_mark(state: State, colour: str) -> None:
    if isinstance(state.panel, KeeperPanel | SolvePanel):
        state.panel.add_mark(colour)


class KeeperPanel(View):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        # The number of an earlier row, and the marks that it is about to get.
        self._correction: tuple[int, Marks] | None = None

    @property
    def applies(self) -> bool:
        return not self._correction or self._correction[0] <= len(self.table.record.rows)

    def make(self, ui: Controls) -> Panel:
        table, correction = self.table, self._correction
        is_open = not (table.record.ended or (table.conflict and table.entry.is_blank))
        title = _("Your marks")
        blocks: list[Block] = []
        buttons = [ui.button("tell-secret", _("Tell the secret…"), self._tell_secret)]
        if correction:
            title = _("Correct row {row}", row=correction[0])
            buttons = [
                ui.button(
                    "give-marks", _("Correct"), partial(self._correct, *correction), "primary"
                ),
                ui.button("cancel", _("Cancel"), partial(self._propose, None)),
            ]
        elif is_open:
            title = _("Mark row {row}", row=self.state.current_row)
            buttons.insert(
                0, ui.button("give-marks", _("Give these marks"), self.state.send, "primary")
            )
        if correction or is_open:
            blocks.append(self._marking(ui))
        if table.conflict:
            blocks.append(corrections_card(ui, table.conflict, self._correct))
        note = _(
            "You can place other pegs over the computer’s. Press earlier marks to correct them."
        )
        self.lights = Lights({correction[0]: "accent"} if correction else {})
        marks = self._row.marks
        self.news = marks_text(marks) if correction or any(marks) else ""
        return Panel(
            "keeper",
            title,
            (*blocks, Text(note, "small")),
            tuple(buttons),
            closable=False,
            latest="conflict" if table.conflict else "",
        )

    def _marking(self, ui: Controls) -> Card:
        row, pegs = self._row, self.table.record.rules.pegs
        choices = marks_choices(ui, row.marks, pegs, MarkStyle.BLACK_WHITE, self._set_count)
        return Card((Pictures((picture(*row),)), *choices))

    @property
    def _row(self) -> Row:
        """The one being marked."""
        if self._correction:
            number, marks = self._correction
            return Row(self.table.record.rows[number - 1].guess, marks)
        return Row(self.table.entry.draft.pegs, self.table.entry.draft.marks)

    def add_mark(self, colour: str) -> None:
        count = getattr(self._row.marks, colour) + 1
        self._set_count(colour, count % (self.table.record.rules.pegs + 1))

    def press_row(self, spot: Spot) -> bool:
        if is_on_marks := spot.area is Area.MARKS:
            self._propose((spot.row, self.table.record.rows[spot.row - 1].marks))
        return is_on_marks

    def press_key(self, name: str) -> bool:
        if name == "enter" and self._correction:
            self._correct(*self._correction)
            return True
        return False

    def _set_count(self, colour: str, count: int) -> None:
        marks = self._row.marks._replace(**{colour: count})
        if self._correction:
            self._propose((self._correction[0], marks))
        else:
            self.state.edit(lambda entry: entry.give_marks(marks))

    def _propose(self, correction: tuple[int, Marks] | None) -> None:
        self._correction = correction

    def _correct(self, number: int, marks: Marks) -> None:
        self.table.correct_marks(number, marks)
        self._correction = None

    def _tell_secret(self) -> None:
        self.state.dialog = TellSecret(self.state)
