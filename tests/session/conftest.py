import pytest

from tests.session.player import Player


@pytest.fixture
def open_player():
    """Each is another front end on the same stored games."""
    players = []

    def open_another(*arguments, **options):
        players.append(Player(*arguments, **{"seed": len(players), **options}))
        return players[-1]

    yield open_another
    for player in players:
        player.session.close()


@pytest.fixture
def player(open_player):
    return open_player()
