"""The coach's steps as they are drawn, and a whole chain of them, read one at a time."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial, reduce
from operator import or_
from typing import NamedTuple

from codebreaker.coach.questions import Explain
from codebreaker.coach.reasoning.steps import Step
from codebreaker.core.marks import Row
from codebreaker.core.notes import NO_NOTES, Cell, Notes
from codebreaker.play.worksheet import Worksheet
from codebreaker.session.model import Model
from codebreaker.session.scenes import Lights, Scene
from codebreaker.session.screen import Block, Card, Grid, Panel, Piece, PieceLine, Text
from codebreaker.session.ui import Ui, text
from codebreaker.words.pegs import note_name
from codebreaker.words.reasoning import step_lines, supposing_text
from codebreaker.words.techniques import technique_name
from codebreaker.words.wording import Wording, is_short, joined, sentences


def step_blocks(say: Wording, steps: tuple[Step, ...]) -> Iterator[Block]:
    for step in steps:
        yield Text(technique_name(say, step.technique), "heading")
        yield from (text(say, line) for line, _inner in step_lines(say, step))


class StepCard(NamedTuple):
    """One of the cards that tell a step."""

    text: str
    step: Step
    # The step itself, or the one within its supposition that this card tells of.
    shown: Step
    is_last: bool


def step_cards(say: Wording, steps: tuple[Step, ...]) -> list[StepCard]:
    return [
        StepCard(line, step, shown, number == len(lines))
        for step in steps
        if (lines := step_lines(say, step))
        for number, (line, shown) in enumerate(lines, 1)
    ]


def card_blocks(ui: Ui, say: Wording, card: StepCard) -> tuple[Block, ...]:
    """Within a supposition, what is supposed stays in sight."""
    is_inner = card.shown is not card.step
    if is_inner or not card.step.suppose:
        ui.point(step_lights((card.shown,)))
    supposed = supposing_text(say, card.step)
    if is_inner and is_short(sentences(supposed, card.text)):
        return text(say, supposed, "small"), text(say, card.text)
    return (text(say, card.text),)


def step_lights(steps: tuple[Step, ...]) -> Lights:
    return Lights(
        pegs=frozenset(peg for step in steps for peg in step.pegs),
        marks=frozenset(row for step in steps for row in step.marks),
    )


def notes_of(steps: tuple[Step, ...]) -> Notes:
    return reduce(or_, (step.notes for step in steps), NO_NOTES)


def notes_grid(
    ui: Ui,
    notes: Notes,
    lit: Notes = NO_NOTES,
    press: Callable[[Cell, Model], Model] | None = None,
) -> Grid:
    """A line for each hole. Where a colour is confirmed, the others need no crossing out."""
    say, rules = ui.say, ui.model.play.position.rules
    settled = {hole for hole, _colour in notes.confirmed}

    def square(place: int, cell: Cell) -> Piece:
        hole, colour = cell
        is_confirmed = cell in notes.confirmed
        is_out = not is_confirmed and (cell in notes.crossed_out or hole in settled)
        piece = Piece(
            f"note-{hole}-{place}",
            colour,
            note_name(say, hole, colour, is_confirmed, is_out),
            ringed=is_confirmed,
            crossed_out=is_out,
            lit=cell in lit.crossed_out or cell in lit.confirmed,
        )
        return ui.piece(piece, partial(press, cell)) if press else piece

    lines = tuple(
        PieceLine(
            say("Hole {hole}", hole=hole),
            tuple(square(place, (hole, colour)) for place, colour in enumerate(rules.palette, 1)),
        )
        for hole in range(1, rules.pegs + 1)
    )
    return Grid("notes-grid", say("Notes"), lines)


@dataclass(frozen=True)
class Reasoning(Scene):
    """A puzzle's solution, or the reasoning about a worksheet."""

    action = "review"
    # The rows on the board when it opened, and how many of them are a puzzle's clues.
    rows: tuple[Row, ...]
    clues: int = 0
    number: int = 1

    def applies(self, model: Model) -> bool:
        play = model.play
        is_editing = (play.current_row or len(self.rows) + 1) <= len(self.rows)
        return play.position.rows == self.rows and not is_editing

    def view(self, ui: Ui) -> Panel:
        say, number, play = ui.say, self.number, ui.model.play
        title = say("The solution") if self.clues else say("The reasoning")
        steps = ui.ask(
            Explain(ui.model.play.position.before_row((self.clues or len(self.rows)) + 1))
        )
        if steps is None:
            return Panel("solution", title, (Text(ui.thinking(), "muted"),))
        if not steps:
            none = say("The coach finds nothing that must be true yet. Another row would help.")
            return Panel("solution", title, (Text(none),))
        coach = replace(say, is_lock=isinstance(play, Worksheet) and play.record.style.is_lock)
        if ui.model.platform.takes_lines:
            return Panel("solution", title, tuple(step_blocks(coach, steps)))
        cards = step_cards(coach, steps)
        number = min(number, len(cards))
        now, read = cards[number - 1], tuple(each.step for each in cards[:number] if each.is_last)
        ui.announce(card := Card(card_blocks(ui, coach, now), "step"))
        count = say("{number} of {count}", number=number, count=len(cards))
        blocks = (
            Text(joined(technique_name(coach, now.step.technique), count), "small"),
            card,
            notes_grid(ui, notes_of(read), lit=now.step.notes if now.is_last else NO_NOTES),
        )
        back, on = (self.changing(number=number + move) for move in (-1, 1))
        buttons = (
            ui.button("step-back", say("Back"), back, enabled=number > 1),
            ui.button("next-step", say("Next step"), on, "primary", enabled=number < len(cards)),
        )
        return Panel("solution", title, blocks, buttons)
