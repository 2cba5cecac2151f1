"""Which text is plainly no row. In doubt it may be one, and so is refused, not left."""

import re
import unicodedata
from contextlib import suppress
from functools import lru_cache
from itertools import groupby

from codebreaker.core.errors import NotationError
from codebreaker.core.marks import MarkStyle
from codebreaker.core.peg_sets import PegSet
from codebreaker.core.rules import PEGS, Rules
from codebreaker.core.text import LONGEST_TEXT, normalise, plain_characters
from codebreaker.notation.clues import has_clue
from codebreaker.notation.codes import joined_names, peg_words
from codebreaker.notation.marks import BLACK_WORDS, WHITE_WORDS, parse_marks
from codebreaker.notation.rows import DATE, ORDINAL, TIME, TURN, Notation

# Stands where a date, a time or a row's number was.
STAMP = "¦"

# Empty cells, ruled lines, and the byte with which old editors end a file.
_BLANK = re.compile(r"""[\s\-=_*~+|,;:.'"`\u2010-\u2015\u2500-\u257f\u200b-\u200f\ufeff\x1a]*""")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_STAMPS = re.compile(
    "|".join(
        (
            rf"(?<![0-9])(?:{DATE})(?:t(?=[0-9]))?(?![0-9]{{3}})",
            r"(?<![0-9/.])[0-9]{4}([/.])[0-9]{1,2}\1[0-9]{1,2}\b",
            r"(?<![0-9/.])[0-9]{1,2}([/.])[0-9]{1,2}\2[0-9]{2}\b",
            rf"(?<![0-9])(?:[0-9]{{1,2}}/[0-9]{{1,2}},? )?{TIME}"
            r"(?: ?[ap]\.?m\b)?(?![0-9]|[a-z]\b|[a-z][0-9])",
            rf"\b{_MONTH}\.? (?:[0-9]{{1,2}}(?:st|nd|rd|th)?,? )?(?:19|20)[0-9]{{2}}\b",
            r"(?<![0-9])[0-9]{1,4} ?[年月日]|第 ?[0-9]{1,2} ?[^\W\d]",
            rf"\b{TURN} ?#?[0-9]{{1,2}}(?: ?[.):](?![0-9] )|\b(?= ?[|-] | \w\w| [^\w\s]))",
            rf"#[0-9]{{1,2}}\b[.):]?|\b{ORDINAL}(?: {TURN}:?|:)",
            # The size of a board, a spreadsheet's delimiter, a link, and a chat's telephone number.
            r"\b(?:[2-9]|10)[x×](?:[2-9]|10)\b|^sep=|https?://\S+|\+[0-9][0-9 ()-]{8,20}:",
            # What a printed puzzle has around its rows.
            r"\bseed [0-9]+|codebreaker \w+ --.*|(?<![\w,-])(?<!\b\w )_(?: _){2,}(?![ ,-]*\w\b)",
        )
    ),
    re.IGNORECASE,
)
_MARKS = re.compile(
    r"\w ?(?:=|->|→)|[0-9][abrwsh] ?[0-9][abcw]|(?<!\S)\+[0-9] ?-[0-9]|\b[0-9][abw]\b(?<!\w [0-9]a)"
    rf"|(?:[0-9] ?|\b(?:no|one|two|three|four) )(?:{BLACK_WORDS}|{WHITE_WORDS}|reds?"
    r"|strikes?|balls?|hits?|blows?)\b|\b(?:fermi|pico|bagels)\W*$|[⚫⚪⬛⬜○◯🟩🟨]|●(?! )"
)
_KEYCAP = "\u20e3"
_BOXED = re.compile(r"\[\w\](?: ?\[\w\])+")
_WORD = re.compile(r"\w+(?:['’]\w+)?|[^\w\s]")
_GAP = re.compile("^|[ ,;:|]")
_LONGEST_MARKS = 20


def is_blank(line: str) -> bool:
    return _BLANK.fullmatch(line) is not None


@lru_cache(1024)
def without_stamps(line: str) -> str:
    """The line made plain but for its capitals. A wide gap is a `|`, as between a table's cells."""
    plain = re.sub(r"\t+| {3,}|(?<=ow [0-9]{2})  ", " | ", plain_characters(line).strip())
    plain = plain.replace(_KEYCAP, "")
    plain = _BOXED.sub(lambda boxes: " ".join(re.findall(r"\w", boxes[0])), plain)
    plain = re.sub(r"(^|\s)([0-9]{1,2}[.)])(?=\w{3})", r"\1\2 ", " ".join(plain.split()))
    return _STAMPS.sub(f" {STAMP} ", plain).strip()


