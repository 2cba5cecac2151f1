"""What only a game of typed lines has to say."""

from codebreaker.core.game_id import format_id
from codebreaker.core.marks import Row, against
from codebreaker.core.record import Record
from codebreaker.play.table import Table
from codebreaker.words.kinds import caption, joined
from codebreaker.words.language import _, sentences
from codebreaker.words.pegs import colour_name, labels, marks_text
from codebreaker.words.reasoning import against_text


def heading(record: Record) -> str:
    return joined(caption(record), _("Game {id}", id=format_id(record.setup)))


def colours_line(palette: str) -> str:
    named = ", ".join(" ".join(dict.fromkeys((labels(c), colour_name(c)))) for c in palette)
    return _("Colours: {colours}", colours=named)


def row_line(number: int, row: Row) -> str:
    played = f"{labels(row.guess)}={row.marks}"
    return _(
        "Row {number}: {row} ({marks})", number=number, row=played, marks=marks_text(row.marks)
    )


def late_warning(table: Table) -> str:
    """A typed row is sent at once, so the coach's warning comes after it."""
    record = table.record
    if not (table.settings.warn_of_contradictions and table.hints and record.guesses):
        return ""
    *earlier, last = record.rows
    if not (found := against(last.guess, earlier)):
        return ""
    return sentences(_("{guess} could not win.", guess=labels(last.guess)), against_text(found[0]))


def what_to_type(table: Table, *, after_hint: bool, after_reply: bool) -> str:
    rules, guess = table.record.rules, table.entry.draft.code
    if after_hint and table.hints and table.hints.next_rung:
        return _("Type hint again for more.")
    if table.conflict:
        return _("Type correct ROW MARKS, or secret CODE to see which rows are mis-marked.")
    if table.record.ended:
        return "" if after_reply else _("Type new, review, share or quit.")
    if table.mode.plays_itself or not table.mode.is_game:
        return ""
    if guess and table.mode.player_gives_marks:
        return _(
            "The guess is {guess} ({colours}). Type its marks, such as 1b0w, or 0.",
            guess=labels(guess),
            colours=" ".join(map(colour_name, guess)),
        )
    if guess:
        return _("{guess} is in place. Type ok to send it, or another guess.", guess=labels(guess))
    if table.record.guesses or after_reply:
        return ""
    example = labels(rules.palette * rules.pegs)[: rules.pegs]
    if not table.settings.welcomed:
        return _("Type a guess, such as {example}, or guide to be shown how.", example=example)
    return _("Type a guess, such as {example}, or help.", example=example)
