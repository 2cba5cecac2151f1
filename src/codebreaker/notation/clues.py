"""Clues in words. The grammar is closed: with one word that it lacks, a clue is not read."""

import re
from functools import cache

from codebreaker.core.errors import NotationError, quoted
from codebreaker.core.marks import UNKNOWN, Marks
from codebreaker.core.message import Message

_PLACE = "(?:place|position|spot|hole|slot|location|order)s?"
_PUT = "(?:placed|positioned|located)"
_IN_PLACE = (
    f"(?:(?:in|at|on) )?(?:(?:the|a|its|their) )?(?:right|correct|proper) {_PLACE}"
    f"|in (?:(?:its|it s|their) (?:own )?)?(?:place|position|spot)s?"
    f"|(?:well|correctly|rightly|properly|right|correct) {_PUT}|{_PUT} (?:well|correctly|right)"
    "|am richtigen platz|an (?:der )?richtige[nr] (?:stelle|position)"
    "|bien placée?s?|à la bonne place|en su (?:sitio|lugar)|bien colocad[ao]s?"
)
_MISPLACED = (
    f"(?:(?:in|at|on) )?(?:(?:the|an?) )?(?:wrong|incorrect|different|another) {_PLACE}"
    f"|(?:wrongly|incorrectly|badly|wrong|ill) {_PUT}|{_PUT} (?:wrongly|incorrectly|wrong)"
    f"|misplaced|out of (?:place|position|order)|(?:not|isn t|aren t) (?:{_IN_PLACE})"
    "|(?:am|an einem) falschen(?: platz)?|an (?:der )?falsche[nr] (?:stelle|position)"
    "|mal placée?s?|à (?:une|la) mauvaise place|en otro (?:sitio|lugar)|mal colocad[ao]s?"
)

# Each phrase stands for one symbol, or for none, and the first that fits is taken. P is in place,
# M misplaced, R and C right, and X wrong.
PHRASES = {
    "Z": "nothing is said of the rest|über den rest ist nichts gesagt|rien n est dit du reste"
    "|del resto no se dice nada",
    "M": f"{_MISPLACED}|weisse?|blanches?|blancs?|blancas?|whites?",
    "P": f"{_IN_PLACE}|schwarze?|noire?s?|negras?|blacks?",
    "R": "right|correct|present|stimm(?:t|en)|richtig|justes?|corrects|correct[ao]s?",
    "C": "in the (?:code|combination|password|answer)",
    "X": "wrong|incorrect|falsch|faux|incorrect[ao]s",
    "0": "0|zero|no|none|nothing|neither|nichts|keine?|aucun|rien|ningun[ao]|nada",
    "1": "1|one|eine?|eins|une?|un[ao]",
    "2": "2|two|zwei|deux|dos",
    "3": "3|three|drei|trois|tres",
    "4": "4|four|vier|quatre|cuatro",
    "5": "5|five",
    "6": "6|six",
    "7": "7|seven",
    "8": "8|eight",
    "9": "9|nine",
    "T": "10|ten",
    "A": "all|everything|alle|tous|tod[ao]s",
    "B": "both|beide",
    "N": "other|another",
    "O": "others|rest",
    "": "digits?|numbers?|letters?|colou?rs?|pegs?|values?|is|are|was|were|and|but|yet|though|also"
    "|only|just|exactly|here|of|the|these|those|them|they|it s|it|which|that|there"
    "|davon|ziffern?|zahl(?:en)?|ist|sind|steh(?:t|en)|und|aber|nur"
    "|chiffres?|n est|est|sont|et|mais|cifras?|números?|dígitos?|es|son|están?|y|pero",
}
_COUNTS = "0123456789T"

