"""A sheet: someone else's game, written down here to be solved. It has no secret and no end."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from codebreaker.core.colours import EMPTY
from codebreaker.core.errors import IllegalMoveError, quoted
from codebreaker.core.marks import UNKNOWN, MarkStyle, Row
from codebreaker.core.message import Message
from codebreaker.core.peg_sets import READY_MADE, USUAL_PEGS, PegSet
from codebreaker.core.position import Position, Status
from codebreaker.core.rules import ATTEMPTS, Rules

MOST_ROWS = ATTEMPTS[-1]
LOCK_DIGITS = READY_MADE["ten-digits"]
_FEWEST_SHOWN = 6


class Style(NamedTuple):
    pegs: PegSet = USUAL_PEGS
    marking: MarkStyle = MarkStyle.BLACK_WHITE

    @property
    def is_lock(self) -> bool:
        return self.marking is MarkStyle.WORDS and all(map(str.isdecimal, self.pegs.names))


USUAL_STYLE = Style()


@dataclass(frozen=True)
class SheetPosition(Position):
    @property
    def status(self) -> Status:
        return Status.PLAYING


def lock_rules(pegs: PegSet = LOCK_DIGITS) -> Rules:
    """A lock puzzle to hand out repeats no peg, so that no clue can be read in two ways."""
    return Rules(3, len(pegs.names), repeats=False)


def rows_shown(written: int) -> int:
    return min(max(written + 1, _FEWEST_SHOWN), MOST_ROWS)


def check_sheet(rules: Rules, style: Style, rows: Sequence[Row]) -> None:
    """Any row that can be drawn is allowed. Whether a code fits it is for the coach to say."""
    if style.marking is MarkStyle.TOTAL_FIRST:
        raise IllegalMoveError("A sheet shows its marks in another way.")
    if style.pegs != USUAL_PEGS and len(style.pegs.names) != rules.colours:
        raise IllegalMoveError(Message("The set of pegs does not fit the board."))
    if len(rows) > MOST_ROWS:
        raise IllegalMoveError(Message("No board has more than {limit} rows.", limit=MOST_ROWS))
    for number, row in enumerate(rows, 1):
        guess, (black, white) = row
        if not (
            len(guess) == rules.pegs
            and set(guess) <= {*rules.palette, EMPTY}
            and 0 <= black <= black + max(white, 0) <= rules.pegs
            and (white == UNKNOWN) == (style.marking is MarkStyle.IN_PLACE)
        ):
            raise IllegalMoveError(
                Message(
                    "Row {row}, {text}, does not fit the board.", row=number, text=quoted(str(row))
                )
            )
