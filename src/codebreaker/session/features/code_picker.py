"""A row of holes and a row of pegs, for entering a secret in a dialog."""

from collections.abc import Callable
from dataclasses import dataclass

from codebreaker.core.colours import Colour
from codebreaker.play.entry import Entry
from codebreaker.session.model import Model
from codebreaker.session.scenes import Scene
from codebreaker.session.screen import Grid, Piece, PieceLine
from codebreaker.session.ui import Ui
from codebreaker.words.pegs import palette_peg_name, secret_peg_name

_KEYS: dict[str, Callable[[Entry], Entry]] = {
    "backspace": Entry.backspace,
    "delete": Entry.backspace,
    "left": lambda entry: entry.step(-1),
    "right": lambda entry: entry.step(1),
}


@dataclass(frozen=True)
class WithCodePicker(Scene):
    """A press on a peg fills the ringed hole, and the ring moves on."""

    secret: Entry | None

    def picker(self, ui: Ui, entry: Entry) -> Grid:
        say = ui.say
        holes = tuple(
            ui.piece(
                Piece(
                    f"code-hole-{place + 1}",
                    peg,
                    secret_peg_name(say, place + 1, peg),
                    ringed=place == entry.hole,
                ),
                self.changing(secret=entry.move_to(place)),
            )
            for place, peg in enumerate(entry.draft.pegs)
        )
        pegs = tuple(
            ui.piece(
                Piece(f"code-peg-{place}", colour, palette_peg_name(say, colour)),
                self.changing(secret=entry.type(colour)),
            )
            for place, colour in enumerate(entry.rules.palette, 1)
        )
        return Grid("code", say("The secret"), (PieceLine("", holes), PieceLine("", pegs)))

    def type_peg(self, model: Model, colour: Colour) -> Model | None:
        if self.secret and colour in tuple(self.secret.rules.palette):
            return self.change(model, secret=self.secret.type(colour))
        return None

    def press_key(self, model: Model, name: str) -> Model | None:
        if self.secret and name in _KEYS:
            return self.change(model, secret=_KEYS[name](self.secret))
        return None
