"""A searched hint as a whole process, beside the released version: the first, and later ones."""

import compileall
import os
import shutil
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.released import ROOT, released_source
from benchmarks.report import report
from benchmarks.solver import timed
from codebreaker.engine.portable import write_shipped

_HINT = (sys.executable, "-m", "codebreaker", "hint", "4683=0b1w", "7558=0b1w")
_PAIRS = 11


def seconds_for_a_hint(source: Path) -> float:
    env = os.environ | {"PYTHONPATH": str(source), "NUMBA_CACHE_DIR": str(source / "cache")}
    return timed(*_HINT, env=env)[1]


def main() -> None:
    # This and the bytecode are what an install leaves.
    write_shipped()
    with TemporaryDirectory() as folder:
        sources = shutil.copytree(ROOT / "src", Path(folder, "src")), released_source(Path(folder))
        compileall.compile_dir(folder, quiet=1)
        first, *later = (list(map(seconds_for_a_hint, sources)) for _ in range(1 + _PAIRS))
    for job, (ours, released), target in [
        ("First searched hint of a new install", first, 0.25),
        ("A later hint", map(median, zip(*later, strict=True)), 0.5),
    ]:
        report(job, ours, "s")
        report(f"{job}: the released version", released, "s")
        report(f"{job}: against that", ours / released, "x", at_most=target)


if __name__ == "__main__":
    main()
