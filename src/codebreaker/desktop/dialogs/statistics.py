"""How the player is doing, for one board and way of playing at a time."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from codebreaker.core.setup import Mode
from codebreaker.desktop.dialogs.choices import Choices
from codebreaker.desktop.dialogs.dialog import Dialog
from codebreaker.desktop.look.charts import BarChart, LineChart
from codebreaker.desktop.widgets import (
    STRETCH,
    Changing,
    column,
    frame,
    identify,
    label,
    row,
)
from codebreaker.desktop.words.kinds import scope_name
from codebreaker.desktop.words.language import decimal, tr, whole
from codebreaker.store.scope import Scope
from codebreaker.store.statistics import Statistics, daily_streak, scopes, statistics

if TYPE_CHECKING:
    from codebreaker.desktop.game_view import GameView

_TREND_POINTS = 30


class StatisticsDialog(Dialog):
    def __init__(self, view: "GameView") -> None:
        super().__init__(view, tr("Statistics"), "statistics")
        self._table, self._look = view.table, view.look
        own = Scope.like(self._table.record.setup)
        names = {scope: scope_name(scope) for scope in (own, *scopes(self._table.games))}
        self._scope = Choices("scope", names, own)
        self._scope.setAccessibleName(tr("Games counted"))
        self._scope.currentIndexChanged.connect(self._refresh)
        self._figures = Changing(spacing=10)
        self._refresh()
        history = self.link_button(view.commands.history)
        self.fill(
            column(self._scope, self._figures, spacing=12),
            history,
            STRETCH,
            self.close_button(),
            characters=72,
        )

    def _refresh(self) -> None:
        scope = self._scope.value
        self._figures.show_facts(
            scope, lambda: self._show(scope, statistics(self._table.games, scope))
        )

    def _show(self, scope: Scope, figures: Statistics) -> Iterator[QWidget]:
        mean = figures.mean_guesses
        tiles = (
            _tile("played", whole(figures.played), tr("Played")),
            _tile("won", whole(figures.won), tr("Won")),
            _tile("mean", "–" if mean is None else decimal(mean), tr("Mean guesses")),
            _tile("streak", whole(figures.streak), tr("Streak")),
            _tile("best-streak", whole(figures.best_streak), tr("Best streak")),
        )
        yield frame("card", row(*tiles, margin=10))
        if scope.mode in (Mode.STANDARD, Mode.PUZZLE):
            days = daily_streak(self._table.games, self._table.sources.now().date(), scope.mode)
            yield label(tr("Daily streak: %Ln day(s)", n=days), "muted")
        if scope.mode is not Mode.PUZZLE:
            yield from self._distribution(scope, figures)
            yield from self._trend(figures)

    def _distribution(self, scope: Scope, figures: Statistics) -> Iterator[QWidget]:
        needed = range(1, scope.rules.attempts + 1)
        counts = {str(guesses): figures.distribution.get(guesses, 0) for guesses in needed}
        spoken = "; ".join(
            f"{tr('%Ln guess(es)', n=guesses)}: {games}"
            for guesses, games in figures.distribution.items()
        )
        yield label(tr("Guesses needed"), "heading")
        yield BarChart(self._look, counts, spoken)

    def _trend(self, figures: Statistics) -> Iterator[QWidget]:
        yield label(tr("Guesses lost to choices, game by game"), "heading")
        trend = figures.loss_trend(_TREND_POINTS)
        if len(trend) < 2:
            yield label(tr("This chart begins once two games have an exact review."), "small")
            return
        yield label(
            tr("Luck plays no part in this. Lower is better, and zero is perfect."), "small"
        )
        notable = (trend.index(max(trend)), len(trend) - 1)
        captions = [decimal(loss) if place in notable else "" for place, loss in enumerate(trend)]
        chart = LineChart(self._look, trend, captions, "; ".join(map(decimal, trend)))
        chart.setMinimumHeight(7 * self.fontMetrics().height())
        yield chart


def _tile(identifier: str, figure: str, name: str) -> QWidget:
    labels = label(figure, "figure", wrap=False), label(name, "small", wrap=False)
    for each in labels:
        each.setAlignment(Qt.AlignmentFlag.AlignCenter)
    identify(labels[0], identifier)
    labels[0].setAccessibleName(f"{name}: {figure}")
    return frame("", column(*labels, spacing=0))


make = StatisticsDialog
