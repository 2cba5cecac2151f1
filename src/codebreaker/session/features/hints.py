"""The hints for one row, a card at a time. They always end in a row that fits.

First comes any note that the rows refute, then what is certain, and then the row is built.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from typing import TypeAlias

from codebreaker.coach.building import Build, BuildStep
from codebreaker.coach.questions import BuildRow, CheckNotes, NextSteps
from codebreaker.coach.reasoning.steps import Atom, Claim, Step, WrongNote
from codebreaker.core.colours import EMPTY
from codebreaker.core.marks import NO_MARKS
from codebreaker.core.notes import Notes
from codebreaker.core.setup import Mode
from codebreaker.play.entry import Entry
from codebreaker.play.game import take_help
from codebreaker.session.effects import Need
from codebreaker.session.features.consent import with_help
from codebreaker.session.features.game import game_of, move
from codebreaker.session.features.notes import wrong_note_blocks
from codebreaker.session.features.reasoning import StepCard, card_blocks, step_cards
from codebreaker.session.features.ticks import build_lights, ticks
from codebreaker.session.model import Model
from codebreaker.session.scenes import Lights, Scene
from codebreaker.session.screen import Block, Button, Card, Panel, Text
from codebreaker.session.ui import Ui, text
from codebreaker.words.building import build_step_lines, built_text
from codebreaker.words.reasoning import where_to_look
from codebreaker.words.wording import joined


class Aside(Enum):
    # Only a puzzle has these two, since there a hint gives away more.
    WHERE_TO_LOOK = auto()
    NOTHING_SIMPLE = auto()
    BUILT = auto()


Page: TypeAlias = WrongNote | StepCard | BuildStep | Aside


def take(model: Model) -> Model:
    known = model.find(Hints)
    if not (known and known.applies(model)):
        return with_help(model, _begin)
    # Hints that were put away come back as they were, and give away no more.
    return known.go_on(model) if known is model.panel else model.show_panel(known)


def _begin(model: Model) -> Model:
    position, notes, known = model.play.position, _notes(model), model.find(Hints)
    hints = Hints(len(position.rows), known.told if known else frozenset())
    asked = CheckNotes(position, notes) if notes else hints.steps_question(model)
    return model.show_panel(replace(hints, asked=asked))


def _notes(model: Model) -> Notes:
    return model.play.entry.draft.all_notes


def _pegs(model: Model) -> str:
    return model.play.entry.draft.pegs


@dataclass(frozen=True)
class Hints(Scene):
    rows: int
    # What hints have said in this game. It stays true as rows are added.
    told: frozenset[Claim]
    # What the coach is working out, and what it has found.
    asked: CheckNotes | NextSteps | BuildRow | None = None
    wrong: WrongNote | None = None
    steps: tuple[Step, ...] = ()
    build: Build | None = None
    page: int = 0

    def applies(self, model: Model) -> bool:
        position = model.play.position
        return len(position.rows) == self.rows and not position.is_over

    @property
    def stage(self) -> object:
        return self.page, bool(self.wrong)

    # The cards

    def _reasoning(self, model: Model) -> list[Page]:
        cards = step_cards(model.say, self.steps)
        if game_of(model).mode is not Mode.PUZZLE:
            return [*cards]
        claims = self.told.union(*(step.settles for step in self.steps))
        holes = {atom.hole for atom, holds in claims if holds and atom.hole}
        is_stuck = len(holes) < model.play.position.rules.pegs
        return [*[Aside.WHERE_TO_LOOK] * bool(cards), *cards, *[Aside.NOTHING_SIMPLE] * is_stuck]

    def _building(self, model: Model) -> list[BuildStep]:
        """A row that the pegs fit already needs no card: it has its tick."""
        steps = [x for x in self.build.steps if x.before != self.build.guess] if self.build else []
        return [step for step in steps if step.before != step.after or self._is_news(model, step)]

    def _is_news(self, model: Model, step: BuildStep) -> bool:
        """Whether its row got no marks, and no hint has said what that means."""
        if not step.row or step.marks != NO_MARKS:
            return False
        colours = model.play.position.rows[step.row - 1].guess
        return any(Claim(Atom(colour, count=1), False) not in self.told for colour in colours)

    def _pages(self, model: Model) -> list[Page]:
        if self.wrong:
            return [self.wrong]
        return [*self._reasoning(model), *self._building(model), *[Aside.BUILT] * bool(self.build)]

    def _shown(self, model: Model) -> Page | None:
        pages = [] if self.asked else self._pages(model)
        return pages[self._place(model)] if pages else None

    def _place(self, model: Model) -> int:
        """In another language the same steps may take fewer cards."""
        return min(self.page, len(self._pages(model)) - 1)

    def _has_strayed(self, model: Model) -> bool:
        """Whether the player has put other pegs in the row that is being built."""
        page, pegs = self._shown(model), _pegs(model)
        if self.build and isinstance(page, BuildStep) and pegs != page.before:
            return any(x not in (EMPTY, y) for x, y in zip(pegs, self.build.guess, strict=True))
        return bool(self.build and page is Aside.BUILT and pegs != self.build.guess)

    # Moving through them

    def go_on(self, model: Model) -> Model:
        """Do what the card says, and show the next."""
        page = self._shown(model)
        if self._has_strayed(model):
            return self._build_afresh(model)
        match page:
            case None | Aside.BUILT:
                # A typed line is answered with the card again.
                return model.show_panel(replace(self))
            case WrongNote():
                kept = _notes(model) - page.notes
                return _begin(model.edit(lambda entry: entry.write_notes(kept)))
            case BuildStep() if self.build and model.platform.is_for_programs:
                # A program sees only a whole row, and has no use for part of one.
                model = model.edit(partial(_set_out, self.build.guess))
            case BuildStep():
                pegs = zip(page.after, _pegs(model), strict=True)
                ahead = "".join(own if peg == EMPTY else peg for peg, own in pegs)
                model = model.edit(partial(_set_out, page.after if page.cleared else ahead))
            case StepCard() if cells := _settled(page):
                row = (cells.get(hole, peg) for hole, peg in enumerate(_pegs(model), 1))
                model = model.edit(partial(_set_out, "".join(row)))
        return self._turn_to(model, self._place(model) + 1)

    def _go_back(self, model: Model) -> Model:
        page = self._pages(model)[before := self._place(model) - 1]
        if isinstance(page, BuildStep) and _pegs(model) == page.after:
            model = model.edit(partial(_set_out, page.before))
        return self.change(model, page=before)

    def _turn_to(self, model: Model, number: int) -> Model:
        reasoning = self._reasoning(model)
        if number == len(reasoning):
            return self._build_afresh(model)
        page = reasoning[number] if number < len(reasoning) else None
        said = page.step.settles if isinstance(page, StepCard) and page.is_last else ()
        return model.show_panel(replace(self, page=number, told=self.told.union(said)))

    def _build_afresh(self, model: Model) -> Model:
        asked = BuildRow(model.play.position, _pegs(model))
        return model.show_panel(replace(self, asked=asked, page=len(self._reasoning(model))))

    # The coach

    def steps_question(self, model: Model) -> NextSteps:
        is_puzzle = game_of(model).mode is Mode.PUZZLE
        return NextSteps(model.play.position, self.told, _notes(model), is_puzzle)

    def needs(self, model: Model) -> Iterator[Need]:
        match self.asked:
            case CheckNotes():
                yield Need(self.asked, self._take_check)
            case NextSteps():
                yield Need(self.asked, self._take_steps)
            case BuildRow():
                yield Need(self.asked, self._take_build)

    def _take_check(self, model: Model, wrong: WrongNote | None) -> Model:
        if wrong and wrong.is_refuted:
            return self.change(model, asked=None, wrong=wrong)
        return self.change(model, asked=self.steps_question(model))

    def _take_steps(self, model: Model, steps: tuple[Step, ...]) -> Model:
        return replace(self, asked=None, steps=steps)._turn_to(model, 0)

    def _take_build(self, model: Model, build: Build | None) -> Model:
        model = self.change(model, asked=None, build=build)
        return move(model, partial(take_help, build.guess if build else None))

    # Drawing

    def view(self, ui: Ui) -> Panel:
        say, page = ui.say, self._shown(ui.model)
        if not page:
            ui.asked.extend(filter(None, [self.asked]))
            return Panel("hints", say("Hint"), (Text(ui.thinking(), "muted"),))
        ui.announce(card := Card(self._blocks(ui, page), "hint-card"))
        title = say("Hint")
        if isinstance(page, BuildStep):
            steps = self._building(ui.model)
            count = say("{number} of {count}", number=steps.index(page) + 1, count=len(steps))
            title = joined(say("Build a row"), count * (len(steps) > 1))
        return Panel("hints", title, (card,), tuple(self._buttons(ui, page)), latest=card.id)

    def _blocks(self, ui: Ui, page: Page) -> tuple[Block, ...]:
        say, rows = ui.say, ui.model.play.position.rows
        match page:
            case WrongNote():
                return wrong_note_blocks(ui, page)
            case StepCard():
                return card_blocks(ui, say, page)
            case Aside.WHERE_TO_LOOK:
                ui.point(Lights(marks=frozenset(self.steps[0].marks)))
                return (text(say, where_to_look(say, self.steps[0])),)
            case Aside.NOTHING_SIMPLE:
                return (Text(say("Nothing simple is certain now. Let’s build a row that fits.")),)
        ui.point(ticks(say, _pegs(ui.model), rows))
        if self._has_strayed(ui.model):
            return (Text(say("You have changed the row. We can build on from your pegs.")),)
        if isinstance(page, BuildStep):
            ui.point(build_lights(page))
            seen, advice = build_step_lines(say, page)
            return Text(seen, "strong"), text(say, advice)
        assert self.build
        return (Text(built_text(say, self.build, bool(rows))),)

    def _buttons(self, ui: Ui, page: Page) -> Iterator[Button]:
        say, model = ui.say, ui.model
        if self._place(model) and not model.platform.takes_lines:
            yield ui.button("hint-back", say("Back"), self._go_back)
        if isinstance(page, StepCard) and page.is_last:
            # The player's own notes stand.
            notes = page.step.notes | _notes(model)
            if notes != _notes(model) and not _settled(page):
                yield ui.button("note-it", say("Note it"), partial(_write_notes, notes))
        if self._has_strayed(model):
            label = say("Build on")
        elif page is Aside.BUILT:
            return
        elif isinstance(page, WrongNote):
            label = say("Rub it out")
        elif isinstance(page, BuildStep) and page.cleared:
            label = say("Take it out")
        elif page.placed if isinstance(page, BuildStep) else _settled(page):
            label = say("Place it")
        else:
            label = say("Next")
        yield ui.button("next-hint", label, self.go_on, "primary")


def _settled(page: Page) -> dict[int, str]:
    """The colour that a card proves for each hole."""
    return dict(page.step.notes.confirmed) if isinstance(page, StepCard) and page.is_last else {}


def _write_notes(notes: Notes, model: Model) -> Model:
    return model.edit(lambda entry: entry.write_notes(notes))


def _set_out(pegs: str, entry: Entry) -> Entry:
    for hole in entry.draft.held:
        if pegs[hole] == EMPTY:
            entry = entry.clear(hole)
    filled = entry.fill(pegs)
    return filled.move_to(filled.draft.free_hole())
