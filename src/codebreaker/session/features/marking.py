"""Giving marks by hand, and mending them: for keeping the secret, and for solving."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from codebreaker.coach.answers import Conflict
from codebreaker.core.colours import Code
from codebreaker.core.errors import BadInputError, ConflictError, NotationError, quoted
from codebreaker.core.marks import Marks, MarkStyle, check_marks
from codebreaker.core.message import Message
from codebreaker.core.text import parse_number
from codebreaker.notation.codes import parse_code
from codebreaker.notation.marks import parse_marks
from codebreaker.notation.rows import Notation, parse_row
from codebreaker.session.model import Model
from codebreaker.session.scenes import Lights, Notice
from codebreaker.session.screen import Buttons, Card, MarkCounter, MarkKind, Text
from codebreaker.session.ui import Ui
from codebreaker.words.pegs import blacks_text, marks_text, whites_text
from codebreaker.words.puzzles import lock_clue
from codebreaker.words.wording import Wording, sentences

_MOST_CORRECTIONS = 8


def with_count(marks: Marks, colour: str, count: int, pegs: int) -> Marks:
    """The other kind of mark gives way, if the row has no room for both."""
    count %= pegs + 1
    if colour == "black":
        return Marks(count, min(marks.white, pegs - count))
    return Marks(min(marks.black, pegs - count), count)


def count_on_row(ui: Ui, number: int, marks: Marks, style: MarkStyle) -> None:
    """Put a button for each kind of mark on the row. Each presses the action that adds one."""
    say, letters = ui.say, ("A", "B") if style is MarkStyle.A_B else ("", "")
    kinds: tuple[MarkKind, ...] = ("black",) if style is MarkStyle.IN_PLACE else ("black", "white")
    counters = tuple(
        MarkCounter(
            f"add-{kind}",
            kind,
            f"{count}{letter}",
            sentences(_count_label(say, style, kind) + ".", _count_text(say, style, kind, count)),
        )
        for kind, count, letter in zip(kinds, marks, letters, strict=False)
    )
    ui.point(Lights(counters={number: counters}))
    if style is MarkStyle.WORDS and (any(marks) or ui.model.play.entry.draft.code):
        ui.point(Lights(remarks={number: lock_clue(say, marks)}))
    elif any(marks):
        ui.announce(marks_in(say, style, marks))


def _count_label(say: Wording, style: MarkStyle, colour: str) -> str:
    if style in (MarkStyle.IN_PLACE, MarkStyle.WORDS):
        return say("In the right place") if colour == "black" else say("In a wrong place")
    if style is MarkStyle.A_B:
        return say("Bulls (A): right place") if colour == "black" else say("Cows (B): wrong place")
    if colour == "black":
        return say("Black: right colour, right hole")
    return say("White: right colour, wrong hole")


def _count_text(say: Wording, style: MarkStyle, colour: str, count: int) -> str:
    if style is MarkStyle.IN_PLACE:
        return marks_text(say, style.told(Marks(count, 0)))
    if style is MarkStyle.WORDS:
        return say.whole(count)
    if style is not MarkStyle.A_B:
        return blacks_text(say, count) if colour == "black" else whites_text(say, count)
    if colour == "black":
        return say.plural("{n} bull", "{n} bulls", count)
    return say.plural("{n} cow", "{n} cows", count)


def marks_in(say: Wording, style: MarkStyle, marks: Marks) -> str:
    if style is MarkStyle.A_B:
        return ", ".join(_count_text(say, style, *each) for each in marks._asdict().items())
    return lock_clue(say, marks) if style is MarkStyle.WORDS else marks_text(say, marks)


def conflict_notice(say: Wording, conflict: Conflict) -> Notice:
    lights = Lights(dict.fromkeys(conflict.rows, "bad"))
    return Notice(say.message(ConflictError(conflict.rows).message), True, lights)


def corrections_card(
    ui: Ui, conflict: Conflict, style: MarkStyle, correct: Callable[[int, Marks, Model], Model]
) -> Card:
    say = ui.say
    offers = tuple(
        ui.button(
            f"correction-{place}",
            say("Row {number}: {marks}", number=number, marks=marks_in(say, style, marks)),
            partial(correct, number, marks),
        )
        for place, (number, marks) in enumerate(conflict.corrections[:_MOST_CORRECTIONS], 1)
    )
    cure = (
        say("Any one of these would mend it:")
        if offers
        else say("More than one row is mis-marked.")
    )
    return Card(
        (Text(sentences(conflict_notice(say, conflict).text, cure)), Buttons(offers)), "conflict"
    )


def typed_correction(words: str) -> tuple[int, Marks]:
    row, *marks = words.removeprefix("row ").replace("=", " ").split() or [""]
    return parse_number(row), parse_marks(" ".join(marks))


def typed_turn(model: Model, line: str) -> tuple[Code | None, Marks | None]:
    """A guess, its marks or both. Where a line could be either, as BBBB could, it is marks."""
    guess, marks = _guess_and_marks(model, line)
    if marks is not None:
        check_marks(marks, model.play.position.rules.pegs)
    return guess, marks


def _guess_and_marks(model: Model, line: str) -> tuple[Code | None, Marks | None]:
    rules, pegs = model.play.position.rules, model.say.pegs
    with suppress(NotationError):
        return None, parse_marks(line, basic=True)
    with suppress(BadInputError):
        return parse_code(line, rules, pegs), None
    with suppress(NotationError):
        return None, parse_marks(line)
    try:
        return parse_row(line, rules, Notation(pegs))
    except NotationError:
        raise NotationError(
            Message(
                "{text} is not marks (1b2w), a guess or a row (GUESS=MARKS). "
                "Type help for the commands.",
                text=quoted(line.strip()),
            )
        ) from None


def with_one_more(marks: Marks, colour: str, pegs: int) -> Marks:
    return with_count(marks, colour, getattr(marks, colour) + 1, pegs)


def add_mark(colour: str, model: Model) -> Model:
    """To the row that is being filled in."""
    more = with_one_more(model.play.entry.draft.marks, colour, model.play.position.rules.pegs)
    return model.edit(lambda entry: entry.give_marks(more))
