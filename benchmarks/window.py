"""How quickly the window answers, measured inside its own process on a virtual screen."""

import os
import sys
import tempfile
import time
import timeit
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.report import report
from benchmarks.store import fill
from codebreaker.core.rules import ORIGINAL, Rules
from codebreaker.desktop.look.style import prepare
from codebreaker.play.request import Request
from codebreaker.session.commands import Press, TypedRow
from codebreaker.session.links import start_command
from codebreaker.session.platform import Platform
from codebreaker.session.session import Session
from codebreaker.session.view import view
from tests.desktop.player import LEFT, NO_MODIFIER, Player
from tools.desktop import Desktop


def milliseconds(action: Callable[[], object]) -> float:
    """Until all that the action set off has been painted and sent to the X server."""
    started = time.perf_counter()
    action()
    for _ in range(3):
        QApplication.processEvents()
    return (time.perf_counter() - started) * 1000


def time_clicks(name: str, rules: Rules) -> None:
    player = Player(Request(rules=rules, secret="2" * rules.pegs), animation=True)
    times: dict[str, list[tuple[float, float]]] = {"a peg or a hole": [], "OK": []}

    def click(identifier: str) -> tuple[float, float]:
        handle, point = player.window.windowHandle(), player.centre(identifier)
        QTest.qWait(10)
        before = time.thread_time()
        waited = milliseconds(lambda: QTest.mouseClick(handle, LEFT, NO_MODIFIER, point))
        return waited, (time.thread_time() - before) * 1000

    for row in range(1, rules.attempts):
        for hole in range(1, rules.pegs + 1):
            colour = 1 + (row + hole) % rules.colours
            times["a peg or a hole"] += [click(f"peg-{colour}"), click(f"hole-{row}-{hole}")]
        times["OK"].append(click("ok"))
    assert len(player.rows) == rules.attempts - 1
    for target, both in times.items():
        taken, busy = zip(*both, strict=True)
        report(
            f"Click saved and painted, {name}, {target}: median", median(taken), "ms", at_most=16
        )
        report("  worst", max(taken), "ms")
        report("  processor time alone, median", median(busy), "ms")
    player.leave()


def time_screens() -> None:
    """The view alone, in the middle of a game."""
    first = start_command(Request(secret="1732"))
    with closing(Session(Platform(), lambda screen: None, first)) as session:
        for guess in ("4683", "7558", "1614", "3217", "1372"):
            session.do(TypedRow(guess))
        assert len(session.screen.facts.rows) == 5
        # Copies, so that each starts with nothing worked out.
        models = (replace(session.model) for _ in range(500))
        taken = [timeit.timeit(lambda it=each: view(it, it.say), number=1) for each in models]
    report("Building a Screen, original board: median", median(taken) * 1000, "ms", at_most=2)


def time_dialogs() -> None:
    player = Player(Request(new=True))
    for action in ("statistics", "history", "games"):
        taken = milliseconds(partial(player.window.session.do, Press(action)))
        report(f"{action.title()} opens, 100,000 games", taken, "ms", at_most=200)
        QTest.qWait(100)
        player.front.close()
    player.leave()


def longest_stall(is_done: Callable[[], object]) -> float:
    """The longest gap between the ticks of a 1 ms timer."""
    ticks, loop = [time.perf_counter()], QEventLoop()
    timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: loop.quit() if is_done() else ticks.append(time.perf_counter()))
    timer.start()
    loop.exec()
    timer.stop()
    return max(b - a for a, b in pairwise([*ticks, time.perf_counter()])) * 1000


def time_stalls() -> None:
    player = Player(Request(secret="1732"))
    session = player.window.session
    player.play("1112", "4683", "1614", "1732")
    stall = longest_stall(lambda: not session.questions)
    report("Longest stall while the engine compiles", stall, "ms", at_most=32)
    player.start(rules=Rules(6, 9), secret="173259")
    player.play("112233", "445566", "123456", "173259")
    player.press("R")
    stall = longest_stall(lambda: not session.questions)
    report("  while it reviews a large board, and the answer is shown", stall, "ms", at_most=32)
    player.leave()


def measure() -> None:
    QApplication([])
    prepare()
    fill(Path(os.environ["CODEBREAKER_HOME"]), 100_000)
    time_screens()
    time_dialogs()
    time_clicks("original", ORIGINAL)
    time_clicks("10x10", Rules(10, 10, 30))
    time_stalls()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Desktop(Path(folder)) as desktop:
        inside = "from benchmarks.window import measure; measure()"
        # An empty cache, so that the engine has to compile.
        env = {"NUMBA_CACHE_DIR": str(Path(folder, "cache"))}
        sys.exit(
            desktop.start(sys.executable, "-c", inside, env=env, stdout=None, stderr=None).wait()
        )


if __name__ == "__main__":
    main()
