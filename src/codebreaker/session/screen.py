"""All that a front end shows, as frozen plain data in the player's language.

It says what is shown, never where or how large, and it never holds a secret that is still hidden.
Whatever has an `id` is known by it to screen readers and tests, and in commands. Pegs are written
as one character each: a colour's digit, EMPTY or HIDDEN.
"""

from typing import Any, Literal, NamedTuple, TypeAlias

from codebreaker.core.colours import DARK, PAINTS
from codebreaker.core.draft import EMPTY
from codebreaker.core.marks import Marks
from codebreaker.core.peg_sets import PegLook
from codebreaker.core.version import NAME
from codebreaker.play.settings import Labels, ThemeChoice
from codebreaker.session.commands import Command

# What front ends need of the floors below, in order to draw.
__all__ = ["DARK", "EMPTY", "NAME", "PAINTS", "Labels", "Marks", "PegLook", "ThemeChoice"]

HIDDEN = "?"

Tone: TypeAlias = Literal["", "accent", "good", "caution", "bad"]
TextRole: TypeAlias = Literal[
    "", "heading", "lead", "strong", "muted", "small", "problem", "verbatim"
]
Sign: TypeAlias = Literal["star", "tick", "alert", "query", "cross", "hint"]
MarkKind: TypeAlias = Literal["black", "white"]
# The whole board; only the current row, on the shield and with no marks; or nothing.
BoardShape: TypeAlias = Literal["rows", "shield", "none"]


# Small parts


class Span(NamedTuple):
    """Words or, if `peg` is set, a colour to draw as a small peg in place of its name."""

    text: str
    peg: str = ""


class Piece(NamedTuple):
    """A peg or a hole. To a screen reader it is a button called `name`."""

    id: str
    peg: str
    name: str
    # Picked, or the cursor, or confirmed in the notes.
    ringed: bool = False
    held: bool = False
    crossed_out: bool = False
    # The coach is speaking of this one.
    lit: bool = False


class Button(NamedTuple):
    id: str
    label: str
    # A panel's `main` button is primary too, and has the bottom line to itself.
    role: Literal["", "primary", "main", "link"] = ""
    enabled: bool = True
    # None unless it is a toggle.
    checked: bool | None = None
    # The keys that press it, written as Qt reads them: "Ctrl+Shift+N".
    key: str = ""
    # With these two it is a wide card: a line under the label, and four pegs in a square. A card
    # that is checked is done, and has a tick.
    detail: str = ""
    emblem: str = ""
    # Of a door.
    icon: Literal["", "play", "learn", "match", "solver"] = ""
    # Of a day in a calendar.
    tone: Tone = ""
    # For a screen reader, where the label alone says too little.
    name: str = ""
    # The effect that a press will bring. Safari allows some only during the tap itself, so the page
    # starts this one at once, and passes over it in the next Screen.
    starts: "Effect | None" = None


class Picture(NamedTuple):
    """A small row of pegs that cannot be pressed."""

    pegs: str
    name: str
    marks: Marks | None = None
    caption: str = ""


class Option(NamedTuple):
    value: str
    label: str
    # For a screen reader, where the label alone says too little.
    name: str = ""


class Cell(NamedTuple):
    """If `pegs` is set, they are drawn and `text` is their name."""

    text: str
    tone: Tone = ""
    pegs: str = ""
    # Likewise.
    marks: Marks | None = None
    # Keys to show in the system's way in place of `text`, written like a Button's.
    keys: tuple[str, ...] = ()


class TableLine(NamedTuple):
    cells: tuple[Cell, ...]
    # If set, the line can be pressed, and a screen reader calls it `name`.
    id: str = ""
    name: str = ""
    selected: bool = False


class Point(NamedTuple):
    """`label` is on the axis, or `marks` are drawn there. `caption` stands at the point."""

    value: float
    label: str = ""
    caption: str = ""
    marks: Marks | None = None


class Figure(NamedTuple):
    id: str
    value: str
    label: str


class PieceLine(NamedTuple):
    label: str
    pieces: tuple[Piece, ...]


# The blocks that panels and dialogs are made of


class Text(NamedTuple):
    """`spans` is the same text with its colours as pegs, or empty if it has none.

    A `lead` keeps room for two lines even while it is empty, so that nothing moves when it comes.
    """

    text: str
    role: TextRole = ""
    id: str = ""
    spans: tuple[Span, ...] = ()


