"""What the player must know about the keeping of games."""

from functools import partial

from codebreaker.session.controls import Controls
from codebreaker.session.dialogs.history import transfer_button
from codebreaker.session.safekeeping import safekeeping
from codebreaker.session.screen import Button, Panel, Text
from codebreaker.session.state import State
from codebreaker.store.trouble import Trouble, TroubleKind
from codebreaker.words.language import _, said


class Banner:
    def __init__(self, state: State) -> None:
        self._state = state
        self._dismissed: Trouble | None = None
        self.news = ""

    def make(self, ui: Controls) -> Panel | None:
        self.news, buttons = self._content(ui)
        if not self.news:
            return None
        return Panel("banner", "", (Text(self.news, id="trouble"),), buttons, closable=False)

    def _content(self, ui: Controls) -> tuple[str, tuple[Button, ...]]:
        storage, trouble = self._state.storage.state, self._state.table.games.trouble
        if storage == "refused":
            warning = _("Not saving: this browser keeps nothing. You can still play.")
            return warning, (self._export(ui),)
        if storage == "full":
            warning = _("Not saving: this browser’s storage is full. You can still play.")
            return warning, (self._export(ui),)
        if trouble and trouble.kind is not TroubleKind.SET_ASIDE:
            return said(trouble.message), ()
        if trouble and trouble != self._dismissed:
            dismiss = partial(setattr, self, "_dismissed", trouble)
            return said(trouble.message), (ui.button("dismiss", _("OK"), dismiss),)
        return safekeeping(self._state, ui) or ("", ())

    def _export(self, ui: Controls) -> Button:
        return transfer_button(self._state, ui, "export-now", is_export=True)
