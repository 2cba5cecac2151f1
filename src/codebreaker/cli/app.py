"""Running a command, and how its failures reach the user."""

import os
import sys
from collections.abc import Sequence
from io import TextIOWrapper

from codebreaker.cli.output import print_json, tell
from codebreaker.core.errors import BadInputError, ConflictError, NoAnswerError

NO_ANSWER = 1
BAD_INPUT = 2
INTERRUPTED = 130


def run(arguments: Sequence[str]) -> int:
    """Run one command, and return the exit status."""
    if isinstance(sys.stdout, TextIOWrapper):
        # The share text has characters that an old encoding lacks, and so may a file's name.
        sys.stdout.reconfigure(errors="replace")
    try:
        status = _run_and_report(arguments)
        print(end="", flush=True)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return NO_ANSWER
    except OSError as error:
        tell(f"Stopped at {error.filename or 'the output'}: {error.strerror or error}.")
        return NO_ANSWER
    finally:
        _drop_what_cannot_be_written()
    return status


def _run_and_report(arguments: Sequence[str]) -> int:
    # Typer takes long enough to load for a Ctrl+C to land in it.
    from codebreaker.cli.parser import dispatch

    as_json = "--json" in arguments
    try:
        return dispatch(arguments)
    except BadInputError as error:
        _report(str(error), as_json)
        return BAD_INPUT
    except ConflictError as error:
        _report(str(error), as_json, conflict=error.rows)
        return NO_ANSWER
    except NoAnswerError as error:
        _report(str(error), as_json)
        return NO_ANSWER


def _report(message: str, as_json: bool, **facts: object) -> None:
    if as_json:
        print_json({"error": message, **facts})
    else:
        tell(message)


def _drop_what_cannot_be_written() -> None:
    """Or Python would try again as it ends, complain, and change the exit status."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
