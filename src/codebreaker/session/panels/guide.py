"""A guided game, which teaches the marks and the first deductions by doing."""

from collections.abc import Iterator
from functools import partial

from codebreaker.core.colours import Code
from codebreaker.core.errors import IllegalMoveError
from codebreaker.core.message import Message
from codebreaker.core.position import Status
from codebreaker.play.request import Request
from codebreaker.session.controls import Controls, picture, spoken, text
from codebreaker.session.dialogs.about import how_to_place
from codebreaker.session.screen import Block, Buttons, Card, Panel, Pictures, Text
from codebreaker.session.state import NO_LIGHTS, Lights, State, View
from codebreaker.words import guide as words
from codebreaker.words.language import _


def start_guide(state: State) -> None:
    state.table.settings.welcomed = True
    state.start(Request(secret=words.SECRET))
    state.panel = state.usual_panel = GuidePanel(state)


class GuidePanel(View):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        # How many rows there were when a question was last answered rightly.
        self._answered = 0
        self._correction = ""

    @property
    def applies(self) -> bool:
        return self.table.position.status in (Status.PLAYING, Status.WON)

    @property
    def _stage(self) -> words.Stage:
        stages = words.stages()
        return stages[min(len(self.table.record.rows), len(stages) - 1)]

    @property
    def _is_asking(self) -> bool:
        return bool(self._stage.question) and self._answered < len(self.table.record.rows)

    def check_row(self, guess: Code) -> None:
        if self._is_asking:
            raise IllegalMoveError(Message("Answer the question first."))
        if self._stage.row not in ("", guess):
            raise IllegalMoveError(Message("For now, copy the row that is shown."))

    def make(self, ui: Controls) -> Panel:
        rows = len(self.table.record.rows)
        card = Card(tuple(self._blocks(ui)), f"guide-{rows}-{self._answered}")
        self.news = spoken(card)
        lit = Lights(pegs=frozenset(self._stage.lit), marks=frozenset({rows}))
        self.lights = lit if self._is_asking else NO_LIGHTS
        return Panel("guide-panel", _("A guided game"), (card,), latest=card.id)

    def _blocks(self, ui: Controls) -> Iterator[Block]:
        stage = self._stage
        if self.table.record.ended:
            yield Text(words.farewell())
            play = partial(self.state.start, Request(new=True))
            yield Buttons((ui.button("real-game", _("Play a real game"), play, "primary"),))
        elif self._is_asking:
            yield text(stage.question)
            if self._correction:
                yield Text(self._correction, "problem")
            yield Buttons(
                tuple(
                    ui.button(f"reply-{number}", reply.label, partial(self._reply, reply))
                    for number, reply in enumerate(stage.replies, 1)
                )
            )
        else:
            yield text(stage.task)
            if stage.row:
                yield Pictures((picture(stage.row),))
            if not self.table.record.rows:
                yield Text(how_to_place(self.state), "muted")

    def _reply(self, reply: words.Reply) -> None:
        self._correction, entry = reply.correction, self.table.entry
        if not reply.correction:
            self._answered = len(self.table.record.rows)
            for colour in set(self._stage.ruled_out) - entry.draft.crossed_out:
                entry.toggle_crossed_out(colour)
