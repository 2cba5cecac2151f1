from pathlib import Path
from typing import Annotated

from typer import Argument

from codebreaker.cli.options import JsonOption
from codebreaker.cli.output import print_json, tell
from codebreaker.cli.progress_bar import progress_bar
from codebreaker.cli.saved_games import saved_games
from codebreaker.store.transfer import export_games


def command(
    path: Annotated[Path, Argument(help="The JSON file to write.", readable=False)],
    as_json: JsonOption = False,
) -> None:
    """Write your games, matches, stars, sets and name to a file. It serves as a backup."""
    with saved_games() as games, progress_bar("Exporting") as progress:
        count = export_games(games, path, progress)
    if as_json:
        print_json({"exported": count})
    else:
        tell(f"Exported {count:,} {'game' if count == 1 else 'games'} to {path}.")
