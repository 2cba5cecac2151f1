"""Plays a step: its tasks in turn, a reason and another try for each slip, and then its stars."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from codebreaker.coach.building import Build
from codebreaker.coach.questions import DealRace
from codebreaker.core.colours import Code
from codebreaker.core.message import Message
from codebreaker.play.entry import Entry, nothing_to_undo
from codebreaker.play.exercise import Exercise
from codebreaker.play.request import Request
from codebreaker.session import registry
from codebreaker.session.effects import Need
from codebreaker.session.features import starting
from codebreaker.session.features.about import how_to_place
from codebreaker.session.features.learn import progress
from codebreaker.session.features.learn.giving_marks import Mark
from codebreaker.session.features.learn.making_rows import Make, Race
from codebreaker.session.features.learn.path import ENOUGH_TO_PLAY, NAMES, STEPS, stage_of
from codebreaker.session.features.learn.tasks import Deal, Task
from codebreaker.session.features.marking import add_mark
from codebreaker.session.features.ticks import build_lights, ticks
from codebreaker.session.model import Model
from codebreaker.session.resuming import stored_place
from codebreaker.session.scenes import NO_LIGHTS, Activity, Lights, Notice
from codebreaker.session.screen import Block, Button, Card, Facts, Figure, Figures, Panel, Text
from codebreaker.session.ui import Ui, text
from codebreaker.store.belongings import MOST_STARS
from codebreaker.store.games import Games
from codebreaker.words.building import build_step_text
from codebreaker.words.pegs import code_pegs, plain
from codebreaker.words.typed import how_to_guess
from codebreaker.words.wording import Wording, joined, sentences

_SEEDS = 2**32


def begin(model: Model) -> Model:
    """Show me how."""
    return open_step(NAMES[0], model.choose(welcomed=True), is_welcome=True)


def start(model: Model, request: Request | None = None) -> Model:
    """Go on with the step in hand, or else with the next."""
    if learning := in_hand(model):
        return model.open(learning)
    return open_step(progress.next_step(progress.earned(model)), model)


def in_hand(model: Model) -> "Learning | None":
    """A program is opened on its game, so its step is only in the stored place."""
    known = model.activity, *(model.read(stored_place) or ())[:1]
    return next((x for x in known if isinstance(x, Learning) and not x.is_finished), None)


def open_step(name: str, model: Model, is_welcome: bool = False) -> Model:
    deal = STEPS[name][0].deal(model.new_key(), model.sources.random_below(_SEEDS))
    return model.open(Learning(deal.play, Dealt(*deal[1:]), name, is_welcome=is_welcome))


def _play_for_real(model: Model) -> Model:
    """The game that was waiting, such as a friend's challenge, or else a new one."""
    waiting = model.read(Games.current)
    return starting.start(model, Request(new=not waiting or bool(waiting.ended)))


def step_text(say: Wording, name: str) -> str:
    steps = list(stage_of(name).steps)
    return say("Step {number} of {steps}", number=steps.index(name) + 1, steps=len(steps))


def stars_text(say: Wording, stars: int, most: int) -> str:
    return say("{stars} of {most} stars", stars=stars, most=most)


class Dealt(NamedTuple):
    """The rest of a Deal, besides the board."""

    seed: int
    secret: Code
    to_beat: int


