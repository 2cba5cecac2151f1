"""Giving marks by hand, and mending them: for keeping the secret, and for solving."""

from collections.abc import Callable, Iterator
from functools import partial

from codebreaker.coach.answers import Conflict
from codebreaker.core.marks import Marks, MarkStyle, possible_marks
from codebreaker.session.controls import Controls
from codebreaker.session.screen import Buttons, Card, Choice, Text
from codebreaker.words.language import _, sentences
from codebreaker.words.puzzles import lock_clue
from codebreaker.words.sheets import count_label, count_text, marks_in
from codebreaker.words.status import conflict_text

_MOST_CORRECTIONS = 8


def marks_choices(
    ui: Controls, marks: Marks, pegs: int, marking: MarkStyle, give: Callable[[str, int], object]
) -> Iterator[Choice]:
    """`give` takes "black" or "white", and how many."""
    counts = {count: str(count) for count in range(pegs + 1)}
    for colour in ("black",) if marking is MarkStyle.IN_PLACE else ("black", "white"):
        label, spoken = count_label(marking, colour), partial(count_text, marking, colour)
        yield ui.choice(
            colour, label, counts, getattr(marks, colour), partial(give, colour), spoken
        )


def clue_choice(ui: Controls, marks: Marks, pegs: int, give: Callable[[Marks], object]) -> Choice:
    offered = sorted({*possible_marks(pegs), marks}, key=lambda each: (sum(each), each.white))
    clues = {str(each): each for each in offered}
    names = {key: lock_clue(each) for key, each in clues.items()}
    return ui.choice("clue", _("Clue"), names, str(marks), lambda key: give(clues[key]))


def corrections_card(
    ui: Controls,
    conflict: Conflict,
    correct: Callable[[int, Marks], object],
    marking: MarkStyle = MarkStyle.BLACK_WHITE,
) -> Card:
    offers = tuple(
        ui.button(
            f"correction-{place}",
            _("Row {number}: {marks}", number=number, marks=marks_in(marking, marks)),
            partial(correct, number, marks),
        )
        for place, (number, marks) in enumerate(conflict.corrections[:_MOST_CORRECTIONS], 1)
    )
    cure = _("Any one of these would mend it:") if offers else _("More than one row is mis-marked.")
    return Card((Text(sentences(conflict_text(conflict.rows), cure)), Buttons(offers)), "conflict")
