"""Writing a file so that a failure leaves the old one as it was."""

import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from secrets import token_hex


def is_stream(path: Path) -> bool:
    """A pipe or a device must be written to, not replaced."""
    return path.exists() and not path.is_file()


def write_whole(path: Path, lines: Iterable[str]) -> None:
    if is_stream(path):
        with path.open("w", encoding="utf-8") as stream:
            stream.writelines(lines)
    else:
        _replace(Path(os.path.realpath(path)), lines)


def _replace(path: Path, lines: Iterable[str]) -> None:
    unfinished = path.with_name(f".codebreaker-{token_hex(4)}.part")
    try:
        with unfinished.open("x", encoding="utf-8", newline="\n") as stream:
            with suppress(OSError):
                shutil.copymode(path, unfinished)
            stream.writelines(lines)
            stream.flush()
            os.fsync(stream.fileno())
        unfinished.replace(path)
    finally:
        with suppress(OSError):
            unfinished.unlink()
