"""A header that names the columns, and lines that might be one."""

import csv
import re
from dataclasses import dataclass
from functools import lru_cache

from codebreaker.core.errors import NotationError, quoted
from codebreaker.core.marks import MarkStyle, Row
from codebreaker.core.message import Message
from codebreaker.core.rules import Rules
from codebreaker.core.text import LONGEST_TEXT, normalise
from codebreaker.notation.chatter import may_be_row
from codebreaker.notation.codes import peg_words
from codebreaker.notation.marks import BLACK_WORDS, WHITE_WORDS
from codebreaker.notation.rows import Notation, parse_row

_DELIMITERS = "\t;,|"
_SIGNS = {
    ord(sign): f" {word} "
    for word, signs in {"black": "●⚫⬛■", "white": "○◯⚪⬜□", "red": "🔴", "and": "&"}.items()
    for sign in signs
}
_COUNT_OF = "(?:(?:number|num|no|n) )?(?:of )?"
_UNIT = "(?: ?(?:pegs?|pins?|marks?|match(?:es)?|count))?"
# Many boards have red marks in place of black ones.
_RED_WORDS = "reds?|rote?|rouges?|roj[ao]s?"
_BLACK = f"{_COUNT_OF}(?:b|{BLACK_WORDS}){_UNIT}"
_WHITE = f"{_COUNT_OF}(?:w|{WHITE_WORDS}){_UNIT}"
_RED = f"{_COUNT_OF}(?:{_RED_WORDS}){_UNIT}"
_TOTAL = "total|(?:right|correct)(?: (?:colou?r|digit|number)s?)?"
_GUESS = "guess(?:es)?|codes?|(?:peg|hole) ?[0-9]+"
# These may head the rows' numbers instead, so they count only if no other column is the guess.
_ATTEMPT = "attempt|try|versuch|tipp|essai|proposition|intento|jugada"
_MARKS = "marks|feedback|result|score"
_TALK = re.compile(r"\b(?:you|anyone|help|please|hi|hello|hey|thanks)\b.*[?!]\W*$", re.IGNORECASE)
_BLACK_FIRST = f"(?:{_BLACK}|{_RED}) (?:and |then )?{_WHITE}|a b"
_WHITE_FIRST = f"{_WHITE} (?:and |then )?(?:{_BLACK}|{_RED})"


@dataclass(frozen=True, slots=True)
class Header:
    # None if it does not say.
    white_first: bool | None
    delimiter: str = ","
    # A line with this many cells is read by these columns, and any others are ignored.
    width: int | None = None
    guess_columns: tuple[int, ...] = ()
    marks_columns: tuple[int, ...] = ()
    # Whether it says something of the marks that was not understood.
    is_vague: bool = False
    has_total: bool = False

    def has_columns_for(self, line: str) -> bool:
        """Whether it is to be read by these columns or not at all."""
        cells = len(_cells(line, self.delimiter))
        return cells == self.width or (cells > 1 and self._has_gaps)

    @property
    def _has_gaps(self) -> bool:
        columns = self.guess_columns + self.marks_columns
        return bool(columns) and columns != tuple(range(columns[0], columns[-1] + 1))

    def parse_row(self, line: str, rules: Rules, notation: Notation) -> Row:
        cells = _cells(line, self.delimiter)
        if len(cells) == self.width and len(line) <= LONGEST_TEXT:
            guess, marks = (
                [cells[column].strip() for column in each]
                for each in (self.guess_columns, self.marks_columns)
            )
            if not all(guess + marks):
                raise NotationError(
                    Message(
                        "{text} has an empty cell. A row needs its guess and all its marks.",
                        text=quoted(line),
                    )
                )
            line = f"{' '.join(guess)}={','.join(marks)}"
        elif len(cells) > 1 and self._has_gaps:
            # Read as a plain row, another column's cell could pass for marks.
            raise NotationError(
                Message("{text} does not have as many cells as the header.", text=quoted(line))
            )
        return parse_row(line, rules, self.applied(notation), white_first=bool(self.white_first))

    def applied(self, notation: Notation) -> Notation:
        """Columns that are named black and white have no total among them."""
        is_named = notation.marks is MarkStyle.TOTAL_FIRST and self.white_first is not None
        return notation._replace(marks=None) if is_named and not self.has_total else notation


