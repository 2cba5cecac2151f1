"""The tables, and the steps that bring an older database up to date."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# Step N takes a database from version N - 1 to version N. Add steps; never change one.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        # `record` is the game. The columns after it are derived from it, for the indexes.
        """CREATE TABLE games (
            number INTEGER PRIMARY KEY,
            visited INTEGER,
            key TEXT NOT NULL UNIQUE,
            record TEXT NOT NULL,
            game_id TEXT NOT NULL,
            kind TEXT NOT NULL,
            standing TEXT NOT NULL,
            touched INTEGER NOT NULL,
            started REAL NOT NULL,
            ended REAL,
            won_in INTEGER NOT NULL,
            loss REAL,
            streak_day TEXT
        )""",
        "CREATE INDEX visits ON games (visited) WHERE visited IS NOT NULL",
        "CREATE INDEX copies ON games (game_id, substr(key, 9))",
        "CREATE INDEX history ON games (started) WHERE touched",
        "CREATE INDEX unfinished ON games (started) WHERE touched AND ended IS NULL",
        "CREATE INDEX finished ON games (ended) WHERE ended IS NOT NULL",
        """CREATE INDEX results ON games (kind, standing, ended, number, won_in, loss)
            WHERE ended IS NOT NULL""",
        "CREATE INDEX streaks ON games (streak_day, kind, won_in) WHERE streak_day IS NOT NULL",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ),
    (
        "ALTER TABLE games ADD COLUMN daily TEXT",
        "ALTER TABLE games ADD COLUMN reviewed INTEGER",
        "ALTER TABLE games ADD COLUMN score INTEGER",
        "ALTER TABLE games ADD COLUMN seconds REAL",
        """UPDATE games SET daily = json_extract(record, '$.daily')
            WHERE instr(record, '"daily"') AND json_valid(record)""",
        "CREATE INDEX days ON games (daily, kind, ended, won_in) WHERE daily IS NOT NULL",
        """CREATE INDEX reviews ON games (kind, standing, reviewed, ended, score, loss)
            WHERE ended IS NOT NULL""",
        "CREATE INDEX times ON games (kind, standing, seconds, won_in) WHERE seconds IS NOT NULL",
        # Derived from the records too: each costly row that is still to be mastered.
        """CREATE TABLE practice (
            key TEXT NOT NULL,
            row INTEGER NOT NULL,
            habit TEXT NOT NULL,
            due TEXT,
            ended REAL,
            PRIMARY KEY (key, row)
        ) WITHOUT ROWID""",
        "CREATE INDEX dues ON practice (due, ended, habit)",
    ),
    (
        "ALTER TABLE games ADD COLUMN secret_id TEXT",
        "CREATE INDEX secrets ON games (secret_id)",
        # A sheet may change its board, and so its ID.
        "DROP INDEX copies",
        "CREATE INDEX copies ON games (substr(key, 9))",
        "CREATE INDEX ids ON games (game_id)",
        "DROP INDEX results",
        "CREATE INDEX results ON games (kind, standing, ended, won_in) WHERE ended IS NOT NULL",
    ),
    (
        # `record` is the match, and the columns after it are derived from it.
        """CREATE TABLE matches (
            number INTEGER PRIMARY KEY,
            key TEXT NOT NULL UNIQUE,
            record TEXT NOT NULL,
            against TEXT NOT NULL,
            started REAL NOT NULL,
            touched INTEGER NOT NULL,
            turn TEXT NOT NULL,
            own TEXT NOT NULL,
            other TEXT NOT NULL,
            lead INTEGER NOT NULL
        )""",
        "CREATE INDEX match_history ON matches (started) WHERE touched",
        "CREATE INDEX open_matches ON matches (started) WHERE touched AND turn != 'over'",
        "CREATE INDEX tallies ON matches (other, own, against, lead) WHERE turn = 'over'",
    ),
)


class NewerVersionError(sqlite3.DatabaseError):
    """The database has a version that this program does not know."""


class DamageError(sqlite3.DatabaseError):
    """SQLite can read the database, but what it holds is not our games."""


@contextmanager
def reading_values() -> Iterator[None]:
    """SQLite keeps no checksums, so damage can also show as a value that makes no sense."""
    try:
        yield
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        raise DamageError("a game in it cannot be read") from error


def checked_version(db: sqlite3.Connection) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise NewerVersionError(f"schema version {version}")
    if version <= 0 and db.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise DamageError("it is not a Code Breaker database")
    return max(version, 0)


def migrate(
    db: sqlite3.Connection, version: int, derive: Callable[[sqlite3.Connection], None]
) -> None:
    """Run the steps that are due and then `derive`, which fills in the columns: all or none."""
    if version == len(MIGRATIONS):
        return
    with db:
        db.execute("BEGIN IMMEDIATE")
        # Asked again under the lock, since another process may have got there first.
        steps = MIGRATIONS[checked_version(db) :]
        for step in steps:
            for statement in step:
                db.execute(statement)
        if steps:
            derive(db)
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
