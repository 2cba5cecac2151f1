"""Every kind of block, drawn with Rich. The game and the one-shot commands share it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import ceil
from typing import assert_never

from rich.columns import Columns
from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.table import Table
from rich.text import Text

from codebreaker.session import screen
from codebreaker.session.screen import HIDDEN, Block, PegLook

ACCENT = "#5B8DEF"
_TONES = {"": "", "accent": ACCENT, "good": "green", "caution": "yellow", "bad": "red"}

_ROLES = {
    "heading": "bold",
    "strong": "bold",
    "muted": "dim",
    "small": "dim",
    "problem": "red",
}
_SHIELD = "bold #C9CFDE on #3B4254"
_LEVELS, _ASCII_LEVELS = "▁▂▃▄▅▆▇█", "_.:-=+*#"
_WIDEST_CHART, _NARROW_CHART = 48, 8
# A chart leaves this many columns for its labels.
_CHART_MARGIN = 16


class BlockRenderer:
    def __init__(self, pegs: Iterable[PegLook]) -> None:
        self._looks = {look.colour: look for look in pegs}

    def drawn(self, blocks: Iterable[Block]) -> Group:
        """One below another, with an empty line before a heading and around a table."""
        parts: list[RenderableType] = []
        stood_apart = False
        for block in blocks:
            stands_apart = isinstance(block, screen.Table)
            is_heading = isinstance(block, screen.Text) and block.role == "heading"
            if parts and (stands_apart or stood_apart or is_heading):
                parts.append(Text())
            parts.append(self._block(block))
            stood_apart = stands_apart
        return Group(*parts)

    def peg(self, peg: str, padding: str = "") -> Text:
        if look := self._looks.get(peg):
            sign, style = (
                look.label,
                f"bold {'#FFFFFF' if look.dark else '#000000'} on {look.paint}",
            )
        else:
            sign, style = (HIDDEN, _SHIELD) if peg == HIDDEN else ("·", "dim")
        return Text.assemble((f"{padding}{sign}{padding}", style))

    def code(self, pegs: str) -> Text:
        """As it would be typed."""
        return Text.assemble(*map(self.peg, pegs))

    def _block(self, block: Block) -> RenderableType:  # noqa: C901 (a case for each kind)
        match block:
            case screen.Text():
                spans = map(self._span, block.spans or [screen.Span(block.text)])
                return Text.assemble(*spans, style=_ROLES.get(block.role, ""))
            case screen.Pictures() if any(picture.caption for picture in block.pictures):
                return _aligned((each.caption, self._picture(each)) for each in block.pictures)
            case screen.Pictures():
                return Text.assemble("  ", Text("  ").join(map(self._picture, block.pictures)))
            case screen.Buttons():
                offered = (each for each in block.buttons if each.enabled)
                return _controls((e.checked, e.id, e.detail or e.name or e.label) for e in offered)
            case screen.Choice():
                options = _controls(
                    (each.value == block.value, f"{block.id} {each.value}", each.name or each.label)
                    for each in block.options
                )
                return Group(Text(block.label), options)
            case screen.Switch():
                return _controls([(block.on, block.id, block.label)])
            case screen.Field():
                typed = f"{block.id} {block.value or block.placeholder}"
                return _controls([(None, typed, block.label)])
            case screen.Grid():
                return _aligned((line.label, self._pieces(line.pieces)) for line in block.lines)
            case screen.Table():
                return self._table(block)
            case screen.Chart():
                return _Chart(block)
            case screen.Figures():
                return _aligned((each.label, Text(each.value)) for each in block.figures)
            case screen.Calendar():
                return _calendar(block)
            case screen.Offer(title, detail, button):
                return _controls([(None, button.id, " · ".join(filter(None, (title, detail))))])
            case screen.Doors():
                return _controls((None, e.id, f"{e.label}: {e.detail}") for e in block.buttons)
            case screen.Path():
                return _controls((e.state == "done", e.id, e.name) for e in block.stages)
            case screen.Progress():
                return Text(f"{block.label} {block.fraction:.0%}")
            case screen.Card():
                return self.drawn(block.blocks)
            case _:
                assert_never(block)

    def _span(self, span: screen.Span) -> Text:
        """A colour's name is followed by the sign that the player types for it."""
        if not span.peg:
            return Text(span.text)
        peg = self.peg(span.peg)
        return peg if peg.plain == span.text else Text.assemble(f"{span.text} (", peg, ")")

    def _picture(self, picture: screen.Picture) -> Text:
        return self.code(picture.pegs).append("" if picture.marks is None else f"={picture.marks}")

    def _pieces(self, pieces: Iterable[screen.Piece]) -> Text:
        """One that is crossed out leaves its place empty, so that the columns stay."""
        return Text(" ").join(
            Text("-", "dim") if each.crossed_out else self.peg(each.peg) for each in pieces
        )

    def _table(self, block: screen.Table) -> Table:
        table = Table(box=None, pad_edge=False, show_header=any(block.headings))
        for heading in block.headings:
            table.add_column(Text(heading), overflow="fold")
        for line in block.lines:
            table.add_row(
                *(self.code(c.pegs) if c.pegs else Text(c.text, _TONES[c.tone]) for c in line.cells)
            )
        return table


