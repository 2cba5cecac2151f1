"""A whole review on one page."""

from collections.abc import Iterator

from codebreaker.coach.review import Review, ReviewedRow
from codebreaker.core.position import Status
from codebreaker.session.controls import text
from codebreaker.session.screen import Block, Cell, Table, TableLine
from codebreaker.words import review as words
from codebreaker.words.language import listed
from codebreaker.words.lessons import lesson_text, why_text
from codebreaker.words.pegs import code_text


def review_blocks(review: Review) -> Iterator[Block]:
    if review.score is not None:
        yield text(f"Score {review.score}", "strong")
    if review.lesson:
        yield text(lesson_text(review))
    yield text(words.par_text(review))
    if not review.rows:
        return
    headings = "Row", "Guess", "Marks", *filter(None, words.headings(review)), "Best row"
    yield Table("review-rows", "Review", headings, tuple(map(_line, review.rows)))
    for row in review.rows:
        if row.loss > 0 or row.contradicts or row.wasted_last_attempt:
            yield text(f"Row {row.number}: {why_text(row)}")
    if few := next((row for row in review.rows if len(row.candidates) > 1), None):
        yield text(f"Before row {few.number}, only {listed(few.candidates)} still fitted.")
    if review.status is not Status.WON and review.candidates:
        yield text(f"At the end, only {listed(review.candidates)} still fitted.")
    yield text(words.sum_text(review), "strong")


def _line(row: ReviewedRow) -> TableLine:
    codes, choice, luck = words.cells(row)
    best = "" if row.best_guess == row.guess else row.best_guess
    cells = (
        Cell(str(row.number)),
        Cell(code_text(row.guess), pegs=row.guess),
        Cell(str(row.marks)),
        Cell(codes),
        Cell(choice, "caution" if row.loss > 0 else "good"),
        *([Cell(luck)] if luck else []),
        Cell(code_text(best), pegs=best),
    )
    return TableLine(cells)
