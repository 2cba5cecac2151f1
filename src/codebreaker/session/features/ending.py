"""The card at the end of a game: the result, the score, the lesson, and what to do next."""

from collections.abc import Iterator
from functools import partial

from codebreaker.coach.answers import Run
from codebreaker.coach.questions import Race
from codebreaker.coach.review import Review
from codebreaker.core.position import Status
from codebreaker.core.setup import Mode
from codebreaker.play.cards import practisable_rows
from codebreaker.play.days import DAILY_MODES, daily_game
from codebreaker.play.game import Game
from codebreaker.play.request import Request
from codebreaker.session import registry
from codebreaker.session.features.review import lesson_card
from codebreaker.session.features.starting import another, start
from codebreaker.session.scenes import Lights
from codebreaker.session.screen import (
    Block,
    Button,
    Cell,
    Figure,
    Figures,
    Panel,
    Table,
    TableLine,
    Text,
)
from codebreaker.session.ui import Ui
from codebreaker.store.statistics import best_time, daily_streak
from codebreaker.words import review as words
from codebreaker.words.kinds import daily_name, opponent_name, result
from codebreaker.words.lessons import lesson_text
from codebreaker.words.wording import Wording, sentences


def view(ui: Ui, game: Game) -> Panel:
    say, record, is_puzzle = ui.say, game.record, game.mode is Mode.PUZZLE
    review = None if is_puzzle else ui.ask(game.review_question)
    figures = tuple(_figures(ui, game, review))
    blocks: list[Block] = [Figures(figures)] if figures else []
    if record.challenger and review and (compared := registry.challenge.comparison(ui, game)):
        # The comparison has both scores, and the friend takes the place of the opponents.
        blocks = [*compared, *lesson_card(say, review)]
        blocks += [Figures((each,)) for each in figures if each.id == "streak"]
    elif review and review.lesson and not record.challenger:
        blocks += *lesson_card(say, review), *_race(ui, game)
        read_out = (f"{each.value} {each.label}." for each in figures)
        ui.announce(sentences(*read_out, lesson_text(say, review)))
        if review.costliest_row:
            ui.point(Lights(dict.fromkeys(review.lesson.rows, "caution")))
    elif not is_puzzle:
        blocks.append(Text(ui.thinking(), "muted"))
    buttons = (
        ui.action("share", "primary"),
        ui.action("review", label=say("Solution") if is_puzzle else ""),
        _next_thing(ui, game),
    )
    return Panel("ending", result(say, record), tuple(blocks), buttons)


def _figures(ui: Ui, game: Game, review: Review | None) -> Iterator[Figure]:
    model, say, record = ui.model, ui.say, game.record
    is_won = game.position.status is Status.WON
    if review and review.score is not None:
        yield Figure("score", words.score_figure(review), say("score"))
    if review and is_won and review.with_luck:
        yield Figure("luck", *words.luck_in_all(say, review))
    if is_won and record.seconds and model.settings.show_times:
        yield Figure("time", _duration(record.seconds), say("your time"))
        if best := model.read(best_time, record.setup):
            yield Figure("best-time", _duration(best), say("best at this level"))
    if record.daily and (days := model.read(daily_streak, model.today, game.mode)):
        yield Figure("streak", say.whole(days), say.plural("day in a row", "days in a row", days))


def _duration(seconds: float) -> str:
    minutes, seconds = divmod(round(seconds), 60)
    return f"{minutes}:{seconds:02}"


def _race(ui: Ui, game: Game) -> Iterator[Block]:
    """How each opponent would have done on the secret that the player found."""
    say, record = ui.say, game.record
    if game.position.status is not Status.WON:
        return
    if runs := ui.ask(Race(game.position.before_row(record.given + 1), record.rows[-1].guess)):
        title = say("On the same secret")
        lines = tuple(TableLine(tuple(map(Cell, _run(say, run, record.guesses)))) for run in runs)
        yield from (Text(title, "small"), Table("race", title, (), lines))


def _run(say: Wording, run: Run, guesses: int) -> tuple[str, str, str]:
    name, rows = opponent_name(say, run.opponent), len(run.rows)
    if not run.is_won:
        return name, say("Not cracked"), say("You win")
    verdict = (
        say("You win") if guesses < rows else say("A draw") if guesses == rows else say("You lose")
    )
    return name, say.plural("{n} guess", "{n} guesses", rows), verdict


def _next_thing(ui: Ui, game: Game) -> Button:
    """After one daily game the other, then its costly rows, and else more of the same."""
    model, say = ui.model, ui.say
    if game.record.challenger:
        return registry.challenge.answer_button(ui)
    for mode in DAILY_MODES if game.record.daily else ():
        record = model.read(daily_game, mode, model.today)
        if not (record and record.ended):
            play = partial(start, request=Request(mode=mode, daily=model.today))
            return ui.button("next", daily_name(say, mode), play)
    if practisable_rows(game.record):
        return ui.button("next", say("Practise it"), registry.practice.practise_game)
    label = say("Another puzzle") if game.mode is Mode.PUZZLE else say("Play again")
    return ui.button("next", label, another)
