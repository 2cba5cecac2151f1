"""A desktop of our own, on a virtual screen: for the tests, the screenshot and the benchmark."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Self, TypeVar

T = TypeVar("T")

_NOT_INHERITED = ("QT_", "WAYLAND_", "DBUS_", "AT_SPI_", "XDG_CURRENT_", "LC_", "LANG")


def wait_for(probe: Callable[[], T], seconds: float = 30) -> T:
    deadline = time.monotonic() + seconds
    while not (found := probe()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Still waiting after {seconds} seconds.")
        time.sleep(0.1)
    return found


class Desktop:
    """An X server with a window manager. All that it starts, it ends."""

    def __init__(self, folder: Path, size: str = "1366x768") -> None:
        self.folder = folder
        self._processes: list[subprocess.Popen[str]] = []
        self.env = {k: v for k, v in os.environ.items() if not k.startswith(_NOT_INHERITED)}
        runtime = folder / "run"
        runtime.mkdir(mode=0o700)
        self.env |= {
            "CODEBREAKER_HOME": str(folder / "home"),
            "XDG_RUNTIME_DIR": str(runtime),
            "LANG": "C.UTF-8",
            # An address with nothing behind it, or a bus would be started and left running.
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={runtime / 'no-bus'}",
        }
        display = self._first_line(
            "Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{size}x24"
        )
        self.env["DISPLAY"] = f":{display}"
        self._first_line("openbox", "--startup", "echo ready")
        # Openbox can miss one of its own shortcuts if that is the display's first key press.
        self.press("shift")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for process in reversed(self._processes):
            process.terminate()
            with process, suppress(subprocess.TimeoutExpired):
                try:
                    process.wait(10)
                finally:
                    process.kill()

    def start(
        self, *command: object, env: dict[str, str] | None = None, **options: Any
    ) -> "subprocess.Popen[str]":
        options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL} | options
        process = subprocess.Popen(
            [*map(str, command)], env=self.env | (env or {}), text=True, **options
        )
        self._processes.append(process)
        return process

    def _first_line(self, *command: str) -> str:
        output = self.start(*command, stdout=subprocess.PIPE).stdout
        return output.readline().strip()

    def launch(self, *arguments: object, **options: Any) -> "subprocess.Popen[str]":
        return self.start(sys.executable, "-m", "codebreaker", *arguments, **options)

    def xdotool(self, *arguments: object) -> str:
        done = subprocess.run(
            ["xdotool", *map(str, arguments)], env=self.env, capture_output=True, text=True
        )
        return done.stdout.strip()

    def windows(self, title: str = "Code Breaker") -> list[str]:
        return self.xdotool("search", "--onlyvisible", "--name", f"^{title}$").split()

    def active_window(self, title: str = "Code Breaker") -> str:
        """Wait until a window of this title has the keyboard."""

        def probe() -> str:
            active = self.xdotool("getwindowfocus")
            return active if active in self.windows(title) else ""

        return wait_for(probe)

    def press(self, *keys: str) -> None:
        self.xdotool("key", "--delay", 25, *keys)

    def play(self, *guesses: str) -> None:
        for guess in guesses:
            self.press(*guess, "Return")

    def start_tray(self) -> None:
        """Its first icon is at the top left of the screen."""
        self.start("trayer", "--edge", "top", "--align", "left", "--width", 10, "--height", 24)
        wait_for(lambda: self.xdotool("search", "--onlyvisible", "--class", "trayer"))

    def start_wayland(self) -> None:
        """Weston fills the screen, and what is launched from now on is its client."""
        socket = Path(self.env["XDG_RUNTIME_DIR"], "wayland-1")
        options = "--backend=x11-backend.so", "--use-pixman", "--fullscreen", "--no-config"
        self.start("weston", *options, f"--socket={socket.name}")
        wait_for(socket.exists)
        self.env |= {"WAYLAND_DISPLAY": socket.name, "QT_QPA_PLATFORM": "wayland"}

    def start_screen_reader(self) -> "ScreenReader":
        address = f"unix:dir={self.env['XDG_RUNTIME_DIR']}"
        self.env["DBUS_SESSION_BUS_ADDRESS"] = self._first_line(
            "dbus-daemon", "--session", "--nofork", "--print-address", "--address", address
        )
        self.env["QT_LINUX_ACCESSIBILITY_ALWAYS_ON"] = "1"
        script = Path(__file__).with_name("screen_reader.py")
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": None}
        return ScreenReader(self.start("/usr/bin/python3", script, **pipes))


class ScreenReader:
    """What AT-SPI shows of the game. The other end is screen_reader.py."""

    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self._process = process
        self.heard()

    def _ask(self, *request: object) -> Any:
        print(json.dumps(request), file=self._process.stdin, flush=True)
        if not (reply := self._process.stdout.readline()):
            raise EOFError(f"The screen reader ended when asked {request}.")
        return json.loads(reply)

    def tree(self) -> list[dict[str, Any]]:
        return self._ask("tree")

    def find(self, identifier: str, seconds: float = 30) -> dict[str, Any]:
        return wait_for(lambda: self._ask("find", identifier), seconds)

    def name(self, identifier: str, seconds: float = 30) -> str:
        return self.find(identifier, seconds)["name"]

    def activate(self, identifier: str) -> None:
        self.find(identifier)
        self._ask("activate", identifier)

    def heard(self) -> list[str]:
        """Announcements, and the names of what took the focus."""
        return self._ask("heard")
