import os
from pathlib import Path

import pytest

from codebreaker.desktop.look.style import prepare
from codebreaker.play.request import Request
from codebreaker.session.commands import Resized
from codebreaker.session.session import Session
from tests.desktop.player import CoachAtHand, Player, Showing


@pytest.fixture(scope="session")
def qapp_args():
    # Relative, since Qt would split the argument at a drive's colon.
    screen = os.path.relpath(Path(__file__).with_name("screen.json"))
    return ["codebreaker", "-platform", f"offscreen:configfile={screen}"]


@pytest.fixture
def coach(monkeypatch):
    at_hand = CoachAtHand()
    monkeypatch.setattr("codebreaker.worker.client.Coach", lambda: at_hand)
    return at_hand


@pytest.fixture
def open_window(qapp, qtbot, coach):
    """Open the window, closing the last one. `qtbot` fails the test if a slot raises."""
    prepare()
    players = []

    def open_next(sources=None, settings=None, **request):
        if players:
            players.pop().leave()
        players.append(Player(Request(**request), sources, **{"language": "en"} | (settings or {})))
        return players[0]

    yield open_next
    if players:
        players.pop().leave()


@pytest.fixture
def player(open_window):
    return open_window(secret="1732")


@pytest.fixture
def showing(open_window, monkeypatch):
    real, sent, made = Session.do, [], []

    def do(session, command, *more):
        if not made:
            real(session, command, *more)
        elif not isinstance(command, Resized):
            sent.append(command)

    monkeypatch.setattr(Session, "do", do)
    player = open_window(secret="1732")
    player.play("4683", "7558")
    made.append(Showing(player, sent))
    return made[0]
