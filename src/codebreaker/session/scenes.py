"""What a feature is made of: an activity on the board, a panel beside it or a dialog over it.

Each is a frozen value. An activity and a panel are kept for the next start, so their fields hold
plain data, and no functions.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar

from codebreaker.core.colours import Code, Colour
from codebreaker.core.errors import IllegalMoveError
from codebreaker.core.marks import Marks
from codebreaker.core.message import Message
from codebreaker.core.peg_sets import PegSet
from codebreaker.core.version import NAME
from codebreaker.notation.codes import parse_code
from codebreaker.play.entry import Entry, Playable
from codebreaker.session.effects import Need, Step, Then, Timer
from codebreaker.session.resuming import place_text, stored_place
from codebreaker.session.screen import (
    Badge,
    Block,
    BoardShape,
    Button,
    Facts,
    MarkCounter,
    Panel,
    Tone,
)
from codebreaker.session.spots import Spot
from codebreaker.words.wording import Wording

if TYPE_CHECKING:
    from codebreaker.session.model import Model
    from codebreaker.session.ui import Ui

Play = TypeVar("Play", bound=Playable)


@dataclass(frozen=True)
class Lights:
    """What is pointed out on the board, by the number of the row."""

    rows: Mapping[int, Tone] = field(default_factory=dict)
    # Each a row and a hole, counting from 1.
    pegs: frozenset[tuple[int, int]] = frozenset()
    marks: frozenset[int] = frozenset()
    remarks: Mapping[int, str] = field(default_factory=dict)
    would_be: Mapping[int, Marks] = field(default_factory=dict)
    badges: Mapping[int, Badge] = field(default_factory=dict)
    counters: Mapping[int, tuple[MarkCounter, ...]] = field(default_factory=dict)

    def __or__(self, other: Lights) -> Lights:
        return Lights(
            {**self.rows, **other.rows},
            self.pegs | other.pegs,
            self.marks | other.marks,
            {**self.remarks, **other.remarks},
            {**self.would_be, **other.would_be},
            {**self.badges, **other.badges},
            {**self.counters, **other.counters},
        )

    @property
    def spoken_of(self) -> set[int]:
        return {*self.rows, *self.marks, *self.remarks, *self.counters, *(x for x, _ in self.pegs)}


NO_LIGHTS = Lights()


class Notice(NamedTuple):
    """The line below the board."""

    text: str
    is_problem: bool = False
    lights: Lights = NO_LIGHTS
    # More than fits a line, in answer to one that was typed.
    blocks: tuple[Block, ...] = ()


class Shareable(NamedTuple):
    text: str
    # What to say if it went to the clipboard.
    if_copied: str
    # The part of it that `play --game` opens.
    opener: str = ""


@dataclass(frozen=True)
class Scene:
    # The action that shows and hides it, if one does.
    action: ClassVar[str] = ""

    def view(self, ui: Ui) -> Panel | None:
        raise NotImplementedError

    def applies(self, model: Model) -> bool:
        """It closes by itself once this is false."""
        return True

    @property
    def stage(self) -> object:
        """When this changes its controls mean something new, so a late tap does nothing."""
        return ""

    def pegs(self, model: Model) -> PegSet | None:
        """The set that the whole Screen is shown in meanwhile, if it is not the player's."""
        return None

    def needs(self, model: Model) -> Iterable[Need]:
        """Besides what its view asks for."""
        return ()

    def timer(self, model: Model) -> Timer | None:
        return None

    # Each of these returns None if the input means nothing here.

    def press_row(self, model: Model, spot: Spot) -> Model | None:
        """A press on a piece of a row that has its marks."""
        return None

    def press_key(self, model: Model, name: str) -> Model | None:
        return None

    def type_peg(self, model: Model, colour: Colour) -> Model | None:
        """For a dialog, which takes the keys from the board."""
        return None

    def change(self, model: Model, **values: Any) -> Model:
        """Give the open scene of this kind new values."""
        return model.with_scene(type(self), lambda scene: replace(scene, **values))

    def changing(self, **values: Any) -> Step:
        return lambda model: self.change(model, **values)

    def setter(self, name: str) -> Then:
        return lambda model, value: self.change(model, **{name: value})


