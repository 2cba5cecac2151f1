"""Tasks that are answered with a row, up to whole games."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from codebreaker.coach.building import Build, build_row
from codebreaker.core.colours import EMPTY, Code
from codebreaker.core.draft import Draft
from codebreaker.core.marks import against, mark
from codebreaker.core.position import Position, Status
from codebreaker.core.setup import Opponent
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
from codebreaker.session.features.ticks import ticks
from codebreaker.session.scenes import Lights, Notice
from codebreaker.session.screen import (
    Block,
    Pictures,
)
from codebreaker.session.ui import Ui, picture
from codebreaker.words.pegs import marks_in_short
from codebreaker.words.wording import Wording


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
        return deal._replace(play=with_draft(deal, draft))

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
        return misfit(say, deal, answer)

    def praise(self, say: Wording, deal: Deal, answer: str) -> Notice:
        return all_fit(say, deal, answer)


@dataclass(frozen=True)
class Crack(Make):
    """Rows that fit, until one is the secret."""

    spare_rows = 5

    def deal(self, key: str, seed: int) -> Deal:
        deal = super().deal(key, seed)
        return deal._replace(secret=in_any_order(self._codes(deal), "secret", seed)[0])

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
