"""The player's pencil notes, and the coach's check of them."""

from collections.abc import Iterator
from functools import partial

from codebreaker.coach.questions import CheckNotes
from codebreaker.coach.reasoning.steps import WrongNote
from codebreaker.core.notes import NO_NOTES, Cell, Notes
from codebreaker.session.controls import Controls, picture, spoken, text
from codebreaker.session.panels.assistance import with_consent
from codebreaker.session.pictures import notes_grid, step_blocks, step_lights
from codebreaker.session.platform import Kind
from codebreaker.session.screen import Block, Card, Grid, Panel, Pictures, Text
from codebreaker.session.state import NO_LIGHTS, State, View
from codebreaker.words.language import _
from codebreaker.words.pegs import labels
from codebreaker.words.reasoning import wrong_note_text


def toggle_notes(state: State) -> None:
    state.panel = None if isinstance(state.panel, NotesPanel) else NotesPanel(state)


def own_notes(state: State, ui: Controls, lit: Notes = NO_NOTES) -> Grid:
    def press(cell: Cell) -> None:
        state.edit(lambda entry: entry.cycle_note(cell))

    table = state.table
    return notes_grid(ui, table.record.rules, table.entry.draft.all_notes, press, lit)


def check_notes(state: State) -> None:
    def check(state: State) -> None:
        state.panel = panel = NotesPanel(state)
        panel.check()

    state.table.check_can_hint()
    with_consent(state, check)


class NotesPanel(View):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._checked: dict[CheckNotes, WrongNote | None] = {}

    @property
    def applies(self) -> bool:
        return not self.table.record.ended

    @property
    def _question(self) -> CheckNotes:
        return CheckNotes(self.table.position, self.table.entry.draft.all_notes)

    def check(self) -> None:
        self.table.note_assistance()
        self.table.pending.ask(self._question, partial(self._checked.__setitem__, self._question))

    def make(self, ui: Controls) -> Panel:
        state, question = self.state, self._question
        wrong = self._checked.get(question)
        self.lights = step_lights(wrong.steps) if wrong else NO_LIGHTS
        below: Block = Text(_how_to_note(state), "small")
        self.news = ""
        if question in self._checked:
            below = Card(tuple(_verdict(wrong)), "verdict")
            self.news = spoken(below)
        elif question in self.table.pending.questions:
            below = Text(state.thinking, "muted")
        has_notes = bool(question.notes)
        clear = partial(state.edit, lambda entry: entry.write_notes(NO_NOTES))
        buttons = (
            ui.button(
                "check-notes", _("Check my notes"), partial(check_notes, state), enabled=has_notes
            ),
            ui.button("clear-notes", _("Rub out"), clear, enabled=has_notes),
        )
        grid = own_notes(state, ui, Notes(frozenset({wrong.cell})) if wrong else NO_NOTES)
        latest = "verdict" if self.news else ""
        return Panel("notes-panel", _("Notes"), (grid, below), buttons, latest=latest)


def _how_to_note(state: State) -> str:
    if state.platform.kind is Kind.TERMINAL:
        return _(
            "Type notes 1 {colour} to cross that peg out of hole 1, twice if you are sure of it.",
            colour=labels(state.table.record.rules.palette[1]),
        )
    return _("Press a peg once to cross it out, twice if you are sure of it.")


def _verdict(wrong: WrongNote | None) -> Iterator[Block]:
    if not wrong:
        yield Text(_("Every note follows from the rows."), "strong")
        return
    yield text(wrong_note_text(wrong), "strong")
    yield from step_blocks(wrong.steps)
    if wrong.example:
        yield Pictures((picture(wrong.example),))
