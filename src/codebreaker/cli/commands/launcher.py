from enum import StrEnum
from typing import Annotated

from typer import Argument

from codebreaker.cli import desktop_entry
from codebreaker.core.errors import printable


class Action(StrEnum):
    INSTALL = "install"
    REMOVE = "remove"


def command(action: Annotated[Action, Argument(help="What to do with the entry.")]) -> None:
    """Add the game to a Linux desktop's applications, or remove it."""
    verb, paths = (
        ("Installed", desktop_entry.install())
        if action is Action.INSTALL
        else ("Removed", desktop_entry.remove())
    )
    for path in paths:
        print(verb, printable(str(path)))
    if not paths:
        print("There was no launcher entry.")
