"""The `codebreaker` command."""

import gc
import os
import sys

from codebreaker.desktop.preflight import has_display
from codebreaker.desktop.start import open_window

INTERRUPTED = 130
_OBJECTS_BETWEEN_COLLECTIONS = 200_000


def main() -> None:
    # NumPy would start a busy thread on every processor, for algebra that is never used.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    arguments = sys.argv[1:]
    try:
        # The shell sets this when it asks for completions, and passes no arguments.
        if arguments or "_CODEBREAKER_COMPLETE" in os.environ:
            sys.exit(_run_command(arguments))
        sys.exit(open_window() if has_display() else _run_command(["play"]))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def _run_command(arguments: list[str]) -> int:
    # Most of what a command makes is its libraries, which are never garbage. But a game goes on,
    # and so long a collection would make the window drop a frame.
    if arguments[:1] != ["play"]:
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    # Deferred: the window needs neither Typer nor Rich.
    from codebreaker.cli.app import run

    status = run(arguments)
    # Or Python would look through them all as it ends.
    gc.freeze()
    return status


if __name__ == "__main__":
    main()
