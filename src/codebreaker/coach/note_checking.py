"""Checks the player's pencil notes against the codes that fit."""

from collections.abc import Iterator
from dataclasses import replace

from codebreaker.coach.reasoning.chain import prove
from codebreaker.coach.reasoning.steps import Atom, Claim, WrongNote
from codebreaker.core.notes import Notes
from codebreaker.core.position import Position
from codebreaker.engine.conflicts import checked_candidates


def check_notes(position: Position, notes: Notes) -> WrongNote | None:
    """From the left, the first note that the rows refute, or else that they do not justify."""
    wrong = min(_wrong_notes(position, notes), key=lambda note: not note.is_refuted, default=None)
    if not (wrong and wrong.is_refuted):
        return wrong
    hole, colour = wrong.cell
    truth = Claim(Atom(colour, hole=hole), holds=not wrong.is_confirmed)
    return replace(wrong, steps=prove(position, truth), example=None)


def _wrong_notes(position: Position, notes: Notes) -> Iterator[WrongNote]:
    palette, fitting = position.rules.palette, checked_candidates(position)
    for hole in range(1, position.rules.pegs + 1):
        for colour in (each for each in palette if (hole, each) in notes.confirmed):
            others = fitting.with_colours_in(hole, palette.replace(colour, ""))
            if others.count:
                [example] = others.draw(1)
                yield WrongNote(
                    (hole, colour), True, others.count == fitting.count, example=example
                )
        crossed_out = "".join(each for each in palette if (hole, each) in notes.crossed_out)
        if crossed_out and (codes := fitting.with_colours_in(hole, crossed_out)).count:
            [example] = codes.draw(1)
            colour = example[hole - 1]
            is_refuted = fitting.with_colours_in(hole, colour).count == fitting.count
            yield WrongNote((hole, colour), False, is_refuted, example=example)
