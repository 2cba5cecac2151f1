from functools import partial

import pytest

from tests.desktop.conftest import coach, qapp_args, sit_down  # noqa: F401
from tests.front_ends.drivers import Terminal, Window


@pytest.fixture(params=["window", "terminal"])
def front_end(request):
    """Opens this front end on a request for a game."""
    if request.param == "window":
        return partial(Window, *map(request.getfixturevalue, ("sit_down", "qtbot")))
    return Terminal
