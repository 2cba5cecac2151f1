"""The opening books: the best second guess after any first row.

Every opening is one of a few *shapes* with its holes reordered and its colours renamed, so a
book holds only the shapes. `tools/opening_book.py` writes them.
"""

from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import NamedTuple

from codebreaker.core.colours import Code
from codebreaker.core.marks import Row
from codebreaker.core.position import Position
from codebreaker.core.rules import Rules

# Perfect play, on the original and classic boards.
BOOK = "book.txt"
# The best play that the lookahead has found on the super board. None of it is proved.
SUPER_BOOK = "super_book.txt"


class GuessTotal(NamedTuple):
    guess: Code
    # Guesses summed over the position's candidates, this one included.
    total: int


def book_file(book: str) -> Traversable:
    return files("codebreaker.engine") / book


def section_name(position: Position) -> str:
    rules = position.rules
    repeats = "" if rules.repeats else "-no-repeats"
    return f"{rules.pegs}x{rules.colours}{repeats}{'-strict' if position.strict else ''}"


def shape_of(opening: Code, rules: Rules) -> Code:
    """The lowest code that differs from this one only in its order of holes and its colours."""
    counts = sorted(map(opening.count, rules.palette), reverse=True)
    return "".join(colour * count for colour, count in zip(rules.palette, counts, strict=True))


def look_up_choice(position: Position, book: str = BOOK) -> GuessTotal | None:
    shapes = _sections(book).get(section_name(position))
    rows = set(position.rows)
    if shapes is None or len(rows) > 1:
        return None
    if not rows:
        total, shape = min((_total(shape, position, book), shape) for shape in shapes)
        return GuessTotal(shape, total)
    [(opening, marks)] = rows
    choice = shapes[shape_of(opening, position.rules)].get(str(marks))
    return choice and GuessTotal(translate(choice.guess, opening, position.rules), choice.total)


def ranked_openings(position: Position) -> list[GuessTotal]:
    """One of each shape, best first. There are none once a row is played, or on other boards."""
    shapes = () if position.rows else _sections(BOOK).get(section_name(position), ())
    openings = (GuessTotal(shape, _total(shape, position, BOOK)) for shape in shapes)
    return sorted(openings, key=lambda opening: opening.total)


def look_up_total(position: Position, guess: Code, book: str = BOOK) -> int | None:
    if position.rows or section_name(position) not in _sections(book):
        return None
    return _total(shape_of(guess, position.rules), position, book)


def _total(shape: Code, position: Position, book: str) -> int:
    replies = _sections(book)[section_name(position)][shape].values()
    return position.rules.code_count + sum(choice.total for choice in replies)


def translate(guess: Code, opening: Code, rules: Rules) -> Code:
    """Do to the guess what turns the opening's shape into the opening."""
    colours = sorted(rules.palette, key=opening.count, reverse=True)
    holes = sorted(range(rules.pegs), key=lambda hole: colours.index(opening[hole]))
    renamed = guess.translate(str.maketrans(rules.palette, "".join(colours)))
    return "".join(renamed[holes.index(hole)] for hole in range(rules.pegs))


def entry_line(position: Position, row: Row, choice: GuessTotal) -> str:
    return f"{section_name(position)} {row.guess} {row.marks} {choice.guess} {choice.total}\n"


@cache
def _sections(book: str) -> dict[str, dict[Code, dict[str, GuessTotal]]]:
    """Choices by section, then by shape, then by marks."""
    sections: dict[str, dict[Code, dict[str, GuessTotal]]] = {}
    for line in book_file(book).read_text(encoding="ascii").splitlines():
        if not line.startswith("#"):
            section, shape, marks, guess, total = line.split()
            replies = sections.setdefault(section, {}).setdefault(shape, {})
            replies[marks] = GuessTotal(guess, int(total))
    return sections
