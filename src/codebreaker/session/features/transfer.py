"""An export or an import, from the choice of the file to what is said of it."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from codebreaker.core.deferred import DeferredModule
from codebreaker.core.errors import GameError, printable
from codebreaker.session.commands import FileChosen, NotDownloaded
from codebreaker.session.effects import LongJob, Step
from codebreaker.session.model import Model
from codebreaker.session.screen import Ask, Button, PickFile
from codebreaker.session.ui import Ui

if TYPE_CHECKING:
    from codebreaker.store import transfer
else:
    # It brings the libraries that read an export, which a game does not need.
    transfer = DeferredModule("codebreaker.store.transfer")


def transfer_button(ui: Ui, id: str, is_export: bool, also: Step = lambda model: model) -> Button:
    say = ui.say
    if is_export:
        label, pick = say("Export…"), PickFile(say("Export Games"), "codebreaker-games.json")
    else:
        label, pick = say("Import…"), PickFile(say("Import Games"))

    def ask_for_file(model: Model) -> Model:
        return also(model).request(pick, partial(_begin, is_export))

    return ui.button(id, label, ask_for_file, enabled=ui.model.progress is None, starts=pick)


def _begin(is_export: bool, model: Model, answer: FileChosen | NotDownloaded) -> Model:
    say = model.say
    if not isinstance(answer, FileChosen):
        offline = say("Export and import need a connection the first time. Connect, and try again.")
        return model.tell(offline, is_problem=True)
    path = Path(answer.path)
    if is_export:
        job = LongJob(
            lambda games, shown: transfer.export_games(games, path, shown), partial(_exported, path)
        )
    else:
        job = LongJob(lambda games, shown: transfer.import_games(games, path, shown), _imported)
    return replace(model, progress=0).do(job)


def _exported(path: Path, model: Model, count: int | GameError) -> Model:
    if isinstance(count, GameError):
        return model.refuse(count)
    say, name = model.say, printable(path.name)
    told = say.plural(
        "Exported {n} game to {name}", "Exported {n} games to {name}", count, name=name
    )
    return (model.do(Ask("hand-over")) if model.platform.hands_over_files else model).tell(told)


def _imported(model: Model, counts: "transfer.Imported | GameError") -> Model:
    if isinstance(counts, GameError):
        return model.refuse(counts)
    say = model.say
    added, updated, unchanged = map(say.whole, counts)
    return model.tell(
        say(
            "Imported. New: {added}. Played further: {updated}. Here already: {unchanged}.",
            added=added,
            updated=updated,
            unchanged=unchanged,
        )
    )
