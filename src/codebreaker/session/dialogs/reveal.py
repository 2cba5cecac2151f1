"""Reveal: the computer asks before it tells its secret, and checks the player's."""

from collections.abc import Iterator
from functools import partial

from codebreaker.core.colours import Code
from codebreaker.core.errors import IllegalMoveError
from codebreaker.play.table import Table
from codebreaker.session.controls import Controls, picture
from codebreaker.session.dialogs.code_picker import CodePicker
from codebreaker.session.screen import Block, Panel, Pictures, Text
from codebreaker.session.state import State, View
from codebreaker.words.language import _, said
from codebreaker.words.pegs import marks_text, rows_text


class ConfirmReveal(View):
    @property
    def applies(self) -> bool:
        return not self.table.record.ended

    def make(self, ui: Controls) -> Panel:
        reveal = partial(self.state.leave_game, self.table.reveal)
        buttons = (
            ui.button("confirm-reveal", _("Reveal"), reveal),
            ui.button("close", _("Keep playing"), self.state.close_dialog, "primary"),
        )
        warning = Text(_("That ends this game, and it counts as a loss."))
        return Panel("reveal-dialog", _("Reveal the secret?"), (warning,), buttons)


class TellSecret(View):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._picker = CodePicker(self.table.record.rules)

    def type_digit(self, digit: str) -> None:
        self._picker.type_digit(digit)

    def press_key(self, name: str) -> bool:
        return self._picker.press_key(name)

    def make(self, ui: Controls) -> Panel:
        secret, can_mend = self._picker.code or "", False
        verdict: tuple[Block, ...] = ()
        try:
            if secret:
                verdict = tuple(check_marks_against(self.table, secret))
                can_mend = bool(self.table.true_marks(secret))
        except IllegalMoveError as error:
            verdict = (Text(said(error.message), "problem", "note"),)
        self.news = verdict[0].text if verdict and isinstance(verdict[0], Text) else ""
        mend = partial(self.state.leave_game, partial(self.table.mend, secret))
        buttons = [ui.button("mend", _("Mend the marks"), mend, "primary", enabled=can_mend)]
        if not self.table.record.ended:
            end = partial(self.state.leave_game, self.table.reveal)
            buttons.insert(0, ui.button("end-game", _("End the game"), end))
        request = Text(_("Enter your secret, to have every row’s marks checked."))
        blocks = (request, self._picker.make(ui), *verdict)
        return Panel("tell-the-secret", _("Tell the Secret"), blocks, tuple(buttons))


def check_marks_against(table: Table, secret: Code) -> Iterator[Block]:
    wrong = table.true_marks(secret)
    if not wrong:
        yield Text(_("Every row is marked correctly."), id="note")
        return
    yield Text(_("Mis-marked: {rows}.", rows=rows_text(tuple(wrong))), "problem", "note")
    for number, marks in wrong.items():
        guess, given = table.record.rows[number - 1]
        earns = _(
            "Row {number} earns {marks}, not {given}.",
            number=number,
            marks=marks_text(marks),
            given=marks_text(given),
        )
        yield Text(earns, "muted")
        yield Pictures((picture(guess, marks),))
