"""A finished game beside that of the friend whose challenge it answers."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from codebreaker.coach.questions import ReviewGame
from codebreaker.coach.review import Review, ReviewedRow
from codebreaker.core.challenge import Challenger
from codebreaker.core.position import Status
from codebreaker.core.record import Record
from codebreaker.play.game import Game
from codebreaker.session.features.starting import another
from codebreaker.session.screen import Block, Button, Cell, Table, TableLine, Text
from codebreaker.session.ui import Ui, picture
from codebreaker.words.review import score_figure
from codebreaker.words.wording import Wording, sentences

# Luck that differs by less than this many guesses is called even.
_EVEN_LUCK = 0.1


def _their_review(ui: Ui, record: Record) -> Review | None:
    return record.challenger and ui.ask(ReviewGame(record.challenger.position(record.setup)))


def facts(ui: Ui, record: Record) -> dict[str, Any] | None:
    if not (record.challenger and (review := _their_review(ui, record))):
        return None
    rows = [{"guess": row.guess, "marks": str(row.marks)} for row in review.rows]
    return {"rival": {"name": record.challenger.name, "rows": rows, "score": review.score}}


def comparison(ui: Ui, game: Game) -> tuple[Block, ...]:
    """Nothing until both games have been reviewed."""
    say, record = ui.say, game.record
    yours, theirs = ui.ask(game.review_question), _their_review(ui, record)
    if not (record.challenger and yours and theirs):
        return ()
    # It always begins its sentence.
    name = record.challenger.name or say("Your friend")
    ui.announce(verdict := _verdict(say, yours, theirs, name, record, record.challenger))
    return Text(verdict, "strong", "verdict"), *_tables(say, yours, theirs, name)


def answer_button(ui: Ui) -> Button:
    say = ui.say
    advice = say("Crack this code, and then share it as your challenge.")
    return ui.button("next", say("Answer with a new code"), lambda m: another(m).tell(advice))


def _verdict(
    say: Wording, yours: Review, theirs: Review, name: str, record: Record, friend: Challenger
) -> str:
    had_help = record.assisted or record.practice
    return sentences(
        _choices(say, yours, theirs, name, is_fair=not (had_help or friend.helped)),
        _luck(say, yours, theirs, name),
        say("You had hints, or knew the secret.") if had_help else "",
        say("{name} had hints, or knew the secret.", name=name) if friend.helped else "",
        "" if yours.exact and theirs.exact else say("On this board, some scores are estimates."),
    )


def _choices(say: Wording, yours: Review, theirs: Review, name: str, is_fair: bool) -> str:
    if yours.score is None or theirs.score is None:
        if yours.status is Status.WON:
            return say("Only you cracked it.")
        if theirs.status is Status.WON:
            return say("{name} cracked it, and you did not.", name=name)
        return say("Neither of you cracked it.")
    if not is_fair:
        return say("You both cracked it.")
    if yours.score == theirs.score:
        return say("You chose equally well.")
    if yours.score > theirs.score:
        return say("You chose better.")
    return say("{name} chose better.", name=name)


def _luck(say: Wording, yours: Review, theirs: Review, name: str) -> str:
    lead = (yours.luck or 0) - (theirs.luck or 0)
    if abs(lead) < _EVEN_LUCK:
        return say("Your luck was even.")
    return say("You were luckier.") if lead > 0 else say("{name} was luckier.", name=name)


def _tables(say: Wording, yours: Review, theirs: Review, friend: str) -> Iterator[Block]:
    you, left = say("You"), say("Codes")
    totals = tuple(
        TableLine((Cell(name), *map(Cell, _totals(say, review))))
        for name, review in ((you, yours), (friend, theirs))
    )
    yield Table("totals", say("Results"), ("", say("Rows"), say("Score"), say("Luck")), totals)
    lines = tuple(
        TableLine((Cell(str(number)), *_cells(say, own), *_cells(say, other)))
        for number, (own, other) in enumerate(zip_longest(yours.rows, theirs.rows), 1)
    )
    yield Table("both-games", say("Both games"), ("", you, left, friend, left), lines)
    yield Text(say("Codes: how many still fitted after that row’s marks."), "small")


def _totals(say: Wording, review: Review) -> tuple[str, str, str]:
    luck = ("" if review.exact else "≈") + say.signed(review.luck or 0)
    if review.status is not Status.WON:
        return "–", "–", luck
    return str(len(review.rows)), score_figure(review), luck


def _cells(say: Wording, row: ReviewedRow | None) -> tuple[Cell, Cell]:
    if not row:
        return Cell(""), Cell("")
    is_win = row.marks.black == len(row.guess)
    left = Cell(say("solved"), "good") if is_win else Cell(say.whole(row.codes_after))
    return Cell(picture(say, row.guess, row.marks).name, pegs=row.guess), left
