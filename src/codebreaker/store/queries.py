"""Reading and writing games and settings, inside a transaction that the caller holds."""

import json
from binascii import crc32
from sqlite3 import Connection
from typing import NamedTuple

from codebreaker.core.game_id import format_id
from codebreaker.core.position import Status
from codebreaker.core.record import Record
from codebreaker.store.codec import decode, encode
from codebreaker.store.schema import reading_values
from codebreaker.store.scope import Scope, Standing

_SEAL = ', "crc": '


class Columns(NamedTuple):
    key: str
    record: str
    game_id: str
    kind: str
    standing: str
    touched: bool
    started: float
    # For the order in which games ended. The record has the time.
    ended: float | None
    # The number of guesses in a game that was won, and otherwise 0.
    won_in: int
    loss: float | None
    # The day of a finished daily game that was the player's own, and begun on that day.
    streak_day: str | None
    daily: str | None
    # 1 or None.
    reviewed: int | None
    score: int | None
    seconds: float | None
    # For the table `practice`: each row's number, its habit, and the day that its card is due.
    practice: tuple[tuple[int, str, str | None], ...]


_NAMES = Columns._fields[:-1]
_INSERT = f"INSERT INTO games ({', '.join(_NAMES)}) VALUES ({', '.join('?' for _ in _NAMES)})"
_ADD = f"{_INSERT} ON CONFLICT (key) DO NOTHING"
# A game that is over keeps the place that `place_last_finished` gave it.
_PUT = f"""{_INSERT} ON CONFLICT (key) DO UPDATE
    SET ended = CASE WHEN excluded.ended IS NOT NULL THEN ifnull(ended, excluded.ended) END,
    {", ".join(f"{name} = excluded.{name}" for name in _NAMES[1:] if name != "ended")}
"""


def columns(record: Record) -> Columns:
    scope, status = Scope.of(record), record.position.status
    is_over = status is not Status.PLAYING
    on_its_day = record.daily == record.started.date()
    in_streak = is_over and on_its_day and scope.standing is Standing.OWN
    return Columns(
        key=record.key,
        record=_sealed(encode(record)),
        game_id=format_id(record.setup),
        kind=scope.kind,
        standing=scope.standing.value,
        touched=record.is_touched,
        started=record.started.timestamp(),
        ended=(record.ended or record.started).timestamp() if is_over else None,
        won_in=record.guesses if status is Status.WON else 0,
        loss=record.loss,
        streak_day=str(record.daily) if in_streak else None,
        daily=str(record.daily) if record.daily else None,
        reviewed=1 if record.reviewed else None,
        score=record.score,
        seconds=record.seconds,
        practice=_to_practise(record) if record.costly_rows else (),
    )


def _to_practise(record: Record) -> tuple[tuple[int, str, str | None], ...]:
    due = {card.row: str(card.due) for card in record.cards}
    mastered = {card.row for card in record.cards if not card.due}
    return tuple(
        (row.number, row.habit, due.get(row.number))
        for row in record.costly_rows
        if row.is_practisable and row.number not in mastered
    )


def add_unless_taken(db: Connection, values: Columns) -> bool:
    is_added = db.execute(_ADD, values[:-1]).rowcount > 0
    if is_added:
        _list_practice(db, values)
    return is_added


def put(db: Connection, record: Record) -> None:
    """Write a game. One that could not be read back is refused with a BadInputError."""
    values = columns(record)
    decode(json.loads(values.record))
    db.execute(_PUT, values[:-1])
    db.execute("DELETE FROM practice WHERE key = ?", (values.key,))
    _list_practice(db, values)


def _list_practice(db: Connection, values: Columns) -> None:
    for row in values.practice:
        db.execute(
            "INSERT OR REPLACE INTO practice VALUES (?, ?, ?, ?, ?)",
            (values.key, *row, values.ended),
        )


def place_last_finished(db: Connection, key: str) -> None:
    """Put a game that has just ended after all others, even if the clock has been set back."""
    latest = "(SELECT max(ended) FROM games WHERE ended IS NOT NULL)"
    db.execute(f"UPDATE games SET ended = {latest} + 0.001 WHERE key = ? AND ended NOTNULL", (key,))


def stored_record(text: str) -> Record:
    with reading_values():
        return decode(json.loads(text))


def _sealed(text: str) -> str:
    """Add a checksum, as a last field that readers pass over."""
    return f"{text[:-1]}{_SEAL}{crc32(text.encode())}}}"


def unsealed(stored: str) -> str:
    text, seal, _ = stored.rpartition(_SEAL)
    return text + "}" if seal else stored


def check_stored(stored: str) -> None:
    """Raise unless the game can be read. One that is as it was written needs no replay."""
    with reading_values():
        if _sealed(text := unsealed(stored)) != stored:
            decode(json.loads(text))


def select(db: Connection, clauses: str, *parameters: object) -> list[Record]:
    found = db.execute(f"SELECT record FROM games {clauses}", parameters)
    return [stored_record(text) for (text,) in found.fetchall()]


def first(db: Connection, clauses: str, *parameters: object) -> Record | None:
    return next(iter(select(db, f"{clauses} LIMIT 1", *parameters)), None)


def get(db: Connection, key: str) -> Record | None:
    return first(db, "WHERE key = ?", key)


def visit(db: Connection, key: str) -> None:
    """Make a game current. If it is already, nothing is written for other processes to notice."""
    latest = "(SELECT ifnull(max(visited), 0) FROM games WHERE visited IS NOT NULL)"
    db.execute(
        f"UPDATE games SET visited = {latest} + 1 WHERE key = ? AND visited IS NOT {latest}", (key,)
    )


def visit_before_all(db: Connection, key: str) -> None:
    """Count a game as the first to have been current, unless it has a place among them."""
    earliest = "(SELECT ifnull(min(visited), 0) FROM games WHERE visited IS NOT NULL)"
    db.execute(
        f"UPDATE games SET visited = {earliest} - 1 WHERE key = ? AND visited ISNULL", (key,)
    )


def get_setting(db: Connection, name: str) -> str | None:
    found = db.execute("SELECT value FROM settings WHERE name = ?", (name,)).fetchone()
    return str(found[0]) if found else None


def put_setting(db: Connection, name: str, text: str) -> None:
    db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, text))
