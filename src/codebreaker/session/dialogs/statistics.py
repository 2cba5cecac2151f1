"""How the player is doing, for one board and way of playing at a time."""

from collections.abc import Iterator
from datetime import date

from codebreaker.core.setup import Mode
from codebreaker.session.controls import Controls
from codebreaker.session.screen import Block, Chart, Figure, Figures, Panel, Point, Text
from codebreaker.session.state import State, View
from codebreaker.store.games import Games
from codebreaker.store.scope import Scope
from codebreaker.store.statistics import Statistics, daily_streak, scopes, statistics
from codebreaker.words.kinds import scope_name
from codebreaker.words.language import _, decimal, ngettext, whole
from codebreaker.words.status import streak_text

_TREND_POINTS = 30


class StatisticsDialog(View):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        own = Scope.like(self.table.record.setup)
        self._scopes = own, *scopes(self.table.games)
        self._choose(own)

    def _choose(self, scope: Scope) -> None:
        today = self.table.sources.now().date()
        self._scope, self._blocks = scope, tuple(record_blocks(self.table.games, scope, today))

    def make(self, ui: Controls) -> Panel:
        names = {scope: scope_name(scope) for scope in self._scopes}
        choice = ui.choice("scope", _("Games counted"), names, self._scope, self._choose)
        blocks = choice, *self._blocks
        return Panel("statistics-dialog", _("Statistics"), blocks, (ui.action("history"),))


def record_blocks(games: Games, scope: Scope, today: date) -> Iterator[Block]:
    figures = statistics(games, scope)
    mean = figures.mean_guesses
    yield Figures(
        (
            Figure("played", whole(figures.played), _("Played")),
            Figure("won", whole(figures.won), _("Won")),
            Figure("mean", "–" if mean is None else decimal(mean), _("Mean guesses")),
            Figure("streak", whole(figures.streak), _("Streak")),
            Figure("best-streak", whole(figures.best_streak), _("Best streak")),
        )
    )
    if scope.mode in (Mode.STANDARD, Mode.PUZZLE):
        yield Text(streak_text(daily_streak(games, today, scope.mode)), "muted")
    if scope.mode is not Mode.PUZZLE:
        yield from _distribution(scope, figures)
        yield from _trend(figures)


def _distribution(scope: Scope, figures: Statistics) -> Iterator[Block]:
    counts = dict.fromkeys(range(1, scope.rules.attempts + 1), 0) | figures.distribution
    spoken = "; ".join(
        f"{ngettext('{n} guess', '{n} guesses', needed)}: {whole(games)}"
        for needed, games in figures.distribution.items()
    )
    points = tuple(
        Point(games, str(needed), whole(games) if games else "") for needed, games in counts.items()
    )
    yield Text(_("Guesses needed"), "heading")
    yield Chart("bars", spoken or _("No game won yet"), points)


def _trend(figures: Statistics) -> Iterator[Block]:
    yield Text(_("Guesses lost to choices, game by game"), "heading")
    trend = figures.loss_trend(_TREND_POINTS)
    if len(trend) < 2:
        yield Text(_("This chart begins once two games have an exact review."), "small")
        return
    yield Text(_("Luck plays no part in this. Lower is better, and zero is perfect."), "small")
    notable = trend.index(max(trend)), len(trend) - 1
    points = tuple(
        Point(loss, caption=decimal(loss) if place in notable else "")
        for place, loss in enumerate(trend)
    )
    yield Chart("line", "; ".join(map(decimal, trend)), points)
