from pathlib import Path
from typing import Annotated

from typer import Argument

from codebreaker.cli.options import JsonOption
from codebreaker.cli.output import print_json, tell


def command(
    path: Annotated[Path, Argument(help="The JSON file to write.", readable=False)],
    as_json: JsonOption = False,
) -> None:
    """Write all your games to a file. It is a backup, or for another computer."""
    from codebreaker.cli.saved_games import saved_games
    from codebreaker.store.transfer import export_games

    with saved_games() as games:
        count = export_games(games, path)
    if as_json:
        print_json({"exported": count})
    else:
        tell(f"Exported {count:,} {'game' if count == 1 else 'games'} to {path}.")
