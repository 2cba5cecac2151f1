"""What the player must be told when saving does not go as it should."""

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple


class TroubleKind(Enum):
    SET_ASIDE = auto()
    NEWER_VERSION = auto()
    NOT_SAVING = auto()


class Trouble(NamedTuple):
    kind: TroubleKind
    # The database, under its new name if it was set aside.
    path: Path
    # In the words of SQLite or of the operating system.
    reason: str

    def __str__(self) -> str:
        match self.kind:
            case TroubleKind.SET_ASIDE:
                return (
                    f"The file of saved games was damaged ({self.reason}). It is set aside as "
                    f"{self.path}, and every game that could be read was copied to a new one."
                )
            case TroubleKind.NEWER_VERSION:
                return (
                    f"Not saving: {self.path} comes from a newer Code Breaker, and is left "
                    "untouched. Update Code Breaker to use it."
                )
            case TroubleKind.NOT_SAVING:
                return f"Not saving: {self.path} cannot be written ({self.reason})."
