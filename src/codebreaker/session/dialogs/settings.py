"""All the settings. Each takes effect, and is saved, as it changes."""

from collections.abc import Iterator
from functools import partial

from codebreaker.core.challenge import LONGEST_NAME, tidy_name
from codebreaker.play.settings import Labels, ThemeChoice
from codebreaker.session.controls import Controls
from codebreaker.session.dialogs.peg_sets import SetEditor, set_choice
from codebreaker.session.platform import Kind
from codebreaker.session.screen import Block, Buttons, Choice, Field, Panel, Switch, Text
from codebreaker.session.state import View
from codebreaker.words.language import LANGUAGES, _


class SettingsDialog(View):
    def make(self, ui: Controls) -> Panel:
        return Panel("settings-dialog", _("Settings"), tuple(self._blocks(ui)))

    def _blocks(self, ui: Controls) -> Iterator[Block]:
        settings, kind = self.table.settings, self.state.platform.kind

        def switch(name: str, label: str, on: bool | None = None) -> Switch:
            on = getattr(settings, name) if on is None else on
            return ui.switch(name.replace("_", "-"), label, on, partial(self._change, name))

        def choice(name: str, label: str, names: dict[str, str]) -> Choice:
            chosen = getattr(settings, name)
            chosen = chosen if chosen in names else next(iter(names))
            return ui.choice(name, label, names, chosen, partial(self._change, name))

        yield choice("language", _("Language"), {"system": _("Follow the system"), **LANGUAGES})
        if kind is not Kind.TERMINAL:
            themes: dict[str, str] = {
                ThemeChoice.SYSTEM: _("Follow the system"),
                ThemeChoice.LIGHT: _("Light"),
                ThemeChoice.DARK: _("Dark"),
                ThemeChoice.RISC_OS: "1992",
            }
            signs: dict[str, str] = {
                Labels.NUMBERS: _("Numbers"),
                Labels.SHAPES: _("Shapes"),
                Labels.NONE: _("Colour alone"),
            }
            yield choice("theme", _("Theme"), themes)
            yield choice("labels", _("On the pegs"), signs)
            yield switch("animation", _("Animate pegs and marks"))
            yield switch(
                "one_click", _("A peg goes straight into the next hole"), self.state.is_one_click
            )
        yield switch("show_times", _("Show how long a puzzle took"))
        if kind is Kind.WINDOW:
            yield switch("stay_in_tray", _("Stay in the system tray, if there is one"))
        yield from self._pegs(ui)
        label = _("Your name on challenges, if you like")
        yield ui.field(Field("name", label, "text", settings.name), self._rename)
        yield Text(_("Coach"), "heading")
        yield switch("live_count", _("Count the codes that still fit"))
        yield switch("warn_of_contradictions", _("Warn me when a row cannot be the secret"))
        yield Text(_("With either of these, a game counts as assisted."), "small")

    def _pegs(self, ui: Controls) -> Iterator[Block]:
        state, chosen = self.state, self.table.settings.peg_set
        choose = partial(self._change, "peg_set")
        yield set_choice(ui, state, "peg-set", chosen, choose)
        if len(chosen.names) < self.table.record.rules.colours:
            note = _(
                "This set has {count} pegs, so boards with more colours keep the usual ones.",
                count=len(chosen.names),
            )
            yield Text(note, "small", "set-note")
        edit = partial(setattr, state, "dialog", SetEditor(state, chosen, choose, self))
        yield Buttons((ui.button("edit-set", _("Your own pegs…"), edit, "link"),))

    def _rename(self, typed: str) -> None:
        # A space at the end may be the one between two names that are still being typed.
        self.table.settings.name = (tidy_name(typed) + " " * typed.endswith(" "))[:LONGEST_NAME]

    def _change(self, name: str, value: object) -> None:
        setattr(self.table.settings, name, value)
        self.state.picked = None
        self.table.apply_settings()
