"""Asking the coach without waiting for it, and without loading the engine in this process."""

import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, Any, Self, cast

from codebreaker.coach.asking import Answer, Question
from codebreaker.engine.kernel_cache import is_compiled
from codebreaker.worker.scheduler import PATIENCE_SECONDS, Job, Scheduler

# -P keeps files in the current folder from being imported.
_COMMAND = (sys.executable, "-P", "-m", "codebreaker.worker.server")

# A group of its own keeps the terminal's Ctrl+C from the worker.
if sys.platform == "win32":
    _FLAGS = (
        subprocess.CREATE_NEW_PROCESS_GROUP
        | subprocess.CREATE_NO_WINDOW
        | subprocess.BELOW_NORMAL_PRIORITY_CLASS
    )
else:
    _FLAGS = 0


class WorkerProcess:
    """The callbacks come on a thread of its own. An outcome is an answer or an exception."""

    def __init__(
        self, on_outcome: Callable[[int, object], None], on_end: Callable[[Self], None]
    ) -> None:
        self._process = subprocess.Popen(
            _COMMAND,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            process_group=0,
            creationflags=_FLAGS,
        )
        self._questions = cast(IO[bytes], self._process.stdin)
        threading.Thread(target=self._listen, args=(on_outcome, on_end), daemon=True).start()

    @property
    def has_ended(self) -> bool:
        return self._process.poll() is not None

    def send(self, ticket: int, question: Question[object]) -> None:
        # A broken pipe means that the worker has ended, which the listener reports.
        with suppress(OSError):
            self._questions.write(pickle.dumps((ticket, question)))
            self._questions.flush()

    def stop(self) -> None:
        self._process.kill()
        with suppress(OSError):
            self._questions.close()
        self._process.wait()

    def _listen(
        self, on_outcome: Callable[[int, object], None], on_end: Callable[[Self], None]
    ) -> None:
        outcomes = cast(IO[bytes], self._process.stdout)
        try:
            with outcomes, suppress(EOFError, pickle.UnpicklingError):
                while True:
                    on_outcome(*pickle.load(outcomes))
        finally:
            on_end(self)


class Coach:
    """One worker process, started when first needed. Use it from one thread.

    A future's callbacks may come on another thread, and must not wait for the coach.
    """

    def __init__(self) -> None:
        self._dispatcher: _Dispatcher | None = None

    def ask(self, question: Question[Answer]) -> Future[Answer]:
        """If the worker dies, the future fails with WorkerDiedError and the next ask restarts."""
        job = Job(question)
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


class _Dispatcher:
    """Drives the scheduler. All that can take time happens on its thread, event after event."""

    def __init__(self) -> None:
        self._events: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._scheduler = Scheduler(self._start_worker, is_compiled)
        self._thread = Thread(target=self._run, name="coach", daemon=True)
        self._thread.start()

    def submit(self, job: Job) -> None:
        self._post(self._scheduler.submit, job)
        # Being cancelled may leave the job in another's way.
        job.future.add_done_callback(lambda _: self._post(self._scheduler.dispatch))

    def warm_up(self) -> None:
        self._post(self._scheduler.warm_up)

    def close(self) -> None:
        self._events.put(None)
        self._thread.join()

    def _start_worker(self) -> WorkerProcess:
        return WorkerProcess(
            partial(self._post, self._scheduler.on_outcome),
            partial(self._post, self._scheduler.on_end),
        )

    def _post(self, action: Callable[..., None], *arguments: object) -> None:
        self._events.put(partial(action, *arguments))

    def _run(self) -> None:
        while event := self._next_event():
            event()
            self._scheduler.dispatch()
        self._scheduler.close()

    def _next_event(self) -> Callable[[], None] | None:
        patience = PATIENCE_SECONDS if self._scheduler.is_held_up else None
        try:
            return self._events.get(timeout=patience)
        except Empty:
            return self._scheduler.clear_the_way
