"""Marks, in every way that people write them."""

import re
from typing import NamedTuple

from codebreaker.core.errors import NotationError, quoted
from codebreaker.core.marks import UNKNOWN, Marks, MarkStyle
from codebreaker.core.message import Message
from codebreaker.core.text import normalise
from codebreaker.notation.clues import read_clue


class Spelling(NamedTuple):
    """Either count may come first, or be left out. N stands for it in the patterns."""

    example: str
    black: str
    white: str


# The first that fits is taken. Those of a-b go first or last, or are left out.
SPELLINGS = (
    Spelling("1b2w", "N ?(?:b|blacks?)", "N ?(?:w|whites?)"),
    Spelling("1 bull 2 cows", "N ?(?:b|bulls?)", "N ?(?:c|cows?)"),
    Spelling("1 red 2 white", "N ?(?:r|reds?)", "N ?(?:w|whites?)"),
    Spelling("+1 -2", r"\+N", "-N"),
    Spelling("1 exact 2 partial", "N exact", "N partial"),
    Spelling("1 fermi 2 pico", "N ?fermis?", "N ?picos?"),
)
# In all of these, B is a white.
A_B = (
    Spelling("1A2B", "N ?a", "N ?b"),
    Spelling("1S 2B", "N ?(?:s|strikes?)", "N ?(?:b|balls?)"),
    Spelling("1H 2B", "N ?(?:h|hits?)", "N ?(?:b|blows?)"),
)
# A sign or a word for each black mark, and for each white one.
KEYS = (("[⚫●⬛■]", "[⚪○◯⬜□]"), ("fermi", "pico"))

# What the two kinds are called, in the game's four languages. "Right colour" is not among them:
# some count the blacks in it, and some do not.
_PLACE = "(?:place|position|spot|hole)s?"
BLACK_WORDS = (
    f"blacks?|bulls?|exact|(?:right|correct) {_PLACE}|in place|well placed"
    "|schwarze?|noire?s?|bien placés?|negr[ao]s?"
)
WHITE_WORDS = (
    f"whites?|cows?|misplaced|partial|wrong {_PLACE}|weisse?|blanc(?:he|a|o)?s?|mal placés?"
)

_NUMBERS = "no", "one", "two", "three", "four", "five"
_COUNT = "([0-9]{1,2})"
_AND = "(?:[ ,/;&]*|[ ,;]*and )"
_PAIR = f"{_COUNT}(?: ?[,/;] ?| ){_COUNT}"
_DASHED_PAIR = f"{_COUNT}(?:-| - ){_COUNT}"

# The black and the white count, each None if it was not written.
_Counts = tuple[int | None, int | None]


def parse_marks(
    text: str,
    style: MarkStyle | None = None,
    *,
    white_first: bool = False,
    basic: bool = False,
    pegs: int | None = None,
) -> Marks:
    """`white_first` applies to a bare pair. `basic` takes only `1b2w`, `BWW`, `1,2` and `0`.

    A clue such as `all are right` needs the number of `pegs`.
    """
    plain = normalise(text)
    if style is MarkStyle.IN_PLACE:
        return Marks(_in_place(plain, text), UNKNOWN)
    if counts := _counts(plain, style, white_first, basic):
        return Marks(counts[0] or 0, counts[1] or 0)
    if basic or not (clue := read_clue(plain, pegs)):
        raise NotationError(
            Message(
                "{text} is not marks. Write them like 1b2w, BWW or 1,2, and 0 for none.",
                text=quoted(text.strip()),
            )
        )
    if clue.white == UNKNOWN and (pegs is None or clue.black < pegs - 1):
        raise NotationError(
            Message(
                "{text} does not say how many are in a wrong place. "
                "Write it like: 1 in the right place, 0 in a wrong place.",
                text=quoted(text.strip()),
            )
        )
    return clue.drawn


def write_marks(marks: Marks, style: MarkStyle | None) -> str:
    if style is MarkStyle.IN_PLACE:
        return str(marks.black)
    if style is MarkStyle.TOTAL_FIRST:
        return f"{sum(marks)},{marks.black}"
    return f"{marks.black}A{marks.white}B" if style is MarkStyle.A_B else str(marks)


