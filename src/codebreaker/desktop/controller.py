"""Every command from the window passes through here on its way to the table."""

from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from codebreaker.coach.questions import Question
from codebreaker.core.errors import BadInputError, GameOverError, NoAnswerError
from codebreaker.desktop.errand_runner import ErrandRunner
from codebreaker.desktop.words.troubles import blamed_rows, error_text
from codebreaker.play.entry import Entry
from codebreaker.play.table import Table


class Notice(NamedTuple):
    """Shown in place of the status until the next command."""

    text: str
    is_problem: bool = False
    rows: tuple[int, ...] = ()


class Controller(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, table: Table) -> None:
        super().__init__(parent)
        self.table = table
        self.notice: Notice | None = None
        self.runner = ErrandRunner(self, table.errands)
        self.runner.answered.connect(self._finish_errand)
        self.runner.failed.connect(self._fail_errand)
        self._in_play: str | None = None
        self._typed_ahead: deque[Callable[[], object]] = deque()

    def run(self, command: Callable[[], object] | None = None) -> None:
        """With no command, this takes up what other processes did, and shows the table."""
        if command:
            self.notice = None
        self._attempt(self.table.sync)
        if command:
            self._attempt(command)
        self._settle()

    def show(self) -> None:
        """After a change to the view alone."""
        self.run(lambda: None)

    def leave_game(self, command: Callable[[], object]) -> None:
        """Run a command that ends this game's turn at the table."""
        self._typed_ahead.clear()
        self.run(command)

    def edit(self, change: Callable[[Entry], object]) -> None:
        self._take_turn(lambda: change(self.table.entry))

    def send(self) -> None:
        self._take_turn(self.table.send)

    def say(self, text: str, *, is_problem: bool = False) -> None:
        self.notice = Notice(text, is_problem)
        self.changed.emit()

    def _take_turn(self, command: Callable[[], object]) -> None:
        def while_playing() -> None:
            if self.table.record.ended:
                raise GameOverError
            command()

        mode = self.table.mode
        if self.table.is_waiting and not mode.computer_guesses:
            # A quick typist loses no key. Marks, though, are not for a guess yet to be seen.
            self._typed_ahead.append(while_playing)
        elif not (self.table.is_waiting or mode.plays_itself):
            self.run(while_playing)

    def _attempt(self, command: Callable[[], object]) -> None:
        try:
            command()
        except (BadInputError, NoAnswerError) as error:
            self._complain(error)

    def _complain(self, error: Exception) -> None:
        self.notice = Notice(error_text(error), True, blamed_rows(error))

    def _settle(self) -> None:
        record = self.table.record
        if record.ended and record.key == self._in_play and record.guesses:
            # So that it is ready when asked for, and its figure gets into the statistics.
            self.table.ask_for_review()
        self._in_play = None if record.ended else record.key
        self.runner.dispatch()
        self.changed.emit()
        if self._typed_ahead and not self.table.is_waiting:
            if self.table.record.ended:
                self._typed_ahead.clear()
            else:
                self.run(self._typed_ahead.popleft())

    def _finish_errand(self, question: Question[Any], answer: object) -> None:
        self._attempt(lambda: self.table.errands.finish(question, answer))
        self._settle()

    def _fail_errand(self, question: Question[Any], error: Exception) -> None:
        self.table.errands.drop(question)
        self._typed_ahead.clear()
        self._complain(error)
        self._settle()
