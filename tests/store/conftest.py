import pytest


@pytest.fixture
def database(home):
    home.mkdir(exist_ok=True)
    return home / "games.sqlite3"
