"""How tests and benchmarks start the system's Chromium through Playwright."""

from typing import Any

from tools.set_up import BROWSERS, first_installed


def launch_options() -> dict[str, Any]:
    return {
        "executable_path": first_installed(BROWSERS),
        "args": ["--disable-gpu", "--disable-quic"],
    }
