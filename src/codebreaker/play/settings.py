"""The player's choices, as they are stored: each a text under its name."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any

from codebreaker.core.peg_sets import USUAL_PEGS, PegSet
from codebreaker.notation.sets import parse_set


class ThemeChoice(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"
    RISC_OS = "1992"


class Labels(StrEnum):
    """What is drawn on a peg besides its colour."""

    NUMBERS = "numbers"
    SHAPES = "shapes"
    NONE = "none"


@dataclass(frozen=True)
class Settings:
    theme: ThemeChoice = ThemeChoice.SYSTEM
    labels: Labels = Labels.NUMBERS
    animation: bool = True
    sound: bool = True
    vibration: bool = True
    peg_set: PegSet = USUAL_PEGS
    language: str = "system"
    # What a challenge is signed with.
    name: str = ""
    # None until the player has chosen, since a finger and a mouse have different defaults.
    one_click: bool | None = None
    show_times: bool = True
    live_count: bool = False
    # The ticks, under the name that they are stored with.
    warn_of_contradictions: bool = False
    stay_in_tray: bool = True
    window_size: str = ""
    # What the player is told once. The marks are the kinds that have been explained.
    tray_explained: bool = False
    safekeeping_offered: bool = False
    move_to_app_offered: bool = False
    welcomed: bool = False
    marks_explained: str = ""
    cost_of_help_told: bool = False


_is_true = "True".__eq__
_READERS: dict[object, Callable[[str], Any]] = {
    bool: _is_true,
    bool | None: _is_true,
    PegSet: parse_set,
    ThemeChoice: ThemeChoice,
    Labels: Labels,
    str: str,
}


def settings_from(texts: Mapping[str, str]) -> Settings:
    """One that cannot be read has its default."""
    values = {}
    for setting in fields(Settings):
        with suppress(KeyError, ValueError):
            values[setting.name] = _READERS[setting.type](texts[setting.name])
    return Settings(**values)
