"""The one way into the game for every front end, and the one runner of effects."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from codebreaker.coach.asking import Question
from codebreaker.core.errors import GameError, WorkerDiedError
from codebreaker.play.settings import settings_from
from codebreaker.play.sources import Sources
from codebreaker.session import commands, registry, screen
from codebreaker.session.commands import Command
from codebreaker.session.effects import Effect, LongJob, Store
from codebreaker.session.model import Model, Stored, World
from codebreaker.session.platform import Platform
from codebreaker.session.resuming import PLACE, place_text
from codebreaker.session.screen import Announce, Later, Screen
from codebreaker.session.update import (
    Answered,
    CatchUp,
    Failed,
    Input,
    Message,
    Progressed,
    Returned,
    StoreChanged,
    timers,
    update,
)
from codebreaker.session.view import Drawing, view
from codebreaker.store.folder import adopt, data_folder
from codebreaker.store.games import Games, open_games

__all__ = ["Session", "adopt", "data_folder"]

# A long job shows its progress in this many steps.
_STEPS_SHOWN = 50
Post = Callable[[Callable[[], None]], None]


class Session:
    """Send it commands, and it calls `show` with each new Screen, the first before it returns.

    The coach's `questions` are answered elsewhere, in any order, and brought to `receive`.
    """

    screen: Screen
    # All that is wanted now, the most urgent first, and how many of those the Screen waits for.
    questions: list[Question[Any]]
    awaited: int

    def __init__(
        self,
        platform: Platform,
        show: Callable[[Screen], None],
        first: Command | None = None,
        *,
        folder: Path | None = None,
        sources: Sources | None = None,
    ) -> None:
        self._show, self._sources = show, sources or Sources()
        self.games = games = open_games(folder)
        # It is given the work of a long job. Replace it to keep that off the Screen's thread.
        self.run_long_job: Callable[[Callable[[Games, Post], None]], None] = self._work_here
        self._stored = Stored(games)
        self._effects: deque[Effect] = deque()
        self._for_front_end: list[screen.Effect] = []
        self._second_tries: set[Question[Any]] = set()
        self._timers: set[str] = set()
        self._drawn: Drawing | None = None
        # The place as this Session last saw it, and whether another has stored its own since.
        self._place, self._is_displaced = games.setting(PLACE), False
        place = registry.starting.first_place(games, self._sources, platform)
        self.model = Model(platform, self._world(), settings_from(games.settings()), *place)
        self.do(first or commands.Refresh())

    def do(self, command: Command, scene: str = "", again: bool = False) -> None:
        """`scene` is that of the Screen that the player saw, if it may not be the latest.

        `again` says that this is the second tap of a double tap, whatever it landed on.
        """
        if isinstance(command, commands.Tick):
            self._timers.discard(command.timer)
        self._run(Input(command, scene, again))

    def receive(self, question: Question[Any], outcome: object) -> None:
        """Take an answer, or the exception that was raised in its place."""
        if question not in self.questions:
            return
        if isinstance(outcome, WorkerDiedError) and question not in self._second_tries:
            self._second_tries.add(question)
            self._draw()
            return
        if isinstance(outcome, Exception) and not isinstance(outcome, GameError):
            outcome = WorkerDiedError()
        self._second_tries.discard(question)
        self._run(Answered(question, outcome))

    def answer_here(self, question: Question[Any]) -> None:
        """Be the coach, for a front end that has no other."""
        try:
            outcome = question.answer()
        except GameError as error:
            outcome = error
        self.receive(question, outcome)

    def close(self) -> None:
        self._update(Input(commands.OutOfView()))
        self._carry_out_effects()
        self.games.close()

    def _world(self) -> World:
        now, random_below, ticks, in_zone = self._sources
        return World(
            now(), ticks(), in_zone, random_below(2**128), self._stored, self.games.trouble
        )

    def _update(self, message: Message) -> None:
        self.model, effects = update(replace(self.model, world=self._world()), message)
        self._effects += effects

    def _run(self, message: Message) -> None:
        if self.games.has_changed():
            self._follow_store()
        self._update(message)
        self._carry_out_effects()
        is_players = isinstance(message, Input) and isinstance(
            message.command, (*commands.FROM_THE_PLAYER, commands.Refresh)
        )
        self._keep_place(is_players)
        self._draw()

    def _follow_store(self) -> None:
        self._stored = Stored(self.games)
        self._is_displaced = self.games.setting(PLACE) != self._place
        self._update(StoreChanged())
        self._carry_out_effects()

    def _carry_out_effects(self) -> None:
        while self._effects or (self.model.ahead and not self.model.is_waiting):
            match self._effects.popleft() if self._effects else None:
                case None:
                    self._update(CatchUp())
                case Store() as effect:
                    self._store(effect)
                case LongJob() as effect:
                    self._start(effect)
                case effect:
                    self._for_front_end.append(effect)

    def _store(self, effect: Store) -> None:
        self._stored = Stored(self.games)
        try:
            result = effect.job(self.games)
        except GameError as error:
            # What was to follow rested on this, and the model may have run ahead of the store.
            self._effects.clear()
            self._update(StoreChanged())
            self._update(Failed(error))
        else:
            if effect.then:
                self._update(Returned(effect.then, result))

    def _start(self, long_job: LongJob) -> None:
        def work(games: Games, post: Post) -> None:
            shown = 0.0

            def progress(done: float) -> None:
                nonlocal shown
                if done - shown >= 1 / _STEPS_SHOWN:
                    shown = done
                    post(lambda: self._run(Progressed(done)))

            def finish() -> None:
                self._follow_store()
                self._update(Progressed(None))
                self._run(Returned(long_job.then, result))

            try:
                result = long_job.job(games, progress)
            except GameError as error:
                result = error
            post(finish)

        self.run_long_job(work)

    def _work_here(self, work: Callable[[Games, Post], None]) -> None:
        work(self.games, lambda call: call())

    def _keep_place(self, is_players: bool) -> None:
        """The next start opens where the player last was, in whichever tab or window."""
        model, games = self.model, self.games
        place = place_text((model.activity, model.panel, model.shelf, model.opened_on))
        if place == self._place and not (self._is_displaced and is_players):
            return
        if model.activity.is_recorded and getattr(games.current(), "key", "") != model.play.key:
            games.make_current(model.play.key)
        games.set_setting(PLACE, place)
        self._place, self._is_displaced, self._stored = place, False, Stored(games)

    def _draw(self) -> None:
        world = self.model.world._replace(stored=self._stored, trouble=self.games.trouble)
        model = replace(self.model, world=world)
        drawn = view(model, model.say)
        self._want(model, drawn)
        due = {timer.name: timer for timer in timers(model)}
        laters = [
            Later(timer.milliseconds, commands.Tick(name))
            for name, timer in due.items()
            if name not in self._timers
        ]
        self._timers = set(due)
        news = _news(self._drawn, drawn)
        effects = (*self._for_front_end, *laters, *[Announce(news)] * bool(news))
        self._drawn, self._for_front_end = drawn, []
        self.screen = drawn.screen._replace(effects=effects)
        self._show(self.screen)

    def _want(self, model: Model, drawn: Drawing) -> None:
        """Answers that nothing needs any more are let go."""
        needs = list(model.needs())
        awaited = dict.fromkeys((*(x.question for x in needs if x.blocks), *drawn.asked))
        active = awaited | dict.fromkeys(x.question for x in needs if not x.when_idle)
        wanted = active | dict.fromkeys(x.question for x in needs)
        # An errand is run afresh each time.
        errand = model.errand and model.errand.question
        answers = {q: it for q, it in model.answers.items() if q in wanted and q != errand}
        self.model = replace(model, answers=answers)
        self.questions = [q for q in active if q not in answers]
        self.awaited = sum(q in awaited for q in self.questions)
        self.questions = self.questions or [q for q in wanted if q not in answers][:1]
        self._second_tries.intersection_update(self.questions)


def _news(before: Drawing | None, now: Drawing) -> str:
    """For a screen reader: the rows just played, and all else that was not there last time."""
    heard, board = before.news if before else (), now.screen.board
    rows = []
    if before and before.screen.board.key == board.key:
        played = board.rows[len(before.screen.facts.rows) : len(now.screen.facts.rows)]
        rows = [row.marks_name for row in played]
    return "\n".join((*rows, *(each for each in now.news if each not in heard)))
