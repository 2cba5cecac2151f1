"""Tasks that are answered by choosing a code, a colour or a row."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from codebreaker.core.errors import IllegalMoveError
from codebreaker.core.message import Message
from codebreaker.core.text import parse_number
from codebreaker.notation.codes import parse_code
from codebreaker.play.exercise import Exercise
from codebreaker.session.features.learn.tasks import (
    Answer,
    Deal,
    Task,
    all_fit,
    fitting,
    in_any_order,
    misfit,
    with_draft,
)
from codebreaker.session.model import Model
from codebreaker.session.scenes import Lights, Notice
from codebreaker.session.screen import (
    Block,
    Buttons,
    Cell,
    Grid,
    Piece,
    PieceLine,
    Table,
)
from codebreaker.session.ui import Ui
from codebreaker.words import pegs as words
from codebreaker.words.wording import Wording


@dataclass(frozen=True)
class Choose(Task):
    """One of three codes fits. The others come close: each goes against just one row."""

    def options(self, deal: Deal) -> Sequence[str]:
        rows = deal.play.position.rows
        right = fitting(self.board, rows)
        chosen = in_any_order(right, deal.seed)[:1]
        for number in (len(rows) - 1, max(0, len(rows) - 2)):
            others = fitting(self.board, rows[:number] + rows[number + 1 :])
            near = {*others} - {*right, *chosen, *(row.guess for row in rows)}
            chosen += in_any_order([*near], deal.seed)[:1]
        return in_any_order(chosen, "order", deal.seed)

    def question(self, say: Wording, deal: Deal) -> str:
        return say("Which code could be the secret?")

    def controls(self, ui: Ui, deal: Deal, wrong: str, answer: Answer) -> Iterator[Block]:
        lines = (
            ui.line(
                f"code-{place}",
                (Cell(words.code_text(ui.say, code), pegs=code),),
                partial(answer, code),
                selected=code == wrong,
            )
            for place, code in enumerate(self.options(deal), 1)
        )
        yield Table("codes", self.question(ui.say, deal), (), tuple(lines))

    def what_to_type(self, say: Wording) -> str:
        return say("Type one of these codes, or skip.")

    def slip(self, say: Wording, deal: Deal, answer: str) -> Notice | None:
        return misfit(say, deal, answer)

    def praise(self, say: Wording, deal: Deal, answer: str) -> Notice:
        return all_fit(say, deal, answer)


@dataclass(frozen=True, kw_only=True)
class Reasoned(Task):
    """A question with one line of reasoning, which is told after any answer."""

    ask: Message
    why: Message
    # The rows that `why` speaks of, if not all.
    lit: tuple[int, ...] = ()

    def question(self, say: Wording, deal: Deal) -> str:
        return self.told(say, deal, self.ask)

    def reason(self, say: Wording, deal: Deal) -> Notice:
        rows = self.lit or range(1, len(self.given) + 1)
        return Notice(self.told(say, deal, self.why), lights=Lights(dict.fromkeys(rows, "accent")))

    def praise(self, say: Wording, deal: Deal, answer: str) -> Notice:
        return self.reason(say, deal)


@dataclass(frozen=True, kw_only=True)
class Pick(Reasoned):
    """The answer is a colour, or else all those that are out, which the player crosses out."""

    colours: str

    def _wanted(self, deal: Deal) -> set[str]:
        return set(map(self.disguise(deal).colour, self.colours))

    def options(self, deal: Deal) -> Sequence[str]:
        return self.board.palette

    def controls(self, ui: Ui, deal: Deal, wrong: str, answer: Answer) -> Iterator[Block]:
        def piece(colour: str) -> Piece:
            is_out = colour in deal.play.entry.draft.crossed_out
            name = words.palette_peg_name(ui.say, colour, is_crossed_out=is_out)
            drawn = Piece(f"colour-{colour}", colour, name, crossed_out=is_out)
            return ui.piece(drawn, partial(answer, colour))

        line = PieceLine("", tuple(map(piece, self.board.palette)))
        yield Grid("colours-to-pick", ui.say("Pegs"), (line,))

    def what_to_type(self, say: Wording) -> str:
        return say("Type a colour, or skip.")

    def typed(self, model: Model, line: str) -> Sequence[str]:
        colours = parse_code(line, None, model.say.pegs)
        for colour in colours:
            self.board.check(colour * self.board.pegs)
        return colours

    def slip(self, say: Wording, deal: Deal, answer: str) -> Notice | None:
        return None if answer in self._wanted(deal) else self.reason(say, deal)

    def after(self, deal: Deal, answer: str) -> tuple[Exercise, bool]:
        draft = deal.play.entry.draft
        out = draft.crossed_out | {answer}
        if len(self.colours) == 1:
            return deal.play, True
        return with_draft(deal, replace(draft, crossed_out=out)), out == self._wanted(deal)


@dataclass(frozen=True, kw_only=True)
class Refute(Reasoned):
    """Which row goes against a supposition."""

    row: int

    def options(self, deal: Deal) -> Sequence[str]:
        return [str(number) for number in range(1, len(self.given) + 1)]

    def controls(self, ui: Ui, deal: Deal, wrong: str, answer: Answer) -> Iterator[Block]:
        say = ui.say
        yield Buttons(
            tuple(
                ui.button(f"answer-{n}", say("Row {number}", number=n), partial(answer, n))
                for n in self.options(deal)
            )
        )

    def what_to_type(self, say: Wording) -> str:
        return say("Type the row’s number, or skip.")

    def typed(self, model: Model, line: str) -> Sequence[str]:
        if not 1 <= (number := parse_number(line.strip())) <= len(self.given):
            raise IllegalMoveError(Message("Row {row} has no marks yet.", row=number))
        return [str(number)]

    def slip(self, say: Wording, deal: Deal, answer: str) -> Notice | None:
        return None if answer == str(self.row) else self.reason(say, deal)
