"""The rows that a command is given, and how to say that they were read."""

import sys
from pathlib import Path

from codebreaker.cli.options import options_for
from codebreaker.cli.output import tell
from codebreaker.core.errors import BadInputError, printable
from codebreaker.core.peg_sets import USUAL_PEGS
from codebreaker.core.rules import Rules
from codebreaker.notation.decoding import read_text
from codebreaker.notation.reading import LoneBError, OtherBoardError, ReadRows, read_board
from codebreaker.notation.rows import Notation
from codebreaker.words.reading import reading_lines
from codebreaker.words.wording import ENGLISH

_A_B_NOTE = "If B is a right peg in a wrong place, as in 1A2B, add --marks a-b."


def given_rows(
    file: str | None, arguments: list[str] | None, rules: Rules, notation: Notation, is_sized: bool
) -> ReadRows:
    """`is_sized` says whether --rules has fixed the number of pegs."""
    text = "" if file is None else _text_of(file)
    any_length = not is_sized and notation.pegs != USUAL_PEGS
    try:
        reading = read_board(
            text, rules, notation, arguments=arguments or (), any_length=any_length
        )
    except OtherBoardError as error:
        options = " ".join(options_for(error.rules, error.notation)) or "--rules original"
        raise BadInputError(f"{error} These rows can be read with: {options}") from None
    except LoneBError as error:
        raise BadInputError(f"{error} Or add --marks black-white or --marks a-b.") from None
    for note in reading.notes:
        tell(str(note))
    if file is not None and not reading.rows:
        tell("The file has no rows.")
    return reading


def reading_text(reading: ReadRows) -> str:
    """To follow the answer. There is none for rows in the game's own notation."""
    if not reading.rows or (reading.is_plain and not reading.lone_b):
        return ""
    lines = (f"  {line}" for line in reading_lines(ENGLISH, reading))
    return "\n".join(
        ("", "", "The rows were read as:", *lines, *[_A_B_NOTE] * bool(reading.lone_b))
    )


def reading_json(reading: ReadRows) -> dict[str, object]:
    return {} if reading.is_plain else {"read_as": reading_lines(ENGLISH, reading)}


def _text_of(name: str) -> str:
    try:
        if name != "-":
            with Path(name).open("rb") as file:
                return read_text(file)
        if not sys.stdin:
            raise BadInputError("There is no standard input to read rows from.")
        return read_text(sys.stdin.buffer)
    except OSError as error:
        raise BadInputError(f"Cannot read '{printable(name)}': {error.strerror}.") from None
