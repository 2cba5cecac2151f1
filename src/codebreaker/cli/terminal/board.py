"""The board as lines of text, laid out as in the window: the secret on top, row 1 at the foot."""

from itertools import zip_longest

from rich.text import Text

from codebreaker.cli.terminal.wording import marks_text
from codebreaker.core.colours import DARK, NAMES, PAINTS, Colour
from codebreaker.core.draft import EMPTY
from codebreaker.core.marks import Marks, Row
from codebreaker.play.table import Table

# Black and white marks need a ground of their own, whatever the terminal's is.
_TRAY = "on #7F8698"
_SHIELD = "bold #C9CFDE on #3B4254"
_ACCENT = "bold #5B8DEF"
_ALARM = "bold #E5484D"

_NUMBER_WIDTH = 6
# The top, the secret, the line under it, and the bottom.
_FRAME_HEIGHT = 4


class Board:
    def __init__(self, table: Table, *, in_colour: bool) -> None:
        self._table, self._in_colour = table, in_colour
        self._rules = table.record.rules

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
        played, attempts = len(self._table.record.rows), self._rules.attempts
        room = max(height - _FRAME_HEIGHT, played + 2)
        shown = attempts if attempts <= room else room - 1
        rows = [self._row(number, in_words) for number in range(shown, 0, -1)]
        if shown < attempts:
            rows.insert(0, Text(f"{'⋮':>4}   {attempts - shown} more", "dim"))
        # As wide as the widest row that there can be, so that the board never changes size.
        pegs = self._rules.pegs
        inside = _NUMBER_WIDTH + len(self._marked(Row("1" * pegs, Marks(pegs, 0)), in_words)) + 1

        def edged(line: Text) -> Text:
            padding = " " * (inside - len(line))
            return Text.assemble((" │", "dim"), line, padding, ("│", "dim"))

        top, middle, bottom = (
            Text.assemble((f" {left}{'─' * inside}{right}", "dim"))
            for left, right in ("╭╮", "├┤", "╰╯")
        )
        return [top, edged(self._secret()), middle, *map(edged, rows), bottom]

    def _secret(self) -> Text:
        secret = self._table.visible_secret
        pegs = map(_peg, secret) if secret else [Text(" ? ", _SHIELD)] * self._rules.pegs
        return Text(" " * _NUMBER_WIDTH) + Text(" ").join(pegs)

    def _row(self, number: int, in_words: bool) -> Text:
        table = self._table
        rows = table.record.rows
        if number <= len(rows):
            is_blamed = table.conflict and number in table.conflict.rows
            label = Text(f" !{number:>2}  ", _ALARM) if is_blamed else Text(f"{number:>4}  ")
            return Text.assemble(label, self._marked(rows[number - 1], in_words))
        if number == len(rows) + 1 and not table.position.is_over:
            return Text.assemble((f" ▸{number:>2}  ", _ACCENT), _pegs(table.entry.draft.pegs))
        return Text.assemble((f"{number:>4}  ", "dim"), _pegs(EMPTY * self._rules.pegs))

    def _marked(self, row: Row, in_words: bool) -> Text:
        words = marks_text(row.marks) if in_words else str(row.marks)
        return Text.assemble(_pegs(row.guess), "  ", self._marks(row.marks), f" {words}")

    def _marks(self, marks: Marks) -> Text:
        pips = [
            *[("●", "#000000")] * marks.black,
            *[("●" if self._in_colour else "○", "#FFFFFF")] * marks.white,
            *[("·", "#565C6C")] * (self._rules.pegs - sum(marks)),
        ]
        gap = " " if self._rules.pegs <= 6 else ""
        spaced = Text(gap).join(Text(*pip) for pip in pips)
        return Text.assemble(" ", spaced, " ", style=_TRAY)

    def _palette(self, *, named: bool) -> list[Text]:
        crossed_out = self._table.entry.draft.crossed_out
        entries = []
        for colour in self._rules.palette:
            is_out = colour in crossed_out
            peg = Text.assemble((f"×{colour} ", "dim")) if is_out else _peg(colour)
            name = (f" {NAMES[colour]}", "dim" if is_out else "")
            entries.append(Text.assemble("  ", peg, name) if named else peg)
        return entries


def _pegs(pegs: str) -> Text:
    return Text(" ").join(map(_peg, pegs))


def _peg(colour: Colour) -> Text:
    if colour == EMPTY:
        return Text.assemble((" · ", "dim"))
    return Text.assemble((f" {colour} ", peg_style(colour)))


def peg_style(colour: Colour) -> str:
    return f"bold {'#FFFFFF' if colour in DARK else '#000000'} on {PAINTS[colour]}"
