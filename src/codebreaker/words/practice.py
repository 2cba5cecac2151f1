"""Practice: what is asked, and how the player did."""

from codebreaker.coach.habits import Habit
from codebreaker.coach.reasoning.steps import Claim
from codebreaker.coach.review import JudgedGuess
from codebreaker.words.language import _, decimal, ngettext, sentences
from codebreaker.words.lessons import habit_advice, habit_name, why_text
from codebreaker.words.reasoning import claim_text
from codebreaker.words.review import grade_text


def due_text(count: int) -> str:
    if not count:
        return _("Positions where it is easy to slip")
    return ngettext("{n} position from your games", "{n} positions from your games", count)


def progress(number: int, length: int) -> str:
    return _("Practice: {number} of {length}", number=number, length=length)


def task(is_own: bool, habit: Habit | None) -> str:
    if is_own:
        origin = _("You met this position before, in other colours and holes, and it cost you.")
    elif habit:
        origin = _("Watch out for this habit: {habit}.", habit=habit_name(habit))
    else:
        origin = _("The row that first comes to mind here is often a poor one.")
    return sentences(origin, _("Which row would you play next?"))


def verdict_title(judged: JudgedGuess) -> str:
    grade = grade_text(judged.grade)
    if judged.loss < 0.005 or judged.is_last_attempt:
        return grade
    loss = (
        decimal(judged.loss)
        if judged.exact
        else _("about {number}", number=decimal(judged.loss, 1))
    )
    return _("{grade}: it costs {loss} guesses", grade=grade, loss=loss)


def verdict_text(judged: JudgedGuess) -> str:
    advice = habit_advice(judged.fault.habit) if judged.fault and not judged.is_good else ""
    return sentences(why_text(judged), advice)


def drill_verdict(chosen: Claim, answer: Claim) -> str:
    if chosen == answer:
        return _("Right: {claim}.", claim=claim_text(answer))
    return _("The rows do not prove that. The answer: {claim}.", claim=claim_text(answer))


def round_result(right: int, length: int) -> str:
    return _("Round over. Right at the first try: {right} of {length}.", right=right, length=length)
