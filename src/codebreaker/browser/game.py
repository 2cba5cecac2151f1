"""The game's worker: a Session, and the folder that it keeps its games in."""

import json
import pickle
import sqlite3
from base64 import b64decode, b64encode
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from codebreaker.coach.questions import Question
from codebreaker.core.errors import WorkerDiedError
from codebreaker.session.commands import command_from_json, to_json
from codebreaker.session.platform import Kind, Platform
from codebreaker.session.screen import Effect, Progress, Screen
from codebreaker.session.session import Session
from codebreaker.store import database_file

# With more, a puzzle or the adversary needs more memory than a phone allows a page.
MOST_CODES = 100_000


class Game:
    def __init__(self, folder: str, show_progress: Callable[[str], None]) -> None:
        self._folder, self._show_progress = Path(folder), show_progress
        self._session: Session | None = None
        self._effects: list[Effect] = []
        self._pickled: dict[Question[Any], str] = {}

    @property
    def session(self) -> Session:
        assert self._session
        return self._session

    def open(self, languages: str, address: str) -> None:
        tags = tuple(languages.split())
        platform = Platform(Kind.BROWSER, tags, address=address, most_codes=MOST_CODES)
        self._session = Session(platform, self._note, folder=self._folder)

    def do(self, command: str) -> None:
        self.session.do(command_from_json(json.loads(command)))

    def screen(self) -> str:
        """The latest, with all effects since the last that was asked for."""
        effects, self._effects = tuple(self._effects), []
        return _as_text(self.session.screen._replace(effects=effects))

    def questions(self) -> str:
        """For the coach, which answers one at a time: quick ones come first."""
        self._pickled = {
            question: self._pickled.get(question) or b64encode(pickle.dumps(question)).decode()
            for question in sorted(self.session.questions, key=lambda each: each.needs_solver)
        }
        return json.dumps(list(self._pickled.values()))

    def receive(self, question: str, outcome: str | None) -> None:
        answer = pickle.loads(b64decode(outcome))[1] if outcome else WorkerDiedError()
        self.session.receive(pickle.loads(b64decode(question)), answer)

    def adopt(self, folder: str, has_unsaved: bool) -> None:
        """Take over the files that an earlier visit or another tab saved, and empty that folder."""
        incoming, name = Path(folder), database_file.NAME
        if has_unsaved or not _copy_database(incoming / name, self._folder / name):
            # When the store finds a new file, it adds the games that it has in hand.
            if self._session:
                self._session.close()
            _remove_database(self._folder / name)
        for path in incoming.iterdir():
            path.replace(self._folder / path.name)

    def _note(self, screen: Screen) -> None:
        self._effects += screen.effects
        if screen.dialog and any(isinstance(block, Progress) for block in screen.dialog.blocks):
            self._show_progress(_as_text(screen._replace(effects=())))


def _as_text(screen: Screen) -> str:
    return json.dumps(to_json(screen), check_circular=False)


def _copy_database(source: Path, target: Path) -> bool:
    """To the store, this is a write by another process."""
    with suppress(sqlite3.Error):
        with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
            old.backup(new)
        _remove_database(source)
        return True
    return False


def _remove_database(path: Path) -> None:
    for each in path.parent.glob(f"{path.name}*"):
        each.unlink()
