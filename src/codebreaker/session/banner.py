"""What the player must know about the keeping of games."""

from functools import partial

from codebreaker.session.controls import Controls
from codebreaker.session.dialogs.history import start_transfer
from codebreaker.session.screen import Ask, Button, Panel, Text
from codebreaker.session.state import State
from codebreaker.store.trouble import Trouble, TroubleKind
from codebreaker.words.language import _, said

# With this many games played, there is something to lose.
_GAMES_WORTH_KEEPING = 3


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
            return _("Not saving: this browser keeps nothing. You can still play."), self._export(
                ui
            )
        if storage == "full":
            return _(
                "Not saving: this browser’s storage is full. You can still play."
            ), self._export(ui)
        if trouble and trouble.kind is not TroubleKind.SET_ASIDE:
            return said(trouble.message), ()
        if trouble and trouble != self._dismissed:
            dismiss = partial(setattr, self, "_dismissed", trouble)
            return said(trouble.message), (ui.button("dismiss", _("OK"), dismiss),)
        return self._safekeeping(ui) if storage == "fragile" else ("", ())

    def _safekeeping(self, ui: Controls) -> tuple[str, tuple[Button, ...]]:
        """Offered between games, until it is answered."""
        state, table = self._state, self._state.table
        if table.settings.safekeeping_offered or not table.record.ended:
            return "", ()
        if not table.games.history(1, _GAMES_WORTH_KEEPING - 1):
            return "", ()
        buttons = [*self._export(ui), ui.button("dismiss", _("No, thanks"), self._note_answer)]
        if state.storage.can_install:
            buttons.insert(0, ui.button("install", _("Install"), self._install, "primary"))
        warning = _(
            "This browser may clear your games to make room. To keep them, add the game to your "
            "home screen, or export them."
        )
        return warning, tuple(buttons)

    def _export(self, ui: Controls) -> tuple[Button, ...]:
        def export() -> None:
            self._note_answer()
            start_transfer(self._state, is_export=True)

        return (ui.button("export-now", _("Export…"), export),)

    def _install(self) -> None:
        self._note_answer()
        self._state.effects.append(Ask("install"))

    def _note_answer(self) -> None:
        self._state.table.settings.safekeeping_offered = True