def may_be_row(line: str, rules: Rules, notation: Notation) -> bool:
    """Whether anything in it is like a code or like marks, even with a slip."""
    # One character may stand for many.
    if len(line) > LONGEST_TEXT or len(text := without_stamps(line)) > 2 * LONGEST_TEXT:
        return True
    plain = text.casefold()
    return bool(
        _has_marks(plain)
        or re.search(r"[A-Z0-9]{2}\W+(?i:out)\W*$", text)
        or (_has_code(text, rules, notation.pegs) and not lists_pegs(text, rules, notation.pegs))
        or (notation.marks is MarkStyle.IN_PLACE and re.search("[:,;] ?[0-9]{1,2}$", plain))
    )


def lists_pegs(text: str, rules: Rules, pegs: PegSet) -> bool:
    """Whether it is more pegs than a code has, in their order, as a printed puzzle shows them."""
    orders = ("0 1 2 3 4 5 6 7 8 9", "1 2 3 4 5 6 7 8 9 0", " ".join(pegs.names))
    return len(text.split()) > rules.pegs + 1 and any(each.startswith(text) for each in orders)


@lru_cache(1024)
def _has_marks(plain: str) -> bool:
    gaps = _GAP.finditer(plain, max(len(plain) - _LONGEST_MARKS, 0))
    ends = (plain[gap.end() :].strip("\"'()[]|,;. ").replace("|", ",") for gap in gaps)
    return bool(_MARKS.search(plain) or any(map(_is_marks, ends)) or _has_short_clue(plain))


def _has_short_clue(plain: str) -> bool:
    """A long sentence with no code in it tells the rules, or is talk."""
    return len(plain.split()) <= 14 and has_clue(plain) and not plain.startswith("all right")


@lru_cache(1024)
def _has_code(text: str, rules: Rules, pegs: PegSet) -> bool:
    names, letters = peg_words(pegs)
    words = _WORD.findall(joined_names(text, pegs))
    shown = (word.casefold() for word in words if _shows(word, letters))
    runs = (sum(run) for _, run in groupby((_pegs_in(word, names) for word in shown), bool))
    if any(run >= min(rules.pegs, 3) for run in runs):
        return True
    initials = {letter for letter, colour in letters.items() if colour in rules.palette}
    # Plain words such as `good` and `sorry` are made of initials, or are one slip from a code.
    return any(
        _is_initials(found[0], initials, rules.pegs, is_marked=bool(found[1]))
        for found in re.finditer(r"[^\W\d]{2,12}(?=( ?[=,;:|]? ?[0-9][^0-9 ]?(?![0-9]))|)", text)
    )


def _shows(word: str, letters: dict[str, str]) -> bool:
    """Punctuation between pegs does not part them, and nor does a face."""
    return word[0] in f"_{STAMP}" or word[0].isalnum() or word in letters or _is_shape(word[0])


@lru_cache(1024)
def _is_shape(char: str) -> bool:
    name = unicodedata.name(char, "")
    return re.search("CIRCLE|SQUARE|DIAMOND|TRIANGLE|ARROW$", name) is not None and char > "~"


def _pegs_in(word: str, names: dict[str, str]) -> int:
    if word in names or len(word) == 1:
        return int(word != STAMP)
    return 0 if word.isalpha() else sum(map(str.isnumeric, word)) + word.count("__") * 2


def _is_initials(word: str, initials: set[str], pegs: int, is_marked: bool) -> bool:
    plain = word.casefold()
    strays = [char for char in plain if char not in initials and char != "_"]
    if sum(map(str.islower, word)) <= 1 and len(word) >= max(pegs - 1, 3):
        return len(strays) - strays.count("w") <= 1 and not (word.istitle() and strays)
    if is_marked:
        return abs(len(word) - pegs) <= 1 and len(word) >= min(pegs, 3) and not strays
    return len(word) == pegs and not strays and not re.search("[aeiou]|^(?:try|my|by)$", plain)


def _is_marks(text: str) -> bool:
    """A title may well end in 1-2 or 4c, so only the game's own spellings count."""
    with suppress(NotationError):
        return sum(parse_marks(normalise(text), basic=True)) <= PEGS[-1]
    return False
