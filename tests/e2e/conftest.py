import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tools.desktop import Desktop, wait_for
from tools.set_up import missing_test_packages


class RealGame:
    """The real process, found on the screen as a screen reader finds it."""

    def __init__(self, desktop, *arguments):
        self.desktop = desktop
        self.reader = desktop.start_screen_reader()
        self.start(*arguments)

    def start(self, *arguments):
        self.process = self.desktop.launch(*arguments, stderr=subprocess.PIPE)
        wait_for(lambda: self.desktop.windows() or self.process.poll() is not None)
        assert self.process.poll() is None, self.process.stderr.read()
        self.window = self.desktop.active_window()

    def point_at(self, identifier):
        self.desktop.xdotool("mousemove", *self.reader.find(identifier)["centre"])

    def click(self, *identifiers, button=1):
        for identifier in identifiers:
            self.point_at(identifier)
            self.desktop.xdotool("click", button)

    def expect(self, identifier, text, seconds=30):
        try:
            wait_for(lambda: text in self.reader.name(identifier, seconds), seconds)
        except TimeoutError:
            pytest.fail(f"{identifier} says {self.reader.name(identifier)!r}, not {text!r}")

    def wait_for_windows(self, count):
        """A menu is a window too."""
        search = "search", "--onlyvisible", "--pid", self.process.pid
        wait_for(lambda: len(self.desktop.xdotool(*search).split()) == count)

    def close_window(self):
        self.desktop.press("alt+F4")
        wait_for(lambda: not self.desktop.windows())

    def ending(self):
        """The exit status and any complaints, but for Qt's about a call that AT-SPI tries."""
        status, lines = self.process.wait(30), self.process.stderr.readlines()
        return status, [line for line in lines if "GetApplicationBusAddress" not in line]


@pytest.fixture
def desktop():
    if sys.platform != "linux":
        pytest.skip("Needs an X server and AT-SPI")
    if missing := missing_test_packages():
        pytest.skip(f"Needs these Debian packages: {' '.join(missing)}")
    # Not under tmp_path, whose name is too long for the sockets that go in it.
    with tempfile.TemporaryDirectory() as folder, Desktop(Path(folder)) as started:
        yield started


@pytest.fixture
def open_game(desktop):
    return lambda *arguments: RealGame(desktop, *arguments)
