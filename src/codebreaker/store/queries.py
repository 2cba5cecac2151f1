"""Reading and writing games and settings, inside a transaction that the caller holds."""

import json
from contextlib import suppress
from dataclasses import replace
from sqlite3 import Connection
from typing import NamedTuple

from codebreaker.core.game_id import format_id
from codebreaker.core.position import Status
from codebreaker.core.record import Record
from codebreaker.store.codec import decode, encode
from codebreaker.store.counting import Scope, dated, first_playing, place, secret_id, streak_day
from codebreaker.store.schema import DamageError, reading_values

_MOMENT = 0.001


class Columns(NamedTuple):
    key: str
    record: str
    game_id: str
    secret_id: str
    kind: str
    standing: str
    touched: bool
    started: float
    # For the order in which games ended. The record has the time.
    ended: float | None
    # The number of guesses in a game that was won, and otherwise 0.
    won_in: int
    loss: float | None
    # Only once it is over.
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
_PUT = f"""{_INSERT} ON CONFLICT (key) DO UPDATE
    SET {", ".join(f"{name} = excluded.{name}" for name in _NAMES[1:])}
"""


def columns(record: Record) -> Columns:
    scope, status = Scope.of(record), record.position.status
    ended, day = place(record), streak_day(record)
    return Columns(
        key=record.key,
        record=encode(record),
        game_id=format_id(record.setup),
        secret_id=secret_id(record),
        kind=scope.kind,
        standing=scope.standing.value,
        touched=record.is_touched,
        started=record.started.timestamp(),
        ended=ended,
        won_in=record.guesses if status is Status.WON else 0,
        loss=record.loss,
        streak_day=str(day) if day and ended is not None else None,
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


def last_place(db: Connection) -> float | None:
    query = "SELECT max(ended) FROM games WHERE ended IS NOT NULL"
    latest: float | None = db.execute(query).fetchone()[0]
    return latest


def placed_after(record: Record, latest: float | None) -> Record:
    """Put a game that has ended after all others, even if the clock has been set back."""
    ended = place(record)
    if ended is None or latest is None or ended > latest:
        return record
    return replace(record, trail=record.trail._replace(place=round(latest + _MOMENT, 6)))


def other_playings(db: Connection, record: Record) -> list[Record]:
    return select(db, "WHERE secret_id = ? AND key != ?", secret_id(record), record.key)


def count_once(db: Connection, secret: str | None = None) -> None:
    """Once a playing of this secret has ended, or by default of any, the others are practice."""
    shared = db.execute(
        f"""SELECT secret_id FROM games WHERE secret_id {"= :secret" if secret else "NOT NULL"}
        GROUP BY secret_id
        HAVING count(*) > 1 AND count(ended) AND total(standing != 'practice')""",
        {"secret": secret},
    )
    for (each,) in shared.fetchall():
        playings = select(db, "WHERE secret_id = ?", each)
        first = first_playing(playings)
        for playing in playings:
            if playing is not first and not playing.practice:
                put(db, replace(playing, practice=True))


def derive_again(db: Connection) -> None:
    """Bring every game under today's rules, keeping the order in which they ended."""
    latest = None
    for (number,) in db.execute("SELECT number FROM games ORDER BY ended, number").fetchall():
        # One that cannot be read is left for whoever needs it, and starts a rescue then.
        with suppress(DamageError):
            [record] = select(db, "WHERE number = ?", number)
            values = columns(placed_after(dated(record), latest))
            db.execute(_PUT, values[:-1])
            _list_practice(db, values)
            latest = values.ended
    count_once(db)


def stored_record(text: str) -> Record:
    with reading_values():
        return decode(json.loads(text))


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
