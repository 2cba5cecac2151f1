"""The places on the board, and the ids that they are known by."""

import re
from enum import StrEnum
from typing import NamedTuple


class Area(StrEnum):
    PALETTE = "peg"
    HOLES = "hole"
    MARKS = "marks"
    SECRET = "secret"


class Spot(NamedTuple):
    area: Area
    # Rows count from 1, and places in a row or the palette from 0.
    row: int = 0
    place: int = 0

    @property
    def id(self) -> str:
        row = f"-{self.row}" if self.row else ""
        return f"{self.area}{row}" + ("" if self.area is Area.MARKS else f"-{self.place + 1}")


def spot_of(id: str) -> Spot | None:
    found = re.fullmatch(r"(peg|secret|marks|hole-([1-9][0-9]?))-([1-9][0-9]?)", id)
    if not found:
        return None
    area, row, number = found.groups()
    if row:
        return Spot(Area.HOLES, int(row), int(number) - 1)
    if area == Area.MARKS:
        return Spot(Area.MARKS, int(number))
    return Spot(Area(area), place=int(number) - 1)
