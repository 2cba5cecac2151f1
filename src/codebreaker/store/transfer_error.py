"""Why an export or an import was refused: English text, and facts for the window to translate."""

from enum import Enum
from pathlib import Path

from codebreaker.core.errors import BadInputError, printable


class Fault(Enum):
    UNREADABLE = "{path} cannot be read: {detail}."
    UNWRITABLE = "{path} cannot be written: {detail}."
    IS_DATABASE = "{path} is part of the database of saved games. Choose another file."
    TOO_LARGE = "{path} is larger than the limit of {number} MB."
    TOO_DEEP = "{path} is nested deeper than the limit of {number} levels."
    NOT_AN_EXPORT = "{path} is not a Code Breaker export: {detail}."
    NEWER_VERSION = "{path} comes from a newer Code Breaker. Update Code Breaker to use it."
    BAD_GAME = "Nothing was imported, because game {number} in {path} is not valid. {detail}"
    NOT_SAVING = "Nothing was imported, because {path} cannot be written: {detail}."


class TransferError(BadInputError):
    """A fault's text shows which of the facts it has. `detail` is English."""

    def __init__(self, fault: Fault, path: Path, detail: str = "", number: int = 0) -> None:
        super().__init__(fault, path, detail, number)
        self.fault, self.path, self.detail, self.number = fault, path, detail, number

    def __str__(self) -> str:
        facts = {"path": self.path, "detail": self.detail, "number": self.number}
        return printable(self.fault.value.format_map(facts))
