"""What the player must be told when saving does not go as it should."""

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from codebreaker.core.errors import printable
from codebreaker.core.message import Message


class TroubleKind(Enum):
    SET_ASIDE = auto()
    NEWER_VERSION = auto()
    NOT_SAVING = auto()


class Trouble(NamedTuple):
    kind: TroubleKind
    # The database, under its new name if it was set aside.
    path: Path
    # Why it cannot be written, in the words of SQLite or of the operating system.
    reason: str = ""
    # How many games came back from the file that was set aside.
    rescued: int = 0

    @property
    def message(self) -> Message:
        path = printable(str(self.path))
        match self.kind:
            case TroubleKind.SET_ASIDE:
                return Message(
                    "The file of saved games was damaged. Games rescued from it: {rescued:,}. "
                    "If any are missing, import a backup. The damaged file is kept as {path}",
                    rescued=self.rescued,
                    path=path,
                )
            case TroubleKind.NEWER_VERSION:
                return Message(
                    "Not saving: {path} comes from a newer Code Breaker, and is left untouched. "
                    "Update Code Breaker to use it.",
                    path=path,
                )
            case TroubleKind.NOT_SAVING:
                return Message(
                    "Not saving: {path} cannot be written ({reason}).",
                    path=path,
                    reason=self.reason,
                )

    def __str__(self) -> str:
        return str(self.message)
