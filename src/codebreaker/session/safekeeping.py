"""Advice on keeping one's games, which a browser may clear."""

from functools import partial
from typing import TypeAlias

from codebreaker.session.controls import Controls, Run
from codebreaker.session.dialogs.history import transfer_button
from codebreaker.session.screen import Ask, Button, Panel, Text
from codebreaker.session.state import State, View
from codebreaker.words.language import _

Advice: TypeAlias = tuple[str, tuple[Button, ...]]

# Where storage is cleared only to make room, this many games are worth a word.
_GAMES_WORTH_KEEPING = 3


def safekeeping(state: State, ui: Controls) -> Advice | None:
    """Given before a game's first row, and never on an ending, until it is answered."""
    storage, table, settings = state.storage, state.table, state.table.settings
    if table.record.rows or table.record.ended or state.panel:
        return None
    if storage.is_installed and not (settings.move_to_app_offered or _has_played(state, 1)):
        news = _("Played elsewhere? Export your games there, and import them here.")
        bring = transfer_button(state, ui, "import-now", is_export=False)
        return news, (bring, _no_thanks(state, ui, "move_to_app_offered"))
    if storage.state != "fragile":
        return None
    if storage.apple and not storage.is_installed:
        is_due = not settings.move_to_app_offered and _has_played(state, 1)
        return _move_to_app(state, ui) if is_due else None
    is_due = not settings.safekeeping_offered and _has_played(state, _GAMES_WORTH_KEEPING)
    return _keep_a_copy(state, ui) if is_due else None


def _has_played(state: State, count: int) -> bool:
    others = state.table.games.history(count + 1)
    return sum(each.key != state.table.record.key for each in others) >= count


def _no_thanks(state: State, ui: Controls, setting: str) -> Button:
    answer = partial(setattr, state.table.settings, setting, True)
    return ui.button("dismiss", _("No, thanks"), answer)


def _move_to_app(state: State, ui: Controls) -> Advice:
    def explain() -> None:
        state.table.settings.move_to_app_offered = True
        state.dialog = MoveToApp(state)

    keep = ui.button("keep-games", _("Keep them…"), explain, "primary")
    news = _("This browser may erase your games if you stay away for a week.")
    return news, (keep, _no_thanks(state, ui, "move_to_app_offered"))


def _keep_a_copy(state: State, ui: Controls) -> Advice:
    buttons = [transfer_button(state, ui, "export-now", is_export=True)]
    if state.storage.can_install:
        install = ui.starter("install", _("Install"), Ask("install"), state.effects, "primary")
        buttons.insert(0, install)

    def answer(run: Run) -> None:
        state.table.settings.safekeeping_offered = True
        run()

    for button in buttons:
        ui.presses[button.id] = partial(answer, ui.presses.get(button.id, lambda: None))
    news = _("This browser may clear your games to make room. An export keeps a copy.")
    return news, (*buttons, _no_thanks(state, ui, "safekeeping_offered"))


class MoveToApp(View):
    """On Apple's systems the installed app is never cleared for disuse, but it starts empty."""

    def make(self, ui: Controls) -> Panel:
        install = (
            _("2. In Safari’s File menu, choose Add to Dock. It needs macOS 14 or later.")
            if self.state.storage.apple == "mac"
            else _("2. In the browser’s Share menu, choose Add to Home Screen.")
        )
        blocks = (
            Text(_("As an app, the game keeps them however long you stay away. It starts empty.")),
            Text(_("1. Export your games.")),
            Text(install),
            Text(_("3. Open the app, import the file, and play there from now on.")),
        )
        export = transfer_button(self.state, ui, "export", is_export=True)
        return Panel("keeping-dialog", _("Keep Your Games"), blocks, (export,))