@dataclass(frozen=True)
class Activity(Scene, Generic[Play]):
    """What the player is doing. Its `view` is the panel that shows when no other is open."""

    play: Play
    # Whether its key is that of a stored record, which then is the current one.
    is_recorded: ClassVar[bool] = False
    # Whether, though it is not, a program that asks for the game in progress is given this.
    is_game: ClassVar[bool] = False

    # What it shows

    def view(self, ui: Ui) -> Panel | None:
        return None

    def status(self, ui: Ui) -> Notice:
        """What is said when there is no news."""
        raise NotImplementedError

    def headline(self, ui: Ui) -> str:
        return NAME

    def caption(self, ui: Ui) -> str:
        return ""

    def tools(self, ui: Ui) -> tuple[Button, ...]:
        has_undo = ui.model.platform.takes_touch and self.play.current_row
        return (ui.action("undo"),) if has_undo else ()

    def offers(self, ui: Ui) -> tuple[Button, ...]:
        """The one button that the moment calls for."""
        return ()

    def secret(self, model: Model) -> Code | None:
        """Once the player may see it."""
        return None

    def facts(self, ui: Ui) -> Facts:
        position = self.play.position
        return Facts(
            rows=tuple((guess, str(marks)) for guess, marks in position.rows),
            status=position.status.value,
            secret=self.secret(ui.model) if position.is_over else None,
            guess=self.play.entry.draft.code if self.play.current_row else None,
        )

    def shareable(self, model: Model) -> Shareable | None:
        return None

    def what_to_type(self, model: Model, say: Wording) -> str:
        return ""

    def ok_label(self, say: Wording) -> str:
        return say("OK")

    @property
    def board_shape(self) -> BoardShape:
        return "rows"

    @property
    def board_key(self) -> str:
        """Only the moves on one board are animated."""
        return self.play.key

    # What it takes

    @property
    def takes_pegs(self) -> bool:
        return self.play.current_row is not None

    @property
    def takes_replies(self) -> bool:
        """Whether OK replies to what is shown, and so must never be pressed ahead."""
        return False

    @property
    def can_undo(self) -> bool:
        return self.play.entry.can_undo

    def actions(self, model: Model) -> Mapping[str, Callable[..., Model]]:
        """What those actions of the table do that differ by activity. The rest are disabled."""
        return {}

    def refusal(self, model: Model, action: str) -> Message:
        """Why an action is disabled, for whoever types its name."""
        return Message("That is not part of practice. Answer, skip this one, or stop.")

    def edit(self, model: Model, entry: Entry) -> Model:
        """The row that is being filled in has changed."""
        return self.change(model, play=self.play.with_entry(entry))

    def undo(self, model: Model) -> Model:
        return self.edit(model, self.play.entry.undo())

    def send(self, model: Model) -> Model:
        """OK."""
        raise NotImplementedError

    def take_line(self, model: Model, line: str) -> Model:
        """A typed line that is no command."""
        if not self.takes_pegs:
            raise IllegalMoveError(
                Message("No row is wanted now. Type a line from above, or help.")
            )
        guess = parse_code(line, self.play.position.rules, model.say.pegs)
        # Checked first, so that a refused guess leaves the row as it was.
        self.play.position.check(guess)
        model = self.edit(model, self.play.entry.fill(guess))
        return model.activity.send(model)

    def close(self, model: Model) -> Model:
        """The cross of its own panel."""
        return model

    # What happens to it

    def follow(self, model: Model) -> Model:
        """Another tab, window or import has written to the store."""
        twin, *_panels = model.read(stored_place) or (None,)
        is_twin = isinstance(twin, type(self)) and twin.play.key == self.play.key
        is_ahead = is_twin and place_text((twin,)) != place_text((self,))
        return replace(model, activity=twin) if twin and is_ahead else model

    def settle(self, model: Model) -> Model:
        """After every update, and once more out of view as it is left."""
        return model
