"""The worker process: pickled questions come in on standard input, and outcomes go out."""

import os
import pickle
import sys
import threading
import traceback
from typing import BinaryIO

from codebreaker.coach.questions import Question
from codebreaker.core.errors import BadInputError, NoAnswerError

_NICENESS = 10
# A quick answer waits this long for the interpreter after each NumPy call, while Numba compiles.
_SWITCH_SECONDS = 0.0002

_sending = threading.Lock()


def main() -> None:
    if sys.platform != "win32":  # There the parent sets the priority.
        os.nice(_NICENESS)
    sys.setswitchinterval(_SWITCH_SECONDS)
    outcomes = _take_standard_output()
    while True:
        try:
            ticket, question = pickle.load(sys.stdin.buffer)
        except (EOFError, pickle.UnpicklingError):
            # The pipe closes however the parent ends. This thread does no work, so it is free
            # to notice, and this exit does not wait for the threads that do.
            os._exit(0)
        threading.Thread(target=_answer, args=(ticket, question, outcomes), daemon=True).start()


def _take_standard_output() -> BinaryIO:
    """Keep the pipe for outcomes alone, so that a stray print cannot garble one."""
    outcomes = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return outcomes


def _answer(ticket: int, question: Question[object], outcomes: BinaryIO) -> None:
    try:
        message = pickle.dumps((ticket, question.answer()))
    except (BadInputError, NoAnswerError) as error:
        message = pickle.dumps((ticket, error))
    except Exception:
        # As text, since unpickling a library's own error would load that library in the window.
        message = pickle.dumps((ticket, RuntimeError(traceback.format_exc())))
    try:
        with _sending:
            outcomes.write(message)
            outcomes.flush()
    except OSError:
        os._exit(0)


if __name__ == "__main__":
    main()
