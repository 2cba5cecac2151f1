"""Transactions that go through whatever the disk does.

A damaged file is set aside, and a new one takes its place. When the file cannot be written, work
goes on in a copy in memory, and later jobs try the file again.
"""

import sqlite3
import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from pathlib import Path
from threading import RLock
from typing import TYPE_CHECKING, NamedTuple, TypeAlias, TypeVar

from codebreaker.core.deferred import DeferredModule
from codebreaker.store import database_file
from codebreaker.store.database_file import files_to_rescue
from codebreaker.store.schema import NewerVersionError, checked_version
from codebreaker.store.trouble import Trouble, TroubleKind

if TYPE_CHECKING:
    from codebreaker.store import rescue
else:
    rescue = DeferredModule("codebreaker.store.rescue")

T = TypeVar("T")
Job: TypeAlias = Callable[[sqlite3.Connection], T]

# How long to wait for another process to finish writing, in seconds.
PATIENCE = 10.0
# A move always tries an unwritable file again. Other jobs rest this many times as long as the last
# try took, so that trying never slows the game.
_REST = 10


class _Manner(NamedTuple):
    writes: bool
    # A hurried write waits for neither a lock nor the disk. It survives the death of the
    # process, but perhaps not a power cut.
    hurried: bool = False


_READ = _Manner(writes=False)
_WRITE = _Manner(writes=True)
_HURRIED_WRITE = _Manner(writes=True, hurried=True)


