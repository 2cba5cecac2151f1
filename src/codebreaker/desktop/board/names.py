"""What a screen reader calls each piece."""

from codebreaker.core.marks import NO_MARKS, Row
from codebreaker.desktop.board.pieces import Face
from codebreaker.desktop.look.painting import HIDDEN
from codebreaker.desktop.words.language import tr
from codebreaker.desktop.words.pegs import colour_name, marks_text, row_text


def of_palette_peg(face: Face) -> str:
    facts = [tr("Peg {digit}: {colour}", digit=face.peg, colour=colour_name(face.peg))]
    if face.ringed:
        facts.append(tr("picked"))
    if face.crossed_out:
        facts.append(tr("crossed out"))
    return ", ".join(facts)


def of_hole(row: int, place: int, face: Face) -> str:
    name = tr("Row {row}, hole {hole}: {peg}", row=row, hole=place + 1, peg=colour_name(face.peg))
    return f"{name}, {tr('held')}" if face.held else name


def of_marks(number: int, row: Row | None) -> str:
    if row:
        return row_text(number, row)
    return tr("Row {number} is not marked yet: {marks}", number=number, marks=marks_text(NO_MARKS))


def of_secret(place: int, peg: str) -> str:
    shown = tr("hidden") if peg == HIDDEN else colour_name(peg)
    return tr("Secret peg {hole}: {peg}", hole=place + 1, peg=shown)
