"""The ways to play, as the chooser offers them: a picture, a name and a line for each."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QAbstractButton

from codebreaker.core.setup import Mode
from codebreaker.desktop.board.pieces import Piece
from codebreaker.desktop.look import painting
from codebreaker.desktop.look.painting import HIDDEN
from codebreaker.desktop.look.theme import Look, ink
from codebreaker.desktop.widgets import column, label
from codebreaker.desktop.words.kinds import mode_name
from codebreaker.desktop.words.language import tr


class Field(Enum):
    BOARD = auto()
    LEVEL = auto()
    DAY = auto()
    STRATEGY = auto()
    STRICT = auto()
    SECRET = auto()
    GAME_ID = auto()


class Way(NamedTuple):
    identifier: str
    name: str
    line: str
    # Four pegs or question marks.
    emblem: str
    mode: Mode
    fields: frozenset[Field]


def ways() -> list[Way]:
    def way(identifier: str, name: str, line: str, emblem: str, mode: Mode, *fields: Field) -> Way:
        return Way(identifier, name, line, emblem, mode, frozenset(fields))

    standard, puzzle, adversary, keeper = Mode.STANDARD, Mode.PUZZLE, Mode.ADVERSARY, Mode.KEEPER
    board, strict = Field.BOARD, Field.STRICT
    return [
        way(
            "standard",
            mode_name(standard),
            tr("The game of 1992: find the hidden pegs."),
            "1234",
            standard,
            board,
            strict,
        ),
        way(
            "daily",
            tr("Daily code"),
            tr("The same secret for everyone, each day."),
            "2552",
            standard,
            board,
            Field.DAY,
            strict,
        ),
        way(
            "puzzle",
            mode_name(puzzle),
            tr("The rows are given. One code fits, and you have one try."),
            "374?",
            puzzle,
            board,
            Field.LEVEL,
        ),
        way(
            "daily-puzzle",
            tr("Daily puzzle"),
            tr("The same puzzle for everyone, each day."),
            "25?2",
            puzzle,
            board,
            Field.LEVEL,
            Field.DAY,
        ),
        way(
            "adversary",
            mode_name(adversary),
            tr("No secret: it dodges for as long as it honestly can."),
            "????",
            adversary,
            board,
            strict,
        ),
        way(
            "keeper",
            mode_name(keeper),
            tr("The computer guesses, and you give the marks."),
            "6886",
            keeper,
            board,
            Field.STRATEGY,
            strict,
        ),
        way(
            "watch",
            tr("Watch the computer"),
            tr("Enter a secret, and see it cracked."),
            "4774",
            keeper,
            board,
            Field.STRATEGY,
            strict,
            Field.SECRET,
        ),
        way(
            "friend",
            tr("Set a code for a friend"),
            tr("Hand over the keyboard, or send the game’s ID."),
            "1881",
            standard,
            board,
            strict,
            Field.SECRET,
        ),
        way(
            "id",
            tr("Open a game ID"),
            tr("Play the game that a friend sent you."),
            "3??3",
            standard,
            Field.GAME_ID,
        ),
    ]


class WayCard(Piece):
    def __init__(self, way: Way, look: Look) -> None:
        super().__init__(None, look, f"way-{way.identifier}")
        self.way = way
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setAccessibleName(way.name)
        self.setAccessibleDescription(way.line)
        self._cell = round(self.fontMetrics().height() * 1.25)
        layout = column(
            label(way.name, "heading", wrap=False), label(way.line, "small", wrap=False), spacing=1
        )
        layout.setContentsMargins(2 * self._cell + 22, 9, 12, 9)
        self.setLayout(layout)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Here the arrow keys do move from button to button.
        QAbstractButton.keyPressEvent(self, event)

    def draw(self, painter: QPainter, cell: QRectF) -> None:
        theme, size = self.look.theme, self._cell
        fill, edge = (theme.card, ink(theme)) if self.isChecked() else (theme.panel, None)
        painting.paint_box(painter, theme, cell.adjusted(1, 1, -1, -1), 10, fill, edge, 2)
        for place, peg in enumerate(self.way.emblem):
            line, across = divmod(place, 2)
            box = QRectF(11 + across * size, cell.center().y() + (line - 1) * size, size, size)
            if peg == HIDDEN:
                painting.paint_box(
                    painter, theme, box.adjusted(1, 1, -1, -1), size / 2, theme.shield
                )
                painting.paint_text(painter, box, peg, theme.on_shield, size * 0.6)
            else:
                painting.paint_peg(painter, self.look, box, peg, scale=1.15)
