"""Rows, read as people type them."""

import re
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress

from codebreaker.core.colours import NAMES
from codebreaker.core.errors import BadInputError, NotationError, quoted
from codebreaker.core.marks import Row, check_marks
from codebreaker.core.message import Message
from codebreaker.core.rules import ATTEMPTS, PEGS, Rules
from codebreaker.core.text import normalise
from codebreaker.notation.codes import parse_code, parse_marks

MOST_ROWS = ATTEMPTS[-1]

# A spreadsheet keeps a leading zero by writing ="0123".
_QUOTES_AND_BRACKETS = re.compile(r"""(?<![^,;])="|["'`\u2018-\u201f«»()\[\]]""")
_NUMBERING = re.compile(r"^(?:[-*•] |[0-9]{1,2}[.)] |(?:row|guess) ?[0-9]{1,2} ?[.):] ?)")
_EQUALS = re.compile(r"[ ,;]*(?:[-=]>|[=:→])[ ,;]*")
_GAP = re.compile(r"( - |[ ,;]+|-)")
# A spreadsheet may write 1123 as 1123.0, 1.123E+03 or 1,123.
_DECIMAL = re.compile(r"(?<![0-9.])([0-9]+)\.([0-9]+)(?:e\+([0-9]{1,2}))?(?![0-9.])")
_THOUSANDS = re.compile(r"^[0-9]{1,3}(?:[,. ][0-9]{3})+(?![0-9e])")


def parse_row(text: str, rules: Rules, *, white_first: bool = False) -> Row:
    """Read `1123=1b2w`, `RRYG BWW` or `1123,1,2`. `white_first` applies to a bare pair."""
    row = _read(text, rules, white_first)
    check_marks(row.marks, rules.pegs)
    return row


def parse_arguments(arguments: Sequence[str], rules: Rules) -> list[Row]:
    """Read a command line's rows, which the shell has cut apart wherever they had spaces."""
    rows: list[Row] = []
    while arguments:
        with blaming_row(len(rows) + 1):
            check_room(rows)
            words = _words_in_first_row(arguments, rules)
            rows.append(parse_row(" ".join(arguments[:words]), rules))
        arguments = arguments[words:]
    return rows


def check_room(rows: Sequence[Row]) -> None:
    """Raise unless another row may follow these."""
    if len(rows) >= MOST_ROWS:
        raise NotationError(Message("No board has more than {limit} rows.", limit=MOST_ROWS))


def blaming_row(number: int) -> AbstractContextManager[None]:
    return blaming(Message("Row {number}", number=number))


@contextmanager
def blaming(place: Message) -> Iterator[None]:
    """Say where any bad input was."""
    try:
        yield
    except BadInputError as error:
        raise NotationError(
            Message("{place}: {problem}", place=place, problem=error.message)
        ) from error


def plain_row(text: str) -> str:
    """Normalise, and drop what lists, tables and spreadsheets put around a row."""
    # A tab ends a field more firmly than a space, so it must outlive the normalising.
    plain = _NUMBERING.sub("", normalise(re.sub(r"\t+|\|", ";", text.strip())))
    plain = " ".join(_QUOTES_AND_BRACKETS.sub(" ", plain).split())
    plain = re.sub(r" ?([,;]) ?", r"\1", plain).strip(",;")
    plain = _THOUSANDS.sub(lambda number: re.sub("[,. ]", "", number[0]), plain)
    return _DECIMAL.sub(_whole_number, plain)


def _whole_number(number: re.Match[str]) -> str:
    """Only if every digit is written out: 1.12E+09 has lost most of its pegs."""
    whole, fraction, shift = number[1], number[2], int(number[3] or 0)
    is_whole = shift <= len(fraction) and not fraction[shift:].strip("0")
    return whole + fraction[:shift] if is_whole else number[0]


def _words_in_first_row(arguments: Sequence[str], rules: Rules) -> int:
    """The most that read as one row. If none do, the first alone takes the blame."""
    best = 0
    # At the most, a word for each peg, one for `=` and one for each mark.
    for words, word in enumerate(arguments[: 2 * PEGS[-1] + 1], 1):
        # After some marks, BBBB is four blue pegs.
        if best and len(word) == rules.pegs and _is_initials(word.lower()):
            break
        with suppress(BadInputError):
            _read(" ".join(arguments[:words]), rules, white_first=False)
            best = words
    return best or 1


def _read(text: str, rules: Rules, white_first: bool) -> Row:
    code, marks = _split(plain_row(text), rules.pegs)
    guess = parse_code(code, rules)
    if not marks:
        raise NotationError(
            Message(
                "{text} has no marks. Write a row like {guess}=1b0w, or {guess}=0 for none.",
                text=quoted(text.strip()),
                guess=guess,
            )
        )
    return Row(guess, parse_marks(marks, white_first=white_first))


def _split(row: str, pegs: int) -> tuple[str, str]:
    """The text of the code and that of the marks."""
    if equals := _EQUALS.search(row):
        return row[: equals.start()], row[equals.end() :]
    # Words are at the even places and gaps at the odd. A code is one word, or else single pegs
    # with the same gap throughout: `123 1 0` and `1-2-3 1 0` must not pass for `1231=0`.
    pieces = _GAP.split(row)
    end = 1
    if len(pieces[0]) != pegs or pieces[0] in NAMES.values():
        while (
            end < min(2 * pegs - 1, len(pieces))
            and pieces[end] == pieces[1]
            and _may_be_one_peg(pieces[end - 1])
            and _may_be_one_peg(pieces[end + 1])
        ):
            end += 2
    return "".join(pieces[:end]), "".join(pieces[end + 1 :])


def _may_be_one_peg(word: str) -> bool:
    """Any word of letters may be, so that a misspelt colour is reported as one."""
    return len(word) == 1 or word == "10" or (word.isalpha() and not _is_initials(word))


def _is_initials(word: str) -> bool:
    return set(word) <= {"w", *(name[0] for name in NAMES.values())}
