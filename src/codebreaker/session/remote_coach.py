"""Questions and outcomes as text, for a coach that shares no memory and no pipe with the game."""

import pickle
from base64 import b64decode, b64encode
from collections.abc import Iterable
from typing import Any

from codebreaker.coach.questions import Question, WarmUp
from codebreaker.core.errors import CoachNotLoadedError, WorkerDiedError
from codebreaker.worker.server import pickled_outcome


class QuestionTexts:
    """A question keeps its text for as long as it is wanted, which pickling does not promise."""

    def __init__(self) -> None:
        self._texts: dict[Question[Any], str] = {}

    def of(self, wanted: Iterable[Question[Any]]) -> list[str]:
        """The quick ones come first, since the coach answers one at a time."""
        self._texts = {
            question: self._texts.get(question) or b64encode(pickle.dumps(question)).decode()
            for question in sorted(wanted, key=lambda each: each.needs_solver)
        }
        return list(self._texts.values())


def read_question(text: str) -> Question[Any]:
    question: Question[Any] = pickle.loads(b64decode(text))
    return question


def read_outcome(text: str | None, has_loaded: bool) -> object:
    if text:
        return pickle.loads(b64decode(text))[1]
    return WorkerDiedError() if has_loaded else CoachNotLoadedError()


# At the coach's end


def warm_up() -> None:
    WarmUp().answer()


def answer(question: str) -> str:
    return b64encode(pickled_outcome(0, read_question(question))).decode()
