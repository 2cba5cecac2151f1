"""A game as text to paste: the marks, and never a colour."""

from codebreaker.core.game_id import format_id
from codebreaker.core.marks import Marks
from codebreaker.core.position import Status
from codebreaker.core.record import Record
from codebreaker.core.rules import ORIGINAL
from codebreaker.core.setup import Level, Mode
from codebreaker.core.version import NAME
from codebreaker.words.kinds import board_name, joined
from codebreaker.words.language import _


def share_text(record: Record, link: str = "", *, challenge: str = "") -> str:
    """A link or a challenge takes the place of the game's ID."""
    setup, rules = record.setup, record.rules
    used = {Status.WON: str(record.guesses), Status.PLAYING: "?"}.get(record.position.status, "X")
    result = f"{NAME} {used}/{rules.attempts - record.given}"
    lines = [joined(result, *_facts(record))]
    lines += [_marks_line(row.marks, rules.pegs) for row in record.rows[record.given :]]
    if challenge:
        lines.append(_("Beat my game: {challenge}", challenge=challenge))
    elif setup.mode is not Mode.KEEPER and (link or not record.daily):
        lines.append(link or _("Game {id}", id=format_id(setup)))
    return "\n".join(lines)


def _facts(record: Record) -> tuple[str, ...]:
    """What kind of game it is, in a word or two for each fact."""
    setup = record.setup
    modes = {Mode.ADVERSARY: _("adversary"), Mode.KEEPER: _("keeper")}
    levels = {
        Level.EASY: _("easy puzzle"),
        Level.MEDIUM: _("medium puzzle"),
        Level.HARD: _("hard puzzle"),
    }
    score = f"{'≈' if record.loss is None else ''}{record.score}"
    return (
        "" if record.score is None else _("score {score}", score=score),
        _("daily {day}", day=record.daily) if record.daily else "",
        levels[setup.level] if setup.level else modes.get(setup.mode, ""),
        "" if setup.rules == ORIGINAL else setup.rules.name or board_name(setup.rules, setup.mode),
        _("strict") if setup.strict else "",
        _("assisted") if record.assisted else "",
        _("practice") if record.practice else "",
    )


def _marks_line(marks: Marks, pegs: int) -> str:
    return ("⚫" * marks.black + "⚪" * marks.white).ljust(pegs, "\N{HEAVY MINUS SIGN}")
