"""The way into the desktop. Nothing of Qt is imported until it is known to load."""

import os
import sys

from codebreaker.desktop.preflight import load_qt
from codebreaker.play.request import Request

_HANDED_ON = "CODEBREAKER_REQUEST"


def open_window() -> int:
    """Play until the player quits, and return the exit status."""
    request = Request()
    if line := os.environ.pop(_HANDED_ON, ""):
        from codebreaker.desktop.handover import decode

        request = decode(line)
    load_qt()
    from codebreaker.desktop.application import run

    return run(request)


def open_window_on(request: Request) -> int:
    """From the command line, whose libraries would take a quarter of the window's memory."""
    from codebreaker.desktop.handover import encode

    os.environ[_HANDED_ON] = encode(request)
    if os.name == "posix":
        without_arguments = sys.orig_argv[: len(sys.orig_argv) - len(sys.argv) + 1]
        os.execv(sys.executable, without_arguments)
    return open_window()
