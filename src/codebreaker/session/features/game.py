"""Playing a game, in any of its modes."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any, cast

from codebreaker.core.colours import Code
from codebreaker.core.deferred import DeferredModule
from codebreaker.core.errors import GameOverError, IllegalMoveError, NotationError
from codebreaker.core.game_id import format_id
from codebreaker.core.marks import Marks, Row
from codebreaker.core.message import Message
from codebreaker.core.position import Status
from codebreaker.core.record import Record
from codebreaker.core.setup import Mode
from codebreaker.core.version import NAME
from codebreaker.play import game as moves
from codebreaker.play.days import daily_game
from codebreaker.play.entry import Entry, passing
from codebreaker.play.game import Game, Happened, Move, Outcome, make_move
from codebreaker.session import registry
from codebreaker.session.effects import Need, Step
from codebreaker.session.features.sharing import shareable_game
from codebreaker.session.model import Model
from codebreaker.session.scenes import NO_LIGHTS, Activity, Lights, Notice, Shareable
from codebreaker.session.screen import Button, Facts, Panel
from codebreaker.session.ui import Ui
from codebreaker.store.games import Games
from codebreaker.words import kinds, typed
from codebreaker.words.pegs import code_pegs
from codebreaker.words.wording import Wording, joined, sentences

if TYPE_CHECKING:
    from codebreaker.coach import questions
    from codebreaker.coach.review import Review
    from codebreaker.play.match import MatchBoard
else:
    questions = DeferredModule("codebreaker.coach.questions")

# After so many rows, or a whole game, the player is no longer new.
_ROWS_OF_WELCOME = 3
# How many batches of old games are reviewed after each new one, which spares a battery.
_OLD_REVIEWS_A_GAME = 5


def activity_for(record: Record, left: Activity[Any] | None) -> "Playing":
    game = Game(record)
    if game.computer_guesses:
        return registry.keeper.activity_for(game)
    before = left.play.record if isinstance(left, Playing) else None
    was_under_way = bool(before and before.key != record.key and before.rows and not before.ended)
    return Playing(game, can_go_back=was_under_way and not record.guesses)


def game_of(model: Model) -> Game:
    """For what opens only on a game, which may be one of a match."""
    play = model.play
    return play if isinstance(play, Game) else cast("MatchBoard", play).game


def move(model: Model, make: Move, then: Step | None = None) -> Model:
    """It is shown once it is stored."""

    def take_up(model: Model, outcome: Outcome) -> Model:
        activity = model.activity
        if not (isinstance(activity, Playing) and activity.play.key == outcome.record.key):
            return model
        model = activity.hear(model, outcome)
        return then(model) if then else model

    return model.store(partial(make_move, model.play.key, make), take_up)


def row_count(model: Model) -> str:
    """A prompt says this for itself."""
    return "" if model.platform.takes_lines else typed.row_count(model.say, model.play.position)


@dataclass(frozen=True)
class Playing(Activity[Game]):
    is_recorded = True
    shows_ending: bool = True
    # Whether the game before this one was left unfinished, a moment ago.
    can_go_back: bool = passing(False)
    # When a puzzle came into view.
    timed_since: float | None = passing(None)
    old_reviews_left: int = passing(0)

    @property
    def stage(self) -> object:
        return self.play.position.status

    def has_ending(self, model: Model) -> bool:
        return bool(self.play.record.ended) and not model.platform.is_for_programs

    def _is_first_minute(self, model: Model) -> bool:
        record = self.play.record
        is_early = record.guesses < _ROWS_OF_WELCOME and not record.ended
        return is_early and self.play.mode is Mode.STANDARD and not model.settings.welcomed

    # What it shows

    def view(self, ui: Ui) -> Panel | None:
        is_shown = self.shows_ending and self.has_ending(ui.model)
        return registry.ending.view(ui, self.play, self._outcome(ui.say).text) if is_shown else None

    def headline(self, ui: Ui) -> str:
        return kinds.result(ui.say, self.play.record) if self.play.record.ended else NAME

    def caption(self, ui: Ui) -> str:
        return kinds.caption(ui.say, self.play.record)

    def secret(self, model: Model) -> Code | None:
        return self.play.visible_secret

    def status(self, ui: Ui) -> Notice:
        model, record = ui.model, self.play.record
        if record.ended:
            return self._outcome(ui.say)
        aid = registry.consent.aid(ui, self.play) if _wants_aids(model) else Notice("")
        advice = "" if aid.is_problem else self.advice(ui)
        return aid._replace(text=joined(row_count(model), sentences(aid.text, advice)))

    def advice(self, ui: Ui) -> str:
        model, say, game, rules = ui.model, ui.say, self.play, self.play.record.rules
        if model.is_waiting:
            return ui.thinking()
        if game.record.guesses:
            return ""
        if model.picked and game.entry.is_blank:
            return say("Now press a hole in row {row}.", row=game.current_row)
        if game.record.challenger:
            return registry.challenge.what_to_beat(say, game.record)
        if game.mode is Mode.PUZZLE:
            return say("Exactly one code fits these rows, and you have one try.")
        if game.mode is Mode.ADVERSARY:
            return say("There is no secret yet: you get the least helpful marks. Corner it.")
        if not self._is_first_minute(model):
            return ""
        return sentences(
            say("Find the {pegs} hidden pegs.", pegs=rules.pegs),
            say("Colours can repeat.") if rules.repeats else say("No colour repeats."),
        )

    def _outcome(self, say: Wording) -> Notice:
        game, rows, secret = self.play, self.play.record.rows, self.play.visible_secret
        if game.position.status is Status.WON:
            return Notice(self.win_text(say), lights=Lights({len(rows): "good"}))
        if not secret:
            return Notice(say("The game is over, and the secret was not found."))
        code = code_pegs(secret)
        if not game.has_luck:
            return Notice(say("One code that fits every row is {code}.", code=code))
        is_wrong_answer = game.mode is Mode.PUZZLE and game.record.guesses
        why = registry.explaining.why_not
        lights = why(say, rows[-1].guess, rows[:-1]) if is_wrong_answer else NO_LIGHTS
        return Notice(say("The secret was {code}.", code=code), lights=lights)

    def win_text(self, say: Wording) -> str:
        if self.play.mode is Mode.PUZZLE:
            return say("That is the one code that fits.")
        guesses = self.play.record.guesses
        return say.plural("You won in {n} guess.", "You won in {n} guesses.", guesses)

    def _is_ending_in_sight(self, model: Model) -> bool:
        return self.shows_ending and self.has_ending(model) and not model.panel

    def tools(self, ui: Ui) -> tuple[Button, ...]:
        if not self.play.record.ended:
            coach = (ui.action("hint"), ui.action("notes")) if self.play.can_be_coached else ()
            return *coach, *super().tools(ui)
        if ui.model.panel or self._is_ending_in_sight(ui.model) or not self.has_ending(ui.model):
            return ()
        return (
            ui.button("result", ui.say("Result"), self.changing(shows_ending=True)),
            ui.button("play-again", ui.say("Play again"), registry.starting.another, "primary"),
        )

    def offers(self, ui: Ui) -> tuple[Button, ...]:
        model, say = ui.model, ui.say
        if model.panel or self._is_ending_in_sight(model):
            return ()
        if model.is_new_day and self.play.record.daily != model.today:
            todays = model.read(daily_game, Mode.STANDARD, model.today)
            if not (todays and todays.ended):
                return (ui.action("daily", "primary"),)
        if self.can_go_back:
            return (ui.action("back", label=say("Go back")),)
        if _wants_aids(model) and (offer := registry.consent.offer_aids(ui, self.play)):
            return (offer,)
        return (ui.action("guide", "link"),) if self._is_first_minute(model) else ()

    def facts(self, ui: Ui) -> Facts:
        record = self.play.record
        is_compared = record.challenger and record.ended
        more = registry.challenge.facts(ui, record) if is_compared else None
        return super().facts(ui)._replace(id=format_id(record.setup), more=more)

    def shareable(self, model: Model) -> Shareable:
        return shareable_game(model, self.play)

    def what_to_type(self, model: Model, say: Wording) -> str:
        if self.play.record.ended:
            return say("Type new, review, share or quit.")
        return typed.how_to_guess(
            say, self.play, bool(self.play.record.guesses), not model.settings.welcomed
        )

    # What it takes

    def actions(self, model: Model) -> dict[str, Callable[..., Model]]:
        game, actions = self.play, dict[str, Callable[..., Model]]()
        takes_lines = model.platform.takes_lines
        if game.record.ended:
            actions["review"] = registry.review.show
        # A script may end with `reveal`, however its game went.
        if not game.record.ended or takes_lines:
            actions["reveal"] = registry.consent.reveal
        if game.can_be_coached:
            actions |= {"hint": registry.hints.take, "notes": registry.notes.show}
        if not game.computer_guesses or takes_lines:
            actions["why-not"] = registry.explaining.why
        if game.can_retry:
            actions["retry-from"] = registry.review.typed_retry
        return actions

    def refusal(self, model: Model, action: str) -> Message:
        if action in ("correct", "secret"):
            return Message("Only marks that you gave yourself can be corrected.")
        if action == "retry-from":
            return Message("This game cannot be retried.")
        if action == "review":
            return Message("A game is reviewed once it is over.")
        if self.play.record.ended:
            return GameOverError().message
        return Message("The computer is guessing, so there is no hint to give.")

    def edit(self, model: Model, entry: Entry) -> Model:
        key, rows, changed = self.play.key, len(self.play.record.rows), super().edit(model, entry)
        if entry.draft == self.play.record.draft:
            return changed
        return changed.store(lambda games: games.save_draft(key, rows, entry.draft))

    def undo(self, model: Model) -> Model:
        if self.can_go_back and not self.can_undo:
            return registry.starting.go_back(model)
        return super().undo(model)

    def send(self, model: Model) -> Model:
        game = self.play
        if game.record.ended:
            raise GameOverError
        guess = game.entry.code()
        try:
            game.position.check(guess)
        except IllegalMoveError as error:
            return self.edit(model, game.entry.turned_down()).refuse(error)
        return self.have_marked(model, guess)

    def have_marked(self, model: Model, guess: Code) -> Model:
        record = self.play.record
        if record.secret:
            return move(model, partial(moves.play, guess, model.now))

        def add(model: Model, marks: Marks) -> Model:
            return move(model, partial(moves.add_row, Row(guess, marks), record.rows, model.now))

        reply = questions.AdversaryReply(record.position, guess, record.setup.seed)
        return model.wait_for(reply, add)

    def take_line(self, model: Model, line: str) -> Model:
        if self.play.record.ended:
            raise IllegalMoveError(Message("This game is over. Type new for another, or help."))
        try:
            return super().take_line(model, line)
        except NotationError as error:
            problem = Message("{problem} Type help for the commands.", problem=error.message)
            raise NotationError(problem) from None

    def close(self, model: Model) -> Model:
        return self.change(model, shows_ending=not self.has_ending(model))

    # What happens to it

    def hear(self, model: Model, outcome: Outcome) -> Model:
        record, happened = outcome
        model = self._with_record(model, record)
        if Happened.GAME_ENDED in happened:
            return self.change(model, old_reviews_left=_OLD_REVIEWS_A_GAME)
        is_new_player = not (model.settings.welcomed or self.play.computer_guesses)
        if Happened.ROW_PLAYED in happened and is_new_player:
            return registry.explaining.explain_new_marks(model)
        return model

    def follow(self, model: Model) -> Model:
        return self._with_record(model, model.read(Games.load, self.play.key) or self.play.record)

    def _with_record(self, model: Model, record: Record) -> Model:
        game = self.play.with_record(record)
        if game.position == self.play.position:
            return self.change(model, play=game)
        model = replace(model, explained=NO_LIGHTS)
        return self.change(model, play=game, can_go_back=False, shows_ending=True)

    def needs(self, model: Model) -> Iterator[Need]:
        game, record = self.play, self.play.record
        if not record.ended:
            return
        if not (record.secret or game.has_luck):
            question = questions.FreshSecret(game.position, record.setup.seed)
            yield Need(question, _name_secret, blocks=True)
        # So that it is ready when asked for, and its figures get into the statistics.
        if game.can_retry and record.guesses:
            yield Need(game.review_question, _keep_review)
        if self.old_reviews_left and record.reviewed and not model.platform.is_for_programs:
            count_down = self.changing(old_reviews_left=self.old_reviews_left - 1)
            yield from registry.statistics.reviews_after(model, record, count_down)

    def settle(self, model: Model) -> Model:
        if not model.settings.welcomed and model.read(Games.last_finished):
            model = model.choose(welcomed=True)
        if _wants_aids(model):
            model = registry.consent.count_aids(model, self.play)
        return self._time_puzzle(model) if self.play.mode is Mode.PUZZLE else model

    def _time_puzzle(self, model: Model) -> Model:
        """Its time runs only while it is in view, and is stored whenever it stops."""
        runs = model.is_in_view and not (model.dialog or self.play.record.ended)
        if runs == (self.timed_since is not None):
            return model
        if self.timed_since is not None:
            model = move(model, partial(moves.add_time, model.world.ticks - self.timed_since))
        return self.change(model, timed_since=model.world.ticks if runs else None)


def _wants_aids(model: Model) -> bool:
    return model.settings.live_count or model.settings.warn_of_contradictions


def _name_secret(model: Model, secret: Code) -> Model:
    return move(model, partial(moves.name_secret, secret))


def _keep_review(model: Model, review: "Review") -> Model:
    keep, record = partial(moves.keep_review, review), game_of(model).record
    return model if keep(record).record == record else move(model, keep)
