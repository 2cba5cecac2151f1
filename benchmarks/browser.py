"""The site in Chromium at a phone's size: loading, taps, the coach, memory and many games.

Chromium's own throttle slows only the page's thread, and Python runs in workers. So the page's
whole process is slowed here instead, by stopping it for 6 of every 8 milliseconds.
"""

import gzip
import os
import shutil
import signal
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import islice
from multiprocessing import get_context
from multiprocessing.synchronize import Event
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread
from time import perf_counter, sleep
from typing import Any

import psutil
from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from benchmarks.coach import adversary_replies
from benchmarks.hints import human_like_positions
from benchmarks.players import games, human_like_player, positions
from benchmarks.report import report
from benchmarks.store import FEW, fill
from codebreaker.coach.questions import BestGuess, BestGuesses, MakePuzzle, NextSteps, ReviewGame
from codebreaker.core.position import Position
from codebreaker.core.rules import ORIGINAL
from codebreaker.core.setup import Level, Mode, Setup
from codebreaker.store.games import open_games
from codebreaker.store.transfer import export_games
from tests.browser.playing import choose, link_to, play, settled
from tools.site import PYODIDE
from tools.site.build import build
from tools.site.chromium import launch_options, run_python, wait_for_snapshot, worker_of
from tools.site.serving import server_for

SLOWER = 4
CASES = 30
SETUP = Setup(ORIGINAL, 1)

# Plays a row as soon as there is a board, and notes when that was and when its marks came. Then it
# may ask for a hint.
_EAGER_PLAYER = """
window.times = new Promise((resolve) => {
  let drawn, row, answered, agreed;
  new MutationObserver(() => {
    const marks = [...document.querySelectorAll("[id^=marks-]")];
    const marked = marks.filter((each) => !each.ariaLabel.includes("not marked")).length;
    if (marks.length && !drawn) {
      [drawn, row] = [performance.now(), marked];
      const ids = ["peg-1", "peg-1", "peg-2", "peg-2", "ok"];
      setTimeout(() => ids.forEach((id) => document.getElementById(id).click()));
    }
    if (marked > row && !answered) {
      answered = performance.now();
      if (!window.wantsHint) resolve([drawn, answered]);
      else setTimeout(() => document.getElementById("hint").click());
    }
    if (!agreed && (agreed = document.getElementById("help-me"))) setTimeout(() => agreed.click());
    if (document.getElementById("next-hint")) resolve([drawn, answered, performance.now()]);
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["aria-label"] });
});"""
_STOCK_PAGE = """<script type="module">
import { loadPyodide } from "./pyodide.mjs";
window.started = loadPyodide().then(() => performance.now());
</script>"""
# The least that a page can do for a tap.
_BARE_PAGE = """<html data-ready><meta name="viewport" content="width=device-width">
<button id="hole-1" onclick="this.ariaLabel = this.textContent = ++this.value">0</button>"""
# From the finger's lifting to the end of the first frame in which the rows have changed.
_TIME_NEXT_TAP = """() => {
  window.painted = new Promise((resolve) => {
    let lifted;
    addEventListener("pointerup", (event) => { lifted = event.timeStamp }, { once: true });
    const observer = new MutationObserver(() => {
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - lifted)));
    });
    for (const piece of document.querySelectorAll("[id^=hole-], [id^=marks-]")) {
      observer.observe(piece, { attributeFilter: ["aria-label"] });
    }
  });
}"""
_TIME_QUESTIONS = """
from time import perf_counter
from codebreaker.engine import solver
result = 0
for question in given:
    solver.forget()
    start = perf_counter()
    question.answer()
    result += perf_counter() - start
"""
_HEAP = "python._module.HEAPU8.length"


def _hold_back(browser: int, is_holding: Event, is_done: Event) -> None:
    def signal_all(number: int) -> None:
        for process in pages:
            with suppress(ProcessLookupError):
                os.kill(process, number)

    while not is_done.is_set():
        pages = []
        for child in psutil.Process(browser).children(recursive=True):
            with suppress(psutil.Error):
                pages += [child.pid] * ("--type=renderer" in " ".join(child.cmdline()))
        is_holding.set()
        for _ in range(10):
            start = perf_counter()
            signal_all(signal.SIGCONT)
            sleep(0.002)
            signal_all(signal.SIGSTOP)
            sleep((SLOWER - 1) * (perf_counter() - start))
    signal_all(signal.SIGCONT)


