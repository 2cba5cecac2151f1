"""Three ways to show the table: on a screen, as a transcript, and as JSON lines."""

import sys
import time
from collections.abc import Iterator
from io import StringIO

from rich.console import Console, RenderableType
from rich.text import Text

from codebreaker.cli.output import console, print_json, tell
from codebreaker.cli.terminal import keyboard, wording
from codebreaker.cli.terminal.board import Board, peg_style
from codebreaker.cli.terminal.commands import Reply
from codebreaker.core.colours import NAMES
from codebreaker.core.game_id import format_id
from codebreaker.core.marks import Row
from codebreaker.play.table import Table
from codebreaker.store.trouble import Trouble

_SECONDS_PER_WATCHED_ROW = 0.7
# The heading, the palette, the prompt, the gaps, and room for a short message.
_SPARE_LINES = 6


class View:
    def __init__(self, table: Table) -> None:
        self.table = table
        self._told: Trouble | None = None

    def lines(self) -> Iterator[str]:
        return keyboard.piped_lines()

    def show(self, reply: Reply) -> None:
        """Called once at the start, and once for each line that was accepted."""
        raise NotImplementedError

    def refuse(self, message: str) -> None:
        tell(message)

    def watch(self) -> None:
        """Called before each row that the computer plays against a known secret."""

    def leave(self) -> None:
        """Called for `quit`."""

    def tell_of_trouble(self) -> None:
        """Say it once, and say when it is over."""
        trouble = self.table.games.trouble
        if trouble != self._told:
            tell(str(trouble) if trouble else "Saving again, and nothing was lost.")
            self._told = trouble


class JsonLines(View):
    def show(self, reply: Reply) -> None:
        table = self.table
        state: dict[str, object] = {
            "id": format_id(table.record.setup),
            "rows": [{"guess": guess, "marks": str(marks)} for guess, marks in table.record.rows],
            "status": table.position.status,
            "secret": table.visible_secret if table.position.is_over else None,
        }
        if table.entry.draft.code and not table.position.is_over:
            state["guess"] = table.entry.draft.code
        if table.conflict:
            state["conflict"] = table.conflict.rows
        if reply:
            state["message"] = _plain(reply)
        print_json(state)

    def refuse(self, message: str) -> None:
        print_json({"error": message})

    def leave(self) -> None:
        self.show(None)


class Transcript(View):
    """Plain lines that are never redrawn, for a pipe or a screen reader."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._console = console()
        self._key = ""
        self._rows: tuple[Row, ...] = ()

    def lines(self) -> Iterator[str]:
        return keyboard.typed_lines(self._prompt) if _is_interactive() else super().lines()

    def show(self, reply: Reply) -> None:
        record = self.table.record
        if record.key != self._key:
            colours = ", ".join(f"{colour} {NAMES[colour]}" for colour in record.rules.palette)
            self._console.print(f"Code Breaker: {wording.heading(record)}\nColours: {colours}")
            self._key, self._rows = record.key, ()
        for number, row in enumerate(record.rows, 1):
            if self._rows[number - 1 : number] != (row,):
                pegs = ((colour, peg_style(colour)) for colour in row.guess)
                marks = f"={row.marks} ({wording.marks_text(row.marks)})"
                self._console.print(Text.assemble(f"Row {number}: ", *pegs, marks))
        if reply:
            self._console.print(reply)
        if not reply or record.rows != self._rows:
            for sentence in wording.situation(self.table):
                self._console.print(sentence)
        self._rows = record.rows

    def _prompt(self) -> str:
        table = self.table
        if table.position.is_over or table.conflict:
            return "> "
        return f"Row {len(table.record.rows) + 1} of {table.record.rules.attempts}> "


class Screen(Transcript):
    """The board in colour, drawn afresh when it changes. Replies scroll beneath it."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._console.soft_wrap = False
        self._drawn: object = None
        self._boards = 0

    def show(self, reply: Reply) -> None:
        table = self.table
        state = table.record.key, table.position, table.entry.draft
        if reply and state == self._drawn:
            self._console.print(reply, "", sep="\n")
            return
        said = [reply] if reply else []
        if not reply or table.mode.player_gives_marks:
            said += wording.situation(table)
        self._draw(said)
        self._drawn = state

    def watch(self) -> None:
        self.show(None)
        time.sleep(_SECONDS_PER_WATCHED_ROW)

    def _draw(self, said: list[RenderableType]) -> None:
        screen = self._console
        said_height = sum(len(screen.render_lines(each)) for each in said)
        board = Board(self.table, in_colour=not screen.no_color)
        lines = board.lines(screen.width, screen.height - _SPARE_LINES - max(said_height - 2, 0))
        with screen:
            # The first board goes below what was on the screen. The second pushes both into the
            # scrollback, where clearing spares them.
            if self._boards == 1:
                screen.line(screen.height)
            if self._boards:
                screen.clear()
            self._boards += 1
            heading = wording.heading(self.table.record)
            screen.print(Text.assemble((" Code Breaker", "bold"), (f"  {heading}", "dim")))
            screen.print(*lines, "", sep="\n", no_wrap=True, overflow="crop")
            for each in said:
                screen.print(each)
        # Clearing the screen has wiped the warning, which must stay in sight.
        if not self.table.games.database.is_saving:
            self._told = None


def choose_view(table: Table, as_json: bool) -> View:
    if as_json:
        return JsonLines(table)
    screen = console()
    can_draw = _is_interactive() and not screen.is_dumb_terminal
    return Screen(table) if can_draw and screen.encoding.startswith("utf") else Transcript(table)


def _is_interactive() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def _plain(reply: RenderableType) -> str:
    text = StringIO()
    Console(file=text, markup=False, emoji=False, color_system=None, soft_wrap=True).print(reply)
    return text.getvalue().rstrip()
