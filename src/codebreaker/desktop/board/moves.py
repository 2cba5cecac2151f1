"""What happened between two Boards, and when each part of it is seen and heard."""

from collections.abc import Iterator
from typing import NamedTuple

from codebreaker.desktop.look.painting import pins_of
from codebreaker.session.screen import EMPTY, HIDDEN, Board, BoardRow
from codebreaker.session.sounds import Sound

# In milliseconds.
PEG_TIME, PIN_TIME, SHIELD_TIME, CHEER_TIME = 140, 100, 260, 360


class Move(NamedTuple):
    sound: Sound
    delay: int
    row: int = 0
    # Of a peg in its row, or of a mark among the row's.
    place: int = 0


def moves(before: Board, after: Board) -> list[Move]:
    if before.key != after.key or len(before.rows) != len(after.rows):
        return []
    changed = [(old, new) for old, new in zip(before.rows, after.rows, strict=True) if old != new]
    marked = [new for old, new in changed if new.marks and not old.marks]
    # Of many rows at once, as from a paste, only the last is heard.
    made = [
        Move(kind, place * PIN_TIME, row.number, place)
        for row in marked[-1:]
        for place, kind in enumerate(pins_of(row.marks))
    ]
    delay = len(made) * PIN_TIME
    for old, new in changed:
        made += _pegs(old, new) if new.number == after.current == before.current else ()
        made += _counted(old, new)
    if before.secret[0].peg == HIDDEN != after.secret[0].peg:
        made.append(Move("shield", delay))
        delay += SHIELD_TIME
    if after.won and not before.won:
        made.append(Move("win", delay, sum(row.marks is not None for row in after.rows)))
    return made


def _pegs(old: BoardRow, new: BoardRow) -> Iterator[Move]:
    for place, (was, hole) in enumerate(zip(old.holes, new.holes, strict=True)):
        if hole.peg not in (was.peg, EMPTY):
            yield Move("peg", 0, new.number, place)


def _counted(old: BoardRow, new: BoardRow) -> list[Move]:
    pairs = zip(old.counters, new.counters, strict=False)
    return [Move(now.mark, 0) for was, now in pairs if now.label != was.label][-1:]
