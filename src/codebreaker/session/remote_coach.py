"""Questions and outcomes as text, for a coach that shares no memory and no pipe with the game."""

import pickle
from base64 import b64decode, b64encode
from collections.abc import Iterable
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from codebreaker import engine
from codebreaker.coach.asking import Question, WarmUp
from codebreaker.core.deferred import DeferredModule
from codebreaker.core.errors import CoachNotLoadedError, WorkerDiedError

if TYPE_CHECKING:
    from codebreaker.worker import server
else:
    server = DeferredModule("codebreaker.worker.server")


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


def warm_up(packages: str) -> None:
    """The kernels have been unpacked there, since they cannot be loaded from an archive."""
    engine.__path__.append(f"{packages}/codebreaker/engine")
    import_module("codebreaker.coach.analysis")
    WarmUp().answer()


def answer(text: str) -> str | None:
    """None, if it takes NumPy and that is not there yet. Many questions do without."""
    question = read_question(text)
    if find_spec("numpy"):
        return b64encode(server.pickled_outcome(0, question)).decode()
    with suppress(Exception):
        return b64encode(pickle.dumps((0, question.answer()))).decode()
    return None
