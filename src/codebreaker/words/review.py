"""A review's grades and figures. What they teach is in lessons.py."""

from codebreaker.coach.review import Grade, Review, ReviewedRow
from codebreaker.core.position import Status
from codebreaker.words.hints import mean_text
from codebreaker.words.language import _, decimal, ngettext, signed, whole


def grade_text(grade: Grade) -> str:
    """With a sign, so that grades differ by more than colour."""
    return {
        Grade.PERFECT: "★ " + _("Perfect"),
        Grade.GOOD: "✓ " + _("Good"),
        Grade.FAIR: "○ " + _("Fair"),
        Grade.MISTAKE: "? " + _("Mistake"),
        Grade.BLUNDER: "?? " + _("Blunder"),
        Grade.HINTED: "→ " + _("From a hint"),
    }[grade]


def score_figure(review: Review) -> str:
    return _marked(str(review.score), review.exact)


def score_meaning() -> str:
    return _("100 is perfect play. Luck does not change the score.")


def codes_text(row: ReviewedRow) -> str:
    is_solved = row.marks.black == len(row.guess)
    return _("solved") if is_solved else f"{whole(row.codes_before)} → {whole(row.codes_after)}"


def loss_figure(row: ReviewedRow) -> str:
    """With a third place where two would show nothing lost."""
    if row.loss <= 0:
        return "–"
    return _marked(decimal(max(row.loss, 0.001), 2 if row.loss >= 0.005 else 3), row.exact)


def luck_figure(row: ReviewedRow) -> str:
    return _marked(signed(row.luck), row.exact) if row.luck and round(row.luck, 2) else "–"


def luck_in_all(review: Review) -> tuple[str, str]:
    """The figure, and what it counts."""
    luck = review.luck or 0
    label = _("rows of bad luck") if luck < 0 else _("rows saved by luck")
    return _marked(decimal(abs(luck), 1), review.exact), label


def _marked(figure: str, exact: bool) -> str:
    return figure if exact else f"≈{figure}"


def par_text(review: Review) -> str:
    par = mean_text(review.par, review.exact)
    if review.with_luck:
        return _("Par: perfect play needs {guesses} guesses on average.", guesses=par)
    return _("Par: against the adversary, perfect play needs {guesses} guesses.", guesses=par)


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
