"""Words drawn at a row: what its marks mean, and why it cannot be the secret."""

from codebreaker.core.colours import Code
from codebreaker.core.errors import IllegalMoveError
from codebreaker.core.marks import Row
from codebreaker.core.message import Message
from codebreaker.core.setup import Mode
from codebreaker.session.panels.assistance import with_consent
from codebreaker.session.pictures import why_not
from codebreaker.session.state import NO_LIGHTS, Lights, Notice, State
from codebreaker.words.hints import marks_meaning
from codebreaker.words.language import _

# After so many rows, or a whole game, the player is no longer new.
_ROWS_OF_WELCOME = 3


def explain_marks(state: State, number: int) -> None:
    """Asking again puts the words away."""
    record = state.table.record
    if not 1 <= number <= len(record.rows):
        raise IllegalMoveError(Message("Row {row} has no marks yet.", row=number))
    meaning = marks_meaning(record.rows[number - 1].marks, record.rules.pegs)
    lights = Lights(remarks={number: meaning})
    state.explained = NO_LIGHTS if lights == state.explained else lights


def follow_new_row(state: State) -> None:
    """Explain each kind of mark to a new player, the first time that it comes."""
    table, settings, record = state.table, state.table.settings, state.table.record
    if settings.welcomed or table.mode.computer_guesses or table.mode.player_gives_marks:
        return
    black, white = record.rows[-1].marks
    kinds = set("b" * black + "w" * white or "0")
    if not (kinds <= set(settings.marks_explained) or record.ended):
        settings.marks_explained = "".join(sorted(kinds | set(settings.marks_explained)))
        explain_marks(state, len(record.rows))
    settings.welcomed = bool(record.ended)


def is_first_minute(state: State) -> bool:
    record = state.table.record
    is_early = record.guesses < _ROWS_OF_WELCOME and state.table.mode.is_game and not record.ended
    return is_early and record.setup.mode is Mode.STANDARD and not state.table.settings.welcomed


def explain_played_row(state: State, number: int) -> None:
    rows = state.table.record.rows
    if not 1 <= number <= len(rows):
        raise IllegalMoveError(Message("Row {row} has no marks yet.", row=number))
    _explain_code(state, rows[number - 1].guess, rows[: number - 1], number)


def explain_guess(state: State, guess: Code) -> None:
    """This tells the player something new, and so is assistance."""

    def explain(state: State) -> None:
        state.panel = state.usual_panel
        state.table.note_assistance()
        rows = state.table.record.rows
        _explain_code(state, guess, rows, len(rows) + 1)

    with_consent(state, explain)


def _explain_code(state: State, code: Code, earlier: tuple[Row, ...], number: int) -> None:
    lights = why_not(code, earlier)
    verdict = (
        _("Row {number} cannot be the secret.", number=number)
        if lights.remarks
        else _("Row {number} fits all the marks before it.", number=number)
    )
    state.explained, state.notice = NO_LIGHTS, Notice(verdict, False, lights)
