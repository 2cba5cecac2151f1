"""A game as text to paste: the marks, and never a colour."""

from codebreaker.core.game_id import format_id
from codebreaker.core.marks import Marks
from codebreaker.core.position import Status
from codebreaker.core.record import Record
from codebreaker.core.setup import Mode
from codebreaker.core.version import NAME
from codebreaker.words.kinds import caption, joined
from codebreaker.words.language import _


def share_text(record: Record, link: str = "") -> str:
    """The link, if there is one, takes the place of the game's ID."""
    setup, rules = record.setup, record.rules
    used = {Status.WON: str(record.guesses), Status.PLAYING: "?"}.get(record.position.status, "X")
    result = f"{NAME} {used}/{rules.attempts - record.given}"
    lines = [joined(result, caption(record))]
    lines += [_marks_line(row.marks, rules.pegs) for row in record.rows[record.given :]]
    if setup.mode is not Mode.KEEPER and (link or not record.daily):
        lines.append(link or _("Game {id}", id=format_id(setup)))
    return "\n".join(lines)


def _marks_line(marks: Marks, pegs: int) -> str:
    return ("⚫" * marks.black + "⚪" * marks.white).ljust(pegs, "\N{HEAVY MINUS SIGN}")
