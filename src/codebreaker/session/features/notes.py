"""The player's pencil notes, and the coach's check of them."""

from collections.abc import Iterator
from dataclasses import dataclass

from codebreaker.coach.questions import CheckNotes
from codebreaker.coach.reasoning.steps import WrongNote
from codebreaker.core.notes import NO_NOTES, Cell, Notes
from codebreaker.core.text import parse_number, usage_error
from codebreaker.notation.codes import peg_words
from codebreaker.session.features.consent import with_help
from codebreaker.session.features.reasoning import notes_grid, step_blocks, step_lights
from codebreaker.session.model import Model
from codebreaker.session.scenes import Scene
from codebreaker.session.screen import Block, Card, Grid, Panel, Pictures, Text
from codebreaker.session.ui import Ui, picture, text
from codebreaker.words.pegs import labels
from codebreaker.words.reasoning import wrong_note_text
from codebreaker.words.wording import Wording


def show(model: Model, typed: str = "") -> Model:
    if typed:
        model = _cycle(_typed_cell(model, typed), model)
    return model.toggle_panel(NotesPanel())


def _typed_cell(model: Model, typed: str) -> Cell:
    rules, (hole, _space, name) = model.play.position.rules, typed.partition(" ")
    names, letters = peg_words(model.say.pegs)
    colour = (letters | names).get(name, "")
    if parse_number(hole) > rules.pegs or colour not in tuple(rules.palette):
        signs = labels(model.say, rules.palette)
        raise usage_error(f"notes 1-{rules.pegs} {signs[0]}-{signs[-1]}")
    return int(hole), colour


def _cycle(cell: Cell, model: Model) -> Model:
    return model.edit(lambda entry: entry.cycle_note(cell))


def own_notes(ui: Ui, lit: Notes = NO_NOTES) -> Grid:
    return notes_grid(ui, ui.model.play.entry.draft.all_notes, lit, _cycle)


def _question(model: Model) -> CheckNotes:
    return CheckNotes(model.play.position, model.play.entry.draft.all_notes)


def _check(model: Model) -> Model:
    return with_help(model, lambda model: model.show_panel(NotesPanel(_question(model))))


def _rub_out(model: Model) -> Model:
    return model.edit(lambda entry: entry.write_notes(NO_NOTES))


@dataclass(frozen=True)
class NotesPanel(Scene):
    action = "notes"
    # Its verdict shows for as long as the rows and the notes are those that were checked.
    checked: CheckNotes | None = None

    def applies(self, model: Model) -> bool:
        return not model.play.position.is_over

    def view(self, ui: Ui) -> Panel:
        say, question = ui.say, _question(ui.model)
        is_checked = question == self.checked
        wrong = ui.ask(question) if is_checked else None
        below: Block = Text(_how_to_note(ui), "small")
        if is_checked and ui.model.is_answered(question):
            ui.announce(below := Card(tuple(_verdict(say, wrong)), "verdict"))
            ui.point(step_lights(wrong.steps if wrong else ()))
        elif is_checked:
            below = Text(ui.thinking(), "muted")
        has_notes = bool(question.notes)
        buttons = (
            ui.button(
                "check-notes", say("Check my notes"), _check, enabled=has_notes and not is_checked
            ),
            ui.button("clear-notes", say("Rub out"), _rub_out, enabled=has_notes),
        )
        grid = own_notes(ui, Notes(frozenset({wrong.cell})) if wrong else NO_NOTES)
        latest = "verdict" if isinstance(below, Card) else ""
        return Panel("notes-panel", say("Notes"), (grid, below), buttons, latest=latest)


def _how_to_note(ui: Ui) -> str:
    say = ui.say
    if ui.model.platform.takes_lines:
        return say(
            "Type notes 1 {colour} to cross that peg out of hole 1, twice if you are sure of it.",
            colour=labels(say, ui.model.play.position.rules.palette[1]),
        )
    return say("Press a peg once to cross it out, twice if you are sure of it.")


def _verdict(say: Wording, wrong: WrongNote | None) -> Iterator[Block]:
    if not wrong:
        yield Text(say("Every note follows from the rows."), "strong")
        return
    yield text(say, wrong_note_text(say, wrong), "strong")
    yield from step_blocks(say, wrong.steps)
    if wrong.example:
        yield Pictures((picture(say, wrong.example),))
