"""The file that carries games between computers. docs/formats.md specifies it.

It is read as a stream: ijson parses it, and msgspec checks the shape of what it holds.
"""

import codecs
import json
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from io import BufferedReader
from itertools import chain
from pathlib import Path
from typing import Any, NotRequired, TypeAlias, TypedDict

import ijson
import msgspec

from codebreaker.core.errors import BadInputError, printable, quoted
from codebreaker.core.match import Match
from codebreaker.core.message import Message
from codebreaker.core.record import Record
from codebreaker.store import matches
from codebreaker.store.belongings import KINDS
from codebreaker.store.codec import OPTIONAL_SHAPES, REQUIRED_SHAPES, decode
from codebreaker.store.counting import dated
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
_NESTING = {"start_map": 1, "start_array": 1, "end_map": -1, "end_array": -1}

_SHAPES = REQUIRED_SHAPES | {name: NotRequired[it | None] for name, it in OPTIONAL_SHAPES.items()}
GameFields = TypedDict("GameFields", _SHAPES)  # type: ignore[misc]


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


def _bad_game(path: Path, number: int, reason: Message) -> TransferError:
    return TransferError(
        Message(
            "Nothing was imported, because game {number} in {path} is not valid. {reason}",
            number=number,
            path=shown(path),
            reason=reason,
        )
    )


def _bad_match(path: Path, number: int, reason: Message) -> TransferError:
    return TransferError(
        Message(
            "Nothing was imported, because match {number} in {path} is not valid. {reason}",
            number=number,
            path=shown(path),
            reason=reason,
        )
    )


def write_export(
    path: Path,
    encoded_games: Iterable[str],
    encoded_matches: Iterable[str],
    belongings: Mapping[str, object],
) -> None:
    def lines() -> Iterator[str]:
        # The games are JSON already, and go one to a line into the list that ends this.
        head = {"format": FORMAT, "version": VERSION, **belongings, "games": []}
        yield json.dumps(head).removesuffix("]}")
        for place, game in enumerate(encoded_games):
            yield f"{',' if place else ''}\n{game}"
        for place, match in enumerate(encoded_matches):
            yield f",\n{match}" if place else f'\n], "matches": [\n{match}'
        yield "\n]}\n"

    try:
        write_whole(path, lines())
    except OSError as error:
        raise TransferError(
            Message("{path} cannot be written: {reason}.", path=shown(path), reason=error.strerror)
        ) from None


class _RepeatedNameError(Exception):
    """It would hide a value."""


class _Fields(dict[str, Any]):
    def __setitem__(self, name: str, value: object) -> None:
        if name in self:
            raise _RepeatedNameError(name)
        super().__setitem__(name, value)


