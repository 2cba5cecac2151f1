"""A language and a set of pegs: all that a sentence depends on besides its facts.

`make translations` collects the text of every `say`, `plural`, `in_context` and `Message` call.
"""

import gettext
import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime
from functools import cache
from io import BytesIO
from pkgutil import get_data
from typing import TYPE_CHECKING

from codebreaker.core.message import Message
from codebreaker.core.peg_sets import USUAL_PEGS, PegSet

if TYPE_CHECKING:
    from decimal import Decimal

# Each under its own name for itself.
LANGUAGES = {"en": "English", "de": "Deutsch", "es": "Español", "fr": "Français"}
# The most that the coach says at once.
MOST_WORDS = 30
# The coach's sentences serve a lock too, with these words in place of the board's. A translation
# has as many pairs as its grammar needs: the longest phrase that matches is replaced.
_LOCK_WORDS = Message(
    "row=clue; rows=clues; your row=your code; fill the row=fill the code; got=has; "
    "and got=and have; have got=have; get=have; hole=place; holes=places; colour=digit; "
    "colours=digits; peg=digit; pegs=digits; mark=right digit; marks=right digits; "
    "black=well-placed digit; blacks=well-placed digits; white=misplaced digit; earn=give; "
    "earned=given"
)


def first_known(wanted: Iterable[str]) -> str:
    """Of tags such as de, de-AT or de_AT.UTF-8, the first whose language we speak."""
    spoken = (tag.replace("_", "-").replace(".", "-").partition("-")[0].lower() for tag in wanted)
    return next((name for name in spoken if name in LANGUAGES), "en")


@cache
def _catalogue(name: str) -> gettext.NullTranslations:
    if name == "en":
        return gettext.NullTranslations()
    # Not importlib.resources, which is slow to load.
    compiled = get_data("codebreaker.words", f"catalogues/{name}.mo")
    return gettext.GNUTranslations(BytesIO(compiled or b""))


@cache
def _for_a_lock(language: str, template: str) -> str:
    pairs = _catalogue(language).gettext(_LOCK_WORDS.template).split("; ")
    words = dict(pair.split("=") for pair in pairs)
    words = {capitalised(old): capitalised(new) for old, new in words.items()} | words
    phrases = "|".join(sorted(words, key=len, reverse=True))
    return re.sub(rf"(?<!{{)\b(?:{phrases})\b", lambda found: words[found[0]], template)


@dataclass(frozen=True)
class Wording:
    """It is always called `say`, so that `say("Row {row}", row=1)` is collected."""

    language: str = "en"
    pegs: PegSet = USUAL_PEGS
    # Whether the coach speaks of a lock's clues, digits and places.
    is_lock: bool = False

    def __call__(self, template: str, /, **facts: object) -> str:
        return self._suited(_catalogue(self.language).gettext(template)).format_map(facts)

    def plural(self, singular: str, plural: str, n: int, /, **facts: object) -> str:
        """The form for this number, which stands in for {n}."""
        form = _catalogue(self.language).ngettext(singular, plural, n)
        return self._suited(form).format(n=self.whole(n), **facts)

    def _suited(self, template: str) -> str:
        return _for_a_lock(self.language, template) if self.is_lock else template

    def in_context(self, context: str, template: str, /, **facts: object) -> str:
        return _catalogue(self.language).pgettext(context, template).format_map(facts)

    def message(self, message: Message) -> str:
        """What was written before the language was known."""
        facts = {name: self._fact(fact) for name, fact in message.facts.items()}
        return self(message.template, **facts)

    def _fact(self, fact: object) -> object:
        if isinstance(fact, Message):
            return self.message(fact)
        return _Whole(fact, self.whole(fact)) if type(fact) is int else fact

    def whole(self, number: int) -> str:
        return str(number) if number < 1000 else self.decimal(number, 0)

    def decimal(self, number: "float | Decimal", places: int = 2) -> str:
        signs = self.in_context("between thousands", ","), self.in_context("before a fraction", ".")
        return f"{number:,.{places}f}".translate(dict(zip(map(ord, ",."), signs, strict=True)))

    def signed(self, number: float) -> str:
        rounded = round(number, 2)
        return ("+" if rounded > 0 else "−" if rounded < 0 else "") + self.decimal(abs(rounded))

    def listed(self, items: Iterable[object]) -> str:
        say, (*others, last) = self, map(str, items)
        return say("{others} and {last}", others=", ".join(others), last=last) if others else last

    def either(self, items: Iterable[object]) -> str:
        say, (*others, last) = self, map(str, items)
        return say("{others} or {last}", others=", ".join(others), last=last) if others else last

    def neither(self, items: Iterable[object]) -> str:
        """To follow "no" or "not", where some languages have another word than "or"."""
        *others, last = map(str, items)
        if not others:
            return last
        return self.in_context(
            "after a negation", "{others} or {last}", others=", ".join(others), last=last
        )

    def day(self, day: date) -> str:
        say = self
        month = say("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()[day.month - 1]
        return say("{day} {month} {year}", day=day.day, month=month, year=day.year)

    def time(self, time: datetime) -> str:
        return f"{self.day(time)}, {time:%H:%M}"


ENGLISH = Wording()


@dataclass(frozen=True)
class _Whole:
    """A number that `{count:,}` writes in the language's way."""

    number: int
    grouped: str

    def __format__(self, specification: str) -> str:
        return self.grouped if specification == "," else format(self.number, specification)


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


def joined(*facts: str) -> str:
    return " · ".join(filter(None, facts))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def is_short(text: str) -> bool:
    """Whether it fits on one card. A peg counts as a word."""
    return len(text.split()) <= MOST_WORDS


def first_short(tellings: Iterable[str], after: str = "") -> str:
    """The first that fits on a card, after what is there already. Or else the last."""
    telling = ""
    for telling in tellings:
        if is_short(sentences(after, telling)):
            break
    return telling


def in_cards(text: str, after: str = "") -> list[str]:
    """As many whole sentences as fit on each, after what every card has."""
    cards = [""]
    for sentence in re.split(r"(?<=[.?]) ", text):
        if cards[-1] and not is_short(sentences(after, cards[-1], sentence)):
            cards.append("")
        cards[-1] = sentences(cards[-1], sentence)
    return cards
