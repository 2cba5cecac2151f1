"""Bringing the games of damaged databases into a sound one.

The sound database notes each file that it has taken in, in the same transaction as the games. So
a rescue that was cut short is still due when the database is next opened.
"""

import json
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from codebreaker.core.record import Record
from codebreaker.store import database_file, matches, queries
from codebreaker.store.belongings import KINDS
from codebreaker.store.codec import OPENING
from codebreaker.store.counting import dated
from codebreaker.store.merging import Merger, continues
from codebreaker.store.schema import DamageError
from codebreaker.store.trouble import Trouble, TroubleKind

# Games are numbered without gaps, so after this many unreadable ones the file has ended.
_LONGEST_GAP = 5000
# A game is printable ASCII. SQLite stores it in one piece if it fits a page, as all but freaks do.
_OPENINGS = "|".join(map(re.escape, (OPENING, matches.OPENING)))
_MAYBE_A_GAME = f"(?=((?:{_OPENINGS})[ -~]{{1,4096}}))".encode()


def rescue(db: sqlite3.Connection, files: list[Path]) -> Trouble:
    """Whatever the database holds already is newer, and stays."""
    finds = _Finds()
    for file in files:
        if finds.search(file):
            queries.put_setting(db, database_file.RESCUED + file.name, "done")
    merger, rescued, last_started = Merger(db), 0, (0.0, "")
    for text in finds.texts.values():
        columns = queries.columns(dated(queries.stored_record(text)))
        merger.merge(columns)
        rescued += columns.touched
        if columns.started >= last_started[0]:
            last_started = (columns.started, columns.key)
    queries.count_once(db)
    touched = set()
    for text in finds.matches:
        with suppress(DamageError):
            matches.merge(db, match := matches.stored_match(text))
            touched |= {match.key} if match.is_touched else set()
    rescued += len(touched)
    # With no word of which game was in play, it was most likely the last to be started.
    for key in reversed(finds.visits or [last_started[1]]):
        queries.visit_before_all(db, key)
    for name, text in finds.settings.items():
        if not name.startswith(database_file.RESCUED) and queries.get_setting(db, name) is None:
            queries.put_setting(db, name, text)
    for kind in KINDS:
        kind.merge(db, kind.read(finds.settings.get(kind.stored_as)))
    return Trouble(TroubleKind.SET_ASIDE, files[-1], rescued=rescued)


class _Finds:
    """The latest state of everything found so far."""

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}
        # Every state of each, since merging keeps the latest.
        self.matches: set[str] = set()
        self.settings: dict[str, str] = {}
        # Keys, with that of the game in play last.
        self.visits: list[str] = []

    def search(self, file: Path) -> bool:
        """Returns whether all of its bytes could be read."""
        is_complete = True
        for part in (file, Path(f"{file}-wal")):
            try:
                data = part.read_bytes() if part.exists() else b""
            except OSError:
                data, is_complete = b"", False
            for text in _texts_among(data):
                (self.matches.add if text.startswith(matches.OPENING) else self._keep)(text)
        # SQLite comes last, since it can tell a game from the earlier states left in free space.
        visits = []
        for text, visited in _rows(file, "games", "visited"):
            if (key := self._keep(text)) and isinstance(visited, int):
                visits.append((visited, key))
        self.visits += [key for _, key in sorted(visits)]
        self.matches.update(text for text, _key in _rows(file, "matches", "key"))
        self.settings.update(_rows_of_settings(file))
        return is_complete

    def _keep(self, text: str) -> str | None:
        """Returns the game's key, or None if the text is no game."""
        key = text[len(OPENING) :].partition('"')[0]
        held = self.texts.get(key)
        if text != held:
            try:
                record = queries.stored_record(text)
            except DamageError:
                return None
            if not held or not _is_ahead(queries.stored_record(held), record):
                self.texts[key] = text
        return key


def _is_ahead(one: Record, other: Record) -> bool:
    def stage(record: Record) -> tuple[int, ...]:
        learnt = record.loss is not None, record.reviewed, len(record.cards)
        moves = len(record.trail.past), len(record.rows), record.revealed
        return *moves, record.assisted, *learnt, sum(record.trail.edits.values())

    return continues(one, other) and stage(one) > stage(other)


def _texts_among(data: bytes) -> Iterator[str]:
    """Needs nothing of the file's structure, so it finds games on pages that nothing leads to."""
    decoder = json.JSONDecoder()
    for found in re.finditer(_MAYBE_A_GAME, data):
        text = found[1].decode()
        with suppress(ValueError, RecursionError):
            yield text[: decoder.raw_decode(text)[1]]


def _rows(file: Path, table: str, column: str) -> Iterator[tuple[str, object]]:
    query = f"SELECT record, {column} FROM {table} WHERE number = ? AND typeof(record) = 'text'"
    with suppress(sqlite3.Error), closing(database_file.open_damaged(file)) as source:
        source.execute(f"{query} LIMIT 0", (0,))
        # One at a time, because a scan would end at the first bad page.
        number = last_read = 0
        while (number := number + 1) <= last_read + _LONGEST_GAP:
            with suppress(sqlite3.Error):
                for row in source.execute(query, (number,)):
                    yield row
                    last_read = number


def _rows_of_settings(file: Path) -> Iterator[tuple[str, str]]:
    with suppress(sqlite3.Error), closing(database_file.open_damaged(file)) as source:
        for name, text in source.execute("SELECT name, value FROM settings"):
            yield str(name), str(text)
