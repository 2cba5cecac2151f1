"""The file that carries games between computers. docs/formats.md specifies it.

It is read as a stream: ijson parses it, and msgspec checks the shape of each game.
"""

import codecs
import json
import os
from collections.abc import Callable, Iterable, Iterator
from io import BufferedReader
from pathlib import Path
from typing import Any, TypeAlias

import ijson
import msgspec

from codebreaker.core.errors import BadInputError, printable, quoted
from codebreaker.core.message import Message
from codebreaker.store.codec import GameFields
from codebreaker.store.whole_file import write_whole

# Is told what part of a job is done, from 0 to 1. It may raise to stop the job.
Progress: TypeAlias = Callable[[float], object]

FORMAT = "codebreaker-games"
VERSION = 1
MOST_MEGABYTES = 200
# One game is held in memory at a time, and a megabyte of brackets makes 30 of lists.
MOST_MEGABYTES_A_GAME = 1
DEEPEST_NESTING = 20

_MEGABYTE = 10**6
_CHUNK_BYTES = 2**16


class TransferError(BadInputError):
    """An export or an import was refused, and changed nothing."""


def shown(path: Path) -> str:
    return printable(str(path))


def from_newer_version(path: Path) -> TransferError:
    return TransferError(
        Message(
            "{path} comes from a newer Code Breaker. Update Code Breaker to use it.",
            path=shown(path),
        )
    )


def bad_game(path: Path, number: int, reason: Message) -> TransferError:
    return TransferError(
        Message(
            "Nothing was imported, because game {number} in {path} is not valid. {reason}",
            number=number,
            path=shown(path),
            reason=reason,
        )
    )


def write_export(path: Path, encoded_games: Iterable[str]) -> None:
    def lines() -> Iterator[str]:
        yield f'{{"format": "{FORMAT}", "version": {VERSION}, "games": ['
        for place, game in enumerate(encoded_games):
            yield f"{',' if place else ''}\n{game}"
        yield "\n]}\n"

    try:
        write_whole(path, lines())
    except OSError as error:
        raise TransferError(
            Message("{path} cannot be written: {reason}.", path=shown(path), reason=error.strerror)
        ) from None


def read_export(path: Path, progress: Progress) -> Iterator[GameFields]:
    """Each game as it is read. Raises TransferError at the first fault, which may be the end."""
    try:
        with path.open("rb") as stream:
            yield from _Reader(path, stream, progress).games()
    except OSError as error:
        raise TransferError(
            Message("{path} cannot be read: {reason}.", path=shown(path), reason=error.strerror)
        ) from None


