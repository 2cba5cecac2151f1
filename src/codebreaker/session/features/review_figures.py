"""A review's counts, charts and sums, one tap down. A terminal has the whole review at once."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import log

from codebreaker.coach.answers import Run
from codebreaker.coach.questions import Race
from codebreaker.coach.review import Review, ReviewedRow
from codebreaker.core.marks import Marks
from codebreaker.core.position import Status
from codebreaker.play.game import Game
from codebreaker.session.features.game import game_of
from codebreaker.session.features.verdicts import best_row_blocks, split_charts
from codebreaker.session.model import Model
from codebreaker.session.scenes import Scene
from codebreaker.session.screen import (
    Block,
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
)
from codebreaker.session.ui import Ui, picture, text
from codebreaker.words import review as words
from codebreaker.words.kinds import opponent_name
from codebreaker.words.lessons import lesson_text, lesson_title, why_text
from codebreaker.words.pegs import code_pegs, labels
from codebreaker.words.wording import Wording, sentences


@dataclass(frozen=True)
class ReviewFigures(Scene):
    # Of the row whose figures come first, if there is such a row.
    number: int

    def applies(self, model: Model) -> bool:
        return "review" in model.activity.actions(model)

    def view(self, ui: Ui) -> Panel:
        say, game = ui.say, game_of(ui.model)
        blocks: tuple[Block, ...]
        if (review := ui.ask(game.review_question)) and review.rows:
            own = (
                Card(tuple(_of_row(say, row))) for row in review.rows if row.number == self.number
            )
            whole = *_score(say, review), *_sums(say, review), *_chart(say, review)
            blocks = (*own, *whole, *_left_at_the_end(say, review), *_race(ui, game))
        else:
            blocks = (Text(ui.thinking(), "muted"),)
        return Panel("figures-dialog", say("Figures"), blocks)


def _of_row(say: Wording, row: ReviewedRow) -> Iterator[Block]:
    yield Text(say("Row {number}", number=row.number), "heading")
    yield Pictures((picture(say, row.guess, row.marks),))
    if row.had_a_better:
        yield from best_row_blocks(say, row)
    yield from split_charts(say, row)
    if len(row.candidates) > 1:
        yield Text(say("Before this row, these codes fitted:"), "small")
        yield Pictures(tuple(picture(say, code) for code in row.candidates))


def whole_review(
    say: Wording, review: Review, write_marks: Callable[[Marks], str] = str
) -> Iterator[Block]:
    """Everything at once, for a terminal."""
    yield from _score(say, review)
    yield from _lesson_card(say, review)
    for row in review.rows:
        best = say("The best row was {code}.", code=code_pegs(row.best_guess))
        played = f"{labels(say, row.guess)}={write_marks(row.marks)}"
        yield Text(f"{row.number}. {played}  {words.grade_text(say, row.grade)}", "strong")
        yield text(say, sentences(why_text(say, row), best * (row.had_a_better and not row.hinted)))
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


def _lesson_card(say: Wording, review: Review) -> Iterator[Card]:
    if review.lesson:
        title = Text(lesson_title(say, review.lesson), "heading")
        yield Card((title, text(say, lesson_text(say, review), id="lesson")))


def _race(ui: Ui, game: Game) -> Iterator[Block]:
    """How each opponent would have done on the secret that the player found."""
    say, record = ui.say, game.record
    if game.position.status is not Status.WON or not game.can_retry:
        return
    if runs := ui.ask(Race(game.position.before_row(record.given + 1), record.rows[-1].guess)):
        title = say("On the same secret")
        lines = tuple(TableLine(tuple(map(Cell, _run(say, run, record.guesses)))) for run in runs)
        yield from (Text(title, "small"), Table("race", title, (), lines))


def _run(say: Wording, run: Run, guesses: int) -> tuple[str, str, str]:
    name, rows = opponent_name(say, run.opponent), len(run.rows)
    if not run.is_won:
        return name, say("Not cracked"), say("You win")
    verdict = (
        say("You win") if guesses < rows else say("A draw") if guesses == rows else say("You lose")
    )
    return name, say.plural("{n} guess", "{n} guesses", rows), verdict
