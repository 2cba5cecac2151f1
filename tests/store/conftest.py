import pytest

from codebreaker.store.transfer import export_games, import_games


@pytest.fixture
def database(home):
    home.mkdir(exist_ok=True)
    return home / "games.sqlite3"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "games.json"


@pytest.fixture
def other(tmp_path, reopen):
    """The store of another computer."""
    return reopen(tmp_path / "other")


@pytest.fixture
def carry(tmp_path):
    """Each store exports over its own last export."""

    def carry(source, target):
        export_games(source, file := tmp_path / f"{source.folder.name}.json")
        return import_games(target, file)

    return carry
