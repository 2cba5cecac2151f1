"""The entry in a Linux desktop's list of applications, as freedesktop.org specifies it."""

import os
import re
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from platformdirs import user_data_path
from typer import Argument

from codebreaker.core.errors import NoAnswerError, printable
from codebreaker.desktop.look import ICON

_ENTRY = """\
[Desktop Entry]
Type=Application
Name=Code Breaker
Comment=Find the hidden code
Comment[de]=Finde den verborgenen Code
Comment[es]=Descubre el código oculto
Comment[fr]=Trouvez le code caché
Exec={python} -P -m codebreaker
Icon=codebreaker
Categories=Game;LogicGame;
StartupNotify=true
StartupWMClass=Code Breaker
"""


def _install() -> list[Path]:
    entry, icon = _places()
    contents = {
        entry: _ENTRY.format(python=_quoted(sys.executable)).encode(),
        icon: ICON.read_bytes(),
    }
    try:
        for path, content in contents.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        _announce_change(icon)
    except OSError as error:
        raise NoAnswerError(f"{error.filename} cannot be written: {error.strerror}.") from None
    return [entry, icon]


def _remove() -> list[Path]:
    entry, icon = _places()
    present = [path for path in (entry, icon) if path.exists()]
    try:
        for path in present:
            path.unlink()
        if icon in present:
            _announce_change(icon)
    except OSError as error:
        raise NoAnswerError(f"{error.filename} cannot be removed: {error.strerror}.") from None
    return present


def _places() -> tuple[Path, Path]:
    if sys.platform != "linux":
        raise NoAnswerError("A launcher entry can be installed on Linux only.")
    share = user_data_path()
    return (
        share / "applications" / "codebreaker.desktop",
        share / "icons" / "hicolor" / "scalable" / "apps" / "codebreaker.svg",
    )


def _announce_change(icon: Path) -> None:
    # A desktop looks for new icons only when the theme's own folder has changed.
    os.utime(icon.parents[2])


def _quoted(argument: str) -> str:
    # Escaped twice: as an argument of the command, and then as a value in the file.
    escaped = re.sub(r'(["`$\\])', r"\\\1", argument).replace("\\", "\\\\").replace("%", "%%")
    return f'"{escaped}"'


class Action(StrEnum):
    INSTALL = "install"
    REMOVE = "remove"


def command(action: Annotated[Action, Argument(help="What to do with the entry.")]) -> None:
    """Add the game to a Linux desktop's applications, or remove it."""
    verb, paths = ("Installed", _install()) if action is Action.INSTALL else ("Removed", _remove())
    for path in paths:
        print(verb, printable(str(path)))
    if not paths:
        print("There was no launcher entry.")
