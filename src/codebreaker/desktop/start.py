"""The way into the desktop. Importing this loads nothing of Qt, which may be missing or broken."""

import gc
import sys
from importlib import import_module

from codebreaker.desktop.preflight import explain_missing_library
from codebreaker.session.commands import Start


def open_window(start: Start | None = None) -> int:
    """Play until the player quits, and return the exit status."""
    # Until the window is up, since loading makes little garbage.
    gc.disable()
    # First, since PySide6 reads the source of every module that is loaded after it.
    for name in "background", "sounds", "features.starting", "features.game":
        import_module(f"codebreaker.session.{name}")
    try:
        from codebreaker.desktop.application import run
    except ImportError as error:
        print(explain_missing_library(str(error)), file=sys.stderr)
        return 1
    return run(start or Start({}))
