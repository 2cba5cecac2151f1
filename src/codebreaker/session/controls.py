"""Makes the parts of a Screen, and remembers what each of its controls does."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

from codebreaker.core.marks import Marks
from codebreaker.session.screen import (
    Button,
    Card,
    Cell,
    Choice,
    Effect,
    Field,
    Option,
    Picture,
    Pictures,
    Piece,
    Span,
    Switch,
    TableLine,
    Text,
    TextRole,
)
from codebreaker.words.pegs import code_text, marks_text, parts

T = TypeVar("T")
Run: TypeAlias = Callable[[], object]
Role: TypeAlias = Literal["", "primary", "link"]


class Action(NamedTuple):
    """Something that can be asked for whether or not its button is in sight."""

    button: Button
    run: Run


class Controls:
    """A new one is filled in with each Screen, so a control that has gone does nothing."""

    def __init__(self, actions: Mapping[str, Action]) -> None:
        self.actions = actions
        self.presses = {id: each.run for id, each in actions.items() if each.button.enabled}
        self.changes: dict[str, Callable[[str], object]] = {}

    def action(self, id: str, role: Role = "") -> Button:
        return self.actions[id].button._replace(role=role)

    def button(self, id: str, label: str, run: Run, role: Role = "", **more: Any) -> Button:
        button = Button(id, label, role, **more)
        if button.enabled:
            self.presses[id] = run
        return button

    def starter(
        self,
        id: str,
        label: str,
        effect: Effect,
        effects: list[Effect],
        role: Role = "",
        **more: Any,
    ) -> Button:
        """A button that does nothing but add this effect."""
        return self.button(id, label, lambda: effects.append(effect), role, starts=effect, **more)

    def piece(self, piece: Piece, run: Run) -> Piece:
        self.presses[piece.id] = run
        return piece

    def line(
        self, id: str, cells: tuple[Cell, ...], run: Run, name: str = "", selected: bool = False
    ) -> TableLine:
        self.presses[id] = run
        return TableLine(cells, id, name or ", ".join(cell.text for cell in cells), selected)

    def choice(
        self,
        id: str,
        label: str,
        names: Mapping[T, str],
        chosen: T,
        choose: Callable[[T], object],
        spoken: Callable[[T], str] | None = None,
    ) -> Choice:
        """With `spoken`, which says each option in full, it is a line of small buttons."""
        keys = {
            value: str(value if isinstance(value, str | int) else place)
            for place, value in enumerate(names, 1)
        }
        values = {key: value for value, key in keys.items()}
        self.changes[id] = lambda key: choose(values[key]) if key in values else None
        options = tuple(
            Option(keys[value], name, spoken(value) if spoken else "")
            for value, name in names.items()
        )
        return Choice(id, label, options, keys[chosen], inline=spoken is not None)

    def switch(self, id: str, label: str, on: bool, turn: Callable[[bool], object]) -> Switch:
        self.changes[id] = lambda value: turn(value == "on")
        return Switch(id, label, on)

    def field(self, field: Field, change: Callable[[str], object]) -> Field:
        self.changes[field.id] = change
        return field


def text(sentence: str, role: TextRole = "", id: str = "") -> Text:
    spans = tuple(Span(*part) for part in parts(sentence))
    plain = "".join(span.text for span in spans)
    return Text(plain, role, id, spans if any(span.peg for span in spans) else ())


def spoken(card: Card) -> str:
    """Its words and rows of pegs, for a screen reader."""
    said: list[str] = []
    for block in card.blocks:
        if isinstance(block, Text):
            said.append(block.text)
        elif isinstance(block, Pictures):
            said += (each.name for each in block.pictures)
    return "\n".join(said)


def picture(code: str, marks: Marks | None = None, caption: str = "") -> Picture:
    name = f"{code_text(code)}. {marks_text(marks)}" if marks else code_text(code)
    return Picture(code, name, marks and marks.drawn, caption)
