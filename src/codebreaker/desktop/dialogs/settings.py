"""All the settings. Each takes effect, and is saved, as it changes."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QCheckBox

from codebreaker.desktop.dialogs.choices import Choices, form
from codebreaker.desktop.dialogs.dialog import Dialog
from codebreaker.desktop.widgets import STRETCH, column, identify, label
from codebreaker.desktop.words.language import tr
from codebreaker.play.settings import Labels, ThemeChoice

if TYPE_CHECKING:
    from codebreaker.desktop.game_view import GameView


def make(view: "GameView") -> Dialog:
    dialog = Dialog(view, tr("Settings"), "settings")
    settings = view.table.settings

    def change(name: str, value: object) -> None:
        setattr(settings, name, value)
        view.dresser.dress()
        view.controller.run(view.table.apply_settings)

    def switch(name: str, text: str) -> QCheckBox:
        box = QCheckBox(text)
        box.setChecked(getattr(settings, name))
        box.toggled.connect(lambda is_on: change(name, is_on))
        identify(box, name.replace("_", "-"))
        return box

    themes = {
        ThemeChoice.SYSTEM: tr("Follow the system"),
        ThemeChoice.LIGHT: tr("Light"),
        ThemeChoice.DARK: tr("Dark"),
        ThemeChoice.RISC_OS: "1992",
    }
    signs = {
        Labels.NUMBERS: tr("Numbers"),
        Labels.SHAPES: tr("Shapes"),
        Labels.NONE: tr("Colour alone"),
    }
    theme, labels = (
        Choices("theme", themes, settings.theme),
        Choices("labels", signs, settings.labels),
    )
    theme.currentIndexChanged.connect(lambda: change("theme", theme.value))
    labels.currentIndexChanged.connect(lambda: change("labels", labels.value))
    look = column(
        label(tr("Look"), "title"),
        form((tr("Theme"), theme), (tr("On the pegs"), labels)),
        switch("animation", tr("Animate pegs and marks")),
    )
    coach = column(
        label(tr("Coach"), "title"),
        switch("live_count", tr("Count the codes that still fit")),
        switch("warn_of_contradictions", tr("Warn me when a row cannot be the secret")),
        label(tr("With either of these, a game counts as assisted."), "small"),
    )
    closing = column(
        label(tr("Closing"), "title"),
        switch("stay_in_tray", tr("Stay in the system tray, if there is one")),
    )
    dialog.fill(column(look, coach, closing, STRETCH, spacing=20), characters=54)
    return dialog
