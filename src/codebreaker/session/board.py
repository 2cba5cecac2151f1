"""The board as it is shown."""

from functools import lru_cache

from codebreaker.core.draft import EMPTY
from codebreaker.core.marks import Row
from codebreaker.core.position import Status
from codebreaker.play.entry import Entry
from codebreaker.session.board_input import peg_keys
from codebreaker.session.model import Model
from codebreaker.session.scenes import Lights
from codebreaker.session.screen import HIDDEN, Board, BoardRow, Button, Foreseen, NextHole, Piece
from codebreaker.session.spots import Area, Spot
from codebreaker.session.ui import text
from codebreaker.words import pegs as words
from codebreaker.words.wording import Wording


def view_board(model: Model, say: Wording, lights: Lights) -> Board:
    activity, entry, current = model.activity, model.play.entry, model.play.current_row
    position, rules = model.play.position, model.play.position.rules
    played = dict(enumerate(position.rows, 1))
    rows = [
        _resting_row(say, number, played.get(number), rules.pegs)
        for number in range(1, rules.attempts + 1)
    ]
    if current:
        holes = _open_holes(say, current, entry, activity.takes_pegs)
        rows[current - 1] = rows[current - 1]._replace(holes=holes)
    spare = len(rows) - max(len(played), current or 0)
    is_ready = current and (entry.draft.code or current in played)
    # The row in which a tap is sure to do what the Screen foresees.
    sure = current if activity.takes_pegs and not model.is_waiting else None
    can_foresee_undo = sure and entry.can_undo
    return Board(
        key=activity.board_key,
        shape=activity.board_shape,
        takes_pegs=activity.takes_pegs,
        spoken_of=tuple(sorted(lights.spoken_of & set(range(1, len(rows) + 1)))),
        more_rows=say.plural("{n} more row", "{n} more rows", spare) if spare else "",
        palette=_palette(say, rules.palette, model.picked, entry.draft.crossed_out),
        keys=tuple(peg_keys(model).items()),
        secret=_secret(say, activity.secret(model) or HIDDEN * rules.pegs),
        rows=tuple(_lit(say, row, lights) for row in rows),
        current=current,
        cursor=Spot(Area.HOLES, current, entry.hole).id if current else None,
        next_holes=tuple(
            _next_hole(say, sure, place, rules.palette) for place in entry.next_holes()
        )
        if sure and model.is_one_click
        else (),
        undo=Foreseen("undo", _open_holes(say, sure, entry.undo()))
        if sure and can_foresee_undo
        else None,
        ok=Button("ok", activity.ok_label(say), "primary" if is_ready else ""),
        won=position.status is Status.WON,
    )


@lru_cache(256)
def _resting_row(say: Wording, number: int, row: Row | None, pegs: int) -> BoardRow:
    holes = tuple(
        Piece(Spot(Area.HOLES, number, place).id, peg, words.hole_name(say, number, place + 1, peg))
        for place, peg in enumerate(row.guess if row else EMPTY * pegs)
    )
    marks = row.marks.drawn if row else None
    return BoardRow(number, holes, marks, words.marks_name(say, number, row))


def _open_holes(say: Wording, number: int, entry: Entry, ringed: bool = True) -> tuple[Piece, ...]:
    draft = entry.draft
    return tuple(
        Piece(
            Spot(Area.HOLES, number, place).id,
            peg,
            words.hole_name(say, number, place + 1, peg, place in draft.held),
            ringed=ringed and place == entry.hole,
            held=place in draft.held,
        )
        for place, peg in enumerate(draft.pegs)
    )


@lru_cache(16)
def _next_hole(say: Wording, row: int, place: int, palette: str) -> NextHole:
    names = tuple(words.hole_name(say, row, place + 1, colour) for colour in palette)
    return NextHole(Spot(Area.HOLES, row, place).id, names)


@lru_cache(4)
def _palette(
    say: Wording, palette: str, picked: str | None, crossed_out: frozenset[str]
) -> tuple[Piece, ...]:
    return tuple(
        Piece(
            Spot(Area.PALETTE, place=place).id,
            colour,
            words.palette_peg_name(say, colour, colour == picked, colour in crossed_out),
            ringed=colour == picked,
            crossed_out=colour in crossed_out,
        )
        for place, colour in enumerate(palette)
    )


def _secret(say: Wording, pegs: str) -> tuple[Piece, ...]:
    return tuple(
        Piece(
            Spot(Area.SECRET, place=place).id,
            peg,
            words.secret_peg_name(say, place + 1, peg.strip(HIDDEN) or None),
        )
        for place, peg in enumerate(pegs)
    )


def _lit(say: Wording, row: BoardRow, lights: Lights) -> BoardRow:
    number = row.number
    lit_holes = {hole for each, hole in lights.pegs if each == number}
    remark = lights.remarks.get(number)
    if not (number in lights.spoken_of or number in lights.badges or number in lights.would_be):
        return row
    return row._replace(
        holes=tuple(each._replace(lit=hole in lit_holes) for hole, each in enumerate(row.holes, 1)),
        marks_lit=number in lights.marks,
        tone=lights.rows.get(number, ""),
        remark=text(say, remark, id=f"remark-{number}") if remark else None,
        would_be=lights.would_be.get(number),
        badge=lights.badges.get(number),
        counters=lights.counters.get(number, ()),
    )
