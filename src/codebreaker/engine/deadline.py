"""A time limit for work that is done in Python."""

import time

# Processor time, so that a busy machine gives the same answer. A browser has no such clock.
_now = getattr(time, "thread_time", time.monotonic)


class Deadline:
    """Use it on one thread."""

    def __init__(self, seconds: float) -> None:
        self._end = _now() + seconds

    @property
    def has_passed(self) -> bool:
        return _now() > self._end
