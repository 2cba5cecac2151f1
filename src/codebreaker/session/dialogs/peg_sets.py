"""Choosing a set of pegs, and keeping sets of one's own."""

from collections.abc import Callable, Iterator

from codebreaker.core.colours import DIGITS
from codebreaker.core.errors import BadInputError
from codebreaker.core.peg_sets import READY_MADE, USUAL_PEGS, PegSet
from codebreaker.notation.sets import parse_set
from codebreaker.session.controls import Controls, picture
from codebreaker.session.screen import Block, Choice, Field, Panel, Pictures, Text
from codebreaker.session.state import State, View
from codebreaker.words.language import _, said
from codebreaker.words.sets import set_name


def set_choice(
    ui: Controls, state: State, id: str, chosen: PegSet, choose: Callable[[PegSet], object]
) -> Choice:
    """The usual pegs, the ready-made sets and the player's own."""
    offered = USUAL_PEGS, *READY_MADE.values(), *state.table.settings.kept_sets, chosen
    return ui.choice(id, _("Pegs"), {pegs: set_name(pegs) for pegs in offered}, chosen, choose)


class SetEditor(View):
    """`choose` is given the set that is to be used, and then the dialog `back` returns."""

    def __init__(
        self, state: State, pegs: PegSet, choose: Callable[[PegSet], object], back: View | None
    ) -> None:
        super().__init__(state)
        self._choose, self._back = choose, back
        self._start_from(pegs)

    def _start_from(self, pegs: PegSet) -> None:
        self._type(str(pegs) if pegs.has_characters else ", ".join(pegs.names))

    def _type(self, typed: str) -> None:
        self._typed, self._problem = typed, ""
        try:
            self.pegs = parse_set(typed)
        except BadInputError as error:
            self._problem = said(error.message)

    def make(self, ui: Controls) -> Panel:
        self.news = self._problem
        buttons = [ui.button("use-set", _("Use"), self._use, "primary", enabled=not self._problem)]
        if not self._problem and self.pegs in self.table.settings.kept_sets:
            buttons.insert(0, ui.button("forget-set", _("Forget this set"), self._forget))
        return Panel("set-editor", _("Your Own Pegs"), tuple(self._blocks(ui)), tuple(buttons))

    def _blocks(self, ui: Controls) -> Iterator[Block]:
        assert self.pegs
        yield set_choice(ui, self.state, "start-from", self.pegs, self._start_from)
        yield ui.field(Field("peg-names", _("Names"), "text", self._typed), self._type)
        yield Text(_("Letters or digits such as ABCDEF, or names between commas."), "small")
        if self._problem:
            yield Text(self._problem, "problem", "note")
        else:
            yield Pictures((picture(DIGITS[: len(self.pegs.names)]),))
            yield Text(_("A set that you use is kept for next time."), "small", "note")

    def _use(self) -> None:
        assert self.pegs
        if self.pegs not in (USUAL_PEGS, *READY_MADE.values()):
            self.table.settings.keep_set(self.pegs)
        self.state.dialog = self._back
        self._choose(self.pegs)

    def _forget(self) -> None:
        assert self.pegs
        self.table.settings.forget_set(self.pegs)
