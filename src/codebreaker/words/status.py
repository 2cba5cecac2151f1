"""How a game stands: the headline above the board, and the line below it."""

from codebreaker.core.errors import ConflictError
from codebreaker.core.position import Status
from codebreaker.core.record import Record
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Mode
from codebreaker.core.version import NAME
from codebreaker.play import modes
from codebreaker.play.table import Table
from codebreaker.words.language import _, ngettext, said, sentences
from codebreaker.words.pegs import code_pegs


def headline(table: Table) -> str:
    if table.conflict:
        return _("No code fits")
    return result(table.record) if table.record.ended else NAME


def result(record: Record) -> str:
    match record.position.status:
        case Status.WON if record.setup.mode is Mode.PUZZLE:
            return _("Solved")
        case Status.WON:
            return _("Cracked in {guesses}", guesses=record.guesses)
        case Status.LOST:
            return _("Not cracked")
        case Status.REVEALED:
            return _("Revealed")
        case Status.PLAYING:
            return _("At row {row}", row=len(record.rows) + 1)


def row_count(record: Record) -> str:
    return _("Row {row} of {rows}", row=len(record.rows) + 1, rows=record.rules.attempts)


def codes_left(count: int) -> str:
    return ngettext("{n} code still fits.", "{n} codes still fit.", count)


def conflict_text(rows: tuple[int, ...]) -> str:
    return said(ConflictError(rows).message)


def thinking(is_ready: bool) -> str:
    return _("Thinking…") if is_ready else _("Getting ready to think. This happens once…")


def goal(table: Table) -> str:
    """What to do in this way of playing."""
    return {
        modes.FixedSecret: _standard_goal(table.record.rules),
        modes.OneTry: _("Exactly one code fits these rows, and you have one try."),
        modes.Adversary: _("There is no secret yet: you get the least helpful marks. Corner it."),
        modes.Keeper: _("Think of a code, keep it to yourself, and mark each guess."),
        modes.Solving: _("Copy each row of your game, with its marks."),
        modes.Watcher: _("The computer cannot see your secret."),
    }[type(table.mode)]


def _standard_goal(rules: Rules) -> str:
    return sentences(
        _("Find the {pegs} hidden pegs.", pegs=rules.pegs),
        _("Colours can repeat.") if rules.repeats else _("No colour repeats."),
    )


def outcome(table: Table) -> str:
    record, secret = table.record, table.visible_secret
    if table.position.status is Status.WON:
        if table.mode.computer_guesses:
            return ngettext(
                "The computer found your secret in {n} guess.",
                "The computer found your secret in {n} guesses.",
                record.guesses,
            )
        if record.setup.mode is Mode.PUZZLE:
            return _("That is the one code that fits.")
        return ngettext("You won in {n} guess.", "You won in {n} guesses.", record.guesses)
    if not secret:
        return _("The game is over, and the secret was not found.")
    if table.mode.has_luck:
        return _("The secret was {code}.", code=code_pegs(secret))
    return _("One code that fits every row is {code}.", code=code_pegs(secret))


def streak_text(days: int) -> str:
    return ngettext("Daily streak: {n} day.", "Daily streak: {n} days.", days)
