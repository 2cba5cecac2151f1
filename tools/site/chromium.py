"""How tests and benchmarks start the system's Chromium through Playwright, and reach into it."""

import pickle
from base64 import b64decode, b64encode
from typing import Any

from playwright.sync_api import Page, Worker

from tools.set_up import BROWSERS, first_installed

_FEATURES_OFF = [
    # Every new window would load these as pages, which takes as long as starting Python.
    *"WebUIOmniboxAimPopup WebUIOmniboxFullPopup WebUIOmniboxPopup".split(),
    # This list replaces Playwright's, which keeps the browser off the network and predictable.
    *"AimEnabled DestroyProfileOnBrowserClose HttpsUpgrades MediaRouter".split(),
    *"NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch".split(),
]
_MODULES = {"game": "codebreaker.browser.game", "coach": "codebreaker.engine.searches"}
_HAS_LOADED = (
    """name => Boolean(self.python?.runPython(`"${name}" in __import__("sys").modules`))"""
)
# A function that gives the cache and the key, if there is a snapshot.
KEPT_SNAPSHOT = """async () => {
  const name = (await caches.keys()).find((each) => each.startsWith("codebreaker-snapshot"));
  const cache = name && (await caches.open(name));
  const [key] = cache ? await cache.keys() : [];
  return key && { cache, key };
}"""


def launch_options() -> dict[str, Any]:
    flags = ["--disable-gpu", "--disable-quic", f"--disable-features={','.join(_FEATURES_OFF)}"]
    return {"executable_path": first_installed(BROWSERS), "args": flags}


def worker_of(page: Page, name: str) -> Worker:
    """The `game` or the `coach`, once it has loaded. The coach comes with the first row."""
    for _ in range(1000):
        for worker in page.workers:
            is_named = worker.url.endswith(f"/{name}.js")
            if is_named and worker.evaluate(_HAS_LOADED, _MODULES[name]):
                return worker
        page.wait_for_timeout(100)
    raise TimeoutError(f"The {name} did not load.")


def wait_for_snapshot(page: Page) -> None:
    for _ in range(2000):
        if page.evaluate(f"async () => Boolean(await ({KEPT_SNAPSHOT})())"):
            return
        page.wait_for_timeout(100)
    raise TimeoutError("No snapshot was made.")


def run_python(worker: Worker, source: str, given: object = None) -> Any:
    """Run a script that finds `given` there, and sets `result`."""
    script = (
        "import base64, pickle\n"
        f"given = pickle.loads(base64.b64decode({b64encode(pickle.dumps(given))!r}))\n"
        f"{source}\n"
        "base64.b64encode(pickle.dumps(result)).decode()"
    )
    return pickle.loads(b64decode(worker.evaluate("script => python.runPython(script)", script)))
