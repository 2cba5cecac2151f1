"""Asking the coach without waiting for it, and without loading the engine in this process."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

from codebreaker.coach.questions import Answer, Question, WarmUp
from codebreaker.core.errors import WorkerDiedError
from codebreaker.engine.compiling import is_compiled
from codebreaker.worker.process import WorkerProcess

# How long a cancelled question may hold up the next. A new worker takes about as long to load.
PATIENCE_SECONDS = 0.7

_tickets = count()


class Coach:
    """One worker process, started when first needed. Use it from one thread.

    A future's callbacks may come on another thread, and must not wait for the coach.
    """

    def __init__(self) -> None:
        self._dispatcher: _Dispatcher | None = None

    def ask(self, question: Question[Answer]) -> Future[Answer]:
        """If the worker dies, the future fails with WorkerDiedError and the next ask restarts."""
        job = _Job(question)
        self._started().submit(job)
        return job.future

    def cancel(self, future: Future[Any]) -> None:
        """Drop the answer. The work stops too, if it holds up another question."""
        future.cancel()

    def warm_up(self) -> None:
        """Compile the solver in the background. If that was done before, no process starts."""
        self._started().warm_up()

    def close(self) -> None:
        """End the worker, and cancel all that is unanswered."""
        if self._dispatcher:
            self._dispatcher.close()
            self._dispatcher = None

    def _started(self) -> "_Dispatcher":
        self._dispatcher = self._dispatcher or _Dispatcher()
        return self._dispatcher


@dataclass
class _Job:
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

    running: _Job | None = None
    waiting: deque[_Job] = field(default_factory=deque)

    def advance(self) -> _Job | None:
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


class _Dispatcher:
    """Owns the worker. All that can take time happens on its thread, one event after another."""

    def __init__(self) -> None:
        self._events: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        # A count never waits for a search, nor an answer from the opening book for the compile.
        self._quick, self._solver, self._compile = self._lanes = _Lane(), _Lane(), _Lane()
        self._worker: WorkerProcess | None = None
        self._thread = Thread(target=self._run, name="coach", daemon=True)
        self._thread.start()

    def submit(self, job: _Job) -> None:
        lane = self._solver if job.question.needs_solver else self._quick
        self._post(lane.waiting.append, job)
        # Being cancelled may leave the job in another's way.
        job.future.add_done_callback(lambda _: self._post(self._dispatch))

    def warm_up(self) -> None:
        self._post(self._compile_if_needed)

    def close(self) -> None:
        self._events.put(None)
        self._thread.join()

    def _post(self, action: Callable[..., None], *arguments: object) -> None:
        self._events.put(partial(action, *arguments))

    def _run(self) -> None:
        while event := self._next_event():
            event()
            self._dispatch()
        for job in self._abandon_all():
            job.future.cancel()
            job.settle(None)

    def _next_event(self) -> Callable[[], None] | None:
        is_held_up = any(lane.is_held_up for lane in self._lanes)
        try:
            return self._events.get(timeout=PATIENCE_SECONDS if is_held_up else None)
        except Empty:
            return self._clear_the_way

    def _dispatch(self) -> None:
        is_idle = not any(lane.running for lane in self._lanes)
        if is_idle and self._worker and self._worker.has_ended:
            self._stop_worker()
        for lane in self._lanes:
            if job := lane.advance():
                try:
                    self._worker = self._worker or WorkerProcess(
                        partial(self._post, self._on_outcome), partial(self._post, self._on_end)
                    )
                except OSError:
                    self._fail_all()
                else:
                    self._worker.send(job.ticket, job.question)

    def _compile_if_needed(self) -> None:
        if not is_compiled():
            self._compile.waiting.append(_Job(WarmUp()))

    def _clear_the_way(self) -> None:
        # A compile under way is never thrown away: the next search would only begin it again.
        if is_compiled() or not (self._solver.running or self._compile.running):
            self._stop_worker()

    def _on_outcome(self, ticket: int, outcome: object) -> None:
        for lane in self._lanes:
            if (job := lane.running) and job.ticket == ticket:
                lane.running = None
                job.settle(outcome)

    def _on_end(self, worker: WorkerProcess) -> None:
        if worker is self._worker:
            self._fail_all()

    def _fail_all(self) -> None:
        for job in self._abandon_all():
            job.settle(WorkerDiedError())

    def _abandon_all(self) -> list[_Job]:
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