@contextmanager
def slowed(browser: Browser) -> Iterator[None]:
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    main = next(each["id"] for each in processes if each["type"] == "browser")
    spawn = get_context("spawn")
    is_holding, is_done = spawn.Event(), spawn.Event()
    brake = spawn.Process(target=_hold_back, args=(main, is_holding, is_done))
    brake.start()
    try:
        is_holding.wait()
        yield
    finally:
        is_done.set()
        brake.join()


def phone(browser: Browser) -> BrowserContext:
    size = {"width": 390, "height": 844}
    context = browser.new_context(viewport=size, has_touch=True, is_mobile=True)
    context.set_default_timeout(300_000)
    return context


def opened(context: BrowserContext, address: str) -> Page:
    page = context.new_page()
    page.goto(address)
    return page


def eager_visit(context: BrowserContext, address: str, wants_hint: bool = False) -> list[float]:
    """It stays until the device has all that it keeps, as a player does within one game."""
    with context.new_page() as page:
        page.add_init_script(f"window.wantsHint = {int(wants_hint)};{_EAGER_PLAYER}")
        page.goto(address)
        times = page.evaluate("window.times")
        page.evaluate("async () => { await navigator.serviceWorker.ready }")
        wait_for_snapshot(page)
        return times


def measure_sizes(site: Path) -> None:
    def size(*names: str) -> int:
        paths = (path for name in names for path in site.rglob(name))
        return sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths)

    page = size("index.html", "main.js", "style.css")
    report("Gzipped, until the board takes pegs", page / 1e3, "KB", at_most=60)
    python = size("game.js", "pyodide.asm.*", "python.zip", "game.zip")
    report("Gzipped, until the first marks", (page + python) / 1e6, "MB", at_most=5.9)
    report("Gzipped, the coach", size("coach.js", "numpy.zip", "engine.zip") / 1e6, "MB")


def measure_loading(browser: Browser, host: str, pace: str, repeats: int) -> None:
    times = []
    for _ in range(repeats):
        with phone(browser) as context:
            stock = opened(context, f"{host}/stock/").evaluate("window.started")
        with phone(browser) as context:
            first = eager_visit(context, f"{host}/site/")
            again = eager_visit(context, f"{host}/site/", wants_hint=True)
        times.append((stock, *first, *again))
    stock, *ours = map(median, zip(*times, strict=True))
    report(f"Stock Pyodide starts, {pace}", stock, "ms")
    for visit, (drawn, marked), most in (
        ("First visit", ours[:2], 0.45),
        ("Return", ours[2:4], 0.25),
    ):
        report(f"{visit}, {pace}: board", drawn, "ms")
        report(f"{visit}, {pace}: first marks", marked, "ms")
        report(f"{visit}, {pace}: first marks against stock", marked / stock, "x", at_most=most)
    report(f"Return, {pace}: first hint", ours[4], "ms")
    report(f"Return, {pace}: first hint against stock", ours[4] / stock, "x", at_most=0.5)


def tap_time(page: Page, id: str) -> float:
    box = page.locator(f"#{id}").bounding_box()
    assert box
    page.evaluate(_TIME_NEXT_TAP)
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    milliseconds = page.evaluate("window.painted")
    settled(page).wait_for_timeout(200)
    return float(milliseconds)


def measure_taps(page: Page, label: str) -> None:
    times: dict[str, list[float]] = {"peg": [], "undo": [], "ok": []}
    for colour in "34567":
        for id in (f"peg-{colour}", "undo", *[f"peg-{colour}"] * 4, "ok"):
            times[id.partition("-")[0]].append(tap_time(page, id))
    for name, each in times.items():
        report(f"Tap on {name} painted, {label}: median", median(each), "ms", at_most=50)
    report(f"Tap on peg painted, {label}: worst", max(times["peg"]), "ms")


def measure_bare_taps(browser: Browser, label: str) -> None:
    with phone(browser) as context:
        page = context.new_page()
        page.set_content(_BARE_PAGE)
        times = [tap_time(page, "hole-1") for _ in range(CASES)]
    report(f"Tap on a page of one button painted, {label}: median", median(times), "ms")


