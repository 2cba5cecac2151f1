"""Writes the opening books afresh: `python -m tools.opening_book`. It takes a few minutes."""

import json
import lzma
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from codebreaker.core.colours import Code
from codebreaker.core.marks import Row, mark, possible_marks
from codebreaker.core.position import Position
from codebreaker.core.rules import NAMED_RULES
from codebreaker.engine.book import BOOK, SUPER_BOOK, GuessTotal, book_file, entry_line, shape_of
from codebreaker.engine.candidates import Candidates
from codebreaker.engine.code_arrays import Codes, to_code
from codebreaker.engine.kernels.lookahead import UNIT
from codebreaker.engine.lookahead import HINT_WIDTH, LookaheadSearch
from codebreaker.engine.perfect import best_choice, turn_at
from codebreaker.engine.trees import Tree

RECORD = Path(__file__).parent.parent / "records" / "5x8.json.xz"

_HEADER = """\
# Written by `python -m tools.opening_book`.
# Board, opening, marks, best second guess, total.
"""

_Chooser = Callable[[Position, Codes], GuessTotal]


def _lines(start: Position, choose: _Chooser) -> Iterator[str]:
    rules = start.rules
    shapes = {shape_of(rules.code_at(index), rules) for index in range(rules.code_count)}
    for shape in sorted(shapes):
        for marks in possible_marks(rules.pegs):
            position = start.with_row(row := Row(shape, marks))
            if not position.is_over and len(codes := Candidates(rules, [row]).listed):
                yield entry_line(start, row, choose(position, codes))


def _text(names: list[str], choose: _Chooser) -> str:
    starts = [Position(NAMED_RULES[name], strict=each) for name in names for each in (False, True)]
    return _HEADER + "".join(line for start in starts for line in _lines(start, choose))


def book_text() -> str:
    return _text(["original", "classic"], lambda *position: best_choice(*position, seconds=None))


def read_record() -> Tree:
    tree: Tree = json.loads(lzma.decompress(RECORD.read_bytes()))
    return tree


def _guesses_to_find(secret: Code, tree: Tree) -> int:
    if tree["guess"] == secret:
        return 1
    return 1 + _guesses_to_find(secret, tree["replies"][str(mark(secret, tree["guess"]))])


def super_choice(record: Tree, position: Position, codes: Codes) -> GuessTotal:
    """From the record if that has the position, and else from a search."""
    [(opening, marks)] = position.rows
    if opening == record["guess"] and not position.strict:
        reply = record["replies"][str(marks)]
        return GuessTotal(
            reply["guess"], sum(_guesses_to_find(to_code(code), reply) for code in codes)
        )
    with turn_at(position, codes, None) as (space, branch, memo, runner):
        search = LookaheadSearch(space, position.strict, memo, runner)
        guess = position.rules.code_at(search.best_guess(branch, HINT_WIDTH))
        return GuessTotal(guess, search.best(branch, HINT_WIDTH).value // UNIT)


if __name__ == "__main__":
    super_text = _text(["super"], partial(super_choice, read_record()))
    for book, text in ((BOOK, book_text()), (SUPER_BOOK, super_text)):
        Path(str(book_file(book))).write_text(text, encoding="ascii", newline="\n")
