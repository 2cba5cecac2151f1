from pathlib import Path
from typing import Annotated

from typer import Argument

from codebreaker.cli.options import JsonOption
from codebreaker.cli.output import print_json
from codebreaker.cli.progress_bar import progress_bar
from codebreaker.cli.saved_games import saved_games
from codebreaker.store.transfer import import_games


def command(
    path: Annotated[Path, Argument(help="A file that export wrote.", readable=False)],
    as_json: JsonOption = False,
) -> None:
    """Merge the games of an export with yours. Nothing is lost, and nothing counts twice."""
    with saved_games() as games, progress_bar("Importing") as progress:
        counts = import_games(games, path, progress)
    if as_json:
        print_json(counts._asdict())
    else:
        print(
            f"Games imported: {counts.added:,} new, {counts.updated:,} brought up to date, "
            f"{counts.unchanged:,} here already."
        )
