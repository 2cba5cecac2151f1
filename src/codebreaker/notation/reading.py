"""All the rows of someone's game together, since one row can say how to read another."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from codebreaker.core.colours import DIGITS, EMPTY
from codebreaker.core.errors import BadInputError, NotationError
from codebreaker.core.marks import MarkStyle, Row, is_usual
from codebreaker.core.message import Message
from codebreaker.core.peg_sets import READY_MADE, USUAL_PEGS, PegSet
from codebreaker.core.rules import PEGS, Rules
from codebreaker.notation.codes import PegCountError
from codebreaker.notation.files import RowFile, parse_rows
from codebreaker.notation.rows import Notation, PlacedError, parse_arguments

# Reads the same rows again, for each board and notation that is tried.
Gather: TypeAlias = Callable[[Rules, Notation], RowFile]

# In characters. Anything longer is not tried on a hundred other boards.
_LONGEST_RETRIED = 4000
_LETTERS = "ABCDEFGHIJ"


class Reading(NamedTuple):
    rules: Rules
    notation: Notation
    rows: tuple[Row, ...]
    # What was skipped or assumed in a file.
    notes: tuple[Message, ...] = ()
    # Whether the rows are written as the game itself writes them, and so need no explaining.
    is_plain: bool = True
    # Whether their B, taken for black, could as well be the B of 1A2B.
    may_be_a_b: bool = False

    @property
    def spoken_pegs(self) -> PegSet:
        """Those to answer in. Someone with ten of the usual pegs is playing with digits."""
        is_digits = self.notation.pegs == USUAL_PEGS and self.rules.colours == len(DIGITS)
        return PegSet(tuple(DIGITS)) if is_digits else self.notation.pegs


class OtherBoardError(NotationError):
    """Rows that cannot be read as asked, but can on this board and in this notation."""

    def __init__(self, problem: Message, rules: Rules, notation: Notation) -> None:
        super().__init__(problem, rules, notation)
        self.rules, self.notation = rules, notation


def read_board(
    text: str,
    rules: Rules,
    notation: Notation,
    *,
    arguments: Sequence[str] = (),
    any_length: bool = False,
) -> Reading:
    """Read a file's text, and then a command line's rows."""

    def gather(rules: Rules, notation: Notation) -> RowFile:
        found = parse_rows(text, rules, notation)
        return RowFile((*found.rows, *parse_arguments(arguments, rules, notation)), found.notes)

    is_short = len(text) + sum(map(len, arguments)) <= _LONGEST_RETRIED
    return read_gathered(gather, rules, notation, any_length=any_length, suggests=is_short)


def read_gathered(
    gather: Gather,
    rules: Rules,
    notation: Notation,
    *,
    any_length: bool = False,
    suggests: bool = True,
) -> Reading:
    """A set decides the board's colours and, with `any_length`, the codes decide its pegs."""
    notation = notation._replace(with_holes=True)
    rules = board_for(rules, notation.pegs)
    try:
        boards = _lengths(rules) if any_length else [rules]
        found = _first_that_reads(gather, boards, notation)
    except BadInputError as error:
        if suggests and (other := _other_board(gather, rules, notation)):
            raise OtherBoardError(error.message, other.rules, other.notation) from error
        raise

    def rows_in(other: Notation) -> tuple[Row, ...] | None:
        with suppress(BadInputError):
            return gather(found.rules, other).rows
        return None

    is_unsaid = notation.marks is None and not any(row.marks.white for row in found.rows)
    as_a_b = rows_in(notation._replace(marks=MarkStyle.A_B)) if is_unsaid else None
    is_plain = (
        notation.pegs == USUAL_PEGS
        and all(map(is_usual, found.rows))
        and rows_in(Notation(basic=True)) == found.rows
    )
    return found._replace(is_plain=is_plain, may_be_a_b=as_a_b not in (None, found.rows))


def board_for(rules: Rules, pegs: PegSet) -> Rules:
    return rules if pegs == USUAL_PEGS else replace(rules, colours=len(pegs.names))


def _lengths(rules: Rules) -> list[Rules]:
    """This board first, and then the same with any other number of pegs."""
    others = (
        pegs for pegs in PEGS if pegs != rules.pegs and (rules.repeats or pegs <= rules.colours)
    )
    return [rules, *(replace(rules, pegs=pegs) for pegs in others)]


def _first_that_reads(gather: Gather, boards: list[Rules], notation: Notation) -> Reading:
    errors = []
    for rules in boards:
        try:
            return _read(gather, rules, notation)
        except BadInputError as error:
            errors.append(error)
    raise max(errors, key=_progress)


def _progress(error: BadInputError) -> tuple[int, bool]:
    """The board of the first code is the one on which reading got furthest."""
    number = error.number if isinstance(error, PlacedError) else 0
    return number, not isinstance(error.__cause__, PegCountError)


def _read(gather: Gather, rules: Rules, notation: Notation) -> Reading:
    """Unless the style is given, it is a-b just when some row has an A."""
    if notation.marks is None:
        with suppress(BadInputError):
            return _read(gather, rules, notation._replace(marks=MarkStyle.BLACK_WHITE))
        notation = notation._replace(marks=MarkStyle.A_B)
    found = gather(rules, notation)
    return Reading(rules, notation, found.rows, found.notes)


def _other_board(gather: Gather, rules: Rules, notation: Notation) -> Reading | None:
    for pegs in _sets(notation.pegs):
        colours = len(pegs.names)
        widest = replace(rules, colours=colours, repeats=True)
        for style in dict.fromkeys((notation.marks, None, MarkStyle.IN_PLACE)):
            with suppress(BadInputError):
                trial = notation._replace(pegs=pegs, marks=style)
                if (found := _first_that_reads(gather, _lengths(widest), trial)).rows:
                    return _narrowed(found, rules, style is not None or notation.marks is not None)
    return None


def _sets(given: PegSet) -> Iterator[PegSet]:
    yield given
    if given == USUAL_PEGS:
        yield PegSet(tuple(_LETTERS))
        yield from (pegs for pegs in READY_MADE.values() if not pegs.has_characters)


def _narrowed(found: Reading, asked: Rules, says_style: bool) -> Reading:
    """The board nearest to the one asked for that still takes these rows."""
    pegs, notation = found.notation.pegs, found.notation
    guesses = [row.guess.replace(EMPTY, "") for row in found.rows]
    used = max(map(DIGITS.index, "".join(guesses)), default=0) + 1
    colours = found.rules.colours
    if pegs == USUAL_PEGS and used <= asked.colours:
        colours = asked.colours
    elif pegs == USUAL_PEGS and used <= Rules().colours:
        colours = Rules().colours
    elif str(pegs) == _LETTERS:
        colours = max(used, len(READY_MADE["letters"].names))
        pegs = PegSet(pegs.names[:colours])
    has_repeats = colours < found.rules.pegs or any(len(set(each)) < len(each) for each in guesses)
    rules = replace(found.rules, colours=colours, repeats=asked.repeats or has_repeats)
    marks = notation.marks if says_style else None
    return found._replace(rules=rules, notation=notation._replace(pegs=pegs, marks=marks))
