import pytest

from codebreaker.store.games import open_games


@pytest.fixture
def reopen(home):
    """Open the store, as another process would."""
    opened = []

    def open_again(folder=home):
        opened.append(open_games(folder))
        return opened[-1]

    yield open_again
    for games in opened:
        games.close()


@pytest.fixture
def games(reopen):
    return reopen()


@pytest.fixture
def database(home):
    home.mkdir(exist_ok=True)
    return home / "games.sqlite3"
