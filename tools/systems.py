"""Check that it installs on each system that the README names: python -m tools.systems

pip resolves what playing and building need, from wheels alone, as it would on that system. It asks
the package index, so this is no test. pip reads a requirement's marker for this computer, not for
that one.
"""

import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parent.parent


def _linux(glibc: int, machine: str) -> list[str]:
    """pip knows that a Mac runs wheels for older ones, but not that Linux does."""
    versions = ["manylinux2014", *(f"manylinux_2_{minor}" for minor in range(17, glibc + 1))]
    return [f"{version}_{machine}" for version in versions]


# As in the README: the wheels that each takes, and its oldest and newest Python.
SYSTEMS = {
    "Windows on x64": (["win_amd64"], "3.11", "3.15"),
    "Windows on ARM": (["win_arm64"], "3.14"),
    "macOS 12 or later, on Apple silicon": (["macosx_12_0_arm64"], "3.11", "3.13"),
    "macOS 14 or later, on Apple silicon": (["macosx_14_0_arm64"], "3.11", "3.15"),
    "Linux on x64, with glibc 2.28": (_linux(28, "x86_64"), "3.11", "3.13"),
    "Linux on x64, with glibc 2.34": (_linux(34, "x86_64"), "3.11", "3.15"),
    "Linux on ARM, with glibc 2.31": (_linux(31, "aarch64"), "3.11", "3.13"),
    "Linux on ARM, with glibc 2.39": (_linux(39, "aarch64"), "3.11", "3.15"),
}


def requirements() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    return [*project["project"]["dependencies"], *project["build-system"]["requires"]]


def complaint(platforms: list[str], python: str, folder: str) -> str | None:
    """What pip says if it cannot install there."""
    pip = [sys.executable, "-m", "pip", "--quiet", "download", "--only-binary=:all:"]
    system = [f"--python-version={python}", *(f"--platform={each}" for each in platforms)]
    command = [*pip, "--dest", folder, *system, *requirements()]
    done = subprocess.run(command, capture_output=True, text=True)
    return done.stderr.strip() if done.returncode else None


def main() -> int:
    failures = 0
    for name, (platforms, *pythons) in SYSTEMS.items():
        with TemporaryDirectory() as folder:
            for python in pythons:
                problem = complaint(platforms, python, folder)
                print(f"{name}, Python {python}: {problem or 'installs'}", flush=True)
                failures += problem is not None
    return failures


if __name__ == "__main__":
    sys.exit(main())