def measure_best_five(page: Page) -> None:
    coach, cases = worker_of(page, "coach"), islice(human_like_positions(), 300)
    times = [run_python(coach, _TIME_QUESTIONS, [BestGuesses(each, 5)]) for each in cases]
    report("Best five, 300 positions: median", 1000 * median(times), "ms", at_most=150)
    report("Best five, 300 positions: worst", max(times), "s", at_most=6)


def measure_coach(page: Page) -> None:
    coach = worker_of(page, "coach")
    finished = (Position(rows=game.rows) for game in games(ORIGINAL, human_like_player))
    puzzles = (Setup(ORIGINAL, seed, Mode.PUZZLE, level=Level.HARD) for seed in range(10))
    jobs = {
        "Best row": map(BestGuess, positions(ORIGINAL)),
        "Best five": (BestGuesses(position, 5) for position in human_like_positions()),
        "Reasoning": map(NextSteps, positions(ORIGINAL)),
        "Review": map(ReviewGame, finished),
        "Adversary's reply": adversary_replies(),
        "Hard puzzle": map(MakePuzzle, puzzles),
    }
    page.evaluate("""() => {
      let last = performance.now();
      window.gap = 0;
      setInterval(() => { gap = Math.max(gap, -last + (last = performance.now())) }, 10);
    }""")
    for job, questions in jobs.items():
        asked = list(islice(questions, CASES))
        native: dict[str, Any] = {"given": asked}
        # Neither side is timed while it imports.
        asked[0].answer()
        run_python(coach, _TIME_QUESTIONS, asked[:1])
        exec(_TIME_QUESTIONS, native)
        seconds = run_python(coach, _TIME_QUESTIONS, asked)
        report(f"{job}, mean of {len(asked)}", 1000 * seconds / len(asked), "ms")
        report(f"{job}, against the desktop", seconds / native["result"], "x", at_most=3)
    report("Longest wait of the page's 10 ms timer meanwhile", page.evaluate("gap"), "ms")
    heap = sum(worker.evaluate(_HEAP) for worker in (coach, worker_of(page, "game")))
    heap += page.evaluate("performance.memory.usedJSHeapSize")
    report("Heap of both workers and the page after all that", heap / 2**20, "MiB", at_most=150)


def measure_many_games(page: Page, folder: Path, address: str) -> None:
    fill(folder / "many", FEW)
    with closing(open_games(folder / "many")) as stored:
        export_games(stored, folder / "many.json")
    choose(page, "history")
    with page.expect_file_chooser() as chooser:
        page.click("#import")
    start = perf_counter()
    chooser.value.set_files(folder / "many.json")
    page.get_by_role("dialog").get_by_text("Imported.").first.wait_for()
    report(f"Importing {FEW:,} games", perf_counter() - start, "s")
    page.keyboard.press("Escape")
    choose(settled(page), "new-game")
    measure_taps(page, f"{FEW:,} games")
    report(f"Return with {FEW:,} games: first marks", eager_visit(page.context, address)[1], "ms")


def measure_all(browser: Browser, host: str, folder: Path) -> None:
    measure_loading(browser, host, "full speed", 3)
    measure_bare_taps(browser, "full speed")
    with slowed(browser):
        measure_loading(browser, host, "slowed", 1)
        measure_bare_taps(browser, "slowed")
    with phone(browser) as context:
        page = opened(context, f"{host}/site/{link_to(SETUP)}")
        play(page, "1122")
        worker_of(page, "coach")
        with slowed(browser):
            measure_taps(page, "slowed")
        measure_taps(page, "full speed")
        measure_best_five(page)
        measure_coach(page)
        measure_many_games(page, folder, f"{host}/site/")


def main() -> None:
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        build(folder / "site")
        measure_sizes(folder / "site")
        shutil.copytree(PYODIDE, folder / "stock")
        (folder / "stock" / "index.html").write_text(_STOCK_PAGE, encoding="utf-8")
        with (
            server_for(folder) as server,
            playwright.chromium.launch(**launch_options()) as browser,
        ):
            Thread(target=server.serve_forever, daemon=True).start()
            measure_all(browser, f"http://localhost:{server.server_port}", folder)
            server.shutdown()


if __name__ == "__main__":
    main()
