"""Which lines are plainly no row. In doubt a line may be one, and so is refused, not skipped."""

import re
import unicodedata
from contextlib import suppress
from itertools import groupby

from codebreaker.core.errors import NotationError
from codebreaker.core.marks import MarkStyle
from codebreaker.core.rules import PEGS, Rules
from codebreaker.core.text import LONGEST_TEXT, normalise
from codebreaker.notation.codes import peg_words
from codebreaker.notation.marks import BLACK_WORDS, WHITE_WORDS, parse_marks
from codebreaker.notation.rows import DATE, Notation, plain_row

# Empty cells, ruled lines, and the byte with which old editors end a file.
_BLANK = re.compile(r"""[\s\-=_*~+|,;:.'"`\u2010-\u2015\u2500-\u257f\u200b-\u200f\ufeff\x1a]*""")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
# Dates, times, the size of a board, and a spreadsheet's note of its delimiter.
_NO_CODE = re.compile(
    rf"(?:{DATE})(?:[t ][0-9]{{2}}(?::[0-9]{{2}}){{1,2}})?|\b[0-9]{{1,2}}(?::[0-5][0-9]){{1,2}}\b"
    rf"|\b{_MONTH} (?:[0-9]{{1,2}},? )?(?:19|20)[0-9]{{2}}\b|\b(?:[2-9]|10)[x×](?:[2-9]|10)\b|^sep="
)
_MARKS = re.compile(
    r"\w ?(?:=|->|→)|[0-9][abrw] ?[0-9][abcw]|\+[0-9]"
    rf"|(?:[0-9] ?|\b(?:no|one|two|three|four) )(?:{BLACK_WORDS}|{WHITE_WORDS}|reds?)\b"
)
_GAP = re.compile("^|[ ,;:|]")
_LONGEST_MARKS = 40


def is_blank(line: str) -> bool:
    return _BLANK.fullmatch(line) is not None


def may_be_row(line: str, rules: Rules, notation: Notation) -> bool:
    """Whether anything in it is like a code or like marks, even with a slip."""
    if len(line) > LONGEST_TEXT:
        return True
    plain = _NO_CODE.sub("date", normalise(line))
    names, letters = peg_words(notation.pegs)
    counts = (_pegs_in(word, names) for word in re.findall(r"\w+|[^\w\s]", plain) if _shows(word))
    runs = (sum(run) for _, run in groupby(counts, bool))
    initials = {letter for letter, colour in letters.items() if colour in rules.palette}
    words = re.findall(r"\w+", re.sub(r"\d", "", line))
    gaps = _GAP.finditer(plain, max(len(plain) - _LONGEST_MARKS, 0))
    ends = (plain_row(plain[gap.end() :]) for gap in gaps)
    return bool(
        any(run >= min(rules.pegs, 3) for run in runs)
        or any(_is_initials(word, initials, rules.pegs) for word in words)
        or _MARKS.search(plain)
        or any(map(_is_marks, ends))
        or (notation.marks is MarkStyle.IN_PLACE and re.search("[:,;] ?[0-9]{1,2}$", plain))
    )


def _shows(word: str) -> bool:
    """Punctuation between pegs does not part them."""
    return word[0] == "_" or word[0].isalnum() or _is_picture(word[0])


def _is_picture(char: str) -> bool:
    return unicodedata.category(char) in ("So", "Sm") and not char.isascii() and not is_blank(char)


def _pegs_in(word: str, names: dict[str, str]) -> int:
    if word in names or len(word) == 1:
        return 1
    return sum(char.isnumeric() for char in word) + word.count("__") * 2


def _is_initials(word: str, initials: set[str], pegs: int) -> bool:
    """Plain words such as `good` are one slip from a code, so only capitals may have one."""
    strays = [char for char in word.casefold() if char not in initials and char != "_"]
    if sum(map(str.islower, word)) <= 1 and len(word) >= max(pegs - 1, 3):
        return len(strays) - strays.count("w") <= 1
    return abs(len(word) - pegs) <= 1 and len(word) >= min(pegs, 3) and not strays


def _is_marks(text: str) -> bool:
    """A title may well end in 1-2 or 4c, so only the game's own spellings count."""
    with suppress(NotationError):
        return sum(parse_marks(text, basic=True)) <= PEGS[-1]
    return False
