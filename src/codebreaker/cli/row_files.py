"""Rows from the file that --file names."""

import sys
from pathlib import Path

from codebreaker.cli.output import tell
from codebreaker.core.errors import BadInputError, printable
from codebreaker.core.marks import Row
from codebreaker.core.rules import Rules
from codebreaker.notation.decoding import read_rows


def rows_in(name: str, rules: Rules) -> tuple[Row, ...]:
    try:
        if name != "-":
            with Path(name).open("rb") as file:
                found = read_rows(file, rules)
        elif sys.stdin:
            found = read_rows(sys.stdin.buffer, rules)
        else:
            raise BadInputError("There is no standard input to read rows from.")
    except OSError as error:
        raise BadInputError(f"Cannot read '{printable(name)}': {error.strerror}.") from None
    for note in found.notes:
        tell(note)
    if not found.rows:
        tell("The file has no rows.")
    return found.rows
