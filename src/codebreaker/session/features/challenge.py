"""A finished game beside that of the friend whose challenge it answers."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from codebreaker.coach.questions import ReviewGame
from codebreaker.coach.review import Review, ReviewedRow
from codebreaker.core.position import Status
from codebreaker.core.record import Record
from codebreaker.play.game import Game
from codebreaker.session.features.ending import streak_figure
from codebreaker.session.features.game import game_of
from codebreaker.session.model import Model
from codebreaker.session.scenes import Scene
from codebreaker.session.screen import Block, Cell, Figure, Figures, Panel, Table, TableLine, Text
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


def what_to_beat(say: Wording, record: Record) -> str:
    name, rows = _name(say, record), _their_rows(record)
    if not rows:
        return say("{name} did not crack this code. Can you?", name=name)
    return say.plural(
        "{name} cracked this code in {n} row. Can you match that?",
        "{name} cracked this code in {n} rows. Can you beat that?",
        rows,
        name=name,
    )


def _name(say: Wording, record: Record) -> str:
    """It always begins its sentence."""
    return (record.challenger and record.challenger.name) or say("Your friend")


def _their_rows(record: Record) -> int | None:
    """None unless the friend won."""
    position = record.challenger.position(record.setup) if record.challenger else None
    return len(position.rows) if position and position.status is Status.WON else None


def result_blocks(ui: Ui, game: Game, yours: Review | None) -> tuple[Block, ...]:
    """Who won is known at once. Who chose better waits for both reviews."""
    say, record, name = ui.say, game.record, _name(ui.say, game.record)
    own, other = record.guesses if game.position.status is Status.WON else None, _their_rows(record)
    winner, theirs = _who_won(say, own, other, name), _their_review(ui, record)
    choices = _choices(say, yours, theirs, name) if yours and theirs else ""
    ui.announce(verdict := sentences(winner, _help(say, record, name) or choices))
    figures = (
        Figure("your-rows", str(own or "–"), say("You")),
        Figure("their-rows", str(other or "–"), name),
    )
    return Text(verdict, "lead", "verdict"), Figures((*figures, *streak_figure(ui, game)))


def _who_won(say: Wording, own: int | None, other: int | None, name: str) -> str:
    if not (own or other):
        return say("Neither of you cracked it.")
    if own == other:
        return say("A draw.")
    return say("You win.") if own and own < (other or own + 1) else say("{name} wins.", name=name)


def _help(say: Wording, record: Record, name: str) -> str:
    yours, theirs = (
        record.assisted or record.practice,
        record.challenger and record.challenger.helped,
    )
    if yours and theirs:
        return say("You both had help.")
    if yours:
        return say("You had hints, or knew the secret.")
    return say("{name} had hints, or knew the secret.", name=name) if theirs else ""


def _choices(say: Wording, yours: Review, theirs: Review, name: str) -> str:
    if yours.score is None or theirs.score is None:
        return ""
    if yours.score == theirs.score:
        return say("You chose equally well.")
    if yours.score > theirs.score:
        return say("You chose better.")
    return say("{name} chose better.", name=name)


def show_comparison(model: Model) -> Model:
    return model.show_dialog(Comparison())


@dataclass(frozen=True)
class Comparison(Scene):
    def view(self, ui: Ui) -> Panel:
        say, game = ui.say, game_of(ui.model)
        yours, theirs = ui.ask(game.review_question), _their_review(ui, game.record)
        if not (yours and theirs):
            return Panel("comparison", say("Both games"), (Text(ui.thinking(), "muted"),))
        name, is_exact = _name(say, game.record), yours.exact and theirs.exact
        told = sentences(
            _help(say, game.record, name) or _choices(say, yours, theirs, name),
            _luck(say, yours, theirs, name),
            "" if is_exact else say("On this board, some scores are estimates."),
        )
        blocks = Text(told, "strong", "compared"), *_tables(say, yours, theirs, name)
        return Panel("comparison", say("Both games"), blocks)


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
