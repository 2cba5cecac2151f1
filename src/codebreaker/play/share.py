"""A game as text to paste: the marks, and never a colour.

It goes to other people, whose language we do not know, so it is the same in every language.
"""

from codebreaker.core.game_id import format_id
from codebreaker.core.marks import Marks
from codebreaker.core.position import Status
from codebreaker.core.record import Record
from codebreaker.core.rules import ORIGINAL
from codebreaker.core.setup import Mode


def share_text(record: Record) -> str:
    setup, rules = record.setup, record.rules
    score = {Status.WON: str(record.guesses), Status.PLAYING: "?"}.get(record.position.status, "X")
    facts = (fact for fact in english_facts(record) if fact != ORIGINAL.title)
    lines = [" · ".join((f"Code Breaker {score}/{rules.attempts - record.given}", *facts))]
    lines += [_marks_line(row.marks, rules.pegs) for row in record.rows[record.given :]]
    if not record.daily and setup.mode is not Mode.KEEPER:
        lines.append(f"Game {format_id(setup)}")
    return "\n".join(lines)


def english_facts(record: Record) -> list[str]:
    """What kind of game it is, in a word or two for each fact."""
    setup = record.setup
    facts = (
        record.daily and f"daily {record.daily}",
        setup.level and f"{setup.level} puzzle",
        setup.mode in (Mode.ADVERSARY, Mode.KEEPER) and setup.mode,
        setup.rules.title,
        setup.strict and "strict",
        record.assisted and "assisted",
        record.practice and "practice",
    )
    return [str(fact) for fact in facts if fact]


def _marks_line(marks: Marks, pegs: int) -> str:
    return ("⚫" * marks.black + "⚪" * marks.white).ljust(pegs, "\N{HEAVY MINUS SIGN}")
