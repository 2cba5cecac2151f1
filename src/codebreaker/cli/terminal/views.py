"""Three ways to show a Screen: as a board, as a transcript, and as JSON lines."""

import sys
import time
from collections.abc import Iterable, Iterator
from io import StringIO

from rich.console import Console, Group
from rich.text import Text

from codebreaker.cli.blocks import Pen
from codebreaker.cli.output import console, print_json, tell
from codebreaker.cli.terminal import keyboard
from codebreaker.cli.terminal.board import BoardText
from codebreaker.session.screen import NAME, Block, Screen, Typed

# The heading, the palette, the prompt and a gap.
_SPARE_LINES = 4
# Lines kept free under the board, so that it seldom changes its height.
_USUAL_MESSAGE = 2


class View:
    def __init__(self) -> None:
        self._warning = ""

    def lines(self) -> Iterator[str]:
        return keyboard.piped_lines()

    def show(self, screen: Screen) -> None:
        """Called once at the start, and once for each line that was accepted."""
        raise NotImplementedError

    def refuse(self, screen: Screen) -> None:
        tell(_typed(screen).refusal)

    def watch(self, screen: Screen, seconds: float) -> None:
        """Called before each move that the game makes by itself."""

    def leave(self, screen: Screen) -> None:
        """Called for `quit`."""

    def warn(self, screen: Screen) -> None:
        """Tell of trouble with saving once, and say when it is over."""
        warning = _typed(screen).warning
        if warning and warning != self._warning:
            tell(warning)
        self._warning = warning


class JsonLines(View):
    def show(self, screen: Screen) -> None:
        facts = screen.facts
        state: dict[str, object] = {
            "id": facts.id,
            "rows": [{"guess": guess, "marks": marks} for guess, marks in facts.rows],
            "status": facts.status,
            "secret": facts.secret,
        }
        if rival := facts.rival:
            rows = [{"guess": guess, "marks": marks} for guess, marks in rival.rows]
            state["rival"] = {"name": rival.name, "rows": rows, "score": rival.score}
        if challenge := _typed(screen).challenge:
            state["challenge"] = challenge
        message = _plain(screen)
        optional = {
            "guess": facts.guess,
            "conflict": facts.conflict,
            "message": message,
            "practice": facts.practice and facts.practice._asdict(),
        }
        print_json(state | {key: value for key, value in optional.items() if value})

    def refuse(self, screen: Screen) -> None:
        print_json({"error": _typed(screen).refusal})

    def leave(self, screen: Screen) -> None:
        self.show(screen)


class Transcript(View):
    """Plain lines that are never redrawn, for a pipe or a screen reader."""

    def __init__(self) -> None:
        super().__init__()
        self._console = console()
        self.prompt = self._key = ""
        self._rows: tuple[tuple[str, str], ...] = ()

    def lines(self) -> Iterator[str]:
        return keyboard.typed_lines(lambda: self.prompt) if _is_interactive() else super().lines()

    def show(self, screen: Screen) -> None:
        typed, rows = _typed(screen), screen.facts.rows
        if screen.board.key != self._key:
            self._console.print(f"{NAME}: {typed.heading}", typed.colours, sep="\n")
            self._key, self._rows = screen.board.key, ()
        for place, (row, line) in enumerate(zip(rows, typed.lines, strict=True)):
            if self._rows[place : place + 1] != (row,):
                guess = Pen(screen.look.pegs).code(row[0])
                before, _guess, after = line.partition(f"{guess.plain}=")
                self._console.print(Text.assemble(before, guess, "=", after))
        has_news = not typed.reply or rows != self._rows
        self._console.print(
            _drawn(screen, *typed.reply, *typed.situation * has_news, *typed.advice)
        )
        self.prompt, self._rows = typed.prompt, rows


class Redrawn(Transcript):
    """The board in colour, drawn afresh after each move. Replies scroll beneath it."""

    def __init__(self) -> None:
        super().__init__()
        self._drawn: object = None
        self._boards = 0

    def show(self, screen: Screen) -> None:
        typed, facts = _typed(screen), screen.facts
        position = screen.board.key, facts.rows, facts.status
        if typed.reply and position == self._drawn:
            self._console.print(_drawn(screen, *typed.reply, *typed.advice), "", sep="\n")
        else:
            self._draw(screen, (*typed.reply, *typed.situation, *typed.advice))
        self.prompt, self._drawn = typed.prompt, position

    def watch(self, screen: Screen, seconds: float) -> None:
        self.show(screen)
        time.sleep(seconds)

    def _draw(self, screen: Screen, blocks: Iterable[Block]) -> None:
        out, typed, said = self._console, _typed(screen), _drawn(screen, *blocks)
        below = _SPARE_LINES + max(len(out.render_lines(said)), _USUAL_MESSAGE)
        board = BoardText(screen.board, typed, Pen(screen.look.pegs), in_colour=not out.no_color)
        lines = board.lines(out.width, out.height - below)
        with out:
            # The first board goes below what was on the screen. The second pushes both into the
            # scrollback, where clearing spares them.
            if self._boards == 1:
                out.line(out.height)
            if self._boards:
                out.clear()
            self._boards += 1
            out.print(Text.assemble((f" {NAME}", "bold"), (f"  {typed.heading}", "dim")))
            out.print(*lines, "", sep="\n", no_wrap=True, overflow="crop")
            out.print(said)
        # Clearing the screen has wiped a warning that cannot be dismissed.
        if screen.banner and not screen.banner.buttons:
            self._warning = ""


def choose_view(as_json: bool) -> View:
    if as_json:
        return JsonLines()
    out = console()
    can_draw = _is_interactive() and not out.is_dumb_terminal
    return Redrawn() if can_draw and out.encoding.startswith("utf") else Transcript()


def _typed(screen: Screen) -> Typed:
    assert screen.typed
    return screen.typed


def _is_interactive() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def _drawn(screen: Screen, *blocks: Block) -> Group:
    return Pen(screen.look.pegs).drawn(blocks)


def _plain(screen: Screen) -> str:
    text, reply = StringIO(), _drawn(screen, *_typed(screen).reply)
    Console(file=text, color_system=None, soft_wrap=True, width=100).print(reply)
    return "\n".join(line.rstrip() for line in text.getvalue().splitlines())
