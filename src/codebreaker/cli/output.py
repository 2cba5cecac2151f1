"""Results go to standard output, and messages to standard error."""

import codecs
import json
import sys
from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

from codebreaker.core.errors import printable

if TYPE_CHECKING:
    from rich.console import Console

# What to write for a character that the output's encoding lacks, as in a pipe on Windows.
PLAIN_SIGNS = "codebreaker-plain-signs"
_STAND_INS = dict(zip("→−–·★✓○≈’×", ">---*+o~'x", strict=True)) | {"…": "..."}


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return _STAND_INS.get(error.object[error.start], "?"), error.start + 1


codecs.register_error(PLAIN_SIGNS, _stand_in)


def console(*, stderr: bool = False) -> "Console":
    """A console that takes no text for markup. Style comes from `rich.text.Text` alone."""
    # Deferred: Rich is slow to load, and many commands draw nothing.
    from rich.console import Console

    made = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    # In a pipe, a sentence stays on one line.
    made.soft_wrap = not made.is_terminal
    return made


def print_json(value: Mapping[str, object]) -> None:
    print(json.dumps(value), flush=True)


def tell(message: str) -> None:
    """Say something that is not the result. With nowhere to say it, the command goes on."""
    if sys.stderr:
        with suppress(OSError):
            print("\n".join(map(printable, message.split("\n"))), file=sys.stderr, flush=True)
