"""Which question the worker gets next, and when it is replaced. It uses no thread or clock."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Protocol

from codebreaker.coach.asking import Question, WarmUp
from codebreaker.core.errors import WorkerDiedError

# How long a cancelled question may hold up the next. A new worker takes about as long to load.
PATIENCE_SECONDS = 0.7

_tickets = count()


class Worker(Protocol):
    @property
    def has_ended(self) -> bool: ...

    def send(self, ticket: int, question: Question[object]) -> None: ...

    def stop(self) -> None: ...


@dataclass
class Job:
    question: Question[object]
    # It stays pending while the worker has it, so that it can be cancelled to the last.
    future: Future[Any] = field(default_factory=Future)
    ticket: int = field(default_factory=lambda: next(_tickets))

    def settle(self, outcome: object) -> None:
        if not self.future.set_running_or_notify_cancel():
            return
        if isinstance(outcome, Exception):
            self.future.set_exception(outcome)
        else:
            self.future.set_result(outcome)


@dataclass
class _Lane:
    """Questions that are answered one at a time, in the order asked."""

    running: Job | None = None
    waiting: deque[Job] = field(default_factory=deque)

    def advance(self) -> Job | None:
        """The job to send now, if any."""
        while self.waiting and self.waiting[0].future.cancelled():
            self.waiting.popleft().settle(None)
        if self.running or not self.waiting:
            return None
        self.running = self.waiting.popleft()
        return self.running

    def rewind(self) -> None:
        if self.running:
            self.waiting.appendleft(self.running)
            self.running = None

    @property
    def is_held_up(self) -> bool:
        return bool(self.running and self.running.future.cancelled() and self.waiting)


class Scheduler:
    """Call `dispatch` after each of the other methods, and after a job is cancelled."""

    def __init__(self, start_worker: Callable[[], Worker], is_compiled: Callable[[], bool]) -> None:
        self._start_worker, self._is_compiled = start_worker, is_compiled
        # A count never waits for a search, nor an answer from the opening book for the compile.
        self._quick, self._solver, self._compile = self._lanes = _Lane(), _Lane(), _Lane()
        self._worker: Worker | None = None

    @property
    def is_held_up(self) -> bool:
        """If this lasts for PATIENCE_SECONDS, call `clear_the_way`."""
        return any(lane.is_held_up for lane in self._lanes)

    def submit(self, job: Job) -> None:
        (self._solver if job.question.needs_solver else self._quick).waiting.append(job)

    def warm_up(self) -> None:
        if not self._is_compiled():
            self._compile.waiting.append(Job(WarmUp()))

    def dispatch(self) -> None:
        is_idle = not any(lane.running for lane in self._lanes)
        if is_idle and self._worker and self._worker.has_ended:
            self._stop_worker()
        for lane in self._lanes:
            if job := lane.advance():
                try:
                    self._worker = self._worker or self._start_worker()
                except OSError:
                    self._fail_all()
                else:
                    self._worker.send(job.ticket, job.question)

    def close(self) -> None:
        for job in self._abandon_all():
            job.future.cancel()
            job.settle(None)

    def clear_the_way(self) -> None:
        # A compile under way is never thrown away: the next search would only begin it again.
        if self._is_compiled() or not (self._solver.running or self._compile.running):
            self._stop_worker()

    def on_outcome(self, ticket: int, outcome: object) -> None:
        for lane in self._lanes:
            if (job := lane.running) and job.ticket == ticket:
                lane.running = None
                job.settle(outcome)

    def on_end(self, worker: Worker) -> None:
        if worker is self._worker:
            self._fail_all()

    def _fail_all(self) -> None:
        for job in self._abandon_all():
            job.settle(WorkerDiedError())

    def _abandon_all(self) -> list[Job]:
        self._stop_worker()
        jobs = [job for lane in self._lanes for job in lane.waiting]
        for lane in self._lanes:
            lane.waiting.clear()
        return jobs

    def _stop_worker(self) -> None:
        """What it was working on goes back to the head of the queue."""
        if self._worker:
            self._worker.stop()
            self._worker = None
        for lane in self._lanes:
            lane.rewind()
