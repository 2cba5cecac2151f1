"""Writes the opening book afresh: `python -m tools.opening_book`."""

from collections.abc import Iterator
from pathlib import Path

from codebreaker.core.marks import Row, possible_marks
from codebreaker.core.position import Position
from codebreaker.core.rules import NAMED_RULES
from codebreaker.engine.book import BOOK, entry_line, shape_of
from codebreaker.engine.candidates import candidates
from codebreaker.engine.perfect import best_choice

_HEADER = """\
# Written by `python -m tools.opening_book`.
# Board, opening, marks, best second guess, total.
"""


def _lines(start: Position) -> Iterator[str]:
    rules = start.rules
    shapes = {shape_of(rules.code_at(index), rules) for index in range(rules.code_count)}
    for shape in sorted(shapes):
        for marks in possible_marks(rules.pegs):
            position = start.with_row(row := Row(shape, marks))
            if not position.is_over and len(codes := candidates(rules, [row])):
                yield entry_line(start, row, best_choice(position, codes, seconds=None))


def book_text() -> str:
    starts = [
        Position(NAMED_RULES[name], strict=strict)
        for name in ("original", "classic")
        for strict in (False, True)
    ]
    return _HEADER + "".join(line for start in starts for line in _lines(start))


if __name__ == "__main__":
    Path(str(BOOK)).write_text(book_text(), encoding="ascii", newline="\n")
