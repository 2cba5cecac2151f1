"""The game's worker: a Session, and the folder that it keeps its games in."""

import json
from collections.abc import Callable
from pathlib import Path

from codebreaker.session.commands import command_from_json, to_json
from codebreaker.session.platform import Platform
from codebreaker.session.remote_coach import QuestionTexts, read_outcome, read_question
from codebreaker.session.screen import Effect, Progress, Screen
from codebreaker.session.session import Session, adopt

BROWSER = Platform(
    takes_touch=True,
    # It keeps the others for itself.
    free_keys=("F1", *(f"Ctrl+{key}" for key in (*"BCIKZ,", "Backspace"))),
    can_quit=False,
    can_print=True,
    can_vibrate=True,
    hands_over_files=True,
    has_built_coach=True,
)


class Game:
    def __init__(self, folder: str, show_progress: Callable[[str], None]) -> None:
        self._folder, self._show_progress = Path(folder), show_progress
        self._session: Session | None = None
        self._effects: list[Effect] = []
        self._texts = QuestionTexts()

    @property
    def session(self) -> Session:
        assert self._session
        return self._session

    def open(self, languages: str, address: str) -> None:
        tags = tuple(languages.split())
        platform = BROWSER._replace(languages=tags, address=address)
        self._session = Session(platform, self._note, folder=self._folder)

    def do(self, command: str) -> None:
        """Beside its own fields it may have `scene` and `again`, which are for `Session.do`."""
        fields = json.loads(command)
        scene, again = fields.pop("scene", ""), fields.pop("again", False)
        self.session.do(command_from_json(fields), scene, again)

    def screen(self) -> str:
        """The latest, with all effects since the last that was asked for."""
        effects, self._effects = tuple(self._effects), []
        return _as_text(self.session.screen._replace(effects=effects))

    def questions(self) -> str:
        return json.dumps(self._texts.of(self.session.questions))

    def receive(self, question: str, outcome: str | None, has_loaded: bool) -> None:
        self.session.receive(read_question(question), read_outcome(outcome, has_loaded))

    def adopt(self, folder: str, has_unsaved: bool) -> None:
        """Take over the files that an earlier visit or another tab saved."""
        close = self._session.close if self._session else lambda: None
        adopt(Path(folder), self._folder, has_unsaved, close)

    def _note(self, screen: Screen) -> None:
        self._effects += screen.effects
        if screen.dialog and any(isinstance(block, Progress) for block in screen.dialog.blocks):
            self._show_progress(_as_text(screen._replace(effects=())))


def _as_text(screen: Screen) -> str:
    return json.dumps(to_json(screen), check_circular=False)
