"""What may stand above the first row of a file: titles, and a header that names the columns."""

import csv
import re
from contextlib import suppress
from dataclasses import dataclass

from codebreaker.core.errors import BadInputError, NotationError, quoted
from codebreaker.core.marks import MarkStyle, Row
from codebreaker.core.message import Message
from codebreaker.core.peg_sets import USUAL_PEGS
from codebreaker.core.rules import PEGS, Rules
from codebreaker.core.text import LONGEST_TEXT, normalise
from codebreaker.notation.codes import peg_words
from codebreaker.notation.marks import parse_marks
from codebreaker.notation.rows import Notation, parse_row, plain_row

_DELIMITERS = "\t;,|"
_GAPS = " ,;:=>→"
_DATE = r"[0-9]{4}[-/.][0-9]{2}[-/.][0-9]{2}|[0-9]{1,2}[-/.][0-9]{1,2}[-/.][0-9]{4}"

# The names of columns, in the game's four languages. "Right colour" is not among them: some
# count the blacks in it, and some do not.
_PLACE = "(?:place|position|spot|hole)s?"
_BLACK_WORDS = (
    f"blacks?|bulls?|exact|(?:right|correct) {_PLACE}|in place|well placed"
    "|schwarze?|noire?s?|bien placés?|negr[ao]s?"
)
_WHITE_WORDS = (
    f"whites?|cows?|misplaced|partial|wrong {_PLACE}|weisse?|blanc(?:he|a|o)?s?|mal placés?"
)
_COUNT_OF = "(?:(?:number|num|no|n) (?:of )?)?"
_UNIT = "(?: ?(?:pegs?|pins?|marks?|match(?:es)?|count))?"
_BLACK = f"{_COUNT_OF}(?:b|{_BLACK_WORDS}){_UNIT}"
_WHITE = f"{_COUNT_OF}(?:w|{_WHITE_WORDS}){_UNIT}"
# Many boards have red marks in place of black ones.
_RED = f"{_COUNT_OF}(?:reds?|rote?|rouges?|roj[ao]s?){_UNIT}"
_GUESS = "guess(?:es)?|codes?|(?:peg|hole) ?[0-9]+"
# These may head the rows' numbers instead, so they count only if no other column is the guess.
_ATTEMPT = "attempt|try|versuch|tipp|essai|proposition|intento|jugada"
_MARKS = "marks|feedback|result|score"
_THEN = " (?:and |then )?"


@dataclass(frozen=True, slots=True)
class Header:
    white_first: bool
    delimiter: str = ","
    # A line with this many cells is read by these columns, and any others are ignored.
    width: int | None = None
    guess_columns: tuple[int, ...] = ()
    marks_columns: tuple[int, ...] = ()

    def has_columns_for(self, line: str) -> bool:
        return len(_cells(line, self.delimiter)) == self.width

    def parse_row(self, line: str, rules: Rules, notation: Notation) -> Row:
        if self.has_columns_for(line):
            cells = _cells(line, self.delimiter)
            guess, marks = (
                [cells[column].strip() for column in columns]
                for columns in (self.guess_columns, self.marks_columns)
            )
            if not all(guess + marks):
                raise NotationError(
                    Message(
                        "{text} has an empty cell. A row needs its guess and all its marks.",
                        text=quoted(line),
                    )
                )
            line = f"{' '.join(guess)}={','.join(marks)}"
        return parse_row(line, rules, notation, white_first=self.white_first)


def read_header(line: str, rules: Rules, notation: Notation) -> Header | None:
    """The header that this line is, if it is one. Raises if its marks cannot be told apart."""
    if len(line) > LONGEST_TEXT:
        return None
    delimiter = max(_DELIMITERS, key=line.count)
    cells = _cells(line, delimiter)
    black, white = _columns(cells, _BLACK), _columns(cells, _WHITE)
    if white and not black:
        black = _columns(cells, _RED)
    elif not white and _columns(cells, "a") and _columns(cells, f"{_GUESS}|{_ATTEMPT}"):
        black, white = _columns(cells, "a"), _columns(cells, "b")
    if notation.marks is MarkStyle.IN_PLACE and not white:
        guess, count = _columns(cells, _GUESS), black or _columns(cells, "correct|right")
        if guess and len(count) == 1:
            return Header(False, delimiter, len(cells), guess, count)
    has_both = len(black) == len(white) == 1
    guess = _columns(cells, _GUESS) or (_columns(cells, _ATTEMPT) if has_both else ())
    if has_both and (guess or not looks_like_row(line, rules, notation)):
        _check_notes(line, cells[black[0]], cells[white[0]])
        marks = tuple(sorted(black + white))
        return Header(white < black, delimiter, len(cells) if guess else None, guess, marks)

    words = _words(line)
    white_first = bool(re.search(rf"\b{_WHITE}{_THEN}{_BLACK}\b", words))
    both = rf"\b(?:{_BLACK}{_THEN}{_WHITE}|{_WHITE}{_THEN}{_BLACK})\b"
    if guess and (black or white) and not re.search(both, words):
        raise _header_error(line, _column_fault(bool(black), bool(white)))
    if guess and (marks := _columns(cells, _MARKS)):
        return Header(white_first, delimiter, len(cells), guess, marks)
    # `RRYG B W` names both kinds of marks too.
    if re.fullmatch(f"(?:(?:{_GUESS}) )*{both}", words) or (
        re.search(both, words) and not looks_like_row(line, rules, notation)
    ):
        return Header(white_first)
    return None


