"""A row of holes and a row of pegs, for entering a secret."""

from functools import partial

from codebreaker.core.colours import Code
from codebreaker.core.draft import Draft
from codebreaker.core.rules import Rules
from codebreaker.play.entry import Entry
from codebreaker.session.controls import Controls
from codebreaker.session.screen import Grid, Piece, PieceLine
from codebreaker.words.language import _
from codebreaker.words.pegs import palette_peg_name, secret_peg_name


class CodePicker:
    """A press on a peg fills the ringed hole, and the ring moves on."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._entry = Entry(rules, Draft.blank(rules.pegs), lambda draft: None)

    @property
    def code(self) -> Code | None:
        return self._entry.draft.code

    def make(self, ui: Controls) -> Grid:
        entry = self._entry
        holes = tuple(
            ui.piece(
                Piece(
                    f"code-hole-{place + 1}",
                    peg,
                    secret_peg_name(place + 1, peg),
                    ringed=place == entry.cursor,
                ),
                partial(entry.move_to, place),
            )
            for place, peg in enumerate(entry.draft.pegs)
        )
        pegs = tuple(
            ui.piece(
                Piece(f"code-peg-{place}", colour, palette_peg_name(colour)),
                partial(entry.type, colour),
            )
            for place, colour in enumerate(self.rules.palette, 1)
        )
        return Grid("code", _("The secret"), (PieceLine("", holes), PieceLine("", pegs)))

    def type_digit(self, digit: str) -> None:
        if digit in tuple(self.rules.palette):
            self._entry.type(digit)

    def press_key(self, name: str) -> bool:
        if name in ("backspace", "delete"):
            self._entry.backspace()
        elif name in ("left", "right"):
            self._entry.move_to(self._entry.cursor + (1 if name == "right" else -1))
        else:
            return False
        return True
