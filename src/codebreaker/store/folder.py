"""Where the player's games are kept, and taking over a folder that was saved elsewhere."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from codebreaker.store.database_file import NAME


def data_folder() -> Path:
    if chosen := os.environ.get("CODEBREAKER_HOME"):
        # Path.expanduser raises where there is no home folder.
        return Path(os.path.expanduser(chosen))  # noqa: PTH111
    from platformdirs import user_data_path

    return user_data_path("codebreaker", appauthor=False)


def adopt(incoming: Path, folder: Path, has_unsaved: bool, close_store: Callable[[], None]) -> None:
    """Take over what another tab of a browser has saved. It empties `incoming`."""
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
