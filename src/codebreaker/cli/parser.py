"""From the words of a command line to the function that carries them out."""

from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import Annotated

import typer

from codebreaker.cli.help_page import HelpPage
from codebreaker.core.errors import BadInputError
from codebreaker.core.version import __version__

# Each command and its module in cli/commands, in the order of the help page.
COMMANDS = {
    "play": "play",
    "hint": "hint",
    "review": "review",
    "puzzle": "puzzle",
    "stats": "stats",
    "score": "score",
    "strategy": "strategy",
    "export": "export",
    "import": "import_",
    "launcher": "launcher",
}


def dispatch(arguments: Sequence[str]) -> int:
    """Only the command that is named gets imported."""
    named = [name for name in arguments[:1] if name in COMMANDS]
    app = make_app(named or COMMANDS)
    try:
        return int(app(arguments, prog_name="codebreaker", standalone_mode=False) or 0)
    except typer.TyperException as error:
        fault = " ".join(error.format_message().replace("Value error, ", "").split())
        stop = "" if fault.endswith((".", "?")) else "."
        page = " ".join(("codebreaker", *named, "--help"))
        raise BadInputError(f"{fault}{stop} See {page}.") from None


def make_app(names: Iterable[str]) -> typer.Typer:
    app = typer.Typer(
        callback=_root,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
        epilog="For a command's options: codebreaker COMMAND --help",
    )
    for name in names:
        module = import_module(f"codebreaker.cli.commands.{COMMANDS[name]}")
        app.command(name, cls=HelpPage)(module.command)
    return app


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
    """Find the hidden code. With no command, opens the window on the game in progress."""
