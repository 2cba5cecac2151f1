"""Runs kernels on other threads, which leaves this one free to watch the clock and Ctrl+C."""

from collections.abc import Callable, Iterable
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from math import inf
from time import monotonic
from typing import Self, TypeVar

import numpy as np

_TICK = 0.1

_Result = TypeVar("_Result")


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
        self._deadline = inf if seconds is None else monotonic() + seconds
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

    def run(self, jobs: Iterable[Callable[[], _Result]]) -> list[_Result]:
        futures = [self._pool.submit(job) for job in jobs]
        while True:
            left = self._deadline - monotonic()
            done, running = wait(futures, max(0, min(left, _TICK)), FIRST_EXCEPTION)
            results = [future.result() for future in futures if future in done]
            if self._report:
                self._report(self.progress())
            if not running:
                return results
            if left <= 0:
                raise StoppedError
