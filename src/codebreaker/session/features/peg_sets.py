"""Choosing a set of pegs, and keeping sets of one's own."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

from codebreaker.core.colours import DIGITS
from codebreaker.core.errors import BadInputError
from codebreaker.core.peg_sets import READY_MADE, USUAL_PEGS, PegSet
from codebreaker.notation.sets import parse_set
from codebreaker.session.model import Model
from codebreaker.session.scenes import Scene
from codebreaker.session.screen import Block, Choice, Field, Panel, Pictures, Text
from codebreaker.session.ui import Ui, picture
from codebreaker.store.games import Games
from codebreaker.words.pegs import set_name

Choose: TypeAlias = Callable[[Model, PegSet], Model]


def set_choice(ui: Ui, id: str, chosen: PegSet, choose: Choose) -> Choice:
    """The usual pegs, the ready-made sets and the player's own."""
    say, offered = ui.say, (USUAL_PEGS, *READY_MADE.values(), *ui.model.read(Games.sets), chosen)
    return ui.choice(
        id, say("Pegs"), {pegs: set_name(say, pegs) for pegs in offered}, chosen, choose
    )


def edit_set(pegs: PegSet, choose: Choose, model: Model) -> Model:
    return model.push_dialog(SetEditor(choose, pegs, _as_typed(pegs)))


def _as_typed(pegs: PegSet) -> str:
    return str(pegs) if pegs.has_characters else ", ".join(pegs.names)


@dataclass(frozen=True)
class SetEditor(Scene):
    choose: Choose
    # The last that could be read.
    shown: PegSet
    typed: str

    def pegs(self, model: Model) -> PegSet:
        return self.shown

    def _type(self, model: Model, typed: str) -> Model:
        with suppress(BadInputError):
            model = self.change(model, shown=parse_set(typed))
        return self.change(model, typed=typed)

    def view(self, ui: Ui) -> Panel:
        say, pegs = ui.say, self.shown
        blocks: list[Block] = [
            set_choice(ui, "start-from", pegs, lambda model, it: self._type(model, _as_typed(it))),
            ui.field(Field("peg-names", say("Names"), "text", self.typed), self._type),
            Text(say("Letters or digits such as ABCDEF, or names between commas."), "small"),
        ]
        try:
            parse_set(self.typed)
        except BadInputError as error:
            blocks.append(ui.problem(error))
            is_sound = False
        else:
            blocks.append(Pictures((picture(say, DIGITS[: len(pegs.names)]),)))
            blocks.append(Text(say("A set that you use is kept for next time."), "small", "note"))
            is_sound = True
        buttons = [ui.button("use-set", say("Use"), self._use, "primary", enabled=is_sound)]
        if is_sound and pegs in ui.model.read(Games.sets):
            buttons.insert(0, ui.button("forget-set", say("Forget this set"), self._forget))
        return Panel("set-editor", say("Your Own Pegs"), tuple(blocks), tuple(buttons))

    def _use(self, model: Model) -> Model:
        def go_back(model: Model, _kept: object) -> Model:
            return self.choose(model.close(), self.shown)

        if self.shown in (USUAL_PEGS, *READY_MADE.values()):
            return go_back(model, None)
        return model.store(partial(Games.keep_set, pegs=self.shown), go_back)

    def _forget(self, model: Model) -> Model:
        model = model.store(partial(Games.forget_set, pegs=self.shown))
        return model.choose(peg_set=USUAL_PEGS) if model.settings.peg_set == self.shown else model
