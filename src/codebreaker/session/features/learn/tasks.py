"""The kinds of task: how each is dealt and asked, and why an answer to it is wrong.

A task is written once, in colours 1, 2, 3…, and dealt in a disguise. In its sentences {c1} stands
for what colour 1 has become, and {h1} for hole 1. An answer is a text: marks, a code, a colour or a
row's number.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import partial
from itertools import combinations
from typing import ClassVar, NamedTuple, TypeAlias

from codebreaker.coach.building import Build, build_row
from codebreaker.coach.shuffling import Disguise, shuffled
from codebreaker.core.colours import EMPTY, Code
from codebreaker.core.draft import Draft
from codebreaker.core.errors import IllegalMoveError
from codebreaker.core.marks import MarkStyle, Row, against, mark
from codebreaker.core.message import Message
from codebreaker.core.position import Position, Status
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Opponent, stable_hash
from codebreaker.core.text import parse_number
from codebreaker.engine.candidates import Candidates
from codebreaker.notation.codes import parse_code
from codebreaker.notation.marks import parse_marks
from codebreaker.play.entry import Entry
from codebreaker.play.exercise import Exercise
from codebreaker.session.features.explaining import why_not
from codebreaker.session.features.marking import count_on_row
from codebreaker.session.features.ticks import ticks
from codebreaker.session.model import Model
from codebreaker.session.scenes import Lights, Notice
from codebreaker.session.screen import (
    Block,
    Buttons,
    Cell,
    Grid,
    Pictures,
    Piece,
    PieceLine,
    Table,
)
from codebreaker.session.ui import Ui, picture
from codebreaker.words import pegs as words
from codebreaker.words.pegs import marks_in_short, peg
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


def _in_any_order(codes: Sequence[Code], *seed: object) -> list[Code]:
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


def _with_draft(deal: Deal, draft: Draft) -> Exercise:
    return deal.play.with_entry(Entry(deal.play.entry.rules, draft))


def _misfit(say: Wording, deal: Deal, code: Code) -> Notice | None:
    lights = why_not(say, code, deal.play.position.rows)
    reason = sentences(*lights.remarks.values())
    return Notice(reason, True, Lights(lights.rows)) if reason else None


def _all_fit(say: Wording, deal: Deal, code: Code) -> Notice:
    said = say("{code} could be the secret.", code=words.code_pegs(code))
    return Notice(said, lights=ticks(say, code, deal.play.position.rows))


# Giving marks


@dataclass(frozen=True, kw_only=True)
class Mark(Task):
    """The secret is in sight, and the player marks a row."""

    secret: Code
    guess: Code

    spare_rows = 2

    def deal(self, key: str, seed: int) -> Deal:
        deal = super().deal(key, seed)
        disguise = self.disguise(deal)
        play = replace(_with_draft(deal, Draft(disguise.code(self.guess))), takes_rows=True)
        return Deal(play, seed, disguise.code(self.secret))

    def question(self, say: Wording, deal: Deal) -> str:
        return say("Give row 1 its marks.")

    def controls(self, ui: Ui, deal: Deal, wrong: str, answer: Answer) -> Iterator[Block]:
        say, draft = ui.say, deal.play.entry.draft
        count_on_row(ui, 1, draft.marks, MarkStyle.BLACK_WHITE)
        if ui.model.platform.takes_lines:
            shown = {say("The secret"): deal.secret, say("Row {number}", number=1): draft.pegs}
            yield Pictures(tuple(picture(say, code, caption=name) for name, code in shown.items()))

    def what_to_type(self, say: Wording) -> str:
        return say("Type the marks, such as 1b0w for one black and no white. Or skip.")

    def in_place(self, deal: Deal) -> str:
        return str(deal.play.entry.draft.marks)

    def typed(self, model: Model, line: str) -> Sequence[str]:
        return [str(parse_marks(line))]

    def slip(self, say: Wording, deal: Deal, answer: str) -> Notice | None:
        secret, guess = deal.secret, self.disguise(deal).code(self.guess)
        given, true = parse_marks(answer), mark(secret, guess)
        blacks, whites, spare = _earners(secret, guess)
        if given == true:
            return None
        if given.black != true.black:
            holes, reason = blacks, _about_blacks(say, guess, blacks)
        elif given.white > true.white and spare:
            holes = [hole for hole, colour in enumerate(guess, 1) if colour == spare]
            reason = say(
                "The secret has just one {colour}. So just one {colour} gets a mark.",
                colour=peg(spare),
            )
        else:
            holes, reason = whites, _about_whites(say, guess, whites)
        return Notice(reason, True, Lights(pegs=frozenset((1, hole) for hole in holes)))

    def after(self, deal: Deal, answer: str) -> tuple[Exercise, bool]:
        played = deal.play.played(deal.play.entry.code(), deal.secret)
        return replace(played, takes_rows=False), True

    def praise(self, say: Wording, deal: Deal, answer: str) -> Notice:
        said = say("Row {row} got {marks}.", row=1, marks=marks_in_short(say, parse_marks(answer)))
        return Notice(said, lights=Lights({1: "good"}))


def _earners(secret: Code, guess: Code) -> tuple[list[int], list[int], str]:
    """The holes that earn blacks and whites, and a colour that the row has too many of."""
    blacks = [hole for hole, colour in enumerate(guess, 1) if colour == secret[hole - 1]]
    left = [colour for hole, colour in enumerate(secret, 1) if hole not in blacks]
    whites = []
    for hole, colour in enumerate(guess, 1):
        if hole not in blacks and colour in left:
            whites.append(hole)
            left.remove(colour)
    return blacks, whites, next((x for x in guess if guess.count(x) > secret.count(x) == 1), "")


def _about_blacks(say: Wording, guess: Code, holes: Sequence[int]) -> str:
    if not holes:
        return say("No peg is in the same hole as in the secret. So there is no black.")
    return say.plural(
        "Only {pegs} is in the same hole as in the secret. That is one black.",
        "{pegs} are in the same holes as in the secret. That is {n} black.",
        len(holes),
        pegs=say.listed(peg(guess[hole - 1]) for hole in holes),
    )


def _about_whites(say: Wording, guess: Code, holes: Sequence[int]) -> str:
    if not holes:
        return say("A white is for a right colour in a wrong hole. This row has none.")
    return say.plural(
        "The secret has {pegs} too, but in another hole. That is one white.",
        "The secret has {pegs} too, but in other holes. That is {n} white.",
        len(holes),
        pegs=say.listed(peg(guess[hole - 1]) for hole in holes),
    )


# Choosing


@dataclass(frozen=True)
class Choose(Task):
    """One of three codes fits. The others come close: each goes against just one row."""

    def options(self, deal: Deal) -> Sequence[str]:
        rows = deal.play.position.rows
        right = fitting(self.board, rows)
        chosen = _in_any_order(right, deal.seed)[:1]
        for number in (len(rows) - 1, max(0, len(rows) - 2)):
            others = fitting(self.board, rows[:number] + rows[number + 1 :])
            near = {*others} - {*right, *chosen, *(row.guess for row in rows)}
            chosen += _in_any_order([*near], deal.seed)[:1]
        return _in_any_order(chosen, "order", deal.seed)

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
        return _misfit(say, deal, answer)

    def praise(self, say: Wording, deal: Deal, answer: str) -> Notice:
        return _all_fit(say, deal, answer)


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
        return _with_draft(deal, replace(draft, crossed_out=out)), out == self._wanted(deal)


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


# Making rows


@dataclass(frozen=True, kw_only=True)
class Make(Task):
    """A row that fits."""

    has_ticks: bool = False
    # The pegs that are in place at the start, with _ for a gap, and the colours crossed out.
    start: str = ""
    out: str = ""

    takes_pegs = True

    def deal(self, key: str, seed: int) -> Deal:
        deal = super().deal(key, seed)
        disguise, pegs = self.disguise(deal), self.start or "_" * self.board.pegs
        out = frozenset(map(disguise.colour, self.out))
        draft = Draft(disguise.code(pegs.replace("_", EMPTY)), crossed_out=out)
        return deal._replace(play=_with_draft(deal, draft))

    def question(self, say: Wording, deal: Deal) -> str:
        return say("Make a row that could be the secret.")

    def controls(self, ui: Ui, deal: Deal, wrong: str, answer: Answer) -> Iterator[Block]:
        entry = deal.play.entry
        if self.has_ticks:
            ui.point(ticks(ui.say, entry.draft.pegs, deal.play.position.rows))
        if ui.model.platform.takes_lines and not (entry.is_blank or entry.draft.code):
            yield Pictures((picture(ui.say, entry.draft.pegs),))

    def what_to_type(self, say: Wording) -> str:
        return say("Type a row, or hint, or skip.")

    def hint(self, deal: Deal) -> Build:
        build = build_row(deal.play.position, deal.play.entry.draft.pegs)
        assert build
        return build

    def in_place(self, deal: Deal) -> str:
        return deal.play.entry.code()

    def slip(self, say: Wording, deal: Deal, answer: str) -> Notice | None:
        return _misfit(say, deal, answer)

    def praise(self, say: Wording, deal: Deal, answer: str) -> Notice:
        return _all_fit(say, deal, answer)


@dataclass(frozen=True)
class Crack(Make):
    """Rows that fit, until one is the secret."""

    spare_rows = 5

    def deal(self, key: str, seed: int) -> Deal:
        deal = super().deal(key, seed)
        return deal._replace(secret=_in_any_order(self._codes(deal), "secret", seed)[0])

    def _codes(self, deal: Deal) -> tuple[Code, ...]:
        """Those that fit the rows that were given."""
        return fitting(self.board, deal.play.position.rows[: len(self.given)])

    def has_begun(self, deal: Deal) -> bool:
        return len(deal.play.position.rows) > len(self.given)

    def advice(self, say: Wording, deal: Deal) -> str:
        if self.has_begun(deal):
            return say("Good try: that could have been the secret. Now use its marks too.")
        return super().advice(say, deal)

    def question(self, say: Wording, deal: Deal) -> str:
        return say("Find the secret.")

    def after(self, deal: Deal, answer: str) -> tuple[Exercise, bool]:
        played = deal.play.played(answer, deal.secret)
        return played, played.position.status is Status.WON

    def praise(self, say: Wording, deal: Deal, answer: str) -> Notice:
        lights = Lights({len(deal.play.position.rows): "good"})
        return Notice(say("All black: this is the secret."), lights=lights)


def _look_alike(codes: Sequence[Code], guess: Code) -> tuple[Code, ...]:
    """Two codes that would give this row the same marks, if there are any."""
    return next((x for x in combinations(codes, 2) if mark(x[0], guess) == mark(x[1], guess)), ())


@dataclass(frozen=True)
class TellApart(Crack):
    """A few codes fit, and two rows are left: one to tell them apart, and one to win."""

    spare_rows = 2

    def advice(self, say: Wording, deal: Deal) -> str:
        if self.has_begun(deal):
            return say("Only one of these codes would give your row those marks.")
        return super().advice(say, deal)

    def question(self, say: Wording, deal: Deal) -> str:
        return say("Play it.") if self.has_begun(deal) else say("Tell these codes apart.")

    def controls(self, ui: Ui, deal: Deal, wrong: str, answer: Answer) -> Iterator[Block]:
        """Beside each code, the marks that it would give the test."""
        play = deal.play
        test = play.position.rows[-1].guess if self.has_begun(deal) else play.entry.draft.code
        is_shown = self.has_ticks or test == wrong
        marks = {x: mark(x, test) if test and is_shown else None for x in self._codes(deal)}
        yield Pictures(tuple(picture(ui.say, *each) for each in marks.items()))

    def hint(self, deal: Deal) -> Build:
        if self.has_begun(deal):
            return super().hint(deal)
        codes = self._codes(deal)
        rows = (*codes, *fitting(self.board, ()))
        return Build(next(row for row in rows if not _look_alike(codes, row)), (), False)

    def slip(self, say: Wording, deal: Deal, answer: str) -> Notice | None:
        codes = self._codes(deal)
        if self.has_begun(deal):
            return super().slip(say, deal, answer)
        if answer not in codes and not all(_look_alike(codes, code) for code in codes):
            return Notice(say("Here you can test with one of the codes, and it might even win."))
        if not (alike := _look_alike(codes, answer)):
            return None
        marks = marks_in_short(say, mark(alike[0], answer))
        return Notice(say("Two codes give your row {marks}. You would have to guess.", marks=marks))


@dataclass(frozen=True, kw_only=True)
class Race(Crack):
    """A whole game, in fewer rows than an opponent. Any row will do: only losing is a slip."""

    opponent: Opponent

    def deal(self, key: str, seed: int) -> Deal:
        """The coach then finds its secret."""
        return Deal(Exercise.on(Position(self.board), key), seed)

    def advice(self, say: Wording, deal: Deal) -> str:
        rows = deal.play.position.rows
        if not rows:
            return self.told(say, deal, self.tip)
        if not (misfits := against(rows[-1].guess, rows[:-1])):
            return ""
        return say("Your last row could not win: it does not fit row {row}.", row=misfits[0].row)

    def question(self, say: Wording, deal: Deal) -> str:
        if self.opponent is Opponent.BEGINNER:
            return say("The beginner needs {rows} rows. Use fewer!", rows=deal.to_beat)
        return say("The club player needs {rows} rows. Use fewer!", rows=deal.to_beat)

    def slip(self, say: Wording, deal: Deal, answer: str) -> Notice | None:
        return None

    def loss(self, say: Wording, deal: Deal) -> Notice:
        """Why the race was lost."""
        rows = deal.play.position.rows
        wasted = [n for n, row in enumerate(rows, 1) if against(row.guess, rows[: n - 1])][:3]
        if not wasted:
            return Notice(say("Not this time, though every row fitted. Try another secret."))
        reason = say.plural(
            "Not this time. Row {rows} could not be the secret. Check each row before you play it.",
            "Not this time. Rows {rows} could not be the secret. Check each row before you play "
            "it.",
            len(wasted),
            rows=say.listed(wasted),
        )
        return Notice(reason, lights=Lights(dict.fromkeys(wasted, "caution")))

    def after(self, deal: Deal, answer: str) -> tuple[Exercise, bool]:
        played, is_won = super().after(deal, answer)
        return played, is_won and len(played.position.rows) < deal.to_beat

    def praise(self, say: Wording, deal: Deal, answer: str) -> Notice:
        yours = len(deal.play.position.rows)
        said = say("You won the race, {yours} to {theirs}!", yours=yours, theirs=deal.to_beat)
        return Notice(said, lights=Lights({yours: "good"}))
