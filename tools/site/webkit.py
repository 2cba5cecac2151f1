"""Drives WebKitGTK, Safari's engine, with real clicks and keys. A scripted click is no gesture."""

import json
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import psutil

from tools.desktop import Desktop, wait_for

_PATIENCE = 40
_IS_SETTLED = "document.documentElement.matches('[data-ready]:not([data-busy])')"
_CENTRE = """(() => {
  const element = document.getElementById(%s);
  element?.scrollIntoView({ block: "nearest" });
  const box = element?.getBoundingClientRect();
  const centre = box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
  const isStill = !document.getAnimations().some((each) => each.effect.target.contains(element));
  return centre && isStill && element.contains(document.elementFromPoint(...centre)) && centre;
})()"""


class ScriptError(Exception):
    pass


class WebKit:
    """Storage and caches are in `profile`, so a later browser can return to them."""

    def __init__(self, desktop: Desktop, profile: Path, user_agent: str = "") -> None:
        self.desktop = desktop
        profile.mkdir(exist_ok=True)
        script = Path(__file__).with_name("webkit_window.py")
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        env = {"NO_AT_BRIDGE": "1", "GIO_USE_PROXY_RESOLVER": "dummy"}
        self._process = desktop.start(
            "/usr/bin/python3", script, profile, user_agent, env=env, **pipes
        )
        desktop.active_window("WebKit")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        helpers = psutil.Process(self._process.pid).children(recursive=True)
        self._process.stdin.close()
        self._process.wait(_PATIENCE)
        for helper in helpers:
            with suppress(psutil.NoSuchProcess):
                helper.kill()

    def _ask(self, *request: object) -> Any:
        print(json.dumps(request), file=self._process.stdin, flush=True)
        if not (line := self._process.stdout.readline()):
            raise EOFError(f"The browser ended when asked {request}.")
        if (reply := json.loads(line))["error"]:
            raise ScriptError(reply["error"])
        return reply["value"]

    def evaluate(self, expression: str) -> Any:
        """It may use `await`."""
        return self._ask("evaluate", expression)

    def wait_until(self, expression: str) -> Any:
        """The page may reload meanwhile."""

        def probe() -> Any:
            with suppress(ScriptError):
                return self.evaluate(expression)

        return wait_for(probe, _PATIENCE)

    def settle(self) -> None:
        self.wait_until(_IS_SETTLED)

    def open(self, address: str) -> None:
        """As a new page, and wait until Python runs in it."""
        for each in ("about:blank", address):
            count = len(self.events("load"))
            self._ask("open", each)
            self.wait_for_event("load", count + 1)
        self.settle()

    def click(self, *ids: str) -> None:
        for id in ids:
            self.settle()
            centre = self.wait_until(_CENTRE % json.dumps(id))
            self.desktop.xdotool("mousemove", *centre, "click", 1)

    def events(self, kind: str) -> list[list[str]]:
        """The details of each `load`, `picker`, `download`, `print` or `tab` so far."""
        return [details for name, *details in self._ask("events") if name == kind]

    def wait_for_event(self, kind: str, number: int = 1) -> list[str]:
        return wait_for(lambda: self.events(kind)[number - 1 :], _PATIENCE)[0]

    def offer(self, file: Path) -> None:
        """What is chosen when a file picker opens."""
        self._ask("offer", str(file))

    def clipboard(self) -> str:
        return self._ask("clipboard") or ""

    def lose_database(self) -> None:
        """End the process that holds it, as iOS does to a page in the background."""
        helpers = psutil.Process(self._process.pid).children(recursive=True)
        (network,) = (each for each in helpers if each.name().startswith("WebKitNetwork"))
        network.kill()
        wait_for(lambda: not network.is_running() or network.status() == psutil.STATUS_ZOMBIE)
