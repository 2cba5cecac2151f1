"""The coach's worker."""

import pickle
from base64 import b64decode, b64encode

from codebreaker.coach.questions import WarmUp
from codebreaker.worker.server import pickled_outcome


def load() -> None:
    """Load NumPy and the kernels now, so that the first question need not wait for them."""
    WarmUp().answer()


def answer(question: str) -> str:
    return b64encode(pickled_outcome(0, pickle.loads(b64decode(question)))).decode()
