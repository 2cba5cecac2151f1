"""Export and import. Both raise TransferError, and then have changed nothing.

Neither holds more than a few games in memory. This module loads ijson and msgspec, so import it
only when the player asks for a transfer.
"""

import os
import pickle
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path
from sqlite3 import Connection
from tempfile import SpooledTemporaryFile
from typing import IO, NamedTuple

from codebreaker.core.errors import quoted
from codebreaker.core.match import Match
from codebreaker.core.message import Message
from codebreaker.core.record import Record
from codebreaker.store import database_file, matches, queries
from codebreaker.store.belongings import KINDS
from codebreaker.store.export_file import (
    Export,
    Progress,
    TransferError,
    from_newer_version,
    shown,
    write_export,
)
from codebreaker.store.games import Games
from codebreaker.store.merging import Merged, Merger, is_held
from codebreaker.store.trouble import TroubleKind

_BATCH_GAMES = 500
# The checked games of an import wait in memory up to this size, and beyond it on the disk.
_SPOOL_BYTES = 2**21
# Roughly how much of an import's time goes on reading, and the rest on merging.
_READING_SHARE = 0.75
# A board that looks untouched still travels if a hint was taken on it, or something was undone.
_WORTH_EXPORTING = """touched OR instr(record, '"assisted"') OR instr(record, '"trail"')"""


class Imported(NamedTuple):
    added: int
    # Games that were here already, and to which the file had something to add.
    updated: int
    unchanged: int


def _unwatched(_done: float) -> None:
    """The progress of a job that nobody watches."""


def export_games(games: Games, path: Path, progress: Progress = _unwatched) -> int:
    """Write all that the player has made, and return the number of games and matches."""

    def rows(db: Connection) -> Iterator[tuple[str, int]]:
        query = f"SELECT record, touched FROM games WHERE {_WORTH_EXPORTING} ORDER BY number"
        return db.execute(query)

    def match_texts(db: Connection) -> Iterator[str]:
        query = "SELECT record FROM matches WHERE touched ORDER BY number"
        return (text for (text,) in db.execute(query))

    def export(db: Connection) -> int:
        (total,) = db.execute("SELECT count(*) FROM games").fetchone()
        replaces = os.path.isfile(path) and path.stat().st_size > 0  # noqa: PTH113
        share, count = 0.5 if replaces else 1, 0
        # One damaged game would make the whole file impossible to import. It is looked for
        # first, because a pipe cannot take back what it was given.
        for done, (text, touched) in enumerate(rows(db), 1):
            queries.stored_record(text)
            count += touched
            if done % _BATCH_GAMES == 0:
                progress(share * done / max(total, done))
        count += sum(1 for _match in map(matches.stored_match, match_texts(db)))
        if not count and not games.database.is_saving:
            raise _out_of_reach(games)
        if replaces:
            _refuse_to_lose(db, path, lambda done: progress(share + done * (1 - share)))
        belongings = {kind.name: value for kind in KINDS if (value := kind.get(db))}
        write_export(path, (text for text, _touched in rows(db)), match_texts(db), belongings)
        return count

    _refuse_the_database(games, path)
    count = games.database.read(export)
    progress(1)
    return count


def _refuse_to_lose(db: Connection, path: Path, progress: Progress) -> None:
    """Raise unless all that this file holds is here, or was taken back here."""
    old = Export(path, progress)
    try:
        held = Counter(
            matches.is_held(db, each) if isinstance(each, Match) else is_held(db, each)
            for each in old.games()
        )
    except TransferError:
        raise TransferError(
            Message(
                "{path} was not replaced, because it is not an export that this version can "
                "read. Export to another file.",
                path=shown(path),
            )
        ) from None
    if old.unknown:
        raise TransferError(
            Message(
                "{path} was not replaced, because it holds {name}, which this version does not "
                "know. Export to another file.",
                path=shown(path),
                name=quoted(min(old.unknown)),
            )
        )
    if held[False]:
        raise TransferError(
            Message(
                "{path} was not replaced, because it has games, moves or notes that are missing "
                "here (in {missing:,} of {there:,} games). Import it first, or export to another "
                "file.",
                path=shown(path),
                missing=held[False],
                there=held.total(),
            )
        )
    for kind in KINDS:
        if not kind.holds(db, old.belongings.get(kind.name, kind.empty)):
            raise TransferError(
                Message(
                    "{path} was not replaced, because its '{name}' has something that is missing "
                    "here. Import it first, or export to another file.",
                    path=shown(path),
                    name=kind.name,
                )
            )


def import_games(games: Games, path: Path, progress: Progress = _unwatched) -> Imported:
    _refuse_the_database(games, path)
    file = Export(path, lambda done: progress(done * _READING_SHARE))
    return merge_games(
        games,
        file.games(),
        file.belongings,
        lambda done: progress(1 - (1 - done) * (1 - _READING_SHARE)),
    )


def merge_games(
    games: Games,
    records: Iterable[Record | Match],
    belongings: Mapping[str, object],
    progress: Progress = _unwatched,
) -> Imported:
    """All in one transaction, once the records are read. `progress` hears of the merging alone."""

    def merge_all(db: Connection) -> Counter[Merged]:
        if not games.database.is_saving:
            raise _not_imported(_out_of_reach(games).message)
        merger, counts = Merger(db), Counter[Merged]()
        spool.seek(0)
        for done in range(1, batches + 1):
            for each in pickle.load(spool):
                if isinstance(each, Match):
                    counts[matches.merge(db, each)] += each.is_touched
                else:
                    values = queries.Columns._make(each)
                    counts[merger.merge(values)] += values.touched
            progress(done / batches)
        queries.count_once(db)
        for kind in KINDS:
            kind.merge(db, belongings.get(kind.name, kind.empty))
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


def _spool(records: Iterable[Record | Match], spool: IO[bytes]) -> int:
    """Write the games in batches, and return the number of batches."""
    values = (x if isinstance(x, Match) else tuple(queries.columns(x)) for x in records)
    batches = 0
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
