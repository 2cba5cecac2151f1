"""A review's grades and figures. What they teach is in lessons.py."""

from codebreaker.coach.review import Grade, Review, ReviewedRow
from codebreaker.core.position import Status
from codebreaker.words.hints import mean_text
from codebreaker.words.wording import Wording


def grade_name(say: Wording, grade: Grade) -> str:
    return {
        Grade.PERFECT: say("Perfect"),
        Grade.GOOD: say("Good"),
        Grade.FAIR: say("Fair"),
        Grade.MISTAKE: say("Mistake"),
        Grade.BLUNDER: say("Blunder"),
        Grade.HINTED: say("From a hint"),
    }[grade]


def grade_text(say: Wording, grade: Grade) -> str:
    """With a sign, so that grades differ by more than colour."""
    sign = dict(zip(Grade, ("★", "✓", "○", "?", "??", "→"), strict=True))[grade]
    return f"{sign} {grade_name(say, grade)}"


def par_figure(say: Wording, review: Review) -> str:
    par = round(float(review.par), 1)
    return _marked(say.decimal(par, 0 if par.is_integer() else 1), review.exact)


def score_figure(review: Review) -> str:
    return _marked(str(review.score), review.exact)


def score_meaning(say: Wording) -> str:
    return say(
        "The score measures your choices: 100 means that no row could have been better. "
        "A short game has fewer choices to measure."
    )


def codes_text(say: Wording, row: ReviewedRow) -> str:
    is_solved = row.marks.black == len(row.guess)
    return (
        say("solved")
        if is_solved
        else f"{say.whole(row.codes_before)} → {say.whole(row.codes_after)}"
    )


def loss_figure(say: Wording, row: ReviewedRow) -> str:
    """With a third place where two would show nothing lost."""
    if row.loss <= 0:
        return "–"
    return _marked(say.decimal(max(row.loss, 0.001), 2 if row.loss >= 0.005 else 3), row.exact)


def luck_figure(say: Wording, row: ReviewedRow) -> str:
    return _marked(say.signed(row.luck), row.exact) if row.luck and round(row.luck, 2) else "–"


def _marked(figure: str, exact: bool) -> str:
    return figure if exact else f"≈{figure}"


def par_text(say: Wording, review: Review) -> str:
    par = mean_text(say, review.par, review.exact)
    if review.with_luck:
        return say("Par: perfect play needs {guesses} guesses on average.", guesses=par)
    return say("Par: against the adversary, perfect play needs {guesses} guesses.", guesses=par)


def sum_text(say: Wording, review: Review) -> str:
    par, choices, marks, total = review.rounded_sum
    amount = say.decimal(abs(marks))
    if not review.with_luck:
        sign = "−" if marks < 0 else "+"
        dealt = say("{sign} {amount} for the adversary’s replies", sign=sign, amount=amount)
    elif marks < 0:
        dealt = say("− {amount} saved by luck", amount=amount)
    else:
        dealt = say("+ {amount} lost to luck", amount=amount)
    played = len(review.rows)
    if review.status is Status.WON:
        outcome = say.plural("{n} guess", "{n} guesses", played)
    else:
        outcome = say(
            "{played} played + {more} still needed", played=played, more=say.decimal(total - played)
        )
    sentence = say(
        "Par {par} + {choices} lost to choices {luck} = {outcome}",
        par=say.decimal(par),
        choices=say.decimal(choices),
        luck=dealt,
        outcome=outcome,
    )
    return sentence if review.exact else say("{sentence} (estimated)", sentence=sentence)
