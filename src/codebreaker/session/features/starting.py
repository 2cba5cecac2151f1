"""From a request, a link or the last visit to what is on the board."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from codebreaker.core.deferred import DeferredModule
from codebreaker.core.errors import IllegalMoveError
from codebreaker.core.message import Message
from codebreaker.core.record import Record
from codebreaker.core.setup import Mode
from codebreaker.play.request import Request
from codebreaker.play.sources import Sources
from codebreaker.play.starting import challenger_of, check_request, fresh_game, game_to_resume
from codebreaker.session import registry
from codebreaker.session.commands import OpenLink, Start
from codebreaker.session.links import request_in_link, request_of
from codebreaker.session.model import Model
from codebreaker.session.platform import Platform
from codebreaker.session.resuming import stored_place
from codebreaker.session.scenes import Activity
from codebreaker.store.games import Games

if TYPE_CHECKING:
    from codebreaker.coach import questions
    from codebreaker.coach.answers import Puzzle
else:
    questions = DeferredModule("codebreaker.coach.questions")


def first_place(games: Games, sources: Sources, platform: Platform) -> tuple[Any, ...]:
    """Where the player was, or else the current game, or else a new game of 1992."""
    place, record = stored_place(games), games.current()
    # A program that asks for the game in progress is given a game.
    if place and isinstance(activity := place[0], Activity):
        is_current = record and record.key == activity.play.key
        is_resumed = is_current or not activity.is_recorded
        if activity.is_game or (is_resumed and not platform.is_for_programs):
            return place
    if not record:
        games.add(record := fresh_game(Request(), games, sources))
    return _activity_for(record), None, (), (record.ended or record.started).date()


def arrive(model: Model, command: Start | OpenLink) -> Model:
    if isinstance(command, Start):
        request = request_of(command)
    else:
        request = request_in_link(command.fragment, model.today)
    return model if request == Request() else start(model, request)


def start(model: Model, request: Request) -> Model:
    check_request(request, model.today)
    model = replace(model, dialogs=(), ahead=())
    if request.activity:
        opened: Model = getattr(registry, request.activity).start(model, request)
        return opened
    return model.store(partial(_find_or_make, request, model.sources), _deal)


def _find_or_make(request: Request, sources: Sources, games: Games) -> tuple[Record, bool]:
    if not (stored := game_to_resume(request, games)):
        return fresh_game(request, games, sources), True
    if challenger := challenger_of(request, games):
        stored = games.update(stored.key, partial(replace, challenger=challenger))
    return stored, False


def _deal(model: Model, found: tuple[Record, bool]) -> Model:
    record, is_new = found

    def set_clues(model: Model, puzzle: "Puzzle") -> Model:
        clues = puzzle.rows
        return begin(model, replace(record, rows=clues, given=len(clues), secret=puzzle.solution))

    if not is_new:
        return open_record(model, record)
    if record.setup.mode is Mode.PUZZLE:
        return model.wait_for(questions.MakePuzzle(record.setup), set_clues)
    return begin(model, record)


def begin(model: Model, record: Record) -> Model:
    def add(games: Games) -> Record:
        games.add(record)
        return games.load(record.key) or record

    return model.store(add, open_record)


def open_record(model: Model, record: Record) -> Model:
    return model.open(_activity_for(record, model.activity))


def _activity_for(record: Record, left: Activity[Any] | None = None) -> Activity[Any]:
    if record.setup.mode is Mode.SOLVE:
        return registry.solver.activity_for(record)
    return registry.game.activity_for(record, left)


def another(model: Model) -> Model:
    """A new game of the same kind as the current one."""
    if not (record := model.read(Games.current)):
        return start(model, Request(new=True))
    request, rules = Request.for_another(record), record.setup.rules
    if record.setup.mode is Mode.KEEPER and record.secret:
        secret = rules.code_at(model.sources.random_below(rules.code_count))
        request = request._replace(secret=secret)
    return start(model, request)


def resume(model: Model) -> Model:
    """The game that was left for something that is no game."""
    return start(model, Request())


def daily_code(model: Model) -> Model:
    return start(model, Request(daily=model.today))


def go_back(model: Model) -> Model:
    if not model.activity.is_recorded:
        return resume(model)
    if not (previous := model.read(Games.previous, model.play.key)):
        raise IllegalMoveError(Message("There is no game to go back to."))
    return open_record(model, previous)