@dataclass(frozen=True)
class Learning(Activity[Exercise]):
    dealt: Dealt
    name: str
    # Which of the step's tasks is in hand, from 0.
    number: int = 0
    slips: int = 0
    # The last answer to this task, if it was wrong; or the one that finished it.
    wrong: str = ""
    right: str = ""
    # The row that a hint is building, and how many of its steps have been shown.
    build: Build | None = None
    built: int = 0
    had_hint: bool = False
    # Whether the player came by "Show me how", and so has a game waiting.
    is_welcome: bool = False

    def __post_init__(self) -> None:
        """A stored place with a task that has gone is passed over."""
        STEPS[self.name][self.number]

    @property
    def task(self) -> Task:
        return STEPS[self.name][self.number]

    @property
    def deal(self) -> Deal:
        return Deal(self.play, *self.dealt)

    @property
    def is_finished(self) -> bool:
        return bool(self.right) and self.number == len(STEPS[self.name]) - 1

    @property
    def is_lost(self) -> bool:
        return self.play.position.is_over and not self.right

    @property
    def is_open(self) -> bool:
        """Whether the task waits for an answer."""
        return not (self.right or self.is_lost)

    @property
    def stars(self) -> int:
        return max(1, MOST_STARS - self.slips)

    @property
    def stage(self) -> object:
        return self.number, self.dealt.seed, self.is_open

    @property
    def board_key(self) -> str:
        return f"{self.play.key}-{self.number}-{self.dealt.seed}"

    @property
    def takes_pegs(self) -> bool:
        return self.task.takes_pegs and self.is_open

    @property
    def takes_replies(self) -> bool:
        return not self.takes_pegs

    @property
    def can_undo(self) -> bool:
        return self.is_open and super().can_undo

    # What it shows

    def headline(self, ui: Ui) -> str:
        return ui.say.message(stage_of(self.name).title)

    def caption(self, ui: Ui) -> str:
        return joined(ui.say("Learn"), step_text(ui.say, self.name))

    def secret(self, model: Model) -> Code | None:
        return (
            self.dealt.secret if isinstance(self.task, Mark) or self.play.position.is_over else None
        )

    @property
    def _is_racing(self) -> bool:
        """A whole game needs the room, so it has a line in place of a card."""
        is_under_way = self.is_open and self.play.position.rows and not self.build
        return isinstance(self.task, Race) and bool(is_under_way)

    def status(self, ui: Ui) -> Notice:
        return Notice((self._said(ui).text or self._question(ui)) * self._is_racing)

    def tools(self, ui: Ui) -> tuple[Button, ...]:
        return (ui.action("hint"), *super().tools(ui)) if self.takes_pegs else ()

    def what_to_type(self, model: Model, say: Wording) -> str:
        if self.takes_pegs and self.play.entry.draft.code and not self.wrong:
            return how_to_guess(say, self.play, has_begun=True, is_new_player=False)
        return self.task.what_to_type(say) if self.is_open else ""

    def facts(self, ui: Ui) -> Facts:
        stars = progress.total(progress.earned(ui.model))
        learn = {"step": NAMES.index(self.name) + 1, "steps": len(NAMES), "stars": stars}
        said = sentences(self._said(ui).text, self._question(ui))
        options = list(self.task.options(self.deal)) if self.is_open else []
        more = {"learn": learn, "task": {"text": plain(ui.say, said), "options": options}}
        return super().facts(ui)._replace(secret=self.secret(ui.model), more=more)

    def _said(self, ui: Ui) -> Notice:
        """The one idea on the card."""
        say, task, deal = ui.say, self.task, self.deal
        if self.right:
            return task.praise(say, deal, self.right)
        if isinstance(task, Race) and (self.is_lost or not self.dealt.to_beat):
            return task.loss(say, deal) if self.is_lost else Notice(ui.thinking())
        if self.build:
            return self._hint(say, self.build)
        slip = task.slip(say, deal, self.wrong) if self.wrong else None
        return slip._replace(is_problem=True) if slip else Notice(task.advice(say, deal))

    def _hint(self, say: Wording, build: Build) -> Notice:
        if not build.steps:
            return Notice(say("Try {pegs}.", pegs=code_pegs(build.guess)))
        step = build.steps[self.built - 1]
        lights = ticks(say, step.after, self.play.position.rows) | build_lights(step)
        return Notice(build_step_text(say, step), lights=lights)

    def _question(self, ui: Ui) -> str:
        """A hint, or the reason for a slip in making a row, has the card to itself."""
        is_busy = self.build or ui.model.is_waiting or (self.wrong and self.takes_pegs)
        return self.task.question(ui.say, self.deal) if self.is_open and not is_busy else ""

    def view(self, ui: Ui) -> Panel | None:
        say, said, question = ui.say, self._said(ui), self._question(ui)
        blocks: list[Block] = []
        if said.text:
            blocks.append(text(say, said.text, "problem" if said.is_problem else "", "said"))
        if question:
            blocks.append(text(say, question, "strong", "task"))
        if self.is_open:
            blocks += self.task.controls(ui, self.deal, self.wrong, self._answer)
        if self._is_racing:
            return None
        # The rows that are given are the task, so they stay in view.
        ui.point(Lights(dict.fromkeys(range(1, len(self.task.given) + 1), "")) | said.lights)
        ui.announce(card := Card(tuple(blocks), f"learn-{self.name}-{self.number}"))
        if self.is_finished:
            return self._result(ui, card)
        how = [Text(self._how(ui.model), "small")] if self._how(ui.model) else []
        label = say("Next") if self.right else say("Try again")
        buttons = () if self.is_open else (ui.button("next", label, self._go_on, "primary"),)
        return Panel("learn-panel", self._title(say), (card, *how), buttons)

    def _title(self, say: Wording) -> str:
        if self.right:
            return say("Right!")
        if self.wrong or self.is_lost:
            return say("Not quite")
        return say("Hint") if self.build else say("Your turn")

    def _how(self, model: Model) -> str:
        """How to give marks and to place pegs, the first time that each is wanted."""
        if self.number or self.build or not self.is_open or model.platform.takes_lines:
            return ""
        if self.name == NAMES[0]:
            return model.say(
                "Press the black mark beside row 1, once for each black. Then press OK."
            )
        return how_to_place(model) if self.name == ENOUGH_TO_PLAY else ""

    def _result(self, ui: Ui, card: Card) -> Panel:
        say, stars, is_last = ui.say, self.stars, self.name == NAMES[-1]
        drawn = "★" * stars + "☆" * (MOST_STARS - stars)
        figures = Figures((Figure("stars", drawn, stars_text(say, stars, MOST_STARS)),))
        ui.announce(stars_text(say, stars, MOST_STARS))
        buttons = []
        if stars < MOST_STARS:
            again = partial(open_step, self.name, is_welcome=self.is_welcome)
            buttons.append(ui.button("again", say("Try again"), again))
        if is_last or (self.is_welcome and self.name not in NAMES[: NAMES.index(ENOUGH_TO_PLAY)]):
            waiting = ui.model.read(Games.current)
            is_challenge = waiting and waiting.challenger and not waiting.ended
            label = say("Play the challenge") if is_challenge else say("Play a real game")
            buttons.append(ui.button("real-game", label, _play_for_real))
        elif not self.is_welcome:
            buttons.append(ui.action("learn", label=say("All stages")))
        buttons.append(ui.button("next", say("Continue"), self._go_on, "main"))
        title = say("You beat the club player!") if is_last else say("Step done")
        return Panel("learn-panel", title, (figures, card), tuple(buttons), is_result=True)

    # What it takes

    def actions(self, model: Model) -> dict[str, Callable[..., Model]]:
        actions: dict[str, Callable[..., Model]] = {"skip": self._skip}
        if self.takes_pegs:
            actions["hint"] = self._take_hint
        elif self.is_open and isinstance(self.task, Mark):
            actions |= {f"add-{kind}": partial(add_mark, kind) for kind in ("black", "white")}
        return actions

    def refusal(self, model: Model, action: str) -> Message:
        return Message("That is not part of this step. Type skip to pass it, or back to leave.")

    def edit(self, model: Model, entry: Entry) -> Model:
        """Once the player moves a peg, a hint starts again from there."""
        build = self.build if entry.draft.pegs == self.play.entry.draft.pegs else None
        return self.change(model, play=self.play.with_entry(entry), build=build)

    def undo(self, model: Model) -> Model:
        if not self.can_undo:
            raise nothing_to_undo()
        return super().undo(model)

    def send(self, model: Model) -> Model:
        if not self.is_open:
            return self._go_on(model)
        return self._answer(self.task.in_place(self.deal), model)

    def take_line(self, model: Model, line: str) -> Model:
        if self.takes_pegs or not self.is_open:
            return super().take_line(model, line)
        for answer in self.task.typed(model, line):
            if isinstance(now := model.activity, Learning) and now.is_open:
                model = now._answer(answer, model)
        return model

    def close(self, model: Model) -> Model:
        return starting.resume(model)

    def _answer(self, answer: str, model: Model) -> Model:
        say, task, deal = model.say, self.task, self.deal
        if task.slip(say, deal, answer):
            play = self.play.with_entry(self.play.entry.turned_down())
            slips = self.slips + (answer != self.wrong)
            model = self.change(model, play=play, wrong=answer, slips=slips, build=None)
            return model.tell(say("Try again.")) if self.wrong else model
        play, is_done = task.after(deal, answer)
        is_lost = play.position.is_over and not is_done
        now = replace(self, play=play, wrong="", build=None, slips=self.slips + is_lost)
        now = replace(now, right=answer) if is_done else now
        model = replace(model, activity=now, explained=NO_LIGHTS)
        return progress.passed(model, self.name, now.stars) if now.is_finished else model

    def _take_hint(self, model: Model) -> Model:
        """Each press puts in the pegs of one more step. A task's hints cost one star."""
        assert isinstance(self.task, Make)
        build = self.build or self.task.hint(self.deal)
        built = min(self.built + 1 if self.build else 1, len(build.steps))
        if self.build and built == self.built:
            return model.tell(model.say("The row is ready. Send it with OK."))
        entry = self.play.entry.fill(build.steps[built - 1].after if built else build.guess)
        return self.change(
            model,
            play=self.play.with_entry(entry.move_to(entry.draft.free_hole())),
            build=build,
            built=built,
            wrong="",
            slips=self.slips + (not self.had_hint),
            had_hint=True,
        )

    def _go_on(self, model: Model) -> Model:
        if self.is_finished:
            return self._next_step(model)
        number = self.number + bool(self.right)
        task = STEPS[self.name][number]
        seed = self.dealt.seed if task.follows else model.sources.random_below(_SEEDS)
        deal = task.deal(self.play.key, seed)
        fresh = Learning(deal.play, Dealt(*deal[1:]), self.name, number, self.slips)
        return model.open(replace(fresh, is_welcome=self.is_welcome))

    def _skip(self, model: Model) -> Model:
        return self._next_step(progress.passed(model, self.name, 0))

    def _next_step(self, model: Model) -> Model:
        if self.name == NAMES[-1]:
            return registry.learn.show(model)
        return open_step(NAMES[NAMES.index(self.name) + 1], model, self.is_welcome)

    def needs(self, model: Model) -> Iterator[Need]:
        if isinstance(task := self.task, Race) and not self.dealt.to_beat:
            yield Need(
                DealRace(task.board, task.opponent, self.dealt.seed), self._set_race, blocks=True
            )

    def _set_race(self, model: Model, race: tuple[Code, int]) -> Model:
        return self.change(model, dealt=Dealt(self.dealt.seed, *race))
