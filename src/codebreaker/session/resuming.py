"""Where the player was, as JSON, so that it is there after a reload or a kill.

What must last is stored in its own right: a record or a match is written here as its key alone. A
place that a later version cannot rebuild is passed over, and the current game opens instead.
"""

import json
from dataclasses import fields, is_dataclass
from datetime import date
from enum import Enum
from importlib import import_module
from typing import Any

from codebreaker.core.match import Match
from codebreaker.core.record import Record
from codebreaker.store.games import Games

PLACE = "place"
_PACKAGE = "codebreaker."


def place_text(place: tuple[Any, ...]) -> str:
    return json.dumps(_written(place), separators=(",", ":"))


def stored_place(games: Games) -> tuple[Any, ...] | None:
    try:
        return tuple(_read(json.loads(games.setting(PLACE) or ""), games))
    except (ValueError, TypeError, LookupError, AttributeError, ImportError, RecursionError):
        return None


def _written(value: Any) -> object:
    if isinstance(value, Record | Match):
        return {"record" if isinstance(value, Record) else "match": value.key}
    if isinstance(value, Enum):
        return _typed(value, value=value.value)
    if is_dataclass(value):
        kept = (each.name for each in fields(value) if "passing" not in each.metadata)
        return _typed(value, **{name: getattr(value, name) for name in kept})
    if isinstance(value, tuple):
        as_dict = getattr(value, "_asdict", None)
        return _typed(value, **as_dict()) if as_dict else list(map(_written, value))
    if isinstance(value, frozenset):
        return {"set": sorted(map(_written, value), key=str)}
    return {"date": str(value)} if isinstance(value, date) else value


def _typed(instance: object, /, **values: object) -> object:
    kind = type(instance)
    name = f"{kind.__module__.removeprefix(_PACKAGE)}:{kind.__name__}"
    return {name: {field: _written(value) for field, value in values.items()}}


def _read(value: Any, games: Games) -> Any:
    if isinstance(value, list):
        return tuple(_read(each, games) for each in value)
    if not isinstance(value, dict):
        return value
    ((name, content),) = value.items()
    if name in ("record", "match"):
        if not (record := (games.load if name == "record" else games.load_match)(content)):
            raise LookupError
        return record
    if name in ("set", "date"):
        return frozenset(_read(content, games)) if name == "set" else date.fromisoformat(content)
    module, _, name = name.partition(":")
    kind: Any = getattr(import_module(_PACKAGE + module), name)
    if not (is_dataclass(kind) or issubclass(kind, Enum | tuple)):
        raise TypeError
    return kind(**{field: _read(each, games) for field, each in content.items()})
