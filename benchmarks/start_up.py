"""From the start of the process to a window on the screen, and what the window costs at rest."""

import compileall
import ctypes
import shutil
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from math import prod
from pathlib import Path
from statistics import median

import numpy as np
import psutil

import codebreaker
from benchmarks.report import report
from benchmarks.store import fill
from codebreaker.engine import solver
from tools.desktop import Desktop

RUNS = 21
# Left, top, width and height of a part of the screen that holds the red peg at the side.
MIDDLE = (470, 280, 140, 160)
IDLE_SECONDS = 10
BARE_WINDOW = """
from PySide6.QtWidgets import QApplication, QWidget
application, window = QApplication([]), QWidget()
window.show()
application.exec()
"""
BARE, GAME = "Bare PySide6 window", "Code Breaker"
DRAWN = "Code Breaker, until the board is drawn"


class ScreenWatcher:
    """Hears from the X server itself when a window appears, so that no polling blurs the time."""

    SUBSTRUCTURE_NOTIFY, MAP_NOTIFY = 1 << 19, 19

    def __init__(self, display: str) -> None:
        self._x = ctypes.CDLL("libX11.so.6")
        self._x.XOpenDisplay.restype = self._x.XDefaultRootWindow.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x.XOpenDisplay(display.encode()))
        self._x.XGetImage.restype = ctypes.c_void_p
        self._root = ctypes.c_void_p(self._x.XDefaultRootWindow(self._display))
        self._x.XSelectInput(self._display, self._root, ctypes.c_long(self.SUBSTRUCTURE_NOTIFY))

    def forget(self) -> None:
        self._x.XSync(self._display, True)

    def wait(self) -> None:
        event = (ctypes.c_int * 48)()
        while event[0] != self.MAP_NOTIFY:
            self._x.XNextEvent(self._display, event)

    def wait_for_red_peg(self) -> None:
        """Until the game itself is on the screen, which has nothing else that is strong red."""
        x, whole_pixels, z_pixmap = self._x, ctypes.c_ulong(-1), 2
        for _ in range(5000):
            time.sleep(0.002)
            image = x.XGetImage(self._display, self._root, *MIDDLE, whole_pixels, z_pixmap)
            data = ctypes.string_at(ctypes.c_void_p.from_address(image + 16), 4 * prod(MIDDLE[2:]))
            x.XDestroyImage(ctypes.c_void_p(image))
            blue, green, red, _ = np.frombuffer(data, np.uint8).reshape(-1, 4)[::7].T
            if ((red > 150) & (green < 50) & (blue < 50)).any():
                return
        raise TimeoutError("The board was not drawn.")

    def close(self) -> None:
        self._x.XCloseDisplay(self._display)


def programs(folder: Path) -> Iterator[tuple[str, list[str], dict[str, str]]]:
    game = [str(Path(sys.executable).with_name("codebreaker"))]
    fill(folder / "many" / "codebreaker", 100_000)
    yield BARE, [sys.executable, "-c", BARE_WINDOW], {}
    for name, data in ((GAME, "few"), (f"{GAME}, 100,000 stored games", "many")):
        # It finds its folder as it does for a player.
        yield name, game, {"CODEBREAKER_HOME": "", "XDG_DATA_HOME": str(folder / data)}
    for peer in ("colorcode", "sgt-guess"):
        if path := shutil.which(peer) or shutil.which(peer, path="/usr/games"):
            yield peer, [path], {"HOME": str(folder)}
        else:
            print(f"{peer} is not installed, and is left out.")


def time_starts(desktop: Desktop) -> None:
    entries, seconds = list(programs(desktop.folder)), defaultdict(list)
    with closing(ScreenWatcher(desktop.env["DISPLAY"])) as watcher:
        # They take turns, so that a busy moment falls on all alike. The first round warms caches.
        for _ in range(RUNS + 1):
            for name, command, env in entries:
                watcher.forget()
                started = time.perf_counter()
                process = desktop.start(*command, env=env)
                watcher.wait()
                seconds[name].append(time.perf_counter() - started)
                if name == GAME:
                    watcher.wait_for_red_peg()
                    seconds[DRAWN].append(time.perf_counter() - started)
                time.sleep(0.3)
                process.terminate()
                process.wait()
    medians = {name: median(times[1:]) for name, times in seconds.items()}
    for name, taken in medians.items():
        report(name, taken * 1000, "ms")
        if name == BARE:
            continue
        target = 1.5 if name.startswith(GAME) and name != DRAWN else None
        report("  against the bare window", taken / medians[BARE], "x", at_most=target)


def watch_at_rest(desktop: Desktop) -> None:
    process = psutil.Process(desktop.launch("play", "--secret", "1732").pid)
    desktop.active_window()
    desktop.play("4683", "7558", "1614")
    time.sleep(2)
    before = sum(process.cpu_times()[:2])
    time.sleep(IDLE_SECONDS)
    used = sum(process.cpu_times()[:2]) - before
    report(f"CPU time in {IDLE_SECONDS} idle seconds", used * 1000, "ms", at_most=0)
    report("Resident memory, in a game", process.memory_info().rss / 2**20, "MiB", at_most=90)
    desktop.play("1732")
    desktop.press("r")
    time.sleep(4)
    report("  with the review open", process.memory_info().rss / 2**20, "MiB", at_most=90)
    report("  the coach's own process", process.children()[0].memory_info().rss / 2**20, "MiB")


def main() -> None:
    # As an installer does.
    compileall.compile_dir(Path(codebreaker.__file__).parent, quiet=1)
    # Or every start would begin the one-time compile.
    solver.warm_up()
    with tempfile.TemporaryDirectory() as folder, Desktop(Path(folder)) as desktop:
        time_starts(desktop)
        watch_at_rest(desktop)


if __name__ == "__main__":
    main()
