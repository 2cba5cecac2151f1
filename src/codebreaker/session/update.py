"""The one way in which the model changes: a message in, the next model and its effects out."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple, TypeAlias, assert_never

from codebreaker.coach.asking import Question
from codebreaker.core.errors import (
    GameError,
    IllegalMoveError,
    WorkerDiedError,
)
from codebreaker.play.game import moved_elsewhere
from codebreaker.play.settings import settings_from
from codebreaker.session import board_input, commands, registry
from codebreaker.session.actions import ACTIONS, enabled_actions
from codebreaker.session.commands import Command
from codebreaker.session.effects import Effect, Then, Timer
from codebreaker.session.model import Model
from codebreaker.session.spots import Area, spot_of
from codebreaker.session.view import view
from codebreaker.store.games import Games

# A coach that could not be had is tried again after this long, if play waits for it.
_RETRY_MILLISECONDS = 5000


class Input(NamedTuple):
    """From a front end. See `Session.do`."""

    command: Command
    scene: str = ""
    again: bool = False


class Answered(NamedTuple):
    question: Question[Any]
    outcome: object


class Returned(NamedTuple):
    """From a job on the store."""

    then: Then
    result: object


class Progressed(NamedTuple):
    """The part of a long job that is done, or None once it is over."""

    done: float | None


class Failed(NamedTuple):
    error: GameError


class StoreChanged(NamedTuple):
    """By another tab, window or import."""


class CatchUp(NamedTuple):
    """Take the first of the input that had to wait."""


Message: TypeAlias = Input | Answered | Returned | Progressed | Failed | StoreChanged | CatchUp


def update(model: Model, message: Message) -> tuple[Model, tuple[Effect, ...]]:
    match message:
        case Input(command, scene, again):
            model = _take(model, command, scene, again)
        case Answered(question, outcome):
            model = _answered(model, question, outcome)
        case Returned(then, result):
            model = _attempt(model, then, result)
        case Progressed(done):
            model = replace(model, progress=done)
        case Failed(error):
            model = model.refuse(error)
        case StoreChanged():
            model = replace(model, settings=settings_from(model.read(Games.settings)))
            model = model.activity.follow(model)
        case CatchUp():
            model = _attempt(replace(model, ahead=model.ahead[1:]), _carry_out, model.ahead[0])
        case _:
            assert_never(message)
    model = _settled(model)
    return replace(model, effects=()), model.effects


def timers(model: Model) -> Iterator[Timer]:
    yield from filter(None, (scene.timer(model) for scene in model.scenes))
    failures = (model.answers.get(need.question) for need in model.needs() if need.blocks)
    is_stuck = any(isinstance(each, WorkerDiedError) for each in failures)
    if is_stuck and model.is_in_view and not model.platform.takes_lines:
        yield Timer("retry", _RETRY_MILLISECONDS, _ready_to_retry)


def _attempt(model: Model, then: Then, value: object) -> Model:
    try:
        return then(model, value)
    except GameError as error:
        return model.refuse(error)


def _settled(model: Model) -> Model:
    if model.panel and not model.panel.applies(model):
        model = model.show_panel(None)
    if not all(dialog.applies(model) for dialog in model.dialogs):
        model = replace(model, dialogs=tuple(x for x in model.dialogs if x.applies(model)))
    if model.ahead and model.play.position.is_over and not model.errand:
        model = replace(model, ahead=())
    return model.activity.settle(model)


# The coach


def _answered(model: Model, question: Question[Any], outcome: object) -> Model:
    needs = [need for need in model.needs() if need.question == question]
    errand = None if model.errand in needs else model.errand
    model = replace(model, answers={**model.answers, question: outcome}, errand=errand)
    if isinstance(outcome, GameError):
        # A view says for itself why it has no answer, and nobody asked for the rest.
        blocks = any(need.blocks for need in needs)
        return replace(model, ahead=()).refuse(outcome) if blocks else model
    for then in filter(None, (need.then for need in needs)):
        model = _attempt(model, then, outcome)
    return model


def _ready_to_retry(model: Model) -> Model:
    """Forget that the coach died or did not load, so that it is asked again."""
    sound = {q: it for q, it in model.answers.items() if not isinstance(it, WorkerDiedError)}
    if len(sound) == len(model.answers):
        return model
    was_stuck = any(need.blocks and need.question not in sound for need in model.needs())
    model = replace(model, answers=sound)
    return replace(model, notice=None, is_refused=False) if was_stuck else model


# Commands


def _take(model: Model, command: Command, scene: str, again: bool) -> Model:
    if not isinstance(command, commands.FROM_THE_PLAYER):
        return _attempt(model, _carry_out, command)
    if _is_too_late(model, command, scene, again):
        return model.refuse(moved_elsewhere()) if model.platform.takes_lines else model
    spot = spot_of(getattr(command, "id", ""))
    # A peg leads nowhere, so a tap that follows one is always meant, even if the stage has changed.
    tapped_in = "" if spot and spot.area is Area.PALETTE else model.scene_name
    model = replace(model, notice=None, is_refused=False, tapped_in=tapped_in)
    if _is_for_the_row(command) and not model.dialog and (model.is_waiting or model.ahead):
        # A quick typist loses no key. Marks, though, are not for a guess yet to be seen.
        is_kept = model.errand or not model.activity.takes_replies
        return replace(model, ahead=(*model.ahead, command)) if is_kept else model
    return _ready_to_retry(_attempt(model, _carry_out, command))


def _is_too_late(model: Model, command: Command, scene: str, again: bool) -> bool:
    """Whether it was meant for a scene that has gone, and would mean something else in this one."""
    id = getattr(command, "id", "")
    if again and model.tapped_in and (id == "ok" or model.tapped_in != model.scene_name):
        return True
    if scene in ("", model.scene_name) or isinstance(command, commands.Digit):
        return False
    if _is_for_the_row(command):
        return model.activity.takes_replies and not spot_of(id)
    is_control = isinstance(command, commands.Press | commands.DoublePress | commands.Change)
    return is_control and id not in ACTIONS


def _is_for_the_row(command: Command) -> bool:
    if isinstance(command, commands.Press | commands.DoublePress):
        return command.id in board_input.FOR_THE_ROW or spot_of(command.id) is not None
    return isinstance(command, commands.Digit | commands.Key | commands.Drag | commands.TypedRow)


def _carry_out(model: Model, command: Command) -> Model:  # noqa: C901 (a case for each kind)
    match command:
        case commands.Press(id, at):
            return replace(_press(replace(model, pointed_at=spot_of(at)), id), pointed_at=None)
        case commands.DoublePress(id):
            spot = spot_of(id)
            return board_input.double_press(model, spot) if spot else _press(model, id)
        case commands.Drag(source, target):
            spot = spot_of(source)
            return board_input.drag(model, spot, spot_of(target)) if spot else model
        case commands.PointAt(id):
            return replace(model, pointed_at=spot_of(id))
        case commands.Digit(key):
            return board_input.type_peg(model, key)
        case commands.Key(name):
            return board_input.press_key(model, name)
        case commands.Change(id, value):
            change = view(model, model.say).changes.get(id)
            return change(model, value) if change else model
        case commands.TypedAction(id, words):
            if not (run := enabled_actions(model).get(id)):
                raise IllegalMoveError(model.activity.refusal(model, id))
            return run(model, words) if words else run(model)
        case commands.TypedRow(line):
            return model.activity.take_line(model, line)
        case commands.Start() | commands.OpenLink():
            return registry.starting.arrive(model, command)
        case commands.FileChosen() | commands.NotDownloaded() | commands.Shared():
            then = model.on_reply
            return then(replace(model, on_reply=None), command) if then else model
        case commands.Tick(name):
            due = next((timer.then for timer in timers(model) if timer.name == name), None)
            return due(model) if due else model
        case commands.Refresh():
            return _ready_to_retry(replace(model, is_in_view=True))
        case commands.OutOfView():
            return replace(model, is_in_view=False)
        case commands.Storage():
            return replace(model, storage=command)
        case commands.Resized(size):
            return model.choose(window_size=size)
        case commands.Closed(has_tray):
            return registry.settings.close_window(model, has_tray)
        case _:
            assert_never(command)


def _press(model: Model, id: str) -> Model:
    if spot := spot_of(id):
        return board_input.press(model, spot)
    if id == "close":
        return model.close()
    step = (
        enabled_actions(model).get(id) if id in ACTIONS else view(model, model.say).presses.get(id)
    )
    return step(model) if step else model
