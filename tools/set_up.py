"""Get a fresh machine ready to `play`, to build the `site` or to `test`. It needs only Python."""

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
WEB = ROOT / "web"

# What pip installs for each purpose. Each serves those before it too.
EXTRAS = {"play": ".", "site": ".[site]", "test": ".[site,dev]"}
OLDEST_NODE = 20
LINKERS = ("wasm-ld-19", "wasm-ld")
BROWSERS = ("chromium", "chromium-browser", "google-chrome")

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


def first_installed(programs: tuple[str, ...]) -> str | None:
    return next(filter(None, map(shutil.which, programs)), None)


def missing_site_packages(testing: bool) -> list[str]:
    wanted = {"npm": ("npm",), "lld-19": LINKERS} | ({"chromium": BROWSERS} if testing else {})
    return [package for package, programs in wanted.items() if not first_installed(programs)]


def missing_webkit_packages() -> list[str]:
    has_webkit = any(Path("/usr/lib").glob("*/girepository-1.0/WebKit2-4.1.typelib"))
    has_bindings = Path("/usr/lib/python3/dist-packages/gi").exists()
    return ["gir1.2-webkit2-4.1"] * (not has_webkit) + ["python3-gi"] * (not has_bindings)


def wanted_packages(purpose: str) -> list[str]:
    sys.path.insert(0, str(ROOT / "src"))
    from codebreaker.desktop import preflight

    packages = [] if find_spec("ensurepip") else ["python3-venv"]
    testing = purpose == "test"
    if testing or (purpose == "play" and preflight.has_display()):
        packages += preflight.missing_packages()
    if purpose != "play":
        packages += missing_site_packages(testing)
    return packages + (missing_test_packages() + missing_webkit_packages()) * testing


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


def make_environment(purpose: str) -> None:
    # Installing translates the kernels, which a player has no Numba to do later.
    kernels = sorted(ROOT.glob("src/codebreaker/engine/kernel*/*.py"))
    files = [ROOT / "pyproject.toml", ROOT / "constraints.txt", *kernels]
    recipe = b"".join(map(Path.read_bytes, files))
    version = sha256(recipe + os.fsencode(ROOT.resolve())).hexdigest()
    stamps = [f"{version} {each}" for each in EXTRAS][list(EXTRAS).index(purpose) :]
    if STAMP.exists() and STAMP.read_text() in stamps:
        return
    say("Installing Code Breaker and its pinned libraries into .venv")
    pip = [PYTHON, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    install = [*pip, "install", "--prefer-binary", "--editable", EXTRAS[purpose]]
    must_succeed(sys.executable, "-m", "venv", VENV)
    if not succeeds(*install, "--constraint", "constraints.txt"):
        say("The pinned versions cannot be installed here. Trying others that suit this system.")
        must_succeed(*install)
    # Or a Python that is told to write no bytecode would start the game slowly every time.
    must_succeed(PYTHON, "-m", "compileall", "-q", "src")
    STAMP.write_text(stamps[0])


def has_node() -> bool:
    if not (shutil.which("npm") and shutil.which("node")):
        return False
    version = subprocess.check_output(["node", "--version"], stdin=subprocess.DEVNULL, text=True)
    return int(version.lstrip("v").partition(".")[0]) >= OLDEST_NODE


def install_web_tools() -> None:
    stamp = WEB / "node_modules" / "installed"
    version = sha256((WEB / "package-lock.json").read_bytes()).hexdigest()
    if not (stamp.exists() and stamp.read_text() == version):
        say("Installing the site's pinned tools into web/node_modules")
        must_succeed(str(shutil.which("npm")), "ci", "--loglevel=error", "--prefix", WEB)
        stamp.write_text(version)


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Code Breaker needs Python 3.11 or later. Name one: make play PYTHON=python3.12")
    if sys.platform == "darwin" and os.uname().machine == "x86_64":
        sys.exit("The coach's libraries are not made for an Intel Mac. Play on the site instead.")
    (purpose,) = sys.argv[1:] or ["play"]
    if sys.platform == "linux" and (packages := wanted_packages(purpose)):
        install_packages(packages)
    make_environment(purpose)
    if purpose != "play" and has_node():
        install_web_tools()
    elif purpose == "site":
        sys.exit(
            f"The site is built with Node.js {OLDEST_NODE} or later, and npm. Install them first."
        )


if __name__ == "__main__":
    main()
