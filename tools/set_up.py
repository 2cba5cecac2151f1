"""Get a fresh machine ready to `play` or to `test`. It needs nothing but Python."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts" if sys.platform == "win32" else "bin") / "python"
STAMP = VENV / "installed"

# What the tests need for a desktop of their own: a program or a file, and its Debian package.
TEST_PACKAGES = {
    "Xvfb": "xvfb",
    "openbox": "openbox",
    "trayer": "trayer",
    "xdotool": "xdotool",
    "setxkbmap": "x11-xkb-utils",
    "weston": "weston",
    "dbus-daemon": "dbus",
    "git": "git",
    "/usr/libexec/at-spi-bus-launcher": "at-spi2-core",
    "/usr/lib/python3/dist-packages/pyatspi": "python3-pyatspi",
    "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf": "fonts-dejavu-core",
}


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def missing_test_packages() -> list[str]:
    return [
        package
        for name, package in TEST_PACKAGES.items()
        if not (Path(name).exists() if name.startswith("/") else shutil.which(name))
    ]


def wanted_packages(testing: bool) -> list[str]:
    sys.path.insert(0, str(ROOT / "src"))
    from codebreaker.desktop import preflight

    packages = [] if find_spec("ensurepip") else ["python3-venv"]
    if testing or preflight.has_display():
        packages += preflight.missing_packages()
    return packages + missing_test_packages() * testing


def install_packages(packages: list[str]) -> None:
    """Failing is not fatal: the game and the tests each say what they lack."""
    names = " ".join(packages)
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    if not all(map(shutil.which, [*sudo, "apt-get"])):
        say(f"Missing, and cannot be installed from here (these are Debian's names): {names}")
        return
    say(f"Installing Debian packages: {names}")
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    # Standard input stays unread, for the game that follows.
    quietly = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL}
    subprocess.run([*apt, "update"], **quietly)
    install = [*apt, "install", "--yes", "--no-install-recommends", *packages]
    if subprocess.run(install, **quietly).returncode:
        say(f"That failed. To install them yourself: sudo apt install {names}")


def succeeds(*command: str | Path) -> bool:
    done = subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr)
    return done.returncode == 0


def must_succeed(*command: str | Path) -> None:
    if not succeeds(*command):
        sys.exit("The set-up failed, for the reason above.")


def make_environment(testing: bool) -> None:
    recipe = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    version = sha256(recipe + os.fsencode(ROOT.resolve())).hexdigest()
    wanted = f"{version} {'test' if testing else 'play'}"
    if STAMP.exists() and STAMP.read_text() in (wanted, f"{version} test"):
        return
    say("Installing Code Breaker and its pinned libraries into .venv")
    pip = [PYTHON, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    install = [*pip, "install", "--prefer-binary", "--editable", ".[dev]" if testing else "."]
    must_succeed(sys.executable, "-m", "venv", VENV)
    if not succeeds(*install, "--constraint", "constraints.txt"):
        say("The pinned versions cannot be installed here. Trying others that suit this system.")
        must_succeed(*install)
    # Or a Python that is told to write no bytecode would start the game slowly every time.
    must_succeed(PYTHON, "-m", "compileall", "-q", "src")
    STAMP.write_text(wanted)


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Code Breaker needs Python 3.11 or later. Name one: make play PYTHON=python3.12")
    testing = sys.argv[1:] == ["test"]
    if sys.platform == "linux" and (packages := wanted_packages(testing)):
        install_packages(packages)
    make_environment(testing)


if __name__ == "__main__":
    main()
