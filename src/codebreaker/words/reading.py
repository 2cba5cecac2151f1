"""How someone's rows were understood, so that a misreading shows."""

from codebreaker.core.marks import UNKNOWN, Marks
from codebreaker.notation.codes import write_code
from codebreaker.notation.reading import ReadRows
from codebreaker.words.wording import Wording


def reading_lines(say: Wording, reading: ReadRows) -> list[str]:
    pegs = reading.notation.pegs
    return [
        say(
            "Row {number}: {code}. {marks}",
            number=n,
            code=write_code(code, pegs),
            marks=told(say, marks),
        )
        for n, (code, marks) in enumerate(reading.rows, 1)
    ]


def told(say: Wording, marks: Marks) -> str:
    """Without the words black and white, which may be pegs on this board, or mean other things."""
    if marks.white == UNKNOWN:
        return say("{black} in the right place; nothing is said of the rest", black=marks.black)
    return say(
        "{black} in the right place, {white} in a wrong place", black=marks.black, white=marks.white
    )
