"""What presses, drags and keys do on the board, whatever the activity."""

from collections.abc import Callable
from dataclasses import replace

from codebreaker.core.colours import DIGITS, EMPTY, Colour
from codebreaker.core.errors import GameOverError, IllegalMoveError
from codebreaker.core.message import Message
from codebreaker.notation.codes import peg_words
from codebreaker.play.entry import Entry
from codebreaker.session import registry
from codebreaker.session.model import Model
from codebreaker.session.spots import Area, Spot

# These work on the row that is being filled in, so they keep their place among the pegs.
FOR_THE_ROW = frozenset(
    "ok undo clear-row copy-row hold remove fill cross-out add-black add-white".split()
)

_KEYS: dict[str, Callable[[Entry], Entry]] = {
    "backspace": Entry.backspace,
    "delete": Entry.delete,
    "left": lambda entry: entry.step(-1),
    "right": lambda entry: entry.step(1),
    "up": lambda entry: entry.cycle(1),
    "down": lambda entry: entry.cycle(-1),
}


def peg_keys(model: Model) -> dict[str, Colour]:
    """A peg's key is what is written on it. Where that is no digit, they are also counted."""
    pegs = model.say.pegs
    written = peg_words(pegs).letters if pegs.has_characters else {}
    counted = {} if any(map(str.isdecimal, written)) else {digit: digit for digit in DIGITS}
    return counted | written


def colour_at(model: Model, spot: Spot | None) -> Colour | None:
    position, pegs = model.play.position, ""
    if spot is None:
        return None
    if spot.area is Area.PALETTE:
        pegs = position.rules.palette
    elif is_open_hole(model, spot):
        pegs = model.play.entry.draft.pegs
    elif spot.area is Area.HOLES and spot.row <= len(position.rows):
        pegs = position.rows[spot.row - 1].guess
    return pegs[spot.place : spot.place + 1].strip(EMPTY) or None


def is_open_hole(model: Model, spot: Spot) -> bool:
    in_row = spot.area is Area.HOLES and spot.row == model.play.current_row
    return in_row and spot.place < model.play.position.rules.pegs


def edit(model: Model, change: Callable[[Entry], Entry]) -> Model:
    if model.play.position.is_over:
        raise GameOverError
    return model.edit(change) if model.activity.takes_pegs else model


def press(model: Model, spot: Spot) -> Model:
    if 0 < spot.row <= len(model.play.position.rows):
        for scene in filter(None, (model.panel, model.activity)):
            if taken := scene.press_row(model, spot):
                return taken
        if spot.area is Area.MARKS:
            return registry.explaining.explain_marks(model, spot.row)
    if not model.activity.takes_pegs:
        return model
    say, colour = model.say, colour_at(model, spot)
    if is_open_hole(model, spot):
        return _press_open_hole(model, spot.place)
    if colour and model.is_one_click:
        return model.edit(lambda entry: entry.type(colour))
    if colour:
        return replace(model, picked=colour)
    if spot.area is Area.HOLES:
        return model.tell(say("Pegs go in row {row}.", row=model.play.current_row))
    return model


def _press_open_hole(model: Model, hole: int) -> Model:
    if colour := model.picked:
        return model.edit(lambda entry: entry.place(hole, colour))
    say, moved = model.say, model.edit(lambda entry: entry.move_to(hole))
    if model.is_one_click:
        return moved
    return moved.tell(say("First pick a coloured peg, or type its number."))


def double_press(model: Model, spot: Spot) -> Model:
    colour = colour_at(model, spot)
    if (
        model.is_one_click
        or not (colour and model.activity.takes_pegs)
        or is_open_hole(model, spot)
    ):
        return press(model, spot)
    if spot.area is Area.PALETTE:
        return model.edit(lambda entry: entry.add(colour))
    return model.edit(lambda entry: entry.place(spot.place, colour))