def may_be_header(title: str, row: str) -> bool:
    """Whether a line speaks of marks, or has the shape of this row under it."""
    if re.search(rf"\b(?:{_BLACK_WORDS}|{_WHITE_WORDS})\b", _words(title)):
        return True
    names = _fields(title)
    if len(names) == len(_fields(row)) == 1:
        names, cells = title.split(), row.split()
        is_table_wide = len(names) == 3 or bool(_columns(names[:1], f"{_GUESS}|{_ATTEMPT}"))
    else:
        cells, is_table_wide = _fields(row), len(names) >= 3
    has_number = any(re.fullmatch(r"[\W0-9]*[0-9]\W*", name) for name in names)
    return not has_number and (is_table_wide or len(names) == len(cells))


def _columns(cells: list[str], name: str) -> tuple[int, ...]:
    """Those with this name, whatever note follows it, as in `White (right colour)`."""
    names = (_words(re.split(r"[(\[:]| - ", cell)[0]) or _words(cell) for cell in cells)
    return tuple(column for column, found in enumerate(names) if re.fullmatch(name, found))


def _check_notes(line: str, black: str, white: str) -> None:
    """Refuse `White (right place)`: on some boards the two kinds are the other way round."""
    for cell, other_kind in ((black, _WHITE_WORDS), (white, _BLACK_WORDS)):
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


def _fields(line: str) -> list[str]:
    """The cells that are not empty, also where wide gaps set them apart."""
    return [cell for cell in re.split(rf"[{_DELIMITERS}]| {{2,}}", line) if re.search(r"\w", cell)]


def looks_like_row(line: str, rules: Rules, notation: Notation) -> bool:
    """Whether a line that is no row was meant as one: it starts like a code or ends like marks."""
    plain = re.sub(_DATE, "date", plain_row(line))
    words = re.split(f"[{_GAPS}-]+", plain)
    first, joined = words[0], "".join(words)
    names = list(peg_words(notation.pegs).names)
    initials = {name[0] for name in names[: rules.colours]}
    # A title may well end in 1-2 or 4c, so those spellings count only where they are expected.
    basic = "=" not in plain and notation.pegs == USUAL_PEGS
    ends = (plain[gap.end() :] for gap in re.finditer(f"^|[{_GAPS}]", plain))
    is_code_long = abs(len(first) - rules.pegs) <= 1
    strays = [char for char in joined if not (char.isdigit() or char in {*initials, "w"})]
    signs = (
        len(first) > 1 and 2 * sum(map(str.isdigit, first)) > len(first),  # 11x3
        is_code_long and set(first) <= initials,  # RRYG one black
        is_code_long and re.match(r"\w+ ?(?:=|->) ?[0-9]", plain),  # abcd=1x
        len(joined) >= rules.pegs and len(strays) <= 1,  # RRYGxBWW
        sum(_is_peg(word, names) for word in words[: rules.pegs]) >= max(rules.pegs - 1, 2),
        any(_is_marks(end, basic) for end in ends),  # x,1,2
        re.search("[0-9]b[0-9]w|[0-9]w[0-9]b|[0-9]a[0-9]b|[0-9] ?(bull|cow)s?$", plain),  # x 1b2w!
        notation.marks is MarkStyle.IN_PLACE and re.search("[=:,;] ?[0-9]{1,2}$", plain),  # x=2
    )
    return any(signs) or _is_row(line, rules, Notation(notation.pegs, with_holes=True))


def _is_peg(word: str, names: list[str]) -> bool:
    return word in names or (len(word) == 1 and word.isalnum())


def _is_marks(text: str, basic: bool) -> bool:
    with suppress(NotationError):
        return sum(parse_marks(text, basic=basic)) <= PEGS[-1]
    return False


def _is_row(line: str, rules: Rules, notation: Notation) -> bool:
    with suppress(BadInputError):
        return bool(parse_row(line, rules, notation))
    return False


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", normalise(text[:LONGEST_TEXT])))


def _cells(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line[:LONGEST_TEXT]], delimiter=delimiter, skipinitialspace=True))
