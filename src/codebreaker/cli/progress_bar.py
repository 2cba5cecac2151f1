"""Shows how far a long job has come, on a terminal and nowhere else."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from typer import progressbar

_STEPS = 100


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[float], None]]:
    """Yields what to call with the part that is done, from 0 to 1."""
    is_watched = sys.stderr and sys.stderr.isatty()
    with progressbar(length=_STEPS, label=title, file=sys.stderr, hidden=not is_watched) as bar:
        yield lambda done: bar.update(round(done * _STEPS) - bar.pos)
