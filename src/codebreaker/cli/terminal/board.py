"""The board as lines of text, laid out as in the window: the secret on top, row 1 at the foot."""

from collections.abc import Iterable
from itertools import zip_longest

from rich.text import Text

from codebreaker.cli.blocks import ACCENT, BlockRenderer
from codebreaker.cli.lines import Response
from codebreaker.session.screen import Board, BoardRow, Marks, Piece

# Black and white marks need a ground of their own, whatever the terminal's is.
_TRAY = "on #7F8698"
_ALARM = "bold #E5484D"

_NUMBER_WIDTH = 6
# The top, the secret, the line under it, and the bottom.
_FRAME_HEIGHT = 4


class BoardText:
    def __init__(
        self, board: Board, response: Response, renderer: BlockRenderer, *, in_colour: bool
    ) -> None:
        self._renderer = renderer
        self._board, self._response, self._in_colour = board, response, in_colour
        self._pegs = len(board.secret)

    def lines(self, width: int, height: int) -> list[Text]:
        """It gives up empty rows to fit the height, and words to fit the width."""
        palette = self._palette(named=True)
        room = width - max(map(len, palette))
        board = self._framed(height, in_words=True)
        if len(board[0]) > room:
            board = self._framed(height, in_words=False)
        if len(board[0]) > room or len(palette) >= len(board):
            return [*board, Text(" ").join([Text(" "), *self._palette(named=False)])]
        beside = zip_longest(board[::-1], [Text(), *palette[::-1]], fillvalue=Text())
        return [line + colour for line, colour in beside][::-1]

    def _framed(self, height: int, in_words: bool) -> list[Text]:
        played, attempts = len(self._response.marks), len(self._board.rows)
        room = max(height - _FRAME_HEIGHT, played + 2)
        shown = attempts if attempts <= room else room - 1
        rows = [self._row(row, in_words) for row in reversed(self._board.rows[:shown])]
        if shown < attempts:
            rows.insert(0, Text(f"{'⋮':>4}   +{attempts - shown}", "dim"))
        secret = Text(" " * _NUMBER_WIDTH) + self._pieces(self._board.secret)
        # As wide as the widest row that there can be, so that the board never changes size.
        best = Marks(self._pegs, 0)
        words = self._response.longest_marks if in_words else str(best)
        inside = len(secret) + len(self._marks(best, words)) + 1

        def edged(line: Text) -> Text:
            padding = " " * (inside - len(line))
            return Text.assemble((" │", "dim"), line, padding, ("│", "dim"))

        top, middle, bottom = (
            Text.assemble((f" {left}{'─' * inside}{right}", "dim"))
            for left, right in ("╭╮", "├┤", "╰╯")
        )
        return [top, edged(secret), middle, *map(edged, rows), bottom]

    def _row(self, row: BoardRow, in_words: bool) -> Text:
        if row.tone == "bad":
            sign, style = "!", _ALARM
        elif row.number == self._board.current:
            sign, style = "▸", f"bold {ACCENT}"
        else:
            sign, style = " ", "dim" if row.marks is None else ""
        line = Text.assemble((f" {sign}{row.number:>2}  ", style), self._pieces(row.holes))
        if row.marks is None:
            return line
        words = self._response.marks[row.number - 1] if in_words else str(row.marks)
        return line + self._marks(row.marks, words)

    def _marks(self, marks: Marks, words: str) -> Text:
        pips = [
            *[("●", "#000000")] * marks.black,
            *[("●" if self._in_colour else "○", "#FFFFFF")] * marks.white,
            *[("·", "#565C6C")] * (self._pegs - sum(marks)),
        ]
        spaced = Text(" " if self._pegs <= 6 else "").join(Text(*pip) for pip in pips)
        return Text.assemble("  ", Text.assemble(" ", spaced, " ", style=_TRAY), f" {words}")

    def _palette(self, *, named: bool) -> list[Text]:
        entries = []
        for piece, name in zip(self._board.palette, self._response.colour_names, strict=True):
            peg = self._pieces([piece])
            sign = peg.plain.strip()
            if piece.crossed_out:
                peg = Text.assemble((f"×{sign} ", "dim"))
            label = "" if name == sign else f" {name}", "dim" if piece.crossed_out else ""
            entries.append(Text.assemble("  ", peg, label) if named else peg)
        return entries

    def _pieces(self, pieces: Iterable[Piece]) -> Text:
        return Text(" ").join(self._renderer.peg(each.peg, " ") for each in pieces)
