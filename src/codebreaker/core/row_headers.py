"""What may stand above the first row of a file: titles, and a header that names the columns."""

import csv
import re
from contextlib import suppress
from dataclasses import dataclass

from codebreaker.core.colours import NAMES
from codebreaker.core.errors import NotationError, quoted
from codebreaker.core.marks import Row
from codebreaker.core.notation import LONGEST_TEXT, normalise, parse_marks
from codebreaker.core.row_notation import parse_row, plain_row
from codebreaker.core.rules import PEGS, Rules

_DELIMITERS = "\t;,|"
_GAPS = " ,;:=>→"
_UNIT = r"(?: ?(?:pegs?|pins?|marks?|count))?"
_BLACK = f"(?:b|blacks?|bulls?){_UNIT}"
_WHITE = f"(?:w|whites?|cows?){_UNIT}"
_GUESS = r"guess(?:es)?|codes?|(?:peg|hole) ?[0-9]+"
_MARKS = "marks|feedback|result|score"
_DATE = r"[0-9]{4}[-/.][0-9]{2}[-/.][0-9]{2}|[0-9]{1,2}[-/.][0-9]{1,2}[-/.][0-9]{4}"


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

    def parse_row(self, line: str, rules: Rules) -> Row:
        if self.has_columns_for(line):
            cells = _cells(line, self.delimiter)
            guess, marks = (
                [cells[column].strip() for column in columns]
                for columns in (self.guess_columns, self.marks_columns)
            )
            if not all(guess + marks):
                raise NotationError(
                    f"{quoted(line)} has an empty cell. A row needs its guess and all its marks."
                )
            line = f"{' '.join(guess)}={','.join(marks)}"
        return parse_row(line, rules, white_first=self.white_first)


def read_header(line: str, rules: Rules) -> Header | None:
    """The header that this line is, if it is one."""
    if len(line) > LONGEST_TEXT:
        return None
    words = _words(line)
    white_first = bool(re.search(rf"\b{_WHITE} {_BLACK}\b", words))
    delimiter = max(_DELIMITERS, key=line.count)
    names = [_words(cell) for cell in _cells(line, delimiter)]
    guess, black, white, marks = (
        tuple(column for column, name in enumerate(names) if re.fullmatch(pattern, name))
        for pattern in (_GUESS, _BLACK, _WHITE, _MARKS)
    )
    if len(black) == len(white) == 1:
        white_first, marks = white < black, tuple(sorted(black + white))
    if guess and marks:
        return Header(white_first, delimiter, len(names), guess, marks)
    both = rf"\b(?:{_BLACK} {_WHITE}|{_WHITE} {_BLACK})\b"
    # `RRYG B W` names both kinds of marks too.
    if re.fullmatch(f"(?:(?:{_GUESS}) )*{both}", words) or (
        re.search(both, words) and not looks_like_row(line, rules)
    ):
        return Header(white_first)
    return None


def looks_like_row(line: str, rules: Rules) -> bool:
    """Whether a line that is no row was meant as one: it starts like a code or ends like marks."""
    plain = re.sub(_DATE, "date", plain_row(line))
    words = re.split(f"[{_GAPS}-]+", plain)
    first, joined = words[0], "".join(words)
    initials = {NAMES[colour][0] for colour in rules.palette}
    is_code_long = abs(len(first) - rules.pegs) <= 1
    strays = [char for char in joined if not (char.isdigit() or char in {*initials, "w"})]
    signs = (
        len(first) > 1 and 2 * sum(map(str.isdigit, first)) > len(first),  # 11x3
        is_code_long and set(first) <= initials,  # RRYG one black
        is_code_long and re.match(r"\w+ ?(?:=|->) ?[0-9]", plain),  # abcd=1x
        len(joined) >= rules.pegs and len(strays) <= 1,  # RRYGxBWW
        sum(map(_is_peg, words[: rules.pegs])) >= max(rules.pegs - 1, 2),  # rde red yellow green
        any(_is_marks(plain[gap.end() :]) for gap in re.finditer(f"^|[{_GAPS}]", plain)),  # x,1,2
        re.search("[0-9]b[0-9]w|[0-9]w[0-9]b", plain),  # x 1b2w!
    )
    return any(signs)


def _is_peg(word: str) -> bool:
    return word in NAMES.values() or (len(word) == 1 and word.isalnum())


def _is_marks(text: str) -> bool:
    with suppress(NotationError):
        return sum(parse_marks(text)) <= PEGS[-1]
    return False


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", normalise(text)))


def _cells(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line[:LONGEST_TEXT]], delimiter=delimiter, skipinitialspace=True))