class Export:
    """A file to read once. Its attributes are complete when `games` has run to its end."""

    def __init__(self, path: Path, progress: Progress) -> None:
        self._path, self._progress = path, progress
        self._games_read = self._bytes_since_a_game = 0
        self._events: Iterator[tuple[str, Any]] = iter(())
        # By the name of their kind.
        self.belongings: dict[str, object] = {}
        # Fields that a later version or another program has added.
        self.unknown: set[str] = set()

    def games(self) -> Iterator[Record | Match]:
        """And matches, as each is read. Raises TransferError at the first fault, or the end."""
        try:
            with self._path.open("rb") as stream:
                if not stream.peek():
                    raise self._not_an_export(Message("it is empty"))
                text = codecs.iterdecode(self._chunks(stream), json.detect_encoding(stream.peek()))
                self._events = ijson.basic_parse(
                    ijson.from_iter(map(str.encode, text)), use_float=True
                )
                yield from self._document()
        except OSError as error:
            raise TransferError(
                Message(
                    "{path} cannot be read: {reason}.",
                    path=shown(self._path),
                    reason=error.strerror,
                )
            ) from None
        except UnicodeError:
            raise self._not_an_export(Message("it is not Unicode text")) from None
        except (ijson.JSONError, json.JSONDecodeError) as error:
            raise self._not_an_export(self._where_json_fails(error)) from None
        except _RepeatedNameError as error:
            name = quoted(str(error))
            raise self._not_an_export(Message("it gives {name} twice", name=name)) from None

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

    def _chunks(self, stream: BufferedReader) -> Iterator[bytes]:
        # A pipe has no size, and may have no end.
        size, done = os.fstat(stream.fileno()).st_size, 0
        while chunk := stream.read(_CHUNK_BYTES):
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

    def _document(self) -> Iterator[Record | Match]:
        """An editor may have put the fields in any order, so each is checked as it comes."""
        fields = _Fields()
        if next(self._events)[0] == "start_map":
            while (name := next(self._events)[1]) is not None:
                event, value = next(self._events)
                if name == "games" and event == "start_array":
                    fields[name] = []
                    yield from self._listed_games()
                elif name == "matches" and event == "start_array":
                    fields[name] = []
                    yield from self._listed_matches()
                else:
                    fields[name] = self._value(event, value, depth=1)
                self._check_field(name, fields[name])
        for name in ("format", "version", "games"):
            self._check_field(name, fields.pop(name, None))
        # The parser raises if anything follows.
        next(self._events, None)
        self._take_belongings(fields)

    def _take_belongings(self, fields: dict[str, Any]) -> None:
        for kind in KINDS:
            if (value := fields.pop(kind.name, None)) is not None:
                try:
                    self.belongings[kind.name] = kind.check(_shaped(value, kind.shape))
                except BadInputError as error:
                    raise TransferError(
                        Message(
                            "Nothing was imported, because '{name}' in {path} is not valid. "
                            "{reason}",
                            name=kind.name,
                            path=shown(self._path),
                            reason=error.message,
                        )
                    ) from None
        self.unknown |= fields.keys() - {"matches"}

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
        if name == "matches" and value not in ([], None):
            raise self._not_an_export(Message("its 'matches' are not a list"))

    def _listed_games(self) -> Iterator[Record]:
        for event, value in self._events:
            if event == "end_array":
                return
            game = self._value(event, value, depth=2)
            self._games_read += 1
            self._bytes_since_a_game = 0
            try:
                record = dated(decode(_shaped(game, GameFields)))
            except BadInputError as error:
                raise _bad_game(self._path, self._games_read, error.message) from None
            self.unknown |= game.keys() - _SHAPES.keys()
            yield record

    def _listed_matches(self) -> Iterator[Match]:
        for number, (event, value) in enumerate(self._events, 1):
            if event == "end_array":
                return
            fields = self._value(event, value, depth=2)
            self._bytes_since_a_game = 0
            try:
                match = matches.decode(_shaped(fields, matches.MatchFields))
            except BadInputError as error:
                raise _bad_match(self._path, number, error.message) from None
            self.unknown |= fields.keys() - matches.MatchFields.__annotations__.keys()
            yield match

    def _value(self, first: str, value: object, depth: int) -> Any:
        """The value that begins with this event, inside `depth` others."""
        builder, inside = ijson.ObjectBuilder(_Fields), 0
        for event, part in chain([(first, value)], self._events):
            inside += _NESTING.get(event, 0)
            if depth + inside > DEEPEST_NESTING:
                raise TransferError(
                    Message(
                        "{path} is nested deeper than the limit of {limit} levels.",
                        path=shown(self._path),
                        limit=DEEPEST_NESTING,
                    )
                )
            # JSON has one kind of number, and some tools write 1 as 1.0.
            builder.event(event, int(part) if type(part) is float and part.is_integer() else part)
            if not inside:
                break
        return builder.value

    def _not_an_export(self, reason: Message) -> TransferError:
        return TransferError(
            Message(
                "{path} is not a Code Breaker export: {reason}.",
                path=shown(self._path),
                reason=reason,
            )
        )


def _shaped(value: object, shape: Any) -> Any:
    try:
        return msgspec.convert(value, shape)
    except msgspec.ValidationError as error:
        fault = printable(str(error))
        raise BadInputError(Message("It does not fit the format: {fault}.", fault=fault)) from None
