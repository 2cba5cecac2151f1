"""The one way into the game for every front end."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, assert_never

from codebreaker.coach.questions import Question, ReviewGame
from codebreaker.core.errors import GameError, WorkerDiedError
from codebreaker.play.sources import Sources
from codebreaker.play.table import Table
from codebreaker.session import board_input, commands, sharing
from codebreaker.session.commands import Command
from codebreaker.session.controls import Run
from codebreaker.session.dialogs.history import finish_transfer, give_up_transfer
from codebreaker.session.following import Follower
from codebreaker.session.panels.review import is_reviewing
from codebreaker.session.platform import Kind, Platform
from codebreaker.session.requests import request_in_link, request_of
from codebreaker.session.screen import Screen
from codebreaker.session.screens import ScreenMaker
from codebreaker.session.spots import spot_of
from codebreaker.session.state import State
from codebreaker.session.status import refusal
from codebreaker.session.transfer import Transfer
from codebreaker.session.typed import TypedLines
from codebreaker.store.folder import adopt, data_folder
from codebreaker.store.games import open_games
from codebreaker.words.language import first_known, speak

__all__ = ["Session", "adopt", "data_folder"]

# Few enough that a typist does not notice.
_OLD_REVIEWS_A_LINE = 3

_NOT_THE_PLAYERS = (
    commands.Refresh,
    commands.OutOfView,
    commands.Tick,
    commands.Storage,
    commands.PlayOn,
)


class Session:
    """Send it commands, and it calls `show` with each new Screen, the first before it returns.

    The coach's `questions` are answered elsewhere and brought to `receive`. Or, with
    `answers_here`, they are answered on the spot, before the Screen is shown.
    """

    screen: Screen

    def __init__(
        self,
        platform: Platform,
        show: Callable[[Screen], None],
        first: Command | None = None,
        *,
        answers_here: bool = False,
        folder: Path | None = None,
        sources: Sources | None = None,
    ) -> None:
        self._show, self._answers_here = show, answers_here
        self.table = Table(open_games(folder), sources)
        self.settings = self.table.settings
        # Replace this to keep exports and imports off the thread that shows the Screen.
        self.run_transfer: Callable[[Transfer], None] = self._transfer_here
        self._state = state = State(self.table, platform)
        self._typed = TypedLines(state) if platform.kind is Kind.TERMINAL else None
        self._follower, self._maker = Follower(state), ScreenMaker(state, self._typed)
        self._second_tries: set[Question[Any]] = set()
        self._is_refused = False
        self._speak()
        self.do(first or commands.Refresh())

    def do(self, command: Command) -> None:
        state = self._state
        if not isinstance(command, _NOT_THE_PLAYERS):
            state.notice, self._is_refused = None, False
        has_moved = self.table.sync()
        if self._typed:
            self._typed.begin(has_moved)
        self._attempt(lambda: self._carry_out(command))
        self._settle()

    @property
    def questions(self) -> list[Question[Any]]:
        """All that is wanted now. The answer to one that is no longer here can be dropped."""
        old_game = self._state.old_reviews.question
        return self.table.pending.questions or ([old_game] if old_game else [])

    def receive(self, question: Question[Any], outcome: object) -> None:
        """Take an answer, or the exception that was raised in its place."""
        if question not in self.questions:
            return
        if not self.table.pending.questions:
            self._state.old_reviews.finish(outcome)
        elif not isinstance(outcome, Exception):
            self._attempt(lambda: self.table.pending.finish(question, outcome))
        elif isinstance(outcome, WorkerDiedError) and question not in self._second_tries:
            self._second_tries.add(question)
        else:
            self.table.pending.drop(question)
            self._state.typed_ahead.clear()
            self._refuse(outcome if isinstance(outcome, GameError) else WorkerDiedError())
        self._settle()

    def answer_here(self, *, wanted_now: bool = False) -> None:
        """Answer the questions in this process, or only those that the Screen is waiting for."""
        while self.table.pending.questions:
            is_review = all(isinstance(question, ReviewGame) for question in self.questions)
            if (
                wanted_now
                and is_review
                and not (
                    self._state.usual_panel
                    or is_reviewing(self._state)
                    or self.table.record.challenger
                )
            ):
                return
            self._attempt(self.table.pending.answer_here)
            self._settle()
        for _game in range(0 if wanted_now else _OLD_REVIEWS_A_LINE):
            self._state.old_reviews.answer_here()

    def close(self) -> None:
        self._follower.stopwatch.follow(is_in_view=False)
        self.table.games.close()

    def _carry_out(self, command: Command) -> None:  # noqa: C901
        state = self._state
        match command:
            case commands.Press(id, at):
                state.pointed_at = spot_of(at)
                self._press(id)
                state.pointed_at = None
            case commands.DoublePress(id):
                if spot := spot_of(id):
                    board_input.double_press(state, spot)
                else:
                    self._press(id)
            case commands.Drag(source, target):
                if spot := spot_of(source):
                    board_input.drag(state, spot, spot_of(target))
            case commands.PointAt(id):
                state.pointed_at = spot_of(id)
            case commands.Digit(digit) if state.dialog:
                state.dialog.type_digit(state.colour_of_key(digit))
            case commands.Digit(digit):
                board_input.type_digit(state, state.colour_of_key(digit))
            case commands.Key(name) if state.dialog:
                state.dialog.press_key(name)
            case commands.Key(name):
                board_input.press_key(state, name)
            case commands.Change(id, value):
                if change := self._maker.ui.changes.get(id):
                    change(value)
            case commands.Line(line):
                assert self._typed
                self._typed.run(line, self._maker.ui)
            case commands.Start():
                state.start(request_of(command))
            case commands.OpenLink(fragment):
                state.start(request_in_link(fragment, self.table.sources.now().date()))
            case commands.PlayOn():
                self._follower.play_on(command)
            case commands.FileChosen(path):
                if state.transfer and not state.transfer.path:
                    state.transfer.path = Path(path)
                    self.run_transfer(state.transfer)
            case commands.NotDownloaded():
                give_up_transfer(state)
            case commands.Shared():
                sharing.hear(state, command)
            case commands.Storage():
                state.storage = command
            case commands.Refresh() | commands.OutOfView():
                state.is_in_view = isinstance(command, commands.Refresh)
            case commands.Tick():
                pass
            case _:
                assert_never(command)

    def _press(self, id: str) -> None:
        state = self._state
        if run := self._maker.ui.presses.get(id):
            run()
        elif id == "close" and state.dialog:
            state.close_dialog()
        elif id == "close":
            state.close_panel()
        elif id == "ok":
            board_input.press_key(state, "enter")
        elif spot := spot_of(id):
            board_input.press(state, spot)

    def _attempt(self, command: Run) -> None:
        try:
            command()
        except GameError as error:
            self._refuse(error)

    def _refuse(self, error: GameError) -> None:
        self._state.notice, self._is_refused = refusal(error, self.table.record.rows), True

    def _transfer_here(self, transfer: Transfer) -> None:
        transfer.run(self.table.games, self._settle)

    def _settle(self) -> None:
        """Do all that follows from a change, and show the result."""
        state, table = self._state, self.table
        self._speak()
        finish_transfer(state)
        while True:
            self._follower.follow()
            if self._answers_here and table.pending.questions:
                self._attempt(table.pending.answer_here)
            elif state.typed_ahead and not table.is_waiting and not table.record.ended:
                self._attempt(state.typed_ahead.popleft())
            else:
                break
        self._second_tries.intersection_update(self.questions)
        self.screen = self._maker.make(self._is_refused)
        self._show(self.screen)

    def _speak(self) -> None:
        platform = self._state.platform
        wanted = () if platform.is_for_programs else (self.settings.language, *platform.languages)
        speak(first_known(wanted))
