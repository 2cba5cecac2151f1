"""Shows how far a long job has come, on a terminal and nowhere else."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.progress import Progress

from codebreaker.cli.output import console


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[float], None]]:
    """Yields what to call with the part that is done, from 0 to 1. The bar is gone at the end."""
    errors = console(stderr=True)
    with Progress(console=errors, transient=True, disable=not errors.is_interactive) as bar:
        task = bar.add_task(title, total=1)
        yield lambda done: bar.update(task, completed=done)
