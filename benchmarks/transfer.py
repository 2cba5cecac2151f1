"""Export and import, each in a process of its own.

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

from benchmarks.report import report

ROOT = Path(__file__).parent.parent
CAP_MEBIBYTES = 1024

# It times the job from opening the store to closing it.
_JOB = """
import resource, sys, time
from contextlib import closing
from pathlib import Path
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

write_export(Path(sys.argv[1]), map(encode, invented_games(int(sys.argv[2]))), {})
"""


class Cost(NamedTuple):
    seconds: float
    mebibytes: float


def _python(*arguments: object) -> subprocess.CompletedProcess[str]:
    env = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (ROOT / "src", ROOT)))}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, env=env, capture_output=True, text=True)


def _cost(job: str, folder: Path, file: Path) -> Cost:
    done = _python("-c", _JOB, job, folder, file)
    assert done.returncode == 0, done.stderr
    return Cost(*map(float, done.stdout.split()))


def _round_trip(folder: Path, file: Path) -> dict[str, Cost]:
    again = folder.with_suffix(".json")
    costs = {
        "Import": _cost("import", folder, file),
        "Export": _cost("export", folder, again),
        "Export over the last": _cost("export", folder, again),
    }
    assert again.stat().st_size == file.stat().st_size
    return costs


def _invented_export(scratch: Path, count: int) -> Path:
    file = scratch / f"invented-{count}.json"
    _python("-c", _INVENT, file, count).check_returncode()
    return file


def _measure_refusal(scratch: Path) -> None:
    file = scratch / "empty-games.json"
    with file.open("w") as stream:
        stream.write('{"format": "codebreaker-games", "version": 1, "games": [')
        stream.writelines("{}," * 10**5 for _ in range(660))
        stream.write("{}]}")
    os.environ["CODEBREAKER_HOME"] = str(scratch / "refusing")
    start = perf_counter()
    done = _python("-m", "codebreaker", "import", file)
    assert "game 1 " in done.stderr, done.stderr
    report("Refusing 198 MB of {}, the whole command", perf_counter() - start, "s", at_most=2)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    options = parser.parse_args()
    many, few = options.games, options.games // 10
    with TemporaryDirectory() as name:
        scratch = Path(name)
        file = _invented_export(scratch, many)
        report(f"An export of {many:,} games", file.stat().st_size / 10**6, "MB")
        ours = _round_trip(scratch / "many", file)
        small = _round_trip(scratch / "few", _invented_export(scratch, few))
        for job, cost in ours.items():
            report(f"{job}, CPU", cost.seconds, "s")
            report(f"{job}, peak memory", cost.mebibytes, "MiB", at_most=CAP_MEBIBYTES)
            report(f"{job}, peak memory with {few:,} games", small[job].mebibytes, "MiB")
        _measure_refusal(scratch)


if __name__ == "__main__":
    main()
