"""The way into the catalogues, and how a language writes numbers, lists and dates.

`make translations` collects the text of every `_`, `ngettext`, `pgettext` and `Message` call.
"""

import gettext
from collections.abc import Iterable
from datetime import date, datetime
from decimal import Decimal
from functools import cache
from importlib.resources import files

from codebreaker.core.message import Message

# Each under its own name for itself.
LANGUAGES = {"en": "English", "de": "Deutsch", "es": "Español", "fr": "Français"}

_language = "en"


def first_known(wanted: Iterable[str]) -> str:
    """Of tags such as de, de-AT or de_AT.UTF-8, the first whose language we speak."""
    spoken = (tag.replace("_", "-").replace(".", "-").partition("-")[0].lower() for tag in wanted)
    return next((name for name in spoken if name in LANGUAGES), "en")


def speak(name: str) -> None:
    global _language
    _language = name


def language() -> str:
    return _language


@cache
def _catalogue(name: str) -> gettext.NullTranslations:
    if name == "en":
        return gettext.NullTranslations()
    with files("codebreaker.words").joinpath("catalogues", f"{name}.mo").open("rb") as compiled:
        return gettext.GNUTranslations(compiled)


def _(template: str, /, **facts: object) -> str:
    return _catalogue(_language).gettext(template).format_map(facts)


def ngettext(singular: str, plural: str, n: int, /, **facts: object) -> str:
    """The form for this number, which stands in for {n}."""
    return _catalogue(_language).ngettext(singular, plural, n).format(n=whole(n), **facts)


def pgettext(context: str, template: str, /, **facts: object) -> str:
    return _catalogue(_language).pgettext(context, template).format_map(facts)


def said(message: Message) -> str:
    """What a lower floor has to say."""
    facts = {
        name: said(fact)
        if isinstance(fact, Message)
        else _Whole(fact)
        if type(fact) is int
        else fact
        for name, fact in message.facts.items()
    }
    return _catalogue(_language).gettext(message.template).format_map(facts)


class _Whole(int):
    def __format__(self, specification: str) -> str:
        return whole(int(self)) if specification == "," else super().__format__(specification)


def whole(number: int) -> str:
    return str(number) if number < 1000 else decimal(number, 0)


def decimal(number: float | Decimal, places: int = 2) -> str:
    signs = pgettext("between thousands", ","), pgettext("before a fraction", ".")
    return f"{number:,.{places}f}".translate(dict(zip(map(ord, ",."), signs, strict=True)))


def signed(number: float) -> str:
    rounded = round(number, 2)
    return ("+" if rounded > 0 else "−" if rounded < 0 else "") + decimal(abs(rounded))


def listed(items: Iterable[object]) -> str:
    *others, last = map(str, items)
    return _("{others} and {last}", others=", ".join(others), last=last) if others else last


def either(items: Iterable[object]) -> str:
    *others, last = map(str, items)
    return _("{others} or {last}", others=", ".join(others), last=last) if others else last


def neither(items: Iterable[object]) -> str:
    """To follow "no" or "not", where some languages have another word than "or"."""
    *others, last = map(str, items)
    if not others:
        return last
    return pgettext("after a negation", "{others} or {last}", others=", ".join(others), last=last)


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def day_name(day: date) -> str:
    months = _("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()
    return _("{day} {month} {year}", day=day.day, month=months[day.month - 1], year=day.year)


def time_name(time: datetime) -> str:
    return f"{day_name(time)}, {time:%H:%M}"
