"""Checks the player's pencil notes against the codes that fit."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from codebreaker.coach.reasoning.chain import prove
from codebreaker.coach.reasoning.steps import Atom, Claim, WrongNote
from codebreaker.core.notes import Notes
from codebreaker.core.position import Position
from codebreaker.engine.candidates import Candidates

# Nobody reads a longer proof that a note is wrong. A supposition's own steps count too.
_MOST_STEPS = 4


def check_notes(position: Position, notes: Notes) -> WrongNote | None:
    """From the left, the first note that the rows refute, or else that they do not justify."""
    wrong = min(_wrong_notes(position, notes), key=lambda note: not note.is_refuted, default=None)
    if not (wrong and wrong.is_refuted):
        return wrong
    wrong = replace(wrong, example=None)
    is_whole = len(wrong.holes) > 1
    atom = Atom(wrong.colour, count=1) if is_whole else Atom(wrong.colour, hole=wrong.holes[0])
    steps = prove(position, Claim(atom, holds=not wrong.is_confirmed))
    if 0 < sum(1 + len(step.steps) for step in steps) <= _MOST_STEPS:
        return replace(wrong, steps=steps)
    rows = list(range(1, len(position.rows) + 1))
    for spared in rows[::-1]:
        if not _agreeing(position, others := [x for x in rows if x != spared], wrong).count:
            rows = others
    [near_miss] = _agreeing(position, rows[:-1], wrong).draw(1) or [None]
    return replace(wrong, rows=tuple(rows), near_miss=near_miss)


def _agreeing(position: Position, rows: Sequence[int], note: WrongNote) -> Candidates:
    """The codes that fit these rows, and in which the note is right."""
    codes = Candidates(position.rules, [position.rows[number - 1] for number in rows])
    others = position.rules.palette.replace(note.colour, "")
    for hole in note.holes:
        codes = codes.with_colours_in(hole, note.colour if note.is_confirmed else others)
    return codes


def _wrong_notes(position: Position, notes: Notes) -> Iterator[WrongNote]:
    palette, fitting = position.rules.palette, Candidates(position.rules, position.rows)
    holes, every_row = tuple(range(1, position.rules.pegs + 1)), range(1, len(position.rows) + 1)
    for colour in palette:
        whole = WrongNote(colour, holes, is_confirmed=False, is_refuted=True)
        is_noted = whole.notes.crossed_out <= notes.crossed_out
        if is_noted and not _agreeing(position, every_row, whole).count:
            yield whole
    for hole in holes:
        for colour in (each for each in palette if (hole, each) in notes.confirmed):
            others = fitting.with_colours_in(hole, palette.replace(colour, ""))
            if others.count:
                [example] = others.draw(1)
                yield WrongNote(colour, (hole,), True, others.count == fitting.count, example)
        crossed_out = "".join(each for each in palette if (hole, each) in notes.crossed_out)
        if crossed_out and (codes := fitting.with_colours_in(hole, crossed_out)).count:
            [example] = codes.draw(1)
            colour = example[hole - 1]
            is_refuted = fitting.with_colours_in(hole, colour).count == fitting.count
            yield WrongNote(colour, (hole,), False, is_refuted, example)
