"""The worker process: pickled questions come in on standard input, and outcomes go out."""

import os
import pickle
import sys
import threading
import traceback
from typing import BinaryIO

from codebreaker.coach.asking import Question
from codebreaker.core.errors import BadInputError, NoAnswerError, OutOfMemoryError

_NICENESS = 10
# A quick answer waits this long for the interpreter after each NumPy call, during a search.
_SWITCH_SECONDS = 0.0002

_sending = threading.Lock()


def main() -> None:
    if sys.platform != "win32":  # There the parent sets the priority.
        os.nice(_NICENESS)
    sys.setswitchinterval(_SWITCH_SECONDS)
    questions = os.fdopen(_take_pipe(sys.stdin.fileno()), "rb")
    outcomes = os.fdopen(_take_pipe(sys.stdout.fileno()), "wb")
    while True:
        try:
            ticket, question = pickle.load(questions)
        except (EOFError, pickle.UnpicklingError):
            # The pipe closes however the parent ends. This thread does no work, so it is free
            # to notice, and this exit does not wait for the threads that do.
            os._exit(0)
        threading.Thread(target=_answer, args=(ticket, question, outcomes), daemon=True).start()


def _take_pipe(descriptor: int) -> int:
    """Move a standard stream out of everyone else's reach.

    A stray print would garble an outcome. And on Windows, loading a library such as NumPy
    hangs for as long as another thread is waiting on standard input.
    """
    pipe = os.dup(descriptor)
    os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    return pipe


def pickled_outcome(ticket: int, question: Question[object]) -> bytes:
    """The ticket, with the answer or the exception."""
    try:
        return pickle.dumps((ticket, question.answer()))
    except (BadInputError, NoAnswerError) as error:
        return pickle.dumps((ticket, error))
    except MemoryError:
        return pickle.dumps((ticket, OutOfMemoryError()))
    except Exception:
        # As text, since unpickling a library's own error would load that library in the window.
        return pickle.dumps((ticket, RuntimeError(traceback.format_exc())))


def _answer(ticket: int, question: Question[object], outcomes: BinaryIO) -> None:
    message = pickled_outcome(ticket, question)
    try:
        with _sending:
            outcomes.write(message)
            outcomes.flush()
    except OSError:
        os._exit(0)


if __name__ == "__main__":
    main()
