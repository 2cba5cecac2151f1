"""The commands, and how their failures reach the user."""

import errno
import os
import re
import sys
from collections.abc import Sequence
from importlib import import_module
from io import TextIOWrapper
from typing import Annotated

import typer

from codebreaker.cli.output import PLAIN_SIGNS, print_json, tell
from codebreaker.core.errors import BadInputError, ConflictError, NoAnswerError
from codebreaker.core.version import __version__

NO_ANSWER = 1
BAD_INPUT = 2

# With their modules in `commands/`, in the order of the help page.
COMMANDS = {
    "play": "play",
    "hint": "hint",
    "solve": "solve",
    "review": "review",
    "puzzle": "puzzle",
    "stats": "stats",
    "score": "score",
    "strategy": "strategy",
    "export": "export",
    "import": "import_",
    "launcher": "launcher",
}


def _app_for(arguments: Sequence[str]) -> typer.Typer:
    """A command that is named is loaded alone, so it never waits for the others' libraries."""
    app = typer.Typer(
        callback=_root,
        # Rich's boxes would break the lists of choices in mid-word at 80 columns.
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
        epilog="For a command's options: codebreaker COMMAND --help",
    )
    for name in _named(arguments) or COMMANDS:
        app.command(name)(import_module(f"codebreaker.cli.commands.{COMMANDS[name]}").command)
    return app


def _named(arguments: Sequence[str]) -> list[str]:
    return [name for name in arguments[:1] if name in COMMANDS]


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"codebreaker {__version__}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    """Find the hidden code. With no command, opens the window on your game."""


def run(arguments: Sequence[str]) -> int:
    """Run one command, and return the exit status."""
    _prepare_output()
    try:
        status = _run_and_report(arguments)
        sys.stdout.flush()
    except OSError as error:
        if not _has_reader_left(error):
            cause = "it is closed" if error.errno == errno.EBADF else error.strerror or error
            tell(f"Stopped at {error.filename or 'the output'}: {cause}.")
        return NO_ANSWER
    finally:
        _drop_what_cannot_be_written()
    return status


def _prepare_output() -> None:
    if sys.stdout is None:
        # Python would drop all that is printed. A file opened for reading refuses it.
        sys.stdout = os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors=PLAIN_SIGNS)


def _has_reader_left(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def _run_and_report(arguments: Sequence[str]) -> int:
    as_json = "--json" in arguments
    # In `hint 123 -1` that is a count of whites, and no option.
    arguments = [f" {word}" if re.fullmatch("-[0-9]{1,2}", word) else word for word in arguments]
    app = _app_for(arguments)
    try:
        return int(app(arguments, prog_name="codebreaker", standalone_mode=False) or 0)
    except typer.TyperException as error:
        _report(_usage_fault(error, arguments), as_json)
        return BAD_INPUT
    except BadInputError as error:
        _report(str(error), as_json)
        return BAD_INPUT
    except ConflictError as error:
        _report(str(error), as_json, conflict=error.rows)
        return NO_ANSWER
    except NoAnswerError as error:
        _report(str(error), as_json)
        return NO_ANSWER


def _usage_fault(error: typer.TyperException, arguments: Sequence[str]) -> str:
    fault = " ".join(error.format_message().replace("Value error, ", "").split())
    stop = "" if fault.endswith((".", "?")) else "."
    return f"{fault}{stop} See {' '.join(('codebreaker', *_named(arguments), '--help'))}."


def _report(message: str, as_json: bool, **facts: object) -> None:
    if as_json:
        print_json({"error": message, **facts})
    else:
        tell(message)


def _drop_what_cannot_be_written() -> None:
    """Or Python would try again as it ends, complain, and change the exit status."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
