"""The file that carries games between computers. docs/formats.md specifies it."""

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from codebreaker.core.errors import BadInputError, quoted
from codebreaker.core.record import Record
from codebreaker.store.codec import decode
from codebreaker.store.transfer_error import Fault, TransferError
from codebreaker.store.whole_file import write_whole

FORMAT = "codebreaker-games"
VERSION = 1
MOST_MEGABYTES = 200
DEEPEST_NESTING = 20


def write_export(path: Path, encoded_games: list[str]) -> None:
    def lines() -> Iterator[str]:
        yield f'{{"format": "{FORMAT}", "version": {VERSION}, "games": ['
        for place, game in enumerate(encoded_games):
            yield f"{',' if place else ''}\n{game}"
        yield "\n]}\n"

    try:
        write_whole(path, lines())
    except OSError as error:
        raise TransferError(Fault.UNWRITABLE, path, error.strerror or str(error)) from None


def read_export(path: Path) -> Iterator[Record]:
    """Each game, replayed through the rules. Raises TransferError at the first fault."""
    for number, value in enumerate(_listed_games(path, _parse(path)), 1):
        try:
            yield decode(value)
        except BadInputError as error:
            raise TransferError(Fault.BAD_GAME, path, str(error), number) from None


def _read(path: Path) -> bytes:
    limit = MOST_MEGABYTES * 10**6
    try:
        if path.stat().st_size <= limit:
            with path.open("rb") as stream:
                # A pipe has no size, and may have no end.
                if len(data := stream.read(limit + 1)) <= limit:
                    return data
    except OSError as error:
        raise TransferError(Fault.UNREADABLE, path, error.strerror or str(error)) from None
    raise TransferError(Fault.TOO_LARGE, path, number=MOST_MEGABYTES)


def _parse(path: Path) -> object:
    def without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
        fields: dict[str, object] = {}
        for name, value in pairs:
            if name in fields:
                raise TransferError(Fault.NOT_AN_EXPORT, path, f"it gives {quoted(name)} twice")
            fields[name] = value
        return fields

    data = _read(path)
    try:
        with suppress(RecursionError):
            document = json.loads(data, object_pairs_hook=without_repeats, parse_float=_number)
            if _depth(document) <= DEEPEST_NESTING:
                return document
    except TransferError:
        raise
    except ValueError as error:
        raise TransferError(Fault.NOT_AN_EXPORT, path, _why_not_json(data, error)) from None
    raise TransferError(Fault.TOO_DEEP, path, number=DEEPEST_NESTING)


def _number(text: str) -> float:
    """JSON has one kind of number, and some tools write 1 as 1.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _why_not_json(data: bytes, error: ValueError) -> str:
    if not data.strip():
        return "it is empty"
    if isinstance(error, json.JSONDecodeError):
        return f"its JSON breaks off or goes wrong at line {error.lineno}, column {error.colno}"
    if isinstance(error, UnicodeError):
        return "it is not Unicode text"
    return "it holds a number with too many digits"


def _depth(document: object) -> int:
    depth = 0
    level: list[Any] = [document]
    while level := [value for value in level if isinstance(value, list | dict)]:
        depth += 1
        level = [item for each in level for item in (each.values() if type(each) is dict else each)]
    return depth


def _listed_games(path: Path, document: object) -> list[object]:
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise TransferError(Fault.NOT_AN_EXPORT, path, f"its 'format' is not '{FORMAT}'")
    version, games = document.get("version"), document.get("games")
    if type(version) is not int or version < 1:
        raise TransferError(Fault.NOT_AN_EXPORT, path, "its 'version' is not a version number")
    if version > VERSION:
        raise TransferError(Fault.NEWER_VERSION, path)
    if not isinstance(games, list):
        raise TransferError(Fault.NOT_AN_EXPORT, path, "it has no list of 'games'")
    return games