def _in_place(plain: str, text: str) -> int:
    if alone := re.fullmatch(rf"{_COUNT}(?:b\?w)?", plain):
        return int(alone[1])
    counts = _counts(plain, None, False, False)
    if counts and counts[1] is None:
        return counts[0] or 0
    if not counts and (clue := read_clue(plain, None)) and clue.white == UNKNOWN:
        return clue.black
    raise NotationError(
        Message(
            "{text} is not a count of the pegs in place. Write one number, such as 2.",
            text=quoted(text.strip()),
        )
    )


def _counts(plain: str, style: MarkStyle | None, white_first: bool, basic: bool) -> _Counts | None:
    if plain in ("0", "-", "none"):
        return None, None
    if pair := re.fullmatch(_PAIR, plain) or (not basic and re.fullmatch(_DASHED_PAIR, plain)):
        first, second = int(pair[1]), int(pair[2])
        if style is MarkStyle.TOTAL_FIRST:
            return _from_total(first, second)
        return (second, first) if white_first else (first, second)
    if keys := _keys(plain, style, basic):
        return keys
    if style is MarkStyle.TOTAL_FIRST and re.fullmatch(f"{_COUNT} ?b", plain):
        return None
    plain = plain if basic else _counts_first(plain)
    spellings: tuple[Spelling, ...] = SPELLINGS[:1] if basic else SPELLINGS
    if style is MarkStyle.A_B:
        spellings = *A_B, *spellings
    elif style is not MarkStyle.BLACK_WHITE and not basic:
        spellings = *spellings, *A_B
    return next(filter(None, (_spelt(plain, spelling) for spelling in spellings)), None)


def _counts_first(plain: str) -> str:
    """`one bull` and `bulls: 1` are `1 bull`."""
    if labelled := re.fullmatch(rf"([a-z]+) ?[:=] ?{_COUNT}{_AND}([a-z]+) ?[:=] ?{_COUNT}", plain):
        return "{1} {0} {3} {2}".format(*labelled.groups())
    numbers = rf"\b(?:{'|'.join(_NUMBERS)})(?= [a-z]{{3}})"
    return re.sub(numbers, lambda word: str(_NUMBERS.index(word[0])), plain)


def _keys(plain: str, style: MarkStyle | None, basic: bool) -> _Counts | None:
    """A letter, sign or word for each mark."""
    # Without a W, RR is a guess, and in a-b BB could be either kind.
    is_keys = re.fullmatch(r"[bw][bw ,;]*", plain) and ("w" in plain or style is not MarkStyle.A_B)
    if is_keys or (not basic and re.fullmatch("r*w[rw]*", plain)):
        return plain.count("b") + plain.count("r"), plain.count("w") or None
    if basic:
        return None
    if plain in ("bagel", "bagels") or (plain == "out" and style is not MarkStyle.BLACK_WHITE):
        return 0, 0
    # Red keys stand for black ones, where there is a white beside them.
    keys = plain.replace("🔴", "⚫") if "⚪" in plain and "⚫" not in plain else plain
    for black, white in KEYS:
        if re.fullmatch(f"(?:(?:{black}|{white})[ ,;]*)+", keys):
            return len(re.findall(black, keys)), len(re.findall(white, keys)) or None
    return None


def _from_total(total: int, black: int) -> _Counts:
    if black > total:
        raise NotationError(
            Message(
                "With the total first, {black} cannot be in place where {total} are right.",
                black=black,
                total=total,
            )
        )
    return black, total - black


def _spelt(plain: str, spelling: Spelling) -> _Counts | None:
    black, white = (part.replace("N", _COUNT) for part in (spelling.black, spelling.white))
    if found := re.fullmatch(f"{black}(?:{_AND}{white})?", plain):
        return int(found[1]), int(found[2]) if found[2] else None
    if found := re.fullmatch(f"{white}(?:{_AND}{black})?", plain):
        return int(found[2]) if found[2] else None, int(found[1])
    return None
