"""The pictures that several panels share: reasoning, notes, and how a row splits the codes."""

from collections.abc import Callable, Iterator
from functools import partial

from codebreaker.coach.answers import Split
from codebreaker.coach.habits import Habit
from codebreaker.coach.reasoning.steps import Step
from codebreaker.coach.review import JudgedGuess
from codebreaker.core.colours import Code
from codebreaker.core.marks import Row, against
from codebreaker.core.notes import NO_NOTES, Cell, Notes
from codebreaker.core.rules import Rules
from codebreaker.session.controls import Controls, picture, text
from codebreaker.session.screen import Block, Chart, Grid, Pictures, Piece, PieceLine, Point, Text
from codebreaker.session.state import NO_LIGHTS, Lights
from codebreaker.words.language import _, whole
from codebreaker.words.lessons import purpose_text, split_text
from codebreaker.words.pegs import note_name
from codebreaker.words.reasoning import against_text, step_lines
from codebreaker.words.techniques import technique_name


def step_blocks(steps: tuple[Step, ...]) -> Iterator[Block]:
    for step in steps:
        yield Text(technique_name(step.technique), "heading")
        yield from (text(line) for line, _inner in step_lines(step))


def step_lights(steps: tuple[Step, ...]) -> Lights:
    return Lights(
        pegs=frozenset(peg for step in steps for peg in step.pegs),
        marks=frozenset(row for step in steps for row in step.marks),
    )


def why_not(code: Code, rows: tuple[Row, ...]) -> Lights:
    """Draws on the first row that shows that this code is not the secret, if one does."""
    if not (contradictions := against(code, rows)):
        return NO_LIGHTS
    first = contradictions[0]
    return Lights(
        {first.row: "bad"},
        remarks={first.row: against_text(first)},
        would_be={first.row: first.would_be},
    )


def fault_lights(judged: JudgedGuess, rows: tuple[Row, ...]) -> Lights:
    """The row, and the pegs and earlier marks that its fault rests on."""
    fault, number = judged.fault, judged.number
    holes, earlier = (fault.holes, fault.rows) if fault else ((), ())
    pegs = frozenset((number, hole) for hole in holes)
    lights = Lights({number: "accent"}, pegs, frozenset(earlier))
    if fault and fault.habit in (Habit.MISSED_WIN, Habit.IGNORED_MARKS):
        return lights | why_not(judged.guess, rows[: number - 1])
    return lights


def notes_grid(
    ui: Controls,
    rules: Rules,
    notes: Notes,
    press: Callable[[Cell], object] | None = None,
    lit: Notes = NO_NOTES,
) -> Grid:
    """A line for each hole. Where a colour is confirmed, the others need no crossing out."""
    settled = {hole for hole, _colour in notes.confirmed}

    def square(place: int, cell: Cell) -> Piece:
        hole, colour = cell
        is_confirmed = cell in notes.confirmed
        is_out = not is_confirmed and (cell in notes.crossed_out or hole in settled)
        piece = Piece(
            f"note-{hole}-{place}",
            colour,
            note_name(hole, colour, is_confirmed, is_out),
            ringed=is_confirmed,
            crossed_out=is_out,
            lit=cell in lit.crossed_out or cell in lit.confirmed,
        )
        return ui.piece(piece, partial(press, cell)) if press else piece

    lines = tuple(
        PieceLine(
            _("Hole {hole}", hole=hole),
            tuple(square(place, (hole, colour)) for place, colour in enumerate(rules.palette, 1)),
        )
        for hole in range(1, rules.pegs + 1)
    )
    return Grid("notes-grid", _("Notes"), lines)


def split_chart(split: Split, top: int = 0) -> Chart:
    """A bar for each of the marks that the row may get, as high as the codes that they leave."""
    points = tuple(
        Point(
            size, caption=whole(size) if size == split.largest and split.exact else "", marks=marks
        )
        for marks, size in split.parts
    )
    return Chart("bars", split_text(split), points, top)


def best_row_blocks(judged: JudgedGuess) -> Iterator[Block]:
    yield Pictures((picture(judged.best_guess, caption=_("Best row")),))
    if purpose := purpose_text(judged.best_purpose):
        yield text(purpose, "muted")


def split_charts(judged: JudgedGuess) -> Iterator[Block]:
    """A row's split beside the best row's."""
    if judged.codes_before > 1:
        top = max(judged.split.largest, judged.best_split.largest)
        yield Text(_("Codes left by each of the marks that your row might have got:"), "small")
        yield split_chart(judged.split, top)
        if judged.had_a_better:
            yield Text(_("And by those of the best row. Lower is better:"), "small")
            yield split_chart(judged.best_split, top)
