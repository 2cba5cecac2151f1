"""All the rows of someone's game together, since one row can say how to read another."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from codebreaker.core.colours import DIGITS, EMPTY
from codebreaker.core.errors import BadInputError, NotationError
from codebreaker.core.marks import MarkStyle, Row, is_usual
from codebreaker.core.message import Message
from codebreaker.core.peg_sets import READY_MADE, USUAL_PEGS, PegSet
from codebreaker.core.rules import PEGS, Rules
from codebreaker.core.sheet import Style
from codebreaker.notation.clues import has_clue
from codebreaker.notation.codes import PegCountError, board_for
from codebreaker.notation.files import Line, RowFile, parse_rows
from codebreaker.notation.rows import Notation, PlacedError, parse_arguments

# Reads the same rows again, for each board and notation that is tried.
Gather: TypeAlias = Callable[[Rules, Notation], RowFile]

# In characters. Anything longer is not tried on a hundred other boards.
_LONGEST_RETRIED = 4000
LETTERS = "ABCDEFGHIJ"
_PLAIN = Notation(marks=MarkStyle.BLACK_WHITE, basic=True)


class ReadRows(NamedTuple):
    """Rows, with the board and the notation in which they were read."""

    rules: Rules
    notation: Notation
    rows: tuple[Row, ...]
    # What was skipped or assumed in a file.
    notes: tuple[Message, ...] = ()
    # Whether the rows are written as the game itself writes them, and so need no explaining.
    is_plain: bool = True
    # How a `2B` was taken that no other row settles. None if there is no such B.
    lone_b: MarkStyle | None = None
    # Every line of the text that is not blank, taken or left.
    lines: tuple[Line, ...] = ()
    # How many rows were dropped since a sheet had them already.
    repeated: int = 0
    # Whether any row's marks were a clue in words.
    is_worded: bool = False

    @property
    def left(self) -> tuple[Line, ...]:
        return tuple(line for line in self.lines if not line.is_taken)

    @property
    def spoken_pegs(self) -> PegSet:
        """Those to answer in. Someone with ten of the usual pegs is playing with digits."""
        is_digits = self.notation.pegs == USUAL_PEGS and self.rules.colours == len(DIGITS)
        return PegSet(tuple(DIGITS)) if is_digits else self.notation.pegs

    def written_as(self, texts: Iterable[str]) -> "ReadRows":
        return self._replace(is_worded=any(has_clue(text.casefold()) for text in texts))

    @property
    def is_lock(self) -> bool:
        """Digits, with clues in words."""
        return self.is_worded and Style(self.spoken_pegs, MarkStyle.WORDS).is_lock


class OtherBoardError(NotationError):
    """Rows that cannot be read as asked, but can on this board and in this notation."""

    def __init__(self, problem: Message, rules: Rules, notation: Notation) -> None:
        super().__init__(problem, rules, notation)
        self.rules, self.notation = rules, notation


class LoneBError(NotationError):
    """In a number game, a `2B` that neither the rows nor the board's marking settle."""


def read_board(
    text: str,
    rules: Rules,
    notation: Notation,
    *,
    arguments: Sequence[str] = (),
    any_length: bool = False,
    lone_b: MarkStyle | None = None,
    suggests: bool = True,
) -> ReadRows:
    """Read a file's text, and then a command line's rows. `lone_b` is the board's own marking."""

    def gather(rules: Rules, notation: Notation) -> RowFile:
        found = parse_rows(text, rules, notation)
        given = _argument_rows(arguments, rules, notation)
        return replace(found, rows=found.rows + given.rows, notes=found.notes + given.notes)

    is_short = len(text) + sum(map(len, arguments)) <= _LONGEST_RETRIED
    read = read_gathered(
        gather,
        rules,
        notation,
        any_length=any_length,
        lone_b=lone_b,
        suggests=suggests and is_short,
    )
    return read.written_as((*(line.text for line in read.lines if line.is_taken), *arguments))


def _argument_rows(arguments: Sequence[str], rules: Rules, notation: Notation) -> RowFile:
    """Quoted text is read like a file. A stray word is not left: it may be a mistyped option."""
    try:
        return RowFile(tuple(parse_arguments(arguments, rules, notation)))
    except BadInputError:
        if not any(len(each.split()) > 1 for each in arguments):
            raise
        if not any("\n" in each for each in arguments):
            with suppress(BadInputError):
                found = parse_rows("\n".join(arguments), rules, notation)
                if all(line.is_taken or line.text.split()[1:] for line in found.lines):
                    return found
            raise
    return parse_rows("\n".join(arguments), rules, notation)


