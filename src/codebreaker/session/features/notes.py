"""The player's pencil notes, and the coach's check of them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from codebreaker.coach.questions import CheckNotes
from codebreaker.coach.reasoning.steps import WrongNote
from codebreaker.core.colours import Code
from codebreaker.core.marks import against
from codebreaker.core.notes import NO_NOTES, Cell
from codebreaker.core.text import parse_number, usage_error
from codebreaker.notation.codes import peg_words
from codebreaker.session.features.consent import with_help
from codebreaker.session.features.reasoning import card_blocks, notes_grid, step_cards
from codebreaker.session.model import Model
from codebreaker.session.scenes import Lights, Scene
from codebreaker.session.screen import Block, Card, Panel, Pictures, Text
from codebreaker.session.ui import Ui, picture, text
from codebreaker.words.hints import against_text
from codebreaker.words.pegs import labels
from codebreaker.words.reasoning import wrong_note_text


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
    # Which card of the verdict shows.
    page: int = 0

    @property
    def stage(self) -> object:
        return self.page

    def applies(self, model: Model) -> bool:
        return not model.play.position.is_over

    def view(self, ui: Ui) -> Panel:
        say, question = ui.say, _question(ui.model)
        is_checked = question == self.checked
        wrong = ui.ask(question) if is_checked else None
        below: Block = Text(_how_to_note(ui), "small")
        has_notes = bool(question.notes)
        first = ui.button(
            "check-notes", say("Check my notes"), _check, enabled=has_notes and not is_checked
        )
        if is_checked and ui.model.is_answered(question):
            pages = _verdict(ui, wrong)
            page = min(self.page, len(pages) - 1)
            ui.announce(below := Card(pages[page](), "verdict"))
            if page + 1 < len(pages):
                label = say("Next") if page else say("Tell me why")
                first = ui.button("next-step", label, self.changing(page=page + 1), "primary")
        elif is_checked:
            below = Text(ui.thinking(), "muted")
        buttons = first, ui.button("clear-notes", say("Rub out"), _rub_out, enabled=has_notes)
        grid = notes_grid(ui, question.notes, wrong.notes if wrong else NO_NOTES, _cycle)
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


def _verdict(ui: Ui, wrong: WrongNote | None) -> list[Callable[[], tuple[Block, ...]]]:
    """Its cards. Each lights its rows when it is drawn."""
    say = ui.say
    if not wrong:
        return [lambda: (Text(say("Every note follows from the rows."), "strong"),)]
    return [
        partial(wrong_note_blocks, ui, wrong),
        *(partial(card_blocks, ui, say, card) for card in step_cards(say, wrong.steps)),
        *([partial(_near_miss, ui, wrong.near_miss, wrong.rows[-1])] if wrong.near_miss else []),
    ]


def wrong_note_blocks(ui: Ui, wrong: WrongNote) -> tuple[Block, ...]:
    say = ui.say
    ui.point(Lights(marks=frozenset(wrong.rows).union(*(step.marks for step in wrong.steps))))
    said = text(say, wrong_note_text(say, wrong), "strong")
    return (said, Pictures((picture(say, wrong.example),))) if wrong.example else (said,)


def _near_miss(ui: Ui, code: Code, row: int) -> tuple[Block, ...]:
    say = ui.say
    (miss,) = (each for each in against(code, ui.model.play.position.rows) if each.row == row)
    ui.point(Lights({row: "bad"}, would_be={row: miss.would_be.drawn}))
    return (
        Text(say("Take a code that agrees with your note.")),
        Pictures((picture(say, code),)),
        Text(against_text(say, miss)),
    )
