"""The size of a board, and which codes it allows."""

from dataclasses import dataclass
from math import perm

from codebreaker.core.colours import DIGITS, NAME_MESSAGES, Code
from codebreaker.core.errors import (
    IllegalMoveError,
    RepeatedColourError,
    RulesError,
    TooFewColoursError,
    quoted,
    wrong_type,
)
from codebreaker.core.message import Message

PEGS = range(2, 11)
COLOURS = range(2, 11)
ATTEMPTS = range(1, 31)


@dataclass(frozen=True, slots=True)
class Rules:
    """A board. The defaults are those of the 1992 game."""

    pegs: int = 4
    colours: int = 8
    attempts: int = 12
    repeats: bool = True

    def __post_init__(self) -> None:
        for value, allowed, things in (
            (self.pegs, PEGS, Message("pegs")),
            (self.colours, COLOURS, Message("colours")),
            (self.attempts, ATTEMPTS, Message("attempts")),
        ):
            if type(value) is not int or value not in allowed:
                raise RulesError(
                    Message(
                        "A board has {least} to {most} {things}, not {value}.",
                        least=allowed[0],
                        most=allowed[-1],
                        things=things,
                        value=repr(value),
                    )
                )
        if type(self.repeats) is not bool:
            raise RulesError(f"Repeats are on or off (True or False), not {self.repeats!r}.")
        if not self.repeats and self.colours < self.pegs:
            raise TooFewColoursError(self.pegs, self.colours)

    @staticmethod
    def named(name: str) -> "Rules":
        """A named board, or one written as PEGSxCOLOURS."""
        if not isinstance(name, str):
            raise wrong_type("a board's name such as 'classic'", name)
        key = "-".join(name.casefold().replace("_", " ").split())
        if key in NAMED_RULES:
            return NAMED_RULES[key]
        sizes = [size.strip() for size in name.casefold().replace("×", "x").split("x")]
        if len(sizes) == 2 and all(size.isdecimal() and len(size) < 10 for size in sizes):
            return Rules(int(sizes[0]), int(sizes[1]))
        raise RulesError(
            Message(
                "There is no board called {name}. Choose {names}, or PEGSxCOLOURS such as 5x6.",
                name=quoted(name),
                names=", ".join(NAMED_RULES),
            )
        )

    @property
    def name(self) -> str | None:
        return next((name for name, rules in NAMED_RULES.items() if rules == self), None)

    @property
    def title(self) -> str:
        """The board's name, or else its description, in English."""
        repeats = "" if self.repeats else ", no repeats"
        return self.name or f"{self.pegs}x{self.colours}, {self.attempts} attempts{repeats}"

    @property
    def palette(self) -> str:
        """The colours in play, in order."""
        return DIGITS[: self.colours]

    @property
    def code_count(self) -> int:
        return int(self.colours**self.pegs) if self.repeats else perm(self.colours, self.pegs)

    def check(self, code: Code) -> None:
        """Raise unless this board allows the code."""
        if len(code) != self.pegs:
            raise IllegalMoveError(
                Message(
                    "A code has {pegs} pegs, and {code} has {count}.",
                    pegs=self.pegs,
                    code=quoted(code),
                    count=len(code),
                )
            )
        if strangers := code.lstrip(DIGITS[: self.colours]):
            raise IllegalMoveError(
                Message(
                    "Colour {colour} is not on this board, which has {palette}.",
                    colour=_shown(strangers[0]),
                    palette=" ".join(self.palette),
                )
            )
        if not self.repeats and len(set(code)) < self.pegs:
            raise RepeatedColourError(code)

    def code_at(self, index: int) -> Code:
        """The code at this place in colour order. Game IDs depend on that order."""
        free, code, block = list(self.palette), "", self.code_count
        for _ in range(self.pegs):
            block //= len(free)
            place, index = divmod(index, block)
            code += free[place] if self.repeats else free.pop(place)
        return code

    def index_of(self, code: Code) -> int:
        free, index = list(self.palette), 0
        for colour in code:
            index = index * len(free) + free.index(colour)
            if not self.repeats:
                free.remove(colour)
        return index


def _shown(colour: str) -> Message | str:
    if colour not in NAME_MESSAGES:
        return quoted(colour)
    return Message("{digit} ({name})", digit=colour, name=NAME_MESSAGES[colour])


ORIGINAL = Rules()
NAMED_RULES = {
    "original": ORIGINAL,
    "classic": Rules(4, 6, 10),
    "super": Rules(5, 8, 12),
    "bulls-and-cows": Rules(4, 10, 12, repeats=False),
}
