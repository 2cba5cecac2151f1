"""The hints for one row. Each gives away a little more, and none says a thing twice."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import partial
from typing import NamedTuple

from codebreaker.coach.answers import Recommendation
from codebreaker.coach.questions import BestRow, NextSteps
from codebreaker.coach.reasoning.steps import Claim, Step
from codebreaker.core.notes import Notes
from codebreaker.core.setup import Mode
from codebreaker.play.game import take_help
from codebreaker.session.effects import Need
from codebreaker.session.features.consent import with_help
from codebreaker.session.features.game import game_of, move
from codebreaker.session.features.notes import own_notes
from codebreaker.session.features.reasoning import notes_of, step_blocks, step_lights
from codebreaker.session.features.verdicts import split_chart
from codebreaker.session.model import Model
from codebreaker.session.scenes import Scene
from codebreaker.session.screen import Block, Button, Card, Panel, Pictures, Text
from codebreaker.session.ui import Ui, picture, text
from codebreaker.words.hints import best_row_text
from codebreaker.words.reasoning import where_to_look
from codebreaker.words.wording import Wording


class Rung(StrEnum):
    WHERE_TO_LOOK = auto()
    REASON = auto()
    NOTES = auto()
    BEST_ROW = auto()


class HintStep(NamedTuple):
    """With no steps below the best row, it says that nothing more follows."""

    rung: Rung
    steps: tuple[Step, ...] = ()
    best: Recommendation | None = None


def take(model: Model) -> Model:
    # Hints that were put away come back as they were, and give away no more.
    known = model.find(Hints)
    if known and known.applies(model) and known is not model.panel:
        return model.show_panel(known)
    return with_help(model, _climb)


def _climb(model: Model, rung: Rung | None = None) -> Model:
    known = model.find(Hints)
    if not (known and known.applies(model)):
        known = Hints(len(model.play.position.rows), known.told if known else frozenset())
    return known.climb(model.show_panel(replace(known)), rung or known.next_rung(model))


@dataclass(frozen=True)
class Hints(Scene):
    """Where to look, the step with its reason, the notes filled in, and then the best row."""

    rows: int
    # What hints have said in this game. It stays true as rows are added.
    told: frozenset[Claim]
    given: tuple[HintStep, ...] = ()
    # The one that the coach is working out.
    asked: tuple[Rung, NextSteps | BestRow] | None = None

    def applies(self, model: Model) -> bool:
        position = model.play.position
        return len(position.rows) == self.rows and not position.is_over

    @property
    def stage(self) -> object:
        return [hint.rung.value for hint in self.given]

    def next_rung(self, model: Model) -> Rung | None:
        if not self.given:
            return Rung.WHERE_TO_LOOK
        rung, steps, best = self.given[-1]
        if best:
            return None
        if steps and rung is Rung.WHERE_TO_LOOK:
            return Rung.REASON
        if rung is not Rung.NOTES and self._notes_to_write(model):
            return Rung.NOTES
        # A puzzle's best row would be its answer, so the steps go on while there are any.
        return Rung.REASON if steps and game_of(model).mode is Mode.PUZZLE else Rung.BEST_ROW

    @property
    def _can_reason_on(self) -> bool:
        return bool(self.given[-1].steps) and self.given[-1].rung is not Rung.WHERE_TO_LOOK

    @property
    def _writes_notes(self) -> bool:
        """Once the notes have been filled in, each further step is noted as it is given."""
        return any(hint.rung is Rung.NOTES for hint in self.given)

    def climb(self, model: Model, rung: Rung | None) -> Model:
        game, last = game_of(model), self.given[-1] if self.given else None
        if self.asked:
            return model
        match rung:
            case Rung.REASON if last and last.rung is Rung.WHERE_TO_LOOK:
                return replace(self, given=self.given[:-1])._tell(model, rung, last.steps)
            case Rung.NOTES if last:
                noted = self.change(model, given=(*self.given, HintStep(rung, last.steps)))
                return self._write_notes(noted)
            case Rung.BEST_ROW:
                return self.change(model, asked=(rung, BestRow(game.position, game.has_luck)))
            case None:
                return _suggest(model, last.best) if last and last.best else model
        question = NextSteps(game.position, self.told, game.entry.draft.all_notes)
        return self.change(model, asked=(rung, question))

    def needs(self, model: Model) -> Iterator[Need]:
        if self.asked:
            yield Need(self.asked[1], partial(self._receive, self.asked[0]))

    def _receive(
        self, rung: Rung, model: Model, answer: tuple[Step, ...] | Recommendation
    ) -> Model:
        if not isinstance(answer, Recommendation):
            return self._tell(model, rung, answer)
        given = (*self.given, HintStep(rung, best=answer))
        return _suggest(self.change(model, given=given, asked=None), answer)

    def _tell(self, model: Model, rung: Rung, steps: tuple[Step, ...]) -> Model:
        said = (claim for step in steps for claim in step.settles if rung is Rung.REASON)
        given = (*self.given, HintStep(rung, steps))
        after = replace(self, given=given, told=self.told.union(said), asked=None)
        model = model.show_panel(after)
        return after._write_notes(model) if self._writes_notes else model

    def _notes_to_write(self, model: Model) -> Notes | None:
        steps = (step for hint in self.given if hint.rung is Rung.REASON for step in hint.steps)
        now = model.play.entry.draft.all_notes
        notes = now | notes_of(tuple(steps))
        return None if notes == now else notes

    def _write_notes(self, model: Model) -> Model:
        notes = self._notes_to_write(model)
        return model.edit(lambda entry: entry.write_notes(notes)) if notes else model

    def view(self, ui: Ui) -> Panel:
        cards = [
            Card(tuple(self._card(ui, hint)), f"hint-{number}")
            for number, hint in enumerate(self.given, 1)
        ]
        if cards:
            ui.point(step_lights(self.given[-1].steps))
            ui.announce(cards[-1])
        blocks: tuple[Block, ...] = tuple(cards)
        if self.asked:
            ui.asked.append(self.asked[1])
            blocks += (Text(ui.thinking(), "muted"),)
        buttons = tuple(self._buttons(ui))
        return Panel("hints", ui.say("Hint"), blocks, buttons, latest=f"hint-{len(cards)}")

    def _card(self, ui: Ui, hint: HintStep) -> Iterator[Block]:
        say, (rung, steps, best) = ui.say, hint
        if best:
            yield from _best_row(say, best)
            return
        if rung is Rung.NOTES:
            yield Text(say("That is now in your notes."))
        elif steps and rung is Rung.WHERE_TO_LOOK:
            yield text(say, where_to_look(say, steps[0]))
        elif steps:
            yield from step_blocks(say, steps)
        elif self.rows:
            yield Text(
                say("Nothing more follows by simple steps. You need the marks of a new row.")
            )
        else:
            yield Text(
                say(
                    "There are no marks to go on yet. "
                    "Start with a row of several different colours."
                )
            )
        if self._writes_notes and hint is self.given[-1]:
            yield own_notes(ui, lit=notes_of(steps))

    def _buttons(self, ui: Ui) -> Iterator[Button]:
        say = ui.say
        if not (self.given and (rung := self.next_rung(ui.model))):
            return
        offer = {
            Rung.REASON: say("Next step") if self._can_reason_on else say("Tell me why"),
            Rung.NOTES: say("Fill in the notes"),
            Rung.BEST_ROW: say("Show the best row"),
        }[rung]
        yield ui.button("next-hint", offer, _climb, "primary")
        if self._can_reason_on and rung is not Rung.REASON:
            yield ui.button("next-step", say("Next step"), partial(_climb, rung=Rung.REASON))


def _suggest(model: Model, best: Recommendation) -> Model:
    guess = best.hint.guess
    return move(model.edit(lambda entry: entry.fill(guess)), partial(take_help, guess))


def _best_row(say: Wording, best: Recommendation) -> Iterator[Block]:
    yield Text(say("The best row") if best.hint.exact else say("A good row"), "heading")
    yield Pictures((picture(say, best.hint.guess),))
    yield text(say, best_row_text(say, best))
    if best.hint.codes_left > 1:
        yield Text(say("How many codes would be left after each of its marks:"), "small")
        yield split_chart(say, best.split)
