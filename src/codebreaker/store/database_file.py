"""Opening the database's file, and what can be done with one that cannot be used.

Only SQLite ever opens the file. On POSIX, closing any other handle to it would drop the locks
of every connection in this process.
"""

import os
import re
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from fnmatch import fnmatch
from itertools import count
from pathlib import Path, PurePath
from typing import Any
from urllib.parse import quote

from codebreaker.store import queries
from codebreaker.store.queries import derive_again
from codebreaker.store.schema import (
    DamageError,
    NewerVersionError,
    checked_version,
    migrate,
)

# With a file's name, it is the setting which says that its games have been taken in.
RESCUED = "rescued:"
NAME = "games.sqlite3"
# The file itself, then those that SQLite keeps beside it.
_SUFFIXES = ("", "-wal", "-shm", "-journal")

_SIGNS_OF_DAMAGE = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    # A missing table or column.
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CONSTRAINT,
)
_RETRY_SECONDS = 0.005


def is_busy(error: Exception) -> bool:
    return _error_code(error) == sqlite3.SQLITE_BUSY


def is_damage(error: Exception) -> bool:
    # Text that is not UTF-8 is the one operational error that comes without a code.
    bad_text = isinstance(error, sqlite3.OperationalError) and _error_code(error) is None
    return bad_text or isinstance(error, DamageError) or _error_code(error) in _SIGNS_OF_DAMAGE


def _error_code(error: Exception) -> int | None:
    extended: int | None = getattr(error, "sqlite_errorcode", None)
    return None if extended is None else extended & 0xFF


def is_own_name(name: str) -> bool:
    """Whether a file in the data folder belongs to the database, or to one set aside."""
    return fnmatch(name.casefold(), NAME.replace(".", "*.") + "*")


def identity(path: Path) -> tuple[int, int] | None:
    """Tells a file from another that has since taken its name."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


def open_file(path: Path, patience: float, *, must_write: bool) -> sqlite3.Connection:
    """Open or create the database, waiting that many seconds for other processes.

    A file on a full disk may open well enough: `must_write` finds out by writing to it.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    has_log = _size(Path(f"{path}-wal"))
    if _size(path) in ((0, 1) if has_log else (1,)):
        # SQLite takes such a file for a new one. It would write over it, and delete its log.
        raise DamageError("it is cut short")
    deadline = time.monotonic() + patience
    while True:
        try:
            return _open_once(path, patience, must_write)
        except sqlite3.Error as error:
            # SQLite does not wait by itself when two processes turn on its log together.
            if not is_busy(error) or time.monotonic() >= deadline:
                raise
            time.sleep(_RETRY_SECONDS)


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def _open_once(path: Path, patience: float, must_write: bool) -> sqlite3.Connection:
    if Path(f"{path}-wal").exists() and path.exists():
        # A connection that can write folds the log into the file, even a newer version's.
        with closing(_connect(path, "mode=ro", patience)) as reader:
            _read_version(reader)
    db = _connect(path, "mode=rwc", patience)
    try:
        version = _read_version(db)
        # On macOS, a plain fsync leaves the bytes in the drive's cache.
        db.execute("PRAGMA fullfsync = ON")
        db.execute("PRAGMA journal_mode = WAL")
        migrate(db, version, derive_again)
        if must_write:
            with db:
                db.execute("BEGIN IMMEDIATE")
                db.execute(f"PRAGMA user_version = {checked_version(db)}")
    except sqlite3.Error:
        db.close()
        raise
    return db


def _read_version(db: sqlite3.Connection) -> int:
    with db:
        db.execute("BEGIN")
        return checked_version(db)


def address(path: PurePath) -> str:
    """`as_uri` would make the server of a UNC path the URI's host, which SQLite refuses."""
    quoted = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file:///{quoted.removeprefix('/')}"


def _connect(path: Path, options: str, patience: float = 0) -> sqlite3.Connection:
    return _connect_to(f"{address(path.absolute())}?{options}", patience)


def _connect_to(uri: str, patience: float = 0) -> sqlite3.Connection:
    return _Connection(
        uri, timeout=patience, uri=True, isolation_level=None, check_same_thread=False
    )


class _Connection(sqlite3.Connection):
    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        try:
            return super().execute(sql, parameters)
        except UnicodeDecodeError as error:
            # SQLite's message quotes the damaged bytes, and Python fails to decode the message.
            raise DamageError("its schema cannot be read") from error


def empty_in_memory() -> sqlite3.Connection:
    db = _connect_to(":memory:")
    migrate(db, 0, derive_again)
    return db


def copy_in_memory(path: Path) -> sqlite3.Connection:
    """The games of a file that cannot be written, or none if it cannot be read either."""
    # Where SQLite cannot make its files beside the database, it reads only an immutable one.
    for options in ("mode=ro", "immutable=1"):
        db = _connect_to(":memory:")
        try:
            with closing(_connect(path, options)) as source:
                # The backup would wait for a lock forever, so take it first.
                source.execute("BEGIN")
                version = checked_version(source)
                source.backup(db)
            migrate(db, version, derive_again)
        except sqlite3.Error as error:
            db.close()
            if isinstance(error, NewerVersionError):
                break
        else:
            return db
    return empty_in_memory()


def damaged_files(path: Path) -> list[Path]:
    """The databases that were set aside from this path, oldest first. A log alone counts."""
    return [_aside(path, number) for number in _numbers_aside(path)]


def _numbers_aside(path: Path) -> list[int]:
    try:
        names = [file.name for file in path.parent.iterdir() if "-damaged-" in file.name]
    except OSError:
        return []
    pattern = rf"{path.stem}-damaged-([1-9][0-9]*)\{path.suffix}(-wal)?"
    return sorted({int(found[1]) for name in names if (found := re.fullmatch(pattern, name))})


def _aside(path: Path, number: int) -> Path:
    return path.with_stem(f"{path.stem}-damaged-{number}")


@contextmanager
def alone(path: Path, patience: float) -> Iterator[None]:
    """Of two processes that find damage, one could put the other's new file over the damaged one.

    SQLite's lock on an empty file works on every system, and goes when its holder is killed.
    """
    with closing(_connect(Path(f"{path}-lock"), "mode=rwc", patience)) as lock:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
        yield


def set_aside(path: Path) -> None:
    """Give the database a name that no file has."""
    names = (_aside(path, number) for number in count(max(_numbers_aside(path), default=0) + 1))
    aside = next(name for name in names if not any(Path(f"{name}{s}").exists() for s in _SUFFIXES))
    # The log goes first: left behind, it would be taken for that of the next database.
    for suffix in reversed(_SUFFIXES):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{aside}{suffix}")


def open_damaged(path: Path) -> sqlite3.Connection:
    """Open a database that was set aside, without changing it."""
    db = _connect(path, "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1")
    # Without this, SQLite refuses to look at a file that is cut short.
    db.execute("PRAGMA writable_schema = ON")
    return db


def files_to_rescue(db: sqlite3.Connection, path: Path) -> list[Path]:
    """Those set aside from this path that the database has not taken in, oldest first."""
    damaged = damaged_files(path)
    return [file for file in damaged if queries.get_setting(db, RESCUED + file.name) is None]
