"""The player's choices, each saved the moment it changes."""

from collections.abc import Callable
from enum import StrEnum
from functools import lru_cache
from typing import Generic, TypeVar

from codebreaker.core.peg_sets import USUAL_PEGS, PegSet
from codebreaker.notation.sets import parse_set
from codebreaker.store.games import Games

T = TypeVar("T")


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


class _Setting(Generic[T]):
    def __init__(self, default: T, parse: Callable[[str], T]) -> None:
        self._default, self._parse = default, parse

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, settings: "Settings", owner: type) -> T:
        if self._name not in settings.known:
            settings.known[self._name] = settings.games.setting(self._name)
        text = settings.known[self._name]
        try:
            return self._default if text is None else self._parse(text)
        except ValueError:
            return self._default

    def __set__(self, settings: "Settings", value: T) -> None:
        if settings.known.get(self._name) != str(value):
            settings.known[self._name] = str(value)
            settings.games.set_setting(self._name, str(value))


def _switch(default: bool) -> _Setting[bool]:
    return _Setting(default, "True".__eq__)


class Settings:
    theme = _Setting(ThemeChoice.SYSTEM, ThemeChoice)
    labels = _Setting(Labels.NUMBERS, Labels)
    animation = _switch(True)
    peg_set = _Setting(USUAL_PEGS, lru_cache(1)(parse_set))

    language = _Setting("system", str)
    # What a challenge is signed with.
    name = _Setting("", str)
    # None until the player has chosen, since each platform has its own default.
    one_click = _Setting[bool | None](None, "True".__eq__)
    stay_in_tray = _switch(True)
    tray_explained = _switch(False)
    safekeeping_offered = _switch(False)
    move_to_app_offered = _switch(False)
    # What a new player is told once. The marks are the kinds that have been explained.
    welcomed = _switch(False)
    marks_explained = _Setting("", str)
    cost_of_help_told = _switch(False)
    show_times = _switch(True)
    live_count = _switch(False)
    warn_of_contradictions = _switch(False)
    # The day on which a round of practice was last finished.
    practised_on = _Setting("", str)
    window_size = _Setting("", str)

    def __init__(self, games: Games) -> None:
        self.games = games
        self.known: dict[str, str | None] = {}

    @property
    def kept_sets(self) -> list[PegSet]:
        return self.games.sets()

    def keep_set(self, pegs: PegSet) -> None:
        self.games.keep_set(pegs)

    def forget_set(self, pegs: PegSet) -> None:
        self.games.forget_set(pegs)
        if self.peg_set == pegs:
            self.peg_set = USUAL_PEGS
