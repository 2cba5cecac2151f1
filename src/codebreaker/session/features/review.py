"""The review: a badge on every row, and one short card at a time. The last is the lesson."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from codebreaker.coach.habits import Habit
from codebreaker.coach.questions import FreshSecret
from codebreaker.coach.review import Grade, Review, ReviewedRow
from codebreaker.core.colours import Code
from codebreaker.core.errors import IllegalMoveError
from codebreaker.core.message import Message
from codebreaker.core.setup import Mode
from codebreaker.core.text import parse_number
from codebreaker.play.cards import practisable_rows
from codebreaker.play.request import Request
from codebreaker.play.starting import fresh_game
from codebreaker.session import registry
from codebreaker.session.features.game import game_of
from codebreaker.session.features.reasoning import Reasoning
from codebreaker.session.features.review_figures import ReviewFigures, whole_review
from codebreaker.session.features.starting import begin
from codebreaker.session.features.verdicts import fault_lights
from codebreaker.session.model import Model
from codebreaker.session.scenes import Lights, Scene
from codebreaker.session.screen import (
    Badge,
    Block,
    Button,
    Buttons,
    Card,
    Panel,
    Pictures,
    Sign,
    Text,
    Tone,
)
from codebreaker.session.spots import Spot
from codebreaker.session.ui import Ui, picture, text
from codebreaker.words import review as words
from codebreaker.words.lessons import lesson_text, lesson_title, why_text
from codebreaker.words.wording import joined

_BADGES: dict[Grade, tuple[Sign, Tone]] = {
    Grade.PERFECT: ("star", "good"),
    Grade.GOOD: ("tick", "good"),
    Grade.FAIR: ("alert", "caution"),
    Grade.MISTAKE: ("query", "bad"),
    Grade.BLUNDER: ("cross", "bad"),
    Grade.HINTED: ("hint", "accent"),
}
# So few codes are shown as pegs on the card itself.
_CODES_SHOWN = 4


def show(model: Model) -> Model:
    game = game_of(model)
    if game.mode is Mode.PUZZLE:
        return model.toggle_panel(Reasoning(game.record.rows, game.record.given))
    return model.toggle_panel(ReviewPanel())


def typed_retry(model: Model, row: str) -> Model:
    return retry(parse_number(row), model)


def retry(number: int, model: Model) -> Model:
    """Play on from before this row, against a fresh secret that fits the rows so far."""
    if number > len(model.play.position.rows):
        raise IllegalMoveError(Message("This game cannot be retried from row {row}.", row=number))
    position = model.play.position.before_row(number)
    given = partial(replace, rows=position.rows, given=len(position.rows))

    def set_out(model: Model, secret: Code) -> Model:
        request = Request(rules=position.rules, strict=position.strict, secret=secret)
        return model.store(lambda games: given(fresh_game(request, games, model.sources)), begin)

    return model.wait_for(FreshSecret(position, model.sources.random_below(2**32)), set_out)


@dataclass(frozen=True)
class ReviewPanel(Scene):
    action = "review"
    # A row's number, or one more than the last for the lesson. It opens on the costliest row.
    number: int | None = None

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
        has_score = review.score is not None
        ui.title(title, say("Score {score}", score=words.score_figure(review)) * has_score)
        ui.point(Lights(badges={row.number: _badge(ui, row) for row in review.rows}))
        first, last = review.rows[0].number, review.rows[-1].number + 1
        number = min(self.number or (review.costliest_row or review.rows[0]).number, last)
        if number < last:
            row = review.rows[number - first]
            title = joined(say("Row {number}", number=number), words.grade_name(say, row.grade))
            blocks, doing = tuple(_row_blocks(ui, row)), tuple(_for_row(ui, row))
        else:
            title, blocks, doing = (
                say("To take away"),
                tuple(_lesson(ui, review)),
                tuple(_for_game(ui, review)),
            )
        ui.announce(card := Card(blocks, f"review-{number}"))
        figures = partial(Model.push_dialog, dialog=ReviewFigures(number))
        links = [ui.button("figures", say("Figures"), figures, "link")]
        if number < last:
            explore = partial(registry.solver.explore_row, number)
            links.append(ui.button("what-if", say("What if"), explore, "link"))
        back, on = (self.changing(number=number + step) for step in (-1, 1))
        buttons = (
            ui.button("review-back", "‹", back, enabled=number > first, name=say("Back")),
            *doing,
            ui.button("review-next", "›", on, "primary", enabled=number < last, name=say("Next")),
        )
        return Panel("review-panel", title, (card, Buttons(tuple(links))), buttons, latest=card.id)


def _badge(ui: Ui, row: ReviewedRow) -> Badge:
    return Badge(*_BADGES[row.grade], words.grade_name(ui.say, row.grade))


def _row_blocks(ui: Ui, row: ReviewedRow) -> Iterator[Block]:
    say = ui.say
    ui.point(fault_lights(say, row, ui.model.play.position.rows))
    yield text(say, why_text(say, row), id="why")
    if 1 < len(row.candidates) <= _CODES_SHOWN:
        yield Text(say("Before this row, these codes fitted:"), "small")
        yield Pictures(tuple(picture(say, code) for code in row.candidates))
    if row.had_a_better and not row.hinted and row.grade is not Grade.GOOD:
        yield Pictures((picture(say, row.best_guess, caption=say("Better")),))


def _for_row(ui: Ui, row: ReviewedRow) -> Iterator[Button]:
    if game_of(ui.model).can_retry:
        yield ui.button("retry", ui.say("Try it again"), partial(retry, row.number))


def _lesson(ui: Ui, review: Review) -> Iterator[Block]:
    say, lesson = ui.say, review.lesson
    assert lesson
    is_habit = isinstance(lesson.kind, Habit)
    ui.point(Lights(dict.fromkeys(lesson.rows, "caution" if is_habit else "good")))
    yield Text(lesson_title(say, lesson), "heading")
    yield text(say, lesson_text(say, review), id="lesson")
    if review.score is None and 0 < len(review.candidates) <= _CODES_SHOWN:
        yield Text(say("At the end, these codes fitted:"), "small")
        yield Pictures(tuple(picture(say, code) for code in review.candidates))


def _for_game(ui: Ui, review: Review) -> Iterator[Button]:
    if review.lesson and isinstance(review.lesson.kind, Habit):
        yield registry.learn.lesson_link(ui, review.lesson.kind)
    if practisable_rows(game_of(ui.model).record):
        yield ui.button("practise", ui.say("Practise it"), registry.practice.practise_game)
