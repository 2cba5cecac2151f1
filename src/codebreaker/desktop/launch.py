"""The way into the desktop. Nothing of Qt is imported until it is known to load."""

from codebreaker.desktop.preflight import load_qt
from codebreaker.play.request import Request


def open_window(request: Request) -> int:
    """Play until the player quits, and return the exit status."""
    load_qt()
    from codebreaker.desktop.application import run

    return run(request)
