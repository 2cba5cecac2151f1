"""Results go to standard output, and messages to standard error."""

import json
import sys
from collections.abc import Mapping
from contextlib import suppress

from rich.console import Console

from codebreaker.core.errors import printable


def console(*, stderr: bool = False) -> Console:
    """A console that takes no text for markup. Style comes from `rich.text.Text` alone."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False, soft_wrap=True)


def print_json(value: Mapping[str, object]) -> None:
    print(json.dumps(value), flush=True)


def tell(message: str) -> None:
    """Say something that is not the result. With nowhere to say it, the command goes on."""
    if sys.stderr:
        with suppress(OSError):
            print("\n".join(map(printable, message.split("\n"))), file=sys.stderr, flush=True)
