"""The whole path on one screen, and the ways to it from Games and from a review."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Literal

from codebreaker.coach.habits import Habit
from codebreaker.play.cards import ROUND
from codebreaker.session import registry, screen
from codebreaker.session.effects import Step
from codebreaker.session.features.learn import progress
from codebreaker.session.features.learn.path import NAMES, STAGES, Stage, stage_of
from codebreaker.session.features.learn.runner import (
    in_hand,
    open_step,
    stars_text,
    start,
    step_text,
)
from codebreaker.session.model import Model
from codebreaker.session.scenes import Scene
from codebreaker.session.screen import Button, Panel, Path
from codebreaker.session.ui import Ui
from codebreaker.store.belongings import MOST_STARS
from codebreaker.store.games import Games
from codebreaker.words.wording import joined


def show(model: Model) -> Model:
    return model.push_dialog(Overview())


def _next(model: Model) -> str:
    """The step that Continue opens."""
    learning = in_hand(model)
    return learning.name if learning else progress.next_step(progress.earned(model))


def _opening(stage: Stage, model: Model) -> Step:
    if _next(model) in stage.steps:
        return start
    return partial(open_step, progress.first_to_do(progress.earned(model), stage.steps))


def next_line(ui: Ui) -> str:
    """For the door in Games."""
    say, stars = ui.say, progress.earned(ui.model)
    if stars.keys() >= set(NAMES):
        return stars_text(say, progress.total(stars), MOST_STARS * len(NAMES))
    return say("Next: {stage}", stage=say.message(stage_of(_next(ui.model)).title))


def lesson_link(ui: Ui, habit: Habit) -> Button:
    """To the stage that mends a habit."""
    stage = next(stage for stage in STAGES if habit in stage.mends)
    name = ui.say("Learn it: {stage}", stage=ui.say.message(stage.title))
    return ui.button("learn-it", ui.say("Learn it"), _opening(stage, ui.model), name=name)


@dataclass(frozen=True)
class Overview(Scene):
    def view(self, ui: Ui) -> Panel:
        model, say = ui.model, ui.say
        path = Path(tuple(_stage(ui, *each) for each in enumerate(STAGES, 1)))
        due = len(model.read(Games.due_rows, model.today, ROUND, None))
        label = say.plural("Practise {n} slip", "Practise {n} slips", due) if due else ""
        buttons = (
            ui.button("practise-slips", label or say("Practice"), registry.practice.start),
            ui.button("continue", say("Continue"), start, "primary"),
        )
        stars = stars_text(say, progress.total(progress.earned(model)), MOST_STARS * len(NAMES))
        return Panel("learn-dialog", say("Learn"), (path,), buttons, subtitle=stars)


def _stage(ui: Ui, number: int, stage: Stage) -> screen.Stage:
    say, stars, step = ui.say, progress.earned(ui.model), _next(ui.model)
    id, title, detail = f"stage-{number}", say.message(stage.title), say.message(stage.about)
    total, state = progress.total(stars, stage.steps), _state(stage, stars, step)
    if state == "current":
        detail = joined(step_text(say, step), detail)
    ui.presses[id] = _opening(stage, ui.model)
    name = joined(title, detail, stars_text(say, total, MOST_STARS * len(stage.steps)))
    return screen.Stage(id, name, title, detail, state, total // len(stage.steps))


def _state(
    stage: Stage, stars: Mapping[str, int], step: str
) -> Literal["done", "current", "to-come"]:
    if stars.keys() >= stage.steps.keys():
        return "done"
    return "current" if step in stage.steps else "to-come"
