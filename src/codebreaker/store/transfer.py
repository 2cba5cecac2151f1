"""Export and import. Both raise TransferError, and then have changed nothing.

Neither holds more than a few games in memory. This module loads ijson and msgspec, so import it
only when the player asks for a transfer.
"""

import os
import pickle
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from sqlite3 import Connection
from tempfile import SpooledTemporaryFile
from typing import IO, NamedTuple

from codebreaker.core.errors import BadInputError
from codebreaker.core.message import Message
from codebreaker.core.record import Record
from codebreaker.store import database_file, queries
from codebreaker.store.codec import decode
from codebreaker.store.export_file import (
    Progress,
    TransferError,
    bad_game,
    from_newer_version,
    read_export,
    shown,
    write_export,
)
from codebreaker.store.games import Games
from codebreaker.store.merging import Merged, copies, merge
from codebreaker.store.trouble import TroubleKind
from codebreaker.store.whole_file import is_stream

_BATCH_GAMES = 500
# The checked games of an import wait in memory up to this size, and beyond it on the disk.
_SPOOL_BYTES = 2**21
_CACHE_KIB = 8000
# Roughly how much of an import's time goes on reading, and the rest on merging.
_READING_SHARE = 0.75


class Imported(NamedTuple):
    added: int
    # Games that were here already, and that the file had played further.
    updated: int
    unchanged: int


def _unwatched(_done: float) -> None:
    """The progress of a job that nobody watches."""


def export_games(games: Games, path: Path, progress: Progress = _unwatched) -> int:
    """Write every game that was touched, and return how many."""

    def texts(db: Connection) -> Iterator[str]:
        found = db.execute("SELECT record FROM games WHERE touched ORDER BY number")
        return (text for (text,) in found)

    def export(db: Connection) -> int:
        (total,) = db.execute("SELECT count(*) FROM games").fetchone()
        count = 0
        # One damaged game would make the whole file impossible to import. It is looked for
        # first, because a pipe cannot take back what it was given.
        for count, text in enumerate(texts(db), 1):
            queries.check_stored(text)
            if count % _BATCH_GAMES == 0:
                progress(count / max(total, count))
        if not count and not games.database.is_saving:
            raise _out_of_reach(games)
        _spare_a_better_backup(games, db, path, count)
        write_export(path, map(queries.unsealed, texts(db)))
        return count

    _refuse_the_database(games, path)
    count = games.database.read(export)
    progress(1)
    return count


def _spare_a_better_backup(games: Games, db: Connection, path: Path, count: int) -> None:
    """Games are never deleted, so a backup with more of them than are here also means a loss."""
    there = missing = 0
    with suppress(TransferError, OSError):
        for fields in () if is_stream(path) else read_export(path, _unwatched):
            there += 1
            missing += not copies(db, fields["id"], fields["key"])
    if missing and (there > count or database_file.damaged_files(games.database.path)):
        raise TransferError(
            Message(
                "{path} was not replaced, because it has games that are missing here ({missing:,} "
                "of {there:,}). Import it to get them back, or export to another file.",
                path=shown(path),
                missing=missing,
                there=there,
            )
        )


def import_games(games: Games, path: Path, progress: Progress = _unwatched) -> Imported:
    def records() -> Iterator[Record]:
        listed = read_export(path, lambda done: progress(done * _READING_SHARE))
        for number, fields in enumerate(listed, 1):
            try:
                yield decode(fields)
            except BadInputError as error:
                raise bad_game(path, number, error.message) from None

    _refuse_the_database(games, path)
    return merge_games(
        games, records(), lambda done: progress(1 - (1 - done) * (1 - _READING_SHARE))
    )


def merge_games(
    games: Games, records: Iterable[Record], progress: Progress = _unwatched
) -> Imported:
    """Merge them all in one transaction. `progress` hears of the merging alone."""

    def merge_all(db: Connection) -> Counter[Merged]:
        if not games.database.is_saving:
            raise _not_imported(_out_of_reach(games).message)
        counts: Counter[Merged] = Counter()
        spool.seek(0)
        with _large_cache(db):
            for done in range(1, batches + 1):
                counts.update(merge(db, queries.Columns(*values)) for values in pickle.load(spool))
                progress(done / batches)
        return counts

    # The slow part is done before the lock is taken, so that play can go on meanwhile.
    try:
        with SpooledTemporaryFile(_SPOOL_BYTES) as spool:
            batches = _spool(records, spool)
            counts = games.database.write(merge_all)
    except OSError as error:
        raise _not_imported(
            Message("A temporary file cannot be written: {reason}.", reason=error.strerror)
        ) from None
    return Imported(counts[Merged.ADDED], counts[Merged.UPDATED], counts[Merged.UNCHANGED])


@contextmanager
def _large_cache(db: Connection) -> Iterator[None]:
    """Keys are random, so a large import writes all over their indexes."""
    (usual,) = db.execute("PRAGMA cache_size").fetchone()
    db.execute(f"PRAGMA cache_size = -{_CACHE_KIB}")
    try:
        yield
    finally:
        db.execute(f"PRAGMA cache_size = {usual}")


def _spool(records: Iterable[Record], spool: IO[bytes]) -> int:
    """Write the games in batches, and return the number of batches."""
    values, batches = map(tuple, map(queries.columns, records)), 0
    while batch := list(islice(values, _BATCH_GAMES)):
        pickle.dump(batch, spool)
        batches += 1
    return batches


def _not_imported(reason: Message) -> TransferError:
    return TransferError(Message("Nothing was imported. {reason}", reason=reason))


def _out_of_reach(games: Games) -> TransferError:
    trouble = games.trouble
    assert trouble
    if trouble.kind is TroubleKind.NEWER_VERSION:
        return from_newer_version(trouble.path)
    return TransferError(
        Message(
            "The saved games in {path} are out of reach: {reason}.",
            path=shown(trouble.path),
            reason=trouble.reason,
        )
    )


def _refuse_the_database(games: Games, path: Path) -> None:
    real = Path(os.path.realpath(path))
    in_folder = database_file.identity(real.parent) == database_file.identity(games.folder)
    if in_folder and database_file.is_own_name(real.name):
        raise TransferError(
            Message(
                "{path} is part of the database of saved games. Choose another file.",
                path=shown(path),
            )
        )
