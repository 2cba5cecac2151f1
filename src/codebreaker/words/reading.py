"""How someone's rows were understood, so that a misreading shows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from codebreaker.core.marks import UNKNOWN, Marks, MarkStyle
from codebreaker.notation.codes import write_code
from codebreaker.notation.sets import parse_set
from codebreaker.words.pegs import set_name
from codebreaker.words.wording import Wording

if TYPE_CHECKING:
    from codebreaker.notation.boards import Doubt
    from codebreaker.notation.reading import ReadRows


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


def doubt_label(say: Wording, doubt: Doubt) -> str:
    return {
        "length": say("Length of the code"),
        "pegs": say("Pegs in play"),
        "repeats": say("May the code repeat a peg?"),
        "lone-b": say("What B means"),
        "pair": say("What two numbers mean"),
    }[doubt.topic]


def doubt_choices(say: Wording, doubt: Doubt) -> dict[str, str]:
    names: dict[str, str] = {"yes": say("Yes"), "no": say("No")}
    if doubt.topic == "lone-b":
        names = {MarkStyle.A_B: say("Wrong place"), MarkStyle.BLACK_WHITE: say("Right place")}
    elif doubt.topic == "pair":
        names = {
            MarkStyle.BLACK_WHITE: say("In place, misplaced"),
            MarkStyle.TOTAL_FIRST: say("Total, in place"),
        }
    elif doubt.topic == "pegs":
        names = {each: _pegs_name(say, each) for each in doubt.choices}
    return {each: names.get(each, each) for each in doubt.choices}


def _pegs_name(say: Wording, choice: str) -> str:
    if choice.isdecimal():
        return say.plural("{n} colour", "{n} colours", int(choice))
    return choice.replace("-", "–") if len(choice) == 3 else set_name(say, parse_set(choice))