def read_gathered(
    gather: Gather,
    rules: Rules,
    notation: Notation,
    *,
    any_length: bool = False,
    lone_b: MarkStyle | None = None,
    suggests: bool = True,
) -> ReadRows:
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

    if notation.marks is None:
        found = _with_b_settled(gather, found, lone_b)
    is_plain = (
        notation.pegs == USUAL_PEGS
        and all(map(is_usual, found.rows))
        and _rows_or_none(gather, found.rules, _PLAIN) == found.rows
    )
    return found._replace(is_plain=is_plain)


def _with_b_settled(gather: Gather, found: ReadRows, lone_b: MarkStyle | None) -> ReadRows:
    """`2B` is two blacks, or the two misplaced of 1A2B. Another letter in any row says which."""
    a_b = found.notation._replace(marks=MarkStyle.A_B)
    rows = _rows_or_none(gather, found.rules, a_b._replace(only_a_b=True))
    if rows is None or rows == found.rows:
        return found
    if lone_b is MarkStyle.A_B:
        return found._replace(notation=a_b, rows=rows, lone_b=lone_b)
    is_number_game = not found.rules.repeats or all(map(str.isdecimal, found.spoken_pegs.names))
    if is_number_game and lone_b is not MarkStyle.BLACK_WHITE:
        number = next(n for n, row in enumerate(rows, 1) if row != found.rows[n - 1])
        raise LoneBError(
            Message(
                "Row {row}: {count}B may mean {count} in the right place, or {count} in a wrong "
                "place, as in 1A2B. Write {count}b0w for the first, or 0A{count}B for the second.",
                row=number,
                count=rows[number - 1].marks.white,
            )
        )
    return found._replace(lone_b=MarkStyle.BLACK_WHITE)


def _rows_or_none(gather: Gather, rules: Rules, notation: Notation) -> tuple[Row, ...] | None:
    with suppress(BadInputError):
        return _read(gather, rules, notation).rows
    return None


def _lengths(rules: Rules) -> list[Rules]:
    """This board first, and then the same with any other number of pegs."""
    others = (
        pegs for pegs in PEGS if pegs != rules.pegs and (rules.repeats or pegs <= rules.colours)
    )
    return [rules, *(replace(rules, pegs=pegs) for pegs in others)]


def _first_that_reads(gather: Gather, boards: list[Rules], notation: Notation) -> ReadRows:
    errors = []
    for rules in boards:
        try:
            return _read(gather, rules, notation)
        except BadInputError as error:
            errors.append(error)
    raise max(errors, key=progress)


def progress(error: BadInputError) -> tuple[int, bool]:
    """The board of the first code is the one on which reading got furthest."""
    number = error.number if isinstance(error, PlacedError) else 0
    return number, not isinstance(error.__cause__, PegCountError)


def _read(gather: Gather, rules: Rules, notation: Notation) -> ReadRows:
    """Unless the style is given, it is a-b just when some row has an A."""
    if notation.marks is None:
        with suppress(BadInputError):
            return _read(gather, rules, notation._replace(marks=MarkStyle.BLACK_WHITE))
        notation = notation._replace(marks=MarkStyle.A_B)
    # Where the secret has no repeats, people still try 1122.
    found = gather(replace(rules, repeats=True), notation)
    return ReadRows(rules, notation, found.rows, found.notes, lines=found.lines)


def _other_board(gather: Gather, rules: Rules, notation: Notation) -> ReadRows | None:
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
        yield PegSet(tuple(LETTERS))
        yield from (pegs for pegs in READY_MADE.values() if not pegs.has_characters)


def _narrowed(found: ReadRows, asked: Rules, says_style: bool) -> ReadRows:
    """The board nearest to the one asked for that still takes these rows."""
    pegs, notation = found.notation.pegs, found.notation
    guesses = [row.guess.replace(EMPTY, "") for row in found.rows]
    used = max(map(DIGITS.index, "".join(guesses)), default=0) + 1
    colours = found.rules.colours
    if pegs == USUAL_PEGS and used <= asked.colours:
        colours = asked.colours
    elif pegs == USUAL_PEGS and used <= Rules().colours:
        colours = Rules().colours
    elif str(pegs) == LETTERS:
        colours = max(used, len(READY_MADE["letters"].names))
        pegs = PegSet(pegs.names[:colours])
    rules = replace(
        found.rules, colours=colours, repeats=asked.repeats or colours < found.rules.pegs
    )
    marks = notation.marks if says_style else None
    return found._replace(rules=rules, notation=notation._replace(pegs=pegs, marks=marks))
