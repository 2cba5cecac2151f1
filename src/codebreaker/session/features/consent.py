"""What costs the player's own record or a streak is asked first, and only a yes is a yes."""

from dataclasses import dataclass
from functools import partial

from codebreaker.coach.questions import CountCodes
from codebreaker.core.marks import against
from codebreaker.play import game as moves
from codebreaker.play.game import Game
from codebreaker.session.effects import Step
from codebreaker.session.features.game import game_of, move
from codebreaker.session.features.ticks import ticks
from codebreaker.session.model import Model
from codebreaker.session.scenes import Notice, Scene
from codebreaker.session.screen import Button, Panel, Text
from codebreaker.session.ui import Ui
from codebreaker.store.counting import Scope, Standing, streak_day
from codebreaker.store.statistics import streak_at_stake
from codebreaker.words.hints import against_text
from codebreaker.words.pegs import codes_left, labels
from codebreaker.words.wording import sentences


def with_help(model: Model, then: Step) -> Model:
    """Go on once the game counts as assisted. After the first yes, only a streak is asked about."""
    record = game_of(model).record
    if record.assisted or record.ended:
        return then(model)
    is_own = Scope.of(record).standing is Standing.OWN
    is_news = streak_day(record) or (is_own and not model.settings.cost_of_help_told)
    if is_news and not model.platform.is_for_programs:
        return model.push_dialog(CostOfHelp(then))
    return move(model, partial(moves.take_help, None), then)


@dataclass(frozen=True)
class CostOfHelp(Scene):
    then: Step

    def applies(self, model: Model) -> bool:
        return not game_of(model).record.ended

    def view(self, ui: Ui) -> Panel:
        say = ui.say
        if is_daily := streak_day(game_of(ui.model).record):
            cost = say("With help, today’s game will not count for your daily streak.")
        else:
            cost = say("A game with help is kept apart from your own record in the statistics.")
        ui.announce(cost)
        # A stray Enter must not end a streak.
        buttons = (
            ui.button("help-me", say("Help me anyway"), self._agree, "" if is_daily else "primary"),
            ui.button("no-help", say("No, thanks"), Model.close, "primary" if is_daily else ""),
        )
        return Panel("cost-of-help", say("Before you go on"), (Text(cost),), buttons)

    def _agree(self, model: Model) -> Model:
        if not streak_day(game_of(model).record):
            model = model.choose(cost_of_help_told=True)
        return move(model.close(), partial(moves.take_help, None), self.then)


# The live count and the ticks. To turn one on is a yes, but not for a streak.


def _are_aids_given(game: Game) -> bool:
    return game.can_be_coached and not streak_day(game.record)


def aid(ui: Ui, game: Game) -> Notice:
    """What they add to the status."""
    say, settings, rows = ui.say, ui.model.settings, game.record.rows
    if not _are_aids_given(game):
        return Notice("")
    total = ui.ask(CountCodes(game.position)) if settings.live_count else None
    count = "" if total is None else codes_left(say, total)
    if not settings.warn_of_contradictions:
        return Notice(count)
    draft = game.entry.draft
    lights = ticks(say, draft.pegs, rows)
    # For a row that is out of sight, and for a screen reader.
    if draft.code and (found := against(draft.code, rows)):
        misfit = say("Your row does not fit row {row}.", row=found[0].row)
        return Notice(sentences(count, misfit), True, lights)
    # A typed row is sent at once, so it is checked afterwards.
    is_late = ui.model.platform.takes_lines and game.record.guesses
    if is_late and (found := against(rows[-1].guess, rows[:-1])):
        could_not = say("{guess} could not win.", guess=labels(say, rows[-1].guess))
        return Notice(sentences(could_not, against_text(say, found[0]), count))
    return Notice(count, lights=lights)


def count_aids(model: Model, game: Game) -> Model:
    is_helped = _are_aids_given(game) and game.record.rows and not game.record.assisted
    return move(model, partial(moves.take_help, None)) if is_helped and model.is_in_view else model


def offer_aids(ui: Ui, game: Game) -> Button | None:
    if _are_aids_given(game) or not game.can_be_coached:
        return None
    ask = partial(with_help, then=lambda model: model)
    return ui.button("use-aids", ui.say("Turn the coach on…"), ask, "link")


# Giving up


def reveal(model: Model) -> Model:
    record, platform = game_of(model).record, model.platform
    # A typed word is no slip of the finger.
    may_be_a_slip = record.guesses and not platform.takes_lines
    if (may_be_a_slip or streak_day(record)) and not platform.is_for_programs:
        return model.show_dialog(ConfirmReveal())
    return give_up(model)


def give_up(model: Model) -> Model:
    return move(model, partial(moves.reveal, model.now))


@dataclass(frozen=True)
class ConfirmReveal(Scene):
    def applies(self, model: Model) -> bool:
        return not game_of(model).record.ended

    def view(self, ui: Ui) -> Panel:
        say, model = ui.say, ui.model
        days = model.read(streak_at_stake, game_of(model).record, model.today)
        streak = say.plural(
            "It also ends your streak of {n} day.", "It also ends your streak of {n} days.", days
        )
        warning = sentences(
            say("That ends this game, and it counts as a loss."), streak * bool(days)
        )
        buttons = (
            ui.button("confirm-reveal", say("Reveal"), give_up),
            ui.button("close", say("Keep playing"), Model.close, "primary"),
        )
        return Panel("reveal-dialog", say("Reveal the secret?"), (Text(warning),), buttons)
