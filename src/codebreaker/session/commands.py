"""What a front end sends. An id is that of something on the Screen, or of an action."""

from typing import Any, Literal, NamedTuple, TypeAlias, get_args

from codebreaker.core.text import LONGEST_TEXT

# A longer line is refused, so no more of one need be read.
LONGEST_LINE = LONGEST_TEXT


class Press(NamedTuple):
    """A piece, a button, a line of a table or an action.

    `at` is the piece that an action is for: the one in focus, or the one under the menu.
    """

    id: str
    at: str = ""


class DoublePress(NamedTuple):
    """The second click of a double-click, in place of its Press."""

    id: str


class Drag(NamedTuple):
    """From one piece to another, or with no target off the row."""

    source: str
    target: str = ""


class PointAt(NamedTuple):
    """The menu is about to open, on this piece or on none."""

    id: str = ""


class Digit(NamedTuple):
    """A digit, or another of the board's `keys`."""

    digit: str


class Key(NamedTuple):
    """One that works in the row being filled in."""

    name: Literal["enter", "backspace", "delete", "left", "right", "up", "down"]


class Change(NamedTuple):
    """A new value for a Choice, a Switch or a Field."""

    id: str
    value: str


class TypedAction(NamedTuple):
    """An action by a typed line, with the words after its name. If it is disabled, it says why."""

    id: str
    words: str = ""


class TypedRow(NamedTuple):
    """A typed line that is no command."""

    line: str


class Start(NamedTuple):
    """A game chosen on the command line. `links.start_command` makes one."""

    request: dict[str, Any]


class OpenLink(NamedTuple):
    """The part of the address from its # on."""

    fragment: str


class Refresh(NamedTuple):
    """The game has come into view: another process may have moved, or the day have changed."""


class OutOfView(NamedTuple):
    """The game is hidden, until the next Refresh."""


class Tick(NamedTuple):
    """What a Later effect has sent back."""

    timer: str = ""


class Resized(NamedTuple):
    """The window's size, which comes back as the Screen's `window_size`."""

    size: str


class Closed(NamedTuple):
    """The player has closed the window."""

    has_tray: bool


class FileChosen(NamedTuple):
    """The answer to PickFile."""

    path: str


class NotDownloaded(NamedTuple):
    """In place of FileChosen: the code that reads and writes exports could not be fetched."""


class Shared(NamedTuple):
    """The answer to Share."""

    how: Literal["sent", "copied", "failed"]


class Storage(NamedTuple):
    """How a browser keeps the games. What is `fragile` may be cleared without a word."""

    state: Literal["lasting", "fragile", "refused", "full"]
    can_install: bool = False
    is_installed: bool = False
    # Safari on a Mac, or any browser on an iPhone or iPad.
    apple: Literal["", "mac", "mobile"] = ""


Command: TypeAlias = (
    Press
    | DoublePress
    | Drag
    | PointAt
    | Digit
    | Key
    | Change
    | TypedAction
    | TypedRow
    | Start
    | OpenLink
    | Refresh
    | OutOfView
    | Tick
    | Resized
    | Closed
    | FileChosen
    | NotDownloaded
    | Shared
    | Storage
)

# Each of these puts away the notice that the one before it left.
FROM_THE_PLAYER = (
    *(Press, DoublePress, Drag, PointAt, Digit, Key, Change, TypedAction, TypedRow),
    *(Start, OpenLink, FileChosen, NotDownloaded, Shared),
)

_BY_KIND: dict[str, type[Command]] = {each.__name__: each for each in get_args(Command)}


def to_json(value: object) -> Any:
    """A command, a Screen or any part of one. Each object has its type's name as `kind`."""
    if not isinstance(value, tuple):
        return value
    parts = [to_json(part) if isinstance(part, tuple) else part for part in value]
    if (fields := getattr(value, "_fields", None)) is None:
        return parts
    return dict(zip(fields, parts, strict=True), kind=type(value).__name__)


def command_from_json(value: dict[str, Any]) -> Command:
    fields = dict(value)
    return _BY_KIND[fields.pop("kind")](**fields)
