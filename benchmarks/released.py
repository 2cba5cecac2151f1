"""The released version, to measure against."""

import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).parent.parent
RELEASED = "bcefdd4"


def released_source(scratch: Path) -> Path:
    archive = scratch / "released.zip"
    subprocess.run(["git", "archive", "-o", archive, RELEASED, "src"], cwd=ROOT, check=True)
    shutil.unpack_archive(archive, scratch / "released")
    return scratch / "released" / "src"
