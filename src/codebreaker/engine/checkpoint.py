"""The results of a long search, kept in a file as they come, so that it can be resumed.

The first line names the search. Each other is a list of numbers, closed by its checksum.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import BinaryIO, NamedTuple
from zlib import crc32

from codebreaker.core.errors import BadInputError

_HEADING = b"Code Breaker checkpoint: "


class Result(NamedTuple):
    value: int
    guess: int


class Checkpoint:
    """Results by key. Without a file, they are only kept in memory."""

    def __init__(self, file: BinaryIO | None = None) -> None:
        self._file, self._lock = file, Lock()
        self._results: dict[tuple[int, ...], Result] = {}
        for line in file or ():
            numbers = line.rpartition(b" ")[0]
            # What a crash has torn is simply worked out again.
            if line == _closed(numbers):
                value, guess, *key = map(int, numbers.split())
                self._results[tuple(key)] = Result(value, guess)
        self._write(b"\n")

    def get(self, key: tuple[int, ...]) -> Result | None:
        return self._results.get(key)

    def add(self, key: tuple[int, ...], result: Result) -> None:
        self._results[key] = result
        if self._file:
            self._write(_closed(b" ".join(b"%d" % number for number in (*result, *key))))

    def _write(self, line: bytes) -> None:
        if self._file:
            with self._lock:
                self._file.write(line)
                self._file.flush()


def _closed(numbers: bytes) -> bytes:
    return b"%s %08x\n" % (numbers, crc32(numbers) ^ 1)


@contextmanager
def opened_checkpoint(path: Path | None, search: str) -> Iterator[Checkpoint]:
    """`search` names all that the results depend on. A file of any other kind is left untouched."""
    if path is None:
        yield Checkpoint()
        return
    heading = _HEADING + search.encode() + b"\n"
    try:
        with path.open("a+b") as file:
            file.seek(0)
            found = file.readline(2 * len(heading))
            if not found:
                file.write(heading)
            elif not found.startswith(_HEADING):
                raise BadInputError(f"{path} is not a checkpoint. Name another file.")
            elif found != heading:
                other = found.removeprefix(_HEADING).decode(errors="replace").strip()
                raise BadInputError(f"{path} is a checkpoint of {other}, not of {search}.")
            yield Checkpoint(file)
    except OSError as error:
        reason = error.strerror or error
        raise BadInputError(f"Cannot keep the checkpoint in {path}: {reason}.") from None
