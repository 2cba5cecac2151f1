"""How the game stands: the headline above the board, and the line below it."""

from codebreaker.core.marks import contradicted_rows
from codebreaker.core.position import Status
from codebreaker.core.version import NAME
from codebreaker.desktop.words.kinds import SEPARATOR
from codebreaker.desktop.words.language import tr
from codebreaker.desktop.words.pegs import code_text, rows_text
from codebreaker.engine.compiling import is_compiled
from codebreaker.play import modes
from codebreaker.play.table import Table


def headline(table: Table) -> str:
    if table.conflict:
        return tr("No code fits")
    match table.position.status:
        case Status.WON:
            return tr("Cracked in {guesses}", guesses=table.record.guesses)
        case Status.LOST:
            return tr("Not cracked")
        case Status.REVEALED:
            return tr("Revealed")
    return NAME


def status_line(table: Table) -> str:
    if table.conflict:
        return tr("No code fits {rows}.", rows=rows_text(table.conflict.rows))
    if table.record.ended:
        return _outcome(table)
    row = tr(
        "Row {row} of {rows}", row=len(table.record.rows) + 1, rows=table.record.rules.attempts
    )
    count = "" if table.live_count is None else codes_left(table.live_count)
    return SEPARATOR.join(filter(None, (row, count, _advice(table))))


def codes_left(count: int) -> str:
    return tr("%Ln code(s) still fit", n=count)


def thinking() -> str:
    return tr("Thinking…") if is_compiled() else tr("Getting ready to think. This happens once…")


def _advice(table: Table) -> str:
    if table.is_waiting:
        return thinking()
    if table.warning:
        return tr("This cannot be the secret: it contradicts row {row}.", row=table.warning)
    if table.record.guesses:
        return ""
    return {
        modes.FixedSecret: tr("Click a peg, then a hole. Or type the numbers."),
        modes.OneTry: tr("Exactly one code fits these rows, and you have one try."),
        modes.Adversary: tr("There is no secret yet. Corner it."),
        modes.Keeper: tr("Think of a code, and mark this guess."),
        modes.Watcher: tr("The computer cannot see your secret."),
    }[type(table.mode)]


def _outcome(table: Table) -> str:
    record, secret = table.record, table.visible_secret
    if table.position.status is Status.WON:
        if table.mode.computer_guesses:
            return tr("The computer found your secret in %Ln guess(es).", n=record.guesses)
        return tr("You won in %Ln guess(es).", n=record.guesses)
    if not secret:
        return tr("The game is over, and the secret was not found.")
    shown = tr("The secret was {code}.", code=code_text(secret))
    if contradicted := missed_clues(table):
        return f"{tr('Your answer contradicts {rows}.', rows=rows_text(contradicted))} {shown}"
    return shown


def missed_clues(table: Table) -> tuple[int, ...]:
    """The given rows that a single, failed try contradicts."""
    record = table.record
    if table.position.status is not Status.LOST or record.guesses != 1:
        return ()
    return contradicted_rows(record.rows[-1].guess, record.rows[:-1])
