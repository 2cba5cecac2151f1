"""The board that pasted rows were played on, as far as they tell it."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from codebreaker.core.colours import DIGITS, EMPTY
from codebreaker.core.errors import BadInputError
from codebreaker.core.marks import UNKNOWN, MarkStyle
from codebreaker.core.peg_sets import KNOWN_AS, KNOWN_COLOURS, READY_MADE, USUAL_PEGS, PegSet
from codebreaker.core.rules import ORIGINAL, Rules
from codebreaker.core.sheet import Style
from codebreaker.core.text import LONGEST_TEXT
from codebreaker.notation.chatter import without_stamps
from codebreaker.notation.clues import has_clue
from codebreaker.notation.files import check_size, split_lines
from codebreaker.notation.finding import code_patterns
from codebreaker.notation.reading import LETTERS, ReadRows, progress, read_board
from codebreaker.notation.rows import Notation
from codebreaker.notation.sets import carry_rows, parse_set

# The likeliest first.
_LENGTHS = 4, 3, 5, 6, 7, 8, 9, 10, 2
# A choice of pegs is a number of the usual colours, a span such as 0-9, or a set's names.
_COLOURS = "8", "6", "10"
_DIGITS = "0-9", "1-9", "0-7", "0-5"
_LETTERS = "A-F", "A-H", "A-J"
_MOST_TRIED = 6
_SAMPLE = 6000

_NUMBER_GAME = re.compile(r"[0-9] ?[ashc](?![a-z])|\b(?:bull|cow|strike|hit)s?\b|fermi|pico|bagel")
_STRIKES = re.compile(r"[0-9] ?(?:s|strikes?|balls?)(?![a-z])")
_KEYS = re.compile(r"black|white|schwarz|weiss|noir|blanc|negr")
_ALL_DIFFERENT = re.compile("all different|unique|distinct|no repe|not repeat|different digits")


class Doubt(NamedTuple):
    """Something that the rows do not settle."""

    # `length`, `pegs`, `repeats`, `lone-b` or `pair`.
    topic: str
    choices: tuple[str, ...]
    # The player's answer, or else the likeliest.
    chosen: str


@dataclass
class _Asking:
    answers: Mapping[str, str]
    doubts: list[Doubt] = field(default_factory=list)

    def choose(self, topic: str, choices: Sequence[str], *, shows_one: bool = False) -> str:
        """The likeliest comes first."""
        answer = self.answers.get(topic, "")
        chosen = answer if answer in choices else choices[0]
        if len(choices) > 1 or shows_one:
            self.doubts.append(Doubt(topic, tuple(choices), chosen))
        return chosen


def work_out_board(
    text: str, answers: Mapping[str, str]
) -> tuple[ReadRows, Style, tuple[Doubt, ...]]:
    check_size(len(text))
    asking, readings = _Asking(answers), _readings(text)
    read = readings[asking.choose("length", list(readings))]
    if not read.rows:
        return read._replace(rules=ORIGINAL), Style(), ()
    written = " ".join(line.text for line in read.lines if line.is_taken).casefold()
    has_digits = read.notation.pegs == USUAL_PEGS and _is_in_digits(read)
    if read.lone_b:
        meanings = [MarkStyle.A_B, MarkStyle.BLACK_WHITE][:: 1 if has_digits else -1]
        lone_b = MarkStyle(asking.choose("lone-b", meanings))
        read = read_board(
            text, read.rules, Notation(read.notation.pegs), lone_b=lone_b, suggests=False
        )
    read = _with_pair_settled(text, read, asking)
    marking = _marking(read, written)
    choices = _choices_of_pegs(read, has_digits, marking is not MarkStyle.BLACK_WHITE, written)
    read = _in_set(read, asking.choose("pegs", choices))
    repeats = ["yes", "no"] if read.rules.colours >= read.rules.pegs else ["yes"]
    if marking is MarkStyle.A_B or _ALL_DIFFERENT.search(text.casefold()):
        repeats.reverse()
    rules = replace(read.rules, repeats=asking.choose("repeats", repeats) == "yes")
    return read._replace(rules=rules), Style(read.notation.pegs, marking), tuple(asking.doubts)


def _readings(text: str) -> dict[str, ReadRows]:
    """By the length of the code. Each is on the widest board that has its pegs."""
    boards, errors = _likely_boards(text), []
    for style in (None, MarkStyle.TOTAL_FIRST, MarkStyle.IN_PLACE):
        found: dict[str, ReadRows] = {}
        for length, pegs in boards:
            try:
                if str(length) not in found:
                    found[str(length)] = _read(text, Rules(length, 10), Notation(pegs, style))
            except BadInputError as error:
                errors += [] if style else [error]
        if found:
            return found
    raise max(errors, key=progress)


def _read(text: str, rules: Rules, notation: Notation) -> ReadRows:
    return read_board(text, rules, notation, lone_b=MarkStyle.BLACK_WHITE, suggests=False)


def _likely_boards(text: str) -> list[tuple[int, PegSet]]:
    """The lengths and sets whose codes the text has most of."""
    lines = dict.fromkeys(line.text[:LONGEST_TEXT] for line in split_lines(text)[1])
    # A few rows show the board, and in a long text those with a number or a mark are likeliest.
    busiest = sorted(lines, key=lambda line: not re.search(r"[\d⚫⚪]", line))[:100]
    sample = "\n".join(map(without_stamps, busiest))[:_SAMPLE]
    counts: Counter[tuple[int, PegSet]] = Counter()
    for pegs in _sets(sample):
        for pattern in code_patterns(pegs, None):
            for code in pattern.finditer(sample):
                length = len(code[0].split(code["gap"]) if code["gap"] else code[0])
                # After single pegs, one or two numbers may be the marks.
                for marks in range(3 if code["gap"] and code[0][-1].isdecimal() else 1):
                    counts[length - marks, pegs] += length - marks in _LENGTHS
    # Any pair of marks looks like a code of two.
    likely = sorted(
        (each for each in counts if counts[each]), key=lambda each: (each[0] == 2, -counts[each])
    )
    tried = sorted(likely[:_MOST_TRIED], key=lambda each: _LENGTHS.index(each[0]))
    return tried if (4, USUAL_PEGS) in tried else [*tried, (4, USUAL_PEGS)]


def _sets(text: str) -> Iterator[PegSet]:
    yield USUAL_PEGS
    words = re.findall(r"[^\W\d]+|[^\w\s]", text.casefold())
    named = {KNOWN_AS[word]: word for word in words if word in KNOWN_AS and word != "_"}
    if len(named) > 2:
        yield from (pegs for pegs in READY_MADE.values() if not pegs.has_characters)
        english = {known: name for name, known in KNOWN_COLOURS.items()}
        names = (word if word.isalpha() else english[known] for known, word in named.items())
        yield PegSet(tuple(names)[: len(DIGITS)])
    if re.search(r"\b[a-j]{3,10}\b|\b[a-j]([ ,-]+[a-j]){2}\b", text, re.IGNORECASE):
        yield PegSet(tuple(LETTERS))
    # Arrows and emoji, where three or more stand together.
    marked = "\n".join(line for line in text.splitlines() if re.search(r"[\d⚫⚪]", line))
    runs = re.findall(r"(?:[←-⇿⬅-⬇➡\U0001f300-\U0001faff] ?){3,}", marked)
    with suppress(BadInputError):
        yield parse_set(",".join(dict.fromkeys("".join(runs).replace(" ", ""))))


def _is_in_digits(read: ReadRows) -> bool:
    taken = (without_stamps(line.text[:LONGEST_TEXT]) for line in read.lines if line.is_taken)
    squeezed = re.sub(r"[\s,.;|-]", "", "/".join(taken))
    return any(row.guess in squeezed for row in read.rows)


def _with_pair_settled(text: str, read: ReadRows, asking: _Asking) -> ReadRows:
    """`3,2` is black and white, or the total and then the blacks."""
    if read.notation.marks is MarkStyle.TOTAL_FIRST:
        asking.choose("pair", [MarkStyle.TOTAL_FIRST], shows_one=True)
    elif read.notation.marks is not MarkStyle.IN_PLACE:
        with suppress(BadInputError):
            other = _read(text, read.rules, Notation(read.notation.pegs, MarkStyle.TOTAL_FIRST))
            meanings = [MarkStyle.BLACK_WHITE, MarkStyle.TOTAL_FIRST]
            if other.rows != read.rows and asking.choose("pair", meanings) == meanings[1]:
                return other
    return read


def _marking(read: ReadRows, written: str) -> MarkStyle:
    if read.rows[0].marks.white == UNKNOWN:
        return MarkStyle.IN_PLACE
    if read.notation.marks is MarkStyle.A_B or _NUMBER_GAME.search(written):
        return MarkStyle.A_B
    is_worded = not _KEYS.search(written) and any(
        has_clue(each.text.casefold()) for each in read.lines if each.is_taken
    )
    return MarkStyle.WORDS if is_worded else MarkStyle.BLACK_WHITE


def _choices_of_pegs(
    read: ReadRows, has_digits: bool, is_number_game: bool, written: str
) -> list[str]:
    """Those that have every peg of the rows, the likeliest first."""
    pegs, choices = read.notation.pegs, list(_COLOURS)
    if str(pegs) == LETTERS:
        choices = list(_LETTERS)
    elif pegs != USUAL_PEGS:
        boxed = (str(each) for each in READY_MADE.values() if not each.has_characters)
        choices = list(dict.fromkeys((str(pegs), *boxed)))
    elif has_digits and is_number_game:
        choices = [*_DIGITS[:2][:: -1 if _STRIKES.search(written) else 1], *_COLOURS[:2]]
    elif has_digits:
        choices = [*_COLOURS[:2], *_DIGITS]
    elif not written.isascii():
        # Phones have six coloured discs, besides black, white and brown.
        choices = ["6", "8"]
    return [each for each in choices if _fits(read, each)] or ["10"]


def _fits(read: ReadRows, choice: str) -> bool:
    with suppress(BadInputError):
        read = _in_set(read, choice)
        return {peg for row in read.rows for peg in row.guess} <= {*read.rules.palette, EMPTY}
    return False


def _set(choice: str) -> PegSet:
    if choice in _LETTERS:
        return PegSet(tuple(LETTERS[: LETTERS.index(choice[-1]) + 1]))
    return USUAL_PEGS if choice.isdecimal() else parse_set(choice)


def _in_set(read: ReadRows, choice: str) -> ReadRows:
    old, new = read.notation.pegs, _set(choice)
    colours = int(choice) if new == USUAL_PEGS else len(new.names)
    rows = read.rows if new == USUAL_PEGS else carry_rows(read.rows, old, new)
    return read._replace(
        rules=replace(read.rules, colours=colours),
        notation=read.notation._replace(pegs=new),
        rows=rows,
    )
