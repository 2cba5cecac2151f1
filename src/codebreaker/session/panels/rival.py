"""A finished game beside that of the friend whose challenge it answers."""

from collections.abc import Iterator
from itertools import zip_longest

from codebreaker.coach.review import Review, ReviewedRow
from codebreaker.core.challenge import Challenger
from codebreaker.core.position import Status
from codebreaker.play import table as play
from codebreaker.play.request import Request
from codebreaker.session.controls import Controls, picture
from codebreaker.session.screen import Block, Button, Cell, RivalFacts, Table, TableLine, Text
from codebreaker.session.state import State
from codebreaker.words.language import _, signed, whole
from codebreaker.words.review import score_figure
from codebreaker.words.rivals import rival_name, verdict


def comparison(table: play.Table) -> tuple[Text, *tuple[Block, ...]] | None:
    """None until both games have been reviewed."""
    rival, yours, theirs = table.record.challenger, table.review, table.rival_review
    if not (rival and yours and theirs):
        return None
    return Text(verdict(yours, theirs, rival), "strong", "verdict"), *_tables(yours, theirs, rival)


def answer_button(state: State, ui: Controls) -> Button:
    def answer() -> None:
        state.start(Request.for_another(state.table.record))
        state.say(_("Crack this code, and then share it as your challenge."))

    return ui.button("next", _("Answer with a new code"), answer)


def rival_facts(table: play.Table) -> RivalFacts | None:
    rival, review = table.record.challenger, table.rival_review
    if not (rival and review):
        return None
    rows = tuple((row.guess, str(row.marks)) for row in review.rows)
    return RivalFacts(rival.name, rows, review.score)


def _tables(yours: Review, theirs: Review, rival: Challenger) -> Iterator[Block]:
    you, friend, left = _("You"), rival_name(rival), _("Codes")
    totals = tuple(
        TableLine((Cell(name), *map(Cell, _totals(review))))
        for name, review in ((you, yours), (friend, theirs))
    )
    yield Table("totals", _("Results"), ("", _("Rows"), _("Score"), _("Luck")), totals)
    lines = tuple(
        TableLine((Cell(str(number)), *_cells(own), *_cells(other)))
        for number, (own, other) in enumerate(zip_longest(yours.rows, theirs.rows), 1)
    )
    yield Table("both-games", _("Both games"), ("", you, left, friend, left), lines)
    yield Text(_("Codes: how many still fitted after that row’s marks."), "small")


def _totals(review: Review) -> tuple[str, str, str]:
    about = "" if review.exact else "≈"
    if review.status is not Status.WON:
        return "–", "–", about + signed(review.luck or 0)
    return str(len(review.rows)), score_figure(review), about + signed(review.luck or 0)


def _cells(row: ReviewedRow | None) -> tuple[Cell, Cell]:
    if not row:
        return Cell(""), Cell("")
    is_win = row.marks.black == len(row.guess)
    left = Cell(_("solved"), "good") if is_win else Cell(whole(row.codes_after))
    return Cell(picture(row.guess, row.marks).name, pegs=row.guess), left
