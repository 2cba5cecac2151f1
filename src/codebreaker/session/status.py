"""The line below the board, and the rows that it points at."""

from codebreaker.core.errors import ConflictError, ContradictionError, GameError
from codebreaker.core.marks import Row
from codebreaker.core.position import Status
from codebreaker.core.setup import Mode
from codebreaker.play.modes import Solving
from codebreaker.play.table import Table
from codebreaker.session.explaining import is_first_minute
from codebreaker.session.pictures import why_not
from codebreaker.session.state import NO_LIGHTS, Lights, Notice, State
from codebreaker.words import status as words
from codebreaker.words.kinds import joined
from codebreaker.words.language import _, said, sentences


def refusal(error: GameError, rows: tuple[Row, ...]) -> Notice:
    lights = NO_LIGHTS
    if isinstance(error, ConflictError):
        lights = Lights(dict.fromkeys(error.rows, "bad"))
    elif isinstance(error, ContradictionError):
        lights = why_not(error.guess, rows)
    return Notice(said(error.message), True, lights)


def standing(state: State) -> Notice:
    """What is said when there is no news."""
    table = state.table
    if table.conflict:
        return refusal(ConflictError(table.conflict.rows), table.record.rows)
    if isinstance(table.mode, Solving):
        codes = table.mode.codes
        if not table.record.rows:
            return Notice(words.goal(table))
        return Notice(words.codes_left(codes.total) if codes and codes.total else _("Thinking…"))
    if table.record.ended:
        return _ending(table)
    if not table.mode.takes_rows:
        return Notice("")
    count = "" if table.live_count is None else words.codes_left(table.live_count)
    line = words.row_count(table.record)
    if guess := table.warning:
        warning = sentences(count, _("This row cannot be the secret."))
        return Notice(joined(line, warning), True, why_not(guess, table.record.rows))
    return Notice(joined(line, sentences(count, _advice(state))))


def _advice(state: State) -> str:
    table = state.table
    if table.is_waiting:
        return state.thinking
    if not table.mode.is_game:
        return ""
    if state.picked and table.entry.is_blank and not table.record.guesses:
        return _("Now press a hole in row {row}.", row=state.current_row)
    is_known = table.record.setup.mode is Mode.STANDARD and not is_first_minute(state)
    return "" if is_known or table.record.guesses else words.goal(table)


def _ending(table: Table) -> Notice:
    record, lights = table.record, NO_LIGHTS
    if table.position.status is Status.WON:
        lights = Lights({len(record.rows): "good"})
    elif record.setup.mode is Mode.PUZZLE and record.guesses:
        lights = why_not(record.rows[-1].guess, record.rows[:-1])
    return Notice(words.outcome(table), False, lights)
