"""The parent's handle on one worker process."""

import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import IO, Self, cast

from codebreaker.coach.questions import Question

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
