"""Perfect strict play on 5x8, which has a published total. Other openings take far longer."""

from argparse import ArgumentParser

from benchmarks.report import report
from benchmarks.solver import run_once

_PUBLISHED, _OPENING = 179_929, "11223"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--every-opening", action="store_true", help=f"not only {_OPENING}")
    opening = [] if parser.parse_args().every_opening else ["--first", _OPENING]
    run = run_once("perfect", "--strict", "--rules", "super", *opening)
    assert run.total == _PUBLISHED, run
    report(f"Perfect strict 5x8, totalling {run.total:,}: one thread", run.seconds, "s")


if __name__ == "__main__":
    main()
