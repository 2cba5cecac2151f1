"""Runs a Session beside an event loop: the coach in its own process, and files on a thread."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import closing, nullcontext
from functools import cached_property, partial
from threading import Thread
from typing import TYPE_CHECKING, Any

from codebreaker.coach.asking import Question
from codebreaker.core.deferred import DeferredModule
from codebreaker.session.session import Post, Session
from codebreaker.store.games import Games, open_games

if TYPE_CHECKING:
    from concurrent.futures import Future

    from codebreaker.worker import client
else:
    client = DeferredModule("codebreaker.worker.client")


class Background:
    """`post` may be called on any thread, and must have the event loop call its argument later."""

    def __init__(self, session: Session, post: Post) -> None:
        self._session, self._post = session, post
        self._out: dict[Question[Any], Future[Any]] = {}
        session.run_long_job = self._start_long_job

    @cached_property
    def _coach(self) -> client.Coach:
        return client.Coach()

    def dispatch(self) -> None:
        """Call this after each Screen. It asks what is new, and cancels what is not wanted."""
        wanted = self._session.questions
        for question in self._out.keys() - wanted:
            self._coach.cancel(self._out.pop(question))
        for question in wanted:
            if question not in self._out:
                self._out[question] = self._coach.ask(question)
                self._out[question].add_done_callback(partial(self._returned, question))

    def warm_up(self) -> None:
        self._coach.warm_up()

    def close(self) -> None:
        self._out.clear()
        self._coach.close()

    def _returned(self, question: Question[Any], future: Future[Any]) -> None:
        if not future.cancelled():
            self._post(lambda: self._receive(question, future))

    def _receive(self, question: Question[Any], future: Future[Any]) -> None:
        if self._out.get(question) is future:
            del self._out[question]
            self._session.receive(question, future.exception() or future.result())

    def _start_long_job(self, job: Callable[[Games, Post], None]) -> None:
        games = self._session.games
        is_saving = games.database.is_saving

        def work() -> None:
            # A connection of its own, unless the games are in this one's memory alone.
            with closing(open_games(games.folder)) if is_saving else nullcontext(games) as own:
                job(own, self._post)

        Thread(target=work).start()
