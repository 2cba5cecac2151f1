import json
import os
import signal
import subprocess
import sys
from dataclasses import dataclass

import pytest
from hypothesis import settings

from codebreaker.store.games import open_games

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# A shell has a background job ignore Ctrl+C, and every process under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test away from the player's own games."""
    folder = tmp_path / "home"
    monkeypatch.setenv("CODEBREAKER_HOME", str(folder))
    return folder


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


@dataclass
class Run:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def json_lines(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def codebreaker():
    """Run the real command with no display. A traceback fails the test."""

    def run(*arguments, stdin="", env=None):
        inherited = {
            name: value
            for name, value in os.environ.items()
            if name not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
        }
        done = subprocess.run(
            [sys.executable, "-m", "codebreaker", *map(str, arguments)],
            input=stdin if isinstance(stdin, bytes) else stdin.encode(),
            capture_output=True,
            env=inherited | (env or {}),
            timeout=600,
        )
        result = Run(done.returncode, done.stdout.decode(), done.stderr.decode())
        assert "Traceback" not in result.err, result.err
        return result

    return run


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    # Every test can run on Linux. Elsewhere some cannot, and say why.
    if report.skipped and os.environ.get("CI") and sys.platform == "linux":
        report.outcome = "failed"
        report.longrepr = f"In CI a skip is a failure: {report.longrepr[-1]}"
    return report
