"""How the player is doing, for one board and way of playing at a time."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from codebreaker.coach.habits import Habit
from codebreaker.coach.review import Review
from codebreaker.core.record import Record
from codebreaker.core.setup import Mode
from codebreaker.play.game import Game, store_review
from codebreaker.session import registry
from codebreaker.session.effects import Need, Step
from codebreaker.session.features.history import your_games
from codebreaker.session.model import Model
from codebreaker.session.scenes import Scene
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
from codebreaker.session.ui import Ui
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
    unreviewed_games,
)
from codebreaker.words.kinds import scope_name
from codebreaker.words.lessons import habit_advice, habit_name
from codebreaker.words.review import score_meaning
from codebreaker.words.wording import Wording, sentences

_TREND_POINTS = 30
_HABITS_SHOWN = 3
# Old games are reviewed so many at a time, since the figures are read again after each storing.
_BATCH = 5
# Up to this many codes a review is over in a moment, so a question that follows it need not wait.
_QUICK_CODES = 4096


def show(model: Model) -> Model:
    return show_over(replace(model, dialogs=()))


def show_over(model: Model) -> Model:
    """It opens on the current game's record, if that has a result, or else on the most played."""
    record, played = model.read(Games.current), model.read(scopes)
    nearest = [Scope.like(record.setup), Scope.of(record)] if record else []
    scope = next(iter([each for each in nearest if each in played] + played + nearest), Scope())
    return model.push_dialog(StatisticsDialog(scope))


def reviews_after(model: Model, record: Record, then: Step) -> list[Need]:
    scope = Scope.like(record.setup)
    return _old_reviews(model, scope, then) if scope.rules.code_count <= _QUICK_CODES else []


def _old_reviews(model: Model, scope: Scope, then: Step) -> list[Need]:
    """Of stored games that have no score yet, newest first, while the coach is idle."""
    batch = model.read(unreviewed_games, scope, _BATCH)
    questions = {record.key: Game(record).review_question for record in batch}

    def keep(model: Model, _review: Review) -> Model:
        reviews = {key: found for key, it in questions.items() if (found := model.answer(it))}
        if len(reviews) < len(questions):
            return model
        for key, review in reviews.items():
            model = model.store(partial(store_review, key, review))
        return then(model)

    asked = dict.fromkeys(questions.values())
    # After a failure, which the player did not ask for, it rests without a word.
    failed = [each for each in asked if each in model.answers and not model.is_answered(each)]
    return [Need(question, keep, when_idle=True) for question in failed or asked]


@dataclass(frozen=True)
class StatisticsDialog(Scene):
    scope: Scope

    def needs(self, model: Model) -> list[Need]:
        platform = model.platform
        # A terminal reviews them between lines, and reads nothing meanwhile.
        would_block = platform.takes_lines and self.scope.rules.code_count > _QUICK_CODES
        if would_block or platform.is_for_programs:
            return []
        return _old_reviews(model, self.scope, lambda model: model)

    def view(self, ui: Ui) -> Panel:
        model, say, scope = ui.model, ui.say, self.scope

        def practise(habit: Habit) -> Button:
            start = partial(registry.practice.start, habit=habit)
            return ui.button(f"practise-{habit}", say("Practise this"), start)

        names = {each: scope_name(say, each) for each in (*model.read(scopes), scope)}
        days = model.read(daily_streak, model.today, scope.mode)
        blocks = (
            ui.choice("scope", say("Games counted"), names, scope, self.setter("scope")),
            *result_blocks(say, scope, model.read(statistics, scope), days),
            *progress_blocks(say, scope, model.read(progress, scope), practise),
        )
        return your_games(ui, "statistics", blocks)


