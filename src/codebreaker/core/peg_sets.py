"""Other people's pegs. A set renames the colours in order, and no rule or stored game sees it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from codebreaker.core.colours import DARK, DIGITS, EMPTY, NAME_MESSAGES, NAMES, PAINTS, Code, Colour
from codebreaker.core.message import Message
from codebreaker.core.text import AS_EMOJI

# An empty hole, or the colour that stands for one in a set that has it.
BLANK = "_"


class KnownColour(NamedTuple):
    name: Message
    paint: str
    dark: bool


# By English name: the usual ten, and those that boxed games have besides.
KNOWN_COLOURS = {
    **{NAMES[peg]: KnownColour(NAME_MESSAGES[peg], PAINTS[peg], peg in DARK) for peg in DIGITS},
    "black": KnownColour(Message("black"), "#1B1B1F", True),
    "white": KnownColour(Message("white"), "#FFFFFF", False),
    "pink": KnownColour(Message("pink"), "#FFB3C7", False),
    "brown": KnownColour(Message("brown"), "#6E4220", True),
    "grey": KnownColour(Message("grey"), "#8A8D93", False),
    BLANK: KnownColour(Message("blank"), "#A8A27E", False),
}
# What else players call them, so that a peg named in their language gets its paint.
_OTHER_NAMES = {
    "red": "rot rouge rojo 🔴 🟥 ❤",
    "yellow": "gelb jaune amarillo gold 🟡 🟨 💛",
    "green": "grün vert verde 🟢 🟩 💚",
    "blue": "blau bleu azul 🔵 🟦 💙",
    "orange": "naranja 🟠 🟧 🧡",
    "purple": "violet violett lila morado 🟣 🟪 💜",
    "cyan": "turquoise türkis turquesa",
    "silver": "silber argent plata",
    "black": "schwarz noir negro ⚫ ⬛ 🖤",
    "white": "weiss blanc blanco ⚪ ⬜ 🤍",
    "pink": "rosa rose",
    "brown": "braun marron marrón 🟤 🟫 🤎",
    "grey": "gray grau gris",
}
KNOWN_AS = KNOWN_COLOURS | {
    other: KNOWN_COLOURS[name] for name, others in _OTHER_NAMES.items() for other in others.split()
}


def known_colour(name: str) -> KnownColour | None:
    return KNOWN_AS.get(name.casefold().removesuffix(AS_EMOJI))


class PegLook(NamedTuple):
    """How to draw a colour. On a `dark` paint the label is white."""

    colour: Colour
    paint: str
    dark: bool
    label: str


@dataclass(frozen=True)
class PegSet:
    """`notation.sets.parse_set` makes one from text, and `str` gives that text back."""

    names: tuple[str, ...]

    def __str__(self) -> str:
        return ("" if self.has_characters else ",").join(self.names)

    @property
    def has_characters(self) -> bool:
        """Whether its pegs are letters or digits, and not words."""
        return all(len(name.removesuffix(AS_EMOJI)) == 1 for name in self.names)

    def name(self, colour: Colour) -> str:
        return BLANK if colour == EMPTY else self.names[DIGITS.index(colour)]

    def write(self, code: Code) -> str:
        return ("" if self.has_characters else " ").join(map(self.name, code))

    @cached_property
    def looks(self) -> tuple[PegLook, ...]:
        """For all ten colours. One that names no colour takes a usual paint that is free."""
        known = list(map(known_colour, self.names))
        spare = (KNOWN_COLOURS[name] for name in NAMES.values() if KNOWN_COLOURS[name] not in known)
        labels = (*self.names, *DIGITS[len(self.names) :]) if self.has_characters else DIGITS
        looks, used = [], set()
        for place, colour in enumerate(DIGITS):
            named = known[place] if place < len(known) else None
            chosen = named if named and named.paint not in used else next(spare)
            used.add(chosen.paint)
            looks.append(PegLook(colour, chosen.paint, chosen.dark, labels[place]))
        return tuple(looks)


USUAL_PEGS = PegSet(tuple(NAMES.values()))

_SIX = "black", "white", "red", "green", "blue", "yellow"
READY_MADE = {
    "six-colours": PegSet(_SIX),
    "eight-colours": PegSet((*_SIX, "orange", "brown")),
    "with-pink": PegSet(("red", "pink", "white", "green", "blue", "brown")),
    "letters": PegSet(tuple("ABCDEF")),
    "six-digits": PegSet(tuple("012345")),
    "ten-digits": PegSet(tuple("0123456789")),
}
