"""All the settings. Each takes effect, and is saved, as it changes."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from codebreaker.core.challenge import LONGEST_NAME, tidy_name
from codebreaker.play.settings import Labels, ThemeChoice
from codebreaker.session.features.peg_sets import edit_set, set_choice
from codebreaker.session.model import Model
from codebreaker.session.scenes import Scene
from codebreaker.session.screen import Ask, Block, Buttons, Choice, Field, Panel, Switch, Text
from codebreaker.session.ui import Ui
from codebreaker.words.wording import LANGUAGES


def show(model: Model) -> Model:
    return model.show_dialog(SettingsDialog())


def close_window(model: Model, has_tray: bool) -> Model:
    """The game stays in the tray, unless it could not be reached again."""
    if not (has_tray and model.settings.stay_in_tray):
        return model.do(Ask("quit"))
    if model.settings.tray_explained:
        return model
    return model.choose(tray_explained=True).do(Ask("explain-tray"))


def _choose(name: str, model: Model, value: object) -> Model:
    return replace(model.choose(**{name: value}), picked=None)


def _rename(model: Model, typed: str) -> Model:
    # A space at the end may be the one between two names that are still being typed.
    return model.choose(name=(tidy_name(typed) + " " * typed.endswith(" "))[:LONGEST_NAME])


@dataclass(frozen=True)
class SettingsDialog(Scene):
    def view(self, ui: Ui) -> Panel:
        return Panel("settings-dialog", ui.say("Settings"), tuple(_blocks(ui)))


def _blocks(ui: Ui) -> Iterator[Block]:
    say, settings, platform = ui.say, ui.model.settings, ui.model.platform

    def switch(name: str, label: str, on: bool | None = None) -> Switch:
        on = getattr(settings, name) if on is None else on
        return ui.switch(name.replace("_", "-"), label, on, partial(_choose, name))

    def choice(name: str, label: str, names: dict[str, str]) -> Choice:
        chosen = getattr(settings, name)
        chosen = chosen if chosen in names else next(iter(names))
        return ui.choice(name, label, names, chosen, partial(_choose, name))

    yield choice("language", say("Language"), {"system": say("Follow the system"), **LANGUAGES})
    if not platform.takes_lines:
        themes: dict[str, str] = {
            ThemeChoice.SYSTEM: say("Follow the system"),
            ThemeChoice.LIGHT: say("Light"),
            ThemeChoice.DARK: say("Dark"),
            ThemeChoice.RISC_OS: "1992",
        }
        signs: dict[str, str] = {
            Labels.NUMBERS: say("Numbers"),
            Labels.SHAPES: say("Shapes"),
            Labels.NONE: say("Colour alone"),
        }
        yield choice("theme", say("Theme"), themes)
        yield choice("labels", say("On the pegs"), signs)
        yield switch("animation", say("Animate pegs and marks"))
        yield switch("sound", say("Sound"))
        if platform.can_vibrate:
            yield switch("vibration", say("Vibration"))
        yield switch(
            "one_click", say("A peg goes straight into the next hole"), ui.model.is_one_click
        )
    yield switch("show_times", say("Show how long a puzzle took"))
    if platform.has_tray:
        yield switch("stay_in_tray", say("Stay in the system tray, if there is one"))
    yield from _pegs(ui)
    label = say("Your name on challenges, if you like")
    yield ui.field(Field("name", label, "text", settings.name), _rename)
    yield Text(say("Coach"), "heading")
    yield switch("live_count", say("Count the codes that still fit"))
    yield switch("warn_of_contradictions", say("Tick the rows that my next row fits"))
    yield Text(say("With either of these, a game counts as assisted."), "small")


def _pegs(ui: Ui) -> Iterator[Block]:
    say, chosen, choose = ui.say, ui.model.settings.peg_set, partial(_choose, "peg_set")
    yield set_choice(ui, "peg-set", chosen, choose)
    if len(chosen.names) < ui.model.play.position.rules.colours:
        note = say(
            "This set has {count} pegs, so boards with more colours keep the usual ones.",
            count=len(chosen.names),
        )
        yield Text(note, "small", "set-note")
    edit = partial(edit_set, chosen, choose)
    yield Buttons((ui.button("edit-set", say("Your own pegs…"), edit, "link"),))
