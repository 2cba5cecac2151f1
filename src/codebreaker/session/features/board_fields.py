"""Choosing a board in a dialog: a named one, or any size."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple, Self

from codebreaker.core.errors import RulesError
from codebreaker.core.message import Message
from codebreaker.core.rules import ATTEMPTS, COLOURS, NAMED_RULES, PEGS, Rules
from codebreaker.session.model import Model
from codebreaker.session.screen import Block, Field
from codebreaker.session.ui import Ui
from codebreaker.words.kinds import board_name

_CUSTOM = "custom"


class BoardFields(NamedTuple):
    name: str
    # As they are typed.
    pegs: str
    colours: str
    attempts: str
    repeats: bool

    @classmethod
    def of(cls, rules: Rules) -> Self:
        pegs, colours, attempts = map(str, (rules.pegs, rules.colours, rules.attempts))
        return cls(rules.name or _CUSTOM, pegs, colours, attempts, rules.repeats)

    def rules(self) -> Rules:
        """Raises if they are impossible, naming what was typed."""
        if self.name != _CUSTOM:
            return NAMED_RULES[self.name]
        typed = [each.strip()[:9] for each in (self.pegs, self.colours, self.attempts)]
        if not all(typed):
            raise RulesError(Message("Give the board’s pegs, colours and attempts as numbers."))
        sizes: list[Any] = [int(each) if each.isdecimal() else each for each in typed]
        return Rules(sizes[0], sizes[1], sizes[2], self.repeats)

    def blocks(self, ui: Ui, keep: Callable[[Model, "BoardFields"], Model]) -> Iterator[Block]:
        def change(field: str, model: Model, value: Any) -> Model:
            return keep(model, self._replace(**{field: value}))

        say = ui.say
        boards = {
            name: f"{board_name(say, rules)} ({rules.pegs} × {rules.colours})"
            for name, rules in NAMED_RULES.items()
        }
        boards[_CUSTOM] = say("Custom")
        yield ui.choice("board", say("Board"), boards, self.name, partial(change, "name"))
        if self.name != _CUSTOM:
            return
        for id, label, allowed in (
            ("pegs", say("Pegs"), PEGS),
            ("colours", say("Colours"), COLOURS),
            ("attempts", say("Attempts"), ATTEMPTS),
        ):
            field = Field(id, label, "number", getattr(self, id), str(allowed[0]), str(allowed[-1]))
            yield ui.field(field, partial(change, id))
        turn = partial(change, "repeats")
        yield ui.switch("repeats", say("A colour may repeat"), self.repeats, turn)
