"""In the Solver, how long the count and the list take to follow an edit."""

import os
from collections.abc import Iterator
from itertools import cycle, islice
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread
from time import perf_counter

from playwright.sync_api import sync_playwright
from PySide6.QtWidgets import QApplication

from benchmarks.report import report
from codebreaker.desktop.look.style import prepare
from codebreaker.desktop.window import Window
from codebreaker.session.commands import OpenLink, Press
from codebreaker.session.session import Session
from tools.site import ROOT
from tools.site.build import build
from tools.site.chromium import launch_options
from tools.site.serving import server_for

# 100,000 codes. Edits give the first row one more white and take it back, so the count changes.
LINK = "#solve=12345-0-1,16789-1-1&board=5x10&repeats=yes&set=&marks=keys&v=1"
EDITS = 21

_TIME_A_CLICK = """async (id) => {
  const count = () => document.querySelector("#solve h2")?.textContent;
  const [before, start] = [count(), performance.now()];
  document.getElementById(id).click();
  while (!count() || count() === before) await new Promise(requestAnimationFrame);
  return performance.now() - start;
}"""


def presses() -> Iterator[str]:
    return islice(cycle(("add-white", "undo")), EDITS)


def in_the_window() -> Iterator[float]:
    """The real window, drawn off the screen, with the coach at work on each next guess."""
    application = QApplication(["codebreaker", "-platform", "offscreen"])
    prepare()
    window = Window(OpenLink(LINK), Session)
    window.show()
    window.session.do(Press("marks-1"))
    application.processEvents()
    for id in presses():
        before, start = window.session.screen.panel, perf_counter()
        window.session.do(Press(id))
        application.processEvents()
        yield (perf_counter() - start) * 1000
        assert window.session.screen.panel != before
    window.close()
    window.release()


def in_the_browser() -> Iterator[float]:
    build(site := ROOT / "build" / "site")
    with server_for(site) as server, sync_playwright() as playwright:
        Thread(target=server.serve_forever, daemon=True).start()
        with playwright.chromium.launch(**launch_options()) as browser:
            page = browser.new_page(viewport={"width": 390, "height": 844})
            page.goto(f"http://localhost:{server.server_port}/{LINK}")
            page.wait_for_selector("#list-codes", timeout=120_000)
            page.click("#marks-1")
            page.wait_for_selector("#remove-row")
            for id in presses():
                yield page.evaluate(_TIME_A_CLICK, id)
        server.shutdown()


def main() -> None:
    with TemporaryDirectory() as folder:
        os.environ["CODEBREAKER_HOME"] = folder
        for place, edits, most in ("window", in_the_window, 100), ("browser", in_the_browser, 300):
            times = list(edits())
            report(f"An edit in the {place}, median of {EDITS}", median(times), "ms", at_most=most)
            report(f"An edit in the {place}, worst", max(times), "ms", at_most=most)


if __name__ == "__main__":
    main()
