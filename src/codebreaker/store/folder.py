"""Where the player's games are kept."""

import os
from pathlib import Path


def data_folder() -> Path:
    if chosen := os.environ.get("CODEBREAKER_HOME"):
        # Path.expanduser raises where there is no home folder.
        return Path(os.path.expanduser(chosen))  # noqa: PTH111
    from platformdirs import user_data_path

    return user_data_path("codebreaker", appauthor=False)
