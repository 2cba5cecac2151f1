"""Practice: the task, and at once how good the answer was."""

from collections.abc import Iterator
from functools import partial

from codebreaker.coach.review import JudgedGuess
from codebreaker.play.practice import DrillRound, Round, RowRound, game_round
from codebreaker.play.request import Request
from codebreaker.play.table import Table
from codebreaker.session.controls import Controls, spoken, text
from codebreaker.session.pictures import (
    best_row_blocks,
    fault_lights,
    split_charts,
    step_blocks,
    step_lights,
)
from codebreaker.session.platform import Kind
from codebreaker.session.screen import Block, Button, Buttons, Card, Panel, Text, Verdict
from codebreaker.session.state import NO_LIGHTS, State, View
from codebreaker.words import practice as words
from codebreaker.words.language import _
from codebreaker.words.pegs import plain
from codebreaker.words.reasoning import claim_text
from codebreaker.words.techniques import technique_description, technique_name


def practise_game(state: State) -> None:
    state.leave_game(game_round(state.table).deal_next)


def verdict_for_programs(table: Table) -> Verdict | None:
    if not (isinstance(table.mode, RowRound) and (judged := table.mode.verdict)):
        return None
    return Verdict(judged.loss, judged.best_guess, plain(words.verdict_text(judged)))


class RoundPanel(View):
    """What the positions of any round have in common."""

    def __init__(self, state: State, round: Round) -> None:
        super().__init__(state)
        self._round = round

    def _panel(self, ui: Controls, card: Card, *buttons: Button) -> Panel:
        round, state = self._round, self.state
        is_answered = round.number in round.results
        blocks: tuple[Block, ...] = (card,)
        if self.table.pending.questions:
            blocks += (Text(state.thinking, "muted"),)
        elif is_answered and round.is_last:
            result = words.round_result(sum(round.results.values()), round.length)
            card = card._replace(blocks=(Text(result, "strong", "round-result"), *card.blocks))
            blocks = (card,)
        self.news = spoken(card)
        label = _("Another round") if round.is_last else _("Next") if is_answered else _("Skip")
        onward = partial(state.leave_game, round.deal_next)
        buttons += (
            ui.button("next", label, onward, "primary" if is_answered else ""),
            ui.button("stop", _("Stop"), partial(state.start, Request())),
        )
        title = words.progress(round.number, round.length)
        return Panel("practice-panel", title, blocks, buttons, closable=False, latest=card.id)


class PracticePanel(RoundPanel):
    _round: RowRound

    def make(self, ui: Controls) -> Panel:
        round, judged = self._round, self._round.verdict
        if not judged:
            self.lights = NO_LIGHTS
            task = Text(words.task(round.source is not None, round.habit), id="task")
            return self._panel(ui, Card((task,), "task-card"))
        self.lights = fault_lights(judged, self.table.record.rows)
        card = Card(tuple(self._verdict(judged)), f"verdict-{judged.guess}")
        return self._panel(ui, card, ui.button("again", _("Try again"), round.try_again))

    def _verdict(self, judged: JudgedGuess) -> Iterator[Block]:
        yield Text(words.verdict_title(judged), "heading", "grade")
        yield text(words.verdict_text(judged), id="why")
        if judged.had_a_better:
            yield from best_row_blocks(judged)
        if self.state.platform.kind is not Kind.TERMINAL:
            yield from split_charts(judged)


class DrillPanel(RoundPanel):
    _round: DrillRound

    def make(self, ui: Controls) -> Panel:
        round, drill = self._round, self._round.drill
        if round.chosen:
            self.lights = step_lights(drill.steps)
            verdict = text(words.drill_verdict(round.chosen, drill.answer), "strong", "grade")
            return self._panel(ui, Card((verdict, *step_blocks(drill.steps)), "verdict"))
        choices = tuple(
            ui.button(f"answer-{number}", plain(claim_text(claim)), partial(round.choose, claim))
            for number, claim in enumerate(drill.choices, 1)
        )
        blocks = (
            Text(technique_name(round.technique), "heading"),
            Text(technique_description(round.technique)),
            Text(_("Given these rows, which of these must be true?"), "strong", "task"),
            Buttons(choices),
        )
        return self._panel(ui, Card(blocks, "task-card"))


def round_panel(state: State) -> RoundPanel | None:
    match state.table.mode:
        case RowRound() as round:
            return PracticePanel(state, round)
        case DrillRound() as round:
            return DrillPanel(state, round)
    return None
