"""Questions for the coach, and what to do with their answers.

By the time an answer comes from a worker its question may have been dropped: then nothing is done
with it.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from codebreaker.coach.questions import Question

T = TypeVar("T")


class PendingQuestions:
    def __init__(self) -> None:
        self._waiting: dict[Question[Any], list[Callable[[Any], None]]] = {}

    @property
    def questions(self) -> list[Question[Any]]:
        return list(self._waiting)

    def ask(self, question: Question[T], then: Callable[[T], None]) -> None:
        self._waiting.setdefault(question, []).append(then)

    def is_asking(self, *kinds: type[Question[Any]]) -> bool:
        return any(isinstance(question, kinds) for question in self._waiting)

    def finish(self, question: Question[T], answer: T) -> None:
        for then in self._waiting.pop(question, ()):
            then(answer)

    def drop(self, question: Question[Any]) -> None:
        self._waiting.pop(question, None)

    def drop_kind(self, kind: type[Question[Any]]) -> None:
        for question in self.questions:
            if isinstance(question, kind):
                self.drop(question)

    def drop_all(self) -> None:
        self._waiting.clear()

    def answer_here(self) -> None:
        """Answer in this process. The newest goes first, since its answer may drop the rest."""
        while self._waiting:
            question = next(reversed(self._waiting))
            try:
                answer = question.answer()
            except BaseException:
                self.drop(question)
                raise
            self.finish(question, answer)