@lru_cache(1024)
def read_header(line: str, rules: Rules, notation: Notation) -> Header | None:
    """The header that this line is, if it is one. Raises if its marks cannot be told apart.

    A sentence is never one: `Cows and bulls` may be no more than the name of the game.
    """
    delimiter = _delimiter(line)
    cells = _cells(line, delimiter)
    guess = _guess_columns(cells)
    # `Guess: 1234, result: 1A1B` is a row.
    notes = (cells[column].partition(":")[2] for column in guess)
    has_values = re.search(r"(?::| - ) *[0-9⚫⚪]", line) or any(
        may_be_row(note, rules, notation) for note in notes
    )
    if has_values or len(line) > LONGEST_TEXT:
        return None
    black, white = _columns(cells, _BLACK), _columns(cells, _WHITE)
    if white and not black:
        black = _columns(cells, _RED)
    elif guess and not white and _columns(cells, "a"):
        black, white = _columns(cells, "a"), _columns(cells, "b")
    if guess and not white and notation.marks in (MarkStyle.IN_PLACE, MarkStyle.TOTAL_FIRST):
        has_total = notation.marks is MarkStyle.TOTAL_FIRST
        counts = (
            _columns(cells, _TOTAL) + black
            if has_total
            else black or _columns(cells, "correct|right")
        )
        if len(counts) == 1 + has_total and len(black) <= 1:
            return Header(False, delimiter, len(cells), guess, counts, has_total=has_total)
    elif len(black) == len(white) == 1:
        marks = tuple(sorted(black + white))
        others = [cell for column, cell in enumerate(cells) if column not in marks and cell.strip()]
        if guess or _is_one_name(others, rules, notation):
            _check_notes(line, cells[black[0]], cells[white[0]])
            return Header(white < black, delimiter, len(cells) if guess else None, guess, marks)
    if guess and (black or white):
        raise _header_error(line, _column_fault(bool(black), bool(white)))
    if guess and (marks := _columns(cells, f"{_MARKS}|{_BLACK_FIRST}|{_WHITE_FIRST}")):
        note = re.sub(rf"^(?:{_MARKS})\b ?", "", _words(cells[marks[0]]))
        order = _order(note)
        return Header(order, delimiter, len(cells), guess, marks, order is None and bool(note))
    names = re.sub(f"^(?:(?:{_GUESS}|{_ATTEMPT}) )*(?:(?:{_MARKS}) )?", "", _words(line))
    order = None if " and " in names else _order(names)
    return None if order is None else Header(order)


def has_cells_of(row: str, line: str) -> bool:
    """Whether this line fills as many cells as the row. A title fills only one."""
    delimiter = _delimiter(row)
    cells, under = _cells(line, delimiter), _cells(row, delimiter)
    filled = len(_filled(cells))
    return (
        filled > 1
        and not _TALK.search(line)
        and (len(cells) == len(under) or filled == len(_filled(under)))
    )


def names_marks(text: str) -> bool:
    """Whether it speaks of a kind of mark, other than as black and then white."""
    words = re.sub(rf"\b(?:{_BLACK_FIRST})\b", "", _words(text))
    return bool(re.search(rf"\b(?:{BLACK_WORDS}|{WHITE_WORDS}|{_WHITE_FIRST}|totals?)\b", words))


def title_may_order_marks(title: str, row: str) -> bool:
    """Whether it could say that this row's bare pair is not black and then white."""
    if names_marks(title):
        return True
    if _TALK.search(title):
        return False
    words = re.sub(rf"\b(?:{_BLACK_FIRST})\b", "", _words(title))
    cells = _filled(re.split(rf"[{_DELIMITERS}/]| {{2,}}", title))
    if len(cells) > 1:
        is_prose = len(cells) == 2 and ", " in title and ", " not in row and len(title.split()) > 2
        return not is_prose and not any(re.search(r"[0-9]/[0-9]", each) for each in title.split())
    # Where only spaces part the cells, any three words could be their names.
    names = [word for word in title.split() if not re.fullmatch(r"[!-@]+", word)]
    is_spaced = len(_cells(row, _delimiter(row))[0].split()) > 1
    return is_spaced and len(names) >= 3 and bool(words or not _words(title))