# What the symbols may say: t are right, b of them in place, and w misplaced.
_TOTAL, _BLACK, _WHITE = "(?P<t>[0-9TAB])R", "(?P<b>[0-9TABO])R?P", "(?P<w>[0-9TABO])R?M"
SENTENCES = (
    "(?P<t>0)R?|AX",
    "(?P<b>[0-9TAB])R(?:[AB]?P)",
    "(?P<w>[0-9TAB])R?(?:[AB]?M)",
    f"(?:{_TOTAL})?{_BLACK}{_WHITE}",
    f"(?:{_TOTAL})?{_WHITE}{_BLACK}",
    _TOTAL + _BLACK,
)


def read_clue(plain: str, pegs: int | None) -> Marks | None:
    """None if this is no clue. Raises if it is one, but says too little or has two readings."""
    symbols = _symbols(plain)
    if symbols is None:
        return None
    # In `all three` and `the other two` the number says it all.
    symbols = re.sub("[ANO](?=[1-9T])", "", symbols).replace("N", "1").replace("C", "R")
    if found := re.fullmatch("([0-9T])R?PZ|([0-9T])P", symbols):
        return Marks(_COUNTS.index(found[1] or found[2]), UNKNOWN)
    for sentence in SENTENCES:
        if found := re.fullmatch(sentence, symbols):
            return _marks(found.groupdict(), pegs)
    if re.fullmatch(f"{_TOTAL}(?:{_WHITE})?", symbols):
        return _right_and_misplaced(symbols, plain)
    return None


def has_clue(plain: str) -> bool:
    """Whether a count stands before a word such as `right`, whatever else is there."""
    return re.search(r"[0-9TABNO]\??[RXPM]|[RXC]\??[PM]", "".join(_scan(plain))) is not None


def has_clue_word(plain: str) -> bool:
    return not set(_scan(plain)) <= {"?", "", "A", "B"}


def unknown_word(plain: str) -> str | None:
    """The first that the grammar lacks."""
    found = _phrases().finditer(_spaced(plain))
    return next((each[0] for each in found if each.lastindex is None), None)


@cache
def _phrases() -> re.Pattern[str]:
    known = "|".join(f"({phrases})" for phrases in PHRASES.values())
    return re.compile(rf"(?:{known})(?!\S)|\S+")


def _spaced(plain: str) -> str:
    return " ".join(re.findall(r"[^\s,.;:!&/()'’-]+", plain))


def _scan(plain: str) -> list[str]:
    symbols = ("?", *PHRASES)
    return [symbols[each.lastindex or 0] for each in _phrases().finditer(_spaced(plain))]


def _symbols(plain: str) -> str | None:
    symbols = "".join(_scan(plain))
    # A minus sign or a decimal point is no punctuation.
    is_odd = re.search(r"(?<!\S)[-.][0-9]", plain) or not re.search("[a-z]", plain)
    return None if "?" in symbols or is_odd else symbols


def _marks(said: dict[str, str | None], pegs: int | None) -> Marks | None:
    """Whichever count is missing follows from the others. They must add up."""
    total = _count(said.get("t"), pegs)
    black, white = (_count(said.get(kind), pegs if total is None else total) for kind in "bw")
    if total is None:
        if "O" in said.values() or (pegs is None and "A" in said.values()):
            return None
        return Marks(black or 0, white or 0)
    if black is None:
        black = total - (white or 0)
    if white is None:
        white = total - black
    return Marks(black, white) if black + white == total and min(black, white) >= 0 else None


def _count(symbol: str | None, whole: int | None) -> int | None:
    if symbol is None or symbol == "O":
        return None
    return {"A": whole, "B": 2}[symbol] if symbol in "AB" else _COUNTS.index(symbol)


def _right_and_misplaced(symbols: str, plain: str) -> Marks:
    """In `2 right, 1 misplaced`, some count the misplaced one among the two and some do not."""
    first, *second = (_COUNTS.find(each) for each in symbols if each not in "RM")
    if second and min(first, *second) >= 0 and (second[0] == 0 or second[0] > first):
        return Marks(first, second[0])
    raise NotationError(
        Message(
            "{text} does not say how many are in the right place. "
            "Write it like: 1 in the right place, 1 in a wrong place.",
            text=quoted(plain),
        )
    )