def progress_blocks(
    say: Wording, scope: Scope, found: Progress, practise: Callable[[Habit], Button] | None = None
) -> Iterator[Block]:
    if not has_scores(scope):
        return
    yield Text(say("Your score"), "heading")
    yield from _score(say, found)
    if found.unreviewed:
        waiting = say.plural(
            "{n} earlier game is still to be reviewed.",
            "{n} earlier games are still to be reviewed.",
            found.unreviewed,
        )
        yield Text(waiting, "muted", "unreviewed")
    if costs := [cost for cost in found.habits if cost.habit in tuple(Habit)][:_HABITS_SHOWN]:
        yield Text(say("Habits that cost you most"), "heading")
        for cost in costs:
            yield _habit(say, cost, found, practise)


def _score(say: Wording, found: Progress) -> Iterator[Block]:
    if found.score is None:
        yield Text(say("Win a game to get a score for your choices."))
        return
    wins, about = len(found.scores), "" if found.exact else "≈"
    label = say.plural("Last win", "Last {n} wins", min(wins, RECENT_WINS))
    figures = [Figure("score", f"{about}{round(found.score)}", label)]
    if found.change is not None:
        change = round(found.change)
        value = f"{about}{change:+}".replace("-", "−") if change else "±0"
        label = say("Against the {wins} before", wins=RECENT_WINS)
        figures.append(Figure("score-change", value, label))
    figures.append(Figure("best-score", f"{about}{max(found.scores)}", say("Best")))
    yield Figures(tuple(figures))
    if wins > 1:
        yield _trend(say, found)
    estimated = "" if found.exact else say("On this board, some scores are estimates.")
    order = say("The line runs from your first win to your latest.") if wins > 1 else ""
    yield Text(sentences(order, score_meaning(say), estimated), "small")


def _trend(say: Wording, found: Progress) -> Chart:
    trend = found.trend(_TREND_POINTS)
    scores = [str(round(score)) for score in trend]
    ends = 0, len(trend) - 1
    points = tuple(
        Point(score, caption=scores[place] if place in ends else "")
        for place, score in enumerate(trend)
    )
    return Chart(
        "line", say("Scores, oldest first: {scores}", scores=", ".join(scores)), points, 100
    )


def _habit(
    say: Wording, cost: HabitCost, found: Progress, practise: Callable[[Habit], Button] | None
) -> Card:
    habit = Habit(cost.habit)
    price = say.plural(
        "It cost about {loss} guesses in your last game.",
        "In {some} of your last {n} games. It costs about {loss} guesses a game.",
        found.recent_games,
        some=cost.games,
        loss=say.decimal(cost.loss),
    )
    blocks = (
        Text(habit_name(say, habit), "strong"),
        Text(price, "muted"),
        Text(habit_advice(say, habit)),
    )
    return Card((*blocks, *([Buttons((practise(habit),))] if practise else [])), f"habit-{habit}")


def result_blocks(say: Wording, scope: Scope, figures: Statistics, days: int) -> Iterator[Block]:
    mean = figures.mean_guesses
    yield Text(say("Results"), "heading")
    yield Figures(
        (
            Figure("played", say.whole(figures.played), say("Played")),
            Figure("won", say.whole(figures.won), say("Won")),
            Figure("mean", "–" if mean is None else say.decimal(mean), say("Mean guesses")),
            Figure("streak", say.whole(figures.streak), say("Streak")),
            Figure("best-streak", say.whole(figures.best_streak), say("Best streak")),
        )
    )
    if scope.mode in (Mode.STANDARD, Mode.PUZZLE):
        yield Text(say.plural("Daily streak: {n} day.", "Daily streak: {n} days.", days), "muted")
    if scope.mode is not Mode.PUZZLE:
        yield from _distribution(say, scope, figures)


def _distribution(say: Wording, scope: Scope, figures: Statistics) -> Iterator[Block]:
    counts = dict.fromkeys(range(1, scope.rules.attempts + 1), 0) | figures.distribution
    spoken = "; ".join(
        f"{say.plural('{n} guess', '{n} guesses', needed)}: {say.whole(games)}"
        for needed, games in figures.distribution.items()
    )
    points = tuple(
        Point(games, str(needed), say.whole(games) if games else "")
        for needed, games in counts.items()
    )
    yield Text(say("Guesses needed"), "heading")
    yield Chart("bars", spoken or say("No game won yet"), points)