class Database:
    """A job is one transaction. It is run again if the database fails under it."""

    def __init__(self, path: Path, carry_over: Callable[[], list[Job[object]]]) -> None:
        """`carry_over` gives the jobs that tell a new database what this process knows."""
        self.path = path
        self._carry_over = carry_over
        self._lock = RLock()
        self._db = sqlite3.connect(":memory:", check_same_thread=False)
        self._identity: tuple[int, int] | None = None
        self._seen_version: int | None = None
        self._postponed: dict[Hashable, Job[object]] = {}
        self._not_saving: Trouble | None = None
        self._set_aside: Trouble | None = None
        self._next_try = 0.0
        self._is_closed = False
        self._open()
        self.has_changed()

    @property
    def trouble(self) -> Trouble | None:
        return self._not_saving or self._set_aside

    @property
    def is_saving(self) -> bool:
        return self._not_saving is None

    def read(self, job: Job[T]) -> T:
        with self._lock:
            self._try_file_if_rested()
            self._write_postponed()
            return self._run(job, _READ)

    def write(self, job: Job[T]) -> T:
        """Durable on return, unless `trouble` says otherwise."""
        with self._lock:
            self._try_file_again()
            return self._run(job, _WRITE)

    def write_soon(self, subject: Hashable, job: Job[object]) -> None:
        """Write now, or else with the next job if another process has the lock.

        A later write on the same subject replaces one that is still waiting.
        """
        with self._lock:
            self._try_file_if_rested()
            self._postponed[subject] = job
            self._write_postponed()

    def has_changed(self) -> bool:
        def compare(db: sqlite3.Connection) -> bool:
            seen = self._seen_version
            self._seen_version = int(db.execute("PRAGMA data_version").fetchone()[0])
            return seen != self._seen_version

        return self.read(compare)

    def close(self) -> None:
        with self._lock:
            if self._is_closed:
                return
            if self._postponed or self._not_saving:
                self.write(_nothing)
            self._db.close()
            self._is_closed = True

    def _write_postponed(self) -> None:
        if self._postponed:
            # The lock being taken is the one failure that a hurried write passes on.
            with suppress(sqlite3.OperationalError):
                self._run(_nothing, _HURRIED_WRITE)

    def _run(self, job: Job[T], manner: _Manner) -> T:
        if self._is_closed or (self.is_saving and self._has_moved()):
            self._open()
        if self._db.in_transaction:
            return job(self._db)
        # Three things can fail in turn: the file, its replacement, and the copy in memory.
        for attempt in range(3):
            try:
                return self._transact(job, manner)
            except sqlite3.Error as error:
                if manner.hurried and database_file.is_busy(error):
                    raise
                self._recover(error, may_replace=attempt == 0)
        return self._transact(job, manner)

    def _transact(self, job: Job[T], manner: _Manner) -> T:
        db = self._db
        _set_pace(db, manner.hurried)
        with db:
            db.execute("BEGIN IMMEDIATE" if manner.writes else "BEGIN")
            checked_version(db)
            if manner.writes:
                for postponed in self._postponed.values():
                    postponed(db)
            result = job(db)
        if manner.writes:
            self._postponed.clear()
        return result

    def _has_moved(self) -> bool:
        """Whether the file was deleted, or set aside by another process."""
        return database_file.identity(self.path) != self._identity

    def _open(self, *, may_replace: bool = True) -> None:
        self._db.close()
        self._is_closed = False
        self._not_saving = None
        self._identity = database_file.identity(self.path)
        try:
            self._use_file(PATIENCE)
        except (sqlite3.Error, OSError) as error:
            self._recover(error, may_replace=may_replace)

    def _try_file_if_rested(self) -> None:
        if time.monotonic() >= self._next_try:
            self._try_file_again()

    def _try_file_again(self) -> None:
        can_mend = self._not_saving and self._not_saving.kind is TroubleKind.NOT_SAVING
        if not can_mend or self._is_closed or self._db.in_transaction:
            return
        start = time.monotonic()
        try:
            self._use_file(patience=0, must_write=True)
        except (sqlite3.Error, OSError) as error:
            if database_file.is_damage(error) and not self._set_aside:
                # A damaged file that could not be set aside before.
                self._open()
            self._next_try = time.monotonic() + _REST * (time.monotonic() - start)

    def _use_file(self, patience: float, *, must_write: bool = False) -> None:
        self._take_over(database_file.open_file(self.path, patience, must_write=must_write))
        self._identity = database_file.identity(self.path)
        self._not_saving = None

    def _take_over(self, db: sqlite3.Connection) -> None:
        jobs, report = self._carry_over(), None
        try:
            needs_rescue = files_to_rescue(db, self.path)
            with db:
                db.execute("BEGIN IMMEDIATE" if jobs or needs_rescue else "BEGIN")
                # Asked again under the lock, since another process may have got there first.
                if needs_rescue and (files := files_to_rescue(db, self.path)):
                    report = rescue.rescue(db, files)
                for job in jobs:
                    job(db)
        except BaseException:
            db.close()
            raise
        self._db.close()
        self._db, self._seen_version = db, None
        self._set_aside = report or self._set_aside

    def _recover(self, error: Exception, *, may_replace: bool) -> None:
        if not self.is_saving:
            self._take_over(database_file.empty_in_memory())
        elif may_replace and database_file.is_damage(error):
            self._replace_file()
        else:
            self._work_in_memory(error)

    def _replace_file(self) -> None:
        self._db.close()
        try:
            with database_file.alone(self.path, PATIENCE):
                if not self._has_moved():
                    database_file.set_aside(self.path)
        except (sqlite3.Error, OSError) as error:
            self._work_in_memory(error)
            return
        self._open(may_replace=False)

    def _work_in_memory(self, error: Exception) -> None:
        is_newer = isinstance(error, NewerVersionError)
        kind = TroubleKind.NEWER_VERSION if is_newer else TroubleKind.NOT_SAVING
        reason = error.strerror if isinstance(error, OSError) else None
        self._not_saving = Trouble(kind, self.path, reason or str(error))
        if not is_newer:
            with suppress(sqlite3.Error):
                self._take_over(database_file.copy_in_memory(self.path))
                return
        self._take_over(database_file.empty_in_memory())


def _set_pace(db: sqlite3.Connection, hurried: bool) -> None:
    db.execute(f"PRAGMA busy_timeout = {0 if hurried else round(PATIENCE * 1000)}")
    db.execute(f"PRAGMA synchronous = {'NORMAL' if hurried else 'FULL'}")
    # Folding the log into the file waits for the disk.
    db.execute(f"PRAGMA wal_autocheckpoint = {0 if hurried else 1000}")


def _nothing(db: sqlite3.Connection) -> None:
    """A write with nothing of its own still carries the postponed ones."""