def drag(model: Model, source: Spot, target: Spot | None) -> Model:
    if not (colour := colour_at(model, source)):
        return model
    is_moved = is_open_hole(model, source)
    if not (target and is_open_hole(model, target)):
        return edit(model, lambda entry: entry.clear(source.place)) if is_moved else model
    if is_moved:
        return edit(model, lambda entry: entry.swap(source.place, target.place))
    return edit(model, lambda entry: entry.place(target.place, colour))


def type_peg(model: Model, key: str) -> Model:
    keys, say = peg_keys(model), model.say
    colour, palette = keys.get(key.casefold(), ""), model.play.position.rules.palette
    if model.dialog:
        return model.dialog.type_peg(model, colour) or model
    if colour in tuple(palette):
        return edit(model, lambda entry: entry.type(colour))
    first, last = (say.pegs.looks[DIGITS.index(each)].label for each in (palette[0], palette[-1]))
    told = say("The colours go from {first} to {last}.", first=first, last=last)
    return model.tell(told, is_problem=True)


def press_key(model: Model, name: str) -> Model:
    if model.dialog:
        return model.dialog.press_key(model, name) or model
    if name == "enter":
        return send(model)
    taken = model.panel and model.panel.press_key(model, name)
    return taken or (model.edit(_KEYS[name]) if model.activity.takes_pegs else model)


def send(model: Model) -> Model:
    return (model.panel and model.panel.press_key(model, "enter")) or model.activity.send(model)


# The actions for a piece or for the row


def for_piece(model: Model) -> list[str]:
    """Those that apply to the piece pointed at, and then to the current row."""
    spot, entry, current = model.pointed_at, model.play.entry, model.play.current_row
    if not (current and model.activity.takes_pegs):
        return []
    has_peg = colour_at(model, spot) is not None
    is_open = spot is not None and has_peg and is_open_hole(model, spot)
    applies = {
        "hold": is_open,
        "remove": is_open,
        "fill": has_peg and not entry.draft.code,
        "cross-out": has_peg,
        "copy-row": spot is not None and 0 < spot.row < current,
        "why-not": row_in_question(model) > 1,
        "clear-row": not entry.is_blank,
        "undo": model.activity.can_undo,
    }
    return [id for id in applies if applies[id]]


def row_in_question(model: Model) -> int:
    """The played row that is pointed at, or else the current row if it is full, or else 0."""
    spot, play = model.pointed_at, model.play
    if spot and 0 < spot.row <= len(play.position.rows):
        return spot.row
    return (play.current_row or 0) if play.entry.draft.code else 0


def clear_row(model: Model) -> Model:
    return edit(model, Entry.clear_row)


def copy_row(model: Model) -> Model:
    rows, spot = model.play.position.rows, model.pointed_at
    if not rows:
        raise IllegalMoveError(Message("Row {row} has no marks yet.", row=1))
    number = spot.row if spot and 0 < spot.row <= len(rows) else len(rows)
    return edit(model, lambda entry: entry.fill(rows[number - 1].guess))


def hold(model: Model) -> Model:
    spot = model.pointed_at
    hole = spot.place if spot and is_open_hole(model, spot) and colour_at(model, spot) else None
    return edit(model, lambda entry: entry.toggle_hold(entry.last_filled if hole is None else hole))


def remove(model: Model) -> Model:
    if (spot := model.pointed_at) and is_open_hole(model, spot):
        return edit(model, lambda entry: entry.clear(spot.place))
    return model


def fill(model: Model) -> Model:
    return _with_colour(model, Entry.fill_empty_holes)


def cross_out(model: Model) -> Model:
    return _with_colour(model, Entry.toggle_crossed_out)


def _with_colour(model: Model, change: Callable[[Entry, Colour], Entry]) -> Model:
    """Use the colour pointed at, or else the one in hand, or else the one just placed."""
    entry = model.play.entry
    just_placed = entry.draft.pegs[entry.last_filled]
    colour = colour_at(model, model.pointed_at) or model.picked or just_placed
    return model if colour == EMPTY else edit(model, lambda entry: change(entry, colour))
