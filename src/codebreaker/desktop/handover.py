"""A request as one line of JSON, on its way from the command line to the window."""

import json
from collections.abc import Callable
from dataclasses import astuple
from datetime import date
from typing import Any

from codebreaker.core.game_id import format_id, parse_id
from codebreaker.core.rules import Rules
from codebreaker.core.setup import Level, Mode, Strategy
from codebreaker.play.request import Request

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
    "strategy": (str, Strategy),
}


def encode(request: Request) -> str:
    given = {name: _FIELDS[name][0](value) for name, value in request._asdict().items() if value}
    return json.dumps(given)


def decode(line: str | bytes) -> Request:
    """What cannot be read, as from another version, asks only for the window."""
    try:
        return Request(
            **{name: _FIELDS[name][1](value) for name, value in json.loads(line).items()}
        )
    except (AttributeError, KeyError, TypeError, ValueError):
        return Request()
