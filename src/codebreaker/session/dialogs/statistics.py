"""How the player is doing, for one board and way of playing at a time."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial

from codebreaker.coach.habits import Habit
from codebreaker.core.setup import Mode
from codebreaker.session.controls import Controls
from codebreaker.session.screen import (
    Block,
    Button,
    Buttons,
    Card,
    Chart,
    Figure,
    Figures,
    Panel,
    Point,
    Text,
)
from codebreaker.session.state import State, View
from codebreaker.store.counting import Scope
from codebreaker.store.games import Games
from codebreaker.store.statistics import (
    RECENT_WINS,
    HabitCost,
    Progress,
    Statistics,
    daily_streak,
    has_scores,
    progress,
    scopes,
    statistics,
)
from codebreaker.words.kinds import scope_name
from codebreaker.words.language import _, decimal, ngettext, sentences, whole
from codebreaker.words.lessons import habit_advice, habit_name
from codebreaker.words.review import score_meaning
from codebreaker.words.status import streak_text

_TREND_POINTS = 30
_HABITS_SHOWN = 3
# The figures are read again after this many old games have been reviewed.
_REVIEWS_TO_A_READING = 10


class StatisticsDialog(View):
    """While it is open, the Follower has the old games of its `scope` reviewed."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        own = Scope.like(self.table.record.setup)
        self._scopes = own, *scopes(self.table.games)
        self._choose(own)

    def _choose(self, scope: Scope) -> None:
        today = self.table.sources.now().date()
        self.scope, self._results = scope, tuple(result_blocks(self.table.games, scope, today))
        self._read_progress()
        # So that it looks again, for games that an import has brought since it ran out.
        self.state.old_reviews.work_on(None)

    def _read_progress(self) -> None:
        self._progress = progress(self.table.games, self.scope)
        self._read_at = self.state.old_reviews.done

    def make(self, ui: Controls) -> Panel:
        reviews = self.state.old_reviews
        if reviews.done - self._read_at >= (_REVIEWS_TO_A_READING if reviews.question else 1):
            self._read_progress()
        names = {scope: scope_name(scope) for scope in self._scopes}
        blocks = (
            ui.choice("scope", _("Games counted"), names, self.scope, self._choose),
            *progress_blocks(self.scope, self._progress, partial(self._practise, ui)),
            *self._results,
        )
        return Panel("statistics-dialog", _("Statistics"), blocks, (ui.action("history"),))

    def _practise(self, ui: Controls, habit: Habit) -> Button:
        return ui.button(
            f"practise-{habit}", _("Practise this"), partial(self.state.practise, habit)
        )


def progress_blocks(
    scope: Scope, found: Progress, practise: Callable[[Habit], Button] | None = None
) -> Iterator[Block]:
    if not has_scores(scope):
        return
    yield Text(_("Your score"), "heading")
    yield from _score(found)
    if found.unreviewed:
        waiting = ngettext(
            "{n} earlier game is still to be reviewed.",
            "{n} earlier games are still to be reviewed.",
            found.unreviewed,
        )
        yield Text(waiting, "muted", "unreviewed")
    if costs := [cost for cost in found.habits if cost.habit in tuple(Habit)][:_HABITS_SHOWN]:
        yield Text(_("Habits that cost you most"), "heading")
        for cost in costs:
            yield _habit(cost, found, practise)


def _score(found: Progress) -> Iterator[Block]:
    if found.score is None:
        yield Text(_("Win a game to get a score. It measures your choices, not your luck."))
        return
    wins, about = len(found.scores), "" if found.exact else "≈"
    label = ngettext("Last win", "Last {n} wins", min(wins, RECENT_WINS))
    figures = [Figure("score", f"{about}{round(found.score)}", label)]
    if found.change is not None:
        change = round(found.change)
        value = f"{about}{change:+}".replace("-", "−") if change else "±0"
        label = _("Against the {wins} before", wins=RECENT_WINS)
        figures.append(Figure("score-change", value, label))
    figures.append(Figure("best-score", f"{about}{max(found.scores)}", _("Best")))
    yield Figures(tuple(figures))
    if wins > 1:
        yield _trend(found)
    estimated = "" if found.exact else _("On this board, some scores are estimates.")
    order = _("The line runs from your first win to your latest.") if wins > 1 else ""
    yield Text(sentences(order, score_meaning(), estimated), "small")


def _trend(found: Progress) -> Chart:
    trend = found.trend(_TREND_POINTS)
    scores = [str(round(score)) for score in trend]
    ends = 0, len(trend) - 1
    points = tuple(
        Point(score, caption=scores[place] if place in ends else "")
        for place, score in enumerate(trend)
    )
    return Chart("line", _("Scores, oldest first: {scores}", scores=", ".join(scores)), points, 100)


def _habit(cost: HabitCost, found: Progress, practise: Callable[[Habit], Button] | None) -> Card:
    habit = Habit(cost.habit)
    price = ngettext(
        "It cost about {loss} guesses in your last game.",
        "In {some} of your last {n} games. It costs about {loss} guesses a game.",
        found.recent_games,
        some=cost.games,
        loss=decimal(cost.loss),
    )
    blocks = Text(habit_name(habit), "strong"), Text(price, "muted"), Text(habit_advice(habit))
    return Card((*blocks, *([Buttons((practise(habit),))] if practise else [])), f"habit-{habit}")


def result_blocks(games: Games, scope: Scope, today: date) -> Iterator[Block]:
    figures = statistics(games, scope)
    mean = figures.mean_guesses
    yield Text(_("Results"), "heading")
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