class Pictures(NamedTuple):
    """One below another if they have captions, and else side by side as far as there is room."""

    pictures: tuple[Picture, ...]


class Buttons(NamedTuple):
    """Side by side, going on to another line rather than being clipped."""

    buttons: tuple[Button, ...]


class Choice(NamedTuple):
    """One of several: a drop-down list or, if `inline`, a line of small buttons `ID-VALUE`."""

    id: str
    label: str
    options: tuple[Option, ...]
    value: str
    inline: bool = False


class Switch(NamedTuple):
    """Its new value is sent as "on" or ""."""

    id: str
    label: str
    on: bool


class Field(NamedTuple):
    """A date is written YYYY-MM-DD. `least` and `most` bound a number or a date."""

    id: str
    label: str
    type: Literal["text", "lines", "number", "date"]
    value: str
    least: str = ""
    most: str = ""
    placeholder: str = ""


class Grid(NamedTuple):
    """Pieces to press. Tab stops once in it, and the arrow keys move within it."""

    id: str
    name: str
    lines: tuple[PieceLine, ...]


class Table(NamedTuple):
    id: str
    name: str
    headings: tuple[str, ...]
    lines: tuple[TableLine, ...]


class Chart(NamedTuple):
    """It runs from zero to `top`, or else to its highest value. `name` says it all in words."""

    shape: Literal["bars", "line"]
    name: str
    points: tuple[Point, ...]
    top: float = 0


class Figures(NamedTuple):
    """Large numbers side by side, each over its label."""

    figures: tuple[Figure, ...]


class Calendar(NamedTuple):
    """Seven days to a line, with None outside the month.

    Today is primary. A day that is done is `checked`, and its `tone` says whether it was won.
    """

    id: str
    name: str
    weekdays: tuple[str, ...]
    days: tuple[Button | None, ...]


class Offer(NamedTuple):
    """A title over a line of detail, with one button beside them."""

    title: str
    detail: str
    button: Button


class Doors(NamedTuple):
    """Large cards, two to a line, each with an icon and a detail. They share any spare room."""

    buttons: tuple[Button, ...]


class Stage(NamedTuple):
    """It can be pressed. A screen reader calls it `name`."""

    id: str
    name: str
    title: str
    detail: str
    # One that is done shows a tick in place of its number, and its stars out of three.
    state: Literal["done", "current", "to-come"]
    stars: int = 0


class Path(NamedTuple):
    stages: tuple[Stage, ...]


class Progress(NamedTuple):
    label: str
    fraction: float


class Card(NamedTuple):
    """Blocks that belong together, on a ground of their own."""

    blocks: "tuple[Block, ...]"
    id: str = ""


Block: TypeAlias = (
    Text
    | Pictures
    | Buttons
    | Choice
    | Switch
    | Field
    | Grid
    | Table
    | Chart
    | Figures
    | Calendar
    | Offer
    | Doors
    | Path
    | Progress
    | Card
)


class Panel(NamedTuple):
    """A panel or a dialog. Its blocks may scroll, and its buttons stay in sight.

    Closing it, by its cross, Escape or Back, is Press("close"). In a dialog, Enter presses the
    primary button.
    """

    id: str
    title: str
    blocks: tuple[Block, ...]
    buttons: tuple[Button, ...] = ()
    closable: bool = True
    # The id of a block to bring into view when it is new.
    latest: str = ""
    # What goes on paper while this dialog is open. Each starts a new sheet.
    pages: "tuple[Panel, ...]" = ()
    # Under the title.
    subtitle: str = ""
    # The end of something: its title is large and centred, and says all that the status would.
    is_result: bool = False


# The board


class Badge(NamedTuple):
    """Beside a row's marks. A screen reader adds `name` to theirs, and a press is one on them."""

    sign: Sign
    tone: Tone
    name: str


class MarkCounter(NamedTuple):
    """A button that shows one mark, and in `label` how many of them the row has so far."""

    id: str
    mark: MarkKind
    label: str
    name: str


class BoardRow(NamedTuple):
    number: int
    holes: tuple[Piece, ...]
    # The piece `marks-NUMBER`. None until the row is played.
    marks: Marks | None
    marks_name: str
    marks_lit: bool = False
    tone: Tone = ""
    # To draw at the row: words that point at its marks, and the marks that it would have had.
    remark: Text | None = None
    would_be: Marks | None = None
    badge: Badge | None = None
    # In place of its marks, while the player is giving those.
    counters: tuple[MarkCounter, ...] = ()


