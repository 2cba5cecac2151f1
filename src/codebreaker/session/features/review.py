"""The review: one score and one lesson, then a line for each row, and the sums one click down."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from math import log

from codebreaker.coach.questions import FreshSecret
from codebreaker.coach.review import Grade, Review, ReviewedRow
from codebreaker.core.colours import Code
from codebreaker.core.errors import IllegalMoveError
from codebreaker.core.marks import Marks
from codebreaker.core.message import Message
from codebreaker.core.position import Status
from codebreaker.core.setup import Mode
from codebreaker.core.text import parse_number
from codebreaker.play.request import Request
from codebreaker.play.starting import fresh_game
from codebreaker.session.features.game import game_of
from codebreaker.session.features.reasoning import Reasoning
from codebreaker.session.features.starting import begin
from codebreaker.session.features.verdicts import best_row_blocks, fault_lights, split_charts
from codebreaker.session.model import Model
from codebreaker.session.scenes import Scene
from codebreaker.session.screen import (
    Block,
    Button,
    Buttons,
    Card,
    Cell,
    Chart,
    Figure,
    Figures,
    Panel,
    Pictures,
    Point,
    Table,
    TableLine,
    Text,
    Tone,
)
from codebreaker.session.spots import Spot
from codebreaker.session.ui import Ui, picture, text
from codebreaker.words import review as words
from codebreaker.words.lessons import lesson_text, lesson_title, why_text
from codebreaker.words.pegs import code_pegs, labels, plain
from codebreaker.words.wording import Wording, sentences

_TONES: dict[Grade, Tone] = {
    Grade.PERFECT: "good",
    Grade.GOOD: "good",
    Grade.FAIR: "caution",
    Grade.MISTAKE: "bad",
    Grade.BLUNDER: "bad",
    Grade.HINTED: "",
}


def show(model: Model) -> Model:
    game = game_of(model)
    if game.mode is Mode.PUZZLE:
        return model.toggle_panel(Reasoning(game.record.rows, game.record.given))
    return model.toggle_panel(ReviewPanel())


def typed_retry(model: Model, row: str) -> Model:
    return retry(parse_number(row), model)


def retry(number: int, model: Model) -> Model:
    """Practise from before this row, against a fresh secret that fits the rows so far."""
    if number > len(model.play.position.rows):
        raise IllegalMoveError(Message("This game cannot be retried from row {row}.", row=number))
    position = model.play.position.before_row(number)
    given = partial(replace, rows=position.rows, given=len(position.rows))

    def set_out(model: Model, secret: Code) -> Model:
        request = Request(rules=position.rules, strict=position.strict, secret=secret)
        return model.store(lambda games: given(fresh_game(request, games, model.sources)), begin)

    return model.wait_for(FreshSecret(position, model.sources.random_below(2**32)), set_out)


def lesson_card(say: Wording, review: Review) -> Iterator[Card]:
    if review.lesson:
        title = Text(lesson_title(say, review.lesson), "heading")
        yield Card((title, text(say, lesson_text(say, review), id="lesson")))


@dataclass(frozen=True)
class ReviewPanel(Scene):
    action = "review"
    # The row that the player has chosen, if any.
    number: int = 0
    shows_sums: bool = False
    # A better row is hidden until it is asked for, so that the player can retry first.
    best_shown: frozenset[int] = frozenset()

    def applies(self, model: Model) -> bool:
        return "review" in model.activity.actions(model)

    def press_row(self, model: Model, spot: Spot) -> Model | None:
        is_own = spot.row > game_of(model).record.given
        return self.change(model, number=spot.row) if is_own else None

    def view(self, ui: Ui) -> Panel:
        say, game = ui.say, game_of(ui.model)
        review, title = ui.ask(game.review_question), say("Review")
        if not (review and review.rows):
            said = words.par_text(say, review) if review else ui.thinking()
            return Panel("review-panel", title, (Text(said, "muted"),))
        if ui.model.platform.takes_lines:
            return Panel("review-panel", title, tuple(whole_review(say, review)))
        usual = review.costliest_row or review.rows[0]
        row = next((each for each in review.rows if each.number == self.number), usual)
        ui.point(fault_lights(say, row, game.record.rows))
        ui.announce(why_text(say, row) if self.number else lesson_text(say, review))
        lines = tuple(self._line(ui, each, each is row) for each in review.rows)
        card = Card(tuple(self._row_card(say, review, row)), f"row-{row.number}-card")
        turn, is_on = self.changing(shows_sums=not self.shows_sums), self.shows_sums
        sums = ui.button("sums", say("Par, choices and luck"), turn, "link", checked=is_on)
        blocks = (
            *_score(say, review),
            *lesson_card(say, review),
            Table("review-rows", title, (say("Row"), say("Choice"), say("Codes left")), lines),
            card,
            Buttons((sums,)),
            *([Card((*_sums(say, review), *_chart(say, review)), "sums-card")] if is_on else []),
        )
        latest = "sums-card" if is_on else card.id if self.number else ""
        return Panel("review-panel", title, blocks, tuple(self._buttons(ui, row)), latest=latest)

    def _line(self, ui: Ui, row: ReviewedRow, is_selected: bool) -> TableLine:
        say = ui.say
        grade = Cell(words.grade_text(say, row.grade), _TONES[row.grade])
        cells = Cell(str(row.number)), grade, Cell(words.codes_text(say, row))
        name = sentences(f"{row.number}: {grade.text}.", plain(say, why_text(say, row)))
        select = self.changing(number=row.number)
        return ui.line(f"review-{row.number}", cells, select, name, is_selected)

    def _row_card(self, say: Wording, review: Review, row: ReviewedRow) -> Iterator[Block]:
        yield Text(say("Row {number}", number=row.number), "heading")
        # Until a row is chosen, the lesson just above may have said it already.
        if self.number or why_text(say, row) not in lesson_text(say, review):
            yield text(say, why_text(say, row), id="why")
        if row.number in self.best_shown:
            yield from best_row_blocks(say, row)
        yield from split_charts(say, row)
        if len(row.candidates) > 1:
            yield Text(say("Before this row, these codes fitted:"), "small")
            yield Pictures(tuple(picture(say, code) for code in row.candidates))
        if row is review.rows[-1]:
            yield from _left_at_the_end(say, review)

    def _buttons(self, ui: Ui, row: ReviewedRow) -> Iterator[Button]:
        say, number = ui.say, row.number
        if game_of(ui.model).can_retry:
            label = say("Retry row {number}", number=number)
            yield ui.button("retry", label, partial(retry, number), "primary")
        if row.had_a_better and number not in self.best_shown:
            show_best = self.changing(number=number, best_shown=self.best_shown | {number})
            yield ui.button("show-best", say("Show best row"), show_best)


def whole_review(
    say: Wording, review: Review, write_marks: Callable[[Marks], str] = str
) -> Iterator[Block]:
    """Everything at once, for a terminal."""
    yield from _score(say, review)
    yield from lesson_card(say, review)
    for row in review.rows:
        best = say("The best row was {code}.", code=code_pegs(row.best_guess))
        played = f"{labels(say, row.guess)}={write_marks(row.marks)}"
        yield Text(f"{row.number}. {played}  {words.grade_text(say, row.grade)}", "strong")
        yield text(say, sentences(why_text(say, row), best * row.had_a_better))
    yield from _left_at_the_end(say, review)
    yield from _sums(say, review)


def _score(say: Wording, review: Review) -> Iterator[Block]:
    if review.score is not None:
        yield Figures((Figure("score", words.score_figure(review), say("score")),))
        yield Text(words.score_meaning(say), "small")


def _left_at_the_end(say: Wording, review: Review) -> Iterator[Block]:
    if review.status is not Status.WON and review.candidates:
        yield Text(say("At the end, these codes fitted:"), "small")
        yield Pictures(tuple(picture(say, code) for code in review.candidates))


def _sums(say: Wording, review: Review) -> Iterator[Block]:
    columns = 4 if review.with_luck else 3
    headings = say("Row"), say("Codes left"), say("Guesses lost"), say("Luck")
    writers = words.codes_text, words.loss_figure, words.luck_figure
    figures = ((str(row.number), *(write(say, row) for write in writers)) for row in review.rows)
    lines = tuple(TableLine(tuple(map(Cell, each[:columns]))) for each in figures)
    yield Text(words.par_text(say, review))
    yield Table("review-sums", say("Par, choices and luck"), headings[:columns], lines)
    yield Text(words.sum_text(say, review), id="sum")


def _chart(say: Wording, review: Review) -> Iterator[Block]:
    counts = [review.rows[0].codes_before, *(row.codes_after for row in review.rows)]
    title = say("Codes that still fit, row by row")
    points = tuple(Point(log(count), caption=say.whole(count)) for count in counts)
    yield Text(title, "small")
    yield Chart("line", f"{title}: {'; '.join(map(say.whole, counts))}", points)
