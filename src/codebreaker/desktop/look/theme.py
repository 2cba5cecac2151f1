"""The three themes. The pegs are the same in all."""

from collections.abc import Mapping
from typing import NamedTuple

from codebreaker.session.screen import Labels, PegLook, ThemeChoice, Tone


class Theme(NamedTuple):
    window: str
    text: str
    muted: str
    tray: str
    panel: str
    card: str
    line: str
    current_row: str
    hole_top: str
    hole_bottom: str
    pin_hole: str
    shield: str
    on_shield: str
    accent: str
    on_accent: str
    good: str
    caution: str
    bad: str
    # Around what the coach is speaking of.
    lit: str
    # Black marks need a lighter ground than a dark tray.
    plate: str | None = None
    # Square corners, black outlines and no shading.
    flat: bool = False


LIGHT = Theme(
    window="#F7F5F0",
    text="#1E2230",
    muted="#605D55",
    tray="#E5E1D6",
    panel="#EFECE4",
    card="#FFFFFF",
    line="#C9C4B6",
    current_row="#FFFFFF",
    hole_top="#8B8574",
    hole_bottom="#C2BCAB",
    pin_hole="#A8A290",
    shield="#3A4154",
    on_shield="#B4BBCE",
    accent="#2058D4",
    on_accent="#FFFFFF",
    good="#0B7246",
    caution="#855700",
    bad="#B3261E",
    lit="#B87400",
)
DARK = Theme(
    window="#171A21",
    text="#ECEEF3",
    muted="#A0A7B8",
    tray="#272B36",
    panel="#20242E",
    card="#2C3141",
    line="#4A5165",
    current_row="#353B4D",
    hole_top="#565D70",
    hole_bottom="#7E8699",
    pin_hole="#565D70",
    shield="#3A4154",
    on_shield="#B4BBCE",
    accent="#7AA5FF",
    on_accent="#10131A",
    good="#5FD6A0",
    caution="#F0CB6A",
    bad="#FF948A",
    lit="#FFD166",
    plate="#7E8699",
)
RISC_OS = Theme(
    window="#DDDDDD",
    text="#000000",
    muted="#333333",
    tray="#BBBBBB",
    panel="#DDDDDD",
    card="#FFFFFF",
    line="#000000",
    current_row="#DDDDDD",
    hole_top="#555555",
    hole_bottom="#555555",
    pin_hole="#555555",
    shield="#555555",
    on_shield="#FFFFFF",
    accent="#EEEEBB",
    on_accent="#000000",
    good="#005A00",
    caution="#6B4500",
    bad="#AA0000",
    lit="#FFFFFF",
    flat=True,
)


def ink(theme: Theme) -> str:
    """The colour of rings, chart lines and focus. Cream would not show on grey."""
    return theme.text if theme.flat else theme.accent


def colour_of(theme: Theme, tone: Tone) -> str:
    tones = {"accent": ink(theme), "good": theme.good, "caution": theme.caution, "bad": theme.bad}
    return tones.get(tone, theme.text)


def theme_for(choice: ThemeChoice, system_is_dark: bool) -> Theme:
    return {
        ThemeChoice.SYSTEM: DARK if system_is_dark else LIGHT,
        ThemeChoice.LIGHT: LIGHT,
        ThemeChoice.DARK: DARK,
        ThemeChoice.RISC_OS: RISC_OS,
    }[choice]


class PegStyle(NamedTuple):
    """All that decides how one peg looks."""

    theme: Theme
    labels: Labels
    peg: PegLook


class Look:
    """Shared by all that paints itself, so that a change of settings needs only a repaint."""

    theme = LIGHT
    labels = Labels.NUMBERS
    animated = True
    pegs: Mapping[str, PegLook]

    def peg(self, colour: str) -> PegStyle:
        return PegStyle(self.theme, self.labels, self.pegs[colour])
