"""The commands, and how their failures reach the user."""

import importlib
import pkgutil
from collections.abc import Sequence
from typing import Annotated

import typer

from codebreaker.cli import commands
from codebreaker.cli.output import print_json, tell
from codebreaker.core.errors import BadInputError, ConflictError, NoAnswerError
from codebreaker.core.version import __version__

NO_ANSWER = 1
BAD_INPUT = 2

app = typer.Typer(
    pretty_exceptions_enable=False, context_settings={"help_option_names": ["-h", "--help"]}
)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"codebreaker {__version__}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    """Find the hidden code. With no command, opens the window on the game in progress."""


for _module in pkgutil.iter_modules(commands.__path__):
    app.command(_module.name.rstrip("_"))(
        importlib.import_module(f"{commands.__name__}.{_module.name}").command
    )


def run(arguments: Sequence[str]) -> int:
    """Run one command, and return the exit status."""
    as_json = "--json" in arguments
    try:
        return int(app(arguments, prog_name="codebreaker", standalone_mode=False) or 0)
    except typer.TyperException as error:
        _report(f"{error.format_message().rstrip('.')}. See codebreaker --help.", as_json)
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


def _report(message: str, as_json: bool, **facts: object) -> None:
    if as_json:
        print_json({"error": message, **facts})
    else:
        tell(message)
