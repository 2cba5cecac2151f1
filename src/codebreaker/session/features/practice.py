"""Rounds of practice: a position, and at once how good the row was."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from codebreaker.coach.habits import Habit
from codebreaker.coach.questions import DealPosition, JudgeGuess
from codebreaker.coach.review import JudgedGuess
from codebreaker.coach.shuffling import shuffled
from codebreaker.core.colours import Code
from codebreaker.core.position import Position
from codebreaker.core.record import Record
from codebreaker.core.rules import ORIGINAL, Rules
from codebreaker.play import cards
from codebreaker.play.cards import ROUND
from codebreaker.play.exercise import Exercise
from codebreaker.play.request import Request
from codebreaker.session.effects import Need
from codebreaker.session.features.game import game_of, row_count
from codebreaker.session.features.starting import resume
from codebreaker.session.features.verdicts import best_row_blocks, fault_lights, split_charts
from codebreaker.session.model import Model
from codebreaker.session.scenes import Activity, Notice
from codebreaker.session.screen import Block, Button, Card, Facts, Panel, Text
from codebreaker.session.ui import Ui, text
from codebreaker.store.games import Games
from codebreaker.words.lessons import habit_advice, habit_name, why_text
from codebreaker.words.pegs import plain
from codebreaker.words.review import grade_text
from codebreaker.words.wording import Wording, sentences

_SEEDS = 2**32


class OwnRow(NamedTuple):
    """A costly row of a stored game."""

    record: Record
    number: int


class Plan(NamedTuple):
    """The player's own rows come first, and dealt positions make up the rest."""

    key: str
    own: tuple[OwnRow, ...] = ()
    length: int = ROUND
    habit: Habit | None = None
    rules: Rules | None = None


def due_rows(model: Model, habit: Habit | None = None) -> tuple[OwnRow, ...]:
    return tuple(OwnRow(*found) for found in model.read(Games.due_rows, model.today, ROUND, habit))


def start(model: Model, request: Request | None = None, habit: Habit | None = None) -> Model:
    """With a board in the request, only positions on that one."""
    rules = request.rules if request else None
    own = tuple(row for row in due_rows(model, habit) if rules in (None, row.record.setup.rules))
    return _deal(model, Plan(model.new_key(), own, ROUND, habit, rules), ())


def practise_game(model: Model) -> Model:
    """The costly rows of the game that has just been played."""
    record = game_of(model).record
    own = tuple(OwnRow(record, number) for number in cards.practisable_rows(record))
    return _deal(model, Plan(model.new_key(), own, len(own)), ())


def _deal(model: Model, plan: Plan, results: tuple[bool | None, ...]) -> Model:
    def set_out(model: Model, position: Position) -> Model:
        disguised = shuffled(position, model.sources.random_below(_SEEDS))
        return model.open(Round(Exercise.on(disguised, plan.key), (*results, None), plan))

    if own := plan.own[len(results) :]:
        return set_out(model, own[0].record.position.before_row(own[0].number))
    question = DealPosition(plan.rules or ORIGINAL, model.sources.random_below(_SEEDS), plan.habit)
    return replace(model, dialogs=()).wait_for(question, lambda m, dealt: set_out(m, dealt[0]))


