"""A request for a game on its travels: as JSON from the command line, and as a link."""

import re
from collections.abc import Callable
from dataclasses import astuple
from datetime import date
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote

from codebreaker.core.challenge import (
    Challenge,
    Challenger,
    damaged_challenge,
    find_challenge,
    format_challenge,
)
from codebreaker.core.deferred import DeferredModule
from codebreaker.core.errors import BadInputError, quoted
from codebreaker.core.game_id import find_id, format_id, parse_id
from codebreaker.core.marks import Marks, MarkStyle, Row
from codebreaker.core.match import Against
from codebreaker.core.match_link import find_match, format_match
from codebreaker.core.message import Message
from codebreaker.core.record import Record
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Level, Mode, Opponent, Setup
from codebreaker.core.sheet import Style
from codebreaker.notation.sets import parse_set
from codebreaker.play.request import Request
from codebreaker.session.commands import Start

if TYPE_CHECKING:
    from codebreaker.session import sheet_links
else:
    sheet_links = DeferredModule("codebreaker.session.sheet_links")

# The features that `play --mode` can start in place of a game.
ACTIVITIES = ("practice", "match", "learn")


def _activity(name: str) -> str:
    if name not in ACTIVITIES:
        raise ValueError
    return name


# How each field is written, and how it is read back.
_FIELDS: dict[str, tuple[Callable[[Any], object], Callable[[Any], Any]]] = {
    "new": (bool, bool),
    "rules": (astuple, lambda values: Rules(*values)),
    "mode": (str, Mode),
    "strict": (bool, bool),
    "level": (str, Level),
    "game": (format_id, parse_id),
    "daily": (str, date.fromisoformat),
    "secret": (str, str),
    "strategy": (str, Opponent),
    "activity": (str, _activity),
    "challenge": (format_challenge, find_challenge),
    "rounds": (int, int),
    "against": (str, Against),
    "match": (format_match, find_match),
    "style": (
        lambda style: list(map(str, style)),
        lambda texts: Style(parse_set(texts[0]), MarkStyle(texts[1])),
    ),
    "rows": (list, lambda rows: tuple(Row(guess, Marks(*marks)) for guess, marks in rows)),
}


def start_command(request: Request) -> Start:
    given = request._asdict().items()
    return Start({name: _FIELDS[name][0](value) for name, value in given if value})


def request_of(start: Start) -> Request:
    """What cannot be read, as from another version, asks for the game in progress."""
    try:
        return Request(**{name: _FIELDS[name][1](value) for name, value in start.request.items()})
    except (AttributeError, KeyError, TypeError, ValueError):
        return Request()


def game_link(setup: Setup) -> str:
    return f"#game={format_id(setup)}"


def challenge_of(record: Record, name: str) -> str | None:
    """Only a finished game against a secret that a friend can play from the start makes one."""
    if record.setup.mode is not Mode.STANDARD or record.given or not (record.ended and record.rows):
        return None
    guesses, had_help = tuple(row.guess for row in record.rows), record.assisted or record.practice
    return format_challenge(
        Challenge(record.setup, Challenger(name, guesses, had_help), record.daily)
    )


def link_to(record: Record) -> str:
    if record.daily and record.setup == Request().kind().for_day(record.daily):
        return f"#daily={record.daily}"
    return game_link(record.setup)


def request_in_link(fragment: str, today: date) -> Request:
    # A link at the end of a sentence may have brought its full stop along.
    name, _, value = unquote(fragment).removeprefix("#").rstrip(".,;!?)> ").partition("=")
    match name.strip().casefold():
        case "":
            return Request()
        case "game":
            return Request(game=parse_id(value))
        case "challenge" if match := find_match(value):
            return Request(activity="match", match=match)
        case "challenge":
            if not (challenge := find_challenge(value)):
                raise damaged_challenge()
            return Request(game=challenge.setup, challenge=challenge)
        case "solve" if sheet_links.PREFIX in fragment:
            return sheet_links.sheet_in_link(fragment)
        case "daily":
            return Request(daily=day_in(value) if value else today)
    raise BadInputError(
        Message(
            "The link {link} is cut short or mistyped. Ask for it again.", link=quoted(fragment)
        )
    )


def request_in_text(text: str, today: date) -> Request:
    """Read a match, a challenge or a game ID, alone or in a link or a shared message."""
    if match := find_match(unquote(text)):
        return Request(activity="match", match=match)
    if challenge := find_challenge(unquote(text)):
        return Request(game=challenge.setup, challenge=challenge)
    if link := re.search(r"#(challenge|daily|solve)\b\S*", text):
        return request_in_link(link[0], today)
    return Request(game=find_id(text))


def day_in(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise BadInputError(
            Message("{text} is not a date. Write it as YYYY-MM-DD.", text=quoted(text))
        ) from None
