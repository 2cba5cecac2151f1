"""Taking over a data folder that was saved elsewhere, as by another tab of a browser."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from codebreaker.store.database_file import NAME


def adopt(incoming: Path, folder: Path, has_unsaved: bool, close_store: Callable[[], None]) -> None:
    """It empties `incoming`."""
    if has_unsaved or not _copy_database(incoming / NAME, folder / NAME):
        # When the store finds a new file, it adds the games that it has in hand.
        close_store()
        _remove_database(folder)
    for path in incoming.iterdir():
        path.replace(folder / path.name)


def _copy_database(source: Path, target: Path) -> bool:
    """To the store, this is a write by another process."""
    with suppress(sqlite3.Error):
        with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
            old.backup(new)
        _remove_database(source.parent)
        return True
    return False


def _remove_database(folder: Path) -> None:
    for path in folder.glob(f"{NAME}*"):
        path.unlink()