def _controls(controls: Iterable[tuple[bool | None, str, str]]) -> Table:
    """For each: whether it is on, the line to type, and what that does."""
    table = Table.grid(padding=(0, 0, 0, 2), pad_edge=True)
    table.add_column(no_wrap=True)
    for is_on, typed, label in controls:
        tick = {None: "", False: "[ ] ", True: "[x] "}[is_on]
        table.add_row(Text.assemble(tick, (typed, "bold")), Text(label))
    return table


def _aligned(pairs: Iterable[tuple[str, Text]]) -> Text:
    lines = list(pairs)
    width = max((len(label) for label, _ in lines), default=0)
    return Text("\n").join(Text.assemble(f"  {label:<{width}}  ", value) for label, value in lines)


def _calendar(block: screen.Calendar) -> Group:
    """A day that was won has a star."""
    table = Table.grid(padding=(0, 0, 0, 2), pad_edge=True)
    table.add_row(*map(Text, block.weekdays))
    days = [
        Text(f"{day.label:>2}{'*' * (day.tone == 'good')}", _day_style(day)) if day else Text()
        for day in block.days
    ]
    for start in range(0, len(days), len(block.weekdays)):
        table.add_row(*days[start : start + len(block.weekdays)])
    return Group(Text(block.name), table)


def _day_style(day: screen.Button) -> str:
    return f"bold {ACCENT}" if day.role == "primary" else "" if day.enabled else "dim"


@dataclass(frozen=True)
class _Chart:
    chart: screen.Chart

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        points, ink = self.chart.points, "#" if options.ascii_only else "▇"
        width = max(1, min(_WIDEST_CHART, options.max_width - _CHART_MARGIN))
        top = self.chart.top or max((point.value for point in points), default=0)
        shares = [(point, max(point.value, 0) / top if top > 0 else 0) for point in points]
        if self.chart.shape == "line" and points:
            yield from _line(
                shares[-width:], width, _ASCII_LEVELS if options.ascii_only else _LEVELS
            )
        elif top > 0 and points[0].marks is not None:
            # One bar for each of the marks would push the rest of a hint off the screen.
            yield Columns(_bars(shares, min(width, _NARROW_CHART), ink), column_first=True)
        elif top > 0:
            yield from _bars(shares, width, ink)
        else:
            yield Text(f"  {self.chart.name}", "dim")


def _bars(shares: list[tuple[screen.Point, float]], width: int, ink: str) -> Iterator[Text]:
    last = max((place for place, (_point, share) in enumerate(shares, 1) if share), default=0)
    for point, share in shares[:last]:
        label = point.label if point.marks is None else str(point.marks)
        bar = ink * ceil(width * share)
        yield Text.assemble(f"{label:>4}  ", (bar, ACCENT), f" {point.caption}".rstrip())


def _line(shares: list[tuple[screen.Point, float]], width: int, levels: str) -> Iterator[Text]:
    """Each caption stands under its point, if there is room."""
    widest = max(len(point.caption) for point, _share in shares)
    step = max(1, min(width // len(shares), widest + 1))
    heights = (levels[round(share * (len(levels) - 1))] * step for _point, share in shares)
    yield Text.assemble("  ", ("".join(heights), ACCENT))
    captions = ""
    for place, (point, _share) in enumerate(shares):
        if point.caption and len(captions) <= place * step:
            captions = f"{captions:<{place * step}}{point.caption} "
    if captions:
        yield Text(f"  {captions.rstrip()}")
