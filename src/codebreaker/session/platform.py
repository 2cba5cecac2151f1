"""What the Session must know of the place where it is shown."""

from enum import StrEnum
from typing import NamedTuple


class Kind(StrEnum):
    WINDOW = "window"
    BROWSER = "browser"
    TERMINAL = "terminal"


class Platform(NamedTuple):
    kind: Kind
    # The system's, most wanted first, as tags such as de-AT or de_AT.UTF-8.
    languages: tuple[str, ...] = ()
    # Whether a program reads the output, which is then English whatever the settings say.
    is_for_programs: bool = False
    # The site's own address, for links.
    address: str = ""
