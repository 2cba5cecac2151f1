"""The ten colours. A colour is written as one digit, and a code as a string of them."""

from typing import TypeAlias

Colour: TypeAlias = str
Code: TypeAlias = str

DIGITS = "1234567890"

# The first eight stay apart under every kind of colour blindness, so all themes share them.
_NAMES_AND_PAINTS = (
    ("red", "#B81D12"),
    ("yellow", "#FCD825"),
    ("green", "#13C785"),
    ("blue", "#2C74CE"),
    ("orange", "#F2700C"),
    ("purple", "#542783"),
    ("cyan", "#8CFFFF"),
    ("magenta", "#F08BDC"),
    ("tan", "#A87554"),
    ("silver", "#C1C3C5"),
)
NAMES = {digit: name for digit, (name, _) in zip(DIGITS, _NAMES_AND_PAINTS, strict=True)}
PAINTS = {digit: paint for digit, (_, paint) in zip(DIGITS, _NAMES_AND_PAINTS, strict=True)}

# Colours so dark that a number on them must be white.
DARK = frozenset("146")
