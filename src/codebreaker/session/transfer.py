"""An export or an import, from the choice of the file to what is said of it."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from codebreaker.core.errors import BadInputError, printable
from codebreaker.engine.deferred import DeferredModule
from codebreaker.store.games import Games
from codebreaker.words.language import _, ngettext, said, whole

if TYPE_CHECKING:
    from codebreaker.store import transfer
else:
    # It brings the libraries that read an export, which a game does not need.
    transfer = DeferredModule("codebreaker.store.transfer")

_STEPS_SHOWN = 50


class Transfer:
    def __init__(self, is_export: bool) -> None:
        self.is_export = is_export
        self.path: Path | None = None
        self.fraction = 0.0
        # What to tell the player at the end, and whether it is a problem.
        self.outcome: tuple[str, bool] | None = None

    def run(self, games: Games, changed: Callable[[], None]) -> None:
        """It may run on any thread, and calls `changed` there."""

        def progress(fraction: float) -> None:
            if fraction - self.fraction >= 1 / _STEPS_SHOWN:
                self.fraction = fraction
                changed()

        assert self.path
        try:
            job = _export if self.is_export else _import
            self.outcome = job(games, self.path, progress), False
        except BadInputError as error:
            self.outcome = said(error.message), True
        changed()


def _export(games: Games, path: Path, progress: Callable[[float], None]) -> str:
    count, name = transfer.export_games(games, path, progress), printable(path.name)
    return ngettext("Exported {n} game to {name}", "Exported {n} games to {name}", count, name=name)


def _import(games: Games, path: Path, progress: Callable[[float], None]) -> str:
    added, updated, unchanged = map(whole, transfer.import_games(games, path, progress))
    return _(
        "Imported. New: {added}. Played further: {updated}. Here already: {unchanged}.",
        added=added,
        updated=updated,
        unchanged=unchanged,
    )
