"""Export and import beside the released version, each in a process of its own.

This process stays small, because a child's peak memory starts from its parent's.
"""

import os
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

from benchmarks.released import ROOT, released_source
from benchmarks.report import report

CAP_MEBIBYTES = 1024

# Runs under either version. It times the job from opening the store to closing it.
_JOB = """
import resource, sys, time
from contextlib import closing
from pathlib import Path
from benchmarks.released import ROOT, released_source
from benchmarks.report import peak_mebibytes
from codebreaker.store import transfer
from codebreaker.store.games import open_games

job, folder, file = sys.argv[1:]
start = time.process_time()
with closing(open_games(Path(folder))) as games:
    getattr(transfer, job + "_games")(games, Path(file))
print(time.process_time() - start, peak_mebibytes(resource.RUSAGE_SELF))
"""
_INVENT = """
import sys
from pathlib import Path
from benchmarks.store import invented_games
from codebreaker.store.codec import encode
from codebreaker.store.export_file import write_export

write_export(Path(sys.argv[1]), map(encode, invented_games(int(sys.argv[2]))))
"""


class Cost(NamedTuple):
    seconds: float
    mebibytes: float


def _python(source: Path, *arguments: object) -> subprocess.CompletedProcess[str]:
    env = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (source, ROOT)))}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, env=env, capture_output=True, text=True)


def _cost(source: Path, job: str, folder: Path, file: Path) -> Cost:
    done = _python(source, "-c", _JOB, job, folder, file)
    assert done.returncode == 0, done.stderr
    return Cost(*map(float, done.stdout.split()))


def _round_trip(source: Path, folder: Path, file: Path) -> dict[str, Cost]:
    again = folder.with_suffix(".json")
    costs = {
        "Import": _cost(source, "import", folder, file),
        "Export": _cost(source, "export", folder, again),
    }
    assert again.stat().st_size == file.stat().st_size
    return costs


def _invented_export(scratch: Path, count: int) -> Path:
    file = scratch / f"invented-{count}.json"
    _python(ROOT / "src", "-c", _INVENT, file, count).check_returncode()
    return file


def _measure_refusal(scratch: Path) -> None:
    file = scratch / "empty-games.json"
    with file.open("w") as stream:
        stream.write('{"format": "codebreaker-games", "version": 1, "games": [')
        stream.writelines("{}," * 10**5 for _ in range(660))
        stream.write("{}]}")
    os.environ["CODEBREAKER_HOME"] = str(scratch / "refusing")
    start = perf_counter()
    done = _python(ROOT / "src", "-m", "codebreaker", "import", file)
    assert "game 1 " in done.stderr, done.stderr
    report("Refusing 198 MB of {}, the whole command", perf_counter() - start, "s", at_most=2)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--alone", action="store_true", help="leave out the released version")
    options = parser.parse_args()
    many, few = options.games, options.games // 10
    with TemporaryDirectory() as name:
        scratch, source = Path(name), ROOT / "src"
        file = _invented_export(scratch, many)
        report(f"An export of {many:,} games", file.stat().st_size / 10**6, "MB")
        ours = _round_trip(source, scratch / "many", file)
        small = _round_trip(source, scratch / "few", _invented_export(scratch, few))
        for job, cost in ours.items():
            report(f"{job}, CPU", cost.seconds, "s")
            report(f"{job}, peak memory", cost.mebibytes, "MiB", at_most=CAP_MEBIBYTES)
            report(f"{job}, peak memory with {few:,} games", small[job].mebibytes, "MiB")
        if not options.alone:
            released = _round_trip(released_source(scratch), scratch / "theirs", file)
            for job, cost in released.items():
                report(f"{job} by the released version, CPU", cost.seconds, "s")
                report(f"{job} by the released version, peak memory", cost.mebibytes, "MiB")
                share = ours[job].seconds / cost.seconds
                report(f"{job} against the released version", share, "x", at_most=0.25)
            old = _cost(source, "export", scratch / "theirs", scratch / "old.json")
            share = old.seconds / released["Export"].seconds
            report("Export of games that the released version stored", share, "x", at_most=0.25)
        _measure_refusal(scratch)


if __name__ == "__main__":
    main()
