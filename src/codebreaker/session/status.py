"""The line below the board, and the rows that it points at."""

from codebreaker.core.errors import ConflictError, ContradictionError, GameError
from codebreaker.core.marks import contradicted_rows
from codebreaker.core.position import Status
from codebreaker.session.state import Lights, Notice, State
from codebreaker.store.statistics import daily_streak
from codebreaker.words import status as words
from codebreaker.words.kinds import joined
from codebreaker.words.language import _, said, sentences
from codebreaker.words.pegs import rows_text


def refusal(error: GameError) -> Notice:
    rows = error.rows if isinstance(error, ConflictError) else ()
    if isinstance(error, ContradictionError):
        rows = (error.row,)
    return Notice(said(error.message), True, _blaming(rows))


def standing(state: State) -> Notice:
    """What is said when there is no news."""
    table = state.table
    if table.conflict:
        return refusal(ConflictError(table.conflict.rows))
    if table.record.ended:
        return _ending(state)
    count = "" if table.live_count is None else words.codes_left(table.live_count)
    line = words.row_count(table.record)
    if row := table.warning:
        warning = _("This cannot be the secret: it contradicts row {row}.", row=row)
        return Notice(joined(line, sentences(count, warning)), True, _blaming((row,)))
    return Notice(joined(line, sentences(count, _advice(state))))


def _advice(state: State) -> str:
    table = state.table
    if table.is_waiting:
        return state.thinking
    if table.record.guesses:
        return ""
    if state.picked and table.entry.is_blank:
        return _("Now press a hole in row {row}.", row=state.current_row)
    return words.goal(table)


def _ending(state: State) -> Notice:
    table, record = state.table, state.table.record
    lights, missed, streak = Lights(), "", ""
    if table.position.status is Status.WON:
        lights = Lights({len(record.rows): "good"})
    elif record.given and record.guesses == 1 and not record.revealed:
        rows = contradicted_rows(record.rows[-1].guess, record.rows[:-1])
        lights = _blaming(rows)
        missed = _("Your answer contradicts {rows}.", rows=rows_text(rows)) if rows else ""
    if record.daily:
        today = table.sources.now().date()
        streak = words.streak_text(daily_streak(table.games, today, record.setup.mode))
    return Notice(sentences(missed, words.outcome(table), streak), False, lights)


def _blaming(rows: tuple[int, ...]) -> Lights:
    return Lights(dict.fromkeys(rows, "bad"))
