"""The end of a game: the result, a word on it, three figures, and Play again.

Faults and luck wait in the review. What the coach has still to work out keeps its place meanwhile.
"""

from collections.abc import Iterator
from functools import partial

from codebreaker.coach.review import Review
from codebreaker.core.position import Status
from codebreaker.core.setup import Mode
from codebreaker.play.days import DAILY_MODES, daily_game
from codebreaker.play.game import Game
from codebreaker.play.request import Request
from codebreaker.session import registry
from codebreaker.session.features.starting import another, start
from codebreaker.session.scenes import Lights
from codebreaker.session.screen import Block, Button, Figure, Figures, Panel
from codebreaker.session.ui import Ui, text
from codebreaker.store.counting import Scope, Standing
from codebreaker.store.games import Games
from codebreaker.store.statistics import best_time, daily_streak, statistics
from codebreaker.words.kinds import daily_name, result
from codebreaker.words.praise import praise_text
from codebreaker.words.review import par_figure, score_figure
from codebreaker.words.wording import Wording, sentences

_TO_COME = "…"


def view(ui: Ui, game: Game, outcome: str) -> Panel:
    """`outcome` is said where there is nothing better to say."""
    say, record = ui.say, game.record
    is_won, is_players = game.position.status is Status.WON, game.can_retry and record.guesses
    review = ui.ask(game.review_question) if is_players else None
    blocks: tuple[Block, ...]
    if record.challenger:
        blocks = registry.challenge.result_blocks(ui, game, review)
    else:
        line, figures = outcome, tuple(_figures(ui, game, review))
        if is_players and is_won:
            line = praise_text(say, review) if review else ui.failure()
        elif is_players:
            line = _how_near(ui, game)
        blocks = text(say, line, "lead", "praise"), *[Figures(figures)] * bool(figures)
        if review and is_won:
            ui.announce(sentences(line, *(f"{each.value} {each.label}." for each in figures)))
    buttons = (
        *_looking_back(ui, game),
        ui.action("share"),
        *_next_daily(ui, game),
        ui.button("play-again", say("Play again"), another, "main"),
    )
    return Panel("ending", result(say, record), blocks, buttons, is_result=True)


def _how_near(ui: Ui, game: Game) -> str:
    say, record = ui.say, game.record
    own = list(enumerate(record.rows, 1))[record.given :]
    number, (_guess, (black, white)) = max(own, key=lambda x: (x[1].marks, x[0]))
    if not black + white:
        return say("Your rows ruled colours out, and that is how every game begins.")
    ui.point(Lights({number: "accent"}))
    pegs = record.rules.pegs
    if not black:
        return say.plural(
            "Row {row} had {n} right colour. The next one is yours.",
            "Row {row} had {n} right colours. The next one is yours.",
            white,
            row=number,
        )
    near = say("Row {row} had {black} of {pegs} in place.", row=number, black=black, pegs=pegs)
    return sentences(say("So close!") if 2 * black > pegs else "", near)


def _figures(ui: Ui, game: Game, review: Review | None) -> Iterator[Figure]:
    model, say, record = ui.model, ui.say, game.record
    is_won, is_players = game.position.status is Status.WON, game.can_retry and record.guesses
    if is_players and is_won:
        yield Figure("par", par_figure(say, review) if review else _TO_COME, say("par"))
        yield Figure("score", score_figure(review) if review else _TO_COME, say("score"))
    elif is_players:
        left = say.whole(review.rows[-1].codes_after) if review else _TO_COME
        yield Figure("codes-left", left, say("still possible"))
    if is_won and record.seconds and model.settings.show_times:
        yield Figure("time", _duration(record.seconds), say("your time"))
        if best := model.read(best_time, record.setup):
            yield Figure("best-time", _duration(best), say("best at this level"))
    if is_won and not game.computer_guesses:
        yield from streak_figure(ui, game)


def streak_figure(ui: Ui, game: Game) -> Iterator[Figure]:
    model, say, record, scope = ui.model, ui.say, game.record, Scope.of(game.record)
    # A streak says nothing of a game that is opened again long after.
    latest = model.read(Games.last_finished)
    is_recent = record.daily == model.today or (latest and latest.key == record.key)
    if scope.standing is not Standing.OWN or not is_recent:
        return
    if record.daily and (days := model.read(daily_streak, model.today, game.mode)):
        yield Figure("streak", say.whole(days), say.plural("day in a row", "days in a row", days))
    elif wins := model.read(statistics, scope).streak:
        yield Figure("streak", say.whole(wins), say.plural("win in a row", "wins in a row", wins))


def _duration(seconds: float) -> str:
    minutes, seconds = divmod(round(seconds), 60)
    return f"{minutes}:{seconds:02}"


def _looking_back(ui: Ui, game: Game) -> Iterator[Button]:
    if game.mode is Mode.PUZZLE:
        yield ui.action("review", label=ui.say("Solution"))
    elif game.record.guesses:
        yield ui.action("review")
    if game.record.challenger:
        yield ui.button("compare", ui.say("Compare"), registry.challenge.show_comparison)


def _next_daily(ui: Ui, game: Game) -> Iterator[Button]:
    """After one daily game the other, and on a new day its code."""
    model = ui.model
    is_due = (game.record.daily and not game.record.challenger) or model.is_new_day
    for mode in DAILY_MODES if is_due else ():
        record = model.read(daily_game, mode, model.today)
        if not (record and record.ended):
            play = partial(start, request=Request(mode=mode, daily=model.today))
            yield ui.button("next-daily", daily_name(ui.say, mode), play)
            return


def par_to_share(say: Wording, review: Review) -> str:
    return say("par {par}", par=par_figure(say, review))
