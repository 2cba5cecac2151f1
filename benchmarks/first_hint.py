"""A searched hint as a whole process: the first of a new install, and later ones."""

import compileall
import os
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import codebreaker
from benchmarks.report import report
from benchmarks.solver import timed
from codebreaker.engine.portable import write_shipped

_HINT = (sys.executable, "-m", "codebreaker", "hint", "4683=0b1w", "7558=0b1w")
_LATER = 11


def main() -> None:
    # These two are what an install leaves.
    write_shipped()
    compileall.compile_dir(Path(codebreaker.__file__).parent, quiet=1)
    with TemporaryDirectory() as cache:
        env = os.environ | {"NUMBA_CACHE_DIR": cache}
        first, *later = (timed(*_HINT, env=env)[1] for _ in range(1 + _LATER))
    report("First searched hint of a new install", first, "s")
    report("A later hint", median(later), "s")


if __name__ == "__main__":
    main()
