"""Statistics and their charts, in text."""

from collections.abc import Iterator
from math import ceil
from statistics import fmean

from rich.console import ConsoleOptions
from rich.text import Text

from codebreaker.cli.options import options_for
from codebreaker.core.setup import Mode
from codebreaker.store.statistics import Scope, Standing, Statistics

_WIDEST_CHART = 48
# A chart leaves this many columns for its labels.
_MARGIN = 16
_MOST_OTHERS = 8
_INK = "#5B8DEF"
_STANDINGS = {
    Standing.OWN: "your own games",
    Standing.ASSISTED: "games with hints",
    Standing.PRACTICE: "practice games",
}


def statistics_text(
    scope: Scope, figures: Statistics, days: int, others: list[Scope], screen: ConsoleOptions
) -> Text:
    width = max(1, min(_WIDEST_CHART, screen.max_width - _MARGIN))
    levels = "_.:-=+*#" if screen.ascii_only else "▁▂▃▄▅▆▇█"
    sections = (
        _figures(scope, figures, days),
        _guesses_chart(figures.distribution, width, "#" if screen.ascii_only else "▇"),
        _losses_chart(figures, width, levels),
        _other_records(others),
    )
    return Text("\n\n").join(Text("\n").join(lines) for lines in map(list, sections) if lines)


def _bold(text: str) -> Text:
    return Text.assemble((text, "bold"))


def _figures(scope: Scope, figures: Statistics, days: int) -> Iterator[Text]:
    mode = f"{scope.level} puzzle" if scope.level else scope.mode
    strict = ", strict" if scope.strict else ""
    yield _bold(f"{scope.rules.title}, {mode}{strict}: {_STANDINGS[scope.standing]}".capitalize())
    if figures.played:
        yield Text(f"  Played        {figures.played:,}")
        # Rounded down, so that only a clean sheet shows as 100%.
        yield Text(f"  Won           {figures.won:,} ({100 * figures.won // figures.played}%)")
        if figures.mean_guesses:
            yield Text(f"  Mean guesses  {figures.mean_guesses:.2f}")
        yield Text(f"  Streak        {figures.streak:,} (best {figures.best_streak:,})")
    else:
        yield Text("  No game has been finished yet.")
    if days:
        yield Text(f"  Daily streak  {days:,}")


def _guesses_chart(distribution: dict[int, int], width: int, block: str) -> Iterator[Text]:
    if distribution:
        yield _bold("Guesses needed")
        tallest = max(distribution.values())
        for guesses in range(1, max(distribution) + 1):
            games = distribution.get(guesses, 0)
            bar = block * ceil(width * games / tallest)
            yield Text.assemble(f"{guesses:>4}  ", (bar, _INK), f" {games:,}" if games else "0")


def _losses_chart(figures: Statistics, width: int, levels: str) -> Iterator[Text]:
    if trend := figures.loss_trend(width):
        yield _bold("Guesses lost to choices in reviewed games, oldest first")
        top = max(trend)
        steps = (round(max(loss, 0) / top * (len(levels) - 1)) if top > 0 else 0 for loss in trend)
        yield Text.assemble("  ", ("".join(levels[step] for step in steps), _INK))
        yield Text(f"  Highest {top:.2f}, mean {fmean(figures.losses):.2f}, now {trend[-1]:.2f}")


def _other_records(others: list[Scope]) -> Iterator[Text]:
    if others:
        yield _bold("Your other records")
        for scope in others[:_MOST_OTHERS]:
            yield Text(" ".join(("  codebreaker stats", *_options(scope))))
        if more := others[_MOST_OTHERS:]:
            yield Text(f"  and {len(more):,} more")


def _options(scope: Scope) -> Iterator[str]:
    yield from options_for(scope.rules)
    if scope.mode is not Mode.STANDARD:
        yield f"--mode {scope.mode}"
    if scope.level:
        yield f"--level {scope.level}"
    if scope.strict:
        yield "--strict"
    if scope.standing is not Standing.OWN:
        yield f"--record {scope.standing}"
