"""Export and import. Both raise TransferError, and then have changed nothing."""

import os
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from codebreaker.core.record import Record
from codebreaker.store import database_file, queries
from codebreaker.store.export_file import read_export, write_export
from codebreaker.store.games import Games
from codebreaker.store.merging import Merged, merge
from codebreaker.store.transfer_error import Fault, TransferError
from codebreaker.store.trouble import TroubleKind


class Imported(NamedTuple):
    added: int
    # Games that were here already, and that the file had played further.
    updated: int
    unchanged: int


def export_games(games: Games, path: Path) -> int:
    """Write every game that was touched, and return how many."""

    def read(db: Connection) -> list[str]:
        found = db.execute("SELECT record FROM games WHERE touched ORDER BY number")
        texts = [text for (text,) in found]
        # One damaged game would make the whole file impossible to import.
        for text in texts:
            queries.stored_record(text)
        return texts

    _refuse_the_database(games, path)
    texts = games.database.read(read)
    if not texts:
        # The database may be out of reach, and an empty file must not replace a good backup.
        _require_the_file(games, Fault.UNREADABLE)
    write_export(path, texts)
    return len(texts)


def import_games(games: Games, path: Path) -> Imported:
    _refuse_the_database(games, path)
    return merge_games(games, read_export(path))


def merge_games(games: Games, records: Iterable[Record]) -> Imported:
    """Merge them all in one transaction."""

    def merge_all(db: Connection) -> Counter[Merged]:
        _require_the_file(games, Fault.NOT_SAVING)
        return Counter(merge(db, columns) for columns in incoming)

    # The slow part is done before the lock is taken, so that play can go on meanwhile.
    incoming = [queries.columns(record) for record in records]
    counts = games.database.write(merge_all)
    return Imported(counts[Merged.ADDED], counts[Merged.UPDATED], counts[Merged.UNCHANGED])


def _require_the_file(games: Games, fault: Fault) -> None:
    if (trouble := games.trouble) and not games.database.is_saving:
        is_newer = trouble.kind is TroubleKind.NEWER_VERSION
        raise TransferError(
            Fault.NEWER_VERSION if is_newer else fault, trouble.path, trouble.reason
        )


def _refuse_the_database(games: Games, path: Path) -> None:
    real = Path(os.path.realpath(path))
    in_folder = database_file.identity(real.parent) == database_file.identity(games.folder)
    if in_folder and database_file.is_own_name(real.name):
        raise TransferError(Fault.IS_DATABASE, path)
