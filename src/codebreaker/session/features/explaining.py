"""Words drawn at a row: what its marks mean, and why it cannot be the secret."""

from dataclasses import replace

from codebreaker.core.colours import Code
from codebreaker.core.errors import IllegalMoveError
from codebreaker.core.marks import Row, against
from codebreaker.core.message import Message
from codebreaker.core.text import parse_number
from codebreaker.notation.codes import parse_code
from codebreaker.session import registry
from codebreaker.session.board_input import row_in_question
from codebreaker.session.model import Model
from codebreaker.session.scenes import NO_LIGHTS, Lights, Notice
from codebreaker.words.hints import against_text, marks_meaning
from codebreaker.words.wording import Wording


def _played_row(model: Model, number: int) -> Row:
    rows = model.play.position.rows
    if not 1 <= number <= len(rows):
        raise IllegalMoveError(Message("Row {row} has no marks yet.", row=number))
    return rows[number - 1]


def _meaning(model: Model, number: int) -> Lights:
    marks, pegs = _played_row(model, number).marks, model.play.position.rules.pegs
    return Lights(remarks={number: marks_meaning(model.say, marks.drawn, pegs)})


def explain_marks(model: Model, number: int) -> Model:
    """Asking again puts the words away."""
    lights = _meaning(model, number)
    return replace(model, explained=NO_LIGHTS if lights == model.explained else lights)


def typed_marks(model: Model, row: str = "") -> Model:
    number = parse_number(row) if row else len(model.play.position.rows) or 1
    return replace(model, explained=_meaning(model, number))


def explain_new_marks(model: Model) -> Model:
    """Explain each kind of mark to a new player, the first time that it comes."""
    rows, known = model.play.position.rows, set(model.settings.marks_explained)
    black, white = rows[-1].marks
    kinds = set("b" * black + "w" * white or "0")
    if kinds <= known:
        return model
    return explain_marks(model.choose(marks_explained="".join(sorted(kinds | known))), len(rows))


def why_not(say: Wording, code: Code, rows: tuple[Row, ...]) -> Lights:
    """Draws on the first row that shows that this code is not the secret, if one does."""
    if not (contradictions := against(code, rows)):
        return NO_LIGHTS
    first = contradictions[0]
    return Lights(
        {first.row: "bad"},
        remarks={first.row: against_text(say, first)},
        would_be={first.row: first.would_be},
    )


def why(model: Model, typed: str = "") -> Model:
    """Of the row or the code that is typed, or else of the row that is pointed at."""
    rules, rows = model.play.position.rules, model.play.position.rows
    if typed.isdecimal() and len(typed) < max(rules.pegs, 2):
        number, guess = parse_number(typed), None
    elif typed:
        number, guess = 0, parse_code(typed, rules, model.say.pegs)
    else:
        number = row_in_question(model) or max(1, len(rows))
        guess = model.play.entry.draft.code if number == model.play.current_row else None
    if not guess:
        return _explain_code(model, _played_row(model, number).guess, number)
    # This tells the player something new, and so is help.
    return registry.consent.with_help(
        model, lambda model: _explain_code(model.show_panel(None), guess, len(rows) + 1)
    )


def _explain_code(model: Model, code: Code, number: int) -> Model:
    say = model.say
    lights = why_not(say, code, model.play.position.rows[: number - 1])
    verdict = (
        say("Row {number} cannot be the secret.", number=number)
        if lights.remarks
        else say("Row {number} fits all the marks before it.", number=number)
    )
    return replace(model, explained=NO_LIGHTS, notice=Notice(verdict, False, lights))
