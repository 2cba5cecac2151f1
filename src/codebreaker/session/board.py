"""The board as it is shown."""

from functools import lru_cache

from codebreaker.core.draft import EMPTY, Draft
from codebreaker.core.marks import Row
from codebreaker.core.position import Status
from codebreaker.session.controls import text
from codebreaker.session.screen import HIDDEN, Board, BoardRow, Button, Foreseen, NextHole, Piece
from codebreaker.session.spots import Area, Spot
from codebreaker.session.state import Lights, State
from codebreaker.words import pegs as words
from codebreaker.words.language import _, language


def make_board(state: State, lights: Lights) -> Board:
    table, current = state.table, state.current_row
    record, rules = table.record, table.record.rules
    played = dict(enumerate(record.rows, 1))
    rows = [
        _resting_row(number, played.get(number), rules.pegs, _wording())
        for number in range(1, rules.attempts + 1)
    ]
    cursor = None
    if current:
        ringed = None if table.mode.plays_itself else table.entry.cursor
        holes = _draft(current, table.entry.draft, ringed)
        rows[current - 1] = rows[current - 1]._replace(holes=holes)
        cursor = Spot(Area.HOLES, current, table.entry.cursor).id
    is_ready = current and (table.entry.draft.code or table.edited_row)
    return Board(
        key=record.key,
        palette=_palette(state),
        secret=_secret(table.visible_secret or HIDDEN * rules.pegs),
        rows=tuple(_lit(row, lights) for row in rows),
        current=current,
        cursor=cursor,
        next_holes=_next_holes(state),
        undo=_undo(state),
        ok=Button("ok", _("OK"), "primary" if is_ready else ""),
        won=table.position.status is Status.WON,
    )


def _wording() -> object:
    """What the names in a cached piece depend on."""
    return language(), words.pegs_in_use()


@lru_cache(256)
def _resting_row(number: int, row: Row | None, pegs: int, _wording: object) -> BoardRow:
    holes = tuple(
        Piece(Spot(Area.HOLES, number, place).id, peg, words.hole_name(number, place + 1, peg))
        for place, peg in enumerate(row.guess if row else EMPTY * pegs)
    )
    return BoardRow(number, holes, row.marks.drawn if row else None, words.marks_name(number, row))


def _draft(number: int, draft: Draft, cursor: int | None) -> tuple[Piece, ...]:
    return tuple(
        Piece(
            Spot(Area.HOLES, number, place).id,
            peg,
            words.hole_name(number, place + 1, peg, place in draft.held),
            ringed=place == cursor,
            held=place in draft.held,
        )
        for place, peg in enumerate(draft.pegs)
    )


def _undo(state: State) -> Foreseen | None:
    table, row = state.table, state.current_row
    if not (row and table.entry.undone) or table.is_waiting or table.mode.computer_guesses:
        return None
    return Foreseen("undo", _draft(row, *table.entry.undone))


def _next_holes(state: State) -> tuple[NextHole, ...]:
    table, row = state.table, state.current_row
    if not (row and state.is_one_click) or table.is_waiting or table.mode.computer_guesses:
        return ()
    palette = table.record.rules.palette
    return tuple(_next_hole(row, place, palette, _wording()) for place in table.entry.next_holes())


@lru_cache(16)
def _next_hole(row: int, place: int, palette: str, _wording: object) -> NextHole:
    names = tuple(words.hole_name(row, place + 1, colour) for colour in palette)
    return NextHole(Spot(Area.HOLES, row, place).id, names)


def _palette(state: State) -> tuple[Piece, ...]:
    crossed_out = state.table.entry.draft.crossed_out
    return tuple(
        Piece(
            Spot(Area.PALETTE, place=place).id,
            colour,
            words.palette_peg_name(colour, colour == state.picked, colour in crossed_out),
            ringed=colour == state.picked,
            crossed_out=colour in crossed_out,
        )
        for place, colour in enumerate(state.table.record.rules.palette)
    )


def _secret(pegs: str) -> tuple[Piece, ...]:
    return tuple(
        Piece(
            Spot(Area.SECRET, place=place).id,
            peg,
            words.secret_peg_name(place + 1, peg.strip(HIDDEN) or None),
        )
        for place, peg in enumerate(pegs)
    )


def _lit(row: BoardRow, lights: Lights) -> BoardRow:
    number = row.number
    lit_holes = {hole for each, hole in lights.pegs if each == number}
    remark = lights.remarks.get(number)
    if not (lit_holes or remark or number in lights.rows or number in lights.marks):
        return row
    return row._replace(
        holes=tuple(each._replace(lit=hole in lit_holes) for hole, each in enumerate(row.holes, 1)),
        marks_lit=number in lights.marks,
        tone=lights.rows.get(number, ""),
        remark=text(remark, id=f"remark-{number}") if remark else None,
        would_be=lights.would_be.get(number),
    )
