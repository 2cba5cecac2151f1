"""How someone's rows were understood, so that a misreading shows."""

from codebreaker.core.marks import UNKNOWN, Marks
from codebreaker.notation.codes import write_code
from codebreaker.notation.reading import ReadRows
from codebreaker.words.language import _


def reading_lines(reading: ReadRows) -> list[str]:
    pegs = reading.notation.pegs
    return [
        _("Row {number}: {code}. {marks}", number=n, code=write_code(code, pegs), marks=told(marks))
        for n, (code, marks) in enumerate(reading.rows, 1)
    ]


def told(marks: Marks) -> str:
    """Without the words black and white, which may be pegs on this board, or mean other things."""
    if marks.white == UNKNOWN:
        return _("{black} in the right place; nothing is said of the rest", black=marks.black)
    return _(
        "{black} in the right place, {white} in a wrong place", black=marks.black, white=marks.white
    )
