"""The banner: trouble with saving, and advice on keeping games that a browser may clear."""

from dataclasses import dataclass, replace
from functools import partial
from typing import TypeAlias

from codebreaker.session.effects import Step
from codebreaker.session.features.transfer import transfer_button
from codebreaker.session.model import Model
from codebreaker.session.scenes import Scene
from codebreaker.session.screen import Ask, Button, Panel, Text
from codebreaker.session.ui import Ui
from codebreaker.store.games import Games
from codebreaker.store.trouble import TroubleKind

News: TypeAlias = tuple[str, tuple[Button, ...]]

# Where storage is cleared only to make room, this many games are worth a word.
_GAMES_WORTH_KEEPING = 3


def banner(ui: Ui) -> Panel | None:
    if not (news := _trouble(ui) or _advice(ui)):
        return None
    ui.announce(news[0])
    return Panel("banner", "", (Text(news[0], id="trouble"),), news[1], closable=False)


def _trouble(ui: Ui) -> News | None:
    say, storage, trouble = ui.say, ui.model.storage.state, ui.model.world.trouble
    if storage in ("refused", "full"):
        warning = (
            say("Not saving: this browser keeps nothing. You can still play.")
            if storage == "refused"
            else say("Not saving: this browser’s storage is full. You can still play.")
        )
        return warning, (transfer_button(ui, "export-now", is_export=True),)
    if not trouble or trouble == ui.model.dismissed:
        return None
    whole, is_over = say.message(trouble.message), trouble.kind is TroubleKind.SET_ASIDE
    dismiss = ui.button("dismiss", say("OK"), partial(replace, dismissed=trouble))
    if ui.model.platform.takes_lines:
        return whole, (dismiss,) * is_over
    short = say("Your saved games were damaged.") if is_over else say("Not saving your games.")
    details = partial(Model.show_dialog, dialog=TroubleDetails(whole))
    return short, (ui.button("details", say("Details…"), details), *[dismiss] * is_over)


@dataclass(frozen=True)
class TroubleDetails(Scene):
    text: str

    def view(self, ui: Ui) -> Panel:
        return Panel("trouble-dialog", ui.say("Your games"), (Text(self.text, id="trouble-text"),))


def _advice(ui: Ui) -> News | None:
    """Given before a game's first row, and never on an ending, until it is answered."""
    model, say = ui.model, ui.say
    storage, settings, position = model.storage, model.settings, model.play.position
    if position.rows or position.is_over or model.panel or not model.activity.is_recorded:
        return None
    if storage.is_installed and not (settings.move_to_app_offered or _has_played(model, 1)):
        news = say("Played elsewhere? Export your games there, and import them here.")
        bring = transfer_button(ui, "import-now", is_export=False)
        return news, (bring, ui.button("dismiss", say("No, thanks"), _note_app_offered))
    if storage.state != "fragile":
        return None
    if storage.apple and not storage.is_installed:
        is_due = not settings.move_to_app_offered and _has_played(model, 1)
        return _move_to_app(ui) if is_due else None
    is_due = not settings.safekeeping_offered and _has_played(model, _GAMES_WORTH_KEEPING)
    return _keep_a_copy(ui) if is_due else None


def _has_played(model: Model, count: int) -> bool:
    others = model.read(Games.history, count + 1)
    return sum(each.key != model.play.key for each in others) >= count


_note_app_offered: Step = partial(Model.choose, move_to_app_offered=True)
_note_copy_offered: Step = partial(Model.choose, safekeeping_offered=True)


def _move_to_app(ui: Ui) -> News:
    def explain(model: Model) -> Model:
        return _note_app_offered(model).show_dialog(MoveToApp())

    say = ui.say
    return say("This browser may erase your games if you stay away for a week."), (
        ui.button("keep-games", say("Keep them…"), explain, "primary"),
        ui.button("dismiss", say("No, thanks"), _note_app_offered),
    )


def _keep_a_copy(ui: Ui) -> News:
    say = ui.say
    install = ui.starter("install", say("Install"), Ask("install"), "primary", _note_copy_offered)
    return say("This browser may clear your games to make room. An export keeps a copy."), (
        *[install] * ui.model.storage.can_install,
        transfer_button(ui, "export-now", True, _note_copy_offered),
        ui.button("dismiss", say("No, thanks"), _note_copy_offered),
    )


@dataclass(frozen=True)
class MoveToApp(Scene):
    """On Apple's systems the installed app is never cleared for disuse, but it starts empty."""

    def view(self, ui: Ui) -> Panel:
        say = ui.say
        install = (
            say("2. In Safari’s File menu, choose Add to Dock. It needs macOS 14 or later.")
            if ui.model.storage.apple == "mac"
            else say("2. In the browser’s Share menu, choose Add to Home Screen.")
        )
        blocks = (
            Text(
                say("As an app, the game keeps them however long you stay away. It starts empty.")
            ),
            Text(say("1. Export your games.")),
            Text(install),
            Text(say("3. Open the app, import the file, and play there from now on.")),
        )
        export = transfer_button(ui, "export", is_export=True)
        return Panel("keeping-dialog", say("Keep Your Games"), blocks, (export,))