class NextHole(NamedTuple):
    id: str
    # What it would be called with each peg of the palette in it.
    names: tuple[str, ...]


class Foreseen(NamedTuple):
    """The holes of the current row, as a press on `id` would leave them."""

    id: str
    holes: tuple[Piece, ...]


class Board(NamedTuple):
    # Differs from game to game, so that only the moves of one game are animated.
    key: str
    shape: BoardShape
    # If not, the palette and OK have no use.
    takes_pegs: bool
    # The rows that must be in view, besides the current one, whatever else gives way.
    spoken_of: tuple[int, ...]
    # To stand for the empty rows beyond, when there is no room for them.
    more_rows: str
    palette: tuple[Piece, ...]
    # Each key that types a peg, in lower case, and its colour. None of them is a shortcut.
    keys: tuple[tuple[str, str], ...]
    secret: tuple[Piece, ...]
    # Every row that there is room for, from the first.
    rows: tuple[BoardRow, ...]
    # The number of the row being filled in, and the id of the hole that a typed peg fills.
    current: int | None
    cursor: str | None
    # The holes that the next presses on the palette would fill, so that a front end which has to
    # wait for the next Screen can show those pegs at once.
    next_holes: tuple[NextHole, ...]
    # Likewise, if there is something in this row to undo.
    undo: Foreseen | None
    # Never disabled, since pressing it too early says what is missing. Primary once it is ready.
    ok: Button
    won: bool


# What a front end does once, when it is given the Screen


class Share(NamedTuple):
    """Pass this on by the share sheet or the clipboard, and answer with Shared."""

    text: str


class PickFile(NamedTuple):
    """Answer with FileChosen. With a `name` to suggest, the file is one to write."""

    title: str
    name: str = ""


class Later(NamedTuple):
    milliseconds: int
    command: Command


class Announce(NamedTuple):
    """For a screen reader."""

    text: str


class Ask(NamedTuple):
    """Of the platform. `hand-over` gives the player the file that was just written."""

    what: Literal["quit", "explain-tray", "install", "hand-over", "print", "licences"]


Effect: TypeAlias = Share | PickFile | Later | Announce | Ask


# The whole


class Look(NamedTuple):
    theme: ThemeChoice
    labels: Labels
    animated: bool
    language: str
    # For each of the ten colours, in the set of pegs that the player has chosen.
    pegs: tuple[PegLook, ...]


class Feedback(NamedTuple):
    """Whether what is drawn is also heard, as `sounds.py` makes it, and felt."""

    sound: bool
    vibration: bool


class Names(NamedTuple):
    """What a front end calls its own parts."""

    board: str
    rows: str
    pegs: str
    secret: str
    menu: str
    close: str
    loading: str
    all_files: str
    in_tray: str


class Facts(NamedTuple):
    """The game for programs, the same in every language."""

    rows: tuple[tuple[str, str], ...]
    status: str
    secret: str | None
    # The full row that is in place, if there is one.
    guess: str | None
    # Only a game or a worksheet has one.
    id: str = ""
    # What the activity adds to the JSON of `play`.
    more: dict[str, Any] | None = None


class Screen(NamedTuple):
    # A front end that shows Screens late sends this back with each command.
    scene: str
    headline: str
    # What sets this game apart from that of 1992, which is often nothing.
    caption: str
    board: Board
    status: Text
    # Whether the status says why the last command was refused.
    refused: bool
    # Whether something that is shown waits for the coach.
    waiting: bool
    # Always in sight: what helps with this game, the ways to another, and what goes with the
    # status.
    tools: tuple[Button, ...]
    ways: tuple[Button, ...]
    offers: tuple[Button, ...]
    # In groups, for the piece of the last PointAt.
    menu: tuple[tuple[Button, ...], ...]
    # Every action that has a key.
    shortcuts: tuple[Button, ...]
    # A panel goes with the board, a dialog covers it, and a banner tells of trouble with saving.
    panel: Panel | None
    dialog: Panel | None
    banner: Panel | None
    look: Look
    feedback: Feedback
    window_size: str
    names: Names
    facts: Facts
    effects: tuple[Effect, ...]
