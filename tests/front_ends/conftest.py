from functools import partial

import pytest

from tests.browser.conftest import address, browser, chromium, device, faults, site, visit, watch  # noqa: F401
from tests.desktop.conftest import coach, open_window, qapp_args  # noqa: F401
from tests.front_ends.browser_driver import Browser
from tests.front_ends.drivers import Terminal, Window


@pytest.fixture(params=["window", "terminal", "browser"])
def front_end(request):
    """Opens this front end on a request for a game."""
    if request.param == "window":
        return partial(Window, *map(request.getfixturevalue, ("open_window", "qtbot")))
    if request.param == "browser":
        return partial(Browser, *map(request.getfixturevalue, ("visit", "tmp_path")))
    return Terminal
