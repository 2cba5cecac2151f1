"""A guided game: a fixed secret, four rows to copy, and a question after most of them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from codebreaker.core.colours import Code
from codebreaker.core.errors import GameOverError, IllegalMoveError
from codebreaker.core.message import Message
from codebreaker.core.peg_sets import USUAL_PEGS, PegSet
from codebreaker.core.position import Position, Status
from codebreaker.play.exercise import Exercise
from codebreaker.play.request import Request
from codebreaker.session.features import starting
from codebreaker.session.features.about import how_to_place
from codebreaker.session.features.game import row_count
from codebreaker.session.model import Model
from codebreaker.session.scenes import Activity, Lights, Notice
from codebreaker.session.screen import Block, Buttons, Card, Panel, Pictures, Text
from codebreaker.session.ui import Ui, picture, text
from codebreaker.store.games import Games
from codebreaker.words.pegs import peg
from codebreaker.words.wording import Wording

_SECRET = "5635"


class Reply(NamedTuple):
    label: str
    # What to say if it is chosen. Empty for the right one.
    correction: str = ""


class Stage(NamedTuple):
    """The question is about the last row's marks, and comes before the task."""

    task: str
    row: Code = ""
    question: str = ""
    replies: tuple[Reply, ...] = ()
    # The colours that the right reply rules out.
    ruled_out: str = ""
    # The pegs to light while the question is open, as (row, hole).
    lit: tuple[tuple[int, int], ...] = ()


def _stages(say: Wording) -> tuple[Stage, ...]:
    """One for each number of rows played. The last goes on until the game is won."""
    colours = dict(zip("red yellow green blue".split(), map(peg, "1234"), strict=True))
    return (
        Stage(
            say(
                "Four pegs are hidden at the top. Each row that you play gets marks. Copy this row."
            ),
            "1122",
        ),
        Stage(
            say("Right: {red} and {yellow} are out. Now try two new colours.", **colours),
            "3344",
            say("No marks at all. What does that say about {red} and {yellow}?", **colours),
            (
                Reply(
                    say("They belong in other holes"),
                    say("Then they would have got white marks. Try again."),
                ),
                Reply(say("They are not in the code")),
            ),
            ruled_out="12",
            lit=((1, 1), (1, 2), (1, 3), (1, 4)),
        ),
        Stage(
            say(
                "Right. To find out which, move {green} and keep {blue} where it was. "
                "{red} only fills the gaps.",
                **colours,
            ),
            "1134",
            say("One white mark: a right colour, in a wrong hole. What do you know now?"),
            (
                Reply(say("Green or blue is in the code")),
                Reply(
                    say("The first peg is right"),
                    say("A mark never says which peg earned it. Try again."),
                ),
            ),
            lit=((2, 1), (2, 2), (2, 3), (2, 4)),
        ),
        Stage(
            say(
                "Right: hole 3 is {green}, and {blue} is out. Keep it, and try new colours.",
                **colours,
            ),
            "5536",
            say(
                "One black mark: a right colour, in the right hole. Row 2 had {blue} in the same "
                "hole, and got no black. So which peg earned it?",
                **colours,
            ),
            (
                Reply(say("Green, in hole 3")),
                Reply(
                    say("Blue, in hole 4"),
                    say("Then row 2 would have got a black mark too. Try again."),
                ),
            ),
            ruled_out="4",
            lit=((2, 4), (3, 3), (3, 4)),
        ),
        Stage(
            say(
                "Four marks: you have all the colours. Two marks are white, so two pegs must swap "
                "places, and {green} is not one of them. Find the code!",
                **colours,
            )
        ),
    )


def start(model: Model) -> Model:
    return model.choose(welcomed=True).open(Guide(Exercise.on(Position(), model.new_key())))


def _play_for_real(model: Model) -> Model:
    """The game that was waiting, such as a friend's challenge, or else a new one."""
    waiting = model.read(Games.current)
    return starting.start(model, Request(new=not waiting or bool(waiting.ended)))


@dataclass(frozen=True)
class Guide(Activity[Exercise]):
    # How many rows there were when a question was last answered rightly, and the wrong reply since.
    answered: int = 0
    wrong_reply: int | None = None

    @property
    def stage(self) -> object:
        return self.answered, self.play.position.status.value

    def pegs(self, model: Model) -> PegSet:
        """Its replies name the usual colours."""
        return USUAL_PEGS

    def _stage(self, say: Wording) -> Stage:
        stages = _stages(say)
        return stages[min(len(self.play.position.rows), len(stages) - 1)]

    def _is_asking(self, stage: Stage) -> bool:
        return bool(stage.question) and self.answered < len(self.play.position.rows)

    def caption(self, ui: Ui) -> str:
        return ui.say("A guided game")

    def status(self, ui: Ui) -> Notice:
        return Notice(row_count(ui.model) if self.play.current_row else "")

    def secret(self, model: Model) -> Code | None:
        return _SECRET if self.play.position.is_over else None

    def send(self, model: Model) -> Model:
        stage, entry = self._stage(model.say), self.play.entry
        if self.play.position.is_over:
            raise GameOverError
        if self._is_asking(stage):
            raise IllegalMoveError(Message("Answer the question first."))
        if stage.row not in ("", entry.code()):
            wrong = IllegalMoveError(Message("For now, copy the row that is shown."))
            return self.edit(model, entry.turned_down()).refuse(wrong)
        return self.change(model, play=self.play.played(entry.code(), _SECRET))

    def refusal(self, model: Model, action: str) -> Message:
        return Message("That is not part of the guided game. Type back to leave it.")

    def close(self, model: Model) -> Model:
        return starting.resume(model)

    def view(self, ui: Ui) -> Panel:
        rows, stage = len(self.play.position.rows), self._stage(ui.say)
        ui.announce(card := Card(tuple(self._blocks(ui, stage)), f"guide-{rows}-{self.answered}"))
        if self._is_asking(stage):
            ui.point(Lights(pegs=frozenset(stage.lit), marks=frozenset({rows})))
        return Panel("guide-panel", ui.say("A guided game"), (card,), latest=card.id)

    def _blocks(self, ui: Ui, stage: Stage) -> Iterator[Block]:
        say, position = ui.say, self.play.position
        if position.is_over:
            farewell = say(
                "You cracked it. That is the whole game: play a row, and ask what its marks rule "
                "out. If you are ever stuck, Hint explains the next step."
            )
            yield Text(farewell if position.status is Status.WON else say("Not cracked"))
            label = say("Play a real game")
            yield Buttons((ui.button("real-game", label, _play_for_real, "primary"),))
        elif self._is_asking(stage):
            yield text(say, stage.question)
            if self.wrong_reply is not None:
                yield Text(stage.replies[self.wrong_reply].correction, "problem")
            yield Buttons(
                tuple(
                    ui.button(f"reply-{place + 1}", reply.label, partial(self._reply, stage, place))
                    for place, reply in enumerate(stage.replies)
                    if place != self.wrong_reply
                )
            )
        else:
            yield text(say, stage.task)
            if stage.row:
                yield Pictures((picture(say, stage.row),))
            if not position.rows:
                yield Text(how_to_place(ui.model), "muted")

    def _reply(self, stage: Stage, place: int, model: Model) -> Model:
        if stage.replies[place].correction:
            return self.change(model, wrong_reply=place)
        entry, rows = self.play.entry, len(self.play.position.rows)
        for colour in set(stage.ruled_out) - entry.draft.crossed_out:
            entry = entry.toggle_crossed_out(colour)
        return self.change(model, play=self.play.with_entry(entry), answered=rows, wrong_reply=None)
