"""A typed line that is no command: a guess, or a keeper's marks."""

from contextlib import suppress

from codebreaker.core.colours import Code
from codebreaker.core.errors import (
    BadInputError,
    IllegalMoveError,
    NotationError,
    quoted,
)
from codebreaker.core.marks import Marks, check_marks
from codebreaker.core.message import Message
from codebreaker.notation.codes import parse_code
from codebreaker.notation.marks import parse_marks
from codebreaker.notation.rows import Notation, parse_row
from codebreaker.session.state import State


def play_line(state: State, line: str) -> None:
    table = state.table
    if table.position.is_over:
        raise IllegalMoveError(Message("This game is over. Type new for another, or help."))
    if table.mode.player_gives_marks:
        _keep_turn(state, line)
        return
    try:
        guess = typed_code(state, line)
    except NotationError as error:
        raise NotationError(
            Message("{problem} Type help for the commands.", problem=error.message)
        ) from None
    _place(state, guess)
    state.send()


def typed_code(state: State, typed: str) -> Code:
    return parse_code(typed, state.table.record.rules, state.pegs)


def _place(state: State, guess: Code) -> None:
    # Checked first, so that a refused guess leaves the row as it was.
    state.table.position.check(guess)
    state.table.entry.fill(guess)


def _keep_turn(state: State, line: str) -> None:
    table = state.table
    guess, marks = _guess_and_marks(state, line)
    if marks is not None:
        check_marks(marks, table.record.rules.pegs)
    if guess:
        _place(state, guess)
    elif table.conflict and not table.entry.draft.code:
        raise IllegalMoveError(Message("There is no guess to mark until the conflict is mended."))
    if marks is not None:
        table.entry.give_marks(marks)
        table.send()


def _guess_and_marks(state: State, line: str) -> tuple[Code | None, Marks | None]:
    """Where a line could be marks or a guess, as BBBB could, it is marks."""
    rules = state.table.record.rules
    with suppress(NotationError):
        return None, parse_marks(line, basic=True)
    with suppress(BadInputError):
        return typed_code(state, line), None
    with suppress(NotationError):
        return None, parse_marks(line)
    try:
        return parse_row(line, rules, Notation(state.pegs))
    except NotationError:
        raise NotationError(
            Message(
                "{text} is not marks (1b2w), a guess or a row (GUESS=MARKS). "
                "Type help for the commands.",
                text=quoted(line.strip()),
            )
        ) from None
