"""Three ways to show a Screen: as a board, as a transcript, and as JSON lines."""

import sys
import time
from collections.abc import Iterable, Iterator
from io import StringIO

from rich.console import Console, Group
from rich.control import Control
from rich.segment import ControlType
from rich.text import Text

from codebreaker.cli.blocks import BlockRenderer
from codebreaker.cli.lines import Response, hides_a_code
from codebreaker.cli.output import console, print_json, tell
from codebreaker.cli.terminal import keyboard
from codebreaker.cli.terminal.board import BoardText
from codebreaker.session.screen import NAME, Block, Screen

# The heading, the palette, the prompt and a gap.
_SPARE_LINES = 4
# Lines kept free under the board, so that it seldom changes its height.
_USUAL_MESSAGE = 2
_RUB_OUT_LINE = Control((ControlType.CURSOR_UP, 1), (ControlType.ERASE_IN_LINE, 2))


class Printer:
    def __init__(self) -> None:
        self._warning = ""

    def lines(self) -> Iterator[str]:
        return keyboard.piped_lines()

    def show(self, screen: Screen, response: Response) -> None:
        """Called once at the start, and once for each line that was accepted."""
        raise NotImplementedError

    def refuse(self, response: Response) -> None:
        tell(response.refusal)

    def watch(self, screen: Screen, response: Response, seconds: float) -> None:
        """Called before each move that the game makes by itself."""

    def leave(self, screen: Screen, response: Response) -> None:
        """Called for `quit`."""

    def warn(self, response: Response) -> None:
        """Tell of trouble with saving once, and say when it is over."""
        warning = response.warning
        if warning and warning != self._warning:
            tell(warning)
        self._warning = warning


class JsonLines(Printer):
    def show(self, screen: Screen, response: Response) -> None:
        facts = screen.facts
        state = {
            "id": facts.id,
            "rows": [{"guess": guess, "marks": marks} for guess, marks in facts.rows],
            "status": facts.status,
            "secret": facts.secret,
        }
        optional = {
            "guess": facts.guess,
            "challenge": response.challenge,
            "message": _plain(screen, response),
            **(facts.more or {}),
        }
        print_json(state | {key: value for key, value in optional.items() if value})

    def refuse(self, response: Response) -> None:
        print_json({"error": response.refusal})

    def leave(self, screen: Screen, response: Response) -> None:
        self.show(screen, response)


class Transcript(Printer):
    """Plain lines that are never redrawn, for a pipe or a screen reader."""

    def __init__(self) -> None:
        super().__init__()
        self._console = console()
        self.prompt = self._key = ""
        self._rows: tuple[tuple[str, str], ...] = ()

    def lines(self) -> Iterator[str]:
        return keyboard.typed_lines(lambda: self.prompt) if _is_interactive() else super().lines()

    def show(self, screen: Screen, response: Response) -> None:
        rows = screen.facts.rows
        if screen.board.key != self._key:
            self._console.print(f"{NAME}: {response.heading}", response.colours, sep="\n")
            self._key, self._rows = screen.board.key, ()
        for place, (row, line) in enumerate(zip(rows, response.lines, strict=True)):
            if self._rows[place : place + 1] != (row,):
                guess = BlockRenderer(screen.look.pegs).code(row[0])
                before, _guess, after = line.partition(f"{guess.plain}=")
                self._console.print(Text.assemble(before, guess, "=", after))
        has_news = not response.reply or rows != self._rows
        self._console.print(
            _drawn(screen, *response.reply, *response.situation * has_news, *response.advice)
        )
        self.prompt, self._rows = response.prompt, rows


class Redrawn(Transcript):
    """The board in colour, drawn afresh after each move. Replies scroll beneath it."""

    def __init__(self) -> None:
        super().__init__()
        self._drawn: object = None
        self._boards = 0

    def lines(self) -> Iterator[str]:
        """A hidden code is rubbed out before it can reach the scrollback."""
        for line in super().lines():
            if hides_a_code(line):
                for _row in range(len(self.prompt + line) // self._console.width + 1):
                    self._console.control(_RUB_OUT_LINE)
            yield line

    def show(self, screen: Screen, response: Response) -> None:
        facts = screen.facts
        position = screen.board.key, facts.rows, facts.status
        if response.reply and position == self._drawn:
            self._console.print(_drawn(screen, *response.reply, *response.advice), "", sep="\n")
        else:
            self._draw(screen, response, (*response.reply, *response.situation, *response.advice))
        self.prompt, self._drawn = response.prompt, position

    def watch(self, screen: Screen, response: Response, seconds: float) -> None:
        self.show(screen, response)
        time.sleep(seconds)

    def _draw(self, screen: Screen, response: Response, blocks: Iterable[Block]) -> None:
        out, said = self._console, _drawn(screen, *blocks)
        below = _SPARE_LINES + max(len(out.render_lines(said)), _USUAL_MESSAGE)
        board = BoardText(
            screen.board, response, BlockRenderer(screen.look.pegs), in_colour=not out.no_color
        )
        lines = board.lines(out.width, out.height - below)
        with out:
            # The first board goes below what was on the screen. The second pushes both into the
            # scrollback, where clearing spares them.
            if self._boards == 1:
                out.line(out.height)
            if self._boards:
                out.clear()
            self._boards += 1
            out.print(Text.assemble((f" {NAME}", "bold"), (f"  {response.heading}", "dim")))
            out.print(*lines, "", sep="\n", no_wrap=True, overflow="crop")
            out.print(said)
        # Clearing the screen has wiped a warning that cannot be dismissed.
        if screen.banner and not screen.banner.buttons:
            self._warning = ""


def choose_printer(as_json: bool) -> Printer:
    if as_json:
        return JsonLines()
    out = console()
    can_draw = _is_interactive() and not out.is_dumb_terminal
    return Redrawn() if can_draw and out.encoding.startswith("utf") else Transcript()


def _is_interactive() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def _drawn(screen: Screen, *blocks: Block) -> Group:
    return BlockRenderer(screen.look.pegs).drawn(blocks)


def _plain(screen: Screen, response: Response) -> str:
    text, reply = StringIO(), _drawn(screen, *response.reply)
    Console(file=text, color_system=None, soft_wrap=True, width=100).print(reply)
    return "\n".join(line.rstrip() for line in text.getvalue().splitlines())
