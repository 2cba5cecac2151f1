"""The rows in a line that has other things in it too. What is passed over must be mere chatter."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from codebreaker.core.colours import Code
from codebreaker.core.errors import BadInputError, NotationError, quoted
from codebreaker.core.marks import Marks, Row
from codebreaker.core.message import Message
from codebreaker.core.peg_sets import BLANK, PegSet
from codebreaker.core.rules import PEGS, Rules
from codebreaker.core.text import normalise
from codebreaker.notation.chatter import STAMP, lists_pegs, may_be_row, without_stamps
from codebreaker.notation.clues import has_clue, has_clue_word, unknown_word
from codebreaker.notation.codes import joined_names, parse_code, peg_words, write_code
from codebreaker.notation.rows import Notation, check_told_marks, no_marks_error, parse_row

_LONGEST_MARKS = 200
_NAME = re.compile(rf"(?<![^\s{STAMP}\]<@])[^\W\d][\w.#-]*[:>]")
# Before a message: its time, its number and its writer.
_OPENING = re.compile(rf"(?:[ {STAMP}\[\],>|•-]*{STAMP}[ \]|-]*)?(?:[^\W\d][\w .]{{0,30}}:)?[ >]*")
_JOINER = re.compile(
    r"""(?:[ ,;:=>→⇒➡➜?|*_`"'\u2018-\u201f«»()\[\]]|\.+ |-+(?=[ >]|[a-z]{2})"""
    r"|(?:is|was|g[eo]ts?|gives?|gave|scored?|scores|has|had|that's|it's|and|i|you|me|result|feedback|marks)\b)*"
)
_LEAD_IN = re.compile("tried|try|guess(?:ed)?|played|then|and|with|was|is|code|next|first")
_END_OF_WORD = re.compile(r"(?<=\w)(?!\w)|(?<=[^\w\s])(?=\s|$)|(?<=[⚫⚪●○])")
_NUMBER_LAST = re.compile(r"(?<!\S)[0-9]{1,2}[.)] ?$")
_TWO_COUNTS = re.compile("[0-9]+[^0-9]+[0-9]")
# Words that can take back a row, or make it a supposition.
_HEDGE = re.compile(
    r"\b(?:not|never|or|if|unless|except|suppose|maybe|perhaps|probably|least|most|typo|ignore"
    r"|mistake|lied?|lies|false|nicht|oder|wenn|pas|ou|si)\b|n['’]t\b|~~|[≠≥≤]|!="
)


class Found(NamedTuple):
    # Each row, and that part of the line which it was read from.
    rows: tuple[tuple[Row, str], ...] = ()
    # A guess at the line's end, whose marks may be on the next.
    waiting: Code | None = None
    chatter: str = ""
    # Whether the line is the marks of the guess before it.
    completes: bool = False


def rows_in(text: str, rules: Rules, notation: Notation) -> list[Row]:
    """Of one line that must have some."""
    try:
        return [parse_row(text, rules, notation)]
    except BadInputError:
        found = Finder(rules, notation).find(text)
        if not found or found.waiting:
            raise
    return [row for row, _ in found.rows]


class Finder(NamedTuple):
    rules: Rules
    notation: Notation
    white_first: bool = False

    def find(self, line: str) -> Found | None:
        """None if it has no whole code."""
        text = joined_names(without_stamps(line), self.notation.pegs)
        if self.notation.basic or lists_pegs(text, self.rules, self.notation.pegs):
            return None
        for pattern in code_patterns(self.notation.pegs, self.rules.pegs):
            if codes := list(pattern.finditer(text)):
                return self._rows_at(codes, text)
        return None

    def marks_for(self, guess: Code, line: str) -> Found | None:
        """If the line is only marks, the row that they make with this guess."""
        before, after = _opening(without_stamps(line))
        with suppress(BadInputError):
            self._check_chatter(_NAME.sub(_without_name, before))
            marks, written, rest = self._marks(after)
            self._check_chatter(rest)
            row = Row(guess, marks), f"{write_code(guess, self.notation.pegs)} {written}"
            return Found((row,), None, before + rest, completes=True)
        return None

    def fault(self, line: str) -> BadInputError:
        """What is wrong with a line that is like a row, but has no whole code."""
        for each in (line, _opening(without_stamps(line))[1].replace("|", ";")):
            if self._may_be_row(each.strip().partition(" ")[0]) or re.match(r"\s*\w+[ =]", each):
                try:
                    parse_row(each, self.rules, self.notation)
                except BadInputError as error:
                    if type(error) is not NotationError or self._is_about_row(each):
                        return error
        return _doubt(line)

    def _is_about_row(self, text: str) -> bool:
        first = text.split()[0]
        return self._may_be_row(first) or normalise(first) in peg_words(self.notation.pegs).names

    def _rows_at(self, codes: list[re.Match[str]], text: str) -> Found:
        rows: list[tuple[Row, str]] = []
        before = text[: codes[0].start()]
        is_numbered, chatter = _NUMBER_LAST.search(before), before
        while codes:
            code, *codes = codes
            self._check_chatter(_NAME.sub(_without_name, before))
            _check_start(before, code)
            guess = self._guess(code[0], text)
            # Four black marks look like a code where black is a peg.
            if codes and not text[code.end() : codes[0].start()].strip(" =:|"):
                codes = codes[1:]
            after = text[code.end() : codes[0].start() if codes else None]
            if codes and is_numbered:
                after = _NUMBER_LAST.sub("", after)
            if not codes and not re.search(r"\w|-", after) and not self._may_be_row(after):
                return Found(tuple(rows), guess, chatter)
            if not after.strip(" ,;"):
                raise no_marks_error(code[0], guess, self.notation)
            marks, written, rest = self._marks(after)
            if not re.search(r"[^\d\s,;/|-]", written):
                _check_bare(before, code, after, written)
            rows.append((Row(guess, marks), code[0] + after.removesuffix(rest)))
            before, chatter = rest, f"{chatter} {rest}"
        self._check_chatter(before)
        return Found(tuple(rows), None, chatter)

    def _guess(self, code: str, line: str) -> Code:
        try:
            pegs = code.replace("|", " ")
            return parse_code(pegs, self.rules, self.notation.pegs, with_holes=True)
        except BadInputError as error:
            if line.startswith(code):
                raise
            advice = Message(
                "{problem} If this line is no row, put # before it.", problem=error.message
            )
            raise NotationError(advice) from error

    def _marks(self, after: str) -> tuple[Marks, str, str]:
        """The longest beginning that is marks, its text, and what follows it."""
        joiner = _JOINER.match(after.lower() + " ")
        text = after[joiner.end() if joiner else 0 :]
        errors = []
        for written, rest in _cuts(text):
            try:
                marks = self.notation.parse_marks(_bare(written), self.white_first, self.rules.pegs)
            except NotationError as error:
                errors.append(error)
                continue
            if _may_end_here(written, rest):
                check_told_marks(marks, self.rules.pegs)
                return marks, written, rest
            break
        plain = normalise(text.replace(STAMP, " "))
        if has_clue(plain) and (word := unknown_word(plain)):
            raise NotationError(
                Message(
                    "The word {word} may change the clue, and is not understood. "
                    "Write it like: 1 in the right place, 1 in a wrong place.",
                    word=quoted(word),
                )
            )
        raise errors[0] if errors else _doubt(after)

    def _check_chatter(self, text: str) -> None:
        if self._may_be_row(text) or _HEDGE.search(text.lower()):
            raise _doubt(text)

    def _may_be_row(self, text: str) -> bool:
        return may_be_row(text, self.rules, self.notation)


def _opening(text: str) -> tuple[str, str]:
    """What stands before a message, and the message."""
    found = _OPENING.match(text)
    end = found.end() if found and not has_clue_word(found[0].lower()) else 0
    return text[:end], text[end:]


def _without_name(name: re.Match[str]) -> str:
    """`ann1992:` is a name, but `RRYG:` may be a guess."""
    return name[0] if name[0].isupper() else ""


@lru_cache(64)
def code_patterns(pegs: PegSet, length: int | None) -> list[re.Pattern[str]]:
    """Whole codes of this length or any, run together or with one kind of gap.

    Initials come second and only as capitals: `got` and `spot` are made of them too.
    """
    names, letters = peg_words(pegs)
    initials = [] if pegs.has_characters else [each for each in letters if each.isalpha()]
    signs = [each for each in (*letters, BLANK) if each not in initials]
    kinds = [(signs, [*names, *["10"] * ("0" in letters and not pegs.has_characters)], re.I)]
    if initials:
        kinds.append(([*map(str.upper, initials), BLANK], [], re.NOFLAG))
    patterns, least, most = [], length or PEGS[0], length or PEGS[-1] + 2
    for singles, words, flags in kinds:
        single = f"(?:{'|'.join(map(re.escape, singles))})"
        peg = f"(?:{'|'.join(map(re.escape, sorted((*words, *singles), key=len, reverse=True)))})"
        spaced = rf"{peg}(?P<gap> ?[,|-] ?| ){peg}(?:(?P=gap){peg}){{{least - 2},{most - 2}}}"
        code = rf"(?!__+(?!\w))(?:{single}{{{least},{most}}}|{spaced})"
        edge = "[0-9a-zA-Z_À-ž]"
        start = rf"(?<!{edge})(?<![0-9][.,/:])(?<![$€£+])(?<!{single})"
        patterns.append(
            re.compile(rf"{start}{code}(?!{edge}|{single}|[./][0-9]|:[0-9][0-9])", flags)
        )
    return patterns


def _cuts(text: str) -> Iterator[tuple[str, str]]:
    ends = [each.start() for each in _END_OF_WORD.finditer(text) if each.start() < _LONGEST_MARKS]
    for end in reversed(ends):
        if STAMP not in text[:end]:
            yield text[:end], text[end:]


def _bare(written: str) -> str:
    return re.sub(r"""[*_`"“”«»()\[\]]""", " ", written).replace("|", ",")


def _may_end_here(written: str, rest: str) -> bool:
    """Words may run on after `1A2B`. After a clue or a bare number they could be part of it."""
    words = normalise(_NAME.sub("", re.split(STAMP, rest)[0]))
    is_spelt = re.fullmatch(r"(?:[0-9]+ ?[a-z]+\W*(?:and )?){1,2}", written.lower())
    if is_spelt and _TWO_COUNTS.search(written):
        return not re.match(r"\W*[0-9]+\W*$|.*\b(?:wrong|incorrect)", words)
    if not is_spelt and re.match(r"[ ,;:/(-]*\w", words) and not re.fullmatch(r"\(\w+\)", words):
        return False
    return not (has_clue_word(words) or re.search(r"\d|^\+", words)) and (
        not has_clue(written.lower()) or bool(is_spelt) or not re.match(r" ?\(\w", words)
    )


def _check_start(before: str, code: re.Match[str]) -> None:
    """Just before a code's pegs, an unknown word or picture may be one more of them."""
    lead = before.removesuffix(code["gap"] or "")
    if lead == before and code["gap"]:
        return
    word = re.search(r"(?<![\w'’])[^\W\d]+$", lead)
    if code[0][0].isalnum():
        is_like_peg = code["gap"] and word and (code[0][:2].isalpha() or not word[0][1:])
    else:
        is_like_peg = lead and unicodedata.category(lead[-1]) == "So" and lead[-1] != STAMP
    if is_like_peg and not (word and _LEAD_IN.fullmatch(word[0].lower())):
        raise _doubt(before + code[0])


def _check_bare(before: str, code: re.Match[str], after: str, written: str) -> None:
    """Where marks are only numbers, a number beside the code may be one of them, or a peg."""
    has_lost_peg = code["gap"] and after.startswith(code["gap"]) and written.isdecimal()
    if has_lost_peg or re.search(r"(?<![\w#])[0-9]+[ ,;|-]*$", before):
        raise _doubt(before + code[0] + after)


def _doubt(text: str) -> NotationError:
    return NotationError(
        Message(
            "{text} may be part of a row, and is not understood. Mend it, or put # before it.",
            text=quoted(" ".join(text.replace(STAMP, " ").split())),
        )
    )
