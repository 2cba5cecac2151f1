"""Rows, read as people type them."""

import re
from collections.abc import Iterator, Sequence, Sized
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import cache, lru_cache
from typing import NamedTuple

from codebreaker.core.colours import Code
from codebreaker.core.errors import BadInputError, NotationError, quoted
from codebreaker.core.marks import UNKNOWN, Marks, MarkStyle, Row, check_marks
from codebreaker.core.message import Message
from codebreaker.core.peg_sets import USUAL_PEGS, PegSet
from codebreaker.core.rules import PEGS, Rules
from codebreaker.core.sheet import MOST_ROWS
from codebreaker.core.text import normalise
from codebreaker.notation.codes import joined_names, parse_code, peg_words, write_code
from codebreaker.notation.marks import parse_marks

# In a row: one for each peg, one for `=`, and one for each mark or word of a clue.
_MOST_WORDS = 3 * PEGS[-1]

# A spreadsheet keeps a leading zero by writing ="0123".
_QUOTES_AND_BRACKETS = re.compile(r"""(?<![^,;])="|["'`\u2018-\u201f«»()\[\]]""")
TURN = "(?:row|guess|try|attempt|round|turn|move|clue|hint|reihe|versuch|ligne|essai|fila|intento)"
ORDINAL = (
    "(?:first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|last"
    "|[0-9]{1,2}(?:st|nd|rd|th))"
)
_NUMBERING = re.compile(
    rf"^(?:[-*•] )?(?:[0-9]{{1,2}}[.)] |(?:{TURN} ?)?#[0-9]{{1,2}}(?:[.):] ?|[ ,;])"
    rf"|{TURN} ?[0-9]{{1,2}} ?[.):] ?|{ORDINAL}(?: {TURN})?: ?)?"
)
DATE = r"(?:19|20)[0-9]{2}[-/.][0-9]{2}[-/.][0-9]{2}|[0-9]{1,2}[-/.][0-9]{1,2}[-/.][0-9]{4}"
TIME = "(?:[01]?[0-9]|2[0-3])(?::[0-5][0-9]){1,2}"
_EQUALS = "[ ,;]*(?:[-=]>|[=:{arrow}])[ ,;]*"
# Marks in which B can only be black.
_BLACK_B = re.compile(r"bull|black|white|cow|red|(?<![a-z])b*[wcr][bwr]*(?![a-z])")
_GAP = re.compile(r"( - |[ ,;]+|-)")
# A spreadsheet may write 1123 as 1123.0, 1.123E+03 or 1,123.
_DECIMAL = re.compile(r"(?<![0-9.])([0-9]+)(?:\.([0-9]+)|(?=e\+))(?:e\+([0-9]{1,2}))?(?![0-9.])")
_THOUSANDS = re.compile(r"^[0-9]{1,3}(?:[,. ][0-9]{3})+(?![0-9e])")


class Notation(NamedTuple):
    pegs: PegSet = USUAL_PEGS
    # If None, each row speaks for itself.
    marks: MarkStyle | None = None
    # Whether a guess may have empty holes, and whether marks must be in the game's own spellings.
    with_holes: bool = False
    basic: bool = False
    # Whether to refuse marks that show a B to be black.
    only_a_b: bool = False

    def parse_marks(self, text: str, white_first: bool = False, pegs: int | None = None) -> Marks:
        if self.only_a_b and _BLACK_B.search(normalise(text)):
            raise NotationError("Another letter says what B means.")
        return parse_marks(text, self.marks, white_first=white_first, basic=self.basic, pegs=pegs)


USUAL = Notation()


class PlacedError(NotationError):
    """Bad input, in the row or line with this number."""

    number = 0


def parse_row(
    text: str, rules: Rules, notation: Notation = USUAL, *, white_first: bool = False
) -> Row:
    """Read `1123=1b2w`, `RRYG BWW` or `1123,1,2`. `white_first` applies to a bare pair."""
    row = _read(text, rules, notation, white_first)
    check_told_marks(row.marks, rules.pegs)
    return row


def check_told_marks(marks: Marks, pegs: int) -> None:
    check_marks(Marks(marks.black, 0) if marks.white == UNKNOWN else marks, pegs)


def parse_arguments(
    arguments: Sequence[str], rules: Rules, notation: Notation = USUAL
) -> list[Row]:
    """Read a command line's rows, which the shell has cut apart wherever they had spaces."""
    # In `1123=0 red red ...` the next code's first peg must not be taken for a red key.
    with suppress(BadInputError):
        return _cut_into_rows(arguments, rules, notation._replace(basic=True))
    return _cut_into_rows(arguments, rules, notation)


def _cut_into_rows(arguments: Sequence[str], rules: Rules, notation: Notation) -> list[Row]:
    @cache
    def rows_from(start: int, number: int) -> list[Row] | BadInputError:
        if start == len(arguments):
            return []
        failures = []
        for words in _lengths_of_first_row(arguments[start : start + _MOST_WORDS], rules, notation):
            try:
                with blaming_row(number):
                    check_room(range(number - 1))
                    row = parse_row(" ".join(arguments[start : start + words]), rules, notation)
            except BadInputError as error:
                return error
            if isinstance(rest := rows_from(start + words, number + 1), list):
                return [row, *rest]
            failures.append(rest)
        return failures[0]

    if isinstance(rows := rows_from(0, 1), list):
        return rows
    raise rows


