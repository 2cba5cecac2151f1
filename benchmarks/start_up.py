"""The time until the board is drawn and takes a click, and what the window costs at rest."""

import compileall
import ctypes
import shutil
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from statistics import median

import numpy as np
import psutil

import codebreaker
from benchmarks.report import report
from benchmarks.store import fill
from codebreaker.engine import solver
from tools.desktop import Desktop, wait_for

RUNS = 15
SCREEN = 1366, 768
# The side of the square that is watched, which holds one peg and its ring.
CELL = 44
IDLE_SECONDS = 5
BARE_WINDOW = """
from PySide6.QtWidgets import QApplication, QWidget
application, window = QApplication([]), QWidget()
window.show()
application.exec()
"""
BARE, GAME = "Bare PySide6 window, on the screen", "Code Breaker, drawn and clicked"


def is_red(pixels: np.ndarray) -> np.ndarray:
    return (pixels[..., 2] > 150) & (pixels[..., 1] < 50) & (pixels[..., 0] < 50)


def is_blue(pixels: np.ndarray) -> np.ndarray:
    return (pixels[..., 0] > 180) & (pixels[..., 2] < 70)


class Onlooker:
    """Watches the screen and clicks through the X server itself, so that no tool blurs the time."""

    SUBSTRUCTURE_NOTIFY, MAP_NOTIFY = 1 << 19, 19

    def __init__(self, display: str) -> None:
        self._x, self._mouse = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x.XOpenDisplay.restype = self._x.XDefaultRootWindow.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x.XOpenDisplay(display.encode()))
        self._x.XGetImage.restype = ctypes.c_void_p
        self._root = ctypes.c_void_p(self._x.XDefaultRootWindow(self._display))
        self._x.XSelectInput(self._display, self._root, ctypes.c_long(self.SUBSTRUCTURE_NOTIFY))
        self._red_pegs: dict[str, tuple[int, int]] = {}

    def forget(self) -> None:
        self._x.XSync(self._display, True)

    def wait_for_window(self) -> None:
        event = (ctypes.c_int * 48)()
        while event[0] != self.MAP_NOTIFY:
            self._x.XNextEvent(self._display, event)

    def pick_red_peg(self, program: str) -> None:
        """Click it as soon as it is drawn, and wait for the blue ring that says it is picked."""
        if program not in self._red_pegs:
            self._red_pegs[program] = self._find_red_peg()
        x, y = self._red_pegs[program]
        self._wait_for(is_red, x, y)
        self._mouse.XTestFakeMotionEvent(self._display, -1, x, y, 0)
        for is_down in (True, False):
            self._mouse.XTestFakeButtonEvent(self._display, 1, is_down, 0)
        self._wait_for(is_blue, x, y)

    def _find_red_peg(self) -> tuple[int, int]:
        """The one furthest left is that at the side."""
        wait_for(lambda: is_red(self._pixels(0, 0, *SCREEN)).any())
        ys, xs = is_red(self._pixels(0, 0, *SCREEN)).nonzero()
        near = xs < xs.min() + CELL
        return int(xs[near].min() + xs[near].max()) // 2, int(ys[near].min() + ys[near].max()) // 2

    def _wait_for(self, colour: Callable[[np.ndarray], np.ndarray], x: int, y: int) -> None:
        deadline = time.monotonic() + 30
        while not colour(self._pixels(x - CELL // 2, y - CELL // 2, CELL, CELL)).any():
            if time.monotonic() > deadline:
                raise TimeoutError("The board was not drawn, or took no click.")
            time.sleep(0.002)

    def _pixels(self, left: int, top: int, width: int, height: int) -> np.ndarray:
        whole_pixels, z_pixmap = ctypes.c_ulong(-1), 2
        box = left, top, width, height
        image = self._x.XGetImage(self._display, self._root, *box, whole_pixels, z_pixmap)
        data = ctypes.string_at(ctypes.c_void_p.from_address(image + 16), 4 * width * height)
        self._x.XDestroyImage(ctypes.c_void_p(image))
        return np.frombuffer(data, np.uint8).reshape(height, width, 4)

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
            yield f"{peer}, on the screen", [path], {"HOME": str(folder)}
        else:
            print(f"{peer} is not installed, and is left out.")


def time_starts(desktop: Desktop) -> None:
    entries, seconds = list(programs(desktop.folder)), defaultdict(list)
    with closing(Onlooker(desktop.env["DISPLAY"])) as onlooker:
        # They take turns, so that a busy moment falls on all alike. The first round warms caches.
        for _ in range(RUNS + 1):
            for name, command, env in entries:
                onlooker.forget()
                started = time.perf_counter()
                process = desktop.start(*command, env=env)
                onlooker.wait_for_window()
                if name.startswith(GAME):
                    onlooker.pick_red_peg(name)
                seconds[name].append(time.perf_counter() - started)
                process.terminate()
                process.wait()
                time.sleep(0.1)
    medians = {name: median(times[1:]) for name, times in seconds.items()}
    for name, taken in medians.items():
        report(name, taken * 1000, "ms")
        if name != BARE:
            target = 2.2 if name.startswith(GAME) else None
            report("  against the bare window", taken / medians[BARE], "x", at_most=target)


def watch_at_rest(desktop: Desktop) -> None:
    """Started with options, which is the worst case: the command line's libraries stay loaded."""
    process = psutil.Process(desktop.launch("play", "--secret", "1732").pid)
    desktop.active_window()
    desktop.play("4683", "7558", "1614")
    time.sleep(2)
    before = sum(process.cpu_times()[:2])
    time.sleep(IDLE_SECONDS)
    used = sum(process.cpu_times()[:2]) - before
    report(f"CPU time in {IDLE_SECONDS} idle seconds", used * 1000, "ms", at_most=0)
    report("Resident memory, in a game", process.memory_info().rss / 2**20, "MiB", at_most=110)
    desktop.play("1732")
    desktop.press("r")
    time.sleep(5)
    report("  with the review open", process.memory_info().rss / 2**20, "MiB", at_most=110)
    report("  the coach's own process", process.children()[0].memory_info().rss / 2**20, "MiB")


def main() -> None:
    # As an installer does.
    compileall.compile_dir(Path(codebreaker.__file__).parent, quiet=1)
    # Or every start would begin the one-time compile.
    solver.warm_up()
    size = "{}x{}".format(*SCREEN)
    with tempfile.TemporaryDirectory() as folder, Desktop(Path(folder), size) as desktop:
        time_starts(desktop)
        watch_at_rest(desktop)


if __name__ == "__main__":
    main()
