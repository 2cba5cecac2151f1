"""The player's lines, from a terminal or a pipe."""

import sys
from collections.abc import Callable, Iterator
from contextlib import suppress

from codebreaker.cli.lines import hides_a_code
from codebreaker.session.commands import LONGEST_LINE

# Enough for the longest text in any characters, so that a longer line is refused as such.
_MOST_BYTES = 4 * (LONGEST_LINE + 1)


def typed_lines(prompt: Callable[[], str]) -> Iterator[str]:
    remember: Callable[[str], object] = len
    with suppress(ImportError):
        # Importing it gives `input` line editing and a history.
        import readline

        readline.set_auto_history(False)
        remember = readline.add_history
    while True:
        try:
            line = input(prompt())
            if line.strip() and line.isprintable() and not hides_a_code(line):
                remember(line)
            yield line
        except UnicodeDecodeError:
            yield "\N{REPLACEMENT CHARACTER}"
        except EOFError:
            print()
            return


def piped_lines() -> Iterator[str]:
    """Never holds much of a line, however long it is."""
    while sys.stdin and (line := sys.stdin.buffer.readline(_MOST_BYTES)):
        rest = line
        while len(rest) == _MOST_BYTES and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(_MOST_BYTES)
        yield line.decode(errors="replace").rstrip("\r\n")
