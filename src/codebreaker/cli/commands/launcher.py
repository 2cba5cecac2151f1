from enum import StrEnum
from typing import Annotated

from typer import Argument

from codebreaker.core.errors import printable
from codebreaker.desktop import launcher


class Action(StrEnum):
    INSTALL = "install"
    REMOVE = "remove"


def command(action: Annotated[Action, Argument(help="What to do with the entry.")]) -> None:
    """Put Code Breaker in the desktop's list of applications, or take it out (Linux)."""
    verb, paths = (
        ("Installed", launcher.install())
        if action is Action.INSTALL
        else ("Removed", launcher.remove())
    )
    for path in paths:
        print(verb, printable(str(path)))
    if not paths:
        print("There was no launcher entry.")