@dataclass(frozen=True)
class Round(Activity[Exercise]):
    # For each position so far, how its first try went, which is the only one that counts.
    results: tuple[bool | None, ...]
    plan: Plan
    sent: Code | None = None

    @property
    def stage(self) -> object:
        return self.results

    @property
    def board_key(self) -> str:
        return f"{self.play.key}-{len(self.results)}"

    def caption(self, ui: Ui) -> str:
        return ui.say("Practice")

    def status(self, ui: Ui) -> Notice:
        return Notice(row_count(ui.model) if self.play.current_row else "")

    def with_result(self, model: Model, is_right: bool) -> Model:
        *before, result = self.results
        return self.change(model, results=(*before, is_right if result is None else result))

    def panel(self, ui: Ui, card: Card, *buttons: Button, waits: bool = False) -> Panel:
        say, number, length = ui.say, len(self.results), self.plan.length
        is_answered, is_last = self.results[-1] is not None, number == length
        if is_answered and is_last:
            result = say(
                "Round over. Right at the first try: {right} of {length}.",
                right=self.results.count(True),
                length=length,
            )
            card = card._replace(blocks=(Text(result, "strong", "round-result"), *card.blocks))
        ui.announce(card)
        waiting = [Text(ui.thinking(), "muted")] if waits or ui.model.is_waiting else []
        label = say("Another round") if is_last else say("Next") if is_answered else say("Skip")
        buttons += (
            ui.button("next", label, self.deal_next, "primary" if is_answered else ""),
            ui.button("stop", say("Stop"), resume),
        )
        title = say("Practice: {number} of {length}", number=number, length=length)
        return Panel("practice-panel", title, (card, *waiting), buttons, False, card.id)

    @property
    def _source(self) -> OwnRow | None:
        return next(iter(self.plan.own[len(self.results) - 1 :]), None)

    def _verdict(self, ui: Ui) -> JudgedGuess | None:
        return ui.ask(JudgeGuess(self.play.position, self.sent)) if self.sent else None

    def send(self, model: Model) -> Model:
        entry = self.play.entry
        self.play.position.check(guess := entry.code())
        return self.change(model, play=self.play.with_entry(entry.turned_down()), sent=guess)

    def needs(self, model: Model) -> Iterator[Need]:
        if self.sent:
            yield Need(JudgeGuess(self.play.position, self.sent), self._take_verdict)

    def _take_verdict(self, model: Model, verdict: JudgedGuess) -> Model:
        if self.results[-1] is not None:
            return model
        if source := self._source:
            is_good, today = verdict.is_good, model.today
            note = partial(cards.practised, number=source.number, is_good=is_good, today=today)
            model = model.store(lambda games: games.update(source.record.key, note))
        return self.with_result(model, verdict.is_good)

    def actions(self, model: Model) -> dict[str, Callable[..., Model]]:
        return {"skip": self.deal_next}

    def deal_next(self, model: Model) -> Model:
        """After the last position comes another round."""
        if len(self.results) < self.plan.length:
            return _deal(model, self.plan, self.results)
        return start(model, Request(rules=self.plan.rules), self.plan.habit)

    def view(self, ui: Ui) -> Panel:
        say, judged = ui.say, self._verdict(ui)
        if not judged:
            card = Card((Text(self._task(say), id="task"),), "task-card")
            return self.panel(ui, card, waits=bool(self.sent))
        ui.point(fault_lights(say, judged, self.play.position.rows))
        blocks: tuple[Block, ...] = (
            Text(_verdict_title(say, judged), "heading", "grade"),
            text(say, _verdict_text(say, judged), id="why"),
            *(best_row_blocks(say, judged) if judged.had_a_better else ()),
            *(() if ui.model.platform.takes_lines else split_charts(say, judged)),
        )
        again = self.changing(sent=None, play=self.play.with_entry(self.play.entry.clear_row()))
        card = Card(blocks, f"verdict-{judged.guess}")
        return self.panel(ui, card, ui.button("again", say("Try again"), again))

    def _task(self, say: Wording) -> str:
        if self._source:
            origin = say(
                "You met this position before, in other colours and holes, and it cost you."
            )
        elif habit := self.plan.habit:
            origin = say("Watch out for this habit: {habit}.", habit=habit_name(say, habit))
        else:
            return say("Make a row that could be the secret.")
        return sentences(origin, say("Which row would you play next?"))

    def facts(self, ui: Ui) -> Facts:
        if not (judged := self._verdict(ui)):
            return super().facts(ui)
        said = plain(ui.say, _verdict_text(ui.say, judged))
        verdict = {"loss": judged.loss, "best_guess": judged.best_guess, "text": said}
        return super().facts(ui)._replace(more={"practice": verdict})


def _verdict_title(say: Wording, judged: JudgedGuess) -> str:
    grade = grade_text(say, judged.grade)
    if judged.loss < 0.005 or judged.is_last_attempt:
        return grade
    about = say("about {number}", number=say.decimal(judged.loss, 1))
    loss = say.decimal(judged.loss) if judged.exact else about
    return say("{grade}: it costs {loss} guesses", grade=grade, loss=loss)


def _verdict_text(say: Wording, judged: JudgedGuess) -> str:
    advice = habit_advice(say, judged.fault.habit) if judged.fault and not judged.is_good else ""
    return sentences(why_text(say, judged), advice)
