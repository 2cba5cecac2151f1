"""The ten colours. A colour is written as one digit, and a code as a string of them."""

from typing import TypeAlias

from codebreaker.core.message import Message

Colour: TypeAlias = str
Code: TypeAlias = str

DIGITS = "1234567890"
# A hole with no peg. In a guess on someone else's board, it matches nothing.
EMPTY = "."

# The first eight stay apart under every kind of colour blindness, so all themes share them.
_NAMES_AND_PAINTS = (
    (Message("red"), "#B81D12"),
    (Message("yellow"), "#FCD825"),
    (Message("green"), "#13C785"),
    (Message("blue"), "#2C74CE"),
    (Message("orange"), "#F2700C"),
    (Message("purple"), "#542783"),
    (Message("cyan"), "#8CFFFF"),
    (Message("magenta"), "#F08BDC"),
    (Message("tan"), "#A87554"),
    (Message("silver"), "#C1C3C5"),
)
NAME_MESSAGES = {digit: name for digit, (name, _) in zip(DIGITS, _NAMES_AND_PAINTS, strict=True)}
NAMES = {digit: str(name) for digit, name in NAME_MESSAGES.items()}
PAINTS = {digit: paint for digit, (_, paint) in zip(DIGITS, _NAMES_AND_PAINTS, strict=True)}

# Colours so dark that a number on them must be white.
DARK = frozenset("146")
