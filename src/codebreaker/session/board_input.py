"""What presses, drags and keys do on the board."""

from collections.abc import Callable

from codebreaker.core.colours import DIGITS
from codebreaker.play.entry import Entry
from codebreaker.session.explaining import explain_marks
from codebreaker.session.spots import Area, Spot
from codebreaker.session.state import State
from codebreaker.words.language import _
from codebreaker.words.pegs import labels

_KEYS: dict[str, Callable[[Entry], None]] = {
    "backspace": Entry.backspace,
    "delete": lambda entry: entry.clear(entry.cursor),
    "left": lambda entry: entry.move_to(entry.cursor - 1),
    "right": lambda entry: entry.move_to(entry.cursor + 1),
    "up": lambda entry: entry.cycle(1),
    "down": lambda entry: entry.cycle(-1),
}


def press(state: State, spot: Spot) -> None:
    if 0 < spot.row <= len(state.table.record.rows):
        if state.panel and state.panel.press_row(spot):
            return
        if spot.area is Area.MARKS:
            explain_marks(state, spot.row)
    if not state.current_row:
        return
    colour = state.colour_at(spot)
    if state.is_open_hole(spot):
        _press_open_hole(state, spot.place)
    elif colour and state.is_one_click:
        state.edit(lambda entry: entry.type(colour))
    elif colour:
        state.picked = colour
    elif spot.area is Area.HOLES:
        state.say(_("Pegs go in row {row}.", row=state.current_row))


def _press_open_hole(state: State, hole: int) -> None:
    if colour := state.picked:
        state.edit(lambda entry: entry.place(hole, colour))
        return
    state.edit(lambda entry: entry.move_to(hole))
    if not state.is_one_click:
        state.say(_("First pick a coloured peg, or type its number."))


def double_press(state: State, spot: Spot) -> None:
    colour = state.colour_at(spot)
    if state.is_one_click or not (colour and state.current_row) or state.is_open_hole(spot):
        press(state, spot)
    elif spot.area is Area.PALETTE:
        state.edit(lambda entry: entry.add(colour))
    else:
        state.edit(lambda entry: entry.place(spot.place, colour))


def drag(state: State, source: Spot, target: Spot | None) -> None:
    if not (colour := state.colour_at(source)):
        return
    if target and state.is_open_hole(target):
        if state.is_open_hole(source):
            state.edit(lambda entry: entry.swap(source.place, target.place))
        else:
            state.edit(lambda entry: entry.place(target.place, colour))
    elif state.is_open_hole(source):
        state.edit(lambda entry: entry.clear(source.place))


def type_digit(state: State, digit: str) -> None:
    palette = state.table.record.rules.palette
    if digit in tuple(palette):
        state.edit(lambda entry: entry.type(digit))
    else:
        keys = [key for colour in palette for key in DIGITS if state.colour_of_key(key) == colour]
        keys = keys or list(labels(palette))
        told = _("The colours go from {first} to {last}.", first=keys[0], last=keys[-1])
        state.say(told, is_problem=True)


def press_key(state: State, name: str) -> None:
    if state.panel and state.panel.press_key(name):
        return
    if name == "enter":
        state.send()
    elif state.current_row:
        state.edit(_KEYS[name])