def comment_may_order_marks(comment: str, row: str) -> bool:
    """A comment is free text, so it takes more to suspect it than a title."""
    words = _words(comment)
    black, white = (rf"\b(?:{kind})\b" for kind in (f"{BLACK_WORDS}|{_RED_WORDS}", WHITE_WORDS))
    if re.search(rf"{white}.*{black}|\b(?:{_WHITE_FIRST})\b|{white} first", words):
        return True
    is_table = has_cells_of(row, comment) and (", " not in comment or len(words.split()) <= 3)
    is_table |= len(words.split()) == len(row.split()) > 2 and bool(
        _guess_columns(words.split()[:1])
    )
    return is_table and not re.search(rf"\b(?:{_BLACK_FIRST})\b", words)


def _order(words: str) -> bool | None:
    """Whether white comes first, if these words name both kinds and say nothing else."""
    if re.fullmatch(_WHITE_FIRST, words):
        return True
    return False if re.fullmatch(_BLACK_FIRST, words) else None


def _guess_columns(cells: list[str]) -> tuple[int, ...]:
    named = _columns(cells, _GUESS)
    unnumbered = tuple(each for each in named if not cells[each].rstrip().endswith("#"))
    return unnumbered or named or _columns(cells, _ATTEMPT)


def _is_one_name(cells: list[str], rules: Rules, notation: Notation) -> bool:
    """Whether these are at most a name for the guess. `RRYX,B,W` is a row with a slip."""
    pegs = peg_words(notation.pegs).names
    return len(cells) <= 1 and not any(
        _words(cell) in pegs or may_be_row(cell, rules, notation) for cell in cells
    )


def _columns(cells: list[str], name: str) -> tuple[int, ...]:
    """Those with this name, whatever note follows it, as in `White (right colour)`."""
    is_name = re.compile(name).fullmatch
    return tuple(column for column, cell in enumerate(cells) if is_name(_name(cell)))


@lru_cache(4096)
def _name(cell: str) -> str:
    return _words(re.split(r"[(\[:]| - ", cell)[0]) or _words(cell)


def _check_notes(line: str, black: str, white: str) -> None:
    """Refuse `White (right place)` and `White (total)`: on some boards they mean just that."""
    for cell, other_kind in ((black, WHITE_WORDS), (white, f"{BLACK_WORDS}|total")):
        if re.search(rf"(?<!not )(?<!not the )\b(?:{other_kind})\b", _words(cell)):
            fault = Message(
                "gives one column two meanings. Here black is the right place, "
                "and white a wrong one"
            )
            raise _header_error(line, fault)


def _column_fault(has_black: bool, has_white: bool) -> Message:
    if has_black and has_white:
        return Message("names a kind of mark twice")
    if has_black:
        return Message("has no column for the white marks")
    return Message("has no column for the black marks")


def _header_error(line: str, fault: Message) -> NotationError:
    return NotationError(
        Message(
            "The header {text} {fault}. Name the columns as in guess,black,white.",
            text=quoted(line.strip()),
            fault=fault,
        )
    )


@lru_cache(4096)
def _words(text: str) -> str:
    plain = normalise(text[:LONGEST_TEXT]).translate(_SIGNS)
    # `⚫ Black` names its kind once.
    return re.sub(r"\b(black|white|red) \1", r"\1", " ".join(re.findall(r"[^\W_]+", plain)))


def _delimiter(line: str) -> str:
    outside_notes = re.sub(r'\([^()]*\)|"[^"]*"', "", line)
    return max(_DELIMITERS, key=outside_notes.count)


def _cells(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line[:LONGEST_TEXT]], delimiter=delimiter, skipinitialspace=True))


def _filled(cells: list[str]) -> list[str]:
    return [cell for cell in cells if cell.strip()]
