"""What a view draws with. It notes what each control does, and what the view asks and points at."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypeVar

from codebreaker.coach.asking import Answer, Question
from codebreaker.core.deferred import DeferredModule
from codebreaker.core.errors import GameError
from codebreaker.core.marks import Marks
from codebreaker.session.effects import Step, Then
from codebreaker.session.model import Model
from codebreaker.session.scenes import NO_LIGHTS, Lights
from codebreaker.session.screen import (
    Ask,
    Button,
    Card,
    Cell,
    Choice,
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
from codebreaker.words.wording import Wording

if TYPE_CHECKING:
    from codebreaker.engine import kernel_cache
else:
    kernel_cache = DeferredModule("codebreaker.engine.kernel_cache")

T = TypeVar("T")
Role: TypeAlias = Literal["", "primary", "main", "link"]


class Ui:
    """One is made for each drawing, and a view changes nothing else."""

    def __init__(self, model: Model, say: Wording, actions: Mapping[str, Button]) -> None:
        self.model, self.say, self.actions = model, say, actions
        self.presses: dict[str, Step] = {}
        self.changes: dict[str, Then] = {}
        self.asked: list[Question[Any]] = []
        self.lights = NO_LIGHTS
        self.news: list[str] = []
        self.titles: tuple[str, str] | None = None

    # Controls

    def action(self, id: str, role: Role = "", label: str = "") -> Button:
        """One from the table of actions."""
        button = self.actions[id]
        return button._replace(role=role, label=label or button.label)

    def button(self, id: str, label: str, step: Step, role: Role = "", **more: Any) -> Button:
        button = Button(id, label, role, **more)
        if button.enabled:
            self.presses[id] = step
        return button

    def starter(
        self, id: str, label: str, effect: Ask, role: Role = "", also: Step = lambda model: model
    ) -> Button:
        return self.button(id, label, lambda model: also(model).do(effect), role, starts=effect)

    def piece(self, piece: Piece, step: Step) -> Piece:
        self.presses[piece.id] = step
        return piece

    def line(
        self, id: str, cells: tuple[Cell, ...], step: Step, name: str = "", selected: bool = False
    ) -> TableLine:
        self.presses[id] = step
        return TableLine(cells, id, name or ", ".join(cell.text for cell in cells), selected)

    def choice(
        self,
        id: str,
        label: str,
        names: Mapping[T, str],
        chosen: T,
        choose: Callable[[Model, T], Model],
        spoken: Callable[[T], str] | None = None,
    ) -> Choice:
        """With `spoken`, which says each option in full, it is a line of small buttons."""
        keys = {
            value: str(value if isinstance(value, str | int) else place)
            for place, value in enumerate(names, 1)
        }
        values = {key: value for value, key in keys.items()}
        self.changes[id] = lambda model, key: choose(model, values[key]) if key in values else model
        options = tuple(
            Option(keys[value], name, spoken(value) if spoken else "")
            for value, name in names.items()
        )
        return Choice(id, label, options, keys[chosen], inline=spoken is not None)

    def switch(self, id: str, label: str, on: bool, turn: Callable[[Model, bool], Model]) -> Switch:
        self.changes[id] = lambda model, value: turn(model, value == "on")
        return Switch(id, label, on)

    def field(self, field: Field, change: Callable[[Model, str], Model]) -> Field:
        self.changes[field.id] = change
        return field

    # The coach

    def ask(self, question: Question[Answer]) -> Answer | None:
        """None until the answer is there. It is asked for as long as it is drawn."""
        self.asked.append(question)
        return self.model.answer(question)

    def failure(self) -> str:
        """Why an answer that was asked for is not coming, if one is not."""
        outcomes = map(self.model.answers.get, self.asked)
        return next((self.say.message(x.message) for x in outcomes if isinstance(x, GameError)), "")

    def thinking(self) -> str:
        """What to say in place of an answer."""
        model, say = self.model, self.say
        if failure := self.failure():
            return failure
        is_ready = model.platform.has_built_coach or kernel_cache.is_compiled()
        return say("Thinking…") if is_ready else say("Getting ready to think. This happens once…")

    # Beyond its own blocks

    def point(self, lights: Lights) -> None:
        self.lights |= lights

    def title(self, headline: str, caption: str = "") -> None:
        """In place of the activity's."""
        self.titles = headline, caption

    def announce(self, news: str | Card) -> None:
        """A screen reader hears it when it is new."""
        self.news.append(news if isinstance(news, str) else _spoken(news))

    def problem(self, error: GameError) -> Text:
        """Why what has been typed or chosen in a dialog will not do."""
        self.announce(said := self.say.message(error.message))
        return Text(said, "problem", "note")


def text(say: Wording, sentence: str, role: TextRole = "", id: str = "") -> Text:
    """With its colours drawn as pegs."""
    spans = tuple(Span(*part) for part in parts(say, sentence))
    plain = "".join(span.text for span in spans)
    return Text(plain, role, id, spans if any(span.peg for span in spans) else ())


def picture(say: Wording, code: str, marks: Marks | None = None, caption: str = "") -> Picture:
    name = f"{code_text(say, code)}. {marks_text(say, marks)}" if marks else code_text(say, code)
    return Picture(code, name, marks and marks.drawn, caption)


def _spoken(card: Card) -> str:
    said: list[str] = []
    for block in card.blocks:
        if isinstance(block, Text):
            said.append(block.text)
        elif isinstance(block, Pictures):
            said += (each.name for each in block.pictures)
    return "\n".join(said)
