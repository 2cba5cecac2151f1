"""Takes the table's questions to the worker process, and brings the answers back."""

from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Qt, Signal

from codebreaker.coach.questions import Question
from codebreaker.core.errors import WorkerDiedError
from codebreaker.play.errands import Errands

if TYPE_CHECKING:
    from concurrent.futures import Future

    from codebreaker.worker.client import Coach


class ErrandRunner(QObject):
    # A question, with its answer or with the error that it met.
    answered = Signal(object, object)
    failed = Signal(object, object)
    _returned = Signal(object)

    def __init__(self, parent: QObject, errands: Errands) -> None:
        super().__init__(parent)
        self._errands = errands
        self._coach: Coach | None = None
        self._out: dict[Question[Any], Future[Any]] = {}
        self._second_tries: set[Question[Any]] = set()
        self._returned.connect(self._receive, Qt.ConnectionType.QueuedConnection)

    @property
    def coach(self) -> "Coach":
        from codebreaker.worker.client import Coach

        self._coach = self._coach or Coach()
        return self._coach

    def dispatch(self) -> None:
        """Ask what is new, and cancel what is no longer wanted."""
        wanted = self._errands.questions
        self._second_tries.intersection_update(wanted)
        for question in self._out.keys() - wanted:
            self.coach.cancel(self._out.pop(question))
        for question in wanted:
            if question not in self._out:
                self._out[question] = self.coach.ask(question)
                self._out[question].add_done_callback(self._returned.emit)

    def close(self) -> None:
        self._out.clear()
        if self._coach:
            self._coach.close()

    def _receive(self, future: "Future[Any]") -> None:
        question = next((question for question, out in self._out.items() if out is future), None)
        if question is None:
            return
        del self._out[question]
        error = future.exception()
        if error is None:
            self.answered.emit(question, future.result())
        elif isinstance(error, WorkerDiedError) and question not in self._second_tries:
            self._second_tries.add(question)
            self.dispatch()
        else:
            self.failed.emit(question, error)