class _Reader:
    def __init__(self, path: Path, stream: BufferedReader, progress: Progress) -> None:
        self._path, self._stream, self._progress = path, stream, progress
        self._games_read = self._bytes_since_a_game = 0
        self._is_empty = not stream.peek()
        text = codecs.iterdecode(self._chunks(), json.detect_encoding(stream.peek()))
        self._events: Iterator[tuple[str, Any]] = ijson.basic_parse(
            ijson.from_iter(map(str.encode, text)), use_float=True
        )

    def games(self) -> Iterator[GameFields]:
        if self._is_empty:
            raise self._not_an_export(Message("it is empty"))
        try:
            yield from self._document()
        except UnicodeError:
            raise self._not_an_export(Message("it is not Unicode text")) from None
        except (ijson.JSONError, json.JSONDecodeError) as error:
            raise self._not_an_export(self._where_json_fails(error)) from None

    def _where_json_fails(self, error: Exception) -> Message:
        # The parser may quote the text, and then draw an arrow under it.
        fault = printable(" ".join(str(error).partition("(right here)")[0].split())[:120])
        if not self._games_read:
            return Message("its JSON breaks off or goes wrong ({fault})", fault=fault)
        return Message(
            "its JSON breaks off or goes wrong after game {number} ({fault})",
            number=self._games_read,
            fault=fault,
        )

    def _chunks(self) -> Iterator[bytes]:
        # A pipe has no size, and may have no end.
        size, done = os.fstat(self._stream.fileno()).st_size, 0
        while chunk := self._stream.read(_CHUNK_BYTES):
            if max(size, done := done + len(chunk)) > MOST_MEGABYTES * _MEGABYTE:
                raise TransferError(
                    Message(
                        "{path} is larger than the limit of {limit} MB.",
                        path=shown(self._path),
                        limit=MOST_MEGABYTES,
                    )
                )
            if self._bytes_since_a_game > MOST_MEGABYTES_A_GAME * _MEGABYTE:
                raise self._not_an_export(
                    Message(
                        "it runs for over {limit} MB without the end of a game",
                        limit=MOST_MEGABYTES_A_GAME,
                    )
                )
            self._bytes_since_a_game += len(chunk)
            self._progress(min(done / size, 1) if size else 0)
            yield chunk

    def _document(self) -> Iterator[GameFields]:
        """An editor may have put the fields in any order, so each is checked as it comes."""
        fields: dict[str, object] = {}
        if next(self._events)[0] == "start_map":
            for name in self._names(fields):
                event, value = next(self._events)
                if name == "games" and event == "start_array":
                    fields[name] = []
                    yield from self._listed_games()
                else:
                    fields[name] = self._value(event, value, depth=2)
                self._check_field(name, fields[name])
        for name in ("format", "version", "games"):
            self._check_field(name, fields.get(name))
        # The parser raises if anything follows.
        next(self._events, None)

    def _check_field(self, name: str, value: object) -> None:
        if name == "format" and value != FORMAT:
            raise self._not_an_export(Message("its 'format' is not '{name}'", name=FORMAT))
        if name == "version":
            if type(value) is not int or value < 1:
                raise self._not_an_export(Message("its 'version' is not a version number"))
            if value > VERSION:
                raise from_newer_version(self._path)
        if name == "games" and value != []:
            raise self._not_an_export(Message("it has no list of 'games'"))

    def _listed_games(self) -> Iterator[GameFields]:
        for event, value in self._events:
            if event == "end_array":
                return
            game = self._value(event, value, depth=3)
            self._games_read += 1
            self._bytes_since_a_game = 0
            try:
                yield msgspec.convert(game, GameFields)
            except msgspec.ValidationError as error:
                reason = Message("It does not fit the format: {fault}.", fault=str(error))
                raise bad_game(self._path, self._games_read, reason) from None

    def _value(self, event: str, value: object, depth: int) -> object:
        """ijson's own builder has no limit on depth, and lets a repeated name hide a value."""
        if event == "number":
            # JSON has one kind of number, and some tools write 1 as 1.0.
            return int(value) if isinstance(value, float) and value.is_integer() else value
        if event not in ("start_map", "start_array"):
            return value
        if depth > DEEPEST_NESTING:
            raise TransferError(
                Message(
                    "{path} is nested deeper than the limit of {limit} levels.",
                    path=shown(self._path),
                    limit=DEEPEST_NESTING,
                )
            )
        if event == "start_map":
            fields: dict[str, object] = {}
            for name in self._names(fields):
                event, value = next(self._events)
                fields[name] = value if event == "string" else self._value(event, value, depth + 1)
            return fields
        items = []
        for event, value in self._events:
            if event == "end_array":
                break
            items.append(value if event == "string" else self._value(event, value, depth + 1))
        return items

    def _names(self, fields: dict[str, object]) -> Iterator[str]:
        for event, name in self._events:
            if event == "end_map":
                return
            if name in fields:
                raise self._not_an_export(Message("it gives {name} twice", name=quoted(name)))
            yield name

    def _not_an_export(self, reason: Message) -> TransferError:
        return TransferError(
            Message(
                "{path} is not a Code Breaker export: {reason}.",
                path=shown(self._path),
                reason=reason,
            )
        )
