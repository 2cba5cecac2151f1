"""Time limits: runs kernels, ends them when time is up or at Ctrl+C, and times Python's work."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from time import monotonic
from typing import Self, TypeVar

import numpy as np

_HAS_THREADS = sys.platform != "emscripten"
_TICK = 0.1
# Work is counted in marks read. The first allowance lasts some milliseconds.
_FIRST_ALLOWANCE = 2**28
_GROWTH = 8
_UNLIMITED = 2**62

_Result = TypeVar("_Result")

# Processor time, so that a busy machine gives the same answer. A browser has no such clock.
_now = getattr(time, "thread_time", time.monotonic)


class StoppedError(Exception):
    """The work was ended before it had an answer."""


class KernelRunner:
    """A context manager. Leaving it stops whatever is still running."""

    def __init__(
        self,
        threads: int = 1,
        seconds: float | None = None,
        report: Callable[[str], None] | None = None,
    ) -> None:
        self.threads = threads
        # Kernels look at this byte between steps.
        self.stop = np.zeros(1, np.uint8)
        # Describes how far the work has come.
        self.progress: Callable[[], str] = str
        self._report = report
        self._deadline = None if seconds is None else monotonic() + seconds
        self._pool = ThreadPoolExecutor(threads)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop[0] = True
        self._pool.shutdown()

    def check(self) -> None:
        """Call this before trusting what a kernel returned."""
        if self.stop[0]:
            raise StoppedError

    def allowances(self) -> Iterator[int]:
        """How much work a search may do before it looks at the clock, for as long as time lasts.

        Kernels have no clock, and a browser has no second thread to watch one. A search that has
        used up its allowance is begun again, and finds what it had proved in the memo.
        """
        if self._deadline is None:
            yield _UNLIMITED
            return
        allowance = _FIRST_ALLOWANCE
        while (began := monotonic()) < self._deadline:
            yield allowance
            taken, left = max(monotonic() - began, 1e-6), self._deadline - monotonic()
            # Aim at half of what is left, since the pace varies.
            allowance = max(int(allowance * min(_GROWTH, left / 2 / taken)), _FIRST_ALLOWANCE)

    def run(self, jobs: Iterable[Callable[[], _Result]]) -> list[_Result]:
        """Other threads do the work, which leaves this one free to report and to see Ctrl+C."""
        if not _HAS_THREADS:
            return [job() for job in jobs]
        futures = [self._pool.submit(job) for job in jobs]
        while True:
            done, running = wait(futures, _TICK, FIRST_EXCEPTION)
            results = [future.result() for future in futures if future in done]
            if self._report:
                self._report(self.progress())
            if not running:
                return results


class Deadline:
    """Use it on one thread."""

    def __init__(self, seconds: float) -> None:
        self._end = _now() + seconds

    @property
    def has_passed(self) -> bool:
        return _now() > self._end
