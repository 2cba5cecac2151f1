"""Copying what can still be read out of a damaged database."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from codebreaker.core.record import Record
from codebreaker.store import queries
from codebreaker.store.database_file import open_damaged

# Games are numbered without gaps, so after this many unreadable ones the file has ended.
_LONGEST_GAP = 5000


def salvage(damaged: Path, db: sqlite3.Connection) -> None:
    visits = []
    for record, visited in _readable_games(damaged):
        queries.put_columns(db, queries.columns(record))
        if isinstance(visited, int):
            visits.append((visited, record.key))
    for _, key in sorted(visits):
        queries.visit(db, key)
    for name, text in _readable_settings(damaged):
        queries.put_setting(db, str(name), str(text))


def _readable_games(damaged: Path) -> Iterator[tuple[Record, object]]:
    query = "SELECT record, visited FROM games WHERE number = ?"
    with suppress(sqlite3.Error), closing(open_damaged(damaged)) as source:
        source.execute(f"{query} LIMIT 0", (0,))
        # One at a time, because a scan would end at the first bad page.
        number = last_read = 0
        while (number := number + 1) <= last_read + _LONGEST_GAP:
            with suppress(sqlite3.Error):
                for text, visited in source.execute(query, (number,)):
                    yield queries.stored_record(text), visited
                    last_read = number


def _readable_settings(damaged: Path) -> Iterator[tuple[object, object]]:
    with suppress(sqlite3.Error), closing(open_damaged(damaged)) as source:
        yield from source.execute("SELECT name, value FROM settings")
