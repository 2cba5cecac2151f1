"""A puzzle's time, which runs only while it is in view."""

from dataclasses import replace

from codebreaker.core.setup import Mode
from codebreaker.play.table import Table


class Stopwatch:
    def __init__(self, table: Table) -> None:
        self._table = table
        # The key of the puzzle that is being timed, and when that began.
        self._running: tuple[str, float] | None = None

    def follow(self, is_in_view: bool) -> None:
        """Call this after every change. The time is stored whenever the watch stops."""
        table, record = self._table, self._table.record
        should_run = is_in_view and record.setup.mode is Mode.PUZZLE and not record.ended
        if self._running and not (should_run and self._running[0] == record.key):
            (key, since), self._running = self._running, None
            spent = table.sources.ticks() - since
            stored = table.games.update(
                key, lambda old: replace(old, seconds=round((old.seconds or 0) + spent, 1))
            )
            if key == record.key:
                table.record = replace(record, seconds=stored.seconds)
        if should_run and not self._running:
            self._running = record.key, table.sources.ticks()
