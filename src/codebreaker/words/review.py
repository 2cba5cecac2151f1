"""A review, for someone who has never heard of expected values."""

from typing import NamedTuple

from codebreaker.coach.review import Grade, Review, ReviewedRow
from codebreaker.core.position import Status
from codebreaker.words.hints import mean_text
from codebreaker.words.language import _, decimal, ngettext, signed, whole
from codebreaker.words.pegs import rows_text


class Cells(NamedTuple):
    """One line of the review's table."""

    codes: str
    choice: str
    luck: str


def headings(review: Review) -> Cells:
    return Cells(_("Codes left"), _("Choice"), _("Luck") if review.with_luck else "")


def cells(row: ReviewedRow) -> Cells:
    about = "" if row.exact else "≈"
    is_solved = row.marks.black == len(row.guess)
    codes = _("solved") if is_solved else f"{whole(row.codes_before)} → {whole(row.codes_after)}"
    star = "★ " if row.grade is Grade.PERFECT else ""
    loss = f"  {about}−{_amount(row.loss)}" if row.loss > 0 else ""
    luck = "" if row.luck is None else about + signed(row.luck) if round(row.luck, 2) else "–"
    return Cells(codes, f"{star}{_grade_name(row.grade)}{loss}", luck)


def _amount(guesses: float) -> str:
    """With a third place where two would show nothing lost."""
    return decimal(max(guesses, 0.001), 2 if guesses >= 0.005 else 3)


def _grade_name(grade: Grade) -> str:
    return {
        Grade.PERFECT: _("Perfect"),
        Grade.GOOD: _("Good"),
        Grade.FAIR: _("Fair"),
        Grade.MISTAKE: _("Mistake"),
        Grade.BLUNDER: _("Blunder"),
    }[grade]


def par_text(review: Review) -> str:
    par = mean_text(review.par, review.exact)
    return _("Par: perfect play needs {guesses} guesses on average.", guesses=par)


def sum_text(review: Review) -> str:
    par, choices, marks, total = review.rounded_sum
    amount = decimal(abs(marks))
    if not review.with_luck:
        sign = "−" if marks < 0 else "+"
        dealt = _("{sign} {amount} for the adversary’s replies", sign=sign, amount=amount)
    elif marks < 0:
        dealt = _("− {amount} saved by luck", amount=amount)
    else:
        dealt = _("+ {amount} lost to luck", amount=amount)
    played = len(review.rows)
    if review.status is Status.WON:
        outcome = ngettext("{n} guess", "{n} guesses", played)
    else:
        outcome = _(
            "{played} played + {more} still needed", played=played, more=decimal(total - played)
        )
    sentence = _(
        "Par {par} + {choices} lost to choices {luck} = {outcome}",
        par=decimal(par),
        choices=decimal(choices),
        luck=dealt,
        outcome=outcome,
    )
    return sentence if review.exact else _("{sentence} (estimated)", sentence=sentence)


def lesson_text(row: ReviewedRow) -> str:
    sentences = [_choice_text(row)]
    if row.contradicts:
        earlier = rows_text(row.contradicts)
        sentences.append(_("It could not be the secret: it contradicts {rows}.", rows=earlier))
    if row.luck and round(row.luck, 2):
        amount = _estimated(decimal(abs(row.luck)), row)
        sentences.append(
            _("Lucky marks saved you {guesses}.", guesses=amount)
            if row.luck > 0
            else _("Unlucky marks cost you {guesses}.", guesses=amount)
        )
    return " ".join(sentences)


def _choice_text(row: ReviewedRow) -> str:
    number, loss = row.number, _estimated(_amount(row.loss), row)
    if row.wasted_last_attempt:
        return _("Row {number} was the last chance to win.", number=number)
    if row.grade is Grade.PERFECT:
        return _("Row {number} was a perfect choice.", number=number)
    if row.loss <= 0:
        return _("Row {number} was as good as any that the coach found.", number=number)
    if row.codes_before == 1:
        return _(
            "Row {number} cost {loss} guesses: only one code fitted.", number=number, loss=loss
        )
    return _(
        "Row {number} cost {loss} guesses: another row would have narrowed the codes down faster.",
        number=number,
        loss=loss,
    )


def _estimated(figure: str, row: ReviewedRow) -> str:
    return figure if row.exact else _("an estimated {guesses}", guesses=figure)
