"""A review, in English."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from codebreaker.cli.coach_text import listed, rows_text
from codebreaker.coach.review import Grade, Review, ReviewedRow
from codebreaker.core.position import Status

_STYLES = {
    Grade.PERFECT: "green",
    Grade.GOOD: "cyan",
    Grade.FAIR: "yellow",
    Grade.MISTAKE: "red",
    Grade.BLUNDER: "bold red",
}


def review_text(review: Review) -> RenderableType:
    """The table, what can be learnt from it, and the sum. Print it on a Rich console."""
    paragraphs = (_lessons(review), _summary(review), _key(review))
    texts = [Text("\n".join(("", *lines))) for lines in map(list, paragraphs) if lines]
    return Group(_table(review) if review.rows else Text("No row was played."), *texts)


def _table(review: Review) -> Table:
    luck = ["Luck"] if review.with_luck else []
    table = Table(box=None, pad_edge=False)
    for heading in ("Row", "Guess", "Marks", "Codes left", "Choice", "Cost", *luck, "Best row"):
        is_number = heading in ("Row", "Cost", "Luck")
        table.add_column(heading, justify="right" if is_number else "left", overflow="fold")
    for row in review.rows:
        about = "" if row.exact else "~"
        table.add_row(
            str(row.number),
            row.guess,
            str(row.marks),
            f"{row.codes_before:,} > {row.codes_after:,}",
            Text(row.grade.capitalize(), _STYLES[row.grade]),
            f"{about}{row.loss:.2f}" if row.loss else "",
            *([] if row.luck is None else [f"{about}{row.luck:+z.2f}"]),
            "" if row.best_guess == row.guess else row.best_guess,
        )
    return table


def _lessons(review: Review) -> Iterator[str]:
    if costliest := review.costliest_row:
        yield _cost_text(costliest)
    for row in review.rows:
        if row.contradicts:
            earlier = rows_text(row.contradicts)
            yield f"Row {row.number} could not be the secret: it contradicted {earlier}."
    if few := next((row for row in review.rows if len(row.candidates) > 1), None):
        yield f"Before row {few.number}, only {listed(few.candidates)} still fitted."
    if review.status is not Status.WON and review.candidates:
        yield f"At the end, only {listed(review.candidates)} still fitted."


def _cost_text(row: ReviewedRow) -> str:
    if row.wasted_last_attempt:
        return f"Row {row.number} was the last chance, and {row.best_guess} could have won."
    if row.codes_before == 1:
        reason = f"only {row.best_guess} still fitted"
    elif row.contradicts and row.best_guess in row.candidates:
        reason = f"{row.best_guess} could have won at once"
    else:
        reason = f"{row.best_guess} would have narrowed the codes down better"
    about = "" if row.exact else "about "
    return f"Row {row.number} cost most, {about}{row.loss:.2f} guesses: {reason}."


def _summary(review: Review) -> Iterator[str]:
    par, choices, marks, total = review.rounded_sum
    if review.with_luck:
        dealt = f"+ {marks} lost to luck" if marks >= 0 else f"- {-marks} saved by luck"
    else:
        dealt = f"{'+' if marks >= 0 else '-'} {abs(marks)} for the adversary's replies"
    played = len(review.rows)
    if review.status is Status.WON:
        outcome = f"{played} {'guess' if played == 1 else 'guesses'}"
    else:
        outcome = f"{played} played + {total - played} still needed"
    estimated = "" if review.exact else " (estimated)"
    yield f"Par {par} + {choices} lost to choices {dealt} = {outcome}{estimated}."


def _key(review: Review) -> Iterator[str]:
    yield "Par is how many guesses a perfect player needs, on average."
    if review.rows:
        yield "Cost is how many guesses your choice added, on average, over the best row."
    if review.rows and review.with_luck:
        yield "Luck is how many the marks saved you (+) or added (-), through no skill of yours."
    if not all(row.exact for row in review.rows):
        yield "~ marks an estimate: that position is too large to work out exactly."
