"""What some rows leave: the codes that fit, and the guesses to play next."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import NamedTuple

from codebreaker.coach.answers import CodeList, RatedGuess
from codebreaker.coach.questions import BestGuesses, ListCodes, TryGuess
from codebreaker.core.colours import Code
from codebreaker.core.marks import MarkStyle
from codebreaker.core.position import Position
from codebreaker.core.sheet import MOST_ROWS
from codebreaker.session.model import Model
from codebreaker.session.scenes import Scene
from codebreaker.session.screen import Block, Button, Cell, Panel, Pictures, Table, TableLine, Text
from codebreaker.session.ui import Ui, picture
from codebreaker.words.hints import mean_text
from codebreaker.words.pegs import code_text
from codebreaker.words.wording import Wording, joined

_CODES_LISTED = 200
# So few codes are counted in less time than the coach may need to leave its last search.
_LISTED_AT_ONCE = 100_000


@lru_cache(2)
def _listed_at_once(question: ListCodes) -> CodeList:
    return question.answer()


class Findings(NamedTuple):
    position: Position
    with_whites: bool

    @classmethod
    def of(cls, shown: Position, marking: MarkStyle) -> "Findings":
        """However many rows are drawn, no guess is taken for the last."""
        rules = replace(shown.rules, attempts=MOST_ROWS)
        position = Position(rules, rows=shown.rows, strict=shown.strict)
        return cls(position, marking is not MarkStyle.IN_PLACE)

    def codes(self, ask: Callable[[ListCodes], CodeList | None]) -> CodeList | None:
        question = ListCodes(self.position, _CODES_LISTED)
        is_small = self.position.rules.code_count <= _LISTED_AT_ONCE
        return _listed_at_once(question) if is_small else ask(question)

    def trial(self, guess: Code) -> TryGuess:
        return TryGuess(self.position, guess, self.with_whites)

    def list_button(self, ui: Ui) -> Button:
        show = partial(Model.push_dialog, dialog=FittingCodes(self))
        return ui.button("list-codes", ui.say("List"), show)

    def guesses(
        self, ui: Ui, count: int, own: Code | None, choose: Callable[[Code, Model], Model]
    ) -> Block:
        """The best few, and the player's own row beside them."""
        say, best = ui.say, ui.ask(BestGuesses(self.position, count, self.with_whites))
        if best is None:
            return Text(ui.thinking(), "muted")
        rated = {f"guess-{place}": each for place, each in enumerate(best, 1)}
        if own and all(each.guess != own for each in best) and (tried := ui.ask(self.trial(own))):
            # First, since a small phone shows only the top of the table.
            rated = {"guess-own": tried, **rated}
        # Good guesses may differ by less than a hundredth.
        figures = {each.expected for each in rated.values() if each.exact}
        places = 2 + (len({round(figure, 2) for figure in figures}) < len(figures))

        def line(id: str, each: RatedGuess) -> TableLine:
            code, is_own = code_text(say, each.guess), each.guess == own
            note = say("yours") if is_own else say("fits") * each.fits
            figure = say.decimal(each.expected, places if each.exact else 1)
            cells = (
                Cell(code, pegs=each.guess),
                Cell(note, "accent" if is_own else "good"),
                Cell(figure if each.exact else f"≈ {figure}"),
            )
            name = joined(code, note, needs_text(say, each))
            return ui.line(id, cells, partial(choose, each.guess), name, is_own)

        heading = say("Play next") if self.position.rows else say("Openings")
        is_exact = all(each.exact for each in rated.values())
        headings = heading, "", say("Rows to win") if is_exact else say("Rows to win, estimated")
        return Table("guesses", heading, headings, tuple(line(*each) for each in rated.items()))


def count_title(say: Wording, count: int) -> str:
    return say.plural("{n} code fits", "{n} codes fit", count)


def needs_text(say: Wording, rated: RatedGuess) -> str:
    return say("Rows to win, on average: {rows}.", rows=mean_text(say, rated.expected, rated.exact))


@dataclass(frozen=True)
class FittingCodes(Scene):
    findings: Findings

    def applies(self, model: Model) -> bool:
        return model.play.position.rows == self.findings.position.rows

    def view(self, ui: Ui) -> Panel:
        say, codes = ui.say, self.findings.codes(ui.ask)
        if not codes:
            return Panel("codes", say("The codes"), (Text(ui.thinking(), "muted"),))
        listed = len(codes.first)
        shown = Pictures(tuple(picture(say, code) for code in codes.first))
        subtitle = say("The first {n} codes", n=listed) * (listed < codes.total)
        return Panel("codes", count_title(say, codes.total), (shown,), subtitle=subtitle)