def check_room(rows: Sized) -> None:
    """Raise unless another row may follow these."""
    if len(rows) >= MOST_ROWS:
        raise NotationError(Message("No board has more than {limit} rows.", limit=MOST_ROWS))


def blaming_row(number: int) -> AbstractContextManager[None]:
    return blaming(Message("Row {number}", number=number), number)


@contextmanager
def blaming(place: Message, number: int = 0) -> Iterator[None]:
    """Say where any bad input was."""
    try:
        yield
    except BadInputError as error:
        placed = PlacedError(Message("{place}: {problem}", place=place, problem=error.message))
        placed.number = number
        raise placed from error


@lru_cache(1024)
def plain_row(text: str) -> str:
    """Normalise, and drop what lists, tables and spreadsheets put around a row."""
    # A tab ends a field more firmly than a space, so it must outlive the normalising.
    plain = _NUMBERING.sub("", normalise(re.sub(r"\t+|\|", ";", text.strip())))
    plain = " ".join(_QUOTES_AND_BRACKETS.sub(" ", plain).split())
    plain = re.sub(r" ?([,;]) ?", r"\1", plain).strip(",;")
    plain = re.sub(r"(?<=\w)\.$", "", plain)
    plain = _THOUSANDS.sub(lambda number: re.sub("[,. ]", "", number[0]), plain)
    return _DECIMAL.sub(_whole_number, plain)


def _whole_number(number: re.Match[str]) -> str:
    """Only if every digit is written out: 1.12E+09 has lost most of its pegs."""
    whole, fraction, shift = number[1], number[2] or "", int(number[3] or 0)
    is_whole = shift <= len(fraction) and not fraction[shift:].strip("0")
    return whole + fraction[:shift] if is_whole else number[0]


def _lengths_of_first_row(arguments: Sequence[str], rules: Rules, notation: Notation) -> list[int]:
    """The most words that read as one row, and fewer if the last could begin the next code.

    If none do, the first word alone takes the blame.
    """
    names, letters = peg_words(notation.pegs)
    initials = set(filter(str.isalpha, letters))
    lengths: list[int] = []
    for words, word in enumerate(arguments, 1):
        # After some marks, BBBB is four blue pegs.
        if lengths and len(word) == rules.pegs and set(word.lower()) <= initials:
            break
        with suppress(BadInputError):
            _read(" ".join(arguments[:words]), rules, notation, white_first=False)
            may_be_peg = normalise(word) in names
            lengths = [words, words - 1] if may_be_peg and words - 1 in lengths else [words]
    return lengths or [1]


def _read(text: str, rules: Rules, notation: Notation, white_first: bool) -> Row:
    plain = joined_names(plain_row(text), notation.pegs)
    # With ten digits, 2026-01-02 would be a guess and its marks.
    code, marks = (
        (plain, "")
        if re.fullmatch(f"{DATE}|{TIME}", plain)
        else _split(plain, rules.pegs, notation.pegs)
    )
    guess = parse_code(code, rules, notation.pegs, with_holes=notation.with_holes)
    if not marks:
        raise no_marks_error(text, guess, notation)
    return Row(guess, notation.parse_marks(marks, white_first, rules.pegs))


def no_marks_error(text: str, guess: Code, notation: Notation) -> NotationError:
    return NotationError(
        Message(
            "{text} has no marks. Write a row like {guess}=1b0w, or {guess}=0 for none.",
            text=quoted(text.strip()),
            guess=write_code(guess, notation.pegs),
        )
    )


def _split(row: str, holes: int, pegs: PegSet) -> tuple[str, str]:
    """The text of the code and that of the marks."""
    if equals := re.search(_EQUALS.format(arrow="" if "→" in pegs.names else "→"), row):
        return row[: equals.start()], row[equals.end() :]
    # Words are at the even places and gaps at the odd. A code is one word, or else single pegs
    # with the same gap throughout: `123 1 0` and `1-2-3 1 0` must not pass for `1231=0`.
    pieces = _GAP.split(row)
    end = 1
    if len(pieces[0]) != holes or pieces[0] in peg_words(pegs).names:
        while (
            end < min(2 * holes - 1, len(pieces))
            and pieces[end] == pieces[1]
            and _may_be_one_peg(pieces[end - 1], pegs)
            and _may_be_one_peg(pieces[end + 1], pegs)
        ):
            end += 2
    return "".join(pieces[:end]), "".join(pieces[end + 1 :])


def _may_be_one_peg(word: str, pegs: PegSet) -> bool:
    """Any word of letters may be, so that a misspelt colour is reported as one."""
    is_word = word in peg_words(pegs).names or (word.isalpha() and not _is_initials(word, pegs))
    return len(word) == 1 or word == "10" or (is_word and not pegs.has_characters)


def _is_initials(word: str, pegs: PegSet) -> bool:
    names, letters = peg_words(pegs)
    return word not in names and set(word) <= {"b", "w", *filter(str.isalpha, letters)}
