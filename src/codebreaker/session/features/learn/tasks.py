"""What all tasks share: how one is dealt and asked, and why an answer to it is wrong.

A task is written once, in colours 1, 2, 3…, and dealt in a disguise. In its sentences {c1} stands
for what colour 1 has become, and {h1} for hole 1. An answer is a text: marks, a code, a colour or a
row's number.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import ClassVar, NamedTuple, TypeAlias

from codebreaker.coach.shuffling import Disguise, shuffled
from codebreaker.core.colours import Code
from codebreaker.core.draft import Draft
from codebreaker.core.errors import IllegalMoveError
from codebreaker.core.marks import Row
from codebreaker.core.message import Message
from codebreaker.core.position import Position
from codebreaker.core.rules import Rules
from codebreaker.core.setup import stable_hash
from codebreaker.engine.candidates import Candidates
from codebreaker.notation.codes import parse_code
from codebreaker.notation.marks import parse_marks
from codebreaker.play.entry import Entry
from codebreaker.play.exercise import Exercise
from codebreaker.session.features.explaining import why_not
from codebreaker.session.features.ticks import ticks
from codebreaker.session.model import Model
from codebreaker.session.scenes import Lights, Notice
from codebreaker.session.screen import (
    Block,
)
from codebreaker.session.ui import Ui
from codebreaker.words import pegs as words
from codebreaker.words.pegs import peg
from codebreaker.words.wording import Wording, sentences

Answer: TypeAlias = Callable[[str, Model], Model]


class Deal(NamedTuple):
    """A task as it stands on the board."""

    play: Exercise
    seed: int
    # Empty if the task has none.
    secret: Code = ""
    # In a race, the rows that the opponent takes.
    to_beat: int = 0


def fitting(rules: Rules, rows: Sequence[Row]) -> tuple[Code, ...]:
    return Candidates(rules, rows).first(rules.code_count)


def in_any_order(codes: Sequence[Code], *seed: object) -> list[Code]:
    return sorted(codes, key=lambda code: stable_hash(*map(str, seed), code))


@dataclass(frozen=True)
class Task:
    board: Rules
    # Written as 123=1b0w 344=0b1w.
    rows: str = ""
    # What it teaches, said before the question.
    tip: Message | None = None
    _: KW_ONLY
    # Whether it keeps the disguise of the task before.
    follows: bool = False

    takes_pegs: ClassVar[bool] = False
    # The board has room for so many rows after those that are given.
    spare_rows: ClassVar[int] = 1

    @property
    def given(self) -> tuple[Row, ...]:
        written = (row.split("=") for row in self.rows.split())
        return tuple(Row(guess, parse_marks(marks)) for guess, marks in written)

    def deal(self, key: str, seed: int) -> Deal:
        rules = replace(self.board, attempts=len(self.given) + self.spare_rows)
        position = shuffled(Position(rules, rows=self.given), seed)
        return Deal(Exercise.on(position, key, self.takes_pegs), seed)

    def disguise(self, deal: Deal) -> Disguise:
        return Disguise(self.board, deal.seed)

    def told(self, say: Wording, deal: Deal, message: Message | None) -> str:
        disguise, holes = self.disguise(deal), range(1, self.board.pegs + 1)
        facts: dict[str, object] = {f"c{x}": peg(disguise.colour(x)) for x in self.board.palette}
        facts |= {f"h{hole}": disguise.hole(hole) for hole in holes}
        return say(message.template, **facts) if message else ""

    # What it shows

    def advice(self, say: Wording, deal: Deal) -> str:
        return self.told(say, deal, self.tip)

    def question(self, say: Wording, deal: Deal) -> str:
        raise NotImplementedError

    def options(self, deal: Deal) -> Sequence[str]:
        """The answers to choose from, if it is a choice."""
        return ()

    def controls(self, ui: Ui, deal: Deal, wrong: str, answer: Answer) -> Iterator[Block]:
        yield from ()

    def what_to_type(self, say: Wording) -> str:
        raise NotImplementedError

    def praise(self, say: Wording, deal: Deal, answer: str) -> Notice:
        raise NotImplementedError

    # What it takes

    def in_place(self, deal: Deal) -> str:
        """The answer that OK sends."""
        raise IllegalMoveError(Message("Choose one of the answers."))

    def typed(self, model: Model, line: str) -> Sequence[str]:
        return [parse_code(line, self.board, model.say.pegs)]

    def slip(self, say: Wording, deal: Deal, answer: str) -> Notice | None:
        """Why the answer is wrong, if it is."""
        raise NotImplementedError

    def after(self, deal: Deal, answer: str) -> tuple[Exercise, bool]:
        """The board after a right answer, and whether the task is done."""
        return deal.play, True


def with_draft(deal: Deal, draft: Draft) -> Exercise:
    return deal.play.with_entry(Entry(deal.play.entry.rules, draft))


def misfit(say: Wording, deal: Deal, code: Code) -> Notice | None:
    lights = why_not(say, code, deal.play.position.rows)
    reason = sentences(*lights.remarks.values())
    return Notice(reason, True, Lights(lights.rows)) if reason else None


def all_fit(say: Wording, deal: Deal, code: Code) -> Notice:
    said = say("{code} could be the secret.", code=words.code_pegs(code))
    return Notice(said, lights=ticks(say, code, deal.play.position.rows))
