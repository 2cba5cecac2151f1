"""All that the Session knows, as one frozen value, and the small steps that features build on."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from functools import cached_property, partial
from random import Random
from typing import Any, NamedTuple, TypeVar

from codebreaker.coach.asking import Answer, Question
from codebreaker.core.colours import Colour
from codebreaker.core.errors import ContradictionError, GameError
from codebreaker.core.peg_sets import USUAL_PEGS
from codebreaker.play.entry import Entry, Playable
from codebreaker.play.settings import Settings
from codebreaker.play.sources import Sources
from codebreaker.session import registry, screen
from codebreaker.session.commands import Command, Storage
from codebreaker.session.effects import Effect, Need, Store, Then
from codebreaker.session.platform import Platform
from codebreaker.session.scenes import NO_LIGHTS, Activity, Lights, Notice, Scene
from codebreaker.session.spots import Spot
from codebreaker.store.games import Games
from codebreaker.store.trouble import Trouble
from codebreaker.words.wording import Wording, first_known

T = TypeVar("T")
SomeScene = TypeVar("SomeScene", bound=Scene)


class Stored:
    """What is in the store, until that next changes. Each thing is read when it is first wanted."""

    def __init__(self, games: Games) -> None:
        self._games = games
        self._read: dict[Hashable, Any] = {}

    def read(self, query: Callable[..., T], *arguments: Hashable) -> T:
        key = query, arguments
        if key not in self._read:
            self._read[key] = query(self._games, *arguments)
        found: T = self._read[key]
        return found


class World(NamedTuple):
    """Handed in with every message: the clock, the dice and the store."""

    now: datetime
    ticks: float
    in_zone: Callable[[datetime], datetime]
    seed: int
    stored: Stored
    trouble: Trouble | None


@dataclass(frozen=True)
class Model:
    platform: Platform
    world: World
    settings: Settings

    # The place, which is kept for the next start. Panels that were put away in this activity are
    # on the shelf, so that each can come back as it was.
    activity: Activity[Any]
    panel: Scene | None = None
    shelf: tuple[Scene, ...] = ()
    # The day on which the player last chose something to do.
    opened_on: date = date.max

    # Each lies over the one before.
    dialogs: tuple[Scene, ...] = ()
    # Shown in place of the status until the next command, and whether that one was refused.
    notice: Notice | None = None
    is_refused: bool = False
    # Words at a row, which stay until the next row is played.
    explained: Lights = NO_LIGHTS
    picked: Colour | None = None
    # The piece that the menu or a key is for.
    pointed_at: Spot | None = None
    # The scene of the last tap, by which the second of a double tap is known to be too late.
    tapped_in: str = ""
    is_in_view: bool = True
    storage: Storage = Storage("lasting")
    dismissed: Trouble | None = None

    # Answers, or the errors in their place, to the questions that are still needed.
    answers: Mapping[Question[Any], object] = field(default_factory=dict)
    # One question that the last command waits for, and the input that has come meanwhile.
    errand: Need | None = None
    ahead: tuple[Command, ...] = ()
    # The part of an export or an import that is done, while one runs.
    progress: float | None = None
    # What to do with the front end's answer to an effect.
    on_reply: Then | None = None
    # Those of this update so far. `update` hands them out.
    effects: tuple[Effect, ...] = ()

    # The world

    @property
    def now(self) -> datetime:
        return self.world.now

    @property
    def today(self) -> date:
        return self.world.now.date()

    @property
    def is_new_day(self) -> bool:
        return self.today > self.opened_on

    @cached_property
    def sources(self) -> Sources:
        world = self.world
        dice = Random(world.seed).randrange
        return Sources(lambda: world.now, dice, lambda: world.ticks, world.in_zone)

    def new_key(self) -> str:
        return f"{self.sources.random_below(16**32):032x}"

    def read(self, query: Callable[..., T], *arguments: Hashable) -> T:
        """`query` is called with the store and these."""
        return self.world.stored.read(query, *arguments)

    @cached_property
    def say(self) -> Wording:
        is_for_programs, chosen = self.platform.is_for_programs, self.settings.peg_set
        tags = () if is_for_programs else (self.settings.language, *self.platform.languages)
        has_enough = len(chosen.names) >= self.play.position.rules.colours
        own = chosen if has_enough and not is_for_programs else USUAL_PEGS
        shown = (scene.pegs(self) for scene in reversed(self.scenes))
        return Wording(first_known(tags), next(filter(None, shown), own))

    # Scenes

    @property
    def play(self) -> Playable:
        play: Playable = self.activity.play
        return play

    @property
    def dialog(self) -> Scene | None:
        return self.dialogs[-1] if self.dialogs else None

    @property
    def scenes(self) -> tuple[Scene, ...]:
        """From the bottom up."""
        return (self.activity, *filter(None, [self.panel]), *self.dialogs)

    @property
    def scene_name(self) -> str:
        """It changes whenever a control in the same place may have come to mean something else."""
        shown = self.dialogs or self.scenes
        key = "" if self.dialogs else self.play.key
        return "/".join((key, *(f"{type(each).__name__}:{each.stage}" for each in shown)))

    @property
    def is_one_click(self) -> bool:
        chosen = self.settings.one_click
        return self.platform.takes_touch if chosen is None else chosen

    def find(self, kind: type[SomeScene]) -> SomeScene | None:
        """The uppermost of that kind, or else one that was put away."""
        known = reversed((*self.shelf, *self.scenes))
        return next((scene for scene in known if isinstance(scene, kind)), None)

    def with_scene(self, kind: type[Scene], change: Callable[[Any], Any]) -> Model:
        """If it has closed meanwhile, nothing changes."""
        for depth, dialog in reversed(list(enumerate(self.dialogs))):
            if type(dialog) is kind:
                changed = (*self.dialogs[:depth], change(dialog), *self.dialogs[depth + 1 :])
                return replace(self, dialogs=changed)
        if type(self.panel) is kind:
            return replace(self, panel=change(self.panel))
        return (
            replace(self, activity=change(self.activity)) if type(self.activity) is kind else self
        )

    def open(self, activity: Activity[Any]) -> Model:
        """Leave all that belongs to the activity before."""
        left = self.activity.settle(replace(self, is_in_view=False))
        return replace(
            self,
            activity=activity,
            panel=None,
            shelf=(),
            dialogs=(),
            explained=NO_LIGHTS,
            picked=None,
            # The new one may ask the same, and must hear the answer arrive.
            answers={},
            errand=None,
            opened_on=self.today,
            effects=left.effects,
        )

    def show_panel(self, panel: Scene | None) -> Model:
        put_away = {type(each): each for each in (*self.shelf, self.panel) if each}
        shelf = tuple(each for each in put_away.values() if type(each) is not type(panel))
        # A phone has no room for both a panel and the words at a row.
        explained = NO_LIGHTS if panel else self.explained
        return replace(self, panel=panel, shelf=shelf, explained=explained)

    def show_dialog(self, dialog: Scene) -> Model:
        """In place of any that are open."""
        return replace(self, dialogs=(dialog,))

    def push_dialog(self, dialog: Scene) -> Model:
        """Over those that are open, to which closing it returns."""
        beneath = (each for each in self.dialogs if type(each) is not type(dialog))
        return replace(self, dialogs=(*beneath, dialog))

    def close(self) -> Model:
        """The uppermost scene, and no other."""
        if self.dialogs:
            return replace(self, dialogs=self.dialogs[:-1])
        return self.show_panel(None) if self.panel else self.activity.close(self)

    def toggle_panel(self, panel: Scene) -> Model:
        """A line that is typed again asks to see it again."""
        is_open = type(self.panel) is type(panel) and not self.platform.takes_lines
        return self.show_panel(None if is_open else panel)

    def refuse(self, error: GameError) -> Model:
        """Raising the error does the same, but drops any change made so far."""
        lights = NO_LIGHTS
        if isinstance(error, ContradictionError):
            lights = registry.explaining.why_not(self.say, error.guess, self.play.position.rows)
        notice = Notice(self.say.message(error.message), True, lights)
        return replace(self, notice=notice, is_refused=True)

    def tell(self, text: str, *, is_problem: bool = False) -> Model:
        return replace(self, notice=Notice(text, is_problem))

    def edit(self, change: Callable[[Entry], Entry]) -> Model:
        """Change the row that is being filled in."""
        return self.activity.edit(self, change(self.play.entry))

    # Effects

    def do(self, effect: Effect) -> Model:
        return replace(self, effects=(*self.effects, effect))

    def store(self, job: Callable[[Games], Any], then: Then | None = None) -> Model:
        return self.do(Store(job, then))

    def request(self, effect: screen.Effect, then: Then) -> Model:
        """Of the front end. `then` is given the command that answers it."""
        return replace(self.do(effect), on_reply=then)

    def choose(self, **settings: Any) -> Model:
        """Change settings, and store them."""
        new = {name: new for name, new in settings.items() if getattr(self.settings, name) != new}
        changed = replace(self, settings=replace(self.settings, **new))
        return changed.store(partial(_store_settings, new)) if new else self

    # The coach

    def needs(self) -> Iterator[Need]:
        yield from filter(None, [self.errand])
        for scene in self.scenes:
            yield from scene.needs(self)

    def wait_for(self, question: Question[Answer], then: Callable[[Model, Answer], Model]) -> Model:
        """Pegs and keys wait until `then` has had the answer."""
        return replace(self, errand=Need(question, then, blocks=True))

    def is_answered(self, question: Question[Any]) -> bool:
        return question in self.answers and not isinstance(self.answers[question], GameError)

    def answer(self, question: Question[Answer]) -> Answer | None:
        found: Any = self.answers.get(question)
        return None if isinstance(found, GameError) else found

    @cached_property
    def is_waiting(self) -> bool:
        """Whether play cannot go on until the coach has answered."""
        is_due = (need.blocks and need.question not in self.answers for need in self.needs())
        return bool(self.errand) or any(is_due)


def _store_settings(settings: dict[str, Any], games: Games) -> None:
    for name, value in settings.items():
        games.set_setting(name, str(value))
