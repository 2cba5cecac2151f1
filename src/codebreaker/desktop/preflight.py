"""Checks before Qt starts, which would abort, and often blame the wrong library."""

import ctypes
import os
import sys
from pathlib import Path

# What Qt's wheels leave to the system, and the Debian package that has it.
_DEBIAN_PACKAGES = {
    "libglib-2.0.so.0": "libglib2.0-0",
    "libGL.so.1": "libgl1",
    "libEGL.so.1": "libegl1",
    "libfontconfig.so.1": "libfontconfig1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libgssapi_krb5.so.2": "libgssapi-krb5-2",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
}

_INSTEAD = "To play without a window: codebreaker play --terminal"


def has_display() -> bool:
    if sys.platform in ("win32", "darwin"):
        return True
    return any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")))


def missing_packages() -> list[str]:
    if sys.platform != "linux":
        return []
    return [package for library, package in _DEBIAN_PACKAGES.items() if _why_not_loaded(library)]


def explain_failed_start() -> str:
    """Why Qt could not reach the screen, and what to do about it."""
    if failure := _why_plugin_fails():
        return explain_missing_library(failure)
    asked = ", ".join(
        f"{name}={ascii(os.environ[name])[1:-1]}"
        for name in ("QT_QPA_PLATFORM", "WAYLAND_DISPLAY", "DISPLAY")
        if os.environ.get(name)
    )
    return (
        f"Code Breaker cannot open the display ({asked}). Start it from a desktop session.\n"
        f"{_INSTEAD}"
    )


def _why_plugin_fails() -> str | None:
    name = "libqxcb.so" if os.environ.get("DISPLAY") else "libqwayland*.so"
    qt = Path(str(sys.modules["PySide6"].__file__)).parent / "Qt"
    plugins = (qt / "plugins" / "platforms").glob(name)
    return next(filter(None, (_why_not_loaded(str(plugin)) for plugin in plugins)), None)


def _why_not_loaded(library: str) -> str | None:
    try:
        ctypes.CDLL(library)
    except OSError as error:
        return str(error)
    return None


def explain_missing_library(failure: str) -> str:
    cure = "Install what it lacks, or install Code Breaker again."
    if missing := missing_packages():
        cure = f"On Debian or Ubuntu: sudo apt install {' '.join(missing)}"
    return f"Code Breaker's window cannot load Qt ({failure}).\n{cure}\n{_INSTEAD}"
